//! Who fights whom.

use flak_derive::Variants;

use crate::base::{digest_fields, enlist};

/// The team of a body that was given none.
pub(crate) const SCENERY: u32 = 0;

/// What shots, fragments, spall and blast do to the team that they come from, and to its allies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Variants)]
#[non_exhaustive]
pub enum FriendlyFire {
    /// The same as to anyone.
    #[default]
    Hurt,
    /// They hit and push, but do no damage.
    Block,
    /// They go through as if nothing were there.
    Pass,
}

/// Teams that differ attack each other and nobody attacks scenery, but for the exceptions here. Each list is sorted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hostility {
    /// Pairs of teams, lower first, that are the other way round: two at peace, or one at war with itself.
    exceptions: Vec<[u32; 2]>,
    neutral: Vec<u32>,
    /// The teams that have been declared hostile to team 0.
    against_scenery: Vec<u32>,
    pub friendly_fire: FriendlyFire,
}
digest_fields!(Hostility: exceptions, neutral, against_scenery, friendly_fire = { FriendlyFire::Hurt });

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

    /// Whether two teams are one or are allied. Scenery has no friends, and a neutral team only its own.
    #[inline]
    pub fn are_friends(&self, own: u32, other: u32) -> bool {
        own != SCENERY
            && other != SCENERY
            && (own == other) != self.exceptions.binary_search(&[own.min(other), own.max(other)]).is_ok()
    }

    /// Whether a shot of the team `own` does the team `other` no damage.
    #[inline]
    pub fn spares(&self, own: u32, other: u32) -> bool {
        self.friendly_fire != FriendlyFire::Hurt && self.are_friends(own, other)
    }

    /// For the filter of a shot of this team.
    #[inline]
    pub fn passed_by(&self, team: u32) -> Option<(u32, &Self)> {
        (self.friendly_fire == FriendlyFire::Pass).then_some((team, self))
    }
}
