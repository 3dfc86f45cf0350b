//! `#[derive(Definition)]`

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};

use crate::field::Field;

pub fn expand(item: &syn::ItemStruct) -> syn::Result<TokenStream> {
    let name = &item.ident;
    let fields = item.fields.iter().map(Field::new).collect::<syn::Result<Vec<_>>>()?;
    let (mut prefix, mut default, mut check) = (String::new(), None, None);
    let mut on_read = Some(quote!(|it, _| Ok(it.validate()?)));
    for option in crate::options(&item.attrs)? {
        let (word, value) = crate::word(&option);
        match word.as_str() {
            "prefix" => prefix = syn::parse2::<syn::LitStr>(quote!(#value))?.value() + ".",
            "default" => {
                default = Some(quote!(impl Default for #name { fn default() -> Self { Self::from_required() } }))
            }
            "check" => check = Some(quote!(self.check()?;)),
            "on_read" => on_read = Some(quote!(#value)),
            "unstored" => on_read = None,
            _ => return Err(syn::Error::new_spanned(option, "no such option")),
        }
    }

    let (arguments, others): (Vec<_>, Vec<_>) = fields.iter().partition(|field| field.is_argument());
    let (given, types): (Vec<_>, Vec<_>) = arguments.iter().map(|field| (&field.name, &field.ty)).unzip();
    let defaults = others.iter().map(|Field { name, default, .. }| match default {
        Some(default) => quote!(#name: #default),
        None => quote!(#name: Default::default()),
    });
    let setters = fields.iter().filter_map(Field::setter);
    let checks = fields.iter().filter_map(|field| field.check(&prefix));
    let stored = on_read.map(|on_read| stored(name, &fields, &given, &on_read));
    let listed = listed(name, &fields, &arguments);
    Ok(quote! {
        #[allow(dead_code)]
        impl #name {
            #[inline]
            fn from_required(#(#given: #types),*) -> Self {
                Self { #(#defaults,)* #(#given,)* }
            }

            #(#setters)*

            #[inline]
            pub(crate) fn validate(&self) -> crate::base::Result {
                #(#checks)*
                #check
                Ok(())
            }
        }
        #default #stored #listed
    })
}

/// A default that is worked out from the `given` fields is no use to a file that lacks the field.
fn stored(name: &syn::Ident, fields: &[Field], given: &[&syn::Ident], on_read: &TokenStream) -> TokenStream {
    let is_given = |token| matches!(token, TokenTree::Ident(word) if given.contains(&&word));
    let fields = fields.iter().map(|Field { name, default, .. }| {
        let default = default.iter().filter(|default| !default.to_token_stream().into_iter().any(is_given));
        quote!(#name #(= { #default })*)
    });
    quote!(crate::base::digest_fields!(#name: #(#fields),* => #on_read);)
}

fn listed(name: &syn::Ident, fields: &[Field], arguments: &[&Field]) -> TokenStream {
    let descriptions = fields.iter().map(Field::description);
    let visits = fields.iter().enumerate().filter_map(|(place, field)| field.visit(place));
    let zeros = arguments.iter().map(|_| quote!(Default::default()));
    let (is_complete, can_be_blank) = (arguments.is_empty(), arguments.iter().all(|field| field.is_plain()));
    let blank = can_be_blank.then(|| {
        quote! {
            impl Blank for #name {
                const IS_COMPLETE: bool = #is_complete;

                fn blank() -> Self { Self::from_required(#(#zeros),*) }
            }
        }
    });
    quote! {
        const _: () = {
            use crate::base::fields::{Blank, Definition, Field, Kind, Quantity, Visitor};

            impl Definition for #name {
                const FIELDS: &[Field] = &[#(#descriptions),*];

                fn visit<V: Visitor>(&mut self, visitor: &mut V) -> std::result::Result<(), V::Error> {
                    #(#visits)*
                    Ok(())
                }
            }
            #blank
        };
    }
}
