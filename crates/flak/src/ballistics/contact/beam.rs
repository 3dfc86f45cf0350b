//! Beams: steady rays that do damage by the second.

use super::solver::Output;
use super::surface::clearance;
use crate::ballistics::{Ledger, Round};
use crate::base::stored::bounds::{AMOUNT, COUNT, TIME};
use crate::base::{BodyId, Motion, Point, Pose, Substep, Vec3, digest_fields, error, limits, max, min};
use crate::collision::{Path, QueryFilter, Scene, Shields, Side};
use crate::model::{Beam, Contact, Event, EventKind, Library, Origin, Target, Version};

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

/// A pulse that keeps falling on one part sets it alight again after so many more.
const REKINDLE: u64 = 24;

/// Where a beam was reflected, and by whom.
#[derive(Clone, Copy, Debug)]
struct Bend {
    position: Vec3,
    body: BodyId,
}

digest_fields!(Bend: position, body);

type Bends = [Option<Bend>; limits::REFLECTIONS];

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
    ends: [Vec3; 2],
    bends: Bends,
    /// Damage that its pulses have done at its spot but not yet reported, and the time of the last pulse. It is
    /// reported by the end of the substep.
    owed: (f64, f64),
}
digest_fields!(BeamState: round, power[AMOUNT], started[TIME], pulses[COUNT], aim, spot, ends,
    bends = { Bends::default() } | swing, owed => |beam, reader| {
    // The next step casts every pulse that it is behind by.
    let behind = reader.now.get() - (beam.started + beam.pulses as f64 / PULSES);
    Ok(error::within("pulses", behind, -1.0, 60.0)?)
});

impl BeamState {
    /// `source` is the pose of the body that it moves with.
    pub fn new(round: Round, power: f64, started: f64, from: Vec3, direction: Vec3, source: Pose) -> Self {
        let (aim, ends) = (Point::default(), [from; 2]);
        let mut beam = Self {
            round,
            power,
            started,
            pulses: 0,
            aim,
            swing: None,
            spot: None,
            ends,
            bends: Bends::default(),
            owed: (0.0, 0.0),
        };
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

    fn target(&self) -> Option<Target> {
        self.spot.map(|spot| spot.target)
    }

    /// Whose its last stretch is.
    fn owner(&self) -> Option<BodyId> {
        self.bends.iter().flatten().last().map_or(self.round.tag.source, |bend| Some(bend.body))
    }

    /// Each straight stretch of it at the last pulse.
    pub fn stretches(&self, library: &Library) -> impl Iterator<Item = Beam> + use<> {
        let (mut from, mut origin, last) =
            (self.ends[0], library.origin(&self.round), (self.ends[1], self.target(), None));
        let bends = self.bends.into_iter().flatten().map(|bend| (bend.position, None, Some(bend.body)));
        bends.chain([last]).map(move |(to, target, next_owner)| {
            let stretch = Beam { origin, from, to, target };
            (from, origin.source) = (to, next_owner);
            stretch
        })
    }

    pub fn shift(&mut self, by: Vec3) {
        self.ends = self.ends.map(|end| end + by);
        self.spot.iter_mut().for_each(|spot| spot.position += by);
        self.bends.iter_mut().flatten().for_each(|bend| bend.position += by);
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
        self.emit_as(self.beam.owner(), time, position, kind);
    }

    fn emit_as(&mut self, source: Option<BodyId>, time: f64, position: Vec3, kind: EventKind) {
        let event = self.beam.round.event(self.scene.library, self.slice.on_clock(time), position, kind);
        self.out.events.push(Event { projectile: event.projectile.map(|origin| Origin { source, ..origin }), ..event });
    }

    fn hurt(&mut self, source: Option<BodyId>, time: f64, Spot { target, position, .. }: Spot, amount: f64) {
        if amount > 0.0 {
            self.emit_as(
                source,
                time,
                position,
                EventKind::Damage { target, amount, momentum: Vec3::ZERO, energy: 0.0 },
            );
        }
    }

    fn settle(&mut self) {
        let (amount, time) = std::mem::take(&mut self.beam.owed);
        self.beam.spot.into_iter().for_each(|spot| self.hurt(self.beam.owner(), time, spot, amount));
    }

    /// Casts one pulse of `seconds`. Returns false, with nothing done, if that needs a turn and it has none.
    fn pulse(&mut self, time: f64, source: Pose, seconds: f64, has_turn: bool) -> bool {
        let (scene, mut tag) = (self.scene, self.beam.round.tag);
        let version @ Version { ammo, .. } = scene.library.version(self.beam.round.version);
        let from = source * self.beam.aim.position;
        let (mut ray, mut range) = (Point::new(from, source.rotation * self.beam.aim.velocity), ammo.range);
        let (mut strength, clock) = (self.beam.power * seconds * ammo.damage, self.slice.on_clock(time));
        let mut bends = Bends::default();
        let landing = loop {
            let probe = QueryFilter { shields: Shields::All, ..QueryFilter::of(scene, version, &tag, Some(time)) };
            let (path, passed) = (Path::free(ray, Vec3::ZERO, 0.0, range), &self.out.passed);
            let Some(hit) = scene.first_hit(&path, &probe, |part| passed.contains(&(tag.id, part))) else { break None };
            let spot = Spot { target: hit.target(), position: hit.arrival.position, normal: hit.normal };
            let falloff = ammo.falloff.map_or(1.0, |falloff| falloff.at((spot.position - from).length()));
            let factor = falloff * scene.damage_factor(&tag, &ammo.kind, hit.body, hit.part());
            let (amount, mut taken) = (strength * factor, None);
            if hit.part().breakable {
                if !has_turn {
                    return false;
                }
                let left = self.ledger.left(hit.body, hit.index, clock);
                let share = *taken.insert(self.ledger.take(hit.body, hit.index, amount, clock));
                if left == 0.0 || amount > left {
                    self.hurt(tag.source, time, spot, share);
                    strength *= if share > 0.0 { 1.0 - share / amount } else { 1.0 };
                    self.out.passed.push((tag.id, spot.target.part));
                    continue;
                }
            }
            let Some(reflection) = scene.library.material(hit.part().definition.material).material.reflection(ammo)
            else {
                let ignition = ammo.burn.and_then(|burn| burn.ignition(hit.body, hit.index, factor));
                break Some((spot, taken.unwrap_or(amount), taken.is_some() || hit.body.hitbox.is_some(), ignition));
            };
            let Some(bend) = bends.iter_mut().find(|bend| bend.is_none()).filter(|_| hit.toi.side != Side::Inside)
            else {
                break Some((spot, taken.unwrap_or(0.0), true, None));
            };
            *bend = Some(Bend { position: spot.position, body: hit.body.id });
            self.hurt(tag.source, time, spot, taken.unwrap_or(0.0));
            let lifted = spot.position + spot.normal * clearance(spot.position);
            (ray, range) = (Point::new(lifted, reflection.turn(ray.velocity, spot.normal)), range - hit.toi.time);
            (tag, strength) = (tag.reflected_by(hit.body), strength * reflection.keep);
        };
        self.out.passed.clear();

        let has_moved = self.move_to(time, landing.map(|(spot, ..)| spot), bends, ammo.diameter);
        if let Some((spot, amount, is_urgent, ignition)) = landing {
            // A shield recharges between pulses, and a projectile may land between them. So each must fall on
            // those at its own time.
            if is_urgent {
                self.hurt(tag.source, time, spot, amount);
            } else {
                self.beam.owed = (self.beam.owed.0 + amount, time);
            }
            let ignition = ignition.filter(|_| has_moved || self.beam.pulses.is_multiple_of(REKINDLE));
            ignition.into_iter().for_each(|ignition| self.emit(time, spot.position, ignition));
        }
        self.beam.ends = [from, self.beam.spot.map_or(ray.position + ray.velocity * range, |spot| spot.position)];
        self.beam.pulses += 1;
        true
    }

    /// It now falls on `spot`, by way of these `bends`. If that is another part, or the beam is now another body's there,
    /// it leaves the last and enters this one. Says whether it has.
    fn move_to(&mut self, time: f64, spot: Option<Spot>, bends: Bends, wound: f64) -> bool {
        let moved = BeamState { spot, bends, ..*self.beam };
        let has_moved = (moved.target(), moved.owner()) != (self.beam.target(), self.beam.owner());
        if has_moved {
            self.settle();
            let contact =
                |spot: Spot| Contact { target: spot.target, normal: spot.normal, velocity: Vec3::ZERO, wound };
            if let Some(old) = self.beam.spot {
                self.emit(time, old.position, EventKind::Exit { contact: contact(old) });
            }
            if let Some(new) = spot {
                self.emit_as(moved.owner(), time, new.position, EventKind::Enter { contact: contact(new) });
            }
        }
        (self.beam.spot, self.beam.bends) = (spot, bends);
        has_moved
    }
}
