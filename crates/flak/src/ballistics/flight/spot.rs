//! A body and a small number, in the room of a body's handle. Every projectile has two.

use std::num::NonZeroU32;

use crate::base::{BodyId, digest_fields, limits};

/// The slots of bodies fit in so many bits.
const SLOT_BITS: u32 = 22;
const _: () = assert!(limits::BODIES <= 1 << SLOT_BITS);

/// A body, and one of its parts or aim points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BodySpot {
    bits: u32,
    generation: NonZeroU32,
}

digest_fields!(BodySpot: bits, generation);

impl BodySpot {
    /// It stands for every number that does not fit.
    pub const BEYOND: u32 = u32::MAX >> SLOT_BITS;

    #[inline]
    pub fn new(body: BodyId, number: u32) -> Self {
        Self { bits: number.min(Self::BEYOND) << SLOT_BITS | body.slot, generation: body.generation }
    }

    #[inline]
    pub fn body(self) -> BodyId {
        BodyId { slot: self.bits % (1 << SLOT_BITS), generation: self.generation }
    }

    #[inline]
    pub fn number(self) -> u32 {
        self.bits >> SLOT_BITS
    }
}
