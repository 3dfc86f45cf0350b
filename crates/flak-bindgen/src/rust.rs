//! The public types of flak's Rust crates, read with `syn`.
#![allow(dead_code, reason = "the macros and the writers each read a part of it")]

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use quote::ToTokens;
use syn::{Attribute, Item, Visibility};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Field,
    Variant,
    /// A field of a variant.
    Inner,
    Method,
}

/// It holds text, since a macro's tokens do not outlive the call that made them.
#[derive(Clone)]
pub struct Member {
    pub sort: Sort,
    pub name: String,
    pub doc: String,
    /// A field's type, with no spaces.
    pub ty: String,
}

#[derive(Clone, Default)]
pub struct RustType {
    pub doc: String,
    pub members: Vec<Member>,
}

type Types = BTreeMap<String, RustType>;

/// A type of the crate in the folder `library`. Each crate is read once.
pub fn find(library: &str, name: &str) -> RustType {
    static READ: Mutex<BTreeMap<String, Types>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().expect("reading has not failed");
    let types = read.entry(library.to_owned()).or_insert_with(|| {
        let mut types = Types::new();
        add_folder(&mut types, &Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(library).join("src"));
        types
    });
    types.get(name).cloned().unwrap_or_default()
}

fn add_folder(types: &mut Types, folder: &Path) {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add_folder(types, &path);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = std::fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
            add_items(types, &syn::parse_file(&text).unwrap_or_else(|why| panic!("{}: {why}", path.display())).items);
        }
    }
}

fn add_items(types: &mut Types, items: &[Item]) {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let member = |sort, name: &dyn ToTokens, attributes: &[Attribute], ty: String| Member {
        sort,
        name: name.to_token_stream().to_string(),
        doc: doc(attributes),
        ty,
    };
    let field = |sort, it: &syn::Field| {
        member(sort, &it.ident, &it.attrs, it.ty.to_token_stream().to_string().replace(' ', ""))
    };
    for item in items {
        let (name, attributes, members): (_, &[_], Vec<_>) = match item {
            Item::Struct(it) if is_public(&it.vis) => {
                let fields = it.fields.iter().filter(|it| is_public(&it.vis));
                (it.ident.to_string(), &it.attrs, fields.map(|it| field(Sort::Field, it)).collect())
            }
            Item::Enum(it) if is_public(&it.vis) => {
                let variants = it.variants.iter().map(|it| member(Sort::Variant, &it.ident, &it.attrs, String::new()));
                let inner = it.variants.iter().flat_map(|it| &it.fields).map(|it| field(Sort::Inner, it));
                (it.ident.to_string(), &it.attrs, variants.chain(inner).collect())
            }
            Item::Impl(it) if it.trait_.is_none() && matches!(*it.self_ty, syn::Type::Path(_)) => {
                let methods = it.items.iter().filter_map(|item| match item {
                    syn::ImplItem::Fn(it) if is_public(&it.vis) => {
                        Some(member(Sort::Method, &it.sig.ident, &it.attrs, String::new()))
                    }
                    _ => None,
                });
                (crate::model::split(&it.self_ty).0, &[], methods.filter(|it| !it.doc.is_empty()).collect())
            }
            // A macro that wraps ordinary items.
            Item::Macro(it) => {
                it.mac.parse_body().iter().for_each(|file: &syn::File| add_items(types, &file.items));
                continue;
            }
            _ => continue,
        };
        let known = types.entry(name).or_default();
        known.doc += &doc(attributes);
        known.members.extend(members);
    }
}

/// A doc comment on one line, without its examples or the targets of its links.
fn doc(attributes: &[Attribute]) -> String {
    let mut in_code = false;
    let prose = crate::model::doc_lines(attributes).filter(|line| {
        in_code ^= line.starts_with("```");
        !in_code && !line.starts_with("```") && !line.is_empty()
    });
    let mut text = prose.collect::<Vec<_>>().join(" ");
    while let Some(start) = text.find("](") {
        let end = text[start..].find(')').map_or(text.len(), |length| start + length + 1);
        text.replace_range(start..end, "");
        if let Some(open) = text[..start].rfind('[') {
            text.remove(open);
        }
    }
    text.replace("[`", "`").replace("`]", "`").replace("World::", "").replace("::", ".").replace("`None`", "None")
}

impl RustType {
    pub fn doc_of(&self, name: &str, is_method: bool) -> String {
        let found = self.members.iter().find(|it| it.name == name && (it.sort == Sort::Method) == is_method);
        found.map(|it| it.doc.clone()).unwrap_or_default()
    }
}
