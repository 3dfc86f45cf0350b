//! What every layer uses: maths, vector lanes, handles, random numbers, errors, limits, hashing and the stored form.

mod clock;
pub(crate) mod digest;
pub(crate) mod error;
mod executor;
#[doc(hidden)]
pub mod fields;
mod handle;
mod hashed;
mod lanes;
pub mod limits;
mod math;
mod random;

pub(crate) mod slots;
mod sorted;
pub(crate) mod stored;

pub(crate) use clock::*;
pub(crate) use digest::*;
pub use error::{Error, Fault};
pub(crate) use error::{HUGE, Result, TINY};
pub use executor::*;
pub use handle::*;
pub(crate) use hashed::*;
pub use lanes::*;

pub use math::*;
pub(crate) use random::*;

pub(crate) use sorted::*;
pub(crate) use stored::macros::{digest_fields, digest_handles, digest_variants};
pub(crate) use stored::*;
