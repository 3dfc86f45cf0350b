//! Rays: what is in the way, with the bodies as they are now.

use super::World;
use crate::ballistics::share_out;
use crate::base::{BodyId, Result, error};
use crate::collision::{BodyState, Precasts, Ray, RayCrossing, RayHit, Region};
use crate::model::Target;

impl World {
    /// The first surface that a ray meets.
    pub fn cast_ray(&self, ray: Ray) -> Result<Option<RayHit>> {
        self.sim.scene().cast_ray(ray, |_| false)
    }

    /// The same for a ray that also passes through these bodies, and through every body of these teams.
    pub fn cast_ray_ignoring(&self, ray: Ray, bodies: &[BodyId], teams: &[u32]) -> Result<Option<RayHit>> {
        let is_ignored = |body: &BodyState| bodies.contains(&body.id) || teams.contains(&body.team);
        self.sim.scene().cast_ray(ray, |part| self.sim.state.bodies.get(part.body).is_ok_and(is_ignored))
    }

    /// The parts that overlap a sphere, a box or a cone, of the bodies on the layers in `mask`, in order of handle.
    /// Holes are not taken into account.
    pub fn overlaps(&self, region: Region, mask: u32) -> Result<Vec<Target>> {
        self.sim.scene().overlaps(region, mask)
    }

    /// Casts many rays, on all of the world's threads. `hits` gets the answer to each, and must be as long as `rays`.
    /// If any ray is refused, none is cast.
    pub fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<RayHit>]) -> Result {
        const SHARE: usize = 256;
        if hits.len() != rays.len() {
            return Err(error::invalid(
                "hits",
                format_args!("must have room for {} answers, not {}", rays.len(), hits.len()),
            ));
        }
        rays.iter().try_for_each(Ray::check_all)?;
        let (scene, workers) = (self.sim.scene(), &self.sim.workers);
        let shares = rays.chunks(SHARE).zip(hits.chunks_mut(SHARE));
        share_out(workers.executor.as_deref(), workers.threads(rays.len() / SHARE), shares, |_, shares| {
            let mut precasts = Precasts::default();
            shares.for_each(|(rays, hits)| scene.cast_rays(rays, hits, &mut precasts));
        });
        Ok(())
    }

    /// Every passage of a ray through a part, nearest first. A mesh may be crossed many times.
    pub fn ray_crossings(&self, ray: Ray) -> Result<Vec<RayCrossing>> {
        self.sim.scene().ray_crossings(ray)
    }
}
