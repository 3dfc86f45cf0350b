//! A small bitmap of where some boxes are, seen from above. One look rules out most short paths among few boxes.

use std::ops::RangeInclusive;

use crate::base::{Aabb, Vec3};

const SIDE: usize = u64::BITS as usize;

pub(super) struct Footprint {
    low: Vec3,
    /// Cells to the metre.
    density: Vec3,
    /// A row for each cell along Z, with a bit for each along X.
    rows: [u64; SIDE],
}

impl Default for Footprint {
    fn default() -> Self {
        Self::new(&Aabb::around(Vec3::ZERO, Vec3::ZERO), [])
    }
}

impl Footprint {
    /// Its cells cover `bounds`, and those at its edges go on for ever.
    pub fn new(bounds: &Aabb, boxes: impl IntoIterator<Item = Aabb>) -> Self {
        let density = bounds.size().map(|size| SIDE as f64 / size.max(1.0));
        let mut footprint = Self { low: bounds.low, density, rows: [0; SIDE] };
        for bounds in boxes {
            let (rows, bits) = footprint.cells(&bounds);
            footprint.rows[rows].iter_mut().for_each(|row| *row |= bits);
        }
        footprint
    }

    #[inline(always)]
    fn cells(&self, bounds: &Aabb) -> (RangeInclusive<usize>, u64) {
        let cell = |corner: Vec3| {
            let Vec3 { x, z, .. } = (corner - self.low).zip(self.density, |offset, density| offset * density);
            [x, z].map(|place| (place as u32 as usize).min(SIDE - 1))
        };
        let ([left, first], [right, last]) = (cell(bounds.low), cell(bounds.high));
        (first..=last, (u64::MAX << left) & (u64::MAX >> (SIDE - 1 - right)))
    }

    /// Whether a box may overlap one of them.
    #[inline]
    pub fn may_overlap(&self, bounds: &Aabb) -> bool {
        let (rows, bits) = self.cells(bounds);
        self.rows[rows].iter().fold(0, |all, row| all | row) & bits != 0
    }
}
