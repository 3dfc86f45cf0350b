//! Bodies that have been rewound for lag compensation, and so are not where the broad phase has them.

use fearless_simd::Level;

use crate::base::{Aabb, limits};
use crate::collision::{Bvh, BvhBuilder, Segment};

#[derive(Debug, Default)]
pub(crate) struct Displaced {
    /// In rising order.
    slots: Vec<u32>,
    tree: Bvh,
    /// Unbounded ones, such as planes, which no BVH can hold.
    endless: Vec<u32>,
    builder: BvhBuilder,
}

impl Displaced {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Each body's slot, and a box that holds it wherever it will be put.
    pub fn set(&mut self, bodies: impl Iterator<Item = (u32, Aabb)> + Clone) {
        let is_endless = |(_, bounds): &(u32, Aabb)| bounds.size().largest() > limits::SIZE;
        self.clear();
        self.slots.extend(bodies.clone().map(|(slot, _)| slot));
        self.slots.sort_unstable();
        self.endless.extend(bodies.clone().filter(is_endless).map(|(slot, _)| slot));
        self.builder.build(&mut self.tree, bodies.filter(|body| !is_endless(body)));
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.endless.clear();
    }

    /// As [`BroadPhase::near`](super::BroadPhase::near). `indexed` is that query on the bodies that are not displaced.
    #[cold]
    pub(super) fn near(
        &self,
        level: Level,
        segment: &Segment,
        visit: &mut dyn FnMut(u32) -> f64,
        indexed: impl FnOnce(&mut dyn FnMut(u32) -> f64),
    ) {
        let mut end = segment.end;
        indexed(&mut |slot| {
            if self.slots.binary_search(&slot).is_err() {
                end = end.min(visit(slot));
            }
            end
        });
        self.tree.walk(level, &Segment { end, ..*segment }, visit);
        self.endless.iter().for_each(|&slot| _ = visit(slot));
    }
}
