//! Paths that a motor, a field or a gravity scale bends. They are flown step by step, and corrected by their miss.

use std::cell::Cell;

use super::trial::TrialLeg;
use crate::ballistics::{BentFlight, Forces, Medium};
use crate::base::{ALLOWANCE, Point, Vec3, max, min, travel};
use crate::collision::Path;
use crate::model::{Environment, FlightTraits, Intercept, Trajectory, Version};

/// A trial is flown in steps of this many seconds, but in no more than so many, unless its forces need shorter ones.
const STEP: (f64, f64) = (1.0 / 30.0, 512.0);
/// A search corrects its aim so many times, by at most so many radians at a time.
const CORRECTIONS: (u32, f64) = (16, 0.35);
/// It gives up once its trials have taken so many steps in all, or when a correction leaves this share of the miss.
pub(super) const BUDGET: u32 = 12_000;
const STALLED: f64 = 0.95;
/// A trial has passed its target once it is this many times as far from that as it was when it left, and is not closing.
pub(super) const GONE: f64 = 3.0;

impl Forces<'_> {
    /// Whether a shot that leaves at `start` may fly otherwise than the plain solver has it, in so many seconds.
    pub(in crate::systems::defence) fn bends(&self, version: Version, start: Point, seconds: f64) -> bool {
        FlightTraits::of(version.ammo).bends()
            || self.fields.reach(start.position, start.velocity.length() * seconds, seconds)
    }
}

/// The legs of a trial shot. One that homes holds itself up, so it is flown as if it had no weight.
pub(crate) struct BentTrial<'a> {
    forces: Forces<'a>,
    medium: Medium,
    flight: BentFlight<'a>,
    until: f64,
    step: f64,
    near: Vec<u32>,
}

impl<'a> BentTrial<'a> {
    /// It is at `start` so many seconds after it left along `heading`, and is followed `until` so many.
    pub fn new(forces: Forces<'a>, version: Version<'a>, start: Point, heading: Vec3, time: f64, until: f64) -> Self {
        let Environment { gravity, wind, .. } = forces.medium.environment;
        let medium = forces.medium.with(if version.ammo.homing.is_some() { Vec3::ZERO } else { gravity }, wind, None);
        let flight = BentFlight { age: time, heading, ..BentFlight::new(version, start, time) };
        Self { forces, medium, flight, until, step: max(STEP.0, (until - time) / STEP.1), near: Vec::new() }
    }

    /// The `beacon` is as that was when it left.
    pub fn homing_on(mut self, beacon: Option<Point>) -> Self {
        self.flight.beacon = beacon.map(|beacon| travel(beacon, Vec3::ZERO, self.flight.time));
        self
    }

    /// In its own time.
    pub fn age_at_end(mut self) -> f64 {
        self.by_ref().for_each(drop);
        self.flight.age
    }
}

impl Iterator for BentTrial<'_> {
    type Item = TrialLeg;

    fn next(&mut self) -> Option<TrialLeg> {
        let (time, left) = (self.flight.time, self.until - self.flight.time);
        let forces = Forces { medium: &self.medium, ..self.forces };
        let stride =
            (left > ALLOWANCE).then(|| forces.stride(&self.flight, min(left, self.step), None, &mut self.near))?;
        let Path { point: start, acceleration, .. } = stride.path(self.flight.point, 0.0, 0.0);
        self.flight.advance(&stride);
        Some(TrialLeg { time, start, acceleration, seconds: stride.seconds })
    }
}

pub(super) struct BentSearch<'a> {
    pub asked: &'a Intercept,
    pub forces: Forces<'a>,
    pub version: Version<'a>,
    pub speed: f64,
    pub longest: f64,
    /// How many more steps its trials may take.
    pub budget: Cell<u32>,
}

impl BentSearch<'_> {
    /// When a shot along `direction` comes nearest to the target, and from it to the target then. It gives up soon after
    /// the time `expected`.
    fn miss(&self, direction: Vec3, expected: f64) -> Option<(f64, Vec3)> {
        let Intercept { from, velocity, target, target_velocity, target_acceleration, .. } = *self.asked;
        let start = Point::new(from, direction * self.speed + velocity);
        let trial =
            BentTrial::new(self.forces, self.version, start, direction, 0.0, min(GONE * expected, self.longest));
        let (mut best, far) = (None::<(f64, Vec3)>, GONE * (target - from).length());
        for leg in trial {
            self.budget.set(self.budget.get().checked_sub(1)?);
            let mark = travel(Point::new(target, target_velocity), target_acceleration, leg.time);
            let start = Point::new(leg.start.position - mark.position, leg.start.velocity - mark.velocity);
            let seen = TrialLeg { start, acceleration: leg.acceleration - target_acceleration, ..leg };
            let closer = |seconds: f64| {
                let Point { position, velocity } = seen.at(seconds);
                min(max(seconds - position.dot(velocity) / max(velocity.dot(velocity), 1e-18), 0.0), leg.seconds)
            };
            let seconds = closer(closer(seen.nearest(Vec3::ZERO)));
            let miss = -seen.at(seconds).position;
            if best.is_none_or(|(_, least)| miss.length() < least.length()) {
                best = Some((leg.time + seconds, miss));
            }
            let has_passed = best
                .is_some_and(|(_, least)| least.length() < 0.01 * far && miss.length() > 2.0 * least.length() + 1.0);
            if has_passed || (miss.length() > far && self.asked.trajectory != Trajectory::High) {
                break;
            }
        }
        best
    }

    /// The time of flight and the unit direction, by Gauss and Newton's method from a `direction` near them.
    pub fn solve(&self, mut direction: Vec3, expected: f64) -> Option<(f64, Vec3)> {
        let tolerance = 1e-3 + 4e-6 * (self.asked.target - self.asked.from).length();
        let (mut time, mut miss) = self.miss(direction, expected)?;
        for _ in 0..CORRECTIONS.0 {
            if miss.length() <= tolerance {
                return Some((time, direction));
            }
            let ((u, v), expected) = (direction.basis(), max(time, expected));
            let slope = |axis: Vec3| Some((miss - self.miss((direction + axis * 1e-5).unit()?, expected)?.1) * 1e5);
            let (a, b) = (slope(u)?, slope(v)?);
            let (aa, ab, bb, am, bm) = (a.dot(a), a.dot(b), b.dot(b), a.dot(miss), b.dot(miss));
            let change =
                ((u * (am * bb - bm * ab) + v * (bm * aa - am * ab)) / (aa * bb - ab * ab)).at_most(CORRECTIONS.1);
            let before = miss.length();
            // A correction that makes it worse is halved.
            (direction, time, miss) = [1.0, 0.5, 0.25, 0.1].into_iter().find_map(|share| {
                let direction = (direction + change * share).unit()?;
                let (time, new) = self.miss(direction, expected)?;
                (new.length() < miss.length()).then_some((direction, time, new))
            })?;
            if miss.length() > STALLED * before {
                return None;
            }
        }
        None
    }
}
