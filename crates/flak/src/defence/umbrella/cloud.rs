//! A round's life: its burst, its bomblets, and the harm that its cloud does.

use super::{Umbrella, UmbrellaState};
use crate::body::BodyState;
use crate::defence::{Field, inside_ball};
use crate::digest::digest_fields;
use crate::impact::Slice;
use crate::math::{Bounds, Point, max, min};
use crate::stored::bounds::{AMOUNT, COUNT, FINITE, POSITION, TIME, VELOCITY};
use crate::{Event, EventId, EventKind, Origin, Projectile, ProjectileId, Vec3, limits};

/// A cloud looks for the nearest part this many times in each second of its age, whatever the tick rate.
const LOOKS: f64 = 120.0;

/// A cloud, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CloudView {
    /// The round that it was, and whose.
    pub origin: Origin,
    /// Where its centre is.
    pub position: Vec3,
    /// Its drift.
    pub velocity: Vec3,
    /// Its radius, in metres.
    pub radius: f64,
    /// Seconds since it burst.
    pub age: f64,
    /// The age at which it goes.
    pub lifetime: f64,
    /// Its damage a second.
    pub damage: f64,
}

/// All of it is settled when it leaves, so a tick has nothing to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub id: ProjectileId,
    /// On the world's clock.
    pub leaves: f64,
    pub bursts: f64,
    pub burst: Vec3,
    pub velocity: Vec3,
    pub drift: Vec3,
    pub damage: f64,
    /// How many it has had of its burst, its bomblets and its end.
    pub stage: u32,
    pub events: u64,
}
digest_fields!(Round: id, leaves[TIME], bursts[FINITE], burst[POSITION], velocity[VELOCITY], drift[VELOCITY],
    damage[AMOUNT], stage[0.0..=3.0], events[COUNT]);

impl Round {
    pub fn event(&mut self, origin: Origin, time: f64, position: Vec3, kind: EventKind) -> Event {
        self.events += 1;
        Event { time, id: EventId::new(self.id.get(), self.events - 1), position, projectile: Some(origin), kind }
    }

    pub fn is_flying(&self) -> bool {
        self.stage == 0
    }

    pub fn is_cloud(&self, umbrella: &Umbrella, now: f64) -> bool {
        !self.is_flying() && now - self.bursts < umbrella.cloud.lifetime
    }

    /// Where its cloud's centre is at a time on the world's clock.
    #[inline]
    fn centre(&self, time: f64) -> Vec3 {
        self.burst + self.drift * (time - self.bursts)
    }

    pub fn cloud_view(&self, origin: Origin, umbrella: &Umbrella, now: f64) -> CloudView {
        let (radius, lifetime, age) = (umbrella.cloud.radius, umbrella.cloud.lifetime, max(now - self.bursts, 0.0));
        CloudView {
            origin,
            position: self.centre(now),
            velocity: self.drift,
            radius,
            age,
            lifetime,
            damage: self.damage,
        }
    }

    pub fn projectile_view(&self, origin: Origin, now: f64, dt: f64) -> Projectile {
        let (Origin { id, parent, ammo, source, user }, velocity) = (origin, self.velocity);
        let [last_position, position] =
            [max(now - dt, self.leaves), now].map(|time| self.burst + velocity * (time - self.bursts));
        Projectile { id, ammo, last_position, position, velocity, lodged: None, parent, source, user }
    }

    /// Reports the stages before `until` that it reaches in this tick.
    #[inline]
    fn advance(&mut self, until: u32, umbrella: &Umbrella, origin: Origin, tick: &Slice, events: &mut Vec<Event>) {
        let Umbrella { cloud, bomblets, .. } = umbrella;
        while self.stage < until {
            let due = self.bursts + [0.0, bomblets.delay, umbrella.afterlife()][self.stage as usize];
            if due > tick.clock.1 {
                return;
            }
            let kind = match self.stage {
                0 => EventKind::Cloud { velocity: self.drift, radius: cloud.radius, lifetime: cloud.lifetime },
                1 => EventKind::Bomblets { count: bomblets.count, radius: bomblets.radius.unwrap_or(cloud.radius) },
                _ => EventKind::Expire {},
            };
            let position = self.centre(due);
            events.push(self.event(origin, max(due, tick.clock.0), position, kind));
            self.stage += 1;
        }
    }

    /// Hurts a body for the time in this tick that its origin is inside the cloud.
    fn hurt(&mut self, body: &BodyState, umbrella: &Umbrella, origin: Origin, tick: &Slice, events: &mut Vec<Event>) {
        let (born, gap) = (self.bursts - tick.clock.0, body.origin_at(0.0) - self.centre(tick.clock.0));
        let Some([enters, leaves]) = inside_ball(gap, body.motion.velocity - self.drift, umbrella.cloud.radius) else {
            return;
        };
        let mut from = max(max(enters, born), 0.0);
        let end = min(min(leaves, born + umbrella.cloud.lifetime), tick.end);
        let nearest = |round: &Self, look: f64| {
            let time = born + (look + 0.5) / LOOKS;
            let centre = Point::new(round.centre(tick.clock.0 + time), round.drift);
            match &body.parts.list[..] {
                [only] => only.blocks.then_some(0),
                _ => body.nearest(time, None, centre, limits::COORDINATE, |part| part.blocks).map(|part| part.index),
            }
        };
        let mut look = ((from - born) * LOOKS).floor();
        while from < end {
            let (part, mut to) = (nearest(self, look), from);
            while to < end && (to == from || nearest(self, look) == part) {
                look += 1.0;
                to = if body.parts.list.len() == 1 { end } else { max(min(born + look / LOOKS, end), from) };
            }
            if let Some(part) = part {
                let amount = self.damage * (to - from) * body.parts.list[part as usize].definition.damage;
                let kind = EventKind::Damage { target: body.target(part), amount, momentum: Vec3::ZERO, energy: 0.0 };
                events.push(self.event(origin, tick.on_clock(to), body.origin_at(to), kind));
            }
            from = to;
        }
    }
}

impl UmbrellaState {
    pub(super) fn run_clouds(&mut self, field: &Field, tick: &Slice, events: &mut Vec<Event>) {
        let Some(first) = self.rounds.first() else { return };
        let (umbrella, origin) = (&*self.definition, self.origin(first.id));
        let (mut bursts, mut ending) = (Bounds::EMPTY, false);
        for round in &mut self.rounds {
            if round.stage < 2 {
                round.advance(2, umbrella, Origin { id: round.id, ..origin }, tick, events);
            }
            if !round.is_flying() && !self.exposed.is_empty() {
                let centre = round.centre(tick.clock.0);
                bursts = bursts.union(&Bounds::around(centre, round.drift.abs() * tick.end));
            }
            ending |= round.bursts + umbrella.afterlife() <= tick.clock.1;
        }
        let bursts = bursts.grown(umbrella.cloud.radius);
        for body in self.exposed.iter().filter_map(|&id| field.bodies.get(id).ok()) {
            let (start, end) = (body.origin_at(0.0), body.origin_at(tick.end));
            let gap = (start.min(end) - bursts.high).max(bursts.low - start.max(end));
            if max(max(gap.x, gap.y), gap.z) > 0.0 || !field.hostility.between(self.team, body.team) {
                continue;
            }
            for round in self.rounds.iter_mut().filter(|round| !round.is_flying()) {
                // |a + b|² ≤ 2·|a|² + 2·|b|²
                let (gap, travel) = (start - round.centre(tick.clock.0), end - start - round.drift * tick.end);
                if gap.dot(gap) <= 2.0 * (umbrella.cloud.radius * umbrella.cloud.radius + travel.dot(travel)) {
                    round.hurt(body, umbrella, Origin { id: round.id, ..origin }, tick, events);
                }
            }
        }
        if ending {
            self.rounds.retain_mut(|round| {
                round.advance(3, umbrella, Origin { id: round.id, ..origin }, tick, events);
                round.stage < 3
            });
        }
    }
}
