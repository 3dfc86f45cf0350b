//! Trial shots, flown by the same integrator as real ones, and corrected by their miss.

use super::Intercept;
use crate::flight::{LONGEST_STEP, Medium, travel};
use crate::library::Version;
use crate::math::{Point, max, min};
use crate::{Air, Drag, Vec3};

/// A long flight is cut into no more legs than this. Stiff drag cuts them further, up to `STRIDES` in all.
const LEGS: f64 = 256.0;
const STRIDES: u32 = 4096;
/// A launch this many times faster than the gun's is not worth finding.
const HOPELESS: f64 = 3.0;

/// Positions here are measured from the muzzle.
pub(super) struct Problem<'a> {
    asked: &'a Intercept,
    medium: &'a Medium,
    version: Version<'a>,
    pub speed: f64,
    drags: bool,
}

impl<'a> Problem<'a> {
    pub fn new(asked: &'a Intercept, medium: &'a Medium, version: Version<'a>, speed: f64) -> Self {
        let drags = version.ammo.drag != Drag::None && medium.environment.air != Air::Vacuum;
        Self { asked, medium, version, speed, drags }
    }

    pub fn target_at(&self, time: f64) -> Point {
        let Intercept { from, target, target_velocity, target_acceleration, .. } = *self.asked;
        travel(Point::new(target - from, target_velocity), target_acceleration, time)
    }

    /// Times of flight between which every answer lies.
    pub fn times(&self) -> [f64; 2] {
        let Intercept { velocity, target_velocity, target_acceleration, .. } = *self.asked;
        let (gap, environment) = (self.target_at(0.0).position.length(), &self.medium.environment);
        let closing = self.speed + velocity.length() + target_velocity.length() + environment.wind.length();
        let gaining = target_acceleration.length() + environment.gravity.length();
        let (soonest, lifetime) = (0.4 * min(gap / closing, (gap / gaining).sqrt()), self.version.ammo.lifetime);
        [min(max(soonest, 1e-12), 0.5 * lifetime), lifetime]
    }

    /// How near a trial must come, in metres.
    fn tolerance(&self, target: Vec3) -> f64 {
        let range = target.length() + 1e-6 * self.asked.from.largest();
        if self.drags { 1e-4 + 1e-6 * range } else { 1e-9 * range }
    }

    /// The share of the gun's speed to which a search can find a launch.
    pub fn precision(&self) -> f64 {
        if self.drags { 1e-7 } else { 1e-12 }
    }

    /// Where a shot that leaves at `launch`, before what it inherits, is after `time`.
    fn fly(&self, launch: Vec3, time: f64) -> Option<Point> {
        let (from, velocity) = (self.asked.from, launch + self.asked.velocity);
        if !self.drags {
            return Some(travel(Point::new(Vec3::ZERO, velocity), self.medium.environment.gravity, time));
        }
        let mut point = Some(Point::new(from, velocity)).filter(|_| launch.length() <= HOPELESS * self.speed)?;
        let (leg, mut left) = (max(LONGEST_STEP, time / LEGS), time);
        let mut rate = self.medium.first_rate(self.version, point);
        for _ in 0..STRIDES {
            let stride = self.medium.stride(self.version, point, rate, min(leg, left));
            (point, rate) = (travel(point, stride.acceleration, stride.seconds), stride.rate);
            left -= stride.seconds;
            if left <= 0.0 {
                return Some(Point::new(point.position - from, point.velocity));
            }
        }
        None
    }

    /// The launch that meets the target after exactly `time`. In a vacuum it is gap/t − g·t/2 − own velocity.
    /// In air, Newton's method goes on from there, with slopes from three more trials.
    pub fn launch_for(&self, time: f64) -> Option<Vec3> {
        let target = self.target_at(time).position;
        let mut launch = target / time - self.medium.environment.gravity * (0.5 * time) - self.asked.velocity;
        if !self.drags {
            return Some(launch);
        }
        for _ in 0..16 {
            let end = self.fly(launch, time)?.position;
            let miss = target - end;
            if miss.length() <= self.tolerance(target) {
                return Some(launch);
            }
            let nudge = 1e-4 * (1.0 + launch.length());
            let slope = |axis: Vec3| Some((self.fly(launch + axis * nudge, time)?.position - end) / nudge);
            let change = solve_linear([slope(Vec3::X)?, slope(Vec3::Y)?, slope(Vec3::Z)?], miss);
            launch += change * min(1.0, self.speed / change.length());
        }
        None
    }

    /// The quick way to a flat shot. It starts from the answer with no gravity or air, and corrects time and direction
    /// together, as if turning the bore swung the whole path about the muzzle.
    pub fn direct(&self) -> Option<(f64, Vec3)> {
        let start = self.target_at(0.0);
        let (gap, drift) = (start.position, start.velocity - self.asked.velocity);
        // |gap + drift·t| = speed·t
        let (along, spare) = (gap.dot(drift), self.speed * self.speed - drift.dot(drift));
        let mut time = gap.dot(gap) / ((along * along + spare * gap.dot(gap)).sqrt() - along);
        let mut direction = (gap + drift * time).unit()?;
        for _ in 0..12 {
            if !(time > 0.0 && time <= self.version.ammo.lifetime) {
                return None;
            }
            let (shot, target) = (self.fly(direction * self.speed, time)?, self.target_at(time));
            let (miss, closing) = (target.position - shot.position, shot.velocity - target.velocity);
            // On the later path, it is the target that overtakes the shot.
            if closing.dot(direction) < 0.2 * closing.length() {
                return None;
            } else if miss.length() <= self.tolerance(target.position) {
                return Some((time, direction * self.speed));
            }
            let fall = self.medium.environment.gravity * (0.5 * time * time);
            let arm = (shot.position - self.asked.velocity * time - fall).length();
            let later = miss.dot(direction) / closing.dot(direction);
            direction = (direction + (miss - closing * later) / arm).unit()?;
            time += later;
        }
        None
    }
}

/// The x for which the columns, weighted by x, add up to `sum` (Cramer's rule).
fn solve_linear([a, b, c]: [Vec3; 3], sum: Vec3) -> Vec3 {
    Vec3::new(sum.dot(b.cross(c)), sum.dot(c.cross(a)), sum.dot(a.cross(b))) / a.dot(b.cross(c))
}
