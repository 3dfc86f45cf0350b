//! What bends a projectile's flight: its motor, its homing, and the fields that it flies through.

use std::f64::consts::FRAC_PI_2;

use flak_derive::Definition;

use crate::base::{Vec3, limits};

/// A rocket motor. It pushes a projectile along its own path.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "motor")]
#[non_exhaustive]
pub struct Motor {
    /// In m/s².
    #[flak(Acceleration, 0.0..=limits::THRUST)]
    pub acceleration: f64,
    /// The seconds for which it burns.
    #[flak(Time, 0.0..=limits::TIME)]
    pub duration: f64,
    /// Seconds from firing until it lights. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub delay: f64,
}

/// How a projectile steers. It goes for its shot's [`target`](crate::Shot::target), or else for the best hostile body
/// that it sees in its cone, and leads that. Turning costs it no speed.
///
/// ```
/// use flak::{Ammo, Body, Homing, Material, Shape, Shot, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let drone = Body::solid(Shape::sphere(0.5)?, steel).team(2).health(10.0);
/// let drone = world.add_body(drone.pose([200.0, 40.0, 0.0]).velocity([0.0, 0.0, 30.0]))?;
/// let seeker = world.add_ammo(Ammo::new(1.0, 0.05, 150.0).homing(Homing::default()))?;
/// world.fire(Shot::new(seeker, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]))?;
/// world.step(2.0)?;
/// assert!(world.body(drone)?.out_of_action);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "homing")]
#[non_exhaustive]
pub struct Homing {
    /// The fastest that its course turns, in rad/s. By default a quarter turn a second.
    #[flak(Spin, 0.0..=limits::SPIN, default = FRAC_PI_2)]
    pub turn_rate: f64,
    /// It sees targets and decoys within this angle of its course, in radians. By default 30°.
    #[flak(Angle, 0.0..=180.0, default = 30f64.to_radians())]
    pub cone: f64,
    /// And within this many metres. By default 2,000.
    #[flak(Length, 0.0..=limits::SIZE, default = 2000.0)]
    pub range: f64,
}

/// A ball round a body's origin that acts on the projectiles in it, until that body is out of action.
/// Instant shots, beams and bodies feel nothing of it.
///
/// ```
/// use flak::{Body, ForceField, World};
///
/// let moon = ForceField::new(5000.0).pull(1.6).at(1000.0);
/// World::new(0).add_body(Body::default().field(moon))?;
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "field")]
#[non_exhaustive]
pub struct ForceField {
    /// In metres.
    #[flak(Length, 1e-3..=limits::SIZE)]
    pub radius: f64,
    /// The acceleration toward its centre at the distance `at`, in m/s². It goes by the inverse square of the distance.
    /// A negative one repels. By default 0.
    #[flak(Acceleration, -limits::GRAVITY..=limits::GRAVITY, default = 0.0)]
    pub pull: f64,
    /// The distance at which `pull` holds, in metres. By default, `radius`.
    #[flak(Length, 1e-3..=limits::SIZE)]
    pub at: Option<f64>,
    /// A wind that is added to any other, in m/s along the world's axes. It acts through a projectile's drag.
    #[flak(Speed, ..=1e4, default = Vec3::ZERO)]
    pub wind: Vec3,
    /// A medium of this density, in kg/m³, takes the place of the air and moves with the body. Ammunition with no `drag`
    /// has a drag coefficient of 0.5 in it.
    #[flak(Density, 0.0..=2e4)]
    pub density: Option<f64>,
    /// The seconds that pass for a projectile in each second, from 0.001 to 1. By default 1.
    #[flak(1e-3..=1.0, default = 1.0)]
    pub time: f64,
}

impl Motor {
    /// A motor that gives `acceleration` m/s² for `duration` seconds.
    pub fn new(acceleration: f64, duration: f64) -> Self {
        Self::from_required(acceleration, duration)
    }
}

impl Homing {
    /// It turns at `turn_rate` rad/s, and sees what is within `cone` radians of its course and `range` metres.
    pub fn new(turn_rate: f64, cone: f64, range: f64) -> Self {
        Self { turn_rate, cone, range }
    }
}

impl ForceField {
    /// A field of this radius that does nothing yet.
    pub fn new(radius: f64) -> Self {
        Self::from_required(radius)
    }
}
