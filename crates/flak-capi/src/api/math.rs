//! Vectors and poses, and the axes and units of other engines.

use super::*;

/// A point or a vector.
#[view(flak::Vec3)]
pub struct Vec3;

/// Two numbers.
#[view]
pub struct Vec2 {
    /// The first.
    x: f64,
    /// The second.
    y: f64,
}

/// The least and the most of something.
#[view]
pub struct Interval {
    /// The least.
    low: f64,
    /// The most.
    high: f64,
}

/// A width and a height.
#[view]
pub struct Pixels {
    /// In pixels.
    width: u32,
    /// In pixels.
    height: u32,
}

/// A quaternion. With none, `w` is 1.
#[definition]
pub struct Rotation {
    /// The axis's X, times the sine of half the angle.
    x: f64,
    /// The same for Y.
    y: f64,
    /// The same for Z.
    z: f64,
    /// The cosine of half the angle.
    w: f64,
}

impl Default for Rotation {
    fn default() -> Self {
        Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 }
    }
}

/// A position and a rotation.
#[definition]
#[derive(Default)]
pub struct Pose {
    /// Where its origin is.
    position: Vec3,
    /// How it is turned about that origin.
    rotation: Rotation,
}

impl Take for Vec3 {
    type Core = flak::Vec3;

    #[inline]
    fn take(&self) -> Result<flak::Vec3> {
        Ok(self.core())
    }
}

both_ways! {
    Vec2 => [f64; 2], |Self { x, y }| [x, y], |&[x, y]| Self { x, y };
    Interval => [f64; 2], |Self { low, high }| [low, high], |&[low, high]| Self { low, high };
    Pixels => [u32; 2], |Self { width, height }| [width, height], |&[width, height]| Self { width, height };
    Rotation => flak::Rotation, |Self { x, y, z, w }| [x, y, z, w].into(), |rotation| {
        let [x, y, z, w] = rotation.to_array();
        Self { x, y, z, w }
    };
    Pose => flak::Pose,
        |pose| pose.core(),
        |pose| Self { position: Give::give(&pose.position), rotation: Give::give(&pose.rotation) };
}

impl Vec3 {
    #[inline]
    pub fn core(self) -> flak::Vec3 {
        flak::Vec3::new(self.x, self.y, self.z)
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self { x: change(self.x), y: change(self.y), z: change(self.z) }
    }
}

impl Rotation {
    fn with_axis(self, change: impl Fn(Vec3) -> Vec3) -> Self {
        let Vec3 { x, y, z } = change(Vec3 { x: self.x, y: self.y, z: self.z });
        Self { x, y, z, w: self.w }
    }
}

impl Pose {
    #[inline]
    pub fn core(self) -> flak::Pose {
        let Rotation { x, y, z, w } = self.rotation;
        flak::Pose::new(self.position.core(), [x, y, z, w])
    }
}

#[export]
impl Rotation {
    /// A turn about a vector, by its length in radians. It has the same bits on every machine.
    fn about(turn: Vec3) -> Rotation {
        Self::give(&flak::Rotation::from_scaled_axis(turn.core()))
    }
}

#[export]
impl Pose {
    /// At a position, not turned.
    fn at(position: Vec3) -> Pose {
        Self { position, rotation: Rotation::default() }
    }

    /// A pose in this one's frame, as seen from outside.
    fn place(self, inner: Pose) -> Pose {
        Self::give(&(self.core() * inner.core()))
    }

    /// The pose that undoes it.
    fn inverse(self) -> Pose {
        Self::give(&self.core().inverse())
    }
}

/// An engine's axes and unit of length. "In" is toward flak, which has Y up, right-handed axes and metres.
/// X is the same in both, and up stays up.
#[definition]
pub struct Axes {
    /// How many of the engine's units make a metre. By default 1.
    units_per_metre: f64,
    /// Z is up. Otherwise Y is.
    z_up: Bool,
    /// The axes are left-handed.
    left_handed: Bool,
}

impl Default for Axes {
    fn default() -> Self {
        Self { units_per_metre: 1.0, z_up: false.into(), left_handed: false.into() }
    }
}

impl Axes {
    /// -1 if the engine's second level axis runs against flak's Z.
    pub(super) fn depth(self) -> f64 {
        if self.z_up.get() == self.left_handed.get() { 1.0 } else { -1.0 }
    }

    fn hand(self) -> f64 {
        if self.left_handed.get() { -1.0 } else { 1.0 }
    }

    pub(super) fn turn_in(self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        if self.z_up.get() { Vec3 { x, y: z, z: y * self.depth() } } else { Vec3 { x, y, z: z * self.depth() } }
    }

    fn turn_out(self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        if self.z_up.get() { Vec3 { x, y: z * self.depth(), z: y } } else { Vec3 { x, y, z: z * self.depth() } }
    }

    pub(super) fn scale_in(self, vector: Vec3) -> Vec3 {
        self.turn_in(vector).map(|length| length / self.units_per_metre)
    }
}

#[export]
impl Axes {
    /// Unity's: Y up, left-handed, metres. Godot's are the default.
    fn unity() -> Axes {
        Self { left_handed: true.into(), ..Self::default() }
    }

    /// Unreal's: Z up, left-handed, centimetres.
    fn unreal() -> Axes {
        Self { units_per_metre: 100.0, z_up: true.into(), left_handed: true.into() }
    }

    /// A position, a velocity, an impulse or a force.
    fn vector_in(self, vector: Vec3) -> Vec3 {
        self.scale_in(vector)
    }

    /// A position, a velocity, an impulse or a force.
    fn vector_out(self, vector: Vec3) -> Vec3 {
        self.turn_out(vector).map(|length| length * self.units_per_metre)
    }

    /// A direction or a normal, which keeps its length.
    fn direction_in(self, direction: Vec3) -> Vec3 {
        self.turn_in(direction)
    }

    /// A direction or a normal, which keeps its length.
    fn direction_out(self, direction: Vec3) -> Vec3 {
        self.turn_out(direction)
    }

    /// The sizes of a box.
    fn size_in(self, size: Vec3) -> Vec3 {
        self.scale_in(size).map(f64::abs)
    }

    /// The sizes of a box.
    fn size_out(self, size: Vec3) -> Vec3 {
        self.vector_out(size).map(f64::abs)
    }

    /// A spin, in radians a second.
    fn spin_in(self, spin: Vec3) -> Vec3 {
        self.turn_in(spin).map(|turn| turn * self.hand())
    }

    /// A spin, in radians a second.
    fn spin_out(self, spin: Vec3) -> Vec3 {
        self.turn_out(spin).map(|turn| turn * self.hand())
    }

    /// A torque, which has the unit of length twice.
    fn torque_out(self, torque: Vec3) -> Vec3 {
        self.spin_out(torque).map(|turn| turn * self.units_per_metre * self.units_per_metre)
    }

    /// A pose, in the world or in a body.
    fn pose_in(self, pose: Pose) -> Pose {
        Pose { position: self.scale_in(pose.position), rotation: pose.rotation.with_axis(|axis| self.spin_in(axis)) }
    }

    /// A pose, in the world or in a body.
    fn pose_out(self, pose: Pose) -> Pose {
        Pose { position: self.vector_out(pose.position), rotation: pose.rotation.with_axis(|axis| self.spin_out(axis)) }
    }

    /// A frame's moves, in place.
    fn moves_in(self, moves: Edit<Move>) {
        moves.map(|mut to| {
            (to.velocity.value, to.spin.value) = (self.scale_in(to.velocity.value), self.spin_in(to.spin.value));
            Move { pose: self.pose_in(to.pose), ..to }
        });
    }
}
