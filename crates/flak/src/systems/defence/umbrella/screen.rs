//! When an umbrella fires, and at whom.

use super::super::{DefenceContext, across};
use super::UmbrellaState;
use super::cloud::CloudRound;
use super::exposure::{Overlaps, is_cover};
use super::lead::{CloudShot, Lead};
use crate::base::{ALLOWANCE, BodyId, Point, ProjectileId, Purpose, Random, Substep, Vec3, limits, max, min};
use crate::collision::BodyState;
use crate::model::{Event, EventKind};

/// A body this far outside the scan's radius, in metres, is on it. So rounding settles nothing.
const EDGE: f64 = 1e-5;

/// A round bursts this far short of cover, in metres.
const STAND_OFF: f64 = 0.01;

impl UmbrellaState {
    pub(super) fn throw_screen(
        &mut self,
        field: &DefenceContext,
        ship: &BodyState,
        tick: &Substep,
        events: &mut Vec<Event>,
    ) {
        let end = tick.end - ALLOWANCE;
        let due = |last: Option<f64>, rate: f64| last.map_or(0.0, |last| max(last + 1.0 / rate - tick.clock.0, 0.0));
        if self.orders.hold_fire || ship.out_of_action || due(self.last_fired, self.definition.rate) >= end {
            return;
        }
        let parts = &self.definition.parts;
        let condition = parts.iter().map(|&part| ship.parts.list[part].working()).sum::<f64>() / parts.len() as f64;
        let rate = self.definition.rate * if parts.is_empty() { ship.power() } else { min(condition, ship.power()) };
        if rate <= 0.0 {
            return;
        }
        for _ in 0..limits::CLOUDS {
            let ready = due(self.last_fired, rate);
            let Some(time) = (ready < end).then(|| self.alarm(field, ship, [ready, end])).flatten() else { return };
            if time >= end {
                return;
            }
            self.last_fired = Some(tick.clock.0 + time);
            self.fire(field, ship, tick, time, events);
        }
    }

    /// The bodies of a list that it may fire at, from the one after its last target round to that one.
    fn threats<'a>(
        &'a self,
        field: &'a DefenceContext,
        ship: &'a BodyState,
        list: &'a [BodyId],
    ) -> impl Iterator<Item = &'a BodyState> {
        let ordered = field.in_action(self.orders.target);
        let list = if ordered.is_some() { &[] } else { list };
        let (before, after) = list.split_at(list.partition_point(|&id| Some(id) <= self.last_target));
        let listed = after.iter().chain(before).filter_map(|&id| field.bodies.get(id).ok());
        ordered.into_iter().chain(listed.filter(move |other| field.is_threat(ship, &self.orders, other)))
    }

    /// The point of `other` that stands for it, as the ship sees it `time` into the tick: its middle, or its nearest
    /// point if it is too large for a cloud to cover.
    #[inline]
    fn seen(&self, field: &DefenceContext, ship: &BodyState, other: &BodyState, time: f64) -> Point {
        let (from, estimate) = (ship.origin_at(time), field.estimate(other, time));
        let is_large = other.length() > self.definition.cloud.radius;
        let point = match is_large.then(|| other.nearest_surface(from, time)).flatten() {
            Some((part, point)) => other.frame(&other.parts.list[part as usize], None).pose(time) * point,
            None if other.parts.list.is_empty() => other.origin_at(time),
            None => other.motion.pose(time) * other.parts.bounds().centre(),
        };
        Point::new(point + estimate.offset - from, estimate.velocity - ship.motion.velocity)
    }

    #[inline]
    fn in_range(&self, ship: &BodyState, other: &BodyState, time: f64) -> bool {
        let (from, radius) = (ship.origin_at(time), self.definition.scan.radius + EDGE);
        let (distance, reach) = ((other.origin_at(time) - from).length(), other.reach());
        distance + reach <= radius || (distance - reach <= radius && other.surface_distance(from, time) <= radius)
    }

    /// The first time in a span of the tick at which it has something to fire at.
    fn alarm(&self, field: &DefenceContext, ship: &BodyState, span @ [ready, _]: [f64; 2]) -> Option<f64> {
        let threats = || self.threats(field, ship, &self.listed);
        if self.orders.aim.is_some() || threats().any(|other| self.in_range(ship, other, ready)) {
            return Some(ready);
        }
        let centre = Point::new(ship.origin_at(0.0), ship.motion.velocity);
        let entries =
            threats().filter_map(|other| Overlaps::new(other, centre, self.definition.scan.radius, span).next());
        entries.map(|[enters, _]| enters).reduce(min)
    }

    /// Threats take turns: those that a cloud can catch, or all of them if there are none such.
    fn choose(&self, field: &DefenceContext, ship: &BodyState, lead: &Lead, time: f64) -> Option<(BodyId, CloudShot)> {
        let in_range = |list| {
            let threats = self.threats(field, ship, list).filter(move |other| self.in_range(ship, other, time));
            threats.map(move |other| (other.id, self.seen(field, ship, other, time)))
        };
        let caught = in_range(&self.close).find_map(|(id, threat)| {
            let throw = lead.may_catch(threat).then(|| lead.at(threat))?;
            lead.catches(threat, &throw).then_some((id, throw))
        });
        caught.or_else(|| in_range(&self.listed).next().map(|(id, threat)| (id, lead.at(threat))))
    }

    /// A throw that leaves `from` a point `time` into the tick, cut short at cover, and whether its round gets to
    /// its mark. The cloud drifts on along the same line, and no farther than the cover.
    fn stop_short(
        &self,
        field: &DefenceContext,
        throw: CloudShot,
        from: Vec3,
        time: f64,
        target: Option<BodyId>,
    ) -> (CloudShot, bool) {
        let (cloud, speed) = (&self.definition.cloud, throw.velocity.length());
        let (flown, drifted) = (speed * throw.flight, throw.drift.length() * cloud.lifetime);
        let blocks = |body: &BodyState| {
            body.id != self.body
                && is_cover(field, body, cloud)
                && (Some(body.id) != target || body.length() > cloud.radius)
        };
        let end = from + throw.velocity * ((flown + drifted) / speed);
        let Some(hit) = field.first_cover(time, [from, end], blocks) else { return (throw, true) };
        let room = max(hit.toi.time - STAND_OFF, 0.0);
        match room < flown {
            true => (CloudShot { flight: room / speed, drift: hit.body.motion.velocity, ..throw }, false),
            false => (CloudShot { drift: throw.drift * min((room - flown) / drifted, 1.0), ..throw }, true),
        }
    }

    fn muzzle(&self, ship: &BodyState, time: f64) -> Vec3 {
        let parts = self.definition.parts.iter().map(|&part| &ship.parts.list[part]);
        let mut working = parts.filter(|part| part.working() > 0.0);
        let turn = self.fired.checked_rem(working.clone().count() as u64);
        let part = turn.and_then(|turn| working.nth(turn as usize));
        part.map_or(ship.origin_at(time), |part| ship.frame(part, None).pose(time).position)
    }

    fn fire(&mut self, field: &DefenceContext, ship: &BodyState, tick: &Substep, time: f64, events: &mut Vec<Event>) {
        let (umbrella, from, centre) = (&*self.definition, self.muzzle(ship, time), ship.origin_at(time));
        let lead = Lead { umbrella, muzzle: from - centre, ship_velocity: ship.motion.velocity };
        let (target, mark) = match self.orders.aim {
            Some(aim) => (None, aim),
            None => match self.choose(field, ship, &lead, time) {
                Some((target, throw)) => (Some(target), throw.mark),
                None => return,
            },
        };
        let key = ProjectileId::fragment(self.id.0 << 12);
        let mut random = Random::new(field.seed, key, self.fired, Purpose::Umbrella);
        let stray = umbrella.scatter * umbrella.cloud.radius * random.uniform().sqrt();
        let toward = mark.unit().unwrap_or(Vec3::X);
        let aside = across(toward, &mut random) * stray;
        let throw =
            |aside: Vec3| self.stop_short(field, lead.throw(toward * umbrella.perimeter + aside), from, time, target);
        // One that would stray into the ground or a wall strays the other way, if that is clear.
        let CloudShot { flight, velocity, drift, .. } = match throw(aside) {
            (throw, true) => throw,
            (short, false) => Some(throw(-aside)).filter(|other| other.1).map_or(short, |other| other.0),
        };
        let [least, most] = umbrella.cloud.damage;
        let mut round = CloudRound {
            id: ProjectileId::fragment(random.bits()),
            leaves: tick.clock.0 + time,
            bursts: tick.clock.0 + time + flight,
            burst: from + velocity * flight,
            velocity,
            drift,
            damage: least + (most - least) * random.uniform(),
            stage: 0,
            events: 0,
        };
        let kind = EventKind::Fire { velocity, discharge: None };
        events.push(round.event(self.origin(round.id), tick.on_clock(time), from, kind));
        self.rounds.push(round, &self.definition);
        (self.fired, self.last_target) = (self.fired + 1, target);
    }
}
