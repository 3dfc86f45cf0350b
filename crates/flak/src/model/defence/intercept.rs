//! The intercept solver's query and its solution.

use flak_derive::Definition;

use crate::base::{AmmoId, Result, TINY, Vec3, error, limits};

/// A question for [`World::intercept`](crate::World::intercept): which way must this be fired to meet that?
///
/// ```
/// use flak::{Ammo, Drag, Intercept, Shot, World};
///
/// let mut world = World::new(0);
/// let shell = world.add_ammo(Ammo::new(0.9, 0.04, 880.0).drag(Drag::G1(0.8)))?;
/// let crossing = Intercept::new(shell, [0.0, 0.0, 0.0], [900.0, 300.0, 0.0]).target_velocity([0.0, 0.0, 150.0]);
/// let aim = world.intercept(crossing)?.expect("it is in range");
/// assert!(aim.direction.z > 0.0 && aim.time > 1.0);
/// world.fire(Shot::new(shell, [0.0, 0.0, 0.0], aim.direction))?;
///
/// assert_eq!(world.intercept(crossing.target_velocity([2000.0, 0.0, 0.0]))?, None);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(unstored, check)]
#[non_exhaustive]
pub struct Intercept {
    /// What is fired. It must arrive within its lifetime.
    pub ammo: AmmoId,
    /// From where, in world space.
    #[flak(..=limits::COORDINATE)]
    pub from: Vec3,
    /// The shooter's own velocity, which the shot inherits.
    #[flak(..=limits::SPEED, default = Vec3::ZERO)]
    pub velocity: Vec3,
    /// Where the target is when the shot leaves.
    #[flak(..=limits::COORDINATE)]
    pub target: Vec3,
    /// Its velocity then.
    #[flak(..=limits::SPEED, default = Vec3::ZERO)]
    pub target_velocity: Vec3,
    /// Its acceleration, taken as steady. Gravity is not added to it.
    #[flak(..=limits::SPEED, default = Vec3::ZERO)]
    pub target_acceleration: Vec3,
    /// The shot's speed in m/s, in place of the ammunition's. For a throw, the most that it may be.
    #[flak(TINY..=limits::SPEED)]
    pub speed: Option<f64>,
    /// Which of the ways there.
    #[flak(default = Trajectory::Low)]
    pub trajectory: Trajectory,
}

/// Which of the paths to a target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Trajectory {
    /// At full speed, the one that gets there first.
    #[default]
    Low,
    /// At full speed, the later one: a mortar's. Without gravity there is usually none.
    High,
    /// The throw that needs the least speed.
    Throw,
    /// The throw that takes this many seconds, such as the time on a grenade's fuze.
    ThrowIn(f64),
}

/// How to meet a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The unit vector to fire along.
    pub direction: Vec3,
    /// The speed to fire at, before what is inherited. It differs from the one asked with only for a throw.
    pub speed: f64,
    /// The time of flight, in seconds. It is 0 for an instant shot or a beam.
    pub time: f64,
    /// Where they meet.
    pub position: Vec3,
}

impl Intercept {
    /// The low path from a shooter that stands still to a target that does.
    pub fn new(ammo: AmmoId, from: impl Into<Vec3>, target: impl Into<Vec3>) -> Self {
        Self::from_required(ammo, from.into(), target.into())
    }

    fn check(&self) -> Result {
        let Trajectory::ThrowIn(seconds) = self.trajectory else { return Ok(()) };
        error::within("trajectory", seconds, 1e-6, limits::TIME)
    }
}
