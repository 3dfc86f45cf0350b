//! Asking what is in the way, and which way to fire.

use super::*;

#[definition(flak::Ray = flak::Ray::new(flak::Vec3::ZERO, flak::Vec3::X, f64::INFINITY))]
pub struct Ray;

#[view(flak::RayHit)]
pub struct RayHit;

/// One passage of a ray through a part.
#[view]
pub struct RayCrossing {
    /// Which part.
    target: Target,
    /// How far along the ray it goes in, in metres.
    entry_distance: f64,
    /// That point, in world space.
    entry_position: Vec3,
    /// The surface's unit normal there, toward the open side.
    entry_normal: Vec3,
    /// How far along the ray it comes out, which may be past the ray's range.
    exit_distance: f64,
    /// That point, in world space.
    exit_position: Vec3,
    /// The surface's unit normal there, toward the open side.
    exit_normal: Vec3,
}

impl Give for RayCrossing {
    type Core<'a> = flak::RayCrossing;
    fn give(core: &flak::RayCrossing) -> Self {
        let [entry, exit] = [&core.entry, &core.exit].map(RayHit::give);
        Self {
            target: entry.target,
            entry_distance: entry.distance,
            entry_position: entry.position,
            entry_normal: entry.normal,
            exit_distance: exit.distance,
            exit_position: exit.position,
            exit_normal: exit.normal,
        }
    }
}

#[definition(flak::Intercept = flak::Intercept::new(any!(AmmoId), flak::Vec3::ZERO, flak::Vec3::ZERO))]
pub struct Intercept {
    #[unset]
    ammo: AmmoId,
}

#[choice(flak::Trajectory)]
#[by_hand]
pub enum TrajectoryKind {}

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
pub struct Solution;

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
    fn cast_ray_ignoring(&self, ray: &Ray, bodies: Many<BodyId>, teams: Many<u32>) -> Result<Option<RayHit>> {
        let ray = ray.take().map_err(|error| error.under("ray"))?;
        Ok(self.core().cast_ray_ignoring(ray, &bodies.take()?, &teams.take()?)?.as_ref().map(Give::give))
    }

    /// Casts many rays, on all of the world's threads, and gives one answer for each. That of a ray that meets nothing
    /// has no body and an infinite `distance`.
    fn cast_rays(&self, rays: Many<Ray>, hits: Out<RayHit>) -> Result {
        let rays = rays.take().map_err(|error| error.under("rays"))?;
        let mut found = vec![None; rays.len()];
        self.core().cast_rays(&rays, &mut found)?;
        hits.fill_with(&found, |hit| {
            hit.as_ref().map_or(RayHit { distance: f64::INFINITY, ..RayHit::default() }, Give::give)
        })
    }

    /// The parts that overlap a ball, of the bodies on the layers in `mask`.
    fn overlap_sphere(&self, centre: Vec3, radius: f64, mask: u32, parts: Out<Target>) -> Result {
        parts.fill(self.core().overlaps(flak::Region::Sphere { centre: centre.core(), radius }, mask)?)
    }

    /// The same for a box of this full size.
    fn overlap_box(&self, pose: Pose, size: Vec3, mask: u32, parts: Out<Target>) -> Result {
        parts.fill(self.core().overlaps(flak::Region::Cuboid { pose: pose.take()?, size: size.core() }, mask)?)
    }

    /// The same for all that is within a ray's range, and within `half_angle` radians of it. The ray gives the mask.
    fn overlap_cone(&self, ray: &Ray, half_angle: f64, parts: Out<Target>) -> Result {
        let flak::Ray { from, direction, range, mask, .. } = ray.take().map_err(|error| error.under("ray"))?;
        parts.fill(self.core().overlaps(flak::Region::Cone { from, direction, half_angle, range }, mask)?)
    }

    fn ray_crossings(&self, ray: &Ray, crossings: Out<RayCrossing>) -> Result;
    fn intercept(&self, asked: &Intercept) -> Result<Option<Solution>>;
}
