//! Asking what is in the way, and which way to fire.

use super::*;

#[definition(flak::Ray = flak::Ray::new(flak::Vec3::ZERO, flak::Vec3::X, f64::INFINITY))]
pub struct Ray {
    from: Vec3,
    direction: Vec3,
    range: f64,
    radius: f64,
    mask: u32,
    ignore: OrNone<BodyId>,
}

#[view(flak::RayHit)]
pub struct RayHit {
    target: Target,
    distance: f64,
    position: Vec3,
    normal: Vec3,
}

#[view(flak::RayCrossing)]
pub struct RayCrossing {
    entry: RayHit,
    exit: RayHit,
}

#[definition(flak::Intercept = flak::Intercept::new(any!(AmmoId), flak::Vec3::ZERO, flak::Vec3::ZERO))]
pub struct Intercept {
    #[unset]
    ammo: AmmoId,
    from: Vec3,
    velocity: Vec3,
    target: Vec3,
    target_velocity: Vec3,
    target_acceleration: Vec3,
    speed: Maybe<f64>,
    trajectory: Trajectory,
}

#[choice(flak::Trajectory)]
#[by_hand]
pub enum TrajectoryKind {
    Low,
    High,
    Throw,
    ThrowIn,
}

#[view(flak::Trajectory)]
#[by_hand]
pub struct Trajectory {
    /// Which.
    kind: TrajectoryKind,
    /// How long a `ThrowIn` takes.
    seconds: f64,
}

variants! {
    Trajectory, TrajectoryKind => flak::Trajectory { Low {} High {} Throw {} ThrowIn(seconds) }
}

#[view(flak::Solution)]
pub struct Solution {
    direction: Vec3,
    speed: f64,
    time: f64,
    position: Vec3,
}

#[export]
impl Ray {
    fn new(from: Vec3, direction: Vec3, range: f64) -> Ray {
        Self { from, direction, range, ..Self::default() }
    }

    fn between(from: Vec3, to: Vec3) -> Ray {
        Self::give(&flak::Ray::between(from.core(), to.core()))
    }
}

#[export]
impl World {
    fn cast_ray(&self, ray: &Ray) -> Result<Option<RayHit>>;
    fn ray_crossings(&self, ray: &Ray, crossings: Out<RayCrossing>) -> Result;
    fn intercept(&self, asked: &Intercept) -> Result<Option<Solution>>;
}
