//! The fields of a definition, as `#[derive(Definition)]` lists them. `flak-scenario` reads TOML and writes its schema
//! from these. They are no part of flak's public interface.

use crate::base::Vec3;

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// Metres.
    Length,
    /// Kilograms.
    Mass,
    /// Seconds.
    Time,
    /// Metres a second.
    Speed,
    /// Metres a second squared.
    Acceleration,
    /// Radians. A plain number is degrees.
    Angle,
    /// Radians a second. A plain number is degrees a second.
    Spin,
    /// Hertz.
    Frequency,
    /// Kilograms a cubic metre.
    Density,
    /// Pascals.
    Pressure,
    /// Kelvin. A plain number is Celsius.
    Temperature,
    /// Newtons.
    Force,
    /// Newton seconds, the unit of damage.
    Momentum,
    /// Pounds a square inch, as makers publish it.
    BallisticCoefficient,
    /// A number with no unit, or a percentage.
    Number,
}

/// The type of a field.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "`f64`, `u32`, `u64`, `bool`, `String`, `Vec3` and `[f64; 2]`")]
pub enum Kind {
    Number,
    Count,
    Whole,
    Flag,
    Text,
    Vector,
    Pair,
    /// Another definition.
    Table(&'static [Field]),
    /// Anything else. A reader must deal with it by hand.
    Other,
}

/// One field, as it is declared.
#[derive(Debug)]
#[expect(missing_docs, reason = "see `flak_derive::Definition`")]
pub struct Field {
    pub name: &'static str,
    pub doc: &'static str,
    pub unit: Quantity,
    pub kind: Kind,
    pub optional: bool,
    pub required: bool,
}

/// A struct whose fields can be listed and filled in.
pub trait Definition {
    /// In order of declaration.
    const FIELDS: &[Field];

    /// Offers each field to a visitor, except those of [`Kind::Other`].
    fn visit<V: Visitor>(&mut self, visitor: &mut V) -> Result<(), V::Error>;
}

/// A definition that can be made before any of its fields is known.
pub trait Blank: Definition {
    /// Whether every field has a default.
    const IS_COMPLETE: bool;

    /// Its defaults, with zeros for the fields that have none.
    fn blank() -> Self;
}

/// Fills in the fields of a definition.
#[expect(missing_docs, reason = "there is a method for each form that a field's type can have")]
pub trait Visitor {
    type Error;

    fn plain<T: Plain>(&mut self, field: &Field, value: &mut T) -> Result<(), Self::Error>;
    fn optional<T: Plain>(&mut self, field: &Field, value: &mut Option<T>) -> Result<(), Self::Error>;
    fn table<T: Definition>(&mut self, field: &Field, value: &mut T) -> Result<(), Self::Error>;
    fn optional_table<T: Blank>(&mut self, field: &Field, value: &mut Option<T>) -> Result<(), Self::Error>;
}

macro_rules! plain {
    ($($kind:ident($type:ty)),*) => {
        /// A field of a plain type, to be set.
        #[expect(missing_docs, reason = "they are those of `Kind`")]
        pub enum Slot<'a> { $($kind(&'a mut $type)),* }

        $(impl Plain for $type {
            fn slot(&mut self) -> Slot<'_> { Slot::$kind(self) }
        })*
    };
}
plain!(Number(f64), Count(u32), Whole(u64), Flag(bool), Text(String), Vector(Vec3), Pair([f64; 2]));

/// A number, a flag, text or a vector.
pub trait Plain: Default {
    /// Itself, by its type.
    fn slot(&mut self) -> Slot<'_>;
}
