//! Enums, handles, structs and classes.

use super::{TOP, methods, put, summary};
use crate::mirror::RELEASED;
use crate::model::{Api, Declaration, Kind, LIBRARY, SEAL, Ty};
use crate::released::field_line;
use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};

pub fn types(api: &Api) -> String {
    let mut text = String::from(TOP);
    for it in &api.declarations {
        put!(text);
        summary(&mut text, "", &it.doc);
        match it.kind {
            Kind::Choice => choice(&mut text, it),
            Kind::Handle => handle(&mut text, &it.name),
            Kind::Object => object(&mut text, &it.name),
            _ if api.has_pointers(&Ty::Named(it.name.clone())) => class(&mut text, api, it),
            _ => structure(&mut text, api, it),
        }
        api.functions_of(&it.name).for_each(|function| methods::method(&mut text, api, function));
        put!(text, "}}");
    }
    put!(text, "\n/// <summary>What belongs to no object.</summary>\npublic static unsafe partial class {LIBRARY}\n{{");
    api.functions_of(LIBRARY).for_each(|function| methods::method(&mut text, api, function));
    text.replace("{\n\n", "{\n") + "}\n"
}

fn choice(text: &mut String, it: &Declaration) {
    put!(text, "public enum {}\n{{", it.name);
    for (number, member) in it.members.iter().enumerate() {
        summary(text, "    ", &member.doc);
        put!(text, "    {} = {number},", member.name);
    }
}

fn equality(text: &mut String, name: &str, fields: &[String]) {
    let same: Vec<_> = fields.iter().map(|field| format!("{field} == other.{field}")).collect();
    for member in [
        format!("readonly bool Equals({name} other) => {}", same.join(" && ")),
        format!("override readonly bool Equals(object? obj) => obj is {name} other && Equals(other)"),
        format!("override readonly int GetHashCode() => HashCode.Combine({})", fields.join(", ")),
        format!("override readonly string ToString() => $\"{name} {{{}}}\"", fields.join("}/{")),
        format!("static bool operator ==({name} left, {name} right) => left.Equals(right)"),
        format!("static bool operator !=({name} left, {name} right) => !left.Equals(right)"),
    ] {
        put!(text, "    /// <inheritdoc/>\n    public {member};");
    }
}

fn handle(text: &mut String, name: &str) {
    put!(text, "public readonly unsafe partial struct {name} : IEquatable<{name}>\n{{");
    put!(text, "    /// <summary>Its kind and its number, or 0 for none.</summary>\n    public readonly ulong Bits;");
    put!(text, "    /// <summary>The handle with these bits.</summary>\n    public {name}(ulong bits) => Bits = bits;");
    put!(text, "    /// <summary>It names nothing.</summary>\n    public bool IsNone => Bits == 0;");
    equality(text, name, &["Bits".into()]);
}

fn object(text: &mut String, name: &str) {
    put!(text, "public sealed unsafe partial class {name} : NativeObject\n{{");
    put!(text, "    internal {name}(IntPtr handle) => Handle = handle;\n");
    put!(
        text,
        "    private protected override void Destroy() => Native.flak_{}_destroy(Handle);",
        name.to_snake_case()
    );
}

/// `Defaults`, if it has any, and a constructor of all its fields, if they are few and fixed.
fn constructors(text: &mut String, api: &Api, it: &Declaration, chain: &str) {
    let (name, raw) = (&it.name, api.raw(&Ty::Named(it.name.clone())));
    if it.kind == Kind::Definition {
        put!(text, "\n    private static readonly {raw} Defaults = LoadDefaults();\n");
        put!(text, "    private static {raw} LoadDefaults()\n    {{\n        {raw} result = default;");
        put!(text, "        Native.Check(Native.flak_{}_default_raw(&result, sizeof({raw})));", name.to_snake_case());
        put!(text, "        return result;\n    }}");
    }
    if !chain.is_empty() {
        put!(text, "\n    /// <summary>The defaults.</summary>\n    public {name}(){chain}");
    }
    let is_plain = it.core.is_none() || name == "Vec3";
    if is_plain && it.members.len() <= 4 && it.fields().all(|(_, ty)| !matches!(ty, Ty::Maybe(_))) {
        let fields: Vec<_> = it.fields().map(|(field, ty)| (field.name.as_str(), api.public(ty))).collect();
        put!(text, "\n    /// <summary>From its fields.</summary>");
        methods::setting_constructor(text, name, &fields);
    }
}

fn structure(text: &mut String, api: &Api, it: &Declaration) {
    let name = &it.name;
    let is_id = name.ends_with("Id");
    put!(
        text,
        "public unsafe partial struct {name}{}\n{{",
        if is_id { format!(" : IEquatable<{name}>") } else { String::new() }
    );
    for (field, ty) in it.fields() {
        let (public, raw, own) = (api.public(ty), api.raw(ty), field.name.to_upper_camel_case());
        let hidden = format!("_{}", field.name.to_lower_camel_case());
        if field.name == SEAL {
            put!(text, "    private readonly {raw} {hidden};");
            continue;
        } else if public != raw {
            put!(text, "    private {raw} {hidden};");
        }
        summary(text, "    ", &field.doc);
        if public == raw {
            put!(text, "    public {public} {own};");
        } else {
            put!(text, "    public {public} {own}\n    {{\n        readonly get => {};", api.public_value(ty, &hidden));
            put!(text, "        set => {hidden} = {};\n    }}", api.raw_value(ty, "value"));
        }
    }
    constructors(text, api, it, if it.kind == Kind::Definition { " => this = Defaults;" } else { "" });
    if is_id {
        put!(text);
        equality(text, name, &it.members.iter().map(|field| field.name.to_upper_camel_case()).collect::<Vec<_>>());
    }
}

/// Whether it had no pointers when it was first released. Games copy such a struct, so it must never become a class.
fn was_plain(api: &Api, it: &Declaration) -> bool {
    let first = RELEASED.iter().find(|list| list.lines().any(|line| line.strip_prefix("struct ") == Some(&it.name)));
    first.is_some_and(|list| {
        let was_there = |field: &str, ty| list.lines().any(|line| line == field_line(&it.name, field, ty));
        !it.fields().any(|(field, ty)| api.has_pointers(ty) && was_there(&field.name, ty))
    })
}

fn class(text: &mut String, api: &Api, it: &Declaration) {
    let name = &it.name;
    let fields: Vec<_> = it.fields().map(|(field, ty)| (field.name.to_upper_camel_case(), ty, &field.doc)).collect();
    let keyword = if was_plain(api, it) { "unsafe partial struct" } else { "sealed unsafe partial class" };
    put!(text, "public {keyword} {name}\n{{");
    for (own, ty, doc) in &fields {
        summary(text, "    ", doc);
        let access = if own.eq_ignore_ascii_case(SEAL) { "private readonly" } else { "public" };
        put!(text, "    {access} {}{} {own};", api.public(ty), if ty.is("Text") { "?" } else { "" });
    }
    constructors(
        text,
        api,
        it,
        if it.kind == Kind::Definition { " : this(Defaults) { }" } else { " : this(default(Raw)) { }" },
    );
    put!(text, "\n    internal {name}(in Raw raw)\n    {{");
    fields
        .iter()
        .for_each(|(own, ty, _)| put!(text, "        {own} = {};", api.public_value(ty, &format!("raw.{own}"))));
    put!(text, "    }}\n\n    internal Raw ToRaw(Arena arena) => new()\n    {{");
    fields.iter().for_each(|(own, ty, _)| put!(text, "        {own} = {},", api.raw_value(ty, own)));
    put!(text, "    }};\n\n    internal struct Raw\n    {{");
    fields.iter().for_each(|(own, ty, _)| put!(text, "        public {} {own};", api.raw(ty)));
    put!(text, "    }}");
}
