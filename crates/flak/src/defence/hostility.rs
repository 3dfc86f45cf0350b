//! Who fights whom.

use super::{Field, Orders};
use crate::body::BodyState;
use crate::digest::digest_fields;
use crate::sorted::enlist;

/// Teams that differ are hostile, but for the exceptions here. Both lists are sorted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hostility {
    /// Pairs of teams, lower first, that are the other way round: two at peace, or one at war with itself.
    exceptions: Vec<[u32; 2]>,
    neutral: Vec<u32>,
}
digest_fields!(Hostility: exceptions, neutral);

impl Hostility {
    pub fn set_hostile(&mut self, a: u32, b: u32, hostile: bool) {
        enlist(&mut self.exceptions, [a.min(b), a.max(b)], hostile != (a != b));
    }

    pub fn set_neutral(&mut self, team: u32, neutral: bool) {
        enlist(&mut self.neutral, team, neutral);
    }

    #[inline]
    pub fn between(&self, a: u32, b: u32) -> bool {
        let neutral = |team| self.neutral.binary_search(&team).is_ok();
        (a != b) != self.exceptions.binary_search(&[a.min(b), a.max(b)]).is_ok() && !neutral(a) && !neutral(b)
    }
}

impl BodyState {
    /// It has a part that is not ground. Whatever their team, planes and heightfields are nobody's enemy.
    pub fn is_craft(&self) -> bool {
        self.parts.list.iter().any(|part| !part.definition.shape.is_ground())
    }
}

impl<'a> Field<'a> {
    pub fn all_bodies(&self) -> impl Iterator<Item = &'a BodyState> + use<'a> {
        self.bodies.slots().iter().flatten()
    }

    /// Whether `own` would choose to shoot at `other`.
    #[inline]
    pub fn is_threat(&self, own: &BodyState, orders: &Orders, other: &BodyState) -> bool {
        self.hostility.between(own.team, other.team)
            && other.layers & orders.mask != 0
            && !other.out_of_action
            && other.id != own.id
            && other.is_craft()
    }

    /// The target that the host has given, while it is in action.
    pub fn ordered_target(&self, orders: &Orders) -> Option<&'a BodyState> {
        self.bodies.get(orders.target?).ok().filter(|target| !target.out_of_action)
    }

    /// The ordered target, or else the nearest threat.
    pub fn nearest_threat(&self, own: &BodyState, orders: &Orders) -> Option<&'a BodyState> {
        let distance = |other: &BodyState| (other.origin_at(0.0) - own.origin_at(0.0)).length();
        let threats = self.all_bodies().filter(|other| self.is_threat(own, orders, other));
        self.ordered_target(orders).or_else(|| threats.min_by(|a, b| distance(a).total_cmp(&distance(b))))
    }
}
