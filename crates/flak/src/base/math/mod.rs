//! Vectors, rotations and motions, from `+ - * /`, `sqrt` and `libm` alone, so that every machine gets the same bits.

mod aabb;
mod flags;
mod motion;
mod pose;
mod real;
mod vector;

pub(crate) use aabb::Aabb;
pub(crate) use flags::{Flags, ones};
pub(crate) use motion::{Frame, Motion, Point, travel, travel_axis};
pub use pose::{Pose, Rotation};
pub(crate) use real::{Real, Register, WHOLE, dot, each_axis, polynomial, prefetch, prefetch_at, prefetch_lines};
pub use vector::Vec3;

/// The lesser of two numbers, or `b` if they do not compare. One instruction, and the same zero on every machine.
#[inline(always)]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The greater of two numbers, or `b` if they do not compare.
#[inline(always)]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The nearest `f32` that is no greater, or the one below it.
#[inline]
pub(crate) fn round_down(value: f64) -> f32 {
    (value as f32).next_down()
}

/// The nearest `f32` that is no less, or the one above it.
#[inline]
pub(crate) fn round_up(value: f64) -> f32 {
    (value as f32).next_up()
}
