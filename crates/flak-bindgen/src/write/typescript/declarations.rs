//! The types, with their docs. A struct `X` is what flak gives, and `XInit` what it takes.

use super::*;

fn comment(text: &mut String, indent: &str, doc: &str) {
    let is_name = |code: &str| code.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
    let name = |code: &str| if is_name(code) { code.to_lower_camel_case() } else { code.into() };
    let code = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.replace("You destroy", "You own").replace("you destroy", "you own"),
        _ => format!("`{}`", piece.split('.').map(name).collect::<Vec<_>>().join(".")),
    };
    let doc: String = doc.replace("*/", "* /").split('`').enumerate().map(code).collect();
    match &wrap(doc.split(' '), WIDTH - indent.len() - 7)[..] {
        [line] => put!(text, "{indent}/** {line} */"),
        lines => {
            put!(text, "{indent}/**");
            lines.iter().for_each(|line| put!(text, "{indent} * {line}"));
            put!(text, "{indent} */");
        }
    }
}

fn typed_array(ty: &Ty) -> Option<&'static str> {
    let Ty::Named(name) = ty else { return None };
    Some(match name.as_str() {
        "f64" => "Float64Array",
        "f32" => "Float32Array",
        "u8" => "Uint8Array",
        "u32" | "Count" => "Uint32Array",
        _ => return None,
    })
}

/// What flak gives. `name` is that of the field, the parameter or the function that has the type.
fn given(ty: &Ty, name: &str) -> String {
    match ty {
        Ty::Maybe(inner) => given(inner, name) + " | null",
        Ty::List(inner) => match typed_array(inner) {
            Some(array) => format!("{array}<ArrayBuffer>"),
            None => format!("Array<{}>", given(inner, name)),
        },
        Ty::Named(own) | Ty::Object(own) => match own.as_str() {
            "u64" if !fits_a_number(name) => "bigint",
            "f64" | "f32" | "u8" | "u32" | "u64" | "Count" => "number",
            "Bool" => "boolean",
            "Text" => "string",
            "Bytes" => "Uint8Array<ArrayBuffer>",
            other => other,
        }
        .into(),
    }
}

impl Api {
    /// What flak takes.
    fn taken(&self, ty: &Ty, name: &str) -> String {
        match ty {
            Ty::Maybe(inner) => self.taken(inner, name) + " | null",
            Ty::List(inner) if inner.is("u8") => "ArrayLike<number> | ArrayBuffer".into(),
            Ty::List(inner) if typed_array(inner).is_some() => "ArrayLike<number>".into(),
            Ty::List(inner) => format!("ReadonlyArray<{}>", self.taken(inner, name)),
            _ if ty.is("u64") && !fits_a_number(name) => "bigint | number".into(),
            _ if self.declared(ty).is_some_and(Declaration::is_struct) => given(ty, name) + "Init",
            _ => given(ty, name),
        }
    }

    /// What follows a field's name in an `Init`.
    fn field_taken(&self, ty: &Ty, name: &str, is_required: bool) -> String {
        let or_null = if !is_required && (ty.is("Text") || ty.is_handle()) { " | null" } else { "" };
        format!("{}: {}{or_null}", if is_required { "" } else { "?" }, self.taken(ty, name))
    }

    fn parameter(&self, param: &Param) -> String {
        let Param { name, pass, ty, rust } = param;
        let table = if self.has_table(ty) { format!(" | TableOf<'{}'>", given(ty, name)) } else { String::new() };
        match pass {
            _ if crate::model::split(rust).0 == "OrNone" => self.taken(ty, name) + " | null",
            Pass::Many => self.taken(&Ty::List(ty.clone().into()), name) + &table,
            Pass::Edit if ty.is_handle() => format!("Array<{} | 0> | Float64Array", given(ty, name)),
            Pass::Edit => format!("Array<{}>{table}", self.taken(ty, name)),
            _ => self.taken(ty, name) + &table,
        }
    }
}

/// An enum with fields, as a union that `kind` tells apart.
fn union(text: &mut String, api: &Api, it: &Declaration, variants: &[rules::OwnFields]) {
    let name = &it.name;
    let arms = |text: &mut String, line: &dyn Fn(&Ty, &str) -> String| {
        for (index, (variant, own)) in variants.iter().enumerate() {
            put!(text, "  | {{\n    kind: '{variant}';");
            for (field, ty) in own {
                comment(text, "    ", &field.doc);
                put!(text, "    {}{};", field.name.to_lower_camel_case(), line(ty, &field.name));
            }
            put!(text, "  }}{}", if index + 1 == variants.len() { ";" } else { "" });
        }
    };
    put!(text, "export type {name} =");
    arms(text, &|ty, name| format!(": {}", given(ty, name)));
    put!(text, "/** What to give for a {{@link {name}}}. A kind that needs no field may be its name alone. */");
    put!(text, "export type {name}Init =");
    for (variant, own) in variants {
        if !own.iter().any(|(field, ty)| rules::is_required_in_variant(it, &field.name, ty)) {
            put!(text, "  | '{variant}'");
        }
    }
    arms(text, &|ty, name| api.field_taken(ty, name, rules::is_required_in_variant(it, name, ty)));
}

fn structure(text: &mut String, api: &Api, it: &Declaration) {
    let (name, variants) = (&it.name, api.variants_of(it));
    if !variants.is_empty() {
        return union(text, api, it, &variants);
    }
    let members = |text: &mut String, line: &dyn Fn(&Ty, &str) -> String| {
        for (field, ty) in fields(it) {
            comment(text, "  ", &field.doc);
            put!(text, "  {}{};", field.name.to_lower_camel_case(), line(ty, &field.name));
        }
    };
    let or_null = |is_nullable| if is_nullable { " | null" } else { "" };
    put!(text, "export interface {name} {{");
    members(text, &|ty, name| {
        format!(": {}{}", given(ty, name), or_null(ty.is("Text") && it.kind == Kind::Definition))
    });
    put!(text, "}}");
    if is_tuple(it) {
        let numbers: Vec<_> = it.members.iter().map(|it| it.name.to_lower_camel_case() + ": number").collect();
        return put!(text, "export type {name}Init = Readonly<{name}> | readonly [{}];", numbers.join(", "));
    }
    let short = match fields(it).next() {
        Some((field, ty)) if field.name == "kind" && !ty.is("Text") || name == "Pose" => api.taken(ty, "") + " | ",
        _ => String::new(),
    };
    put!(text, "/** What to give for a {{@link {name}}}. A field that is left out has its default. */");
    put!(text, "export type {name}Init = {short}{{");
    members(text, &|ty, name| api.field_taken(ty, name, rules::required(it).contains(&name)));
    put!(text, "}};");
}

fn method(text: &mut String, api: &Api, function: &Function, in_class: bool) {
    let (owner, own_name) = (Ty::Named(function.owner.clone()), function.name());
    let own = (function.receiver == Receiver::Value)
        .then(|| format!("{}: {}", function.owner.to_lower_camel_case(), api.taken(&owner, "")));
    let inputs = api
        .inputs(function)
        .into_iter()
        .map(|(param, default)| (local(&param.name), if default.is_some() { "?" } else { "" }, api.parameter(param)));
    let inputs: Vec<_> = inputs.collect();
    let plain = own.iter().cloned().chain(inputs.iter().map(|(name, mark, ty)| format!("{name}{mark}: {ty}")));
    let plain = plain.collect::<Vec<_>>().join(", ");
    let is_exception = api.is_full_only_function(function) && !api.is_full_only(&owner);
    let doc = function.doc.clone() + &api.replacement_doc(function);
    comment(text, "  ", &(doc + if is_exception { " It needs `flak-combat/full`." } else { "" }));
    if is_constructor(api, function) {
        return put!(text, "  constructor({plain});");
    }
    let result = match (out_param(function), function.result_ty()) {
        (Some(out), _) if api.is_packed(&out.ty) => "Float32Array<ArrayBuffer>".into(),
        (Some(out), _) => given(&Ty::List(out.ty.clone().into()), &out.name),
        (None, Some(ty)) => given(&ty, &own_name) + if function.optional { " | null" } else { "" },
        (None, None) => "void".into(),
    };
    let modifier = if in_class && function.receiver == Receiver::None { "static " } else { "" };
    // A bare `new` would declare a constructor.
    let name = if own_name == "new" { "'new'".into() } else { own_name.to_lower_camel_case() };
    put!(text, "  {modifier}{name}({plain}): {result};");
    let Some(ty) = api.fills(function) else { return };
    let before = inputs.iter().map(|(name, mark, ty)| format!("{name}: {ty}{}", mark.replace('?', " | undefined")));
    let before = own.into_iter().chain(before).map(|input| input + ", ");
    let (before, item) = (before.collect::<String>(), given(&ty, ""));
    if api.is_packed(&ty) {
        let doc =
            "The same into your own array, with no garbage. It says how many there are, which may be more than fit.";
        comment(text, "  ", doc);
        put!(text, "  {modifier}{name}({before}into: Float32Array): number;");
    } else {
        comment(text, "  ", "The same into the rows of a table, with no garbage.");
        put!(text, "  {modifier}{name}<T extends TableOf<'{item}'>>({before}into: T): T;");
    }
}

pub fn declarations(api: &Api) -> String {
    let mut text = format!("{TOP}\nimport {{ FlakObject }} from '../runtime/objects.js';\n");
    put!(text, "import type {{ Column, Flat, Handle, TableOf }} from '../runtime/types.js';\n");
    let tuples: Vec<_> = api.structs().filter(|it| is_tuple(it)).map(|it| it.name.as_str()).collect();
    put!(text, "/** The columns of a table that has these fields of a struct. */");
    put!(text, "export type Columns<T, Field extends keyof T> = {{");
    put!(
        text,
        "  readonly [Own in Field as Own extends 'rows' ? 'rows_' : Own]: Column<T[Own], {}>;\n}};",
        tuples.join(" | ")
    );
    for it in &api.declarations {
        let (name, is_class) = (&it.name, it.kind == Kind::Object);
        put!(text);
        comment(&mut text, "", rules::doc_of(it));
        match it.kind {
            Kind::Handle => put!(text, "export type {name} = Handle<'{name}'>;"),
            Kind::Choice => {
                let names: Vec<_> = it.members.iter().map(|member| format!("| '{}'", member.name)).collect();
                put!(
                    text,
                    "export type {name} =\n  {};",
                    wrap(names.iter().map(String::as_str), WIDTH - 3).join("\n  ")
                );
            }
            // The private member keeps one kind of object from passing for another.
            Kind::Object => put!(text, "export declare class {name} extends FlakObject {{\n  #private;"),
            Kind::Definition | Kind::View => structure(&mut text, api, it),
        }
        if !is_class {
            put!(text, "export declare const {name}: {{");
        } else if !api.functions_of(name).any(|function| is_constructor(api, function)) {
            put!(text, "  private constructor();");
        }
        if it.kind == Kind::Choice {
            for member in &it.members {
                comment(&mut text, "  ", &member.doc);
                put!(text, "  readonly {0}: '{0}';", member.name);
            }
        } else if it.is_struct() {
            put!(text, "  /** A new object with the default of every field. */\n  default(): {name};");
        }
        if api.has_table(&Ty::Named(name.clone())) {
            put!(text, "  /** An empty table with a column for each of these fields, or for all if none is named. */");
            let row = if api.variants_of(it).is_empty() { name.clone() } else { format!("Flat<{name}>") };
            put!(
                text,
                "  table<F extends keyof {row} = keyof {row}>(...fields: F[]): TableOf<'{name}'> & Columns<{row}, F>;"
            );
        }
        api.functions_of(name).for_each(|function| method(&mut text, api, function, is_class));
        put!(text, "}}{}", if is_class { "" } else { ";" });
    }
    put!(text, "\n/** What belongs to no object. */\nexport declare const {LIBRARY}: {{");
    api.functions_of(LIBRARY).for_each(|function| method(&mut text, api, function, false));
    put!(text, "}};");
    text
}
