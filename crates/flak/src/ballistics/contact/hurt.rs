//! The damage of a hit.

use super::solver::{Trace, UNFELT};
use crate::ballistics::BodySpot;
use crate::base::{Vec3, max};
use crate::collision::{Hit, PartState};
use crate::model::{EventKind, Target};

impl Trace<'_, '_> {
    /// What the damage of a hit is multiplied by, whether or not it is the first on that body.
    #[inline(always)]
    fn strength(&self, hit: &Hit) -> f64 {
        let ammo = self.version.ammo;
        let factor = self.solver.scene.damage_factor(&self.round.tag, &ammo.kind, hit.body, hit.part());
        let distance = || self.start().map_or(0.0, |start| (hit.arrival.position - start.from).length());
        ammo.falloff.map_or(factor, |falloff| factor * falloff.at(distance()))
    }

    /// The same, less what the body has had already of a flat damage.
    #[inline(always)]
    pub fn weight(&self, hit: &Hit) -> f64 {
        let (ammo, strength) = (self.version.ammo, self.strength(hit));
        let earlier = ammo.hit_damage.and_then(|_| self.earlier_factor(hit));
        let earlier = earlier.filter(|_| strength > 0.0 && hit.body.counts_as_hit(hit.index));
        earlier.map_or(strength, |earlier| strength * max(1.0 - earlier / self.part_factor(hit.part()), 0.0))
    }

    #[inline]
    fn part_factor(&self, part: &PartState) -> f64 {
        self.solver.scene.part_factor(&self.version.ammo.kind, part)
    }

    /// That of the most tender part that it has met in this body, if any. It is infinite if the part is not known.
    #[inline]
    fn earlier_factor(&self, hit: &Hit) -> Option<f64> {
        let struck = self.round.tag.struck.filter(|spot| spot.body() == hit.body.id)?;
        let part = hit.body.parts.list.get(struck.number() as usize).filter(|_| struck.number() < BodySpot::BEYOND);
        Some(part.map_or(f64::INFINITY, |part| self.part_factor(part)))
    }

    /// The damage of a hit of this `weight` in which it loses this much momentum.
    #[inline(always)]
    pub fn amount(&self, lost: f64, weight: f64) -> f64 {
        self.version.ammo.hit_damage.unwrap_or(lost * self.version.ammo.damage) * weight
    }

    /// It lands a hit, which may set the part alight. Returns that hit's [weight](Self::weight).
    #[inline(always)]
    pub fn land(&mut self, hit: &Hit) -> f64 {
        let (ammo, weight) = (self.version.ammo, self.weight(hit));
        if ammo.hit_damage.is_some() || ammo.homing.is_some() || ammo.burn.is_some() {
            self.remember(hit, weight);
        }
        weight
    }

    /// Its fire, like a flat damage, goes by the most tender part that it meets in a body.
    #[inline(never)]
    fn remember(&mut self, hit: &Hit, weight: f64) {
        if self
            .earlier_factor(hit)
            .is_some_and(|earlier| !hit.body.counts_as_hit(hit.index) || earlier >= self.part_factor(hit.part()))
        {
            return;
        }
        if let Some(ignition) =
            self.version.ammo.burn.and_then(|burn| burn.ignition(hit.body, hit.index, self.strength(hit)))
        {
            self.emit(hit.arrival.position, ignition);
        }
        if weight > 0.0 && hit.body.counts_as_hit(hit.index) {
            let tag = &mut self.round.tag;
            tag.struck = Some(BodySpot::new(hit.body.id, hit.index));
            tag.target = tag.target.filter(|lock| lock.body() != hit.body.id);
        }
    }

    /// Reports the momentum and the energy lost to a part. The step drops the event if the amount is 0,
    /// and asks for the impulse either way.
    #[inline(always)]
    pub fn hurt(&mut self, position: Vec3, target: Target, weight: f64, momentum: Vec3, energy: f64) {
        let lost = momentum.length();
        if lost > self.version.ammo.mass * UNFELT || self.version.ammo.hit_damage.is_some() {
            self.emit(position, EventKind::Damage { target, amount: self.amount(lost, weight), momentum, energy });
        }
    }

    /// It bursts on a part, and so loses it no momentum. A flat damage and a fire still count.
    pub fn land_bursting(&mut self, hit: &Hit) {
        let weight = self.land(hit);
        self.hurt(hit.arrival.position, hit.target(), weight, Vec3::ZERO, 0.0);
    }
}
