//! Damage from the host's side, for games with a health model of their own.
//! Each change holds at once, and its events come with the next step.

use super::World;
use super::replay::record;
use crate::ballistics::{Consequences, Tag};
use crate::base::{AmmoId, BodyId, HUGE, PartId, ProjectileId, Result, Vec3, error};
use crate::collision::{RayHit, Role};
use crate::model::{Event, EventKind, Harm, Melee, SCENERY, Target};

impl World {
    /// How well a body can still do something, from 0 to 1: the mean condition of its parts of that role, but no more
    /// than that of its power parts. `None` if it has no such part, except that its power is then full.
    pub fn ability(&self, body: BodyId, role: Role) -> Result<Option<f64>> {
        Ok(self.sim.state.bodies.get(body)?.ability(role))
    }

    /// How well a body can still turn anticlockwise about an axis of its own frame, from 0 to 1. It is worked out from
    /// where each [steering](Role::Steering) part sits and points, and limited by power. `None` if none turns it so.
    pub fn turn_ability(&self, body: BodyId, axis: impl Into<Vec3>) -> Result<Option<f64>> {
        Ok(self.sim.state.bodies.get(body)?.turn_ability(error::direction("axis", axis.into())?))
    }

    /// Takes `amount` from a part's integrity, and the share that it [`drains`](crate::Part::drains) from its body's
    /// health. No other part takes what is left over.
    pub fn damage_part(&mut self, part: PartId, amount: f64) -> Result {
        record!(self.damage_part(part, amount));
        error::within("amount", amount, 0.0, HUGE)?;
        self.hurt(self.part_event(part, amount)?, None)
    }

    /// Deals damage as a hit would: by its kind, the part's `damage`, and the rule for friendly fire. Its source is the
    /// killer. Returns the amount after all that.
    pub fn harm(&mut self, harm: Harm) -> Result<f64> {
        record!(self.harm(harm));
        harm.validate()?;
        let amount = harm.amount * self.damage_factor(harm.part, &harm.kind, harm.source)?;
        self.hurt(self.part_event(harm.part, amount)?, harm.source).map(|()| amount)
    }

    /// The damage a second of the fires on a body, or 0.
    pub fn burning(&self, body: BodyId) -> Result<f64> {
        self.sim.state.bodies.get(body).map(|_| self.sim.state.fires.rate(body))
    }

    /// Puts out the fires on a body.
    pub fn extinguish(&mut self, body: BodyId) -> Result {
        record!(self.extinguish(body));
        self.sim.state.bodies.get(body)?;
        self.sim.state.fires.put_out(body);
        Ok(())
    }

    fn damage_factor(&self, part: PartId, kind: &str, source: Option<BodyId>) -> Result<f64> {
        let (scene, team) =
            (self.sim.scene(), source.map_or(Ok(SCENERY), |source| self.body(source).map(|it| it.team))?);
        let (body, part) = scene.bodies.part(part)?;
        Ok(scene.damage_factor(&Tag { team, ..Tag::UNUSED }, kind, body, part))
    }

    /// Does the damage of one of the host's events.
    fn hurt(&mut self, cause: Event, by: Option<BodyId>) -> Result {
        let state = &mut self.sim.state;
        if let EventKind::Damage { target: Target { part, .. }, amount, .. } = cause.kind
            && amount > 0.0
        {
            let body = state.bodies.wake(part.body)?;
            state.caused.push(cause);
            Consequences { by, ..body.hurt(part.index(), amount, cause.time) }.report(body, &cause, &mut state.caused);
            state.causes += 1;
        }
        Ok(())
    }

    /// Gives a part back up to `amount` of its integrity. A wreck stays one until it is [revived](Self::revive).
    pub fn repair_part(&mut self, part: PartId, amount: f64) -> Result {
        record!(self.repair_part(part, amount));
        error::within("amount", amount, 0.0, HUGE)?;
        let integrity = self.sim.state.bodies.part(part)?.1.integrity;
        integrity.filter(|_| amount > 0.0).map_or(Ok(()), |left| self.set_integrity(part, (left + amount).min(HUGE)))
    }

    /// Sets a part's integrity, up to its full value. At 0 it is destroyed. The part must have an integrity.
    pub fn set_integrity(&mut self, part: PartId, integrity: f64) -> Result {
        record!(self.set_integrity(part, integrity));
        error::within("integrity", integrity, 0.0, HUGE)?;
        if self.sim.state.bodies.part(part)?.1.integrity.is_none() {
            return Err(error::invalid("integrity", "cannot be set on a part that was defined without one"));
        }
        let cause = self.part_event(part, 0.0)?;
        let body = self.sim.state.bodies.wake(part.body)?;
        body.set_integrity(part.index(), integrity, cause.time).report(body, &cause, &mut self.sim.state.caused);
        self.sim.state.causes += 1;
        Ok(())
    }

    /// Sets a body's health pool, or gives it one. At 0 it is out of action.
    pub fn set_health(&mut self, body: BodyId, health: f64) -> Result {
        record!(self.set_health(body, health));
        error::within("health", health, 0.0, HUGE)?;
        let state = self.sim.state.bodies.get_mut(body)?;
        (state.health, state.full_health) = (Some(health), state.full_health.max(health));
        state.healed = state.out_of_action && health > 0.0;
        if health == 0.0 { self.defeat(body) } else { Ok(()) }
    }

    /// Puts a body out of action, if it is not already.
    pub fn defeat(&mut self, body: BodyId) -> Result {
        record!(self.defeat(body));
        let state = self.sim.state.bodies.get_mut(body)?;
        if !std::mem::replace(&mut state.out_of_action, true) {
            let (position, kind) = (state.motion.start.position, state.defeat_event(None));
            self.sim.state.report(position, kind);
        }
        Ok(())
    }

    /// Puts a wreck back in action, with every part whole. Its health is the most that it has had, unless you have set
    /// that since it fell. Shots that [rewind](crate::Shot::rewind) to before now pass through it.
    /// A body that is in action stays as it is.
    pub fn revive(&mut self, body: BodyId) -> Result {
        record!(self.revive(body));
        let (now, state) = (self.time(), &mut self.sim.state);
        if !state.bodies.get(body)?.out_of_action {
            return Ok(());
        }
        state.bodies.wake(body)?.revive(now);
        self.systems.debris.units.revive(body);
        self.systems.defence.notice(body);
        self.sim.broad_phase.teams.touch(body.slot);
        // What was aimed at the wreck, or is on its way through it, does not hurt the new life.
        state.fires.put_out(body);
        state.lag.history.note_added(body);
        let rewound = state.lag.rewound.iter_mut().flat_map(|rewound| &mut rewound.insides);
        state.insides.iter_mut().chain(rewound).for_each(|inside| inside.spare(body));
        Ok(())
    }

    fn part_event(&self, part: PartId, amount: f64) -> Result<Event> {
        let position = self.part(part)?.pose.position;
        let target = self.sim.state.bodies.get(part.body)?.target(part.index);
        Ok(self.sim.state.host_event(position, EventKind::Damage { target, amount, momentum: Vec3::ZERO, energy: 0.0 }))
    }

    /// Has ammunition burst at a point as the next step begins, with its fragments, blast and crater. It needs no fuze.
    pub fn explode(&mut self, at: impl Into<Vec3>, ammo: AmmoId, source: Option<BodyId>) -> Result<ProjectileId> {
        record!(self.explode(at, ammo, source));
        self.sim.state.explode(at.into(), ammo, source)
    }

    /// Sweeps a blade through the bodies as they are now, and hurts each that it meets once, at the first part met.
    /// Returns those hits in order. Their `distance` is the share of the sweep, from 0 to 1.
    ///
    /// Each point of the blade moves in a straight line, so call it in every step of a swing, with
    /// [`continues`](Melee::continues) set in all but the first.
    pub fn melee(&mut self, melee: Melee) -> Result<Vec<RayHit>> {
        record!(self.melee(melee));
        let hits = self.systems.swings.sweep(&self.sim.scene(), &melee)?;
        for hit in &hits {
            let amount = melee.damage * self.damage_factor(hit.target.part, &melee.kind, Some(melee.source))?;
            self.hurt(
                Event { position: hit.position, ..self.part_event(hit.target.part, amount)? },
                Some(melee.source),
            )?;
        }
        Ok(hits)
    }
}
