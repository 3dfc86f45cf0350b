//! Rotations and poses.

use std::ops::Mul;

use super::real::polynomial;
use super::vector::Vec3;
use crate::base::{Error, Result, error};

/// A rotation, held as a unit quaternion. It converts to and from `[x, y, z, w]` arrays and `mint` quaternions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[f64; 4]", into = "[f64; 4]")
)]
pub struct Rotation {
    v: Vec3,
    w: f64,
}

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Self = Self { v: Vec3::ZERO, w: 1.0 };

    /// A turn about the vector, by its length in radians.
    #[inline]
    pub fn from_scaled_axis(turn: impl Into<Vec3>) -> Self {
        let turn = turn.into();
        let squared = turn.dot(turn);
        if squared < 0.01 {
            // A tick's turn is nearly always this small, and the Taylor series of sine and cosine are then exact.
            let x = -0.25 * squared;
            let sin = polynomial([0.5, 0.5 / 6.0, 0.5 / 120.0, 0.5 / 5040.0, 0.5 / 362_880.0, 0.0], x);
            return Self { v: turn * sin, w: polynomial([1.0, 0.5, 1.0 / 24.0, 1.0 / 720.0, 1.0 / 40_320.0, 0.0], x) };
        }
        let angle = squared.sqrt();
        let (sin, cos) = libm::sincos(0.5 * angle);
        Self { v: turn * (sin / angle), w: cos }
    }

    /// Turns about the world's X, then Y, then Z axis, in radians.
    pub fn from_angles(angles: impl Into<Vec3>) -> Self {
        let Vec3 { x, y, z } = angles.into();
        Self::from_scaled_axis(Vec3::Z * z) * Self::from_scaled_axis(Vec3::Y * y) * Self::from_scaled_axis(Vec3::X * x)
    }

    /// The shortest turn from one unit vector to another.
    pub(crate) fn between(from: Vec3, to: Vec3) -> Self {
        let w = 1.0 + from.dot(to);
        if w < 1e-12 { Self { v: from.basis().0, w: 0.0 } } else { Self { v: from.cross(to), w }.normalised() }
    }

    /// The rotation that takes +X to the unit vector `x`, and +Y as near as it can to `up`.
    ///
    /// Each row is the quaternion times four times one of its parts, and the longest is the best conditioned
    /// (Shepperd, 1978).
    pub(crate) fn facing(x: Vec3, up: Vec3) -> Self {
        let side = x.cross(up);
        let z = side.unit().filter(|_| side.dot(side) > 1e-16).unwrap_or_else(|| x.basis().1);
        let y = z.cross(x);
        let row = match () {
            () if x.x + y.y + z.z > 0.0 => [y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + x.x + y.y + z.z],
            () if x.x >= y.y && x.x >= z.z => [1.0 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y],
            () if y.y >= z.z => [x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
            () => [z.x + x.z, y.z + z.y, 1.0 - x.x - y.y + z.z, x.y - y.x],
        };
        Self::from(row).normalised()
    }

    /// The rotation that undoes it.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { v: -self.v, w: self.w }
    }

    /// The quaternion as `[x, y, z, w]`.
    #[inline]
    pub fn to_array(self) -> [f64; 4] {
        [self.v.x, self.v.y, self.v.z, self.w]
    }

    #[inline(always)]
    pub(crate) fn is_identity(self) -> bool {
        self.v.is_zero()
    }

    /// The shortest turn that gives it, as an axis times an angle.
    #[inline(always)]
    pub(crate) fn scaled_axis(self) -> Vec3 {
        let squared = self.v.dot(self.v);
        if squared < 0.0025 {
            // The Taylor series of 2·asin(s)/s.
            let terms = [2.0, 1.0 / 3.0, 3.0 / 20.0, 5.0 / 56.0, 35.0 / 576.0, 63.0 / 1408.0];
            return self.v * polynomial(terms, squared).copysign(self.w);
        }
        let sin = squared.sqrt();
        let angle = 2.0 * libm::atan2(sin, self.w.abs());
        self.v * (if self.w < 0.0 { -angle } else { angle } / sin)
    }

    #[inline]
    fn norm_squared(self) -> f64 {
        self.v.dot(self.v) + self.w * self.w
    }

    /// One that is a unit already keeps its bits, so that a pose given again does not count as a move.
    #[inline(always)]
    pub(crate) fn normalised(self) -> Self {
        let squared = self.norm_squared();
        if (squared - 1.0).abs() < 2e-15 {
            return self;
        }
        let scale = 1.0 / squared.sqrt();
        Self { v: self.v * scale, w: self.w * scale }
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// `a * b` turns by `b`, then by `a`.
impl Mul for Rotation {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self {
            v: other.v * self.w + self.v * other.w + self.v.cross(other.v),
            w: self.w * other.w - self.v.dot(other.v),
        }
    }
}

impl Mul<Vec3> for Rotation {
    type Output = Vec3;
    #[inline(always)]
    fn mul(self, point: Vec3) -> Vec3 {
        if self.is_identity() {
            return point;
        }
        let twice = self.v.cross(point) * 2.0;
        point + twice * self.w + self.v.cross(twice)
    }
}

/// A position and a rotation. A bare position converts to one, and so does a pair.
///
/// ```
/// use flak::{Pose, Rotation, Vec3};
///
/// let pose = Pose::new([10.0, 0.0, 0.0], Rotation::from_angles([0.0, 0.0, 90f64.to_radians()]));
/// assert!((pose * Vec3::X - Vec3::new(10.0, 1.0, 0.0)).length() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Pose {
    /// Where its origin is.
    pub position: Vec3,
    /// How it is turned about that origin.
    pub rotation: Rotation,
}

impl Pose {
    /// At the origin, not turned.
    pub const IDENTITY: Self = Self { position: Vec3::ZERO, rotation: Rotation::IDENTITY };

    /// A pose from a position and a rotation.
    #[inline]
    pub fn new(position: impl Into<Vec3>, rotation: impl Into<Rotation>) -> Self {
        Self { position: position.into(), rotation: rotation.into() }
    }

    /// The pose that undoes it.
    #[inline]
    pub fn inverse(self) -> Self {
        Self { position: self.to_local(Vec3::ZERO), rotation: self.rotation.inverse() }
    }

    /// A point outside, seen from this pose.
    #[inline(always)]
    pub(crate) fn to_local(self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.position)
    }

    #[inline(always)]
    pub(crate) fn validated(self, farthest: f64) -> Result<Self> {
        error::vector("position", self.position, farthest)?;
        if !(1e-12..1e12).contains(&self.rotation.norm_squared()) {
            return Err(no_rotation(self.rotation.to_array()));
        }
        Ok(Self { position: self.position, rotation: self.rotation.normalised() })
    }
}

#[cold]
fn no_rotation(quaternion: [f64; 4]) -> Error {
    error::invalid("rotation", format_args!("must be a finite quaternion other than 0, not {quaternion:?}"))
}

/// Takes a point from the pose's frame to the frame outside it.
impl Mul<Vec3> for Pose {
    type Output = Vec3;
    #[inline(always)]
    fn mul(self, point: Vec3) -> Vec3 {
        self.position + self.rotation * point
    }
}

/// `body * part` is the part's pose in the world.
impl Mul for Pose {
    type Output = Self;
    #[inline(always)]
    fn mul(self, inner: Self) -> Self {
        if inner.position.is_zero() & inner.rotation.is_identity() {
            return self;
        }
        Self { position: self * inner.position, rotation: self.rotation * inner.rotation }
    }
}

impl<V: Into<Vec3>, R: Into<Rotation>> From<(V, R)> for Pose {
    #[inline]
    fn from((position, rotation): (V, R)) -> Self {
        Self::new(position, rotation)
    }
}

macro_rules! from_position {
    ($($type:ty),*) => {$(
        impl From<$type> for Pose {
            #[inline]
            fn from(position: $type) -> Self {
                Self::new(position, Rotation::IDENTITY)
            }
        }
    )*};
}
from_position!(Vec3, [f64; 3], [f32; 3], mint::Vector3<f64>, mint::Vector3<f32>, mint::Point3<f64>, mint::Point3<f32>);

macro_rules! quaternions {
    ($float:ty: $($type:ty),*) => {$(
        impl From<$type> for Rotation {
            #[inline]
            fn from(value: $type) -> Self {
                let [x, y, z, w]: [$float; 4] = value.into();
                Self { v: [x, y, z].into(), w: w.into() }
            }
        }

        impl From<Rotation> for $type {
            #[inline]
            fn from(rotation: Rotation) -> Self {
                rotation.to_array().map(|value| value as $float).into()
            }
        }
    )*};
}
quaternions!(f64: [f64; 4], mint::Quaternion<f64>);
quaternions!(f32: [f32; 4], mint::Quaternion<f32>);
