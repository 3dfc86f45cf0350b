//! Generational slots: each reuse of a slot has a new generation, so that an old handle goes stale.

use std::num::NonZeroU32;

use crate::base::{BodyId, Read, ShooterId, flaw};

pub(crate) trait Handle: Copy {
    fn new(slot: u32, generation: NonZeroU32) -> Self;
    fn slot(self) -> u32;
    fn generation(self) -> NonZeroU32;
}

macro_rules! handles {
    ($($type:ty),*) => {$(
        impl Handle for $type {
            fn new(slot: u32, generation: NonZeroU32) -> Self {
                Self { slot, generation }
            }

            fn slot(self) -> u32 {
                self.slot
            }

            fn generation(self) -> NonZeroU32 {
                self.generation
            }
        }
    )*};
}
handles!(BodyId, ShooterId);

/// The handle of an empty slot. `free` has those that empty slots will next give out.
pub(crate) fn claim<H: Handle, T>(slots: &mut Vec<Option<T>>, free: &mut Vec<H>) -> H {
    free.pop().unwrap_or_else(|| {
        slots.push(None);
        H::new(slots.len() as u32 - 1, NonZeroU32::MIN)
    })
}

/// Empties a live handle's slot. One whose generations have run out is never used again.
pub(crate) fn release<H: Handle, T>(slots: &mut [Option<T>], free: &mut Vec<H>, id: H) {
    slots[id.slot() as usize] = None;
    free.extend(id.generation().checked_add(1).map(|generation| H::new(id.slot(), generation)));
}

/// Sees that each handle in a file, live or free, has a slot of its own.
pub(crate) fn check<H: Handle, T>(slots: &[Option<T>], free: &[H], id: impl Fn(&T) -> H) -> Read {
    let mut ids: Vec<Option<H>> = slots.iter().map(|slot| slot.as_ref().map(&id)).collect();
    let is_sound =
        free.iter().all(|&id| ids.get_mut(id.slot() as usize).is_some_and(|slot| slot.replace(id).is_none()))
            && (0..).zip(ids).all(|(slot, id)| id.is_none_or(|id| id.slot() == slot));
    if is_sound { Ok(()) } else { Err(flaw("a handle names another's slot")) }
}
