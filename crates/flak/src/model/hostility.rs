//! Who fights whom.

use crate::base::{digest_fields, enlist};

/// The team of a body that was given none.
pub(crate) const SCENERY: u32 = 0;

/// Teams that differ attack each other and nobody attacks scenery, but for the exceptions here. Each list is sorted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hostility {
    /// Pairs of teams, lower first, that are the other way round: two at peace, or one at war with itself.
    exceptions: Vec<[u32; 2]>,
    neutral: Vec<u32>,
    /// The teams that have been declared hostile to team 0.
    against_scenery: Vec<u32>,
}
digest_fields!(Hostility: exceptions, neutral, against_scenery);

impl Hostility {
    pub fn set_hostile(&mut self, a: u32, b: u32, hostile: bool) {
        enlist(&mut self.exceptions, [a.min(b), a.max(b)], hostile != (a != b));
        if a.min(b) == SCENERY {
            enlist(&mut self.against_scenery, a.max(b), hostile);
        }
    }

    pub fn set_neutral(&mut self, team: u32, neutral: bool) {
        enlist(&mut self.neutral, team, neutral);
    }

    /// Whether the team `own` attacks the team `other`.
    #[inline]
    pub fn attacks(&self, own: u32, other: u32) -> bool {
        let neutral = |team| self.neutral.binary_search(&team).is_ok();
        let at_war = match other {
            SCENERY => self.against_scenery.binary_search(&own).is_ok(),
            _ => (own != other) != self.exceptions.binary_search(&[own.min(other), own.max(other)]).is_ok(),
        };
        at_war && !neutral(own) && !neutral(other)
    }

    /// Whether any team may attack team 0.
    pub fn threatens_scenery(&self) -> bool {
        !self.against_scenery.is_empty()
    }
}
