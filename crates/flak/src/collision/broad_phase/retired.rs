//! The boxes that bodies had in the steps that the history keeps, for rewound shots.
//!
//! A moving body keeps one padded box for many steps. When it gets another, the old one is retired here with the steps
//! that it was good for. So in any past step each body has just one box: its present one, or one of these.

use std::collections::VecDeque;
use std::ops::Range;

use fearless_simd::Level;

use super::footprint::Footprint;
use crate::base::{Aabb, limits};
use crate::collision::{Bvh, BvhBuilder, Segment};

/// A batch takes the boxes of further steps until it has this many.
const BATCH: usize = 48;

struct Retired {
    slot: u32,
    bounds: Aabb,
    steps: Range<u64>,
}

#[derive(Default)]
struct Batch {
    boxes: Vec<Retired>,
    /// It has those that a BVH can hold, up to `built`.
    tree: Bvh,
    footprint: Footprint,
    built: usize,
    endless: Vec<u32>,
}

#[derive(Default)]
pub(crate) struct RetiredBoxes {
    /// The number of the present step, while the boxes are kept and are complete.
    now: Option<u64>,
    /// For each slot, the first step that its present box is good for.
    since: Vec<u64>,
    /// Oldest first.
    batches: VecDeque<Batch>,
    spare: Vec<Batch>,
}

impl RetiredBoxes {
    pub fn is_complete(&self) -> bool {
        self.now.is_some()
    }

    /// Stops keeping them, until the next [`Self::restart`].
    pub fn forget(&mut self) {
        self.now = None;
    }

    /// Starts again in the step `now`. Each body that has not always been in its present box must then be added.
    pub fn restart(&mut self, now: u64) {
        self.now = Some(now);
        self.since.clear();
        self.spare.extend(self.batches.drain(..));
    }

    /// Drops the boxes from before the `kept` steps. The present step follows those.
    pub fn begin_step(&mut self, kept: Range<u64>) {
        self.now = self.now.and(Some(kept.end));
        while let Some(old) = self.batches.pop_front_if(|batch| batch.last_step() <= kept.start) {
            self.spare.push(old);
        }
    }

    /// A body's box holds up to this step, and no longer.
    #[inline]
    pub fn add(&mut self, slot: u32, bounds: Aabb) {
        let Some(now) = self.now else { return };
        self.since.resize(self.since.len().max(slot as usize + 1), 0);
        let steps = std::mem::replace(&mut self.since[slot as usize], now)..now;
        if steps.is_empty() || bounds.is_empty() {
            return;
        }
        if self.batches.back().is_none_or(|open| open.built >= BATCH) {
            let mut batch = self.spare.pop().unwrap_or_default();
            batch.boxes.clear();
            batch.built = 0;
            self.batches.push_back(batch);
        }
        self.batches
            .back_mut()
            .into_iter()
            .for_each(|open| open.boxes.push(Retired { slot, bounds, steps: steps.clone() }));
    }

    /// Makes the boxes that have been added ready to search.
    pub fn build(&mut self, builder: &mut BvhBuilder) {
        let Some(Batch { boxes, tree, footprint, built, endless }) =
            self.batches.back_mut().filter(|open| open.built < open.boxes.len())
        else {
            return;
        };
        let (all, is_endless) = ((0..).zip(boxes.iter().map(|it| it.bounds)), |(_, bounds): &(u32, Aabb)| {
            bounds.size().largest() > limits::SIZE
        });
        endless.clear();
        endless.extend(all.clone().filter(is_endless).map(|(place, _)| place));
        let bounded = all.filter(|it| !is_endless(it));
        builder.build(tree, bounded.clone());
        *footprint = Footprint::new(&tree.bounds, bounded.map(|(_, bounds)| bounds));
        *built = boxes.len();
    }

    #[inline]
    pub fn is_present_box(&self, slot: u32, step: u64) -> bool {
        self.since.get(slot as usize).is_none_or(|&since| since <= step)
    }

    /// Visits the slots whose retired boxes a segment may touch in a step.
    pub fn near(&self, level: Level, step: u64, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        let bounds = Aabb::between(segment.from, segment.from + segment.along * segment.end).grown(segment.pad);
        for batch in self.batches.iter().rev().take_while(|batch| batch.last_step() > step) {
            let mut offer = |place: u32| {
                let Retired { slot, ref steps, .. } = batch.boxes[place as usize];
                if steps.contains(&step) { visit(slot) } else { segment.end }
            };
            if batch.footprint.may_overlap(&bounds) {
                batch.tree.walk(level, segment, &mut offer);
            }
            batch.endless.iter().for_each(|&place| _ = offer(place));
        }
    }
}

impl Batch {
    /// The step after the last that any of its boxes is good for.
    fn last_step(&self) -> u64 {
        self.boxes.last().map_or(0, |last| last.steps.end)
    }
}
