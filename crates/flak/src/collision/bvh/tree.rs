//! A tree of boxes, eight to a node, over triangles, parts or bodies.
//!
//! Boxes are `f32` about the tree's own origin, rounded outward. Hits are decided by the caller, in `f64`.

use crate::base::{Aabb, Vec3, round_down, round_up};

pub(super) const WIDTH: usize = 8;
/// No tree is deeper, so that a walk's stack has a fixed size.
pub(super) const DEPTH: u32 = 12;
/// Set in a child that is an item, not a node.
pub(super) const ITEM: u32 = 1 << 31;
pub(super) const NONE: u32 = u32::MAX;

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
        let [low, high] = [(bounds.low - self.origin).to_array(), (bounds.high - self.origin).to_array()];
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
}
