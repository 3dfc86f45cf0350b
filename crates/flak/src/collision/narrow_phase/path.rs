//! A projectile's path, and how far it strays from a straight line when seen from a moving frame.

use super::ccd::TimeOfImpact;
use crate::base::{Frame, Point, Pose, Vec3, max, travel};
use crate::collision::{FaceHit, Parabola};

/// A steady acceleration from one time in the tick to another: in the world, or in a part that carries it along.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path<'a> {
    /// When it is at `point`. That may be before `start`.
    pub epoch: f64,
    pub point: Point,
    pub acceleration: Vec3,
    pub carrier: Option<Frame<'a>>,
    pub start: f64,
    pub end: f64,
}

impl Path<'_> {
    #[inline]
    pub fn free(point: Point, acceleration: Vec3, start: f64, end: f64) -> Self {
        Self { epoch: start, point, acceleration, carrier: None, start, end }
    }

    /// In the world.
    #[inline(always)]
    pub fn at(&self, time: f64) -> Point {
        let point = travel(self.point, self.acceleration, time - self.epoch);
        match &self.carrier {
            Some(carrier) => carrier.to_world(time, point),
            None => point,
        }
    }

    /// All of it, in the world.
    #[inline(always)]
    pub fn piece(&self) -> Piece {
        let from = if self.epoch == self.start && self.carrier.is_none() { self.point } else { self.at(self.start) };
        Piece { start: self.start, end: self.end, from, to: self.at(self.end) }
    }

    #[inline]
    pub fn turning(&self) -> Turning {
        match self.carrier {
            Some(carrier) => Turning::of(&carrier).with(Turning { spin: 0.0, lever: self.point.position.length() }),
            None => Turning::default(),
        }
    }
}

/// How far past its end a chord of a path from `start` looks, if a face within `touch` of that end touches it.
#[inline(always)]
pub(crate) fn overlap(start: Vec3, touch: f64) -> f64 {
    max(1.2 * touch, 1e-14 * start.largest())
}

/// A free path in the frame of a part that does not rotate, where it is still a parabola.
pub(crate) struct LocalPath {
    pub curve: Parabola,
    velocity: Vec3,
    acceleration: Vec3,
    seconds: f64,
}

impl LocalPath {
    /// A path of `seconds` starts at `from`, when the part is at `pose` and has this `velocity`.
    #[inline(always)]
    pub fn new(from: &Point, acceleration: &Vec3, seconds: f64, pose: &Pose, velocity: Vec3) -> Self {
        let to_part = pose.rotation.inverse();
        let (velocity, acceleration) = (to_part * (from.velocity - velocity), to_part * *acceleration);
        let (lead, bend) = (velocity * seconds, acceleration * (0.5 * seconds * seconds));
        Self { curve: Parabola { from: pose.to_local(from.position), lead, bend }, velocity, acceleration, seconds }
    }

    /// The impact where its curve lands on a face, if the path starts at that time.
    #[inline(always)]
    pub fn toi(&self, start: f64, &FaceHit { share, position, normal, side }: &FaceHit) -> TimeOfImpact {
        let after = self.seconds * share;
        TimeOfImpact {
            time: start + after,
            point: Point::new(position, self.velocity + self.acceleration * after),
            normal,
            side,
        }
    }
}

/// Bounds on the spins that bend a path, and on how far their axes are from the frame's origin.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Turning {
    pub spin: f64,
    pub lever: f64,
}

impl Turning {
    #[inline]
    pub fn of(frame: &Frame) -> Self {
        let spin = frame.spin();
        Self { spin, lever: if spin > 0.0 { frame.lever() } else { 0.0 } }
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self { spin: self.spin + other.spin, lever: self.lever + other.lever }
    }
}

/// The two ends of a stretch of a path, in some frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub start: f64,
    pub end: f64,
    pub from: Point,
    pub to: Point,
}

impl Piece {
    #[inline(always)]
    pub fn seen(self, to_local: impl Fn(f64, Point) -> Point) -> Self {
        Self { from: to_local(self.start, self.from), to: to_local(self.end, self.to), ..self }
    }

    #[inline(always)]
    pub fn chord(&self) -> Vec3 {
        self.to.position - self.from.position
    }

    /// How far each end's velocity would take it from the chord's far end.
    #[inline(always)]
    pub fn drifts(&self) -> [Vec3; 2] {
        [self.from, self.to].map(|end| end.velocity * (self.end - self.start) - self.chord())
    }

    /// A bound, on each axis, on how far the path is from a point that runs evenly along the chord.
    ///
    /// The cubic through both ends and their velocities strays by at most 4/27 of each drift.
    #[inline(always)]
    pub fn stray(&self, turning: Turning) -> f64 {
        let [first, last] = self.drifts();
        0.15 * (first.largest() + last.largest()) + self.wobble(turning)
    }

    /// A bound on how far the path is from that cubic: |x⁗|·h⁴/384, with room to spare. A parabola is the cubic.
    #[inline(always)]
    pub fn wobble(&self, turning: Turning) -> f64 {
        if turning.spin == 0.0 {
            return 0.0;
        }
        let (angle, [first, last]) = (turning.spin * (self.end - self.start), self.drifts());
        let (length, drift) = (self.chord().length(), first.length() + last.length());
        let radius = self.from.position.length() + length + turning.lever;
        angle * angle * (angle * angle * radius + angle * length + drift) / 10.0
    }
}
