//! Which hits count toward putting a body out of action.

use crate::collision::{BodyState, PartState, Role};

impl BodyState {
    /// Whether damage to this part takes from its health.
    pub fn drains_health(&self, part: &PartState) -> bool {
        self.health.is_some() && part.definition.damage * part.definition.drains_or_default() > 0.0
    }

    /// Whether this part is of a vital role, and can yet be destroyed.
    pub fn is_vital(&self, part: &PartState) -> bool {
        part.integrity.is_some_and(|left| left > 0.0)
            && part.definition.role.is_some_and(|role| self.vital.contains(&role))
    }

    /// Whether the loss of this part would put it out of action.
    pub fn is_last_vital(&self, part: &PartState) -> bool {
        let standing = |other: &&PartState| other.definition.role == part.definition.role && !other.is_destroyed();
        self.is_vital(part) && self.parts.list.iter().filter(standing).count() == 1
    }

    /// Whether any hit changes anything.
    pub fn can_be_hurt(&self) -> bool {
        self.health.is_some() || self.parts.list.iter().any(|part| part.integrity.is_some_and(|left| left > 0.0))
    }

    /// Whether it has had parts of a vital role, and all of them are destroyed or gone.
    pub fn has_lost_a_vital_role(&self) -> bool {
        let of = |role: Role| self.parts.list.iter().filter(move |part| part.definition.role == Some(role));
        self.vital
            .iter()
            .any(|&role| of(role).next().is_some() && of(role).all(|part| part.is_destroyed() || part.has_fallen))
    }
}
