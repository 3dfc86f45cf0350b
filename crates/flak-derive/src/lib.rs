//! The macros with which `flak` declares a definition or a kind of event once. They are of no use outside that crate.

mod definition;
mod field;
mod variants;

use proc_macro::TokenStream;

/// Gives a struct its setters, `validate`, hash, stored form and list of fields, and the private constructor
/// `from_required`, whose arguments are the fields that have no default. An `Option` or a `Vec` starts empty.
///
/// | in a field's `#[flak(…)]` | means |
/// |---|---|
/// | `Mass`, `Length`, `Angle`, … | its unit, which a TOML file may then name |
/// | `0.0..=1.0` | its range: of both ends of a pair, in degrees for an angle, and of each axis for `..=limit` |
/// | `default = 1.0` | its value in a new definition, and in a file from before the field was added |
/// | `required` | a TOML table must give it, although it has a default |
/// | `nested` | it is a definition too, and is checked and read as one |
/// | `no_setter` | its name is taken by another method |
///
/// | in the struct's | means |
/// |---|---|
/// | `default` | derive `Default` |
/// | `prefix = "fuze"` | errors name its fields as `fuze.delay` |
/// | `check` | `validate` also calls `Self::check`, for what no range can say |
/// | `on_read = closure` | the check for one that is read from a file, in place of `validate` |
/// | `unstored` | it is never hashed or saved |
#[proc_macro_derive(Definition, attributes(flak))]
pub fn definition(item: TokenStream) -> TokenStream {
    definition::expand(&syn::parse_macro_input!(item)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Gives an enum its hash and stored form, `name`, which is the variant's in snake case, and `each_field`.
///
/// `#[flak(rounds)]` on a tuple variant names its field. `#[flak(named_by = change)]` takes the name from that field.
#[proc_macro_derive(Variants, attributes(flak))]
pub fn variants(item: TokenStream) -> TokenStream {
    variants::expand(&syn::parse_macro_input!(item)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The items of the `#[flak(…)]` attributes, each parsed as an expression: a word, a range or `key = value`.
fn options(attributes: &[syn::Attribute]) -> syn::Result<Vec<syn::Expr>> {
    let mut all = Vec::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("flak")) {
        all.extend(attribute.parse_args_with(syn::punctuated::Punctuated::<_, syn::Token![,]>::parse_terminated)?);
    }
    Ok(all)
}

/// An option's word, and the value after its `=`.
fn word(option: &syn::Expr) -> (String, Option<&syn::Expr>) {
    match option {
        syn::Expr::Assign(pair) => (word(&pair.left).0, Some(&pair.right)),
        other => (quote::quote!(#other).to_string(), None),
    }
}
