//! How the bodies moved in the last few steps, for lag compensation.

mod record;
mod rewind;

pub(crate) use record::{History, PastTick};
pub(crate) use rewind::Rewind;
