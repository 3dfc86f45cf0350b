//! The attributes with which `flak-capi` declares its interface. The `flak-bindings` program reads the same
//! declarations, and writes `flak.h` and the C# binding.
//!
//! A struct or a choice has the members of the Rust type that it stands for, and lists only those that differ.
//! What has no doc comment takes that of the Rust item that it stands for. A type that is marked `#[by_hand]`,
//! or that names no Rust type, has its own conversions.

mod expand;
mod mirror;
mod model;
mod rust;

use proc_macro::TokenStream;
use syn::parse_macro_input as parse;

/// `#[handle(flak::BodyId)] pub struct BodyId;` is a struct of 64 bits, which say its kind too, and are 0 for none.
#[proc_macro_attribute]
pub fn handle(core: TokenStream, item: TokenStream) -> TokenStream {
    expand::types::handle(parse!(core), &parse!(item)).into()
}

/// `#[choice(flak::Cause)] pub enum Cause { … }` is a 32-bit number that counts from 0.
#[proc_macro_attribute]
pub fn choice(core: TokenStream, item: TokenStream) -> TokenStream {
    expand::types::choice(parse!(core), parse!(item)).into()
}

/// `#[object(flak::Shape)] pub struct Shape(flak::Shape);` lives in the library until the host destroys it.
#[proc_macro_attribute]
pub fn object(core: TokenStream, item: TokenStream) -> TokenStream {
    expand::types::object(parse!(core), &parse!(item)).into()
}

/// `#[definition(flak::Ammo = DEFAULT)] pub struct Ammo { … }` crosses both ways, field by field, and has the defaults
/// of that expression, or else of `Default`. An `#[unset]` field starts as zero. It gains a `seal`, without which
/// it is refused, unless it is `#[literal]`.
#[proc_macro_attribute]
pub fn definition(core: TokenStream, item: TokenStream) -> TokenStream {
    expand::types::definition(parse!(core), parse!(item)).into()
}

/// `#[view(flak::BodyView)] pub struct BodyView { … }` only goes to the host.
#[proc_macro_attribute]
pub fn view(core: TokenStream, item: TokenStream) -> TokenStream {
    expand::types::view(parse!(core), parse!(item)).into()
}

/// `#[export] impl World { … }` makes a C function of each method. One with no body converts its arguments, calls
/// the Rust method of its name, and converts the answer.
#[proc_macro_attribute]
pub fn export(_: TokenStream, item: TokenStream) -> TokenStream {
    expand::functions::export(&parse!(item)).into()
}

/// A slice of the size of each struct, as `("Shot", 232)`, and the offset of each field, as `("Shot.from", 8)`.
#[proc_macro]
pub fn layouts(_: TokenStream) -> TokenStream {
    expand::types::layouts().into()
}

/// A slice of the kind and the name of each handle, as `(57, "body")`.
#[proc_macro]
pub fn handle_kinds(_: TokenStream) -> TokenStream {
    expand::types::handle_kinds().into()
}
