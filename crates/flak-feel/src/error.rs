//! Why a call was refused, and the checks that refuse.

use flak::{Vec3, limits::COORDINATE};
use std::fmt;

/// Why a call was refused. A refused call has changed nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Error {
    /// The field or argument at fault, such as `"kick.angle"`.
    pub field: &'static str,
    /// What it must be, and what it was.
    pub problem: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.field, self.problem)
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

pub(crate) fn within(field: &'static str, value: f64, low: f64, high: f64) -> Result {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    Err(Error { field, problem: format!("must be from {low:?} to {high:?}, not {value:?}") })
}

pub(crate) fn point(field: &'static str, point: Vec3) -> Result {
    point.to_array().into_iter().try_for_each(|value| within(field, value, -COORDINATE, COORDINATE))
}
