//! The first cull: tests many short paths against the grid's heights at once, in `f32` with a margin for rounding.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::grid::{CandidateMask, Grid, STEPS};
use super::packed::ROUNDING;
use crate::base::{Flags, Vec3, each_axis, ones, round_down, round_up};

/// As many as a `u128` has bits.
pub(crate) const PATHS: usize = 128;

/// The step from each path's start to its end, along each axis.
pub(super) type Steps = [[f32; PATHS]; 3];

/// Where the paths are, and what the grid says of them.
#[repr(C, align(64))]
pub(crate) struct Paths {
    /// From the grid's origin.
    pub middle: [[f32; PATHS]; 3],
    /// The column that holds each middle, and the bits of its heights.
    pub cells: [u32; PATHS],
    heights: [i32; PATHS],
    pub shortlists: [CandidateMask; PATHS],
}

impl Default for Paths {
    fn default() -> Self {
        Self {
            middle: [[0.0; PATHS]; 3],
            cells: [0; PATHS],
            heights: [0; PATHS],
            shortlists: [CandidateMask::EMPTY; PATHS],
        }
    }
}

impl Grid {
    /// Looks up the columns of the first `len` paths, whose middles are on these [lines](super::grid::GridLayout::line).
    #[inline(always)]
    pub fn locate(&self, [x, z]: [&[f64; PATHS]; 2], paths: &mut Paths, len: usize) {
        let (layout, all) = (self.layout, &self.heights[..]);
        let Some(last) = all.len().checked_sub(1) else { return };
        for lane in 0..PATHS {
            paths.cells[lane] = layout.cell(x[lane], z[lane]) as u32;
        }
        let groups = paths.heights.as_chunks_mut::<8>().0.iter_mut().zip(paths.cells.as_chunks::<8>().0);
        for (heights, cells) in groups.take(len.div_ceil(8)) {
            for (heights, &cell) in heights.iter_mut().zip(cells) {
                *heights = all[cell as usize & last].to_bits();
            }
        }
    }

    /// A bit for each path that overlaps its column's heights, and one for each that is too long for one column to
    /// cover. Neither is set for a path that is clear of everything in the grid. Paths are `pad` thick.
    #[inline(always)]
    pub fn cull_by_height<S: Simd>(&self, simd: S, paths: &Paths, steps: &Steps, len: usize, pad: f64) -> (u128, u128) {
        if self.bounds.is_empty() {
            return (0, 0);
        }
        let (centre, extent) = (self.layout.relative(self.bounds.centre()), self.bounds.size() * 0.5);
        let extent = (extent + Vec3::splat(pad)) * (1.0 + 4.0 * ROUNDING) + centre.abs() * (4.0 * ROUNDING);
        let (centre, extent): ([f32; 3], [f32; 3]) = (centre.into(), extent.into());
        let (half, rounding, fineness) = (0.5 + 2.0 * ROUNDING as f32, ROUNDING as f32, self.layout.fineness as f32);
        let longest = S::f32s::splat(simd, round_down(2.0 * (self.layout.reach - pad) * (1.0 - ROUNDING)));
        let (top, pad) = (STEPS as f32, round_up(pad * (1.0 + ROUNDING)));

        let width = S::f32s::LEN;
        let (mut near, mut long) = (Flags::default(), Flags::default());
        for lane in (0..len.div_ceil(width).min(PATHS / width)).map(|register| register * width) {
            let middle = each_axis!(|axis| S::f32s::from_slice(simd, &paths.middle[axis][lane..][..width]));
            let step = each_axis!(|axis| S::f32s::from_slice(simd, &steps[axis][lane..][..width]).abs());
            let [x, y, z] =
                each_axis!(|axis| (middle[axis] - centre[axis]).abs().simd_le(step[axis] * half + extent[axis]));
            let spread = step[1] * half + middle[1].abs() * rounding + pad;
            let low = ((middle[1] - spread) * fineness).min(top);
            let high = ((middle[1] + spread) * fineness).max(-top);
            let heights = S::i32s::from_slice(simd, &paths.heights[lane..][..width]);
            let [floor, roof] = [(heights << 16) >> 16, heights >> 16];
            let meets = low.simd_le(S::f32s::float_from(roof)) & S::f32s::float_from(floor).simd_le(high);
            near.push((x & y & z & meets).to_bitmask(), width);
            long.push((x & y & z & longest.simd_lt(step[0].max(step[2]))).to_bitmask(), width);
        }
        (near.finish(), long.finish())
    }

    /// Prefetches the cell lists of the chosen paths' columns.
    #[inline(always)]
    pub fn prefetch(&self, paths: &Paths, chosen: u128) {
        ones(chosen).for_each(|lane| self.prefetch_list(paths.cells[lane] as usize));
    }
}
