//! A bounding volume hierarchy (BVH) over triangles, parts or bodies.

mod build;
mod nearest;
mod tree;
mod walk;

pub(crate) use build::BvhBuilder;
pub(crate) use nearest::Scope;
pub(crate) use tree::Bvh;
pub(crate) use walk::{Found, Segment, Stack, Walk};
