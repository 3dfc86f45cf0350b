//! Handles: small `Copy` names for what a world holds.

use std::num::{NonZeroU32, NonZeroU64};

/// A material in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaterialId(pub(crate) u32);

/// A kind of ammunition in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AmmoId(pub(crate) u32);

/// A body. It goes stale when the body is removed, even if another takes its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId {
    pub(crate) slot: u32,
    pub(crate) generation: NonZeroU32,
}

impl BodyId {
    /// The part at `index` in [`Body::parts`](crate::Body::parts).
    pub fn part(self, index: usize) -> PartId {
        PartId { body: self, index: u32::try_from(index).unwrap_or(u32::MAX) }
    }

    /// A small number that no other live body has, for tables beside the world. It is used again after a removal.
    pub fn index(self) -> usize {
        self.slot as usize
    }
}

/// One part of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartId {
    pub(crate) body: BodyId,
    pub(crate) index: u32,
}

impl PartId {
    /// The body that it belongs to.
    pub fn body(self) -> BodyId {
        self.body
    }

    /// Its place in [`Body::parts`](crate::Body::parts).
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// A projectile or a beam. Shots count up from 1 in the order they are fired, unless they have a
/// [`key`](crate::Shot::key).
/// A fragment's id is drawn from its parent's, so it is the same at any tick rate.
/// Its [bits](Self::to_bits) are under 2⁵³, which JSON and JavaScript hold exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProjectileId(pub(crate) NonZeroU64);

impl ProjectileId {
    /// Set in the id of every fragment.
    const FRAGMENT: NonZeroU64 = NonZeroU64::new(1 << 52).unwrap();

    /// Keys under 2⁵¹ never share an id.
    pub(crate) fn keyed(key: u64) -> Self {
        const KEYED: NonZeroU64 = NonZeroU64::new(1 << 51).unwrap();
        Self(KEYED | ((key ^ crate::random::mix(key >> 51)) % KEYED))
    }

    pub(crate) fn fragment(key: u64) -> Self {
        Self(Self::FRAGMENT | (key >> 12))
    }
}
