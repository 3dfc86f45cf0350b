//! Structs, choices, handles and objects, with their conversions.

use crate::model::{Api, Core, HANDLES, SEAL, handle_kind, handle_methods, marked, name_hash, sealed};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, ItemEnum, ItemStruct, Type};

fn take(name: &Ident, core: &Type, body: &TokenStream) -> TokenStream {
    quote! {
        impl Take for #name {
            type Core = #core;
            #[inline]
            fn take(&self) -> Result<#core> { #body }
        }
    }
}

fn give(name: &Ident, core: &Type, body: &TokenStream) -> TokenStream {
    quote! {
        impl Give for #name {
            type Core<'a> = #core;
            #[inline]
            fn give(core: &Self::Core<'_>) -> Self { #body }
        }
    }
}

pub fn handle(core: Core, item: &ItemStruct) -> TokenStream {
    let (name, core) = (&item.ident, core.ty.expect("a handle names its Rust type"));
    let kind = handle_kind(&name.to_string());
    let take = take(name, &core, &quote!(crate::handles::take(Self::KIND, self.0, #core::from_bits)));
    let give = give(name, &core, &quote!(Self::from_number(core.to_bits())));
    let (methods, content) = (super::functions::export(&handle_methods(name)), content(name, [quote!(0)]));
    quote! {
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct #name(pub u64);
        impl #name { const KIND: u8 = #kind; }
        #take #give #methods #content
    }
}

pub fn handle_kinds() -> TokenStream {
    let rows = HANDLES.iter().map(|&name| {
        let (kind, word) = (handle_kind(name), name.trim_end_matches("Id").to_lowercase());
        quote!((#kind, #word))
    });
    quote!(&[#(#rows),*])
}

fn content(name: &Ident, fields: impl IntoIterator<Item: quote::ToTokens>) -> TokenStream {
    let fields = fields.into_iter();
    quote! {
        impl crate::kept::Content for #name {
            fn hash(&self, hasher: &mut std::hash::DefaultHasher) {
                #(crate::kept::Content::hash(&self.#fields, hasher);)*
            }
        }
    }
}

/// The Rust type to convert to and from, unless that is done `#[by_hand]`. The attribute is taken off.
fn converted(core: Option<Type>, attributes: &mut Vec<syn::Attribute>) -> Option<Type> {
    let by_hand = marked(attributes, "by_hand").is_some();
    attributes.retain(|attribute| !attribute.path().is_ident("by_hand"));
    core.filter(|_| !by_hand)
}

pub fn choice(core: Core, item: ItemEnum) -> TokenStream {
    let (mut item, shared) = crate::mirror::choice(&core, item);
    let same = core.ty.as_ref().filter(|_| !shared.is_empty()).map(|core| {
        quote! {
            /// The variant of the same name.
            #[allow(unreachable_patterns)]
            #[inline]
            pub fn same(core: &#core) -> Self {
                match core { #(#core::#shared { .. } => Self::#shared,)* _ => Self(u32::MAX) }
            }
        }
    });
    let core = converted(core.ty, &mut item.attrs);
    let name = &item.ident;
    let (variants, numbers): (Vec<_>, Vec<u32>) = item.variants.iter().map(|variant| &variant.ident).zip(0..).unzip();
    let give = core.as_ref().map(|core| give(name, core, &quote!(Self::same(core))));
    let take = core.as_ref().map(|core| {
        let body = quote!(match *self { #(Self::#variants => Ok(#core::#variants),)* _ => Err(self.unknown()) });
        take(name, core, &body)
    });
    let (c_name, content) = (format!("Flak{name}"), content(name, [quote!(0)]));
    quote! {
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct #name(pub u32);
        #[allow(non_upper_case_globals)]
        impl #name {
            #(pub const #variants: Self = Self(#numbers);)*
            #same
            pub fn unknown(self) -> Error { Error::invalid(format_args!("{} is no {}", self.0, #c_name)) }
        }
        #take #give #content
    }
}

pub fn object(core: Core, item: &syn::DeriveInput) -> TokenStream {
    let (name, kind) = (&item.ident, item.ident.to_string().to_snake_case());
    let destroy = format_ident!("flak_{kind}_destroy");
    let wraps = core.ty.filter(|_| matches!(item.data, syn::Data::Struct(_))).map(|core| {
        quote! {
            impl Wraps for #name {
                type Core = #core;
                fn wrap(core: #core) -> Self { Self(core) }
                fn core(&self) -> &#core { &self.0 }
                fn core_mut(&mut self) -> Result<&mut #core> { Ok(&mut self.0) }
            }
        }
    });
    quote! {
        #item #wraps
        impl Object for #name { const KIND: &str = #kind; }
        #[unsafe(no_mangle)]
        pub extern "C" fn #destroy(object: Ref<#name>) -> Status { crate::call::run(|| object.destroy()) }
    }
}

/// The struct as C lays it out, with public fields.
fn laid_out(mut item: ItemStruct) -> TokenStream {
    for field in &mut item.fields {
        field.vis = syn::parse_quote!(pub);
        field.attrs.retain(|attribute| !attribute.path().is_ident("unset"));
    }
    let content = content(&item.ident, item.fields.iter().map(|field| &field.ident));
    quote!(#[repr(C)] #[derive(Clone, Copy)] #item #content)
}

fn is_seal(field: &syn::Field) -> bool {
    field.ident.as_ref().is_some_and(|name| name == SEAL)
}

fn give_field(field @ syn::Field { ident, ty, .. }: &syn::Field) -> TokenStream {
    if is_seal(field) { quote!(#ident: Self::SEAL) } else { quote!(#ident: <#ty>::give(&core.#ident)) }
}

fn give_fields(item: &ItemStruct, core: &Type) -> TokenStream {
    let fields = item.fields.iter().map(give_field);
    give(&item.ident, core, &quote!(Self { #(#fields,)* }))
}

pub fn view(core: Core, item: ItemStruct) -> TokenStream {
    let mut item = crate::mirror::structure(&core, item);
    let give = converted(core.ty, &mut item.attrs).map(|core| give_fields(&item, &core));
    let item = laid_out(item);
    quote!(#[derive(Default)] #item #give)
}

pub fn definition(core: Core, item: ItemStruct) -> TokenStream {
    let mut item = crate::mirror::structure(&core, item);
    let ty = converted(core.ty, &mut item.attrs);
    let item = if ty.is_some() { sealed(item) } else { item };
    let (name, snake) = (&item.ident, item.ident.to_string().to_snake_case());
    let conversions = ty.map(|ty| {
        let default = core.default.map_or_else(|| quote!(<#ty>::default()), |default| quote!(#default));
        let fields = item.fields.iter().filter(|field| !is_seal(field)).map(|field| &field.ident);
        let seal = item.fields.iter().find(|field| is_seal(field)).map(|syn::Field { ident, .. }| {
            let value = name_hash(&name.to_string());
            let check =
                quote!(if self.#ident != Self::SEAL { return Err(Error::unsealed(stringify!(#name), #snake)); });
            (quote!(impl #name { const SEAL: u64 = #value; }), check)
        });
        let (seal, check) = seal.unzip();
        let body = quote! {
            #check
            let mut core = #default;
            #(core.#fields = self.#fields.take().map_err(|error| error.under(stringify!(#fields)))?;)*
            Ok(core)
        };
        let (take, give) = (take(name, &ty, &body), give_fields(&item, &ty));
        let defaults = item.fields.iter().map(|field @ syn::Field { ident, attrs, .. }| match marked(attrs, "unset") {
            Some(_) => quote!(#ident: Default::default()),
            None => give_field(field),
        });
        quote! {
            #seal #take #give
            impl Default for #name {
                #[inline]
                fn default() -> Self {
                    static DEFAULT: crate::kept::Forever<#name> = crate::kept::Forever::new();
                    DEFAULT.get(|| {
                        let core = #default;
                        Self { #(#defaults,)* }
                    })
                }
            }
        }
    });
    let symbol = format_ident!("flak_{snake}_default_raw");
    let default = quote! {
        /// # Safety
        /// `result` is null, or has room for `size` bytes.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn #symbol(result: *mut #name, size: usize) -> Status {
            crate::call::run(|| unsafe { Slot::new("result", result, size) }.map(|slot| slot.put(#name::default())))
        }
    };
    let item = laid_out(item.clone());
    quote!(#item #conversions #default)
}

/// That of the crate that is being compiled.
fn own_api() -> Api {
    let root = std::env::var_os("CARGO_MANIFEST_DIR").expect("Cargo builds it");
    Api::read(&std::path::Path::new(&root).join("src/api"))
}

pub fn layouts() -> TokenStream {
    let api = own_api();
    let rows = api.structs().map(|it| {
        let (label, name) = (&it.name, format_ident!("{}", it.name));
        let labels = it.members.iter().map(|field| format!("{label}.{}", field.name));
        let fields = it.members.iter().map(|field| format_ident!("{}", field.name));
        quote!((#label, size_of::<#name>()), #((#labels, std::mem::offset_of!(#name, #fields)),)*)
    });
    quote!(&[#(#rows)*])
}
