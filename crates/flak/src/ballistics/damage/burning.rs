//! Bodies that burn. A fire does its damage in pulses from when it was lit, so the tick rate has no effect.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::base::stored::bounds::{AMOUNT, TIME};
use crate::base::{ALLOWANCE, AmmoId, BodyId, PartId, Substep, Vec3, digest_fields, error, limits, max, min};
use crate::collision::{Bodies, BodyState};
use crate::model::{Burn, Event, EventId, EventKind, Origin, SCENERY, Target};

/// Seconds between pulses.
const PULSE: f64 = 0.1;

/// One kind of ammunition's fire on one body. Times are on the world's clock.
#[derive(Clone, Copy, Debug)]
struct Fire {
    /// Of the last hit that lit it.
    id: EventId,
    origin: Origin,
    part: PartId,
    rate: f64,
    until: f64,
    /// Its next pulse, and how many it has had.
    next: f64,
    pulses: u32,
    /// The damage that it had done by the time `since`, and that the next pulse is to report.
    owed: f64,
    since: f64,
}

digest_fields!(Fire as Burning: id, origin, part, rate[AMOUNT], until[TIME], next[TIME], pulses, owed[AMOUNT], since[TIME]
=> |fire, _| Ok(error::within("until", fire.until - fire.next, -1.0, limits::TIME)?));

#[derive(Clone, Debug, Default)]
pub(crate) struct Fires {
    burning: BTreeMap<(BodyId, AmmoId), Fire>,
}

digest_fields!(Fires: burning);

impl Burn {
    /// The event for a hit whose damage is multiplied by `factor`, unless that leaves nothing to burn.
    pub(crate) fn ignition(&self, body: &BodyState, index: u32, factor: f64) -> Option<EventKind> {
        let (part, amount) = (&body.parts.list[index as usize].definition, self.damage * factor);
        let burns = body.feels(index as usize) || (body.team != SCENERY && body.is_craft());
        (burns && amount > 0.0 && !part.is_shield()).then(|| EventKind::Ignite {
            target: body.target(index),
            amount,
            seconds: self.duration,
        })
    }
}

impl Fire {
    /// Reports its pulses up to a time on the world's clock, and says whether it still burns.
    fn burn_until(&mut self, time: f64, bodies: &Bodies, tick: &Substep, events: &mut Vec<Event>) -> bool {
        let Ok((body, part)) = bodies.part(self.part) else { return false };
        loop {
            let is_last = self.next >= self.until - ALLOWANCE;
            let due = if is_last { self.until } else { self.next };
            if due > time + ALLOWANCE {
                return true;
            }
            let (target, amount) = (body.target(self.part.index), self.owed + self.rate * max(due - self.since, 0.0));
            let time = min(max(due, tick.clock.0), tick.clock.1);
            events.push(Event {
                time,
                id: self.id.burning(self.pulses),
                position: body.frame(part, None).pose(time - tick.clock.0) * part.definition.shape.bounds().centre(),
                projectile: Some(self.origin),
                kind: EventKind::Damage { target, amount, momentum: Vec3::ZERO, energy: 0.0 },
            });
            if is_last {
                return false;
            }
            (self.owed, self.since, self.next, self.pulses) = (0.0, due, due + PULSE, self.pulses.wrapping_add(1));
        }
    }
}

impl Fires {
    pub fn is_empty(&self) -> bool {
        self.burning.is_empty()
    }

    fn on(body: BodyId) -> RangeInclusive<(BodyId, AmmoId)> {
        (body, AmmoId(0))..=(body, AmmoId(u32::MAX))
    }

    /// The damage a second of all the fires on a body.
    pub fn rate(&self, body: BodyId) -> f64 {
        self.burning.range(Self::on(body)).fold(0.0, |sum, (_, fire)| sum + fire.rate)
    }

    pub fn put_out(&mut self, body: BodyId) {
        self.burning.extract_if(Self::on(body), |_, _| true).for_each(drop);
    }

    /// Takes them through a tick that has these `ignitions`, in order of time, and adds their damage to `events`.
    pub fn burn(&mut self, ignitions: &[Event], bodies: &Bodies, tick: &Substep, events: &mut Vec<Event>) {
        for &Event { time, id, projectile, kind, .. } in ignitions {
            let (Some(origin), EventKind::Ignite { target: Target { part, .. }, amount, seconds }) = (projectile, kind)
            else {
                continue;
            };
            let (key, until) = ((part.body, origin.ammo), time + seconds);
            let mut fire =
                Fire { id, origin, part, rate: amount, until, next: time + PULSE, pulses: 0, owed: 0.0, since: time };
            if let Some(old) = self.burning.get_mut(&key)
                && old.burn_until(time, bodies, tick, events)
            {
                (fire.next, fire.owed) = (old.next, old.owed + old.rate * max(time - old.since, 0.0));
            }
            self.burning.insert(key, fire);
        }
        self.burning.retain(|_, fire| fire.burn_until(tick.clock.1, bodies, tick, events));
    }
}
