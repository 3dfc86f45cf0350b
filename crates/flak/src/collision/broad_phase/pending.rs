//! BVHs over the bodies that have changed since the last step, so that a ray between two `add_body` calls is quick.
//!
//! They are built by the first ray that needs them. Each holds a run of the changes, and is merged with the next when
//! that has grown as long (Bentley and Saxe, 1980). So each body is built into a BVH only log n times.

use std::collections::HashMap;

use fearless_simd::Level;

use super::proxies::is_endless;
use crate::collision::{Bodies, Bvh, BvhBuilder, Segment};

/// So many changes are tested one by one.
pub(super) const LOOSE: usize = 16;

#[derive(Default)]
pub(super) struct Pending {
    /// The slot of each change since the first ray, in order.
    log: Vec<u32>,
    /// For each slot, the place of its latest change.
    latest: HashMap<u32, u32>,
    /// Each with the end of its run of the log.
    trees: Vec<(usize, Bvh)>,
    /// The places of those that no BVH can hold, such as planes.
    endless: Vec<u32>,
}

impl Pending {
    pub fn is_used(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn add(&mut self, slot: u32) {
        self.latest.insert(slot, self.log.len() as u32);
        self.log.push(slot);
    }

    fn built(&self) -> usize {
        self.trees.last().map_or(0, |&(end, _)| end)
    }

    pub fn is_due(&self) -> bool {
        self.log.len() > self.built() + LOOSE
    }

    /// Takes the loose changes into a BVH.
    pub fn build(&mut self, bodies: &Bodies) {
        let (mut start, loose) = (self.built(), self.built()..self.log.len());
        while let Some(before) =
            self.trees.len().checked_sub(1).map(|last| self.trees[..last].last().map_or(0, |tree| tree.0))
            && start - before <= self.log.len() - start
        {
            self.trees.pop();
            start = before;
        }
        let bounds = |place: usize| Some((place as u32, bodies.at(self.log[place])?.swept(0.0)));
        let mut tree = Bvh::default();
        BvhBuilder::default()
            .build(&mut tree, (start..self.log.len()).filter_map(bounds).filter(|(_, bounds)| !is_endless(bounds)));
        self.endless.extend(loose.filter_map(bounds).filter(|(_, bounds)| is_endless(bounds)).map(|(place, _)| place));
        self.trees.push((self.log.len(), tree));
    }

    pub fn near(&self, level: Level, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let mut offer = |place: u32| {
            let slot = self.log[place as usize];
            if self.latest[&slot] == place { visit(slot) } else { segment.end }
        };
        self.trees.iter().for_each(|(_, tree)| tree.walk(level, segment, &mut offer));
        self.endless
            .iter()
            .copied()
            .chain(self.built() as u32..self.log.len() as u32)
            .for_each(|place| _ = offer(place));
    }
}
