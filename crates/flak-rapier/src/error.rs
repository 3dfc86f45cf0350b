//! Why a call was refused.

use crate::Marked;
use flak::BodyId;
use std::fmt;

/// Why a call was refused. A refused call has changed nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// flak refused it.
    Flak(flak::Error),
    /// Rapier has no such collider or rigid body.
    Stale(Marked),
    /// It is mirrored already, as this body.
    Taken(BodyId),
    /// A collider has a shape of the game's own that is not convex.
    CustomShape,
}

impl From<flak::Error> for Error {
    fn from(error: flak::Error) -> Self {
        Self::Flak(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flak(error) => error.fmt(f),
            Self::Stale(Marked::Collider(_)) => f.write_str("no such collider in Rapier's world: the handle is stale"),
            Self::Stale(_) => f.write_str("no such rigid body in Rapier's world: the handle is stale"),
            Self::Taken(_) => f.write_str("it is mirrored already: unmark it first"),
            Self::CustomShape => {
                f.write_str("a custom shape must be convex: give flak a body of its own, and link that")
            }
        }
    }
}

impl std::error::Error for Error {}
