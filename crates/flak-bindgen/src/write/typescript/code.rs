//! A codec for each type, and a method round each C function.

use super::*;

/// The expression for a type's codec. `name` is that of the field, the parameter or the function that has it.
fn codec(ty: &Ty, name: &str) -> String {
    match ty {
        Ty::Maybe(inner) => format!("rt.maybe({})", codec(inner, name)),
        Ty::List(inner) => format!("rt.list({})", codec(inner, name)),
        Ty::Named(own) | Ty::Object(own) => match own.as_str() {
            "u64" if fits_a_number(name) => "rt.u53".into(),
            "Count" => "rt.u32".into(),
            "Bool" | "Text" | "Bytes" | "f64" | "f32" | "u8" | "u32" | "u64" => format!("rt.{}", own.to_lowercase()),
            _ => format!("${own}"),
        },
    }
}

/// Writes a type's codec, after those of its fields.
fn define<'a>(text: &mut String, api: &'a Api, it: &'a Declaration, done: &mut Vec<&'a str>) {
    let name = it.name.as_str();
    if done.contains(&name) {
        return;
    }
    done.push(name);
    for (_, mut ty) in it.fields() {
        while let Ty::Maybe(inner) | Ty::List(inner) = ty {
            ty = inner;
        }
        api.declared(ty).into_iter().for_each(|field| define(text, api, field, done));
    }
    let (open, items, close): (_, Vec<_>, _) = match it.kind {
        Kind::Handle => return put!(text, "const ${name} = rt.handle;"),
        Kind::Object => {
            return put!(text, "const ${name} = rt.object('{name}', () => {name}, '{}');", destroy_symbol(it));
        }
        Kind::Choice => {
            ("choice([".into(), it.members.iter().map(|it| format!("'{}',", it.name)).collect(), "]".into())
        }
        Kind::Definition | Kind::View => (
            format!("{}('{name}', {{", if is_tuple(it) { "tuple" } else { "struct" }),
            it.fields()
                .map(|(it, ty)| format!("{}: {},", it.name.to_lower_camel_case(), codec(ty, &it.name)))
                .collect(),
            if it.kind == Kind::Definition { format!("}}, '{}'", default_symbol(it)) } else { "}".to_owned() },
        ),
    };
    let (variants, required, about_a_part) = (api.variants_of(it), rules::required(it), rules::kinds_about_a_part(it));
    let (wrapper, rule): (_, Vec<_>) = if !variants.is_empty() {
        let entry = |(variant, own): &rules::OwnFields| {
            let field = |(field, ty): &(&Member, &Ty)| {
                let need = if rules::is_required_in_variant(it, &field.name, ty) { "required" } else { "optional" };
                format!("{}: '{need}'", field.name.to_lower_camel_case())
            };
            format!("['{variant}', {{{}}}],", own.iter().map(field).collect::<Vec<_>>().join(", "))
        };
        ("variants", variants.iter().map(entry).collect())
    } else if !required.is_empty() {
        ("requiring", required.iter().map(|field| format!("'{}',", field.to_lower_camel_case())).collect())
    } else {
        ("targeted", about_a_part.iter().map(|kind| format!("'{kind}',")).collect())
    };
    let (open, close) = if rule.is_empty() {
        (open, close)
    } else {
        let rule = wrap(rule.iter().map(String::as_str), WIDTH - 2).join("\n  ");
        (format!("{wrapper}(rt.{open}"), format!("{close}), [\n  {rule}\n]"))
    };
    put!(text, "const ${name} = rt.{open}");
    wrap(items.iter().map(String::as_str), WIDTH - 2).iter().for_each(|line| put!(text, "  {line}"));
    put!(text, "{close});");
}

/// The body of a method. Its own variables have a `$` in them, so that no parameter has their names.
#[derive(Default)]
struct Call {
    before: Vec<String>,
    passed: Vec<String>,
    /// What is done even if the call fails.
    after: Vec<String>,
}

impl Call {
    fn add(&mut self, param: &Param) {
        let (name, codec) = (local(&param.name), codec(&param.ty, &param.name));
        match param.pass {
            Pass::Value | Pass::Pointer => {
                let how = if param.pass == Pass::Value { "byValue" } else { "byAddress" };
                self.before.push(format!("const ${name}$ = rt.{how}({codec}, {name}, '{name}');"));
                self.passed.push(format!("${name}$"));
            }
            Pass::Many | Pass::Edit => {
                self.before.push(format!("const ${name}$count = rt.countOf({codec}, {name}, '{name}');"));
                self.before.push(format!("const ${name}$ = rt.many({codec}, {name}, ${name}$count, '{name}');"));
                self.passed.push(format!("${name}$, ${name}$count"));
                if param.pass == Pass::Edit {
                    self.after.push(format!("rt.copyBack({codec}, {name}, ${name}$, ${name}$count);"));
                }
            }
            Pass::Out => {
                self.before.extend(["const count$ = rt.reserve(4);".into(), "let items$;".into()]);
                self.passed.push(format!("items$, rt.roomFor({codec}), count$"));
            }
        }
        if param.is_sized() {
            self.passed.push(format!("{codec}.size"));
        }
    }
}

fn statements(api: &Api, function: &Function) -> Vec<String> {
    let (mut call, owner) = (Call::default(), &function.owner);
    if api.is_full_only_function(function) {
        call.before.push(format!("rt.needFull('{}');", function.symbol()));
    }
    if function.receiver != Receiver::None {
        let own = if function.receiver == Receiver::Value { "self$" } else { "this" };
        call.before.push(format!("const this$ = rt.byValue(${owner}, {own}, '{}');", owner.to_lower_camel_case()));
        call.passed.push("this$".into());
    }
    function.params.iter().for_each(|param| call.add(param));
    let into = api.fills(function).map_or("", |ty| {
        let packed = if api.is_packed(&ty) { ", true" } else { "" };
        call.before.push(format!("rt.checkInto({}, into{packed});", codec(&ty, "")));
        ", into"
    });
    let last = function.result_ty().map(|ty| {
        let codec = codec(&ty, &function.name());
        call.before.push(format!("const result$ = rt.reserve({codec}.size);"));
        call.passed.push(if ty.may_grow() { format!("result$, {codec}.size") } else { "result$".into() });
        if function.optional {
            call.before.push("const found$ = rt.reserve(1);".into());
            call.passed.push("found$".into());
            format!("return rt.takeIfFound({codec}, result$, found${into});")
        } else if is_constructor(api, function) {
            format!("{codec}.adopt(this, rt.u32.read(result$));")
        } else {
            format!("return rt.take({codec}, result${into});")
        }
    });
    let Call { before: mut lines, passed, after } = call;
    let invoke = format!("rt.wasm.{}({})", function.symbol(), passed.join(", "));
    if let Some(out) = out_param(function) {
        let (codec, take) = (codec(&out.ty, &out.name), if api.is_packed(&out.ty) { "takePacked" } else { "takeAll" });
        lines.push(format!("do items$ = rt.reserve(rt.roomFor({codec}) * {codec}.size);"));
        lines.push(format!("while (rt.overflowed($Status.names, {invoke}, {codec}, count$));"));
        lines.extend(after);
        lines.push(format!("return rt.{take}({codec}, items$, count${into});"));
    } else {
        lines.push(format!("const status$ = {invoke};"));
        lines.extend(after.into_iter().chain(["rt.check($Status.names, status$);".into()]).chain(last));
    }
    lines
}

fn method(text: &mut String, api: &Api, function: &Function, in_class: bool) {
    let own = (function.receiver == Receiver::Value).then(|| "self$".to_owned());
    let inputs = api.inputs(function).into_iter().map(|(param, default)| {
        local(&param.name) + &default.map(|default| format!(" = {default}")).unwrap_or_default()
    });
    let inputs: Vec<_> = own.into_iter().chain(inputs).chain(api.fills(function).map(|_| "into".into())).collect();
    if is_constructor(api, function) {
        put!(text, "  constructor({}) {{\n    super();", inputs.join(", "));
    } else {
        let modifier = if in_class && function.receiver == Receiver::None { "static " } else { "" };
        put!(text, "  {modifier}{}({}) {{", function.name().to_lower_camel_case(), inputs.join(", "));
    }
    put!(text, "    rt.enter();\n    try {{");
    statements(api, function).iter().for_each(|line| put!(text, "      {line}"));
    put!(text, "    }} catch (error$) {{ throw rt.explain(error$); }} finally {{ rt.leave(); }}");
    put!(text, "  }}{}", if in_class { "" } else { "," });
}

pub fn code(api: &Api) -> String {
    let (mut text, mut done) = (format!("{TOP}\nimport * as rt from '../runtime/index.js';\n\n"), Vec::new());
    api.declarations.iter().for_each(|it| define(&mut text, api, it, &mut done));
    for it in &api.declarations {
        let (name, is_class) = (&it.name, it.kind == Kind::Object);
        match it.kind {
            Kind::Object => put!(text, "\nexport class {name} extends rt.FlakObject {{"),
            _ => put!(text, "\nexport const {name} = {{"),
        }
        if it.kind == Kind::Choice {
            put!(text, "  ...rt.named(${name}),");
        } else if is_class && !api.functions_of(name).any(|function| is_constructor(api, function)) {
            put!(text, "  constructor() {{ throw rt.noConstructor('{name}'); }}");
        } else if it.is_struct() {
            put!(text, "  default: () => rt.defaults(${name}),");
        }
        if api.has_table(&Ty::Named(name.clone())) {
            put!(text, "  table: (...fields) => new rt.Table(${name}, fields),");
        }
        api.functions_of(name).for_each(|function| method(&mut text, api, function, is_class));
        put!(text, "}}{}", if is_class { "" } else { ";" });
    }
    put!(text, "\nexport const {LIBRARY} = {{");
    api.functions_of(LIBRARY).for_each(|function| method(&mut text, api, function, false));
    put!(text, "}};");
    text
}
