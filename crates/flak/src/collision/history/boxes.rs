//! The box that each moving body swept in each recent step.
//!
//! The broad phase's boxes hold a body for many steps. Most rewound shots that pass through one miss the body, and
//! these boxes show that without making its past form.

use std::collections::VecDeque;
use std::ops::Range;

use crate::base::Aabb;
use crate::collision::Segment;

#[derive(Default)]
struct Step {
    number: u64,
    /// In order.
    slots: Vec<u32>,
    boxes: Vec<Aabb>,
}

impl Step {
    /// Players are most often added one after another, and then there is no need to search.
    #[inline]
    fn place(&self, slot: u32) -> Option<usize> {
        let guess = slot.checked_sub(*self.slots.first()?)? as usize;
        if self.slots.get(guess) == Some(&slot) { Some(guess) } else { self.slots.binary_search(&slot).ok() }
    }
}

/// It is a cache, and may lack any step.
#[derive(Default)]
pub(super) struct SweptBoxes {
    /// Their numbers follow on.
    steps: VecDeque<Step>,
    spare: Vec<Step>,
}

impl SweptBoxes {
    pub fn clear(&mut self) {
        self.spare.extend(self.steps.drain(..));
    }

    /// Adds the last of the `kept` steps, with its boxes in order of slot.
    pub fn add(&mut self, kept: Range<u64>, boxes: impl Iterator<Item = (u32, Aabb)>) {
        let number = kept.end - 1;
        // A step in which no time passed has left its number to this one.
        self.spare.extend(self.steps.pop_back_if(|step| step.number == number));
        if self.steps.back().is_some_and(|last| last.number + 1 != number) {
            self.clear();
        }
        while let Some(old) = self.steps.pop_front_if(|step| step.number < kept.start) {
            self.spare.push(old);
        }
        let mut step = Step { number, ..self.spare.pop().unwrap_or_default() };
        step.slots.clear();
        step.boxes.clear();
        for (slot, bounds) in boxes {
            step.slots.push(slot);
            step.boxes.push(bounds);
        }
        self.steps.push_back(step);
    }

    /// Whether a segment is known to miss the body in a slot, in the step with this number.
    pub fn is_clear(&self, number: u64, slot: u32, &Segment { from, along, end, pad }: &Segment) -> bool {
        let step = self.steps.front().and_then(|first| self.steps.get(number.checked_sub(first.number)? as usize));
        let bounds = step.and_then(|step| Some(&step.boxes[step.place(slot)?]));
        bounds.is_some_and(|bounds| !bounds.is_near(from + along * (0.5 * end), along * (0.5 * end), pad))
    }
}
