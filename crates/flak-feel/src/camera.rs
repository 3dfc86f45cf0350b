//! What turns the camera: kicks, and the last kill.

use crate::view::{across, off_axis, toward};
use crate::{KickSettings, LastKillSettings, View};
use flak::{Rotation, Vec3};

/// A turn of the camera in its own frame, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Kick {
    /// About its X: positive looks up.
    pub pitch: f64,
    /// About its Y: positive looks left.
    pub yaw: f64,
    /// About its Z: positive leans left.
    pub roll: f64,
}

/// The camera's turn onto the last enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LastKill {
    /// The blast, in world space.
    pub target: Vec3,
    /// How far the camera has turned onto it, from 0 to 1. [`Frame::rotation`](crate::Frame::rotation) includes this.
    pub blend: f64,
    /// Whether the hold is over. The camera stays until [`Feel::release_camera`](crate::Feel::release_camera).
    pub done: bool,
}

/// Goes from 0 to 1 as `progress` does, gently at both ends.
pub(crate) fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

impl Kick {
    /// The kick at no distance from a blast at this point of the camera's frame. One dead ahead lifts the view.
    pub(crate) fn away_from(at: Vec3, settings: &KickSettings) -> Self {
        let [x, y] = across(at).unwrap_or([0.0, -1.0]);
        Self { pitch: -y * settings.angle, yaw: x * settings.angle, roll: toward(at).x * settings.roll }
    }

    pub(crate) fn add(&mut self, other: Self, weight: f64) {
        self.pitch += other.pitch * weight;
        self.yaw += other.yaw * weight;
        self.roll += other.roll * weight;
    }

    /// The sum of kicks, held to the most that is allowed, times `gain`.
    pub(crate) fn capped(self, settings: &KickSettings, gain: f64) -> Self {
        let turn = self.pitch.hypot(self.yaw);
        let share = if turn > settings.angle { gain * settings.angle / turn } else { gain };
        let roll = self.roll.clamp(-settings.roll, settings.roll) * gain;
        Self { pitch: self.pitch * share, yaw: self.yaw * share, roll }
    }

    /// The furthest that it moves any part of the image, in screen heights, near enough.
    pub(crate) fn shift(self, view: &View) -> f64 {
        self.pitch.hypot(self.yaw) * view.focal() + self.roll.abs() * 0.5
    }

    pub(crate) fn rotation(self) -> Rotation {
        Rotation::from_scaled_axis([self.pitch, self.yaw, 0.0]) * Rotation::from_scaled_axis([0.0, 0.0, self.roll])
    }
}

impl LastKill {
    pub(crate) fn new(target: Vec3, age: f64, settings: &LastKillSettings) -> Self {
        let blend = if settings.enabled { ease(age / settings.turn) } else { 0.0 };
        Self { target, blend, done: age >= settings.turn + settings.hold }
    }

    /// The turn in the camera's own frame. It is a yaw and then a pitch, so a level camera stays level.
    pub(crate) fn rotation(&self, view: &View) -> Rotation {
        let at = toward(view.local(self.target));
        let yaw = off_axis(Vec3::new(at.x, 0.0, at.z)).copysign(-at.x);
        let pitch = at.y.atan2(at.x.hypot(at.z));
        Rotation::from_scaled_axis(Vec3::Y * (yaw * self.blend))
            * Rotation::from_scaled_axis(Vec3::X * (pitch * self.blend))
    }
}
