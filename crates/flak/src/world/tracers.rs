//! Projectiles as packed `f32`, for a renderer.

use super::World;
use crate::ballistics::Round;
use crate::base::Vec3;

/// What it takes to draw one projectile: seven `f32` with no padding, ready for an instance buffer.
///
/// Use [`World::tracers`] in each frame, and [`World::projectiles`] when you need handles or full precision.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Tracer {
    /// Where it is, from the origin that you gave.
    pub position: [f32; 3],
    /// How far it moved in the last step.
    pub moved: [f32; 3],
    /// The [number](crate::AmmoId::to_bits) of its ammunition.
    pub ammo: f32,
}

impl World {
    /// The same projectiles as [`projectiles`](Self::projectiles), in the same order, at a fraction of the cost.
    /// Positions are measured from `origin`: give a point near the camera, so that `f32` is precise enough.
    ///
    /// ```
    /// use flak::{Ammo, Environment, Shot, World};
    ///
    /// let mut world = World::new(0);
    /// world.set_environment(Environment::SPACE)?;
    /// let ammo = world.add_ammo(Ammo::new(0.01, 0.01, 100.0))?;
    /// world.fire(Shot::new(ammo, [1000.0, 0.0, 0.0], [1.0, 0.0, 0.0]))?;
    /// world.step(0.25)?;
    /// let mut buffer = Vec::new();
    /// world.tracers([1000.0, 0.0, 0.0]).for_each(|tracer| buffer.push(tracer));
    /// assert_eq!((buffer[0].position, buffer[0].moved), ([25.0, 0.0, 0.0], [25.0, 0.0, 0.0]));
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn tracers(&self, origin: impl Into<Vec3>) -> impl Iterator<Item = Tracer> {
        let (origin, library) = (origin.into(), &*self.sim.state.library);
        let number = |version: u16| library.ammo_id(version).to_bits() as f32;
        let pages = self.sim.state.flying.pages();
        let in_air = pages.iter().enumerate().flat_map(move |(index, page)| {
            let (next, only) = (pages.get(index + 1).unwrap_or(page), page.only_version().map(number));
            page.live_lanes().map(move |lane| {
                next.prefetch_drawn(lane);
                let ((position, moved), ammo) = (page.drawn(lane), only.unwrap_or_else(|| number(page.version(lane))));
                Tracer { position: (position - origin).into(), moved, ammo }
            })
        });
        let others = self.outside_store().filter(|(round, ..): &(Round, _, _, _)| !round.is_removed());
        in_air.chain(others.map(move |(round, point, last, _)| Tracer {
            position: (point.position - origin).into(),
            moved: (point.position - last).into(),
            ammo: number(round.version),
        }))
    }
}
