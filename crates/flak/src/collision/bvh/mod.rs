//! A bounding volume hierarchy (BVH) over triangles, parts or bodies.

mod build;
mod nearest;
mod tree;

pub(crate) use build::BvhBuilder;
pub(crate) use tree::{Bvh, Segment};
