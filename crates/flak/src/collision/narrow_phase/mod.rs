//! The narrow phase: the time of impact of a path with the parts that the broad phase offers.

mod ccd;
mod path;
mod precast;
mod scene;
mod search;

pub(crate) use ccd::TimeOfImpact;
pub(crate) use path::{LocalPath, Path, overlap};
pub(crate) use precast::{Precast, Precasts, Upcoming};
pub(crate) use scene::{Channel, Firer, Hit, QueryFilter, Scene, Shields};
