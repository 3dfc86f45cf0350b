//! flak for any engine: the static and shared libraries behind `include/flak.h`. Rust programs use `flak` itself.
//!
//! `src/api` declares the interface in safe Rust, with the attributes of `flak-bindgen`. The C functions, the header and
//! the C# binding all come from those declarations: run `scripts/bindings` after changing one.
//!
//! A program that was written for a release must still compile. So a function keeps its arguments, a choice its numbers
//! and a struct its fields, in their order.
//!
//! `released` has a list of each release's interface, and `scripts/bindings` fails if a line of one no longer holds.
//! Write a version's with `scripts/bindings --store` just before its release, and never again.

#![allow(unsafe_code, reason = "this is the C ABI")]
#![allow(missing_docs, reason = "the header has the docs, which it takes from the Rust items")]

#[doc(hidden)]
pub mod api;
mod arrays;
mod bytes;
mod call;
mod cross;
mod error;
mod executor;
mod float_mode;
mod handles;
mod kept;
mod objects;
mod variants;
#[cfg(target_family = "wasm")]
mod wasm;
