//! The life of a loose item: awake, frozen or carried.

mod carry;
mod fell;
mod rest;
mod support;

use super::DebrisContext;
use super::body_map::BodyMap;
use super::queries::Calm;
use crate::base::{BodyId, Error, Read, Result, TotalSort, Vec3, digest_fields, enlist, error, flaw};
use crate::collision::{Bodies, BodyState};
use crate::model::{Change, Felling, Item, ItemStatus, ItemView, Request};
use carry::Carried;
use support::{Bearers, Lying};

#[derive(Clone, Debug)]
pub(crate) struct ItemState {
    definition: Item,
    since: f64,
    calm: Calm,
    /// At most one of these three is set. With none, it is awake.
    lying: Option<Lying>,
    carried: Option<Carried>,
    felling: Option<Felling>,
    /// The velocity and spin to hand it to the host with, until that is done.
    launch: Option<(Vec3, Vec3)>,
    /// Its layers, from when it is picked up until the host has it again.
    layers: Option<u32>,
}
digest_fields!(ItemState: definition, since, calm, lying, carried, felling, launch, layers);

impl ItemState {
    fn status(&self) -> ItemStatus {
        match self {
            Self { lying: Some(_), .. } => ItemStatus::Frozen,
            Self { carried: Some(_), .. } => ItemStatus::Carried,
            Self { felling: Some(_), .. } => ItemStatus::Falling,
            _ => ItemStatus::Awake,
        }
    }

    /// Whether a unit's capsule would collide with it.
    pub fn blocks_units(&self) -> bool {
        self.lying.is_none() || self.definition.blocks
    }

    pub fn view(&self, body: &BodyState) -> ItemView {
        let carrier = self.carried.map(|carried| carried.carrier);
        ItemView { body: body.id, pose: body.motion.start, status: self.status(), since: self.since, carrier }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Items {
    pub table: BodyMap<ItemState>,
    /// Sorted lists of the only items that a step looks at. Falling trees are among the awake.
    awake: Vec<BodyId>,
    carried: Vec<BodyId>,
    /// Those that the host has yet to hear of.
    changed: Vec<BodyId>,
    bearers: Bearers,
}
digest_fields!(Items: table, awake, carried, changed, bearers);

impl Items {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.table.is_unused()
    }

    pub fn get(&self, body: BodyId) -> Result<&ItemState> {
        self.table.get(body).ok_or(Error::Stale { kind: "item" })
    }

    pub fn forget(&mut self, body: BodyId) {
        if let Some(item) = self.table.remove(body) {
            self.bearers.vacate(body, item.lying.as_ref());
            enlist(&mut self.awake, body, false);
            enlist(&mut self.carried, body, false);
        }
    }

    pub fn check(&self, bodies: &Bodies) -> Read {
        for (body, item) in self.table.iter() {
            let (velocity, spin) = item.launch.unwrap_or_default();
            error::vector("launch", velocity, 1e25).and(error::vector("launch", spin, 1e25))?;
            let carriers = std::iter::successors(item.carried, |carried| self.table.get(carried.carrier)?.carried);
            if bodies
                .get(body)
                .is_ok_and(|body| body.parts.list.len() <= item.felling.map_or(0, |felling| felling.trunk))
            {
                return Err(flaw("an item lacks a part"));
            } else if { carriers }.nth(self.carried.len()).is_some() {
                return Err(flaw("an item carries itself"));
            }
        }
        Ok(())
    }

    pub fn shift(&mut self, by: Vec3) {
        for item in self.table.iter_mut() {
            item.calm.pose.position += by;
            item.lying.iter_mut().for_each(|lying| lying.room.centre += by);
        }
        self.bearers.shift(by);
    }
}

impl DebrisContext<'_> {
    /// Makes a body an item that is awake, or gives an item a new definition and a new life.
    pub fn add_item(&mut self, body: BodyId, definition: Item) -> Result {
        definition.validate()?;
        let state = self.bodies.get(body)?;
        if self.debris.units.table.get(body).is_some() {
            return Err(error::invalid("body", "is a unit, and cannot be an item too"));
        } else if state.parts.list.is_empty() || state.parts.list.iter().any(|part| part.definition.shape.is_ground()) {
            return Err(error::invalid("body", "needs a shape other than a plane or a heightfield to be an item"));
        }
        if let Some(item) = self.debris.items.table.get_mut(body) {
            item.definition = definition;
            return self.wake_item(body);
        }
        let (since, calm) = (self.now, Calm { pose: state.motion.start, since: self.now });
        let item = ItemState {
            definition,
            since,
            calm,
            lying: None,
            carried: None,
            felling: None,
            launch: None,
            layers: None,
        };
        self.debris.items.table.insert(body, item);
        enlist(&mut self.debris.items.awake, body, true);
        Ok(())
    }

    /// Starts its time afresh, unless it is carried.
    pub fn wake_item(&mut self, body: BodyId) -> Result {
        let item = self.debris.items.get(body)?;
        let (status, launch) = (item.status(), item.launch);
        if status == ItemStatus::Frozen {
            self.report(body, Change::Wake, self.now);
            self.restart(body, Some(Default::default()));
        } else if status != ItemStatus::Carried {
            self.restart(body, launch);
        }
        Ok(())
    }

    /// Wakes a frozen item that the host has put somewhere else.
    pub fn disturb(&mut self, body: BodyId) {
        if self.debris.items.table.get(body).is_some_and(|item| item.lying.is_some()) {
            _ = self.wake_item(body);
        }
    }

    /// Makes it awake from now, and returns it to be changed further.
    fn restart(&mut self, body: BodyId, launch: Option<(Vec3, Vec3)>) -> Option<&mut ItemState> {
        let Items { table, awake, carried, changed, bearers } = &mut self.debris.items;
        let (item, pose) = (table.get_mut(body)?, self.bodies.get(body).ok()?.motion.start);
        bearers.vacate(body, item.lying.take().as_ref());
        (item.since, item.calm, item.carried, item.launch) = (self.now, Calm { pose, since: self.now }, None, launch);
        enlist(awake, body, true);
        enlist(carried, body, false);
        changed.push(body);
        Some(item)
    }

    /// Wakes the frozen items that were hit.
    pub(super) fn strike_items(&mut self) {
        if self.debris.items.is_idle() {
            return;
        }
        for index in 0..self.requests.len() {
            if let Request::Impulse { target, .. } = self.requests[index] {
                self.disturb(target.part.body);
            }
        }
    }

    pub(super) fn tend_items(&mut self) {
        let mut awake = std::mem::take(&mut self.scratch.bodies);
        awake.clone_from(&self.debris.items.awake);
        awake.iter().for_each(|&body| self.tend_item(body));
        self.scratch.bodies = awake;
        self.wake_the_unsupported();
        self.keep_to_budget();

        let Items { table, changed, .. } = &mut self.debris.items;
        changed.sort_total();
        changed.dedup();
        for body in changed.drain(..) {
            let (Some(item), Ok(state)) = (table.get_mut(body), self.bodies.get_mut(body)) else { continue };
            let (body_user, pose, launch) = (state.user, state.motion.start, item.launch.take());
            if item.carried.is_some() {
                self.requests.push(Request::Follow { body, body_user, pose });
                continue;
            }
            state.layers = item.layers.take().unwrap_or(state.layers);
            if item.lying.is_some() {
                self.requests.push(Request::Freeze { body, body_user, pose, blocks: item.definition.blocks });
            } else if let Some((velocity, spin)) = launch {
                self.requests.push(Request::Wake { body, body_user, pose, velocity, spin });
            }
        }
    }

    /// Takes an item out of the world.
    fn remove_item(&mut self, body: BodyId) {
        if let Ok(body_user) = self.bodies.get(body).map(|state| state.user) {
            _ = self.bodies.remove(body);
            self.broad_phase.touch(body.slot);
            self.debris.items.forget(body);
            self.requests.push(Request::Remove { body, body_user });
        }
    }
}
