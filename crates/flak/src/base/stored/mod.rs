//! State as bytes that every later version can read.
//!
//! A file is a tree of values that says what each is, and a record names its fields. So a reader finds a field
//! wherever it stands, passes over one that it no longer has, and gives a default to one that the file lacks.
//! The [`macros`] write and read a type. Only one whose stored form is not its fields is done by hand.

mod common;
mod difference;
mod envelope;
pub(crate) mod macros;
mod plain;
mod read;
mod write;

use std::any::Any;
use std::fmt;
use std::ops::RangeInclusive;

use crate::base::Vec3;

pub(crate) use common::needs_of;
pub(crate) use difference::{difference, difference_of};
pub(crate) use envelope::{File, FileKind, RELEASE};
pub(crate) use read::{Needs, Read, Reader, Token, Value, check_names, flaw};
pub(crate) use write::{Layout, Writer, layout};

/// What a value's first number says of it, in its low three bits. The rest of that number is called n here.
mod wire {
    /// n is one of the constants below.
    pub const PLAIN: u64 = 0;
    pub const WHOLE: u64 = 1;
    /// The number −1 − n.
    pub const NEGATIVE: u64 = 2;
    /// n bytes of UTF-8.
    pub const TEXT: u64 = 3;
    /// n bytes of values.
    pub const LIST: u64 = 4;
    /// n bytes: the number of its layout, and a value for each field of that.
    pub const RECORD: u64 = 5;
    /// The file's nth shape.
    pub const SHAPE: u64 = 6;

    pub const NOTHING: u64 = 0;
    pub const FALSE: u64 = 1;
    pub const TRUE: u64 = 2;
    pub const ZERO: u64 = 3;
    /// These three are followed by their little-endian bytes.
    pub const F32: u64 = 4;
    pub const F64: u64 = 5;
    pub const U64: u64 = 6;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be saved",
    note = "give it `digest_fields!`, `digest_variants!` or `digest_handles!`, or list a cache after `|`: see stored/macros.rs"
)]
pub(crate) trait Stored: Sized {
    /// It may be written as nothing, so an `Option` of it must tell the two apart.
    const OPTIONAL: bool = false;

    fn write(&self, out: &mut Writer);

    fn read(value: Value) -> Read<Self>;

    /// What a field of this type is in a file from before there was such a field.
    fn absent() -> Option<Self> {
        None
    }
}

/// A struct that is saved as a record.
pub(crate) trait StoredFields {
    const FIELDS: &[&str];

    /// Writes a value for each of the [`Self::FIELDS`].
    fn write_fields(&self, out: &mut Writer);
}

/// Something large that many values may share, as parts share a shape. A file holds each once.
pub(crate) trait Asset: Any + Send + Sync + fmt::Debug {
    /// A hash of its contents. Files name a level's meshes and heightfields by it, so for those it must never change.
    fn fingerprint(&self) -> u64;

    fn write_contents(&self, out: &mut Writer);
}

/// What a field may be held to, as it is read. They are far wider than what a world can come to.
pub(crate) mod bounds {
    use std::ops::RangeInclusive;

    /// A `u64` that counts up, and must have room to.
    pub const COUNT: RangeInclusive<f64> = 0.0..=1e15;
    /// The same for a `u32`.
    pub const SMALL_COUNT: RangeInclusive<f64> = 0.0..=4e9;
    /// A time on the world's clock, which runs for three centuries.
    pub const TIME: RangeInclusive<f64> = -1e10..=1e10;
    /// As far as the highest velocity goes in all that time.
    pub const POSITION: RangeInclusive<f64> = -1e50..=1e50;
    /// A body that has coasted for all that time and is brought back in a nanosecond does 10²⁸ m/s. A shot inherits
    /// that, and may gain twice as much at each of its contacts.
    pub const VELOCITY: RangeInclusive<f64> = -1e40..=1e40;
    pub const UNIT: RangeInclusive<f64> = -1.001..=1.001;
    pub const FINITE: RangeInclusive<f64> = -1e100..=1e100;
    pub const AMOUNT: RangeInclusive<f64> = 0.0..=1e100;
}

/// A value whose every number can be held to a range.
pub(crate) trait Bounded {
    fn is_within(&self, range: &RangeInclusive<f64>) -> bool;
}

macro_rules! bounded {
    ($($type:ty),*) => {$(
        impl Bounded for $type {
            fn is_within(&self, range: &RangeInclusive<f64>) -> bool {
                range.contains(&(*self as f64))
            }
        }
    )*};
}
bounded!(f64, f32, u8, u16, u32, u64, usize);

impl Bounded for Vec3 {
    fn is_within(&self, range: &RangeInclusive<f64>) -> bool {
        self.to_array().is_within(range)
    }
}

impl<T: Bounded, const N: usize> Bounded for [T; N] {
    fn is_within(&self, range: &RangeInclusive<f64>) -> bool {
        self.iter().all(|item| item.is_within(range))
    }
}

impl<T: Bounded> Bounded for Option<T> {
    fn is_within(&self, range: &RangeInclusive<f64>) -> bool {
        self.iter().all(|item| item.is_within(range))
    }
}
