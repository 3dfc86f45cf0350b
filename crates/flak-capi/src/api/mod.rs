//! The interface. The header lists its functions in the order of these modules.

mod library;

mod math;

mod world;

mod ammo;

mod materials;

mod shapes;

mod bodies;

mod damage;
mod parts;

mod projectiles;

mod events;

mod requests;

mod rays;

mod firearms;

mod shooters;

mod gun_events;

mod defence;

mod craft;

mod debris;

mod units;

mod saving;

mod lag;

mod files;

mod feel;

mod feel_settings;

mod audit;

pub use crate::bytes::{Bytes, flak_bytes_free};
pub use crate::cross::{Bool, Count, Give, List, Maybe, MaybeText, OrNone, Take, Text};
pub use crate::objects::{Ref, Wraps};
pub use crate::{call::flak_last_error, executor::flak_world_set_executor};
pub use {
    ammo::*, audit::*, bodies::*, craft::*, damage::*, debris::*, defence::*, events::*, feel::*, feel_settings::*,
    files::*, firearms::*, gun_events::*, lag::*, library::*, materials::*, math::*, parts::*, projectiles::*, rays::*,
    requests::*, saving::*, shapes::*, shooters::*, units::*, world::*,
};

use crate::arrays::{Edit, Many, Out, Slot};
use crate::cross::both_ways;
use crate::error::{Error, Result};
use crate::objects::Object;
use crate::variants::variants;
use flak_bindgen::{choice, definition, export, handle, object, view};

/// A handle for a Rust constructor that needs one, when only the other defaults are wanted.
macro_rules! any {
    ($handle:ident) => {
        flak::$handle::from_bits(1).expect("definitions count from 1")
    };
}
use any;

/// `Self`, with the fields before the `;` converted from those of a Rust value, and the others as they are written.
macro_rules! fields {
    ($core:ident: $($field:ident),*; $($others:tt)*) => {
        Self { $($field: Give::give(&$core.$field),)* $($others)* }
    };
}
use fields;

/// Sets fields of `$into` from variables of the same names, or as `field = value`.
macro_rules! set {
    ($into:ident: $($field:ident $(= $value:expr)?),*) => {{ $(set!(@ $into $field $($value)?);)* }};
    (@ $into:ident $field:ident) => { $into.$field = Give::give(&$field) };
    (@ $into:ident $field:ident $value:expr) => { $into.$field = Give::give(&$value) };
}
use set;

fn nth<'a, T>(what: &str, items: &'a [T], index: Count) -> Result<&'a T> {
    let beyond = || Error::invalid(format_args!("there is no {what} {}: there are {}", index.0, items.len()));
    items.get(index.0 as usize).ok_or_else(beyond)
}
