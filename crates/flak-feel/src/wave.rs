//! A shockwave's life: a growing shell, and then a ring across the screen once it has passed the camera.

use crate::view::{off_axis, toward};
use crate::{Flash, View, Wave, WaveSettings};
use flak::Vec3;
use std::f64::consts::PI;

/// A band's push, as a share of its half-width on screen. A lone wave is then about as steep as is allowed.
const PUSH: f64 = 0.24;
/// The ring's half-width, in screen heights.
const RING_WIDTH: f64 = 0.16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shock {
    pub position: Vec3,
    /// With its lengths scaled to the explosion's size.
    shape: WaveSettings,
    /// What the limiter left of it.
    pub strength: f64,
    /// Its age when it was last seen ahead of the camera.
    seen: f64,
    /// Its age when it passed the camera.
    passed: Option<f64>,
}

impl Shock {
    pub fn new(position: Vec3, scale: f64, mut shape: WaveSettings) -> Self {
        shape.radius *= scale;
        shape.thickness *= scale;
        Self { position, shape, strength: 0.0, seen: 0.0, passed: None }
    }

    /// The most that it will do to this view, at a strength of 1.
    pub fn flash(&self, view: &View) -> Flash {
        let shape = &self.shape;
        let distance = (self.position - view.pose.position).length();
        let edge = shape.radius + self.thickness(shape.radius) / 2.0;
        let (shift, duration) = if distance < shape.radius {
            (shape.push, self.arrival(distance) + shape.ring_duration)
        } else {
            let pushes = (1..16).map(|n| self.shell(view, shape.duration * f64::from(n) / 16.0).push);
            (pushes.fold(0.0, f64::max), shape.duration)
        };
        Flash::at(self.position, edge).brightness(0.0).shift(shift).duration(duration).major(true)
    }

    /// How it looks at this age, at a strength of 1, if it is in sight. Ages must not go back.
    pub fn wave(&mut self, view: &View, age: f64) -> Option<Wave> {
        if self.passed.is_none() {
            let arrival = self.arrival((self.position - view.pose.position).length());
            if self.seen < self.shape.duration && arrival <= age.min(self.shape.duration) {
                self.passed = Some(arrival.max(self.seen));
            }
            self.seen = age;
        }
        let wave = match self.passed {
            Some(passed) if age < passed + self.shape.ring_duration => self.ring(view, age, passed),
            None if age < self.shape.duration => self.shell(view, age),
            _ => return None,
        };
        let in_sight = (off_axis(wave.direction) - wave.angle).abs() < view.corner() + wave.width;
        (in_sight && wave.width > 1e-9 && wave.push > 0.0).then_some(wave)
    }

    /// The age at which the shell has this radius.
    fn arrival(&self, distance: f64) -> f64 {
        self.shape.duration * (distance / self.shape.radius).powf(1.0 / self.shape.exponent)
    }

    fn thickness(&self, radius: f64) -> f64 {
        self.shape.thickness.max(0.3 * radius)
    }

    fn fade(&self, age: f64) -> f64 {
        (1.0 - (age / self.shape.duration).powi(2)).max(0.0)
    }

    fn shell(&self, view: &View, age: f64) -> Wave {
        let at = view.local(self.position);
        let radius = self.shape.radius * (age / self.shape.duration).min(1.0).powf(self.shape.exponent);
        let (thickness, distance) = (self.thickness(radius), at.length().max(radius).max(1e-9));
        let angle = (radius / distance).asin();
        let width = (thickness / 2.0).atan2(distance).min(angle);
        let push = self.push(view, width) * self.fade(age);
        let (direction, distance) = (toward(at), distance * angle.cos());
        Wave { direction, angle, width, push, distance, position: self.position, radius, thickness, ring: false }
    }

    /// It runs from the part of the screen that is nearest the blast to the furthest, quickly at first.
    fn ring(&self, view: &View, age: f64, passed: f64) -> Wave {
        let shell = self.shell(view, age);
        let (middle, progress) = (off_axis(shell.direction), (age - passed) / self.shape.ring_duration);
        let (first, last) = ((middle - view.corner()).max(0.0), (middle + view.corner()).min(PI));
        let angle = first + (last - first) * progress.sqrt();
        let width = RING_WIDTH.atan2(view.focal()).min(angle).min(PI - angle);
        let push = self.push(view, width) * (0.3 + 0.7 * self.fade(passed)) * (1.0 - progress * progress);
        Wave { angle, width, push, distance: 0.0, ring: true, ..shell }
    }

    fn push(&self, view: &View, width: f64) -> f64 {
        (PUSH * width * view.focal()).min(self.shape.push)
    }
}
