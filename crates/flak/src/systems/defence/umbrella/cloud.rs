//! A round's life: its burst, its bomblets, and the harm that its cloud does.

use super::super::DefenceContext;
use super::UmbrellaState;
use super::exposure::{CloudExposure, Overlaps};
use super::pool::Pool;
use crate::base::stored::bounds::{AMOUNT, COUNT, FINITE, POSITION, TIME, VELOCITY};
use crate::base::{Aabb, Point, ProjectileId, Substep, Vec3, digest_fields, max, min};
use crate::model::{Event, EventId, EventKind, Origin, Projectile, Umbrella};

/// A cloud looks for the nearest part this many times in each second of its age, whatever the tick rate.
pub(super) const LOOKS: f64 = 120.0;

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

/// An umbrella's round. Its whole life is computed when it is fired, so a tick has nothing to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct CloudRound {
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
digest_fields!(CloudRound as Round: id, leaves[TIME], bursts[FINITE], burst[POSITION], velocity[VELOCITY], drift[VELOCITY],
    damage[AMOUNT], stage[0.0..=3.0], events[COUNT]);

impl CloudRound {
    pub fn event(&mut self, origin: Origin, time: f64, position: Vec3, kind: EventKind) -> Event {
        self.events += 1;
        Event { time, id: EventId::new(self.id.to_bits(), self.events - 1), position, projectile: Some(origin), kind }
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
        Projectile { id, ammo, last_position, position, velocity, lodged: None, parent, source, user, target: None }
    }

    /// When it reaches its next stage, on the world's clock.
    #[inline]
    pub fn due(&self, umbrella: &Umbrella) -> f64 {
        self.bursts + [0.0, umbrella.bomblets.delay, umbrella.afterlife()][self.stage.min(2) as usize]
    }

    /// A box that holds its cloud all its life.
    #[inline]
    pub fn cover(&self, umbrella: &Umbrella) -> Aabb {
        let end = self.burst + self.drift * umbrella.cloud.lifetime;
        Aabb::between(self.burst, end).grown(1.001 * umbrella.cloud.radius + 0.001)
    }

    /// Reports its next stage.
    #[inline]
    fn advance(&mut self, umbrella: &Umbrella, origin: Origin, tick: &Substep, events: &mut Vec<Event>) {
        let (Umbrella { cloud, bomblets, .. }, due) = (umbrella, self.due(umbrella));
        let kind = match self.stage {
            0 => EventKind::Cloud { velocity: self.drift, radius: cloud.radius, lifetime: cloud.lifetime },
            1 => EventKind::Bomblets { count: bomblets.count, radius: bomblets.radius.unwrap_or(cloud.radius) },
            _ => EventKind::Expire {},
        };
        let position = self.centre(due);
        events.push(self.event(Origin { id: self.id, ..origin }, max(due, tick.clock.0), position, kind));
        self.stage += 1;
    }

    /// Hurts a body for the time in this tick that it is inside the cloud and not behind cover.
    fn hurt(&mut self, exposure: &CloudExposure, origin: Origin, events: &mut Vec<Event>) {
        let CloudExposure { body, tick, cloud, .. } = *exposure;
        let (born, centre) = (self.bursts - tick.clock.0, Point::new(self.centre(tick.clock.0), self.drift));
        let span = [max(born, 0.0), min(born + cloud.lifetime, tick.end)];
        // The part that is hurt changes only from one look to the next.
        let part_at = |look: f64| exposure.part(centre, born + (look + 0.5) / LOOKS);
        for [mut from, end] in Overlaps::new(body, centre, cloud.radius, span) {
            let mut look = ((from - born) * LOOKS).floor();
            let mut next = part_at(look);
            while from < end {
                let (part, mut to) = (next, from);
                while to < end && next == part {
                    look += 1.0;
                    to = if exposure.is_plain() { end } else { max(min(born + look / LOOKS, end), from) };
                    next = if to < end { part_at(look) } else { part };
                }
                if let Some(part) = part {
                    let state = &body.parts.list[part as usize];
                    let amount = self.damage * (to - from) * exposure.factor(state);
                    let kind =
                        EventKind::Damage { target: body.target(part), amount, momentum: Vec3::ZERO, energy: 0.0 };
                    let position = body.frame(state, None).pose(to) * state.definition.shape.bounds().centre();
                    events.push(self.event(origin, tick.on_clock(to), position, kind));
                }
                from = to;
            }
        }
    }
}

impl UmbrellaState {
    /// Rounds burst, then their clouds hurt, and last the old ones go.
    #[inline]
    pub(super) fn run_clouds(&mut self, field: &DefenceContext, tick: &Substep, events: &mut Vec<Event>) {
        let (umbrella, end) = (&*self.definition, tick.clock.1);
        if !self.rounds.is_due(end) && self.exposed.is_empty() {
            return;
        }
        let origin = self.origin(ProjectileId::fragment(0));
        let advance = |rounds: &mut Pool, until: u32, events: &mut Vec<Event>| {
            if rounds.is_due(end) {
                rounds.each_due(end, umbrella, |round| {
                    while round.stage < until && round.due(umbrella) <= end {
                        round.advance(umbrella, origin, tick, events);
                    }
                    round.stage < 3
                });
            }
        };
        if !self.exposed.is_empty() {
            advance(&mut self.rounds, 2, events);
        }
        let reach = 1.001 * (umbrella.cloud.radius + self.rounds.fastest() * tick.end);
        let is_near = |round: &CloudRound, bounds: &Aabb| {
            let gap = ((round.centre(tick.clock.0) - bounds.centre()).abs() - bounds.size() * 0.5).max(Vec3::ZERO);
            (gap.dot(gap) <= reach * reach) & !round.is_flying()
        };
        for &id in &self.exposed {
            // The broad phase's box spares reading the many bodies that no cloud is near.
            let bounds = field.broad_phase.bounds(id.slot);
            if bounds.is_some_and(|bounds| !self.rounds.near(bounds).iter().any(|round| is_near(round, bounds))) {
                continue;
            }
            let hostile = field.bodies.get(id).ok().filter(|body| field.hostility.attacks(self.team, body.team));
            let Some(body) = hostile else { continue };
            let (swept, mut exposure) = (body.swept(tick.end), None);
            for round in self.rounds.near(&swept).iter_mut().filter(|round| is_near(round, &swept)) {
                let exposure = exposure.get_or_insert_with(|| CloudExposure::new(field, body, umbrella, tick));
                round.hurt(exposure, Origin { id: round.id, ..origin }, events);
            }
        }
        advance(&mut self.rounds, 3, events);
    }
}
