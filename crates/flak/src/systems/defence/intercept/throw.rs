//! Throws, whose speed is free. They are flown by the same integrator as real ones, and corrected by their miss.

use super::trial::Trial;
use crate::ballistics::{LONGEST_STEP, Medium};
use crate::base::{Point, Vec3, max, min, travel};
use crate::model::{Intercept, Version};

/// A long flight is cut into no more legs than this. Stiff drag cuts them further, up to `STRIDES` in all.
const LEGS: f64 = 256.0;
const STRIDES: u32 = 4096;
/// A launch this many times faster than the gun's is not worth finding.
const HOPELESS: f64 = 3.0;
/// Each time of flight that is tried is this many times the last.
const GROWTH: f64 = 1.25;

/// Positions here are measured from the muzzle.
pub(super) struct Throw<'a> {
    asked: &'a Intercept,
    medium: &'a Medium,
    version: Version<'a>,
    speed: f64,
    drags: bool,
}

impl<'a> Throw<'a> {
    pub fn new(asked: &'a Intercept, medium: &'a Medium, version: Version<'a>, speed: f64) -> Self {
        Self { asked, medium, version, speed, drags: Trial::drags(medium, version) }
    }

    fn target_at(&self, time: f64) -> Point {
        let Intercept { from, target, target_velocity, target_acceleration, .. } = *self.asked;
        travel(Point::new(target - from, target_velocity), target_acceleration, time)
    }

    /// Times of flight between which every answer lies.
    fn times(&self) -> [f64; 2] {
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

    /// The time of flight that needs the least speed: the best of a ladder of times, and then a golden-section search
    /// between its neighbours.
    pub fn gentlest(&self) -> Option<f64> {
        let [first, last] = self.times();
        let trial = |time: f64| (time, self.launch_for(time).map_or(f64::INFINITY, Vec3::length));
        let times = std::iter::successors(Some(first), |&time| (time < last).then(|| min(time * GROWTH, last)));
        let mut best = times.map(trial).min_by(|a, b| a.1.total_cmp(&b.1))?;
        let mut ends = [max(best.0 / GROWTH, first), min(best.0 * GROWTH, last)];
        for _ in 0..24 {
            let wider = usize::from(ends[1] - best.0 > best.0 - ends[0]);
            let next = trial(best.0 + 0.382 * (ends[wider] - best.0));
            if next.1 < best.1 {
                (ends[1 - wider], best) = (best.0, next);
            } else {
                ends[wider] = next.0;
            }
        }
        Some(best.0)
    }
}

/// The x for which the columns, weighted by x, add up to `sum` (Cramer's rule).
fn solve_linear([a, b, c]: [Vec3; 3], sum: Vec3) -> Vec3 {
    Vec3::new(sum.dot(b.cross(c)), sum.dot(c.cross(a)), sum.dot(a.cross(b))) / a.dot(b.cross(c))
}
