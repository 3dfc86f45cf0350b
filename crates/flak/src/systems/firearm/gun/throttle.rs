//! Heat, spin-up and charge. Each is a level at a time on the world's clock, from which it moves at a steady rate.

use super::Gun;
use crate::base::stored::bounds::{AMOUNT, TIME};
use crate::base::{ALLOWANCE, digest_fields, error, limits, max, min};
use crate::model::{Ammo, Heat};

/// A turret that is no more than this late for its next round, in seconds, has kept its gun wound up.
const GRACE: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Throttle {
    /// Its heat after its last shot.
    heat: f64,
    /// It has overheated, and does not fire before this time.
    pub cooled: f64,
    /// The share of its full spin at a time, from which it runs down.
    spin: (f64, f64),
    /// Since when it has been charging, and the share of a full charge that its next shot has.
    pub charging: Option<f64>,
    pub charge: f64,
}

digest_fields!(Throttle: heat[AMOUNT], cooled[TIME], spin, charging[TIME], charge[0.0..=1.0]
=> |it, _| Ok(error::within("spin", it.spin.0, 0.0, 1.0).and(error::within("spin", it.spin.1, -1e10, 1e10))?));

impl Gun {
    pub fn heat(&self, time: f64) -> f64 {
        let cooled = |heat: Heat| self.throttle.heat - heat.cooling * max(time - self.last.unwrap_or(time), 0.0);
        self.build.heat.map_or(0.0, |heat| max(cooled(heat), 0.0))
    }

    pub fn is_overheated(&self, time: f64) -> bool {
        time < self.throttle.cooled - ALLOWANCE
    }

    /// Adds the heat of a shot at `time`, before that counts as its last. Returns how long it must now wait, if at all.
    pub(super) fn heat_up(&mut self, time: f64) -> Option<f64> {
        let Heat { per_shot, cooling, resume } = self.build.heat?;
        self.throttle.heat = self.heat(time) + per_shot;
        let seconds = (self.throttle.heat >= 1.0 - 1e-9).then(|| max(self.throttle.heat - resume, 0.0) / cooling)?;
        self.throttle.cooled = time + seconds;
        Some(seconds)
    }

    /// The share of its full spin.
    pub(in crate::systems::firearm) fn spin(&self, time: f64) -> f64 {
        let (level, since) = self.throttle.spin;
        match self.build.spin_up {
            0.0 => 0.0,
            seconds if self.owed > 0 => (level + (time - since) / seconds).clamp(0.0, 1.0),
            seconds => (level - (time - since) / seconds).clamp(0.0, 1.0),
        }
    }

    /// Notes its spin, before the trigger is pulled or let go. Returns the seconds that it needs to reach the full.
    pub(super) fn mark_spin(&mut self, time: f64) -> f64 {
        if self.build.spin_up > 0.0 {
            self.throttle.spin = (self.spin(time), time);
        }
        (1.0 - self.throttle.spin.0) * self.build.spin_up
    }

    /// The share of a full charge that it has while its trigger is held.
    pub(in crate::systems::firearm) fn charge(&self, time: f64) -> f64 {
        let charging = self.throttle.charging.zip(self.build.charge);
        charging.map_or(0.0, |(since, charge)| ((time - since + ALLOWANCE) / charge.time).clamp(0.0, 1.0))
    }

    pub(in crate::systems::firearm) fn drop_charge(&mut self) {
        self.throttle.charging = None;
    }

    /// What its next shot's speed and damage are multiplied by.
    #[inline]
    pub(super) fn charged(&self) -> [f64; 2] {
        let factor = |full: f64| 1.0 + (full - 1.0) * self.throttle.charge;
        self.build.charge.map_or([1.0; 2], |charge| [charge.speed, charge.damage].map(factor))
    }

    /// For a turret that wants to fire at `time` and works at this share of its rate: whether the gun is spun up or
    /// charged. If not, that begins.
    pub fn wind_up(&mut self, time: f64, ability: f64) -> bool {
        let needs = self.build.charge.map_or(self.build.spin_up, |charge| charge.time);
        let has_begun = self.throttle.charging.is_some_and(|since| Some(since) >= self.last);
        let idle = if self.last.is_some() || has_begun { time - self.ready(ability) } else { f64::INFINITY };
        self.throttle.charge = 1.0;
        if needs == 0.0 || idle <= GRACE {
            return true;
        }
        let seconds = if self.build.charge.is_some() { needs } else { min(idle, needs) };
        (self.throttle.charging, self.pulled) = (Some(time), time + seconds);
        false
    }

    pub fn is_winding_up(&self, time: f64) -> bool {
        let charged = self.last.zip(self.build.charge).map_or(0.0, |(last, charge)| last + charge.time);
        self.throttle.charging.is_some() && time < max(self.pulled, charged) - ALLOWANCE
    }

    /// It does not fire before this time, for its heat.
    pub(in crate::systems::firearm) fn cooled(&self) -> f64 {
        self.throttle.cooled
    }

    /// How fast a round leaves it at a full charge.
    pub fn full_speed(&self, ammo: &Ammo) -> f64 {
        min(self.build.speed(ammo) * self.build.charge.map_or(1.0, |charge| charge.speed), limits::SPEED)
    }
}
