//! A trial shot, flown in a few long steps.
//!
//! With k the drag rate and w the wind, the velocity obeys v′ = g − k·(v − w), which is linear once k(t) is known. So
//! a shot that leaves at v₀ is at w·t + (v₀ − w)·A(t) + g·B(t), where A″ = −k·A′ and B″ = 1 − k·B′. A trial works out
//! A and B, by the classical Runge–Kutta method. They also hold for any shot that meets much the same drag.

use crate::ballistics::Medium;
use crate::base::{Point, Vec3, max, min, travel};
use crate::model::{Air, Drag, Version};

/// The greatest k·h of a step: for a path that must be good to a millimetre, and for a rough one.
pub(crate) const FINE: f64 = 0.06;
pub(crate) const ROUGH: f64 = 0.3;
/// No trial takes more steps.
pub(super) const STEPS: usize = 4096;

/// A and B at one time of flight, each with its slope.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialPoint {
    pub time: f64,
    pub coast: [f64; 2],
    pub fall: [f64; 2],
}

impl TrialPoint {
    pub const START: Self = Self { time: 0.0, coast: [0.0, 1.0], fall: [0.0; 2] };

    /// At a time between this and the next, by the cubic through both.
    pub fn toward(&self, next: &Self, time: f64) -> Self {
        let (seconds, after) = (next.time - self.time, time - self.time);
        let share = after / seconds;
        let cubic = |[from, slope]: [f64; 2], [to, last]: [f64; 2]| {
            let mean = (to - from) / seconds;
            let (square, cube) = (3.0 * mean - 2.0 * slope - last, slope + last - 2.0 * mean);
            [
                from + after * (slope + share * (square + share * cube)),
                slope + share * (2.0 * square + 3.0 * share * cube),
            ]
        };
        Self { time, coast: cubic(self.coast, next.coast), fall: cubic(self.fall, next.fall) }
    }
}

/// A stretch of a path over which the acceleration is steady.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrialLeg {
    /// Seconds from the departure to its start.
    pub time: f64,
    pub start: Point,
    pub acceleration: Vec3,
    pub seconds: f64,
}

impl TrialLeg {
    pub fn straight(time: f64, start: Point, seconds: f64) -> Self {
        Self { time, start, acceleration: Vec3::ZERO, seconds }
    }

    /// So many seconds along it.
    #[inline]
    pub fn at(&self, seconds: f64) -> Point {
        travel(self.start, self.acceleration, seconds)
    }

    /// After about how many seconds it comes nearest to a point.
    pub fn nearest(&self, point: Vec3) -> f64 {
        let velocity = self.at(0.5 * self.seconds).velocity;
        min(max((point - self.start.position).dot(velocity) / max(velocity.dot(velocity), 1e-18), 0.0), self.seconds)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    medium: &'a Medium,
    version: Version<'a>,
    start: Point,
    stiffness: f64,
}

impl<'a> Trial<'a> {
    /// `stiffness` is [`FINE`] or [`ROUGH`].
    pub fn new(medium: &'a Medium, version: Version<'a>, start: Point, stiffness: f64) -> Self {
        Self { medium, version, start, stiffness }
    }

    pub(super) fn drags(medium: &Medium, version: Version) -> bool {
        version.ammo.drag != Drag::None && medium.environment.air != Air::Vacuum
    }

    #[inline]
    fn point(&self, &TrialPoint { time, coast, fall }: &TrialPoint) -> Point {
        let (gravity, wind) = (self.medium.environment.gravity, self.medium.environment.wind);
        let through = self.start.velocity - wind;
        let position = self.start.position + wind * time + through * coast[0] + gravity * fall[0];
        Point::new(position, wind + through * coast[1] + gravity * fall[1])
    }

    /// The next node, at most `longest` seconds on.
    pub(super) fn step(&self, node: &TrialPoint, longest: f64) -> TrialPoint {
        let TrialPoint { time, coast: [a, da], fall: [b, db] } = *node;
        if !Self::drags(self.medium, self.version) {
            let time = time + longest;
            return TrialPoint { time, coast: [time, 1.0], fall: [0.5 * time * time, time] };
        }
        let rate_at = |node: &TrialPoint| self.medium.first_rate(self.version, self.point(node));
        let slopes = |&TrialPoint { coast, fall, .. }: &TrialPoint, rate: f64| {
            [coast[1], -rate * coast[1], fall[1], 1.0 - rate * fall[1]]
        };
        let advance = |by: [f64; 4], h: f64| TrialPoint {
            time: time + h,
            coast: [a + by[0] * h, da + by[1] * h],
            fall: [b + by[2] * h, db + by[3] * h],
        };
        // Gravity changes the speed, and so the rate, even where the rate is still small.
        let rate = rate_at(node);
        let seconds = min(longest, self.stiffness * min(1.0 / rate, 35.0 + time));
        let stage = |by: [f64; 4], share: f64| {
            let node = advance(by, share * seconds);
            slopes(&node, rate_at(&node))
        };
        let first = slopes(node, rate);
        let second = stage(first, 0.5);
        let third = stage(second, 0.5);
        let fourth = stage(third, 1.0);
        advance([0, 1, 2, 3].map(|i| (first[i] + 2.0 * (second[i] + third[i]) + fourth[i]) / 6.0), seconds)
    }

    /// Its path, if it starts at `time` from the departure and ends at `until`.
    pub fn legs(self, time: f64, until: f64) -> impl Iterator<Item = TrialLeg> + use<'a> {
        // A long curved leg would have a wide box, which meets many bodies that the leg does not.
        let is_straight = self.medium.environment.gravity == Vec3::ZERO;
        let (whole, mut node, mut start) = (until - time, TrialPoint::START, self.start);
        let longest = if is_straight { whole } else { max(0.5, whole / 16.0) };
        let legs = std::iter::from_fn(move || {
            let left = Some(whole - node.time).filter(|&left| left > 1e-12 * whole)?;
            let next = self.step(&node, min(left, longest));
            let (seconds, end) = (next.time - node.time, self.point(&next));
            let bend = end.position - start.position - start.velocity * seconds;
            let acceleration = match Self::drags(self.medium, self.version) {
                true => bend * (2.0 / (seconds * seconds)),
                false => self.medium.environment.gravity,
            };
            let leg = TrialLeg { time: time + node.time, start, acceleration, seconds };
            (node, start) = (next, end);
            (acceleration.largest() < f64::INFINITY).then_some(leg)
        });
        legs.take(STEPS)
    }
}
