//! Axis-aligned bounding boxes (AABBs).

use super::pose::Pose;
use super::vector::Vec3;
use super::{max, min};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aabb {
    pub low: Vec3,
    pub high: Vec3,
}

impl Default for Aabb {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Aabb {
    pub const EMPTY: Self = Self { low: Vec3::splat(f64::INFINITY), high: Vec3::splat(f64::NEG_INFINITY) };

    #[inline]
    pub fn around(centre: Vec3, half: Vec3) -> Self {
        Self { low: centre - half, high: centre + half }
    }

    #[inline(always)]
    pub fn between(a: Vec3, b: Vec3) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    #[inline]
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(&Self { low: point, high: point }))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.low.x > self.high.x
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[inline]
    pub fn grown(&self, by: f64) -> Self {
        Self { low: self.low - Vec3::splat(by), high: self.high + Vec3::splat(by) }
    }

    #[inline]
    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) * 0.5
    }

    #[inline]
    pub fn size(&self) -> Vec3 {
        self.high - self.low
    }

    /// How far a point is from it, or 0 inside it.
    #[inline]
    pub fn distance(&self, point: Vec3) -> f64 {
        (self.low - point).max(point - self.high).max(Vec3::ZERO).length()
    }

    /// How far it reaches from the origin.
    pub fn reach(&self) -> f64 {
        if self.is_empty() { 0.0 } else { self.low.abs().max(self.high.abs()).length() }
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        let (below, above) = (other.low - self.low, self.high - other.high);
        let margin = below.min(above);
        min(min(margin.x, margin.y), margin.z) >= 0.0
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let gap = (other.low - self.high).max(self.low - other.high);
        gap.x <= 0.0 && gap.y <= 0.0 && gap.z <= 0.0
    }

    /// The box round this one once it is put at `pose`.
    pub fn placed(&self, pose: Pose) -> Self {
        if self.is_empty() {
            return *self;
        }
        let half = self.size() * 0.5;
        if pose.rotation.is_identity() {
            return Self::around(pose * self.centre(), half);
        }
        let [x, y, z] = [Vec3::X * half.x, Vec3::Y * half.y, Vec3::Z * half.z].map(|axis| (pose.rotation * axis).abs());
        Self::around(pose * self.centre(), x + y + z)
    }

    /// Whether the line from `middle − half` to `middle + half` may come within `pad` of it, on each axis.
    /// It does unless an axis parts them: one of the box's, or one across both the line and an edge.
    #[inline(always)]
    pub fn is_near(&self, middle: Vec3, half: Vec3, pad: f64) -> bool {
        let (offset, reach, size) = (middle - self.centre(), half.abs(), self.size() * 0.5 + Vec3::splat(pad));
        let along = offset.abs() - reach - size;
        let across = offset.cross(half).abs()
            - Vec3::new(
                size.y * reach.z + size.z * reach.y,
                size.z * reach.x + size.x * reach.z,
                size.x * reach.y + size.y * reach.x,
            );
        let gap = along.max(across);
        (gap.x <= 0.0) & (gap.y <= 0.0) & (gap.z <= 0.0)
    }

    /// The stretch of `from + s·along`, for s from `start` to `end`, that is inside the box grown by `pad`.
    /// `inverse` is [`Self::inverse`] of `along`.
    #[inline(always)]
    pub fn clip(&self, from: Vec3, inverse: Vec3, pad: f64, start: f64, end: f64) -> Option<(f64, f64)> {
        let a = (self.low - from).zip(inverse, |gap, inverse| (gap - pad) * inverse);
        let b = (self.high - from).zip(inverse, |gap, inverse| (gap + pad) * inverse);
        let (near, far) = (a.min(b), a.max(b));
        let (near, far) = (max(max(near.x, near.y), max(near.z, start)), min(min(far.x, far.y), min(far.z, end)));
        ((near <= far) & !self.is_empty()).then_some((near, far))
    }

    /// One over each component, kept finite.
    #[inline(always)]
    pub fn inverse(along: Vec3) -> Vec3 {
        along.map(|step| 1.0 / if step.abs() < 1e-30 { 1e-30 } else { step })
    }
}
