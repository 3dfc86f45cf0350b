//! A segment's traversal of a [`Bvh`], roughly nearest first.

use fearless_simd::{Level, Simd, dispatch, f32x8, i32x8, prelude::*};

use super::tree::{Bvh, DEPTH, ITEM, NONE, Node, WIDTH};
use crate::base::{Aabb, Vec3, each_axis, prefetch_lines, round_up};

/// The bits of a key that hold a child's slot.
const SLOT: i32 = WIDTH as i32 - 1;

/// The points within `pad` of `from + s·along`, for s from 0 to `end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub from: Vec3,
    pub along: Vec3,
    pub end: f64,
    pub pad: f64,
}

/// A traversal that goes one node at a time, so that several can take turns while each waits for memory.
///
/// Each child that the segment touches gets a key: the bits of its distance, which sort as that does, with its slot in
/// the lowest three. The least key is next, so there is no sorting for the processor to mispredict.
pub(crate) struct Walk<'a, S: Simd> {
    nodes: &'a [Node],
    /// For each axis, the sides of a box that it enters and leaves by, each with its start, and 1 over its direction.
    rays: [([(usize, f32); 2], f32); 3],
    /// The s at which it meets the tree, and how far it goes from there.
    near: f64,
    length: f32,
    /// No greater key is wanted.
    last: i32,
    node: u32,
    /// Those of the node's children that are left, once its boxes have been tested.
    keys: i32x8<S>,
    is_open: bool,
    depth: usize,
}

/// The nodes above a walk's own, with the keys that each has left.
#[derive(Clone, Default)]
pub(crate) struct Stack {
    keys: [[i32; WIDTH]; DEPTH as usize],
    nodes: [u32; DEPTH as usize],
}

/// What a step of a [`Walk`] has come to.
pub(crate) enum Found {
    Node,
    Item(u32),
    End,
}

impl<'a, S: Simd> Walk<'a, S> {
    /// There is none if the segment misses the tree.
    #[inline(always)]
    pub fn new(simd: S, tree: &'a Bvh, &Segment { from, along, end, pad }: &Segment) -> Option<Self> {
        let inverse = Aabb::inverse(along);
        let (near, far) = tree.bounds.clip(from, inverse, pad + 1e-9, 0.0, end)?;
        // Starting where the segment meets the tree keeps the numbers small enough for `f32`.
        let start = from - tree.origin + along * near;
        let pad = pad + 2e-6 * (start.largest() + along.largest() * (far - near)) + 1e-15 * from.largest() + 1e-9;
        let (start, inverse) = (start.to_array(), inverse.to_array());
        // Padding the boxes is the same as moving the start both ways.
        let rays = each_axis!(|axis| {
            let (pad, back) = (pad.copysign(inverse[axis]), 3 * usize::from(inverse[axis] < 0.0));
            let sides = [(axis + back, (start[axis] + pad) as f32), (axis + 3 - back, (start[axis] - pad) as f32)];
            (sides, inverse[axis].clamp(-1e20, 1e20) as f32)
        });
        let (nodes, length, keys) = (&tree.nodes[..], round_up(far - near), i32x8::splat(simd, i32::MAX));
        (!nodes.is_empty()).then_some(Self {
            nodes,
            rays,
            near,
            length,
            last: i32::MAX - 1,
            node: 0,
            keys,
            is_open: false,
            depth: 0,
        })
    }

    /// Nothing is wanted past this s.
    #[inline(always)]
    pub fn shorten(&mut self, s: f64) {
        self.last = self.last.min((((s - self.near) * (1.0 + 2e-7)) as f32).to_bits() as i32 | SLOT);
    }

    /// Asks for the node that it has come to.
    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch_lines(&self.nodes[self.node as usize], size_of::<Node>() / 64);
    }

    #[inline(always)]
    pub fn step(&mut self, simd: S, stack: &mut Stack) -> Found {
        let (mut node, mut keys, done) = (self.node, self.keys, i32x8::splat(simd, i32::MAX));
        if !self.is_open {
            let sides = &self.nodes[node as usize].sides;
            let (mut enters, mut leaves) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, self.length));
            for ([(first, ahead), (second, behind)], inverse) in self.rays {
                enters = enters.max((f32x8::load_array_ref(simd, &sides[first]) - ahead) * inverse);
                leaves = leaves.min((f32x8::load_array_ref(simd, &sides[second]) - behind) * inverse);
            }
            let distances = enters.bitcast::<i32x8<S>>() & (i32::MAX - SLOT);
            keys = enters.simd_le(leaves).select(distances | i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]), done);
        }
        loop {
            let key = keys.reduce_min();
            if key > self.last {
                let Some(up) = self.depth.checked_sub(1) else { return Found::End };
                (node, keys, self.depth) = (stack.nodes[up], i32x8::load_array_ref(simd, &stack.keys[up]), up);
                continue;
            }
            keys = keys.simd_eq(key).select(done, keys);
            match self.nodes[node as usize].children[(key & SLOT) as usize] {
                // A pad past the range of `f32` takes in even an empty slot.
                NONE => {}
                item if item & ITEM != 0 => {
                    (self.node, self.keys, self.is_open) = (node, keys, true);
                    return Found::Item(item & !ITEM);
                }
                child => {
                    (stack.nodes[self.depth], stack.keys[self.depth]) = (node, keys.to_array());
                    // A node with no children left need not be come back to.
                    self.depth += usize::from(keys.simd_le(self.last).any_true());
                    (self.node, self.is_open) = (child, false);
                    return Found::Node;
                }
            }
        }
    }
}

impl Bvh {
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

    #[inline(always)]
    fn walk_lanes<S: Simd>(&self, simd: S, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let Some(mut walk) = Walk::new(simd, self, segment) else { return };
        let mut stack = Stack::default();
        loop {
            match walk.step(simd, &mut stack) {
                Found::Node => {}
                Found::Item(item) => walk.shorten(visit(item)),
                Found::End => return,
            }
        }
    }
}
