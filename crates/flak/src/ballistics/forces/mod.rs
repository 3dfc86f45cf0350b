//! What bends a flight beyond the world's gravity and air: a gravity scale, a motor, homing and fields.
//!
//! Each gives an acceleration that is held for one step, so a path is still a parabola. The kernel does the gravity
//! scale, homing, and the widest fields. The scalar solver does those and all the rest.

mod courses;
mod fields;
mod homing;
mod lock;
mod seeker;
mod stride;

pub(crate) use courses::{Courses, Start};
pub(crate) use fields::{Fields, PlacedField};
pub(crate) use homing::{Turn, steer};
pub(crate) use lock::Lock;
pub(crate) use seeker::{Seeker, is_time_to_look};
pub(crate) use stride::{BentFlight, Forces, KERNEL_GAIN, STABLE};
