//! An AABB and a short path in `f32` about the grid's origin, so that one is tested against the other in a few vector
//! instructions. The test is that of `Aabb::is_near`, with a margin for rounding.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x4};

use super::grid::GridLayout;
use crate::base::{Aabb, Vec3};

/// Each side is grown by this share of the coordinates: many times what rounding can take off.
pub(super) const ROUNDING: f64 = 1e-6;

/// X, Y, Z, and X again, so that turning it by a lane gives Y, Z, X.
fn lanes(v: Vec3) -> [f32; 4] {
    [v.x as f32, v.y as f32, v.z as f32, v.x as f32]
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct PackedAabb {
    centre: [f32; 4],
    half: [f32; 4],
}

impl PackedAabb {
    pub const NONE: Self = Self { centre: [0.0; 4], half: [-1e18; 4] };

    pub fn new(layout: &GridLayout, bounds: &Aabb) -> Self {
        if bounds.is_empty() {
            return Self::NONE;
        }
        let (centre, half) = (layout.relative(bounds.centre()), bounds.size() * 0.5);
        Self { centre: lanes(centre), half: lanes(half + Vec3::splat(ROUNDING * (centre.largest() + half.largest()))) }
    }
}

pub(super) struct PackedSegment<S: Simd> {
    middle: f32x4<S>,
    half: f32x4<S>,
    pad: f32x4<S>,
}

impl<S: Simd> PackedSegment<S> {
    /// `middle` is from the grid's origin, and `step` is from one end to the other.
    #[inline(always)]
    pub fn new(simd: S, [x, y, z]: [f32; 3], [dx, dy, dz]: [f32; 3], pad: f32) -> Self {
        let (middle, half) = (f32x4::load_array(simd, [x, y, z, x]), f32x4::load_array(simd, [dx, dy, dz, dx]) * 0.5);
        Self { middle, half, pad: (middle.abs() + half.abs()) * ROUNDING as f32 + pad }
    }

    /// Whether any of it may be under a plane: its height at the grid's origin, and its slopes along X and Z.
    #[inline(always)]
    pub fn dips_under(&self, [height, across, down]: [f32; 3]) -> bool {
        let up = f32x4::load_array(self.pad.token(), [-across, 1.0, -down, 0.0]);
        let (over, along) = (self.middle * up - self.pad * up.abs(), self.half * up);
        let [a, b, c, _] = (over - along).to_array();
        let [d, e, f, _] = (over + along).to_array();
        (a + b + c <= height) | (d + e + f <= height)
    }

    #[inline(always)]
    pub fn is_near(&self, packed_aabb: &PackedAabb) -> bool {
        let (simd, half, reach) = (self.pad.token(), self.half, self.half.abs());
        let offset = self.middle - f32x4::load_array_ref(simd, &packed_aabb.centre);
        let size = f32x4::load_array_ref(simd, &packed_aabb.half) + self.pad;
        let cross = offset * half.rotate_elements_left::<1>() - offset.rotate_elements_left::<1>() * half;
        let room = size * reach.rotate_elements_left::<1>() + size.rotate_elements_left::<1>() * reach;
        (offset.abs().simd_le(reach + size) & cross.abs().simd_le(room)).to_bitmask() & 0b111 == 0b111
    }
}
