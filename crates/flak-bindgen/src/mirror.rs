//! Completes a declaration from the Rust type that it stands for, so that a new field or variant reaches C by itself.
//!
//! A declaration lists only what differs. `#[without(parts)]` leaves a member out. Released members keep their
//! places, and the others follow in Rust's order.

use quote::format_ident;
use syn::{Attribute, ItemEnum, ItemStruct, parse_quote};

use crate::model::{Core, marked};
use crate::rust::{self, Sort};

/// Each release's interface, oldest first.
pub const RELEASED: &[&str] =
    &[include_str!("../../flak-capi/released/0.1.0.txt"), include_str!("../../flak-capi/released/0.2.0.txt")];

/// The type that crosses for a Rust type.
fn crossing(ty: &str) -> String {
    let inside = |wrapper: &str| ty.strip_prefix(wrapper)?.strip_suffix('>');
    match (ty, inside("Option<"), inside("Vec<")) {
        ("bool", ..) => "Bool".into(),
        ("usize", ..) => "Count".into(),
        ("[f64;2]", ..) => "Interval".into(),
        ("String" | "&'astr", ..) => "Text".into(),
        (_, Some("String"), _) => "MaybeText".into(),
        (_, Some(inner), _) if inner.ends_with("Id") && inner != "PartId" => format!("OrNone<{inner}>"),
        (_, Some(inner), _) => format!("Maybe<{}>", crossing(inner)),
        (_, _, Some(item)) => format!("List<{}>", crossing(item)),
        _ => ty.into(),
    }
}

/// The Rust type's members of a sort, other than those that it is `#[without]`. That attribute is taken off.
fn members(core: &Core, attributes: &mut Vec<Attribute>, sort: Sort) -> Vec<rust::Member> {
    let without = marked(attributes, "without")
        .and_then(|list| list.meta.require_list().ok())
        .map_or(String::new(), |list| list.tokens.to_string());
    attributes.retain(|attribute| !attribute.path().is_ident("without"));
    let all = core.source().map(|(library, name)| rust::find(&library, &name).members).unwrap_or_default();
    all.into_iter().filter(|it| it.sort == sort && without.split(',').all(|name| name.trim() != it.name)).collect()
}

/// Where a member goes. A field's line ends in its name, and a variant's has it after a dot.
fn place(owner: &syn::Ident, name: &str, theirs: &[rust::Member]) -> (usize, usize) {
    let (field, ending, variant) = (format!("field {owner} "), name, format!("number {owner}.{name} "));
    let mut lines = RELEASED.iter().flat_map(|list| list.lines());
    let released = lines.position(|line| {
        line.starts_with(&variant) || (line.starts_with(&field) && line.rsplit([' ', '*']).next() == Some(ending))
    });
    (released.unwrap_or(usize::MAX), theirs.iter().position(|it| it.name == name).unwrap_or(usize::MAX))
}

pub fn structure(core: &Core, mut item: ItemStruct) -> ItemStruct {
    if core.ty.is_none() || marked(&item.attrs, "by_hand").is_some() {
        return item;
    }
    let theirs = members(core, &mut item.attrs, Sort::Field);
    let name = |field: &syn::Field| field.ident.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut fields = Vec::from_iter(item.fields);
    for it in &theirs {
        if fields.iter().all(|field| name(field) != it.name) {
            let (name, ty) =
                (format_ident!("{}", it.name), syn::parse_str::<syn::Type>(&crossing(&it.ty)).expect("it is a type"));
            fields.push(parse_quote!(#name: #ty));
        }
    }
    fields.sort_by_cached_key(|field| place(&item.ident, &name(field), &theirs));
    ItemStruct { fields: syn::Fields::Named(parse_quote!({ #(#fields),* })), semi_token: None, ..item }
}

/// Also returns the variants that Rust has.
pub fn choice(core: &Core, mut item: ItemEnum) -> (ItemEnum, Vec<syn::Ident>) {
    let theirs = members(core, &mut item.attrs, Sort::Variant);
    let shared: Vec<_> = theirs.iter().map(|it| format_ident!("{}", it.name)).collect();
    let mut variants = Vec::from_iter(item.variants);
    for name in &shared {
        if variants.iter().all(|variant| variant.ident != *name) {
            variants.push(parse_quote!(#name));
        }
    }
    variants.sort_by_cached_key(|variant| place(&item.ident, &variant.ident.to_string(), &theirs));
    (ItemEnum { variants: variants.into_iter().collect(), ..item }, shared)
}
