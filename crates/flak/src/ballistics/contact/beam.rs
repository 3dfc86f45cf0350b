//! Beams: steady rays that do damage by the second.

use super::solver::Output;
use crate::ballistics::{Ledger, Round};
use crate::base::stored::bounds::{AMOUNT, COUNT, TIME};
use crate::base::{Motion, Point, Pose, Substep, Vec3, digest_fields, error, max, min};
use crate::collision::{Path, QueryFilter, Scene, Shields};
use crate::model::{Contact, EventKind, Target};

/// A beam is cast this many times a second from when it came on, whatever the tick rate.
const PULSES: f64 = 240.0;

/// Where a beam last fell on a part.
#[derive(Clone, Copy, Debug)]
struct Spot {
    target: Target,
    position: Vec3,
    normal: Vec3,
}
digest_fields!(Spot: target, position, normal);

/// How a turret sweeps its beam in this tick: from one aim to another, over a span of time.
#[derive(Clone, Copy, Debug)]
struct Swing {
    aims: [Point; 2],
    span: [f64; 2],
}

impl Swing {
    fn at(&self, time: f64) -> Point {
        let ([first, last], [start, end]) = (self.aims, self.span);
        let between = |from: Vec3, to: Vec3| from + (to - from) * ((time - start) / (end - start));
        let direction = between(first.velocity, last.velocity).unit().unwrap_or(last.velocity);
        Point::new(between(first.position, last.position), direction)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BeamState {
    pub round: Round,
    /// Damage a second.
    power: f64,
    /// When it came on, on the world's clock.
    started: f64,
    pulses: u64,
    /// Where it starts, and its unit direction: in its source's frame if it has one, or else in the world.
    pub aim: Point,
    swing: Option<Swing>,
    spot: Option<Spot>,
    /// Its two ends at the last pulse, in the world.
    pub ends: [Vec3; 2],
    /// Damage that its pulses have done at its spot but not yet reported, and the time of the last pulse. It is
    /// reported by the end of the substep.
    owed: (f64, f64),
}
digest_fields!(BeamState: round, power[AMOUNT], started[TIME], pulses[COUNT], aim, spot, ends | swing, owed => |beam, reader| {
    // The next step casts every pulse that it is behind by.
    let behind = reader.now.get() - (beam.started + beam.pulses as f64 / PULSES);
    Ok(error::within("pulses", behind, -1.0, 60.0)?)
});

impl BeamState {
    /// `source` is the pose of the body that it moves with.
    pub fn new(round: Round, power: f64, started: f64, from: Vec3, direction: Vec3, source: Pose) -> Self {
        let (aim, ends) = (Point::default(), [from; 2]);
        let mut beam = Self { round, power, started, pulses: 0, aim, swing: None, spot: None, ends, owed: (0.0, 0.0) };
        beam.point_at(from, direction, source);
        beam
    }

    pub fn point_at(&mut self, from: Vec3, direction: Vec3, source: Pose) {
        self.aim = Point::new(source.to_local(from), source.rotation.inverse() * direction);
    }

    /// Has it swing to an `aim` by the end of the tick of `dt` that began at `now`, or go out at once if there is none.
    /// Only the first call in a tick asks for that.
    pub fn follow(&mut self, now: f64, dt: f64, aim: impl FnOnce() -> Option<Point>) {
        if self.swing.is_some() {
            return;
        }
        let start = max(self.started, now);
        self.swing = aim().map(|aim| Swing { aims: [self.aim, aim], span: [start - now, dt] });
        if self.swing.is_none() {
            self.round.expires = min(self.round.expires, start);
        }
    }

    pub fn target(&self) -> Option<Target> {
        self.spot.map(|spot| spot.target)
    }

    pub fn shift(&mut self, by: Vec3) {
        self.ends = self.ends.map(|end| end + by);
        self.spot.iter_mut().for_each(|spot| spot.position += by);
        if self.round.tag.source.is_none() {
            self.aim.position += by;
        }
    }

    /// Shines to the end of a substep, and is marked as removed if it goes out, as it does when its source is
    /// removed or out of action.
    ///
    /// `carried` takes the place of its source's motion.
    /// A pulse after the time `turn` that meets a breakable part must wait for its turn, and its time is returned.
    pub fn shine(
        &mut self,
        scene: &Scene,
        carried: Option<Motion>,
        slice: &Substep,
        out: &mut Output,
        ledger: &mut Ledger,
        turn: f64,
    ) -> Option<f64> {
        if self.round.is_removed() {
            return None;
        }
        let source = self.round.tag.source.map(|source| scene.bodies.get(source)).transpose();
        let is_powered = source.as_ref().is_ok_and(|body| body.is_none_or(|body| !body.out_of_action));
        let off = if is_powered { slice.expiry(self.round.expires) } else { Some(slice.start) };
        let mut shine = Shine { beam: self, scene, slice, out, ledger };
        loop {
            let begins = shine.beam.started + shine.beam.pulses as f64 / PULSES;
            let time = max(begins - slice.clock.0, slice.start);
            if time >= off.unwrap_or(slice.end) - 1e-9 {
                break;
            }
            let pose = source
                .as_ref()
                .ok()
                .and_then(|body| *body)
                .map_or(Pose::IDENTITY, |body| carried.unwrap_or(body.motion).pose(time));
            shine.beam.aim = shine.beam.swing.map_or(shine.beam.aim, |swing| swing.at(time));
            if !shine.pulse(time, pose, min(1.0 / PULSES, shine.beam.round.expires - begins), time <= turn) {
                return Some(time);
            }
        }
        shine.settle();
        if let Some(time) = off {
            shine.emit(time, shine.beam.ends[1], EventKind::Expire {});
            self.round.expires = Round::REMOVED;
        }
        if let Some(swing) = self.swing.take_if(|swing| swing.span[1] <= slice.end) {
            self.aim = swing.aims[1];
        }
        None
    }
}

/// A beam during one substep. Its pulses on one part are summed into one event, unless that part is breakable.
struct Shine<'a> {
    beam: &'a mut BeamState,
    scene: &'a Scene<'a>,
    slice: &'a Substep,
    out: &'a mut Output,
    ledger: &'a mut Ledger,
}

impl Shine<'_> {
    fn emit(&mut self, time: f64, position: Vec3, kind: EventKind) {
        self.out.events.push(self.beam.round.event(self.scene.library, self.slice.on_clock(time), position, kind));
    }

    fn hurt(&mut self, time: f64, Spot { target, position, .. }: Spot, amount: f64) {
        if amount > 0.0 {
            self.emit(time, position, EventKind::Damage { target, amount, momentum: Vec3::ZERO, energy: 0.0 });
        }
    }

    fn settle(&mut self) {
        let (amount, time) = std::mem::take(&mut self.beam.owed);
        self.beam.spot.into_iter().for_each(|spot| self.hurt(time, spot, amount));
    }

    /// Casts one pulse of `seconds`. Returns false, with nothing done, if that needs a turn and it has none.
    fn pulse(&mut self, time: f64, source: Pose, seconds: f64, has_turn: bool) -> bool {
        let (ammo, tag) = (self.scene.library.version(self.beam.round.version).ammo, self.beam.round.tag);
        let (from, direction) = (source * self.beam.aim.position, source.rotation * self.beam.aim.velocity);
        let path = Path::free(Point::new(from, direction), Vec3::ZERO, 0.0, ammo.range);
        let probe = QueryFilter {
            shields: Shields::All,
            spares: self.scene.teams.passed_by(tag.team),
            ..QueryFilter::new(ammo, tag.source, Some(time))
        };
        let (mut strength, clock) = (self.beam.power * seconds * ammo.damage, self.slice.on_clock(time));
        let landing = loop {
            let passed = &self.out.passed;
            let Some(hit) = self.scene.first_hit(&path, &probe, |part| passed.contains(&(tag.id, part))) else {
                break None;
            };
            let spot = Spot { target: hit.target(), position: hit.arrival.position, normal: hit.normal };
            let amount = strength * self.scene.damage_factor(&tag, hit.body, hit.part());
            if !hit.part().breakable {
                break Some((spot, amount, false));
            } else if !has_turn {
                return false;
            }
            let left = self.ledger.left(hit.body, hit.index, clock);
            let taken = self.ledger.take(hit.body, hit.index, amount, clock);
            if left > 0.0 && amount <= left {
                break Some((spot, taken, true));
            } else if taken > 0.0 {
                self.hurt(time, spot, taken);
                strength *= 1.0 - taken / amount;
            }
            self.out.passed.push((tag.id, spot.target.part));
        };
        self.out.passed.clear();

        self.move_to(time, landing.map(|(spot, ..)| spot), ammo.diameter);
        match landing {
            // A shield recharges between pulses, so each must fall on it at its own time.
            Some((spot, amount, true)) => self.hurt(time, spot, amount),
            Some((_, amount, false)) => self.beam.owed = (self.beam.owed.0 + amount, time),
            None => {}
        }
        self.beam.ends = [from, self.beam.spot.map_or(from + direction * ammo.range, |spot| spot.position)];
        self.beam.pulses += 1;
        true
    }

    /// It now falls on `spot`. If that is another part, it leaves the last and enters this one.
    fn move_to(&mut self, time: f64, spot: Option<Spot>, wound: f64) {
        if spot.map(|spot| spot.target) != self.beam.target() {
            self.settle();
            let contact =
                |spot: Spot| Contact { target: spot.target, normal: spot.normal, velocity: Vec3::ZERO, wound };
            if let Some(old) = self.beam.spot {
                self.emit(time, old.position, EventKind::Exit { contact: contact(old) });
            }
            if let Some(new) = spot {
                self.emit(time, new.position, EventKind::Enter { contact: contact(new) });
            }
        }
        self.beam.spot = spot;
    }
}
