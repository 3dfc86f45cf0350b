//! Points and directions.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{max, min};

/// A point or a direction. Y is up, and the axes are right-handed.
///
/// It converts to and from arrays and `mint` types, so any maths library can pass its own.
///
/// ```
/// let v = flak::Vec3::from([3.0, 0.0, 4.0]);
/// assert_eq!(v.length(), 5.0);
/// assert_eq!(<[f32; 3]>::from(v * 2.0), [6.0, 0.0, 8.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[f64; 3]", into = "[f64; 3]")
)]
#[repr(C)]
pub struct Vec3 {
    /// Along X.
    pub x: f64,
    /// Along Y, which is up.
    pub y: f64,
    /// Along Z.
    pub z: f64,
}

impl Vec3 {
    /// All zeros.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    /// The unit vector along X.
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    /// The unit vector along Y.
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    /// The unit vector along Z.
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    /// A vector from its components.
    #[inline(always)]
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// Its components.
    #[inline(always)]
    pub const fn to_array(self) -> [f64; 3] {
        [self.x, self.y, self.z]
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Its length.
    #[inline(always)]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The unit vector along it, unless it is zero or not finite.
    #[inline(always)]
    pub fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-150 && length < f64::INFINITY).then(|| self / length)
    }

    #[inline(always)]
    pub(crate) const fn splat(value: f64) -> Self {
        Self::new(value, value, value)
    }

    #[inline(always)]
    pub(crate) fn map(self, f: impl Fn(f64) -> f64) -> Self {
        Self::new(f(self.x), f(self.y), f(self.z))
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y), f(self.z, other.z))
    }

    /// The same as comparing with [`Self::ZERO`], with one branch for six.
    #[inline(always)]
    pub(crate) fn is_zero(self) -> bool {
        (self.x.to_bits() | self.y.to_bits() | self.z.to_bits()) << 1 == 0
    }

    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        self.map(f64::abs)
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        self.zip(other, min)
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        self.zip(other, max)
    }

    /// Shortened to `length`, if it is longer.
    pub(crate) fn at_most(self, length: f64) -> Self {
        if self.length() > length { self * (length / self.length()) } else { self }
    }

    /// The greatest magnitude of a component.
    #[inline(always)]
    pub(crate) fn largest(self) -> f64 {
        max(max(self.x.abs(), self.y.abs()), self.z.abs())
    }

    /// Two unit vectors at right angles to this unit vector and to each other (Duff and others, 2017).
    pub(crate) fn basis(self) -> (Self, Self) {
        let sign = if self.z < 0.0 { -1.0 } else { 1.0 };
        let a = -1.0 / (sign + self.z);
        let b = self.x * self.y * a;
        (
            Self::new(1.0 + sign * self.x * self.x * a, sign * b, -sign * self.x),
            Self::new(b, sign + self.y * self.y * a, -self.y),
        )
    }
}

macro_rules! operator {
    ($trait:ident<$other:ty>::$method:ident, |$a:ident, $b:ident| $value:expr) => {
        impl $trait<$other> for Vec3 {
            type Output = Vec3;
            #[inline(always)]
            fn $method(self, $b: $other) -> Vec3 {
                let $a = self;
                $value
            }
        }
    };
}
operator!(Add<Vec3>::add, |a, b| a.zip(b, |a, b| a + b));
operator!(Sub<Vec3>::sub, |a, b| a.zip(b, |a, b| a - b));
operator!(Mul<f64>::mul, |a, b| a.map(|a| a * b));
operator!(Div<f64>::div, |a, b| a.map(|a| a / b));

impl Neg for Vec3 {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self.map(|a| -a)
    }
}

impl AddAssign for Vec3 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec3 {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

macro_rules! conversions {
    ($float:ty: $($type:ty),*) => {$(
        impl From<$type> for Vec3 {
            #[inline(always)]
            fn from(value: $type) -> Self {
                let [x, y, z]: [$float; 3] = value.into();
                Self::new(x.into(), y.into(), z.into())
            }
        }

        impl From<Vec3> for $type {
            #[inline(always)]
            fn from(v: Vec3) -> Self {
                [v.x as $float, v.y as $float, v.z as $float].into()
            }
        }
    )*};
}
conversions!(f64: [f64; 3], mint::Vector3<f64>, mint::Point3<f64>);
conversions!(f32: [f32; 3], mint::Vector3<f32>, mint::Point3<f32>);
