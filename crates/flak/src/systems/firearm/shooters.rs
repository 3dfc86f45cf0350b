//! Every shooter of a world, by slot. A tick touches only those that have something to do in it.

use std::sync::Arc;

use super::build::Build;
use super::shooter::ShooterState;
use super::volley::Firing;
use crate::base::{Error, Result, ShooterId, digest_fields, error, limits, min, prefetch_lines, slots};
use crate::collision::Bodies;

const STALE: Error = Error::Stale { kind: "shooter" };
/// A new build is compared with those of this many shooters, in the hope of sharing one.
const NEIGHBOURS: usize = 16;
/// One for each bit of a word.
const BATCH: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Shooters {
    slots: Vec<Option<ShooterState>>,
    /// The handles that empty slots will next give out.
    free: Vec<ShooterId>,
    /// A cache: no slot has anything to do before its time here, nor any before `soonest`. A missing time is now.
    due: Vec<f64>,
    soonest: f64,
}
digest_fields!(Shooters: slots, free | due, soonest => |all, _| slots::check(&all.slots, &all.free, |it| it.id));

impl Shooters {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &ShooterState> {
        self.slots.iter().flatten()
    }

    pub fn get(&self, id: ShooterId) -> Result<&ShooterState> {
        self.slots.get(id.slot as usize).and_then(Option::as_ref).filter(|shooter| shooter.id == id).ok_or(STALE)
    }

    /// Changes a shooter, and notes when it is next due.
    pub fn change<T>(&mut self, id: ShooterId, change: impl FnOnce(&mut ShooterState) -> Result<T>) -> Result<T> {
        let shooter = self.slots.get_mut(id.slot as usize).and_then(Option::as_mut);
        let shooter = shooter.filter(|shooter| shooter.id == id).ok_or(STALE)?;
        let result = change(shooter);
        let due = shooter.due();
        self.due.get_mut(id.slot as usize).into_iter().for_each(|noted| *noted = due);
        self.soonest = min(self.soonest, due);
        result
    }

    pub fn change_all(&mut self, change: impl FnMut(&mut ShooterState)) {
        self.slots.iter_mut().flatten().for_each(change);
        self.due.fill(0.0);
        self.soonest = 0.0;
    }

    /// A squad's guns are built alike, and a tick is quicker for finding one build in the cache.
    pub fn share(&self, build: Build) -> Arc<Build> {
        let mut recent = self.slots.iter().rev().take(NEIGHBOURS).flatten().map(|shooter| &shooter.gun.build);
        recent.find(|other| ***other == build).cloned().unwrap_or_else(|| Arc::new(build))
    }

    pub fn add(&mut self, make: impl FnOnce(ShooterId) -> ShooterState) -> Result<ShooterId> {
        error::room("shooters", self.slots.len() - self.free.len(), limits::SHOOTERS)?;
        let id = slots::claim(&mut self.slots, &mut self.free);
        self.slots[id.slot as usize] = Some(make(id));
        self.due.resize(self.slots.len(), 0.0);
        Ok(id)
    }

    pub fn remove(&mut self, id: ShooterId) -> Result {
        self.get(id)?;
        slots::release(&mut self.slots, &mut self.free, id);
        Ok(())
    }

    #[inline]
    pub fn work(&mut self, bodies: &Bodies, firing: &mut Firing) {
        let horizon = firing.horizon();
        if self.soonest >= horizon {
            return;
        }
        self.due.resize(self.slots.len(), 0.0);
        let mut soonest = f64::INFINITY;
        for (dues, slots) in self.due.chunks_mut(BATCH).zip(self.slots.chunks_mut(BATCH)) {
            // A tick's flight has pushed them out of the cache, so their memory is asked for all at once.
            let mut wanted =
                (0..).zip(&*dues).fold(0_u64, |wanted, (bit, &due)| wanted | u64::from(due < horizon) << bit);
            let places = std::iter::from_fn(move || {
                let place = (wanted != 0).then(|| wanted.trailing_zeros() as usize)?;
                wanted &= wanted - 1;
                Some(place)
            });
            places.clone().for_each(|place| prefetch_lines(&slots[place], size_of::<ShooterState>().div_ceil(64) + 1));
            for place in places {
                dues[place] = slots[place].as_mut().map_or(f64::INFINITY, |shooter| shooter.work(bodies, firing));
            }
            soonest = dues.iter().fold(soonest, |soonest, &due| min(due, soonest));
        }
        self.soonest = soonest;
    }
}
