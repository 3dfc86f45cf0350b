//! Geometry: shapes, bodies and their parts, the broad and narrow phases, rays, and the history of poses.

mod body;
mod broad_phase;
mod bvh;
mod history;
mod narrow_phase;
mod ray;
mod shape;

pub use body::*;
pub(crate) use broad_phase::*;
pub(crate) use bvh::*;
pub(crate) use history::*;
pub(crate) use narrow_phase::*;
pub use ray::*;
pub use shape::*;
