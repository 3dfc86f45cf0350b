//! How the fragments of one burst fly.
//!
//! With u the direction of one, s their speed and w what they inherit, it has moved after t seconds by
//!
//! ```text
//! wind·t + (s·u + w − wind)·Φ + g·Ψ,    Φ ≤ t,  Ψ ≤ t²/2
//! ```
//!
//! Without drag both are equal. With it, Φ is at least that of the worst drag on the fastest fragment.

use std::cell::OnceCell;

use crate::ballistics::Medium;
use crate::base::{Point, Vec3, max, min, travel};
use crate::model::{Fragments, Version};

/// A fragment that has not flown its range in this many seconds ends anyway.
const LONGEST: f64 = 30.0;

pub(super) struct Spray<'a> {
    medium: &'a Medium,
    version: Version<'a>,
    pub speed: f64,
    pub inherited: Vec3,
    pub range: f64,
    /// The length of gravity.
    pub gravity: f64,
    /// The wind, if they feel the air.
    pub wind: Option<Vec3>,
    /// The most of its speed that one loses in a metre, and the greatest speed through the air.
    loss: f64,
    fastest: f64,
    /// None flies longer, in seconds.
    pub longest: f64,
    /// No wind moves them, and gravity is along −Y or nothing.
    pub falls_straight: bool,
    /// The lifetimes of those thrown down, level and up, if all others follow from those.
    lifetimes: OnceCell<Option<[f64; 3]>>,
}

impl<'a> Spray<'a> {
    pub fn new(fragments: &Fragments, version: Version<'a>, medium: &'a Medium, shell: Point) -> Self {
        let Fragments { speed, range, inherit, .. } = *fragments;
        let (inherited, gravity) = (shell.velocity * inherit, medium.environment.gravity.length());
        let draggiest = version.drag.rows().iter().fold(0.0, |most, row| max(most, row[1]));
        let loss = if draggiest > 0.0 { draggiest * medium.density(shell.position.y - range) } else { 0.0 };
        let wind = (loss > 0.0).then_some(medium.environment.wind);
        let carried = wind.map_or(inherited.length(), |wind| (inherited - wind).length() + wind.length());
        let fastest = speed + carried;
        let Vec3 { x, y, z } = medium.environment.gravity;
        let falls_straight = wind.is_none_or(|wind| wind.is_zero()) && x == 0.0 && z == 0.0 && y <= 0.0;
        let mut spray = Self {
            medium,
            version,
            speed,
            inherited,
            range,
            gravity,
            wind,
            loss,
            fastest,
            longest: LONGEST,
            falls_straight,
            lifetimes: OnceCell::new(),
        };
        spray.longest = spray.time_past(range, carried, gravity);
        spray
    }

    /// A lower bound on Φ: ln(1 + κ·v·t)/(κ·v) for a loss of κ a metre, less what falling faster can add to the drag.
    pub fn least_flown(&self, seconds: f64) -> f64 {
        if self.wind.is_none() {
            return seconds;
        }
        let rate = self.loss * self.fastest;
        libm::log1p(rate * seconds) / rate * max(1.0 - 0.5 * self.loss * self.gravity * seconds * seconds, 0.0)
    }

    /// How far each must have got ahead of something that leaves the burst with this speed and acceleration.
    pub fn lead(&self, seconds: f64, speed: f64, acceleration: f64) -> f64 {
        self.speed * self.least_flown(seconds) - (speed + 0.5 * acceleration * seconds) * seconds
    }

    /// A time by which each has a [lead](Self::lead) of `distance`, or else the end of their flight.
    pub fn time_past(&self, distance: f64, speed: f64, acceleration: f64) -> f64 {
        let soonest = if speed < self.speed { 1.01 * distance / (self.speed - speed) } else { self.longest };
        let times = std::iter::successors(Some(soonest), |time| Some(1.2 * time)).take(40);
        let mut times = times.take_while(|&time| time < self.longest);
        times.find(|&time| self.lead(time, speed, acceleration) >= distance).unwrap_or(self.longest)
    }

    /// The seconds that one takes to fly its range. All of a burst's start from the same position.
    pub fn lifetime(&self, point: Point) -> f64 {
        // When they differ little, and only with elevation, a parabola through three of them gives the rest.
        let fit = || {
            let [down, level, up] =
                [-Vec3::Y, Vec3::X, Vec3::Y].map(|way| self.fly_range(Point::new(point.position, way * self.speed)));
            ((up - down).abs() + (up - level).abs() <= 0.03 * level).then_some([down, level, up])
        };
        let is_even = self.falls_straight && self.inherited.is_zero() && self.wind.is_some();
        let Some([down, level, up]) = is_even.then(|| *self.lifetimes.get_or_init(fit)).flatten() else {
            return self.fly_range(point);
        };
        let rise = point.velocity.y / self.speed;
        min(level + 0.5 * rise * (up - down + rise * (up + down - 2.0 * level)), self.longest)
    }

    fn fly_range(&self, mut point: Point) -> f64 {
        let straight = self.range / point.velocity.length();
        if self.wind.is_none() && self.gravity * straight * straight < 2e-3 * self.range {
            return min(straight, self.longest);
        }
        let (mut time, mut left, mut rate) = (0.0, self.range, self.medium.first_rate(self.version, point));
        let piece = self.range / 16.0;
        for _ in 0..1024 {
            let seconds = min(min(piece / point.velocity.length(), (piece / self.gravity).sqrt()), LONGEST);
            let stride = self.medium.stride(self.version, point, rate, seconds);
            let next = travel(point, stride.acceleration, stride.seconds);
            let flown = (next.position - point.position).length();
            if flown >= left || time >= self.longest {
                return min(time + stride.seconds * left / flown, self.longest);
            }
            (point, rate, time, left) = (next, stride.rate, time + stride.seconds, left - flown);
        }
        min(time + left / point.velocity.length(), self.longest)
    }
}
