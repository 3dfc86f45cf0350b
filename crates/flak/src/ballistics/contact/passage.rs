//! Penetration: a projectile's passage through solids.
//!
//! The way through is a series of legs, each from one face to the next with the same parts all round it. A leg is
//! straight in the frame of one of those parts, its carrier, and takes its length over the mean of its two end
//! speeds. It may last many ticks.

use super::inside::{Inside, resistances};
use super::resistance::{Pace, Resistance};
use super::solver::{Next, Trace};
use super::surface::clearance;
use crate::ballistics::Round;
use crate::base::{Frame, PartId, Point, Vec3, digest_fields, limits, max, min};
use crate::collision::{Hit, Hole, Path, TOUCH};
use crate::model::{Contact, EventKind, Response};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    carrier: PartId,
    /// In the carrier's frame.
    from: Vec3,
    direction: Vec3,
    speed: f64,
    /// The time in the tick at which it began. It is negative if that was in an earlier tick.
    started: f64,
    /// The projectile's velocity in the world when it began.
    velocity: Vec3,
    /// While its parts move against each other, how many more times the ways out of them may be measured again.
    surveys: u16,
    /// It is on its way down through a liquid, at a steady speed.
    sinks: bool,
}
digest_fields!(Leg: carrier, from, direction, speed, started, velocity, surveys, sinks = false);

impl Leg {
    /// The same leg for a projectile that now sinks with the velocity of `point` in the carrier's frame, which is
    /// `in_world`.
    pub(super) fn sinking(self, point: Point, in_world: Vec3) -> Self {
        let speed = point.velocity.length();
        Self { direction: point.velocity / speed, speed, velocity: in_world, surveys: 0, sinks: true, ..self }
    }

    pub(super) fn carrier(&self) -> PartId {
        self.carrier
    }
}

/// Enough to close in on the exits of a dozen parts, by halves.
const SURVEYS: u16 = 256;

/// A projectile that is in a solid at the end of a substep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub round: Round,
    leg: Leg,
    /// In the world.
    pub point: Point,
    pub last: Vec3,
}
digest_fields!(Passage: round, leg, point; last);

impl Passage {
    /// Readies it for the tick after one of `dt`.
    pub fn next_tick(&mut self, dt: f64) {
        self.leg.started -= dt;
    }
}

/// The predicted course of a leg, if no other part interrupts it.
struct Plan {
    resistance: Resistance,
    pace: Pace,
    length: f64,
    stops: bool,
    seconds: f64,
    /// Along the leg, in m/s².
    acceleration: f64,
}

impl Plan {
    /// How far along it is after `seconds`.
    fn distance(&self, seconds: f64) -> f64 {
        let seconds = min(seconds, self.seconds);
        min((self.pace.speed + 0.5 * self.acceleration * seconds) * seconds, self.length)
    }

    fn after(&self, distance: f64) -> Pace {
        let pace = self.resistance.after(self.pace, distance);
        if self.stops && distance >= self.length { Pace { speed: 0.0, ..pace } } else { pace }
    }
}

impl<'a> Trace<'a, '_> {
    /// It goes into a part, from open air, from a part that touches this one, or in the middle of a `leg`.
    pub fn enter(&mut self, hit: &Hit<'a>, leg: Option<Leg>) -> Next {
        self.announce_entry(hit);
        if let Some(detonation) = self.awaits_contact(hit).then(|| self.strike(hit)).flatten() {
            return self.detonate(detonation);
        }
        let response = self.material(hit).response;
        let goes_in = match response {
            Response::Absorb => false,
            Response::Thin { .. } => self.passes(response),
            Response::Newton { .. } | Response::Poncelet { .. } => true,
        };
        let contact = self.round.tag.contacts;
        self.round.tag.contacts = contact.saturating_add(1);
        if !goes_in || hit.toi.point.velocity.length() < 1e-9 || contact >= limits::CONTACTS {
            return self.stop_at(hit);
        }

        self.go_in(hit, leg)
    }

    #[inline(always)]
    pub fn announce_entry(&mut self, hit: &Hit) {
        let (arrival, normal) = hit.in_world();
        self.emit(arrival.position, EventKind::Enter { contact: self.contact(hit, arrival, normal) });
    }

    /// It opens, if it is of a kind that does and has met the part fast enough.
    pub fn expand(&mut self, hit: &Hit) {
        let library = self.solver.scene.library;
        if self.version.ammo.expands.is_some_and(|expands| hit.toi.point.velocity.length() > expands.above)
            && let Some(version) = library.expanded(self.round.version)
        {
            (self.round.version, self.version) = (version, library.version(version));
        }
    }

    /// It goes on from `point` in the world: along its `leg` if it has one, or else through open air.
    pub fn go_on(&self, point: Point, leg: Option<Leg>) -> Next {
        let Some(leg) = leg else { return Next::Fly(point) };
        let local = self.frame(leg.carrier).map_or(point, |frame| frame.to_local(self.now, point));
        Next::Pass(Leg { speed: max(local.velocity.length(), 1e-9), velocity: point.velocity, ..leg })
    }

    #[inline(never)]
    fn go_in(&mut self, hit: &Hit<'a>, leg: Option<Leg>) -> Next {
        self.expand(hit);
        let Some((_, resistance, exit)) = self.way_through(hit) else { return self.stop_at(hit) };
        let (Point { position, velocity }, arrival) = (hit.toi.point, hit.arrival);
        let speed = velocity.length();
        let (ammo, direction) = (self.version.ammo, velocity / speed);
        let brushes = self.solver.scene.only_brushes(hit, direction, ammo.radius);
        let weight = self.land(hit);
        let inside = Inside::new(&self.round.tag, hit, weight, resistance, &exit, brushes);
        self.solver.out.inside.push(inside);
        let Some(mut leg) = leg else {
            let (carrier, velocity) = (inside.target.part, arrival.velocity);
            return Next::Pass(Leg {
                carrier,
                from: position,
                direction,
                speed,
                started: self.now,
                velocity,
                surveys: 0,
                sinks: false,
            });
        };
        leg.sinks = false;
        let along = self.frame(leg.carrier).map(|frame| frame.pose(self.now).rotation * (leg.direction * leg.speed));
        if along.is_some_and(|along| (along - hit.frame.pose(self.now).rotation * velocity).length() > 1e-6 * speed) {
            leg.surveys = SURVEYS;
        }
        Next::Pass(self.carry_on(leg, arrival).unwrap_or(leg))
    }

    /// The next leg from `point` in the world, if it is still in any part. Among parts that move against each other,
    /// the one that resists most carries it.
    fn carry_on(&mut self, leg: Leg, point: Point) -> Option<Leg> {
        let first = self.solver.out.inside.first()?.target.part;
        if leg.surveys == 0 && self.solver.out.inside.iter().any(|inside| inside.target.part == leg.carrier) {
            return Some(leg);
        }
        let mut inside = std::mem::take(&mut self.solver.out.inside);
        let seen_from = |part: PartId| self.frame(part).map_or(point, |frame| frame.to_local(self.now, point));
        let speed_in = |inside: &Inside| seen_from(inside.target.part).velocity.length();
        let pull =
            |inside: &&Inside| inside.resistance.pull(Pace { speed: speed_in(inside), budget: self.round.tag.budget });
        let strongest = inside.iter().max_by(|a, b| pull(a).total_cmp(&pull(b))).filter(|_| leg.surveys > 0);
        let carrier = strongest.map_or(first, |inside| inside.target.part);
        let Point { position, velocity } = seen_from(carrier);
        let (speed, direction) = (velocity.length(), velocity.unit().unwrap_or(leg.direction));
        let surveys = if inside.len() > 1 { leg.surveys.saturating_sub(1) } else { 0 };
        for inside in &mut inside {
            inside
                .keep_pace((surveys > 0 && inside.target.part != carrier).then(|| speed / max(speed_in(inside), 1e-9)));
        }
        self.solver.out.inside = inside;
        Some(Leg { carrier, from: position, direction, speed, surveys, ..leg })
    }

    /// The frame of a part that is still there to be in.
    pub fn frame(&self, part: PartId) -> Option<Frame<'a>> {
        let (body, part) = self.solver.scene.bodies.part(part).ok()?;
        part.blocks.then(|| body.frame(part, self.frozen))
    }

    fn plan(&self, leg: &Leg) -> Plan {
        let inside = &self.solver.out.inside;
        let resistance = resistances(inside).filter(|_| !leg.sinks).fold(Resistance::default(), Resistance::plus);
        let pace = Pace { speed: leg.speed, budget: self.round.tag.budget };
        let exit = inside.iter().fold(f64::INFINITY, |exit, inside| min(exit, inside.along_leg()));
        let depth = resistance.depth(pace);
        let length = min(exit, depth);
        // A plate that is just as thick as it can go deep stops it, whichever way the rounding falls.
        let speed = if depth <= exit + 1e-9 { 0.0 } else { resistance.after(pace, length).speed };
        let seconds = if length > 0.0 { 2.0 * length / (leg.speed + speed) } else { 0.0 };
        let acceleration = if seconds > 0.0 { (speed - leg.speed) / seconds } else { 0.0 };
        Plan { resistance, pace, length, stops: speed == 0.0, seconds, acceleration }
    }

    /// Takes up a passage again. It leaves at once a part that has gone or been teleported since the last substep.
    pub fn resume(&mut self, passage: &Passage, insides: &[Inside]) -> Next {
        let id = passage.round.tag.id;
        let own = insides[insides.partition_point(|inside| inside.projectile < id)..].iter();
        self.solver.out.inside.extend(own.take_while(|inside| inside.projectile == id));
        let (leg, plan) = (&passage.leg, self.plan(&passage.leg));
        let distance = plan.distance(self.now - leg.started);
        let carried = self.frame(leg.carrier).map(|frame| frame.pose(self.now) * (leg.from + leg.direction * distance));
        let allowance = 0.001 + 1000.0 * clearance(passage.point.position);
        if carried.is_some_and(|carried| (carried - passage.point.position).length() > allowance) {
            let jumped = |inside: &&mut Inside| inside.target.part.body == leg.carrier.body;
            self.solver.out.inside.iter_mut().filter(jumped).for_each(|inside| inside.left_behind = true);
        } else if self.solver.out.inside.iter().all(|inside| self.frame(inside.target.part).is_some()) {
            return Next::Pass(*leg);
        }
        let (leg, point) = self.advance(&passage.leg, &plan, distance, Some(passage.point));
        self.leave(leg, point, None)
    }

    /// Goes along a leg to its end, to another part, or to the end of the substep.
    pub fn pass(&mut self, leg: &Leg) -> Next {
        let plan = self.plan(leg);
        let finish = max(leg.started + plan.seconds, self.now);
        let path = Path {
            epoch: leg.started,
            point: Point::new(leg.from, leg.direction * leg.speed),
            acceleration: leg.direction * plan.acceleration,
            carrier: self.frame(leg.carrier),
            start: self.now,
            end: min(finish, self.until),
        };
        let hit = self.first_hit(&path);
        if let Some(detonation) = self.watch(&path, hit.as_ref()) {
            self.now = detonation.time;
            self.advance(leg, &plan, plan.distance(self.now - leg.started), None);
            return self.detonate(detonation);
        }
        self.now = hit.map_or(path.end, |hit| hit.toi.time);
        let distance = if self.now < finish { plan.distance(self.now - leg.started) } else { plan.length };
        if hit.is_none() && self.now < finish && !self.expires {
            let out = &mut *self.solver.out;
            out.passages.push(Passage { round: self.round, leg: *leg, point: path.at(self.now), last: self.last });
            out.insides.append(&mut out.inside);
            self.keep_fuze();
            return Next::Done;
        }

        let stops = plan.stops && distance >= plan.length - TOUCH;
        let (next, point) = self.advance(leg, &plan, if stops { plan.length } else { distance }, None);
        if stops && let Some(leg) = self.sink(next, point) {
            Next::Pass(leg)
        } else if stops || (leg.sinks && hit.is_none() && self.now >= finish && self.has_bottomed()) {
            let target = self.solver.out.inside.last().map(|inside| inside.target);
            target.into_iter().for_each(|target| self.emit(point.position, EventKind::Stop { target }));
            let position = self.protruding(&next).unwrap_or(next.from);
            self.settle_insides(point.position);
            self.lodge(leg.carrier, position, leg.direction)
        } else if hit.is_none() && self.now < finish {
            self.settle_insides(point.position);
            self.run_out(point)
        } else {
            self.leave(next, point, hit)
        }
    }

    /// A shell that has stopped at the start of a leg, less deep than it is long, still sticks out. It must burst from
    /// there, at the point that this gives, or the part would smother it.
    fn protruding(&self, leg: &Leg) -> Option<Vec3> {
        let (ammo, [inside]) = (self.version.ammo, &self.solver.out.inside[..]) else { return None };
        let is_shallow = (leg.from - inside.entry).length() <= max(ammo.length_or_default(), ammo.diameter);
        (self.fuze.is_some() && inside.target.part == leg.carrier && is_shallow)
            .then(|| inside.entry - leg.direction * 1e-3)
    }

    /// Goes `distance` along a leg, and shares what it loses among the parts that it is in.
    /// Returns the leg that starts there, and the point in the world, unless that is `known`.
    fn advance(&mut self, leg: &Leg, plan: &Plan, distance: f64, known: Option<Point>) -> (Leg, Point) {
        let Pace { speed, budget } = plan.after(distance);
        let from = leg.from + leg.direction * distance;
        let carried =
            self.frame(leg.carrier).map(|frame| frame.to_world(self.now, Point::new(from, leg.direction * speed)));
        let point = known.or(carried).unwrap_or_default();
        let mass = self.version.ammo.mass;
        let (momentum, energy) =
            ((leg.velocity - point.velocity) * mass, 0.5 * mass * (leg.speed * leg.speed - speed * speed));

        let mut inside = std::mem::take(&mut self.solver.out.inside);
        let middle = (inside.len() > 1).then(|| plan.after(0.5 * distance));
        let middle = middle.filter(|&pace| plan.resistance.pull(pace) > 0.0);
        for index in 0..inside.len() {
            let pull =
                |pace| resistances(&inside).nth(index).unwrap_or_default().pull(pace) / plan.resistance.pull(pace);
            let share = middle.map_or(1.0 / inside.len() as f64, pull);
            let inside = &mut inside[index];
            inside.momentum += momentum * share;
            inside.energy += energy * share;
            inside.left -= distance;
            if leg.surveys > 0
                && inside.target.part != leg.carrier
                && let Some(frame) = self.frame(inside.target.part)
            {
                inside.survey(self.solver.scene, frame.to_local(self.now, point), self.version.ammo.radius);
            }
        }
        self.solver.out.inside = inside;
        self.round.tag.budget = budget;
        self.range -= distance;
        (Leg { from, speed, started: self.now, velocity: point.velocity, ..*leg }, point)
    }

    /// Leaves each part whose exit it has reached or that has gone, and enters the part that it has `hit`.
    fn leave(&mut self, leg: Leg, point: Point, hit: Option<Hit<'a>>) -> Next {
        let (mut index, mut lift, mut farther) = (0, Vec3::ZERO, 0.0);
        while let Some(&inside) = self.solver.out.inside.get(index) {
            let frame = self.frame(inside.target.part).filter(|_| !inside.left_behind);
            if frame.is_some() && inside.left > inside.slack {
                index += 1;
                continue;
            }
            self.solver.out.inside.remove(index);
            let heading = point.velocity.unit().unwrap_or(Vec3::Y);
            let normal = frame.map_or(heading, |frame| frame.pose(self.now).rotation * inside.normal);
            let own = frame.filter(|_| leg.surveys > 0).map(|frame| frame.to_local(self.now, point).velocity.length());
            let wound =
                self.version.ammo.diameter * (1.0 + 2.0 * max(1.0 - own.unwrap_or(leg.speed) / inside.speed_in, 0.0));
            let contact = Contact { target: inside.target, normal, velocity: point.velocity, wound };
            self.emit(point.position, EventKind::Exit { contact });
            self.settle(point.position, &inside);
            if frame.is_some() {
                self.make_hole(point.position, &inside);
            }
            // An exit that touches the leg's end may lie a little past it.
            farther = max(farther, if frame.is_some() { inside.left / inside.slack * TOUCH } else { 0.0 });
            lift = normal * (clearance(point.position) + farther);
            if let Some(frame) = frame.filter(|_| hit.is_none() && self.solver.out.inside.is_empty()) {
                self.throw_spall(&inside, frame, Point { position: point.position + lift, ..point });
            }
        }

        let leg = self.carry_on(leg, point);
        match (hit, leg) {
            (Some(mut hit), _) => {
                hit.toi.point.velocity = hit.frame.to_local(self.now, point).velocity;
                hit.arrival.velocity = point.velocity;
                if hit.part().breakable { self.wait_at(&hit, leg, false) } else { self.enter(&hit, leg) }
            }
            (None, Some(leg)) => Next::Pass(leg),
            (None, None) => {
                self.corner(|| point, true);
                Next::Fly(Point { position: point.position + lift, ..point })
            }
        }
    }

    #[inline(never)]
    fn settle(&mut self, position: Vec3, inside: &Inside) {
        self.hurt(position, inside.target, inside.weight, inside.momentum, inside.energy);
    }

    /// At its end, hurts each part that it is still in.
    #[inline]
    pub fn settle_insides(&mut self, position: Vec3) {
        for index in 0..self.solver.out.inside.len() {
            self.settle(position, &self.solver.out.inside[index].clone());
        }
        self.solver.out.inside.clear();
    }

    /// It has gone right through a part. The hole opens at the end of the step.
    #[inline]
    fn make_hole(&mut self, position: Vec3, inside: &Inside) {
        if let Some(times) = self.solver.scene.library.material(inside.material).material.hole {
            let Hole { from, to, radius } =
                Hole::through(inside.entry, inside.exit, 0.5 * times * self.version.ammo.diameter);
            self.emit(position, EventKind::Hole { target: inside.target, from, to, radius });
        }
    }
}
