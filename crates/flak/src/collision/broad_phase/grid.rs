//! A uniform grid of columns over X and Z. Each column has the range of heights that is occupied, and a list of bodies.
//!
//! A body is stamped (inserted) into every column within `reach` of it, so one look-up at the middle of a short path
//! covers the whole path. The grid wraps round: distant bodies share columns, which costs only false positives.

use fearless_simd::Simd;

use super::packed::{PackedAabb, PackedSegment};
use crate::base::{Aabb, Real, Vec3, WHOLE, prefetch, round_up};

/// The most columns along a side: for few bodies, so that the columns stay in cache, and for any number.
const SIDE: (usize, usize) = (256, 1024);
const LISTED: usize = 11;
/// Heights are whole steps, up to this many above and below the origin, so that the table of them stays in cache.
pub(super) const STEPS: f64 = 32_000.0;
const NOBODY: u32 = u32::MAX;

/// Where the columns lie.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GridLayout {
    origin: [f64; 3],
    /// Of a column, in metres.
    pub(super) width: f64,
    /// Columns to the metre.
    density: f64,
    /// Steps of height to the metre.
    pub fineness: f64,
    /// A side has 2 to this power.
    bits: u32,
    /// A path may reach this far from its middle along X and Z, in metres.
    pub reach: f64,
    /// The mean size of a body, with those that stand still as 0. Columns much finer than that only cost stamps.
    grain: f64,
    /// How many bodies it was laid out for.
    bodies: usize,
}

impl GridLayout {
    pub(super) fn new(bounds: &Aabb, reach: f64, grain: f64, bodies: usize) -> Self {
        let (origin, size) =
            if bounds.is_empty() { (Vec3::ZERO, Vec3::ZERO) } else { (bounds.centre(), bounds.size()) };
        let extent = size.x.max(size.z) + 2.0 * reach;
        // With fewer than about two columns to a body, their lists would overflow.
        let most = (2 * bodies).isqrt().clamp(SIDE.0, SIDE.1).next_power_of_two();
        let width = (extent / (most - 2) as f64).clamp(0.5 * reach, (2.0 * reach).max(16.0)).max(0.5 * grain);
        let side = ((extent / width) as usize).clamp(8, most).next_power_of_two();
        let fineness = STEPS / size.y.max(250.0);
        let (origin, bits) = (origin.to_array(), side.trailing_zeros());
        Self { origin, width, density: 1.0 / width, fineness, bits, reach, grain, bodies }
    }

    /// The same for other bounds.
    pub(super) fn refitted(&self, bounds: &Aabb) -> Self {
        Self::new(bounds, self.reach, self.grain, self.bodies)
    }

    /// How far it goes before it wraps, in metres.
    pub(super) fn extent(&self) -> f64 {
        f64::from(1 << self.bits) * self.width
    }

    /// A coordinate from the origin.
    #[inline(always)]
    pub fn offset<R: Real>(&self, coordinate: R, axis: usize) -> R {
        coordinate - self.origin[axis]
    }

    /// The line of columns at a coordinate, as a number whose low bits count lines.
    #[inline(always)]
    pub fn line<R: Real>(&self, coordinate: R, axis: usize) -> R {
        self.offset(coordinate, axis) * self.density + WHOLE
    }

    /// The coordinate of a line's middle.
    #[inline(always)]
    fn middle(&self, line: f64, axis: usize) -> f64 {
        (line - WHOLE) * self.width + self.origin[axis]
    }

    /// The column where two lines cross.
    #[inline(always)]
    pub fn cell(&self, x: f64, z: f64) -> usize {
        let mask = (1 << self.bits) - 1;
        ((z.to_bits() & mask) << self.bits | (x.to_bits() & mask)) as usize
    }

    #[inline(always)]
    pub(super) fn cell_at(&self, point: Vec3) -> usize {
        self.cell(self.line(point.x, 0), self.line(point.z, 2))
    }

    #[inline(always)]
    pub(super) fn relative(&self, point: Vec3) -> Vec3 {
        point - self.origin.into()
    }

    /// The first line that a box is stamped on, and how many lines it would be if the grid did not wrap, along X and Z.
    fn lines(&self, bounds: &Aabb) -> [(f64, f64); 2] {
        let (low, high) = (bounds.grown(self.reach).low.to_array(), bounds.grown(self.reach).high.to_array());
        [0, 2].map(|axis| (self.line(low[axis], axis), self.line(high[axis], axis) - self.line(low[axis], axis) + 1.0))
    }

    /// The two lines of each column that a box is stamped on.
    #[inline]
    fn columns(&self, bounds: &Aabb, mut visit: impl FnMut(f64, f64)) {
        let [(x, across), (z, down)] =
            self.lines(bounds).map(|(first, count)| (first, (count as u32).min(1 << self.bits)));
        (0..down).for_each(|row| (0..across).for_each(|column| visit(x + f64::from(column), z + f64::from(row))));
    }

    pub(super) fn cells_under(&self, bounds: &Aabb) -> u64 {
        self.lines(bounds).into_iter().map(|(_, count)| (count as u64).min(1 << self.bits)).product()
    }

    /// Whether a box is stamped on some column twice.
    pub(super) fn wraps(&self, bounds: &Aabb) -> bool {
        self.lines(bounds).into_iter().any(|(_, count)| count > f64::from(1 << self.bits))
    }
}

/// A column's range of heights, quantised. It is clamped, so a path beyond the last step is tested as if on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(4))]
pub(super) struct Heights {
    low: i16,
    high: i16,
}

impl Heights {
    /// Only a path from −∞ to ∞ meets it.
    const NONE: Self = Self { low: i16::MAX, high: i16::MIN };

    fn new(layout: &GridLayout, low: f64, high: f64) -> Self {
        let [low, high] = [low, high].map(|y| (layout.offset(y, 1) * layout.fineness).clamp(-STEPS, STEPS));
        Self { low: (low - 1.0) as i16, high: (high + 1.0) as i16 }
    }

    /// The upper one is in the upper half.
    #[inline(always)]
    pub fn to_bits(self) -> i32 {
        i32::from(self.high) << 16 | i32::from(self.low as u16)
    }

    #[inline]
    fn widen(&mut self, other: Self) {
        *self = Self { low: self.low.min(other.low), high: self.high.max(other.high) };
    }
}

/// A sloping plane that all the ground near a point is under, and the top of that ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ceiling {
    /// At the point.
    pub height: f64,
    /// Along X and Z.
    pub slope: [f32; 2],
    pub top: f64,
}

/// A bit for each body of a [`CellList`] that a path may touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateMask(u16);

impl CandidateMask {
    pub const EMPTY: Self = Self(0);
    /// The cell's list has no answer, so the BVHs must be queried.
    pub const UNKNOWN: Self = Self(u16::MAX);
    const GROUND: u16 = 1 << LISTED;

    /// It holds the terrain alone.
    #[inline]
    pub fn is_ground(self) -> bool {
        self.0 == Self::GROUND
    }
}

/// The bodies stamped on one column, in one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct CellList {
    /// The terrain here, and the plane that it is under: its height at the grid's origin, and its slopes.
    /// On a hillside that clears far more paths than the column's heights can.
    ground: u32,
    ceiling: [f32; 3],
    /// More than [`LISTED`] when the column is too crowded to list.
    count: u32,
    bodies: [u32; LISTED],
}

impl CellList {
    const EMPTY: Self = Self { ground: NOBODY, ceiling: [f32::MIN, 0.0, 0.0], count: 0, bodies: [0; LISTED] };

    /// Those other than the terrain, unless it is too crowded to list them.
    #[inline]
    pub fn bodies(&self) -> Option<&[u32]> {
        self.bodies.get(..self.count as usize)
    }

    #[inline]
    pub fn first_two(&self) -> &[u32] {
        &self.bodies[..2]
    }

    /// The marked bodies, once each.
    #[inline]
    pub fn marked(&self, CandidateMask(mut marks): CandidateMask) -> impl Iterator<Item = u32> {
        let twice =
            marks & CandidateMask::GROUND != 0 && self.bodies().is_some_and(|bodies| bodies.contains(&self.ground));
        marks &= if twice { !CandidateMask::GROUND } else { u16::MAX };
        std::iter::from_fn(move || {
            let place = (marks != 0).then(|| marks.trailing_zeros())?;
            marks &= marks - 1;
            Some(self.bodies.get(place as usize).copied().unwrap_or(self.ground))
        })
    }

    fn list(&mut self, slot: u32) {
        if self.bodies().is_some_and(|bodies| !bodies.contains(&slot)) {
            self.bodies.iter_mut().skip(self.count as usize).take(1).for_each(|free| *free = slot);
            self.count += 1;
        }
    }

    /// What a short path whose middle is in this column may touch.
    #[inline(always)]
    pub fn cull_by_bounds<S: Simd>(&self, packed: &PackedSegment<S>, packed_aabbs: &[PackedAabb]) -> CandidateMask {
        let Some(bodies) = self.bodies() else { return CandidateMask::UNKNOWN };
        let mut marks = 0;
        // Two, listed or not, cost less than a branch that cannot be predicted.
        for (place, &slot) in self.bodies[..bodies.len().max(2)].iter().enumerate() {
            marks |= u16::from(packed.is_near(packed_aabbs.get(slot as usize).unwrap_or(&PackedAabb::NONE))) << place;
        }
        CandidateMask(
            (marks & ((1 << bodies.len()) - 1)) | (CandidateMask::GROUND * u16::from(packed.dips_under(self.ceiling))),
        )
    }
}

#[derive(Debug, Default)]
pub(crate) struct Grid {
    pub layout: GridLayout,
    /// The AABB of all that is stamped.
    pub bounds: Aabb,
    pub(super) heights: Vec<Heights>,
    cell_lists: Vec<CellList>,
    /// How columns were before each stamp since [`Self::keep`], and the bounds then.
    undo: Vec<(u32, u32, Heights)>,
    kept: Option<Aabb>,
    /// Scratch: the heights of one body's pieces in each column. Between uses they are all [`Heights::NONE`].
    piece_heights: Vec<Heights>,
}

impl Grid {
    pub(super) fn reset(&mut self, layout: GridLayout) {
        let cells = 1 << (2 * layout.bits);
        (self.layout, self.bounds, self.kept) = (layout, Aabb::EMPTY, None);
        self.undo.clear();
        self.heights.clear();
        self.heights.resize(cells, Heights::NONE);
        self.piece_heights.resize(cells, Heights::NONE);
        self.cell_lists.clear();
        self.cell_lists.resize(cells, CellList::EMPTY);
    }

    /// Makes the stamps so far the ones that [`Self::wipe`] goes back to.
    pub(super) fn keep(&mut self) {
        self.kept = Some(self.bounds);
    }

    pub(super) fn wipe(&mut self) {
        self.bounds = self.kept.unwrap_or(self.bounds);
        for (cell, count, heights) in self.undo.drain(..).rev() {
            (self.cell_lists[cell as usize].count, self.heights[cell as usize]) = (count, heights);
        }
    }

    /// How many stamps a wipe would take off.
    pub(super) fn loose_stamps(&self) -> usize {
        self.undo.len()
    }

    /// Makes room for that many, so that a warm step allocates nothing.
    pub(super) fn reserve_stamps(&mut self, stamps: usize) {
        self.undo.reserve(stamps.saturating_sub(self.undo.len()));
    }

    pub(super) fn stamp(&mut self, slot: u32, bounds: &Aabb) {
        self.bounds = self.bounds.union(bounds);
        let (layout, heights) = (self.layout, Heights::new(&self.layout, bounds.low.y, bounds.high.y));
        layout.columns(bounds, |x, z| self.stamp_column(slot, layout.cell(x, z), heights));
    }

    /// As [`Self::stamp`] for each box that `pieces` visits. A building's pieces share their columns a hundred times
    /// over, so their heights are joined first, and each column's list is read once.
    pub(super) fn stamp_pieces(&mut self, slot: u32, pieces: impl FnOnce(&mut dyn FnMut(Aabb))) {
        let (layout, mut joined, mut all) = (self.layout, std::mem::take(&mut self.piece_heights), Aabb::EMPTY);
        pieces(&mut |bounds| {
            if !bounds.is_empty() {
                let heights = Heights::new(&layout, bounds.low.y, bounds.high.y);
                layout.columns(&bounds, |x, z| joined[layout.cell(x, z)].widen(heights));
                all = all.union(&bounds);
            }
        });
        if !all.is_empty() {
            self.bounds = self.bounds.union(&all);
            layout.columns(&all, |x, z| match std::mem::replace(&mut joined[layout.cell(x, z)], Heights::NONE) {
                Heights::NONE => {}
                heights => self.stamp_column(slot, layout.cell(x, z), heights),
            });
        }
        self.piece_heights = joined;
    }

    #[inline(always)]
    fn stamp_column(&mut self, slot: u32, cell: usize, heights: Heights) {
        if self.kept.is_some() {
            self.undo.push((cell as u32, self.cell_lists[cell].count, self.heights[cell]));
        }
        self.heights[cell].widen(heights);
        self.cell_lists[cell].list(slot);
    }

    /// Stamps terrain for good. Its `bounds` must not wrap. `ceiling` is given a point, and a distance along X and Z.
    pub(super) fn stamp_ground(&mut self, slot: u32, bounds: &Aabb, ceiling: impl Fn(Vec3, f64) -> Ceiling) {
        self.bounds = self.bounds.union(bounds);
        let layout = self.layout;
        layout.columns(bounds, |x, z| {
            let middle = Vec3::new(layout.middle(x, 0), 0.0, layout.middle(z, 2));
            let Ceiling { height, slope: [across, down], top } = ceiling(middle, 0.501 * layout.width + layout.reach);
            self.heights[layout.cell(x, z)].widen(Heights::new(&layout, bounds.low.y, top));
            let cell_list = &mut self.cell_lists[layout.cell(x, z)];
            if cell_list.ground == NOBODY {
                let over = layout.relative(Vec3 { y: height, ..middle }).dot(Vec3::from([-across, 1.0, -down]));
                (cell_list.ground, cell_list.ceiling) = (slot, [round_up(over), across, down]);
            } else {
                cell_list.list(slot);
            }
        });
    }

    #[inline(always)]
    pub(super) fn prefetch_list(&self, cell: usize) {
        self.cell_lists.first().into_iter().for_each(|first| prefetch(first, cell * size_of::<CellList>()));
    }

    /// There is none before the first step.
    #[inline]
    pub(super) fn cell_list(&self, cell: usize) -> Option<&CellList> {
        self.cell_lists.get(cell)
    }
}
