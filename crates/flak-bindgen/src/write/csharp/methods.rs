//! The imports of the C functions, and the safe methods round them.

use super::{TOP, put, summary};
use crate::model::{Api, Function, Kind, Param, Pass, Receiver, Ty};
use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};

/// One call of a C function.
#[derive(Default)]
struct Call {
    /// The method's parameters.
    inputs: Vec<String>,
    /// The statements before the call.
    before: Vec<String>,
    /// The objects that must outlive it.
    held: Vec<String>,
    /// The C function's parameter types, and what is passed for each.
    passed: Vec<(String, String)>,
}

impl Call {
    fn pass(&mut self, ty: &str, value: impl Into<String>) {
        self.passed.push((ty.into(), value.into()));
    }

    fn add(&mut self, api: &Api, param: &Param, is_last: bool) {
        let (name, ty) = (param.name.to_lower_camel_case(), &param.ty);
        let (public, raw, heavy) = (api.public(ty), api.raw(ty), api.has_pointers(ty));
        let mut array = name.clone();
        self.inputs.push(match param.pass {
            Pass::Value => format!("{public} {name}"),
            Pass::Pointer => format!("{}{public} {name}", if heavy { "" } else { "in " }),
            Pass::Many if heavy => format!("{}{public}[] {name}", if is_last { "params " } else { "" }),
            Pass::Many => format!("ReadOnlySpan<{public}> {name}"),
            Pass::Edit | Pass::Out => format!("Span<{raw}> {name}"),
        });
        match param.pass {
            Pass::Value if matches!(ty, Ty::Object(_)) => {
                self.pass(&raw, format!("{name}?.Handle ?? default"));
                self.held.push(name);
            }
            Pass::Value => self.pass(&raw, api.raw_value(ty, &name)),
            Pass::Pointer => {
                self.before.push(format!("var {name}Raw = {};", api.raw_value(ty, &name)));
                self.pass("void*", format!("&{name}Raw"));
            }
            Pass::Many | Pass::Edit | Pass::Out => {
                if heavy && param.pass == Pass::Many {
                    array += "Raw";
                    self.before.push(format!(
                        "var {array} = Array.ConvertAll({name}, item => {});",
                        api.raw_value(ty, "item")
                    ));
                }
                self.before.push(format!("fixed (void* {name}First = {array})"));
                self.pass("void*", format!("{name}First"));
                self.pass("nint", format!("{array}.Length"));
            }
        }
        if param.pass == Pass::Out {
            self.before.push("nint count = 0;".into());
            self.pass("void*", "&count");
        }
        if param.is_sized() {
            self.pass("nint", format!("sizeof({raw})"));
        }
    }

    fn of(api: &Api, function: &Function) -> Self {
        let mut call = Self::default();
        match function.receiver {
            Receiver::None => {}
            Receiver::Value => call.pass(&function.owner, "this"),
            Receiver::Reads | Receiver::Writes => {
                call.pass("IntPtr", "Handle");
                call.held.push("this".into());
            }
        }
        for (index, param) in function.params.iter().enumerate() {
            call.add(api, param, index + 1 == function.params.len());
        }
        if let Some(ty) = function.result_ty() {
            call.before.push(format!("{} result = default;", api.raw(&ty)));
            call.pass("void*", "&result");
            if ty.may_grow() {
                call.pass("nint", format!("sizeof({})", api.raw(&ty)));
            }
        }
        if function.optional {
            call.before.push("byte found = 0;".into());
            call.pass("void*", "&found");
        }
        call.before.sort_by_key(|statement| statement.starts_with("fixed"));
        call
    }

    /// Writes a method that makes the call, and ends with `last`.
    fn write(&self, text: &mut String, head: &str, function: &Function, check: &str, last: Option<String>) {
        put!(text, "    {head}({})\n    {{", self.inputs.join(", "));
        let values: Vec<_> = self.passed.iter().map(|(_, value)| value.as_str()).collect();
        let call = format!("Native.{check}(Native.{}({}));", function.symbol(), values.join(", "));
        if self.before.iter().chain([&call]).any(|code| code.contains("arena")) {
            put!(text, "        using var arena = new Arena();");
        }
        self.before.iter().for_each(|statement| put!(text, "        {statement}"));
        let pinned = self.before.last().is_some_and(|statement| statement.starts_with("fixed"));
        put!(text, "        {}{call}", if pinned { "    " } else { "" });
        self.held.iter().for_each(|object| put!(text, "        GC.KeepAlive({object});"));
        last.iter().for_each(|last| put!(text, "        {last}"));
        put!(text, "    }}");
    }
}

/// A constructor that starts from the defaults and sets these fields, each given with its type.
pub fn setting_constructor(text: &mut String, owner: &str, fields: &[(&str, String)]) {
    let inputs: Vec<_> = fields.iter().map(|(name, ty)| format!("{ty} {}", name.to_lower_camel_case())).collect();
    put!(text, "    public {owner}({}) : this()\n    {{", inputs.join(", "));
    fields
        .iter()
        .for_each(|(name, _)| put!(text, "        {} = {};", name.to_upper_camel_case(), name.to_lower_camel_case()));
    put!(text, "    }}");
}

/// Whether its body is `Self { a, b, ..Self::default() }`, which needs no call.
fn only_sets_fields(function: &Function) -> bool {
    let statements = function.item.default.as_ref().map(|body| &body.stmts[..]);
    matches!(statements, Some([syn::Stmt::Expr(syn::Expr::Struct(it), None)])
        if it.rest.is_some() && it.fields.iter().all(|field| field.colon_token.is_none()))
}

pub fn method(text: &mut String, api: &Api, function: &Function) {
    let (call, name, owner) = (Call::of(api, function), function.name().to_upper_camel_case(), &function.owner);
    put!(text);
    summary(text, "    ", &function.doc);
    if let Some(out) = function.params.iter().find(|param| param.pass == Pass::Out) {
        return listing(text, api, function, &call, out);
    }
    let result = function.result_ty();
    if name == "New" && only_sets_fields(function) {
        let fields: Vec<_> = function.params.iter().map(|param| (param.name.as_str(), api.public(&param.ty))).collect();
        return setting_constructor(text, owner, &fields);
    }
    if let (Some(ty), "New") = (&result, name.as_str()) {
        let names: Vec<_> = function.params.iter().map(|param| param.name.to_lower_camel_case()).collect();
        put!(text, "    public {owner}({}) : this(New({})) {{ }}\n", call.inputs.join(", "), names.join(", "));
        let head = format!("private static {} New", api.raw(ty));
        return call.write(text, &head, function, "Check", Some("return result;".into()));
    }
    let modifier = match function.receiver {
        Receiver::None => "static ",
        Receiver::Value => "readonly ",
        Receiver::Reads | Receiver::Writes => "",
    };
    let (public, last) = result.map_or(("void".into(), None), |ty| {
        let (public, value) = (api.public(&ty), api.public_value(&ty, "result"));
        match function.optional {
            true => (public + "?", Some(format!("return found != 0 ? {value} : null;"))),
            false => (public, Some(format!("return {value};"))),
        }
    });
    call.write(text, &format!("public {modifier}{public} {name}"), function, "Check", last);
}

/// A method that gives all the items, round one that fills the caller's array.
fn listing(text: &mut String, api: &Api, function: &Function, call: &Call, out: &Param) {
    let (name, public, raw) = (function.name().to_upper_camel_case(), api.public(&out.ty), api.raw(&out.ty));
    let inputs = call.inputs[..call.inputs.len() - 1].join(", ");
    let others = function.params.iter().filter(|param| param.pass != Pass::Out);
    let others: String = others.map(|param| param.name.to_lower_camel_case() + ", ").collect();
    let heavy = api.has_pointers(&out.ty);
    if heavy {
        put!(
            text,
            "    public {public}[] {name}({inputs})\n    {{\n        var all = new {raw}[{name}({others}default)];"
        );
        put!(text, "        {name}({others}all);");
        put!(text, "        return Array.ConvertAll(all, item => {});\n    }}\n", api.public_value(&out.ty, "item"));
    } else {
        let buffer = format!("_{}", function.name().to_lower_camel_case());
        put!(text, "    /// <remarks>The next call of this method overwrites the span.</remarks>");
        put!(
            text,
            "    public ReadOnlySpan<{public}> {name}({inputs})\n    {{\n        var all = {buffer};\n        int count;"
        );
        put!(text, "        while ((count = {name}({others}all)) > all.Length)");
        put!(text, "            {buffer} = all = new {public}[count + count / 2];");
        put!(text, "        return all.AsSpan(0, count);\n    }}\n");
        put!(text, "    private {public}[] {buffer} = Array.Empty<{public}>();\n");
        put!(
            text,
            "    /// <summary>The same into your own array. It returns how many there are, which may be more than fit.</summary>"
        );
    }
    let head = format!("{} int {name}", if heavy { "private" } else { "public" });
    call.write(text, &head, function, "CheckList", Some("return (int)count;".into()));
}

pub fn imports(api: &Api) -> String {
    let mut text = format!("{TOP}\ninternal static unsafe partial class Native\n{{\n");
    let mut import = |symbol: String, types: Vec<&str>| {
        let inputs: Vec<_> = types.iter().enumerate().map(|(index, ty)| format!("{ty} p{index}")).collect();
        put!(text, "    [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]");
        put!(text, "    internal static extern Status {symbol}({});", inputs.join(", "));
    };
    for it in api.of_kind(Kind::Definition) {
        import(format!("flak_{}_default_raw", it.name.to_snake_case()), vec!["void*", "nint"]);
    }
    for it in api.of_kind(Kind::Object) {
        import(format!("flak_{}_destroy", it.name.to_snake_case()), vec!["IntPtr"]);
    }
    for function in &api.functions {
        import(function.symbol(), Call::of(api, function).passed.iter().map(|(ty, _)| ty.as_str()).collect());
    }
    text + "}\n"
}
