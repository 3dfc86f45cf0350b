//! Rays: what is in the way, with the bodies as they are now.

use super::World;
use crate::ballistics::share_out;
use crate::base::{Result, error};
use crate::collision::{Ray, RayCrossing, RayHit};

impl World {
    /// The first surface that a ray meets.
    pub fn cast_ray(&self, ray: Ray) -> Result<Option<RayHit>> {
        self.sim.scene().cast_ray(ray)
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
            for (&ray, hit) in shares.flat_map(|(rays, hits)| rays.iter().zip(hits)) {
                *hit = scene.cast_ray(ray).unwrap_or_default();
            }
        });
        Ok(())
    }

    /// Every passage of a ray through a part, nearest first. A mesh may be crossed many times.
    pub fn ray_crossings(&self, ray: Ray) -> Result<Vec<RayCrossing>> {
        self.sim.scene().ray_crossings(ray)
    }
}
