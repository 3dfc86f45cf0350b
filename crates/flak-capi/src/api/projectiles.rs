//! Firing, and what is in the air.

use super::*;

#[handle(flak::ProjectileId)]
pub struct ProjectileId;

#[definition(flak::Shot = flak::Shot::new(any!(AmmoId), flak::Vec3::ZERO, flak::Vec3::X))]
pub struct Shot {
    #[unset]
    ammo: AmmoId,
}

#[view(flak::Origin)]
pub struct Origin;

#[view(flak::Projectile)]
#[by_hand]
pub struct Projectile {
    id: ProjectileId,
    ammo: AmmoId,
    last_position: Vec3,
    position: Vec3,
    velocity: Vec3,
    /// If it is stuck or lying still, the part that holds it. Otherwise its `body` is 0.
    lodged: PartId,
    /// The unit vector along which it came to that part.
    heading: Vec3,
    parent: OrNone<ProjectileId>,
    source: OrNone<BodyId>,
    user: u64,
    target: OrNone<BodyId>,
}

impl Give for Projectile {
    type Core<'a> = flak::Projectile;

    #[inline]
    fn give(core: &flak::Projectile) -> Self {
        let (lodged, heading) =
            core.lodged.map(|held| (Give::give(&held.part), Give::give(&held.heading))).unwrap_or_default();
        fields!(core: id, ammo, last_position, position, velocity, parent, source, user, target; lodged, heading)
    }
}

#[view(flak::Beam)]
pub struct Beam;

/// A point on the recent path of a projectile whose ammunition or shot asked for a trail.
#[view]
pub struct TrailPoint {
    /// Whose trail.
    projectile: ProjectileId,
    /// That projectile's ammunition.
    ammo: AmmoId,
    /// When the projectile was there.
    time: f64,
    /// Where, in world space.
    position: Vec3,
}

/// What it takes to draw one projectile: seven floats with no padding, ready for an instance buffer.
#[view]
pub struct Tracer {
    /// Where it is along X, from the origin that you gave.
    x: f32,
    /// The same along Y.
    y: f32,
    /// The same along Z.
    z: f32,
    /// How far it moved along X in the last step.
    moved_x: f32,
    /// The same along Y.
    moved_y: f32,
    /// The same along Z.
    moved_z: f32,
    /// The number of its ammunition.
    ammo: f32,
}

#[export]
impl Shot {
    fn new(ammo: AmmoId, from: Vec3, direction: Vec3) -> Shot {
        Self { ammo, from, direction, ..Self::default() }
    }

    fn toward(ammo: AmmoId, from: Vec3, toward: Vec3) -> Shot {
        Self::new(ammo, from, Give::give(&(toward.core() - from.core())))
    }
}

#[export]
impl World {
    fn fire(&mut self, shot: &Shot) -> Result<ProjectileId>;

    /// Fires shots in order. `ids` takes as many of their handles as it has room for, and may be empty. A shot that is
    /// refused has the handle 0, and does not stop the others.
    fn fire_all(&mut self, shots: Many<Shot>, ids: Edit<ProjectileId>) -> Result {
        let world = self.core_mut()?;
        shots.each(|index, shot| {
            let id = shot.take().and_then(|shot| Ok(world.fire(shot)?));
            ids.offer(index, id.as_ref().map(Give::give).unwrap_or_default());
            id.map(drop)
        })
    }

    fn projectiles(&self, projectiles: Out<Projectile>);

    fn tracers(&self, origin: Vec3, tracers: Out<Tracer>) -> Result {
        tracers.fill_with(self.core().tracers(origin.core()), |flak::Tracer { position, moved, ammo }| {
            let ([x, y, z], [moved_x, moved_y, moved_z]) = (position, moved);
            Tracer { x, y, z, moved_x, moved_y, moved_z, ammo }
        })
    }

    fn projectile_count(&self) -> Count;
    fn beams(&self, beams: Out<Beam>);

    /// The points of every trail, in order of projectile and then of time.
    fn trails(&self, points: Out<TrailPoint>) -> Result {
        let all = self.core().trails().iter().flat_map(|trail| trail.points().iter().map(move |point| (trail, point)));
        points.fill_with(all, |(trail, point)| TrailPoint {
            projectile: Give::give(&trail.projectile()),
            ammo: Give::give(&trail.ammo()),
            time: point.time,
            position: Give::give(&point.position),
        })
    }

    fn remove_projectile(&mut self, id: ProjectileId) -> Result;
    fn redirect_projectile(&mut self, id: ProjectileId, velocity: Vec3) -> Result;
    fn steer_projectile(&mut self, id: ProjectileId, point: Vec3) -> Result;
    fn retarget_projectile(&mut self, id: ProjectileId, target: OrNone<BodyId>) -> Result;
    fn hitbox(&self, id: ProjectileId) -> OrNone<BodyId>;
    fn aim_beam(&mut self, id: ProjectileId, from: Vec3, direction: Vec3) -> Result;
    fn arm_warhead(&mut self, carrier: BodyId, ammo: AmmoId, source: OrNone<BodyId>) -> Result<ProjectileId>;
}
