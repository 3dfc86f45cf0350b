//! The declarations of `flak-capi`, as both the macros and the writers read them.

#![allow(dead_code, reason = "the macros and the writers each read a part of it")]

use heck::ToSnakeCase;
use quote::ToTokens;
use std::path::Path;
use syn::{Attribute, FnArg, GenericArgument, Item, PathArguments, ReturnType, Type};

/// The owner of the functions that belong to no type.
pub const LIBRARY: &str = "Library";

/// The field by which flak knows that a definition began as its defaults, and not as zeros.
pub const SEAL: &str = "seal";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ty {
    /// A number, a handle, a choice, a struct, `Text` or `Bytes`.
    Named(String),
    Maybe(Box<Ty>),
    List(Box<Ty>),
    Object(String),
}

impl Ty {
    pub fn of(ty: &Type) -> Self {
        match split(ty) {
            (name, Some(inner)) if name == "Maybe" => Self::Maybe(Self::of(inner).into()),
            (name, Some(inner)) if name == "List" => Self::List(Self::of(inner).into()),
            (name, Some(inner)) if name == "Ref" => Self::Object(split(inner).0),
            (name, Some(inner)) if name == "OrNone" => Self::of(inner),
            (name, _) if name == "MaybeText" => Self::Named("Text".into()),
            (name, _) => Self::Named(name),
        }
    }

    pub fn is(&self, name: &str) -> bool {
        matches!(self, Self::Named(own) if own == name)
    }

    pub fn is_handle(&self) -> bool {
        matches!(self, Self::Named(name) if name.ends_with("Id"))
    }

    /// Whether a later version may make it larger, so that its size crosses with it and is checked.
    pub fn may_grow(&self) -> bool {
        const FIXED: &[&str] = &["Bool", "Count", "Text", "Bytes", "Vec2", "Vec3", "Rotation", "Pose", "Axes", "Lanes"];
        !self.is_handle()
            && matches!(self, Self::Named(name) if name.starts_with(char::is_uppercase) && !FIXED.contains(&&**name))
    }
}

/// The last name in a type's path, and its argument.
pub fn split(ty: &Type) -> (String, Option<&Type>) {
    let Type::Path(path) = ty else { panic!("`{}` cannot cross", ty.to_token_stream()) };
    let last = path.path.segments.last().expect("a path has a name");
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(list) => list.args.iter().find_map(|argument| match argument {
            GenericArgument::Type(inner) => Some(inner),
            _ => None,
        }),
        _ => None,
    };
    (last.ident.to_string(), inner)
}

fn unwrap<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let (name, inner) = split(ty);
    inner.filter(|_| name == wrapper)
}

/// How an argument crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// `T`.
    Value,
    /// `&T`: a pointer to a struct.
    Pointer,
    /// `Many<T>`: an array that flak reads.
    Many,
    /// `Edit<T>`: an array that flak reads and writes.
    Edit,
    /// `Out<T>`: an array that flak fills, and says how long it had to be.
    Out,
}

pub struct Param {
    pub name: String,
    pub pass: Pass,
    pub ty: Ty,
    pub rust: Type,
}

impl Param {
    pub fn is_sized(&self) -> bool {
        self.pass != Pass::Value && self.ty.may_grow()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Receiver {
    None,
    Value,
    Reads,
    Writes,
}

pub struct Function {
    pub owner: String,
    pub doc: String,
    pub item: syn::TraitItemFn,
    pub receiver: Receiver,
    pub params: Vec<Param>,
    /// It returns a `Result`.
    pub fallible: bool,
    /// Inside that, it returns an `Option`.
    pub optional: bool,
    /// What is inside that.
    pub result: Option<Type>,
}

impl Function {
    pub fn all_in(block: &syn::ItemImpl) -> Vec<Self> {
        let parse = |item: &syn::ImplItem| syn::parse2(item.to_token_stream()).expect("an export is a private `fn`");
        block.items.iter().map(|item| Self::new(split(&block.self_ty).0, parse(item))).collect()
    }

    fn new(owner: String, item: syn::TraitItemFn) -> Self {
        let receiver = item.sig.receiver().map_or(Receiver::None, |own| match (&own.reference, own.mutability) {
            (None, _) => Receiver::Value,
            (_, None) => Receiver::Reads,
            _ => Receiver::Writes,
        });
        let params = item.sig.inputs.iter().filter_map(|input| {
            let FnArg::Typed(input) = input else { return None };
            let (pass, rust) = match &*input.ty {
                Type::Reference(reference) => (Pass::Pointer, &*reference.elem),
                ty => [("Many", Pass::Many), ("Edit", Pass::Edit), ("Out", Pass::Out)]
                    .into_iter()
                    .find_map(|(wrapper, pass)| Some((pass, unwrap(ty, wrapper)?)))
                    .unwrap_or((Pass::Value, ty)),
            };
            Some(Param { name: input.pat.to_token_stream().to_string(), pass, ty: Ty::of(rust), rust: rust.clone() })
        });
        let params = params.collect();
        let (fallible, result) = match &item.sig.output {
            ReturnType::Default => (false, None),
            ReturnType::Type(_, ty) if split(ty).0 == "Result" => (true, split(ty).1),
            ReturnType::Type(_, ty) => (false, Some(&**ty)),
        };
        let inside = result.and_then(|ty| unwrap(ty, "Option"));
        let (optional, result) = (inside.is_some(), inside.or(result).cloned());
        Self { owner, doc: doc(&item.attrs), receiver, params, fallible, optional, result, item }
    }

    pub fn name(&self) -> String {
        self.item.sig.ident.to_string()
    }

    pub fn result_ty(&self) -> Option<Ty> {
        self.result.as_ref().map(Ty::of)
    }

    /// Its name in C.
    pub fn c_name(&self) -> String {
        let name = match self.result_ty() {
            Some(Ty::Object(_)) if self.name() == "new" => "create".into(),
            _ => self.name(),
        };
        if self.owner == LIBRARY {
            format!("flak_{name}")
        } else {
            format!("flak_{}_{name}", self.owner.to_snake_case())
        }
    }

    /// It cannot fail, so C has it return its value.
    pub fn is_pure(&self) -> bool {
        !self.fallible
            && matches!(self.receiver, Receiver::None | Receiver::Value)
            && matches!(self.result_ty(), Some(Ty::Named(_)))
            && self.params.iter().all(|param| param.pass == Pass::Value)
    }

    /// Whether the header has an inline function for it, round the library's.
    pub fn is_wrapped(&self) -> bool {
        self.is_pure() || self.params.iter().any(Param::is_sized) || self.result_ty().is_some_and(|ty| ty.may_grow())
    }

    /// Its name in the library.
    pub fn symbol(&self) -> String {
        self.c_name() + if self.is_wrapped() { "_raw" } else { "" }
    }
}

/// What an attribute names in the Rust library: `flak::Ammo`, or `flak::Ammo = DEFAULT`.
#[derive(Default)]
pub struct Core {
    pub ty: Option<Type>,
    pub default: Option<syn::Expr>,
}

impl Core {
    /// The folder of its crate, and its name.
    pub fn source(&self) -> Option<(String, String)> {
        let path = self.ty.as_ref()?.to_token_stream().to_string();
        Some((path.split(' ').next()?.replace('_', "-"), split(self.ty.as_ref()?).0))
    }

    fn of(attributes: &[Attribute]) -> Self {
        let mark =
            ["definition", "view", "choice", "handle", "object"].iter().find_map(|word| marked(attributes, word));
        mark.and_then(|mark| mark.parse_args().ok()).unwrap_or_default()
    }
}

impl syn::parse::Parse for Core {
    fn parse(input: syn::parse::ParseStream) -> syn::Result<Self> {
        let ty = (!input.is_empty()).then(|| input.parse()).transpose()?;
        let default = input.parse::<Option<syn::Token![=]>>()?.map(|_| input.parse()).transpose()?;
        Ok(Self { ty, default })
    }
}

pub struct Member {
    pub name: String,
    pub doc: String,
    /// `None` in a choice.
    pub ty: Option<Ty>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Handle,
    Choice,
    Object,
    /// A struct that the host fills in, and that has defaults.
    Definition,
    /// Any other struct.
    View,
}

pub struct Declaration {
    pub kind: Kind,
    pub name: String,
    pub doc: String,
    /// The crate and the name of what it stands for.
    pub core: Option<(String, String)>,
    pub members: Vec<Member>,
    pub by_hand: bool,
}

impl Declaration {
    pub fn is_struct(&self) -> bool {
        matches!(self.kind, Kind::Definition | Kind::View)
    }

    pub fn fields(&self) -> impl Iterator<Item = (&Member, &Ty)> {
        self.members.iter().filter_map(|member| Some((member, member.ty.as_ref()?)))
    }

    fn of(item: &Item) -> Option<Self> {
        let member = |name: &syn::Ident, attributes: &[Attribute], ty: Option<Ty>| Member {
            name: name.to_string(),
            doc: doc(attributes),
            ty,
        };
        let (name, attributes, members) = match item {
            Item::Struct(item) => {
                let field = |it: &syn::Field| Some(member(it.ident.as_ref()?, &it.attrs, Some(Ty::of(&it.ty))));
                (&item.ident, &item.attrs, item.fields.iter().filter_map(field).collect())
            }
            Item::Enum(item) => {
                (&item.ident, &item.attrs, item.variants.iter().map(|it| member(&it.ident, &it.attrs, None)).collect())
            }
            _ => return None,
        };
        let kinds = [
            ("handle", Kind::Handle),
            ("choice", Kind::Choice),
            ("object", Kind::Object),
            ("definition", Kind::Definition),
            ("view", Kind::View),
        ];
        let (_, kind) = kinds.into_iter().find(|(word, _)| marked(attributes, word).is_some())?;
        let (core, by_hand) = (Core::of(attributes).source(), marked(attributes, "by_hand").is_some());
        let members = if kind == Kind::Object { Vec::new() } else { members };
        Some(Self { kind, name: name.to_string(), doc: doc(attributes), core, members, by_hand })
    }
}

/// What every handle can do.
pub fn handle_methods(name: &syn::Ident) -> syn::ItemImpl {
    syn::parse_quote! {
        impl #name {
            /// Its number without its kind, as Rust's `to_bits` gives it. None is 0.
            fn number(self) -> u64 {
                crate::handles::number(self.0)
            }

            /// The handle that has this number.
            fn from_number(number: u64) -> #name {
                Self(crate::handles::bits(Self::KIND, number))
            }
        }
    }
}

/// A definition with its [`SEAL`] at the end. A small one that programs write as a literal is `#[literal]`, and has none.
pub fn sealed(mut item: syn::ItemStruct) -> syn::ItemStruct {
    let count = item.attrs.len();
    item.attrs.retain(|attribute| !attribute.path().is_ident("literal"));
    if item.attrs.len() < count {
        return item;
    }
    if let syn::Fields::Named(fields) = &mut item.fields {
        let name = quote::format_ident!("{SEAL}");
        fields.named.push(syn::parse_quote! {
            /// Set with the defaults, so that a struct of zeros is refused. Leave it as it is.
            #name: u64
        });
    }
    item
}

/// The FNV-1a hash of a type's name, from which its seal comes. It must never change.
pub fn name_hash(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The kinds of handle. A host may store a handle, whose bits hold its place here, so add a new kind at the end.
pub const HANDLES: &[&str] = &[
    "AmmoId",
    "AttachmentId",
    "BodyId",
    "CueId",
    "MaterialId",
    "ProjectileId",
    "ShooterId",
    "TaskId",
    "UmbrellaId",
    "WeaponId",
];

/// The number from 1 to 127 that stands for a kind of handle.
pub fn handle_kind(name: &str) -> u8 {
    let place = HANDLES.iter().position(|&known| known == name);
    place.unwrap_or_else(|| panic!("add `{name}` to the end of `HANDLES`")) as u8 + 1
}

pub fn marked<'a>(attributes: &'a [Attribute], word: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(word))
}

pub fn doc_lines(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
        _ => None,
    };
    attributes.iter().filter_map(line)
}

fn doc(attributes: &[Attribute]) -> String {
    doc_lines(attributes).collect::<Vec<_>>().join(" ")
}

/// One variant of a Rust enum that crosses as a flat struct with a `kind`.
pub struct Variant {
    /// The struct.
    pub owner: String,
    pub name: String,
    /// Those of the struct's fields that count for it.
    pub fields: Vec<String>,
}

impl Variant {
    /// Reads the body of a `variants!`.
    fn all_in(input: syn::parse::ParseStream) -> syn::Result<Vec<Self>> {
        let mut all = Vec::new();
        while !input.is_empty() {
            let owner: syn::Ident = input.parse()?;
            while !input.peek(syn::token::Brace) {
                input.parse::<proc_macro2::TokenTree>()?;
            }
            let list;
            syn::braced!(list in input);
            while !list.is_empty() {
                let name = list.parse::<syn::Ident>()?.to_string();
                let fields = list.parse::<proc_macro2::Group>()?.stream().to_string();
                // In `rounds: reserve`, the second name is the struct's.
                let fields = fields.split(',').filter_map(|field| field.split([':', ' ']).rfind(|it| !it.is_empty()));
                all.push(Self { owner: owner.to_string(), name, fields: fields.map(Into::into).collect() });
                if list.parse::<Option<syn::Token![=]>>()?.is_some() {
                    list.parse::<syn::Expr>()?;
                    list.parse::<syn::Token![;]>()?;
                }
            }
        }
        Ok(all)
    }
}

#[derive(Default)]
pub struct Api {
    pub declarations: Vec<Declaration>,
    pub variants: Vec<Variant>,
    pub functions: Vec<Function>,
}

impl Api {
    /// Reads each module that the folder's `mod.rs` names.
    pub fn read(folder: &Path) -> Self {
        let items = |name: &str| {
            let path = folder.join(name).with_extension("rs");
            let text = std::fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
            syn::parse_file(&text).unwrap_or_else(|why| panic!("{}: {why}", path.display())).items
        };
        let mut api = Self::default();
        for module in items("mod") {
            let Item::Mod(module) = module else { continue };
            api.add(&items(&module.ident.to_string()));
        }
        api
    }

    pub fn add(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Impl(block) if marked(&block.attrs, "export").is_some() => {
                    self.functions.extend(Function::all_in(block));
                }
                Item::Struct(handle) if marked(&handle.attrs, "handle").is_some() => {
                    self.declarations.extend(Declaration::of(item));
                    self.functions.extend(Function::all_in(&handle_methods(&handle.ident)));
                }
                Item::Struct(it) if marked(&it.attrs, "object").is_none() => {
                    let core = Core::of(&it.attrs);
                    let is_sealed = marked(&it.attrs, "definition").is_some()
                        && marked(&it.attrs, "by_hand").is_none()
                        && core.ty.is_some();
                    let whole = crate::mirror::structure(&core, it.clone());
                    self.declarations.extend(Declaration::of(&Item::Struct(if is_sealed {
                        sealed(whole)
                    } else {
                        whole
                    })));
                }
                Item::Enum(it) if marked(&it.attrs, "choice").is_some() => {
                    self.declarations.extend(Declaration::of(&Item::Enum(
                        crate::mirror::choice(&Core::of(&it.attrs), it.clone()).0,
                    )));
                }
                Item::Macro(it) if it.mac.path.is_ident("variants") => {
                    self.variants.extend(it.mac.parse_body_with(Variant::all_in).expect("`variants!` lists variants"));
                }
                _ => self.declarations.extend(Declaration::of(item)),
            }
        }
    }

    pub fn find(&self, name: &str) -> Option<&Declaration> {
        self.declarations.iter().find(|declaration| declaration.name == name)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().filter(move |declaration| declaration.kind == kind)
    }

    pub fn structs(&self) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().filter(|declaration| declaration.is_struct())
    }

    pub fn functions_of<'a>(&'a self, owner: &'a str) -> impl Iterator<Item = &'a Function> {
        self.functions.iter().filter(move |function| function.owner == owner)
    }

    /// Whether there is a pointer anywhere in it.
    pub fn has_pointers(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Named(name) => {
                name == "Text"
                    || name == "Bytes"
                    || self.find(name).is_some_and(|it| it.fields().any(|(_, ty)| self.has_pointers(ty)))
            }
            Ty::Maybe(inner) => self.has_pointers(inner),
            Ty::List(_) | Ty::Object(_) => true,
        }
    }
}
