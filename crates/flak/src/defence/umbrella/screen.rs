//! When an umbrella fires, and at whom.

use super::UmbrellaState;
use super::cloud::Round;
use super::lead::{Lead, Throw};
use crate::body::BodyState;
use crate::clock::ALLOWANCE;
use crate::defence::{Field, across, inside_ball};
use crate::impact::Slice;
use crate::math::{Point, max, min};
use crate::random::{Purpose, Random};
use crate::{BodyId, Event, EventKind, ProjectileId, Vec3, limits};

/// A body this far outside the scan's radius, in metres, is on it. So rounding settles nothing.
const EDGE: f64 = 1e-5;

/// `other` as the ship sees it, `time` into the tick.
#[inline]
fn seen(ship: &BodyState, other: &BodyState, time: f64) -> Point {
    Point::new(other.origin_at(time) - ship.origin_at(time), other.motion.velocity - ship.motion.velocity)
}

impl UmbrellaState {
    pub(super) fn throw_screen(&mut self, field: &Field, ship: &BodyState, tick: &Slice, events: &mut Vec<Event>) {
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
            let Some(time) = (ready < end).then(|| self.alarm(field, ship, ready)).flatten() else { return };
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
        field: &'a Field,
        ship: &'a BodyState,
        list: &'a [BodyId],
    ) -> impl Iterator<Item = &'a BodyState> {
        let ordered = field.ordered_target(&self.orders);
        let list = if ordered.is_some() { &[] } else { list };
        let (before, after) = list.split_at(list.partition_point(|&id| Some(id) <= self.last_target));
        let listed = after.iter().chain(before).filter_map(|&id| field.bodies.get(id).ok());
        ordered.into_iter().chain(listed.filter(move |other| field.is_threat(ship, &self.orders, other)))
    }

    fn in_range(&self, threat: Point) -> bool {
        let reach = self.definition.scan.radius + EDGE;
        threat.position.dot(threat.position) <= reach * reach
    }

    /// The first time from `ready` on at which it has something to fire at.
    fn alarm(&self, field: &Field, ship: &BodyState, ready: f64) -> Option<f64> {
        if self.orders.aim.is_some() {
            return Some(ready);
        }
        let mut first = None;
        for threat in self.threats(field, ship, &self.listed).map(|other| seen(ship, other, ready)) {
            if self.in_range(threat) {
                return Some(ready);
            }
            let times = inside_ball(threat.position, threat.velocity, self.definition.scan.radius);
            if let Some([enters, _]) = times.filter(|times| times[0] >= 0.0) {
                first = Some(min(ready + enters, first.unwrap_or(f64::INFINITY)));
            }
        }
        first
    }

    /// Threats take turns: those that a cloud can catch, or all of them if there are none such.
    fn choose(&self, field: &Field, ship: &BodyState, lead: &Lead, time: f64) -> Option<(BodyId, Throw)> {
        let in_range = |list| {
            let threats = self.threats(field, ship, list).map(move |other| (other.id, seen(ship, other, time)));
            threats.filter(|&(_, threat)| self.in_range(threat))
        };
        let caught = in_range(&self.close).find_map(|(id, threat)| {
            let throw = lead.may_catch(threat).then(|| lead.at(threat))?;
            lead.catches(threat, &throw).then_some((id, throw))
        });
        caught.or_else(|| in_range(&self.listed).next().map(|(id, threat)| (id, lead.at(threat))))
    }

    fn muzzle(&self, ship: &BodyState, time: f64) -> Vec3 {
        let parts = self.definition.parts.iter().map(|&part| &ship.parts.list[part]);
        let mut working = parts.filter(|part| part.working() > 0.0);
        let turn = self.fired.checked_rem(working.clone().count() as u64);
        let part = turn.and_then(|turn| working.nth(turn as usize));
        part.map_or(ship.origin_at(time), |part| ship.frame(part, None).pose(time).position)
    }

    fn fire(&mut self, field: &Field, ship: &BodyState, tick: &Slice, time: f64, events: &mut Vec<Event>) {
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
        let toward = toward * umbrella.perimeter + across(toward, &mut random) * stray;
        let Throw { mark, flight, velocity, drift } = lead.throw(toward);
        let [least, most] = umbrella.cloud.damage;
        let mut round = Round {
            id: ProjectileId::fragment(random.bits()),
            leaves: tick.clock.0 + time,
            bursts: tick.clock.0 + time + flight,
            burst: centre + ship.motion.velocity * flight + mark,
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
