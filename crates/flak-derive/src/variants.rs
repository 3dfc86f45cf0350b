//! `#[derive(Variants)]`

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;

pub fn expand(item: &syn::ItemEnum) -> syn::Result<TokenStream> {
    let (mut patterns, mut names, mut visits) = (Vec::new(), Vec::new(), Vec::new());
    for syn::Variant { ident, attrs, fields, .. } in &item.variants {
        let options = crate::options(attrs)?;
        let named_by = options.iter().find_map(|option| crate::word(option).1);
        let own: Vec<_> = match fields {
            syn::Fields::Unnamed(_) => options.iter().map(|name| quote!(#name)).collect(),
            _ => fields.iter().map(|syn::Field { ident, .. }| quote!(#ident)).collect(),
        };
        patterns.push(match fields {
            syn::Fields::Named(_) => quote!(#ident { #(#own),* }),
            syn::Fields::Unnamed(_) => quote!(#ident(#(#own),*)),
            syn::Fields::Unit => quote!(#ident),
        });
        let snake = ident.to_string().to_snake_case();
        names.push(named_by.map_or_else(|| quote!(#snake), |field| quote!(#field.name())));
        visits.push(quote!(#(visit(stringify!(#own), #own);)*));
    }
    let name = &item.ident;
    let is_plain = item.variants.iter().all(|variant| variant.fields.is_empty());
    let own = if is_plain { quote!(self) } else { quote!(&self) };
    Ok(quote! {
        crate::base::digest_variants!(#name: #(#patterns),*);

        #[allow(unused_variables, unused_mut)]
        impl #name {
            /// Its name in snake case.
            pub fn name(#own) -> &'static str {
                match self { #(Self::#patterns => #names,)* }
            }

            /// Visits the name and the value of each field of the variant.
            #[doc(hidden)]
            #[inline(always)]
            pub fn each_field(&self, mut visit: impl FnMut(&'static str, &dyn std::any::Any)) {
                match self { #(Self::#patterns => { #visits })* }
            }
        }
    })
}
