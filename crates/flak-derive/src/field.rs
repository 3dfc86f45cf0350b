//! One field of a definition.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Expr, Ident, Type};

pub struct Field {
    pub name: Ident,
    pub ty: Type,
    /// What is inside an `Option`, or else `ty`.
    inner: Type,
    pub default: Option<Expr>,
    doc: String,
    unit: Ident,
    range: Option<syn::ExprRange>,
    required: bool,
    nested: bool,
    has_setter: bool,
}

/// The `T` of a `wrapper<T>`.
fn inside<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == wrapper)?;
    let syn::PathArguments::AngleBracketed(list) = &last.arguments else { return None };
    if let syn::GenericArgument::Type(inner) = list.args.first()? { Some(inner) } else { None }
}

impl Field {
    pub fn new(field: &syn::Field) -> syn::Result<Self> {
        let lines = field.attrs.iter().filter_map(|attribute| match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        });
        let mut it = Self {
            name: field.ident.clone().ok_or_else(|| syn::Error::new_spanned(field, "a field needs a name"))?,
            ty: field.ty.clone(),
            inner: inside(&field.ty, "Option").unwrap_or(&field.ty).clone(),
            default: None,
            doc: lines.collect::<String>().trim().to_owned(),
            unit: syn::parse_quote!(Number),
            range: None,
            required: false,
            nested: false,
            has_setter: true,
        };
        for option in crate::options(&field.attrs)? {
            let (word, value) = crate::word(&option);
            match (word.as_str(), &option) {
                (_, Expr::Range(range)) => it.range = Some(range.clone()),
                ("default", _) => it.default = value.cloned(),
                ("required", _) => it.required = true,
                ("nested", _) => it.nested = true,
                ("no_setter", _) => it.has_setter = false,
                _ => it.unit = syn::parse2(option.to_token_stream())?,
            }
        }
        Ok(it)
    }

    fn is_optional(&self) -> bool {
        inside(&self.ty, "Option").is_some()
    }

    fn is_list(&self) -> bool {
        inside(&self.ty, "Vec").is_some()
    }

    /// Whether a new definition must be given it.
    pub fn is_argument(&self) -> bool {
        self.default.is_none() && !self.is_optional() && !self.is_list()
    }

    /// Its variant of `Kind`.
    fn kind(&self) -> &'static str {
        match self.inner.to_token_stream().to_string().as_str() {
            _ if self.nested && !self.is_list() => "Table",
            "f64" => "Number",
            "u32" => "Count",
            "u64" => "Whole",
            "bool" => "Flag",
            "String" => "Text",
            "Vec3" => "Vector",
            "[f64; 2]" | "[f64 ; 2]" => "Pair",
            _ => "Other",
        }
    }

    /// Whether `Default::default()` can stand in for it until a file gives it.
    pub fn is_plain(&self) -> bool {
        !matches!(self.kind(), "Other" | "Table")
    }

    pub fn setter(&self) -> Option<TokenStream> {
        let Self { name, inner, .. } = self;
        let converts = self.is_list() || ["Vec3", "Pose", "String"].contains(&&*inner.to_token_stream().to_string());
        let (ty, value) =
            if converts { (quote!(impl Into<#inner>), quote!(#name.into())) } else { (quote!(#inner), quote!(#name)) };
        let value = if self.is_optional() { quote!(Some(#value)) } else { value };
        let doc = format!("Sets [`{name}`](Self#structfield.{name}).");
        (self.has_setter && !self.is_argument()).then(|| {
            quote! {
                #[doc = #doc]
                #[must_use]
                #[inline]
                pub fn #name(mut self, #name: #ty) -> Self {
                    self.#name = #value;
                    self
                }
            }
        })
    }

    /// A statement that returns an error if it is out of range.
    pub fn check(&self, prefix: &str) -> Option<TokenStream> {
        let (name, error) = (&self.name, quote!(crate::base::error));
        let label = format!("{prefix}{name}");
        let check = match (&self.range, self.kind()) {
            _ if self.nested => quote!(value.validate()),
            (None, _) => return None,
            (Some(syn::ExprRange { end, .. }), "Vector") => quote!(#error::vector(#label, *value, #end)),
            (Some(syn::ExprRange { start, end, .. }), "Pair") => quote!(#error::span(#label, *value, #start, #end)),
            (Some(syn::ExprRange { end, .. }), _) if self.unit == "Angle" => {
                quote!(#error::angle(#label, *value, #end))
            }
            (Some(syn::ExprRange { start, end, .. }), _) => {
                quote!(#error::within(#label, f64::from(*value), f64::from(#start), f64::from(#end)))
            }
        };
        Some(match () {
            () if self.is_optional() => quote!(if let Some(value) = &self.#name { #check?; }),
            () if self.is_list() => quote!(for value in &self.#name { #check?; }),
            () => quote!({ let value = &self.#name; #check?; }),
        })
    }

    /// Its `fields::Field`.
    pub fn description(&self) -> TokenStream {
        let (Self { inner, doc, unit, .. }, name) = (self, self.name.to_string());
        let kind = quote::format_ident!("{}", self.kind());
        let table = (kind == "Table").then(|| quote!((<#inner as Definition>::FIELDS)));
        let (optional, required) = (self.is_optional(), self.required || self.is_argument());
        quote!(Field { name: #name, doc: #doc, unit: Quantity::#unit, kind: Kind::#kind #table, optional: #optional, required: #required })
    }

    /// The statement that offers it to a `fields::Visitor`.
    pub fn visit(&self, place: usize) -> Option<TokenStream> {
        let name = &self.name;
        let method = match (self.kind(), self.is_optional()) {
            ("Other", _) => return None,
            ("Table", false) => quote!(table),
            ("Table", true) => quote!(optional_table),
            (_, false) => quote!(plain),
            (_, true) => quote!(optional),
        };
        Some(quote!(visitor.#method(&Self::FIELDS[#place], &mut self.#name)?;))
    }
}
