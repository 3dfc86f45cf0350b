//! The sure way: a search over the time of flight.
//!
//! Each time of flight needs one launch speed. That is endless for an instant, falls to the gentlest throw, and under
//! gravity rises again. The low path is where it first falls to the gun's speed, and the high one where it rises past.

use super::shooting::Problem;
use crate::Vec3;
use crate::math::min;
use std::ops::Range;

/// Each time that is tried is this many times the last.
const GROWTH: f64 = 1.25;

#[derive(Clone, Copy)]
struct Trial {
    time: f64,
    launch: Option<Vec3>,
    speed: f64,
}

impl Trial {
    fn new(problem: &Problem, time: f64) -> Self {
        let launch = problem.launch_for(time);
        Self { time, launch, speed: launch.map_or(f64::INFINITY, Vec3::length) }
    }

    fn answer(self) -> Option<(f64, Vec3)> {
        Some((self.time, self.launch?))
    }
}

/// Trials in order of time, with the bottom of each dip among them, since both paths may lie in one gap.
/// Only a dip whose trial needs a speed in `unsure` is searched.
fn trials<'a>(problem: &'a Problem, unsure: Range<f64>) -> impl Iterator<Item = Trial> + 'a {
    let [first, last] = problem.times();
    let mut times = std::iter::successors(Some(first), move |&time| (time < last).then(|| min(time * GROWTH, last)));
    let mut next = move || times.next().map(|time| Trial::new(problem, time));
    let (mut before, mut present) = (None::<Trial>, next());
    let pairs = std::iter::from_fn(move || {
        let (this, after) = (present?, next());
        let dips = |before: &Trial| this.speed < before.speed && after.is_none_or(|after| this.speed <= after.speed);
        let bottom = before
            .filter(|_| unsure.contains(&this.speed))
            .filter(dips)
            .map(|before| bottom(problem, before, this, after.unwrap_or(this)));
        (before, present) = (Some(this), after);
        Some(match bottom {
            Some(bottom) if bottom.time < this.time => [Some(bottom), Some(this)],
            bottom => [Some(this), bottom],
        })
    });
    pairs.flatten().flatten()
}

/// A golden-section search between two trials, from a lower one between them.
fn bottom(problem: &Problem, before: Trial, mut best: Trial, after: Trial) -> Trial {
    let mut ends = [before.time, after.time];
    for _ in 0..24 {
        let wider = usize::from(ends[1] - best.time > best.time - ends[0]);
        let trial = Trial::new(problem, best.time + 0.382 * (ends[wider] - best.time));
        if trial.speed < best.speed {
            (ends[1 - wider], best) = (best.time, trial);
        } else {
            ends[wider] = trial.time;
        }
    }
    best
}

pub(super) fn gentlest(problem: &Problem) -> Option<(f64, Vec3)> {
    trials(problem, 0.0..f64::INFINITY).min_by(|a, b| a.speed.total_cmp(&b.speed))?.answer()
}

pub(super) fn at_full_speed(problem: &Problem, high: bool) -> Option<(f64, Vec3)> {
    let reaches = |trial: &Trial| trial.speed <= problem.speed;
    let mut trials = trials(problem, problem.speed..1.5 * problem.speed);
    let mut before = trials.next()?;
    let after = trials.find(|trial| {
        let crosses = reaches(&before) == high && reaches(trial) != high;
        before = if crosses { before } else { *trial };
        crosses
    })?;
    let (mut within, mut beyond) = if high { (before, after) } else { (after, before) };
    // The Illinois method: false position, which halves the weight of an end that stays put.
    let (mut weights, mut moved) = ([within, beyond].map(|end| (end.speed - problem.speed).abs()), None);
    for _ in 0..36 {
        if within.speed >= (1.0 - problem.precision()) * problem.speed {
            break;
        }
        let share =
            if weights[1].is_finite() { (weights[0] / (weights[0] + weights[1])).clamp(0.001, 0.999) } else { 0.5 };
        let middle = Trial::new(problem, within.time + share * (beyond.time - within.time));
        let end = usize::from(!reaches(&middle));
        *[&mut within, &mut beyond][end] = middle;
        weights[end] = (middle.speed - problem.speed).abs();
        weights[1 - end] *= if moved.replace(end) == Some(end) { 0.5 } else { 1.0 };
    }
    // A gap where no launch was found is not a crossing.
    within.answer().filter(|_| within.speed >= 0.9999 * problem.speed)
}
