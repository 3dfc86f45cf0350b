//! Handles: small `Copy` names for what a world holds.

use std::num::{NonZeroU32, NonZeroU64};

use crate::base::mix;

/// A material in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaterialId(pub(crate) u32);

/// A kind of ammunition in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        Self(KEYED | ((key ^ mix(key >> 51)) % KEYED))
    }

    pub(crate) fn fragment(key: u64) -> Self {
        Self(Self::FRAGMENT | (key >> 12))
    }
}

/// A kind of weapon in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WeaponId(pub(crate) u32);

/// A kind of attachment in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttachmentId(pub(crate) u32);

/// The name of a muzzle flash or a sound, small enough for an event. [`World::cue`](crate::World::cue) spells it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CueId(pub(crate) NonZeroU32);

/// A shooter. It goes stale when the shooter is removed, even if another takes its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShooterId {
    pub(crate) slot: u32,
    pub(crate) generation: NonZeroU32,
}

/// A [`Task`](crate::Task) in a world. It goes stale when the task is removed, or has run for the last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TaskId(pub(crate) u64);

/// An umbrella in a world. It goes stale when the umbrella or its body is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UmbrellaId(pub(crate) u64);

macro_rules! bits {
    ($($($name:ident),+: |$id:ident| $to:expr, |$bits:ident| $from:expr;)*) => {$($(
        impl $name {
            /// The handle as a number, which is never 0.
            #[inline]
            pub fn to_bits(self) -> u64 {
                let $id = self;
                $to
            }

            /// The handle that [`to_bits`](Self::to_bits) gave this number for, or `None` if none could have.
            /// A world refuses a handle that it has not given out.
            #[inline]
            pub fn from_bits(bits: u64) -> Option<Self> {
                let $bits = bits;
                $from
            }
        }
    )+)*};
}

bits! {
    MaterialId, AmmoId, WeaponId, AttachmentId:
        |id| u64::from(id.0) + 1, |bits| u32::try_from(bits.checked_sub(1)?).ok().map(Self);
    BodyId, ShooterId:
        |id| u64::from(id.generation.get()) << 32 | u64::from(id.slot),
        |bits| Some(Self { slot: bits as u32, generation: NonZeroU32::new((bits >> 32) as u32)? });
    ProjectileId: |id| id.0.get(), |bits| NonZeroU64::new(bits).map(Self);
    CueId: |id| id.0.get().into(), |bits| NonZeroU32::new(bits.try_into().ok()?).map(Self);
    TaskId, UmbrellaId: |id| id.0, |bits| (bits != 0).then_some(Self(bits));
}
