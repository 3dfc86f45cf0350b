//! The running integrity of each breakable part during a step.
//!
//! Damage is applied at the end of a step. But what a shield lets through depends on every hit before, so the hits on
//! breakable parts are taken in order of time, and are charged here first.

use super::integrity::Reserve;
use crate::base::PartId;
use crate::collision::BodyState;

/// Scratch: it is empty when a step begins.
#[derive(Default)]
pub(crate) struct Ledger {
    /// In order of part.
    entries: Vec<(PartId, Reserve)>,
    /// The present hit is only for show, so it is charged nothing.
    pub for_show: bool,
}

impl Ledger {
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    fn place(&self, part: PartId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&part, |entry| entry.0)
    }

    fn reserve(&self, body: &BodyState, index: u32, time: f64) -> Reserve {
        let part = &body.parts.list[index as usize];
        let known = self.place(PartId { body: body.id, index }).map_or(part.reserve(), |place| self.entries[place].1);
        if body.out_of_action { known } else { known.at(&part.definition, time) }
    }

    /// The integrity of a breakable part at `time` on the world's clock.
    pub fn left(&self, body: &BodyState, index: u32, time: f64) -> f64 {
        self.reserve(body, index, time).left
    }

    /// Charges a breakable part `amount`, or all that it has left. Returns what it took.
    pub fn take(&mut self, body: &BodyState, index: u32, amount: f64, time: f64) -> f64 {
        let (part, reserve) = (PartId { body: body.id, index }, self.reserve(body, index, time));
        let taken = amount.min(reserve.left);
        if taken > 0.0 && !self.for_show {
            let after = reserve.less(&body.parts.list[index as usize].definition, taken, time);
            match self.place(part) {
                Ok(place) => self.entries[place].1 = after,
                Err(place) => self.entries.insert(place, (part, after)),
            }
        }
        taken
    }
}
