//! Frames that move with constant velocity and spin over a tick.

use std::f64::consts::TAU;

use super::pose::{Pose, Rotation};
use super::real::{Real, each_axis};
use super::vector::Vec3;

/// A moving point at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub position: Vec3,
    pub velocity: Vec3,
}

impl Point {
    #[inline(always)]
    pub fn new(position: Vec3, velocity: Vec3) -> Self {
        Self { position, velocity }
    }
}

/// A pose at the start of a tick, and how it changes over the tick. Times are seconds into the tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    pub start: Pose,
    pub velocity: Vec3,
    /// In rad/s about the axes of the frame outside, through the moving origin.
    pub spin: Vec3,
}

impl Motion {
    pub const STILL: Self = Self { start: Pose::IDENTITY, velocity: Vec3::ZERO, spin: Vec3::ZERO };

    pub fn still(start: Pose) -> Self {
        Self { start, ..Self::STILL }
    }

    /// From one pose to another in `dt`. Of the spins that get there, it takes the one nearest `hint`.
    #[inline(always)]
    pub fn between(start: Pose, end: Pose, dt: f64, hint: Option<Vec3>) -> Self {
        let mut turn = Vec3::ZERO;
        if start.rotation != end.rotation {
            turn = (end.rotation * start.rotation.inverse()).scaled_axis();
        }
        if let Some(hinted) = hint.map(|spin| spin * dt).filter(|hinted| hinted.dot(*hinted) > 9.0) {
            turn += whole_turns(turn, hinted);
        }
        let rate = 1.0 / dt;
        Self { start, velocity: (end.position - start.position) * rate, spin: turn * rate }
    }

    #[inline(always)]
    pub fn turns(&self) -> bool {
        !self.spin.is_zero()
    }

    #[inline(always)]
    pub fn moves(&self) -> bool {
        !(self.velocity.is_zero() & self.spin.is_zero())
    }

    #[inline(always)]
    pub fn pose(&self, time: f64) -> Pose {
        let position = self.start.position + self.velocity * time;
        if !self.turns() {
            return Pose { position, rotation: self.start.rotation };
        }
        Pose { position, rotation: Rotation::from_scaled_axis(self.spin * time) * self.start.rotation }
    }

    /// The pose outside of a frame that moves inside this one.
    fn then(&self, inner: &Self, time: f64) -> Pose {
        self.pose(time) * inner.pose(time)
    }

    /// A point outside, as seen from this frame.
    #[inline(never)]
    #[expect(clippy::wrong_self_convention, reason = "it converts the point, and a motion is too large to copy")]
    pub fn to_local(&self, time: f64, point: Point) -> Point {
        let Pose { position, rotation } = self.pose(time);
        let arm = point.position - position;
        let relative = point.velocity - self.velocity - self.spin.cross(arm);
        Point::new(rotation.inverse() * arm, rotation.inverse() * relative)
    }

    /// A point in this frame, as seen from outside.
    #[inline(never)]
    #[expect(clippy::wrong_self_convention, reason = "as above")]
    pub fn to_outer(&self, time: f64, point: Point) -> Point {
        let Pose { position, rotation } = self.pose(time);
        let arm = rotation * point.position;
        Point::new(position + arm, rotation * point.velocity + self.velocity + self.spin.cross(arm))
    }
}

/// The whole turns to add to one rotation to bring it nearest another. Poses show neither them nor their axis.
#[cold]
fn whole_turns(turn: Vec3, hinted: Vec3) -> Vec3 {
    let axis = if turn.length() > 1e-3 { turn.unit() } else { hinted.unit() }.unwrap_or(Vec3::Y);
    axis * (TAU * ((hinted - turn).dot(axis) / TAU).round())
}

/// A part's frame over a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Frame<'a> {
    /// Its pose in the world.
    Still(Pose),
    /// Its body's motion in the world, and its own in the body.
    Moving { body: &'a Motion, part: Motion },
}

impl<'a> Frame<'a> {
    /// An instant shot sees everything stand as it is at the time `frozen`.
    #[inline(always)]
    pub fn new(body: &'a Motion, part: Motion, frozen: Option<f64>) -> Self {
        match frozen {
            _ if !(body.moves() || part.moves()) => Self::Still(body.start * part.start),
            Some(time) => Self::Still(Self::Moving { body, part }.pose(time)),
            None => Self::Moving { body, part },
        }
    }

    #[inline(always)]
    pub fn pose(&self, time: f64) -> Pose {
        match self {
            Self::Still(pose) => *pose,
            Self::Moving { body, part } => body.then(part, time),
        }
    }

    /// Its pose at `time` and its velocity, if it does not turn, nor move in its body.
    #[inline(always)]
    pub fn steady(&self, time: f64) -> Option<(Pose, Vec3)> {
        match self {
            Self::Still(pose) => Some((*pose, Vec3::ZERO)),
            Self::Moving { body, part } if body.turns() || part.moves() => None,
            Self::Moving { body, part } => Some((body.pose(time) * part.start, body.velocity)),
        }
    }

    /// The velocity in the world of a point that is fixed in it.
    #[inline(always)]
    pub fn velocity_of(&self, time: f64, position: Vec3) -> Vec3 {
        match self {
            Self::Still(_) => Vec3::ZERO,
            Self::Moving { .. } => self.to_world(time, Point::new(position, Vec3::ZERO)).velocity,
        }
    }

    /// A bound on how fast it turns, in rad/s.
    #[inline(always)]
    pub fn spin(&self) -> f64 {
        match self {
            Self::Still(_) => 0.0,
            Self::Moving { body, part } => body.spin.length() + part.spin.length(),
        }
    }

    /// How far its origin is from its body's.
    #[inline]
    pub fn lever(&self) -> f64 {
        match self {
            Self::Still(_) => 0.0,
            Self::Moving { part, .. } => part.start.position.length(),
        }
    }

    #[inline(always)]
    #[expect(clippy::wrong_self_convention, reason = "it converts the point, and a frame is too large to copy")]
    pub fn to_local(&self, time: f64, point: Point) -> Point {
        match self {
            Self::Still(pose) => Point::new(pose.to_local(point.position), pose.rotation.inverse() * point.velocity),
            Self::Moving { body, part } => part.to_local(time, body.to_local(time, point)),
        }
    }

    #[inline(always)]
    #[expect(clippy::wrong_self_convention, reason = "it converts the point, and a frame is too large to copy")]
    pub fn to_world(&self, time: f64, point: Point) -> Point {
        match self {
            Self::Still(pose) => Point::new(*pose * point.position, pose.rotation * point.velocity),
            Self::Moving { body, part } => body.to_outer(time, part.to_outer(time, point)),
        }
    }
}

/// A coordinate and its velocity after `seconds` of a steady acceleration.
#[inline(always)]
pub(crate) fn travel_axis<R: Real>(position: R, velocity: R, acceleration: R, seconds: f64) -> (R, R) {
    let gain = acceleration * seconds;
    (position + (velocity + gain * 0.5) * seconds, velocity + gain)
}

/// The same for a point.
#[inline(always)]
pub(crate) fn travel(point: Point, acceleration: Vec3, seconds: f64) -> Point {
    let (from, velocity, acceleration) =
        (point.position.to_array(), point.velocity.to_array(), acceleration.to_array());
    let [x, y, z] = each_axis!(|axis| travel_axis(from[axis], velocity[axis], acceleration[axis], seconds));
    Point::new(Vec3::new(x.0, y.0, z.0), Vec3::new(x.1, y.1, z.1))
}
