//! How the bodies moved in the last few steps, for lag compensation.

mod boxes;
mod past;
mod record;
mod tick;

pub(crate) use past::{BodiesAt, Past, PastBodies};
pub(crate) use record::History;
pub(crate) use tick::PastTick;
