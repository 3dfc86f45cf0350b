//! The low and the high path of a shot at full speed.
//!
//! A [trial](super::trial) says how far a launch velocity carries by each time, and so which launch would meet the
//! target then. That launch is endlessly fast for an instant, slows to the gentlest throw, and under gravity speeds up
//! again. The low path is where it first falls to the gun's speed, and the high one where it rises past. Drag depends a
//! little on the path, so the trial is flown again along the answer until that no longer changes.

use super::trial::{FINE, ROUGH, STEPS, Trial, TrialPoint};
use crate::ballistics::Medium;
use crate::base::{Point, Vec3, max, min, travel};
use crate::model::{Intercept, Version};

/// No search flies more trials, or more than so many in a row that find no path.
const TRIALS: (u32, u32) = (24, 4);
/// A launch that must be this many times the gun's speed, and is rising, is given up.
const HOPELESS: f64 = 1.3;

pub(super) struct AngleSearch<'a> {
    pub asked: &'a Intercept,
    pub medium: &'a Medium,
    pub version: Version<'a>,
    pub speed: f64,
    pub high: bool,
    /// The longest time of flight to look for.
    pub longest: f64,
}

/// The launch that would meet the target at one time.
#[derive(Clone, Copy)]
struct Need {
    node: TrialPoint,
    /// The launch velocity times A.
    carry: Vec3,
    /// By how many metres a shot at the gun's speed falls short, and how fast that grows.
    shortfall: f64,
    slope: f64,
}

impl Need {
    fn speed(&self) -> f64 {
        self.carry.length() / self.node.coast[0]
    }
}

impl AngleSearch<'_> {
    #[inline]
    fn need(&self, node: TrialPoint) -> Need {
        let (Intercept { from, velocity, target, .. }, environment) = (*self.asked, &self.medium.environment);
        let (gravity, wind) = (environment.gravity, environment.wind);
        let start = Point::new(target - from, self.asked.target_velocity - wind);
        let target = travel(start, self.asked.target_acceleration, node.time);
        let carry = target.position - gravity * node.fall[0] + (wind - velocity) * node.coast[0];
        let change = target.velocity - gravity * node.fall[1] + (wind - velocity) * node.coast[1];
        let length = carry.length();
        let slope = carry.dot(change) / max(length, 1e-300) - self.speed * node.coast[1];
        Need { node, carry, shortfall: length - self.speed * node.coast[0], slope }
    }

    /// Where the shortfall is 0, between two times of one step at which it has opposite signs. It takes Newton's steps
    /// while they stay between the two.
    fn root(&self, step: &[TrialPoint; 2], mut before: Need, mut after: Need) -> Need {
        let mut best = if before.shortfall.abs() < after.shortfall.abs() { before } else { after };
        for _ in 0..60 {
            let (from, to) = (before.node.time, after.node.time);
            let newton = best.node.time - best.shortfall / best.slope;
            if (newton - best.node.time).abs() <= 1e-13 * to {
                break;
            }
            let time = if newton > from && newton < to { newton } else { 0.5 * (from + to) };
            best = self.need(step[0].toward(&step[1], time));
            *if (best.shortfall > 0.0) == (before.shortfall > 0.0) { &mut before } else { &mut after } = best;
        }
        best
    }

    /// A time of one step at which a shortfall that falls and then rises is below 0, or else about its least.
    fn dip(&self, step: &[TrialPoint; 2], mut before: Need, mut after: Need) -> Need {
        for _ in 0..40 {
            let seconds = after.node.time - before.node.time;
            // It lies above both tangents.
            if max(before.shortfall + before.slope * seconds, after.shortfall - after.slope * seconds) > 0.0 {
                break;
            }
            let middle = self.need(step[0].toward(&step[1], before.node.time + 0.5 * seconds));
            if middle.shortfall <= 0.0 {
                return middle;
            }
            *if middle.slope < 0.0 { &mut before } else { &mut after } = middle;
        }
        before
    }

    /// The path that a trial along `direction` points to, or else the time that needs the least speed.
    fn scan(&self, direction: Vec3, stiffness: f64) -> Result<Need, Option<Need>> {
        let Intercept { from, velocity, target_velocity, .. } = *self.asked;
        // Each bend in a drag table leaves a small error in the speed, which a high path has long to turn into a miss.
        let stiffness = if self.high { 0.5 * stiffness } else { stiffness };
        let trial =
            Trial::new(self.medium, self.version, Point::new(from, direction * self.speed + velocity), stiffness);
        let (mut before, mut gentlest) = (self.need(TrialPoint::START), None::<Need>);
        let soonest = before.shortfall / (self.speed + (target_velocity - velocity).length());
        for _ in 0..STEPS {
            let (time, left) = (before.node.time, self.longest - before.node.time);
            if left <= 1e-12 * self.longest {
                break;
            }
            let step = [before.node, trial.step(&before.node, min(max(1.25 * soonest - time, 0.4 * time), left))];
            let after = self.need(step[1]);
            let dips = before.shortfall > 0.0 && after.shortfall > 0.0 && before.slope < 0.0 && after.slope > 0.0;
            let middle = if dips { self.dip(&step, before, after) } else { before };
            for [from, to] in [[before, middle], [middle, after]] {
                if (from.shortfall > 0.0) != self.high && (to.shortfall > 0.0) == self.high {
                    return Ok(self.root(&step, from, to));
                }
            }
            if gentlest.is_none_or(|gentlest| after.speed() < gentlest.speed()) {
                gentlest = Some(after);
            } else if after.speed() > HOPELESS * self.speed || after.shortfall.is_nan() {
                break;
            }
            before = after;
        }
        Err(gentlest)
    }

    /// A bound on the share of an error in a trial's direction that is left in the answer.
    fn sensitivity(&self, node: &TrialPoint) -> f64 {
        let environment = &self.medium.environment;
        let across = environment.gravity.length() * node.time + (environment.wind - self.asked.velocity).length();
        let lead = (self.asked.target_velocity - environment.wind).length() / node.coast[1];
        min(4.0 * (1.0 - node.coast[1]) * (across + lead) / self.speed, 1.0)
    }

    /// The time of flight and the unit direction. `hint` is a direction that is likely to be near it.
    pub fn solve(&self, hint: Option<Vec3>) -> Option<(f64, Vec3)> {
        let (gap, gravity) = (self.asked.target - self.asked.from, self.medium.environment.gravity);
        let lift = gravity.unit().filter(|_| self.high).map_or(Vec3::ZERO, |down| down * -2.0);
        let mut direction = hint.or_else(|| (gap.unit()? + lift).unit())?;
        if !Trial::drags(self.medium, self.version) {
            let need = self.scan(direction, FINE).ok()?;
            return Some((need.node.time, need.carry.unit()?));
        }
        let (mut stiffness, mut misses, mut last) = (if hint.is_some() { FINE } else { ROUGH }, 0, None::<[Vec3; 2]>);
        for _ in 0..TRIALS.0 {
            let need = match self.scan(direction, stiffness) {
                Ok(need) => need,
                Err(gentlest) => {
                    let (way, excess) =
                        gentlest.and_then(|need| Some((need.carry.unit()?, need.speed() / self.speed - 1.0)))?;
                    misses += 1;
                    // The least speed is wrong by less than the trial's direction was.
                    if misses == TRIALS.1 || (misses > 1 && excess.abs() > 2.0 * (way - direction).length() + 0.01) {
                        return None;
                    }
                    (direction, last, stiffness) = (way, None, if excess.abs() < 0.02 { FINE } else { ROUGH });
                    continue;
                }
            };
            let answer = need.carry.unit()?;
            let (change, reach) = (answer - direction, need.carry.length());
            let error = change.length() * self.sensitivity(&need.node);
            if stiffness == FINE && error * reach <= 1e-3 + 4e-6 * reach {
                return Some((need.node.time, answer));
            }
            // The secant through the last two answers (Anderson, 1965), for paths on which plain repetition is slow.
            let secant = last.map_or(Vec3::ZERO, |[before, changed]| {
                let trend = change - changed;
                (before - answer) * min(max(change.dot(trend) / max(trend.dot(trend), 1e-30), -3.0), 0.9)
            });
            (direction, last, misses) = ((answer + secant).unit()?, Some([answer, change]), 0);
            if stiffness == ROUGH && error < 5e-3 {
                (stiffness, last) = (FINE, None);
            }
        }
        None
    }
}
