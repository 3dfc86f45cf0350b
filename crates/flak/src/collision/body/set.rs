//! Every body of a world, by slot.

use super::definition::Body;
use super::part::PartState;
use super::state::BodyState;
use crate::base::{
    BodyId, Error, PartId, Read, Reader, Result, digest_fields, enlist, error, limits, prefetch_lines, slots,
};

/// A link in a chain of pointers. Each can be prefetched only once the one before it has arrived.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    First,
    Second,
    Third,
}

/// How many bodies ahead a pass over them asks for memory.
const AHEAD: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Bodies {
    slots: Vec<Option<BodyState>>,
    /// The handles that empty slots will next give out.
    free: Vec<BodyId>,
    /// The slots that a tick has work for, in no order that matters. Still bodies cost a tick nothing.
    active: Vec<u32>,
    /// In order, at least those that have a [volume](BodyState::has_volume).
    with_volumes: Vec<BodyId>,
    /// Some body has, or has had, a part that rides on another, or one that stops sight but not shots.
    pub has_riders: bool,
    pub has_screens: bool,
    /// The same for a part that lists what it takes, and for a body that stands for a projectile.
    pub has_takes: bool,
    pub has_hitboxes: bool,
    /// In order, those whose signature is over 1.
    decoys: Vec<BodyId>,
}
digest_fields!(Bodies: slots, free | active, with_volumes, has_riders, has_screens, has_takes, has_hitboxes, decoys
    => Bodies::check);

impl Bodies {
    /// Sees that each handle names its own slot, and wakes every body.
    fn check(&mut self, _: &Reader) -> Read {
        slots::check(&self.slots, &self.free, |body| body.id)?;
        let live: Vec<BodyId> = self.slots.iter().flatten().map(|body| body.id).collect();
        live.iter().for_each(|&id| self.note(id));
        Ok(live.into_iter().try_for_each(|id| self.wake(id).map(drop))?)
    }

    pub fn slots(&self) -> &[Option<BodyState>] {
        &self.slots
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut BodyState> {
        self.slots.iter_mut().flatten()
    }

    #[inline]
    pub fn at(&self, slot: u32) -> Option<&BodyState> {
        self.slots.get(slot as usize)?.as_ref()
    }

    /// Asks for the body in a slot ahead of its use, without reading it.
    #[inline]
    pub fn prefetch_whole(&self, slot: u32) {
        if let Some(body) = self.slots.get(slot as usize) {
            prefetch_lines(body, size_of::<BodyState>().div_ceil(64));
        }
    }

    /// Asks for what aiming at the body in a slot reads.
    #[inline]
    pub fn prefetch(&self, slot: u32, stage: Stage) {
        match stage {
            Stage::First => self.prefetch_whole(slot),
            Stage::Second => self.at(slot).into_iter().for_each(|body| body.parts.prefetch_headers()),
            Stage::Third => self.at(slot).into_iter().for_each(|body| body.parts.prefetch_first()),
        }
    }

    #[inline]
    pub fn get(&self, id: BodyId) -> Result<&BodyState> {
        self.at(id.slot).filter(|body| body.id == id).ok_or(Error::Stale { kind: "body" })
    }

    #[inline]
    pub fn get_mut(&mut self, id: BodyId) -> Result<&mut BodyState> {
        let body = self.slots.get_mut(id.index()).and_then(Option::as_mut);
        body.filter(|body| body.id == id).ok_or(Error::Stale { kind: "body" })
    }

    #[inline]
    pub fn part(&self, id: PartId) -> Result<(&BodyState, &PartState)> {
        let body = self.get(id.body)?;
        Ok((
            body,
            body.parts.list.get(id.index()).filter(|part| !part.is_removed).ok_or(Error::Stale { kind: "part" })?,
        ))
    }

    /// The body, which the next tick will look at.
    #[inline]
    pub fn wake(&mut self, id: BodyId) -> Result<&mut BodyState> {
        if !std::mem::replace(&mut self.get_mut(id)?.listed, true) {
            self.active.push(id.slot);
        }
        self.get_mut(id)
    }

    pub fn check_room(&self) -> Result {
        error::room("bodies", self.slots.len() - self.free.len(), limits::BODIES)
    }

    pub fn add(&mut self, body: Body) -> Result<BodyId> {
        self.check_room()?;
        let id = slots::claim(&mut self.slots, &mut self.free);
        if self.slots[id.index()].insert(BodyState::new(id, body)).motion.moves() {
            self.wake(id)?;
        }
        self.note(id);
        Ok(id)
    }

    pub fn remove(&mut self, id: BodyId) -> Result {
        if self.get(id)?.listed
            && let Some(place) = self.active.iter().rposition(|&slot| slot == id.slot)
        {
            self.active.swap_remove(place);
        }
        enlist(&mut self.with_volumes, id, false);
        enlist(&mut self.decoys, id, false);
        slots::release(&mut self.slots, &mut self.free, id);
        Ok(())
    }

    /// The bodies that the tick has work for, in order of slot. They mostly are in that order already.
    pub fn active_in_order(&mut self) -> impl Iterator<Item = &BodyState> {
        self.active.sort_unstable();
        self.active.iter().filter_map(|&slot| self.at(slot))
    }

    /// Visits the bodies that the tick has work for. Those for which it returns false leave the list.
    #[inline]
    pub fn each_active(&mut self, mut visit: impl FnMut(&mut BodyState) -> bool) {
        let mut kept = 0;
        for place in 0..self.active.len() {
            if let Some(&later) = self.active.get(place + AHEAD) {
                prefetch_lines(&self.slots[later as usize], size_of::<BodyState>().div_ceil(64));
            }
            if let Some(soon) =
                self.active.get(place + AHEAD / 2).and_then(|&slot| self.at(slot)).filter(|body| body.posed)
            {
                soon.parts.prefetch_headers();
            }
            let slot = self.active[place];
            if let Some(body) = &mut self.slots[slot as usize] {
                if visit(body) {
                    (self.active[kept], kept) = (slot, kept + 1);
                } else {
                    body.listed = false;
                }
            }
        }
        self.active.truncate(kept);
    }

    /// Takes in the rare features of a body that is new or has changed.
    pub fn note(&mut self, id: BodyId) {
        let Some(body) = &self.slots[id.index()] else { return };
        self.has_riders |= !body.parts.riders.is_empty();
        self.has_screens |=
            body.parts.list.iter().any(|part| part.definition.blocks.sight && !part.definition.blocks.shots);
        self.has_takes |= body.parts.list.iter().any(|part| !part.definition.takes.is_empty());
        self.has_hitboxes |= body.hitbox.is_some();
        enlist(&mut self.with_volumes, id, body.has_volume());
        enlist(&mut self.decoys, id, body.signature > 1.0);
    }

    pub fn with_volumes(&self) -> impl Iterator<Item = &BodyState> + Clone {
        self.with_volumes.iter().filter_map(|&id| self.get(id).ok())
    }

    pub fn decoys(&self) -> impl Iterator<Item = &BodyState> {
        self.decoys.iter().filter_map(|&id| self.get(id).ok())
    }
}
