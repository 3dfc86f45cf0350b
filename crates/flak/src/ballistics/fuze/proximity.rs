//! The proximity fuze against one body, over one stretch of a path.
//!
//! The distance d to a body is the least of the distances to all its points. For each point, (d²/2)″ = v² + d·a is at
//! most some K, and where another point takes over as the nearest, the slope can only drop. So a distance that falls
//! at the rate r goes on falling for d·r/K seconds, and one that rises has risen for that long, whatever the shape.
//! Steps of that length pass over no closest approach.

use super::root::close_in;
use crate::base::{Point, Vec3, digest_variants, max, min};
use crate::collision::{BodyState, PartState, Path};
use crate::model::Cause;

/// Times are solved until the two are within this many metres of where they should be.
const PRECISION: f64 = 1e-7;
/// No step is shorter than this share of the distance. A dip in it that such a step can hide is 1/20,000 as deep.
const FINEST: f64 = 0.02;
/// But where the distance is about to stop falling, a step may be this share of that.
const FINER: f64 = 1.0 / 16.0;
/// Nor is a stretch cut into more steps than this.
const STEPS: f64 = 1024.0;

impl BodyState {
    /// Whether proximity fuzes sense this part of it.
    #[inline]
    pub fn is_sensed(&self, part: &PartState) -> bool {
        part.stops.fuzes && self.triggers_fuzes.unwrap_or_else(|| !part.definition.shape.is_ground())
    }
}

/// A proximity fuze's arming state for one body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArmingState {
    Idle,
    /// It was inside `detonate_at` when the window opened, and has not been outside.
    Ignored,
    Armed,
}
digest_variants!(ArmingState: Idle, Ignored, Armed);

/// The result of testing one stretch of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sensing {
    pub regard: ArmingState,
    /// When it armed, if it did so in this stretch.
    pub armed: Option<f64>,
    pub burst: Option<(f64, Cause)>,
    /// The body was inside `detonate_at` from the first, so it has appeared or jumped there.
    pub sudden: bool,
}

#[derive(Clone, Copy, Debug)]
struct Gap {
    distance: f64,
    /// How fast it falls, less what rounding could account for.
    closing: f64,
}

/// A gap, and its time in the tick.
type GapSample = (f64, Gap);

/// A little more than the seconds until the distance stops falling, going by two samples. A step that ends there finds
/// that dip, however soon after it another part comes nearer.
fn time_to_turn(before: GapSample, at: GapSample) -> f64 {
    let [earlier, later] = [before.1, at.1].map(|gap| gap.closing * gap.distance);
    match later > 0.0 {
        true if before.0 == at.0 => 0.0,
        true if earlier > later => 1.1 * (at.0 - before.0) * later / (earlier - later),
        _ => f64::INFINITY,
    }
}

pub(crate) struct Approach<'a> {
    body: &'a BodyState,
    path: &'a Path<'a>,
    frozen: Option<f64>,
    /// Bounds on the speed and the acceleration of the path against the body's nearest point.
    speed: f64,
    acceleration: f64,
}

impl<'a> Approach<'a> {
    /// With `frozen`, the body stands as it is at that time in the tick.
    pub fn new(body: &'a BodyState, path: &'a Path<'a>, frozen: Option<f64>) -> Self {
        let ends = [path.start, path.end].map(|time| (time, path.at(time)));
        let most =
            |measure: &dyn Fn(f64, Point) -> f64| max(measure(ends[0].0, ends[0].1), measure(ends[1].0, ends[1].1));
        let motion = &body.motion;
        let drift = if frozen.is_some() { Vec3::ZERO } else { motion.velocity };
        let turning = path.turning();
        let mut speed = most(&|_, point| (point.velocity - drift).length()) + 2.0 * turning.spin * turning.lever;
        let mut spin = turning.spin;
        if frozen.is_none() && (motion.turns() || body.posed) {
            let arm = most(&|time, point| (point.position - motion.start.position - drift * time).length());
            let (mut part_speed, mut part_spin) = (0.0, 0.0);
            for part in body.parts.list.iter().filter(|_| body.posed) {
                let own = body.parts.motion(part);
                let lever = min(part.definition.shape.bounds().reach(), arm + own.start.position.length());
                part_speed = max(part_speed, own.velocity.length() + own.spin.length() * lever);
                part_spin = max(part_spin, own.spin.length());
            }
            speed += motion.spin.length() * min(body.reach(), arm) + part_speed;
            spin += motion.spin.length() + part_spin;
        }
        let acceleration = path.acceleration.length() + 2.0 * spin * speed;
        Self { body, path, frozen, speed: max(speed, 1e-9), acceleration }
    }

    fn gap(&self, time: f64) -> Gap {
        let sensed = |part: &_| self.body.is_sensed(part);
        let nearest = self.body.nearest(time, self.frozen, self.path.at(time), f64::INFINITY, sensed);
        nearest.map_or(Gap { distance: f64::MAX, closing: 0.0 }, |nearest| Gap {
            distance: nearest.distance,
            closing: -nearest.rate - 1e-9 * (1.0 + self.speed),
        })
    }

    /// The sample `seconds` after another, but not past the end.
    fn after(&self, from: GapSample, seconds: f64) -> GapSample {
        let time = min(max(from.0 + seconds, from.0.next_up()), self.path.end);
        (time, self.gap(time))
    }

    fn shortest(&self, distance: f64) -> f64 {
        max(FINEST * distance / self.speed, (self.path.end - self.path.start) / STEPS)
    }

    fn root(&self, before: GapSample, after: GapSample, value: impl Fn(&Gap) -> f64) -> [GapSample; 2] {
        close_in(before, after, min(PRECISION / self.speed, 1e-8), |time| self.gap(time), value)
    }

    /// When the path is first `distance` from the body, if it starts nearer.
    pub fn leaves(&self, distance: f64) -> Option<f64> {
        self.first_outside((self.path.start, self.gap(self.path.start)), distance).map(|sample| sample.0)
    }

    fn first_outside(&self, mut at: GapSample, distance: f64) -> Option<GapSample> {
        while at.1.distance < distance {
            if at.0 >= self.path.end {
                return None;
            }
            let next = self.after(at, max((distance - at.1.distance) / self.speed, self.shortest(distance)));
            at = if next.1.distance < distance { next } else { self.root(at, next, |gap| distance - gap.distance)[1] };
        }
        Some(at)
    }

    /// Follows the stretch from how the fuze regarded the body before it. If it is `fresh`, the window has just opened.
    pub fn watch(&self, detonate_at: f64, arm_at: f64, regard: ArmingState, fresh: bool) -> Sensing {
        let mut outcome = Sensing { regard, armed: None, burst: None, sudden: false };
        let mut at = (self.path.start, self.gap(self.path.start));
        let inside = at.1.distance < detonate_at - 10.0 * PRECISION;
        if regard == ArmingState::Ignored || (fresh && inside) {
            let outside = self.first_outside(at, detonate_at);
            outcome.regard = if outside.is_some() { ArmingState::Idle } else { ArmingState::Ignored };
            let Some(outside) = outside else { return outcome };
            at = outside;
        } else if inside {
            return Sensing { burst: Some((at.0, Cause::Proximity)), sudden: true, ..outcome };
        } else if at.1.distance > arm_at {
            outcome.regard = ArmingState::Idle;
        }

        let (mut before, mut trial) = (at, self.path.end - at.0);
        loop {
            // The distance falls all the way from `before` to `at`, or else has no dip between them.
            let turned = before.1.closing > 0.0 && at.1.closing <= 0.0;
            if turned {
                at = self.root(before, at, |gap| gap.closing * gap.distance)[1];
            }
            let reached = at.1.distance <= detonate_at && (turned || at.1.closing > 0.0);
            if reached && before.1.distance > detonate_at {
                at = self.root(before, at, |gap| gap.distance - detonate_at)[0];
            }
            if outcome.regard == ArmingState::Idle
                && (reached || at.1.distance <= arm_at && (turned || at.1.closing > 0.0))
            {
                let (armed, _) = match before.1 {
                    gap if gap.closing <= 0.0 => {
                        self.root(before, at, |gap| max(gap.distance - arm_at, -gap.closing))[1]
                    }
                    gap if gap.distance > arm_at => self.root(before, at, |gap| gap.distance - arm_at)[1],
                    _ => before,
                };
                (outcome.regard, outcome.armed) = (ArmingState::Armed, Some(armed));
            }
            if reached || (outcome.regard == ArmingState::Armed && at.1.closing <= 0.0) {
                let cause = if reached { Cause::Proximity } else { Cause::Closest };
                return Sensing { burst: Some((at.0, cause)), ..outcome };
            }
            let clear = (at.1.distance - arm_at) / self.speed;
            if at.0 >= self.path.end || at.0 + clear > self.path.end {
                return outcome;
            }
            let shortest = self.shortest(at.1.distance);
            let least = min(max(time_to_turn(before, at), FINER * shortest), shortest);
            (before, at) = (at, self.step(at, max(clear, least), arm_at, &mut trial));
        }
    }

    /// The next sample, at least `least` seconds on, with no closest approach hidden before it.
    fn step(&self, at: GapSample, least: f64, arm_at: f64, trial: &mut f64) -> GapSample {
        let bend = self.speed * self.speed + arm_at * self.acceleration;
        let steady = |gap: Gap| gap.distance * gap.closing.abs() / bend;
        if at.1.closing > 0.0 {
            return self.after(at, max(steady(at.1), least));
        }
        loop {
            let next = self.after(at, max(*trial, least));
            let seconds = next.0 - at.0;
            let far = at.1.distance + next.1.distance - self.speed * seconds > 2.0 * arm_at;
            if *trial <= least || far || (next.1.closing <= 0.0 && steady(next.1) >= seconds) {
                *trial = 2.0 * seconds;
                return next;
            }
            *trial = 0.5 * min(seconds, *trial);
        }
    }
}
