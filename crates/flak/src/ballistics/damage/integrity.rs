//! Integrity, health, and shields that recharge.

use crate::base::{BodyId, Point, Vec3, limits};
use crate::collision::{BodyState, Part, PartState};
use crate::model::{Event, EventKind};

/// A breakable part with less than this share of its integrity has none: what is left is rounding.
const ROUNDING: f64 = 1e-9;
/// A shield that has gone down is reported as destroyed again only once it has regained this share of its integrity.
const RECOVERED: f64 = 0.1;

/// A part's remaining integrity.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reserve {
    pub left: f64,
    /// When that may next rise, on the world's clock.
    recharges_at: f64,
}

impl Reserve {
    /// With what a shield has regained by `time` on the world's clock.
    pub fn at(self, part: &Part, time: f64) -> Self {
        match part.recharge.zip(part.integrity).filter(|_| time > self.recharges_at) {
            Some((recharge, full)) => {
                Self { left: (self.left + recharge.rate * (time - self.recharges_at)).min(full), recharges_at: time }
            }
            None => self,
        }
    }

    /// After it takes `amount` at `time`.
    pub fn less(self, part: &Part, amount: f64, time: f64) -> Self {
        let left = self.left - amount;
        let least = part.integrity.filter(|_| part.is_breakable()).map_or(0.0, |full| ROUNDING * full);
        let delay = part.recharge.map_or(0.0, |recharge| recharge.delay);
        Self { left: if left > least { left } else { 0.0 }, recharges_at: (time + delay).max(self.recharges_at) }
    }
}

/// The outcome of a change to a part's integrity.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Consequences {
    pub destroyed: bool,
    pub out_of_action: bool,
    /// Who did it, if no projectile did.
    pub by: Option<BodyId>,
}

impl Consequences {
    /// Adds the events that follow from `cause`, which was about a part of `body`.
    pub fn report(self, body: &BodyState, cause: &Event, events: &mut Vec<Event>) {
        let killer = cause.projectile.map_or(self.by, |origin| origin.source);
        if let Some(target) = cause.kind.target().filter(|_| self.destroyed) {
            events.push(Event { id: cause.id.consequence(1), kind: EventKind::Destroy { target, killer }, ..*cause });
        }
        if self.out_of_action {
            events.push(Event { id: cause.id.consequence(2), kind: body.defeat_event(killer), ..*cause });
        }
    }
}

impl PartState {
    pub(super) fn reserve(&self) -> Reserve {
        Reserve { left: self.integrity.unwrap_or(f64::INFINITY), recharges_at: self.recharges_at }
    }

    /// Brings a shield up to `time` on the world's clock, and says whether it has more to regain.
    fn recharge(&mut self, time: f64) -> bool {
        if !self.definition.is_shield() || self.integrity.is_none() {
            return false;
        }
        let Reserve { left, recharges_at } = self.reserve().at(&self.definition, time);
        (self.integrity, self.recharges_at) = (Some(left), recharges_at);
        self.spent &= self.condition() < RECOVERED;
        self.update_blocks();
        self.integrity != self.definition.integrity
    }
}

impl BodyState {
    pub fn defeat_event(&self, killer: Option<BodyId>) -> EventKind {
        EventKind::OutOfAction { body: self.id, body_user: self.user, size: self.size, killer }
    }

    /// Whether damage to this part changes anything.
    #[inline]
    pub fn feels(&self, part: usize) -> bool {
        self.health.is_some() || self.parts.list[part].integrity.is_some()
    }

    /// How much of `amount` a part takes at `time` on the world's clock. A breakable one takes only what it has left.
    #[inline]
    fn takes(&self, part: usize, amount: f64, time: f64) -> f64 {
        let state = &self.parts.list[part];
        if !state.breakable {
            return amount;
        }
        let reserve = if self.out_of_action { state.reserve() } else { state.reserve().at(&state.definition, time) };
        amount.min(reserve.left)
    }

    /// Applies a damage event of the tick that began at `start`, and adds what follows from it to `events`. Returns how
    /// much of it the part took.
    ///
    /// Projectiles, beams and blast have already gone on past a part that they broke. Damage that has no path, as a
    /// cloud's has not, goes on here to the nearest part that is left, with its events in `passed_on`.
    #[inline]
    pub fn suffer(&mut self, cause: &Event, start: f64, events: &mut Vec<Event>, passed_on: &mut Vec<Event>) -> f64 {
        let EventKind::Damage { target, amount, momentum, .. } = cause.kind else { return 0.0 };
        let taken = self.takes(target.part.index(), amount, cause.time);
        if taken > 0.0 {
            self.hurt(target.part.index(), taken, cause.time).report(self, cause, events);
        }
        if amount - taken > ROUNDING * amount && momentum.is_zero() {
            self.pass_on(*cause, amount - taken, start, passed_on);
        }
        taken
    }

    #[cold]
    fn pass_on(&mut self, mut cause: Event, mut rest: f64, start: f64, events: &mut Vec<Event>) {
        let (time, point) = (cause.time, Point::new(cause.position, Vec3::ZERO));
        // Each turn either takes all the rest or breaks a part, which then blocks no more.
        while rest > 0.0
            && let Some(next) = self.nearest(time - start, None, point, limits::COORDINATE, |part| part.blocks)
        {
            let (target, amount) = (self.target(next.index), self.takes(next.index as usize, rest, time));
            if amount == 0.0 {
                return;
            }
            cause.kind = EventKind::Damage { target, amount, momentum: Vec3::ZERO, energy: 0.0 };
            (cause.id, rest) = (cause.id.passed_on(), rest - amount);
            events.push(cause);
            self.hurt(next.index as usize, amount, time).report(self, &cause, events);
        }
    }

    /// Takes `amount` from a part, and the share that it drains from the health pool, at `time` on the world's clock.
    pub fn hurt(&mut self, part: usize, amount: f64, time: f64) -> Consequences {
        let mut harm = Consequences::default();
        if self.parts.list[part].integrity.is_some() {
            let is_wreck = self.out_of_action;
            let state = &mut self.parts_mut().list[part];
            if !is_wreck {
                state.recharge(time);
            }
            let left = state.reserve().less(&state.definition, amount, time).left;
            harm = self.set_integrity(part, left, time);
        }
        if let Some(health) = &mut self.health {
            let drained = amount * self.parts.list[part].definition.drains_or_default();
            *health = (*health - drained).max(0.0);
            harm.out_of_action |= *health == 0.0 && !std::mem::replace(&mut self.out_of_action, true);
        }
        if harm.out_of_action && self.recharging {
            // A wreck's shields stay as they were at this moment, not at the end of the last tick.
            self.parts_mut().list.iter_mut().for_each(|part| _ = part.recharge(time));
        }
        harm
    }

    /// Puts a wreck back in action at `time` on the world's clock, with its parts whole and its health full.
    pub fn revive(&mut self, time: f64) {
        self.out_of_action = false;
        if !std::mem::take(&mut self.healed) {
            self.health = self.health.map(|_| self.full_health);
        }
        for part in self.parts_mut().list.iter_mut().filter(|part| !part.is_removed) {
            (part.integrity, part.recharges_at, part.spent) = (part.definition.integrity, time, false);
            part.update_blocks();
        }
        self.parts_mut().update_riders();
    }

    /// Sets a part's integrity, within what it can hold. The part must have one.
    pub fn set_integrity(&mut self, part: usize, integrity: f64, time: f64) -> Consequences {
        let state = &mut self.parts_mut().list[part];
        let (was_destroyed, role, recharge) = (state.is_destroyed(), state.definition.role, state.definition.recharge);
        let integrity = state.definition.integrity.map(|full| integrity.clamp(0.0, full));
        let delay = recharge.filter(|_| integrity <= state.integrity).map_or(0.0, |recharge| recharge.delay);
        (state.integrity, state.recharges_at) = (integrity, (time + delay).max(state.recharges_at));
        state.update_blocks();
        let destroyed = state.is_destroyed() && !was_destroyed;
        let is_news = destroyed && !state.spent;
        state.spent = recharge.is_some() && (state.spent || destroyed) && state.condition() < RECOVERED;
        if state.is_destroyed() != was_destroyed {
            self.parts_mut().update_riders();
        }
        self.recharging |= recharge.is_some();
        let may_kill = role.is_some_and(|role| self.vital.contains(&role)) || !self.parts.riders.is_empty();
        let fatal = destroyed && may_kill && self.has_lost_a_vital_role();
        Consequences {
            by: None,
            destroyed: is_news,
            out_of_action: fatal && !std::mem::replace(&mut self.out_of_action, true),
        }
    }

    /// Brings its shields up to `time` on the world's clock. A wreck's stay as they are.
    #[inline]
    pub fn recharge(&mut self, time: f64) {
        if std::mem::take(&mut self.recharging) && !self.out_of_action {
            let mut recharging = false;
            for part in &mut self.parts_mut().list {
                recharging |= part.recharge(time);
            }
            self.recharging = recharging;
        }
    }
}
