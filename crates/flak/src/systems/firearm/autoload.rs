//! Automatic cocking and reloading, for a gun that a turret works.

use super::gun::Gun;
use super::volley::{Firing, GunFrame};
use crate::base::{AmmoId, max};
use crate::model::Input;

impl Gun {
    /// What it needs before it can fire, if anything can be done.
    fn need(&self) -> Option<Input> {
        match &self.load {
            load if load.can_fire() => None,
            _ if self.rounds() > 0 => Some(Input::Cock),
            load => (load.wanted(&self.build, load.kind) > 0).then_some(Input::Reload),
        }
    }

    /// Cocks and reloads it from a time on the world's clock, as far as the tick allows.
    pub fn tend(&mut self, mut from: f64, frame: &GunFrame, firing: &mut Firing) {
        loop {
            match (self.busy, self.need()) {
                (Some((_, done)), _) if done < firing.horizon() => {
                    from = max(from, done);
                    self.proceed(done, frame, firing);
                }
                (None, Some(input)) => self.handle(input, from, frame, firing),
                _ => return,
            }
        }
    }

    pub fn needs_tending(&self) -> bool {
        !self.load.can_fire() || self.busy.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.busy.is_none() && !self.load.can_fire() && self.need().is_none()
    }

    /// When it can next fire, if it works at this share of its rate.
    pub fn ready(&self, ability: f64) -> f64 {
        let cycle = max(1.0 / (self.build.rate * ability), self.build.charge.map_or(0.0, |charge| charge.time));
        let cycled = self.last.map_or(0.0, |last| max(last + cycle, self.cooled()));
        if self.needs_tending() { f64::INFINITY } else { max(cycled, self.pulled) }
    }

    pub fn fire(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        self.shoot(time, frame, firing);
        self.tend(time, frame, firing);
    }

    /// The kind of the round that it fires next.
    pub fn ammo(&self) -> AmmoId {
        self.load.chambered.next().or(self.load.magazine.next()).unwrap_or(self.load.kind)
    }

    pub fn fired(&self) -> u64 {
        self.load.fired
    }

    /// The live rounds in it.
    pub fn rounds(&self) -> u64 {
        u64::from(self.load.chambered.count) + u64::from(self.load.magazine.count)
    }
}
