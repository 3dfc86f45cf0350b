//! Handles as plain numbers, for a network message or another language.

use crate::{AmmoId, AttachmentId, BodyId, CueId, MaterialId, ProjectileId, ShooterId, TaskId};
use crate::{UmbrellaId, WeaponId};
use std::num::{NonZeroU32, NonZeroU64};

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
