//! Rays: what is in the way, with the bodies as they are now.

use super::World;
use crate::base::Result;
use crate::collision::{Ray, RayCrossing, RayHit};

impl World {
    /// The first surface that a ray meets.
    ///
    /// Bodies added or teleported since the last step are tested one by one. After adding thousands, `step(0.0)`.
    pub fn cast_ray(&self, ray: Ray) -> Result<Option<RayHit>> {
        self.sim.scene().cast_ray(ray)
    }

    /// Every passage of a ray through a part, nearest first. A mesh may be crossed many times.
    pub fn ray_crossings(&self, ray: Ray) -> Result<Vec<RayCrossing>> {
        self.sim.scene().ray_crossings(ray)
    }
}
