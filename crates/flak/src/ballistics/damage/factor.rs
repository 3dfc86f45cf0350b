//! What damage is multiplied by: the part's weight, its resistance to that kind, the shot's scale and the teams.

use crate::ballistics::Tag;
use crate::collision::{BodyState, Part, PartState, Scene};
use crate::model::Takes;

impl Scene<'_> {
    /// For damage of a `kind` from a projectile.
    #[inline]
    pub fn damage_factor(&self, tag: &Tag, kind: &str, body: &BodyState, part: &PartState) -> f64 {
        if self.teams.spares(tag.team, body.team) { 0.0 } else { f64::from(tag.scale) * self.part_factor(kind, part) }
    }

    /// The part's own share in that.
    #[inline]
    pub fn part_factor(&self, kind: &str, part: &PartState) -> f64 {
        let Part { damage, material, takes, .. } = &part.definition;
        let own = if self.bodies.now.has_takes { Takes::find(takes, kind) } else { None };
        damage * own.or_else(|| Takes::find(&self.library.material(*material).material.takes, kind)).unwrap_or(1.0)
    }
}

impl BodyState {
    /// Whether a hit on this part is the one hit on the body that a flat damage pays for. One on armour or a shield is
    /// not, nor is one that changes nothing in a body that can be hurt elsewhere.
    pub fn counts_as_hit(&self, index: u32) -> bool {
        self.parts.list[index as usize].definition.drains_or_default() > 0.0
            && (self.feels(index as usize) || !self.can_be_hurt())
    }
}
