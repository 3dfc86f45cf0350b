//! A tree of boxes, eight to a node, over triangles, parts or bodies.
//!
//! Boxes are `f32` about the tree's own origin, rounded outward. Hits are decided by the caller, in `f64`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8};

use crate::base::{Aabb, Vec3, each_axis, round_down, round_up};

pub(super) const WIDTH: usize = 8;
/// No tree is deeper, so that a walk's stack has a fixed size.
pub(super) const DEPTH: u32 = 12;
/// Set in a child that is an item, not a node.
pub(super) const ITEM: u32 = 1 << 31;
const NONE: u32 = u32::MAX;

/// The points within `pad` of `from + s·along`, for s from 0 to `end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub from: Vec3,
    pub along: Vec3,
    pub end: f64,
    pub pad: f64,
}

/// A box as the tree holds it: low X, Y, Z, then high X, Y, Z.
pub(super) type Corners = [f32; 6];
pub(super) const NO_CORNERS: Corners = [1e38, 1e38, 1e38, -1e38, -1e38, -1e38];

#[inline(always)]
pub(super) fn join(a: &Corners, b: &Corners) -> Corners {
    std::array::from_fn(|i| if (a[i] < b[i]) == (i < 3) { a[i] } else { b[i] })
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct Node {
    pub sides: [[f32; WIDTH]; 6],
    pub children: [u32; WIDTH],
    /// Its place in the node above, as [`Bvh::each_leaf`] counts places.
    pub parent: Option<u32>,
}

impl Node {
    pub fn empty() -> Self {
        Self { sides: NO_CORNERS.map(|side| [side; WIDTH]), children: [NONE; WIDTH], parent: None }
    }

    pub fn set(&mut self, slot: usize, child: u32, corners: &Corners) {
        self.children[slot] = child;
        self.sides.iter_mut().zip(corners).for_each(|(side, &value)| side[slot] = value);
    }

    fn corners(&self, slot: usize) -> Corners {
        std::array::from_fn(|side| self.sides[side][slot])
    }

    fn all_corners(&self) -> Corners {
        (0..WIDTH).fold(NO_CORNERS, |all, slot| join(&all, &self.corners(slot)))
    }
}

/// The root is the first node, and children come after their parents.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bvh {
    pub(super) nodes: Vec<Node>,
    pub(super) origin: Vec3,
    pub bounds: Aabb,
}

impl Bvh {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.nodes.clone_from(&other.nodes);
        (self.origin, self.bounds) = (other.origin, other.bounds);
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.bounds = Aabb::EMPTY;
    }

    pub(super) fn narrow(&self, bounds: &Aabb) -> Corners {
        if bounds.is_empty() {
            return NO_CORNERS;
        }
        let [low, high] = [bounds.low, bounds.high].map(|corner| (corner - self.origin).to_array());
        std::array::from_fn(|i| if i < 3 { round_down(low[i]) } else { round_up(high[i - 3]) })
    }

    fn widen(&self, corners: Corners) -> Aabb {
        let [a, b, c, x, y, z] = corners;
        Aabb { low: self.origin + [a, b, c].into(), high: self.origin + [x, y, z].into() }
    }

    /// Gives every item a new box, and keeps the tree's shape.
    pub fn refit(&mut self, bounds_of: impl Fn(u32) -> Aabb) {
        self.bounds = Aabb::EMPTY;
        for node in (0..self.nodes.len()).rev() {
            for (slot, child) in self.nodes[node].children.into_iter().take_while(|&child| child != NONE).enumerate() {
                let corners = if child & ITEM == 0 {
                    self.nodes[child as usize].all_corners()
                } else {
                    let bounds = bounds_of(child & !ITEM);
                    self.bounds = self.bounds.union(&bounds);
                    self.narrow(&bounds)
                };
                self.nodes[node].set(slot, child, &corners);
            }
        }
    }

    /// Visits each item, with its place for [`Self::grow`].
    pub fn each_leaf(&self, mut visit: impl FnMut(u32, u32)) {
        let children = (0..).zip(self.nodes.iter().flat_map(|node| node.children));
        children
            .filter(|&(_, child)| child != NONE && child & ITEM != 0)
            .for_each(|(place, child)| visit(child & !ITEM, place));
    }

    /// Gives the item at a place a new box, and grows those above it to hold that.
    pub fn grow(&mut self, leaf: u32, bounds: &Aabb) {
        self.bounds = self.bounds.union(bounds);
        let (corners, mut place) = (self.narrow(bounds), Some(leaf));
        while let Some(here) = place {
            let (node, slot) = (&mut self.nodes[here as usize / WIDTH], here as usize % WIDTH);
            let grown = if here == leaf { corners } else { join(&node.corners(slot), &corners) };
            place = node.parent.filter(|_| grown != node.corners(slot));
            node.set(slot, node.children[slot], &grown);
        }
    }

    /// Gives boxes that together hold every item. Each is one item's, or no wider than `size`.
    pub fn cover(&self, size: f64, visit: &mut dyn FnMut(Aabb)) {
        if !self.nodes.is_empty() {
            self.cover_node(0, size, visit);
        }
    }

    fn cover_node(&self, node: u32, size: f64, visit: &mut dyn FnMut(Aabb)) {
        let node = &self.nodes[node as usize];
        for (slot, &child) in node.children.iter().take_while(|&&child| child != NONE).enumerate() {
            let bounds = self.widen(node.corners(slot));
            if child & ITEM != 0 || bounds.size().largest() <= size {
                visit(bounds);
            } else {
                self.cover_node(child, size, visit);
            }
        }
    }

    /// Visits the items whose boxes the segment may touch, roughly nearest first.
    /// Each visit returns the s past which no more are wanted.
    #[inline]
    pub fn walk(&self, level: Level, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        if !self.nodes.is_empty() {
            self.walk_at(level, segment, visit);
        }
    }

    #[inline(never)]
    fn walk_at(&self, level: Level, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        dispatch!(level, simd => self.walk_lanes(simd, segment, visit));
    }

    /// Each child that the segment touches gets a key: the bits of its distance, which sort as that does, with its slot
    /// in the lowest three. The least key is next, so there is no sorting for the processor to mispredict.
    #[inline(always)]
    fn walk_lanes<S: Simd>(&self, simd: S, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        const SLOT: i32 = WIDTH as i32 - 1;
        let Segment { from, along, end, pad } = *segment;
        let inverse = Aabb::inverse(along);
        let Some((near, far)) = self.bounds.clip(from, inverse, pad + 1e-9, 0.0, end) else { return };
        // Starting where the segment meets the tree keeps the numbers small enough for `f32`.
        let start = from - self.origin + along * near;
        let pad = pad + 2e-6 * (start.largest() + along.largest() * (far - near)) + 1e-15 * from.largest() + 1e-9;
        let (start, inverse) = (start.to_array(), inverse.to_array());
        // Padding the boxes is the same as moving the start both ways.
        let rays = each_axis!(|axis| {
            let (pad, back) = (pad.copysign(inverse[axis]), 3 * usize::from(inverse[axis] < 0.0));
            let sides = [(axis + back, (start[axis] + pad) as f32), (axis + 3 - back, (start[axis] - pad) as f32)];
            (sides, inverse[axis].clamp(-1e20, 1e20) as f32)
        });
        let limit = |s: f64| (((s - near) * (1.0 + 2e-7)) as f32).to_bits() as i32 | SLOT;

        let (slots, done) = (i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]), i32x8::splat(simd, i32::MAX));
        let (length, mut last) = (f32x8::splat(simd, round_up(far - near)), i32::MAX - 1);
        let mut node = &self.nodes[0];
        let (mut above, mut waiting, mut depth) = ([node; DEPTH as usize], [done; DEPTH as usize], 0);
        loop {
            let (mut enters, mut leaves) = (f32x8::splat(simd, 0.0), length);
            for ([(first, ahead), (second, behind)], inverse) in rays {
                enters = enters.max((f32x8::load_array_ref(simd, &node.sides[first]) - ahead) * inverse);
                leaves = leaves.min((f32x8::load_array_ref(simd, &node.sides[second]) - behind) * inverse);
            }
            let distances = enters.bitcast::<i32x8<S>>() & (i32::MAX - SLOT);
            let mut keys = enters.simd_le(leaves).select(distances | slots, done);
            node = loop {
                let key = keys.reduce_min();
                if key > last {
                    let Some(up) = usize::checked_sub(depth, 1) else { return };
                    (node, keys, depth) = (above[up], waiting[up], up);
                    continue;
                }
                keys = keys.simd_eq(key).select(done, keys);
                match node.children[(key & SLOT) as usize] {
                    // A pad past the range of `f32` takes in even an empty slot.
                    NONE => {}
                    item if item & ITEM != 0 => last = last.min(limit(visit(item & !ITEM))),
                    child => {
                        (above[depth], waiting[depth]) = (node, keys);
                        depth += 1;
                        break &self.nodes[child as usize];
                    }
                }
            };
        }
    }
}
