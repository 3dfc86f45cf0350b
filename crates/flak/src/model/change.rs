//! The changes of state that an item or a unit reports.

use flak_derive::Variants;

use crate::base::BodyId;

/// What happened to the body of an [`EventKind::Change`](crate::EventKind::Change).
/// Match the variants that have fields with `..`, since they may gain more.
#[derive(Clone, Copy, Debug, PartialEq, Variants)]
#[non_exhaustive]
pub enum Change {
    /// A felled tree has become logs, and is gone. A [`Request::Spawn`](crate::Request::Spawn) names each log.
    #[non_exhaustive]
    Split {
        /// How many.
        logs: u32,
    },
    /// An item's physics ends.
    Freeze,
    /// A frozen item has physics again.
    Wake,
    /// An item is picked up.
    #[non_exhaustive]
    PickUp {
        /// By whom.
        carrier: BodyId,
    },
    /// An item is dropped.
    Drop,
    /// An item had to freeze with no ground below it, and is gone.
    Lost,
    /// A unit becomes a ragdoll.
    Ragdoll,
    /// A unit's capsule stands again, and its limbs begin to blend into its animation.
    #[non_exhaustive]
    GetUp {
        /// It lay on its back.
        face_up: bool,
    },
    /// A defeated unit is frozen where it lies.
    Dead,
}
