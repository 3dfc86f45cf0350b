//! Units, as the host describes and reads them.

use flak_derive::Definition;

use crate::base::{BodyId, HUGE, MaterialId, PartId, Pose, TINY, Vec3, limits};
use crate::collision::{Body, Part};
use crate::systems::debris::skeleton::{Limb, Skeleton};

/// A person or a creature: one capsule to the host's engine while it stands, and a ragdoll when it is knocked down.
///
/// Its body's origin is the middle of the capsule, with Y up and its face toward +Z. The body's first parts are its
/// limbs, which can always be hit.
///
/// ```
/// use flak::{Material, Request, Unit, UnitStatus, World};
///
/// let mut world = World::new(0);
/// let flesh = world.add_material(Material::newton(1000.0))?;
/// let unit = Unit::default();
/// let guard = world.add_body(unit.body(flesh).pose([0.0, 0.9, 0.0]).health(100.0))?;
/// world.add_unit(guard, unit)?;
///
/// world.knock_back(guard.part(1), [0.0, 1.3, 0.1], [0.0, 100.0, -400.0])?; // a kick in the chest
/// world.step(1.0 / 60.0)?;
/// assert!(matches!(world.requests(), [Request::Follow { .. }, Request::Ragdoll { .. }]));
/// assert_eq!(world.unit(guard)?.status, UnitStatus::Ragdoll);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, Definition)]
#[non_exhaustive]
pub struct Unit {
    /// Its limbs. The skeleton's origin is at the foot of the capsule.
    pub skeleton: Skeleton,
    /// The capsule's radius. By default a sixth of the skeleton's height.
    #[flak(Length, TINY..=1e3, default = skeleton.height() / 6.0)]
    pub radius: f64,
    /// The capsule's height, from tip to tip. By default the skeleton's.
    #[flak(Length, 2.0 * self.radius..=1e4, default = skeleton.height())]
    pub height: f64,
    /// Hits and blasts that give it this much momentum in one step knock it down. By default 100 N·s.
    #[flak(Momentum, 0.0..=HUGE, default = 100.0)]
    pub threshold: f64,
    /// No impulse throws it faster, in m/s. By default 30.
    #[flak(Speed, 0.0..=1e3, default = 30.0)]
    pub fastest: f64,
    /// The share of its spin that a limb loses in a second, in place of friction in the joints. By default 3.
    #[flak(0.0..=1e3, default = 3.0)]
    pub damping: f64,
    /// Seconds from its defeat until it is dead. By default 5.
    #[flak(Time, 0.0..=limits::TIME, default = 5.0)]
    pub limp: f64,
    /// It gets up when it has lain still for so many seconds. By default 0.5.
    #[flak(Time, TINY..=limits::TIME, default = 0.5)]
    pub rest: f64,
    /// After so many seconds down it gets up though it has not settled, as on a deck that moves. By default 10.
    #[flak(Time, 0.0..=limits::TIME, default = 10.0)]
    pub longest: f64,
    /// How far from where it lies it looks for room to stand, in metres. By default 1.5.
    #[flak(Length, 0.0..=1e3, default = 1.5)]
    pub reach: f64,
    /// Seconds in which its limbs blend from where they lay into its animation. By default 0.6.
    #[flak(Time, 0.0..=limits::TIME, default = 0.6)]
    pub blend: f64,
}

impl Unit {
    /// A unit with a capsule to fit its skeleton.
    pub fn new(skeleton: Skeleton) -> Self {
        Self::from_required(skeleton)
    }

    /// A body with a part for each limb, to change as you like and add to a world.
    pub fn body(&self, material: MaterialId) -> Body {
        let part = |limb: &Limb| Part::new(limb.shape.clone(), material).pose(self.feet() * limb.pose);
        Body::new(self.skeleton.limbs().iter().map(part))
    }

    /// The skeleton's frame in the body's.
    pub(crate) fn feet(&self) -> Pose {
        (Vec3::Y * (-0.5 * self.height)).into()
    }
}

/// A [humanoid](Skeleton::humanoid) of 1.8 m and 75 kg.
impl Default for Unit {
    fn default() -> Self {
        Self::new(Skeleton::default())
    }
}

/// What a unit is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnitStatus {
    /// Its capsule collides, and its limbs follow its animation.
    #[default]
    Standing,
    /// Its limbs collide, and its capsule follows its pelvis.
    Ragdoll,
    /// Its capsule collides, and its limbs blend from where they lay into its animation.
    GettingUp,
    /// Nothing of it collides or moves.
    Dead,
}

/// A unit as it is now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UnitView<'a> {
    /// Its body.
    pub body: BodyId,
    /// Its definition.
    pub unit: &'a Unit,
    /// Its capsule's pose in the world.
    pub pose: Pose,
    /// What it is doing.
    pub status: UnitStatus,
    /// Since when, on the world's clock.
    pub since: f64,
    /// How much of its limbs' pose is its animation's: 1 while it stands, 0 while it is down.
    pub animated: f64,
}

/// A limb as it is now, in world space.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LimbView<'a> {
    /// Its part.
    pub part: PartId,
    /// Its definition.
    pub limb: &'a Limb,
    /// The pose of its shape, and of its rigid body in a ragdoll.
    pub pose: Pose,
    /// The pose of its bone, for drawing a skin.
    pub bone: Pose,
    /// Its velocity in a ragdoll.
    pub velocity: Vec3,
    /// Its spin in a ragdoll.
    pub spin: Vec3,
}
