//! Looks up what the kernel needs of each projectile's ammunition and target, for a page whose flights are bent.

use std::ops::Range;

use super::kernel::{Column, Kernel};
use super::round::Round;
use super::store::{Columns, PAGE, Page};
use crate::ballistics::{Lock, Turn, is_time_to_look};
use crate::base::{ALLOWANCE, HUGE, Point, Vec3, ones};
use crate::collision::Scene;
use crate::model::{Drag, DragCurve, Motor};

/// The point to fly at of each body that has been asked for. It holds for one wave.
#[derive(Default)]
pub(crate) struct Beacons {
    /// By [`Lock::index`].
    known: Vec<(Option<Lock>, Point)>,
    asked: Vec<usize>,
}

impl Beacons {
    pub fn clear(&mut self) {
        self.asked.drain(..).for_each(|index| self.known[index].0 = None);
    }

    #[inline(always)]
    fn known(&self, target: Lock) -> Option<&Point> {
        self.known.get(target.index()).filter(|(lock, _)| *lock == Some(target)).map(|(_, beacon)| beacon)
    }

    fn get(&mut self, scene: &Scene, target: Lock, time: f64) -> Option<Point> {
        if let Some(&beacon) = self.known(target) {
            return Some(beacon);
        }
        let beacon = target.beacon(scene.bodies, time)?;
        self.known.resize(self.known.len().max(target.index() + 1), Default::default());
        self.known[target.index()] = (Some(target), beacon);
        self.asked.push(target.index());
        Some(beacon)
    }
}

/// A column for each thing that has been looked up.
#[derive(Default)]
#[repr(C, align(64))]
pub(crate) struct Gathered {
    pub(super) gravity_scale: Column,
    /// Its K in a field's medium, if its ammunition has no drag.
    pub(super) blunt: Column,
    /// Its motor's acceleration all through this step. It is negative if that changes within the step.
    pub(super) thrust: Column,
    /// How far it can turn in this step. The sine is 0 if it has no target.
    pub(super) turn: [Column; 2],
    pub(super) target: Columns<f64>,
    pub(super) target_velocity: Columns<f64>,
    pub beacons: Beacons,
}

impl Kernel<'_> {
    /// Says whether any homes, and whether any has a motor.
    #[inline(always)]
    pub(super) fn gather(&self, page: &mut Page, into: &mut Gathered) -> (bool, bool) {
        let (library, versions, mut homes, mut has_motors) = (self.scene.library, page.version, false, false);
        let runs = versions[..page.len.min(PAGE)].chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
        let whole = page.only_version().map(|version| (version, PAGE));
        let (mut first, mut known) = (0, (0.0, Turn { sin: 0.0, cos: 1.0 }));
        for (version, count) in whole.into_iter().chain(runs.take(if whole.is_some() { 0 } else { PAGE })) {
            let (ammo, lanes) = (library.version(version).ammo, first..first + count);
            let turn_rate = library.flight(version).turn_rate;
            if turn_rate != known.0 && turn_rate > 0.0 {
                known = (turn_rate, Turn::new(turn_rate, self.seconds));
            }
            if let Some(motor) = &ammo.motor {
                if !std::mem::replace(&mut has_motors, true) {
                    into.thrust.0.fill(0.0);
                }
                self.gather_thrust(page, motor, first..lanes.end.min(page.len), &mut into.thrust);
            }
            into.gravity_scale.0[lanes.clone()].fill(ammo.gravity);
            into.blunt.0[lanes.clone()].fill(if ammo.drag == Drag::None { DragCurve::blunt(ammo) } else { 0.0 });
            into.turn[0].0[lanes.clone()].fill(if turn_rate > 0.0 { known.1.sin } else { 0.0 });
            into.turn[1].0[lanes].fill(known.1.cos);
            (first, homes) = (first + count, homes || turn_rate > 0.0);
        }
        into.turn[0].0[page.len.min(PAGE)..].fill(0.0);
        if homes {
            self.gather_targets(page, into);
        }
        (homes, has_motors)
    }

    #[inline(always)]
    fn gather_thrust(&self, page: &mut Page, motor: &Motor, lanes: Range<usize>, into: &mut Column) {
        let (now, starts) = (self.slice.on_clock(self.slice.start), &self.forces.courses.starts);
        let look_up =
            |round: &Round| starts.get(&round.tag.id).map_or(HUGE, |start| start.lifetime(round).unwrap_or(f64::NAN));
        let (lights, goes_out) = (motor.delay - ALLOWANCE, motor.delay + motor.duration - ALLOWANCE);
        for (thrust, birth) in into.0[lanes.clone()].iter_mut().zip(page.births(lanes, look_up)) {
            let (age, then) = (now - birth, now - birth + self.seconds - 2.0 * ALLOWANCE);
            let (burns, is_out) = ((lights <= age) & (then <= goes_out), (then <= lights) | (goes_out <= age));
            *thrust = if is_out {
                0.0
            } else if burns {
                motor.acceleration
            } else {
                -1.0
            };
        }
    }

    /// A first pass takes the beacons that are known, with no call in it. Few are left for the second.
    #[inline(never)]
    fn gather_targets(&self, page: &mut Page, into: &mut Gathered) {
        let looks = is_time_to_look(self.slice.on_clock(self.slice.start), self.slice.on_clock(self.slice.end));
        let reviews = looks && self.scene.bodies.now.decoys().next().is_some();
        let (may_find, mut left) = (looks || !self.forces.courses.points.is_empty(), 0u128);
        for (lane, target) in page.targets().iter().enumerate().take(page.len) {
            match target.filter(|_| !reviews).and_then(|target| into.beacons.known(target)) {
                Some(&Point { position, velocity }) if into.turn[0].0[lane] > 0.0 => {
                    into.target.set(lane, position);
                    into.target_velocity.set(lane, velocity);
                }
                None if into.turn[0].0[lane] > 0.0 && (target.is_some() || may_find) => left |= 1 << lane,
                _ => into.turn[0].0[lane] = 0.0,
            }
        }
        for lane in ones(left) {
            match self.find_beacon(page, lane, looks, &mut into.beacons) {
                Some(Point { position, velocity }) => {
                    into.target.set(lane, position);
                    into.target_velocity.set(lane, velocity);
                }
                None => into.turn[0].0[lane] = 0.0,
            }
        }
    }

    /// The point that the host steers one to, or else its target, which it chooses again if it `looks`.
    #[inline(never)]
    fn find_beacon(&self, page: &mut Page, lane: usize, looks: bool, beacons: &mut Beacons) -> Option<Point> {
        let (scene, time, target) = (self.scene, self.slice.start, page.targets()[lane]);
        if let Some(lock) = target.filter(|lock| !looks && !lock.is_undecided()) {
            return beacons.get(scene, lock, time);
        }
        let mut tag = *page.tag(lane);
        if let Some(&point) = self.forces.courses.points.get(&tag.id).filter(|_| target.is_none()) {
            return Some(Point::new(point, Vec3::ZERO));
        }
        if looks || target.is_some() {
            tag.target = scene.seek(scene.library.version(page.version(lane)).ammo, &tag, page.point(lane), time);
            if tag.target != target {
                page.set_tag(lane, &tag);
            }
        }
        beacons.get(scene, tag.target?, time)
    }
}
