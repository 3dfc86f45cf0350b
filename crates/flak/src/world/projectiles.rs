//! Reading, removing and redirecting live projectiles.

use super::World;
use super::replay::record;
use crate::ballistics::{Lock, Round, State, Trail};
use crate::base::{AmmoId, BodyId, Point, ProjectileId, Result, Vec3};
use crate::model::{Beam, Lodging, Origin, Projectile, Shot};

impl World {
    /// Fires a shot. It leaves in the next step, or in a later one if its delay is longer.
    #[inline]
    pub fn fire(&mut self, shot: Shot) -> Result<ProjectileId> {
        record!(self.fire(shot));
        self.sim.fire(shot)
    }

    /// Gives a body a warhead: the fuze, fragments and blast of `ammo`, at its origin. The fuze counts from now, and
    /// takes no notice of its carrier. Its events name `source` as the body that fired it.
    ///
    /// When it bursts, the carrier is put out of action and leaves every layer, so that nothing hits it any more.
    /// A carrier that is removed or out of action first loses its warhead, and one whose warhead outlives the
    /// ammunition's `lifetime` has it expire.
    ///
    /// ```
    /// use flak::{Ammo, Body, Fuze, World};
    ///
    /// let mut world = World::new(0);
    /// let warhead = world.add_ammo(Ammo::default().fuze(Fuze::timed(0.5)))?;
    /// let rocket = world.add_body(Body::default().velocity([300.0, 0.0, 0.0]))?;
    /// world.arm_warhead(rocket, warhead, None)?;
    /// world.step(1.0)?;
    /// assert_eq!(world.events()[0].position.x, 150.0);
    /// assert!(world.body(rocket)?.out_of_action);
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn arm_warhead(&mut self, carrier: BodyId, ammo: AmmoId, source: Option<BodyId>) -> Result<ProjectileId> {
        record!(self.arm_warhead(carrier, ammo, source));
        self.sim.state.arm_warhead(carrier, ammo, source, None)
    }

    /// Every projectile that is in the air, in a solid, stuck or lying still. The order is the same on every machine,
    /// but changes from step to step.
    pub fn projectiles(&self) -> impl Iterator<Item = Projectile> {
        let State { flying, library, .. } = &self.sim.state;
        let flying = flying.iter().map(|flying| (flying.round, flying.point, flying.last, None));
        let live = flying.chain(self.outside_store()).filter(|(round, ..)| !round.is_removed());
        live.map(|(round, Point { position, velocity }, last_position, lodged)| {
            let Origin { id, parent, ammo, source, user } = library.origin(&round);
            Projectile {
                id,
                ammo,
                last_position,
                position,
                velocity,
                lodged,
                parent,
                source,
                user,
                target: round
                    .tag
                    .target
                    .map(Lock::body)
                    .filter(|_| library.version(round.version).ammo.homing.is_some()),
            }
        })
    }

    /// The projectiles that are in a solid, lodged or rewound, each with its position when the last step began.
    pub(super) fn outside_store(&self) -> impl Iterator<Item = (Round, Point, Vec3, Option<Lodging>)> {
        let State { passing, lodged, lag, .. } = &self.sim.state;
        let passing = passing.iter().map(|passage| (passage.round, passage.point, passage.last, None));
        let lodged = lodged.iter().map(|lodged| {
            (lodged.round, lodged.point, lodged.last, Some(Lodging { part: lodged.part, heading: lodged.heading }))
        });
        let rewound =
            lag.rewound.iter().filter_map(|it| it.place().map(|(point, last)| (*it.round(), point, last, None)));
        passing.chain(lodged).chain(rewound)
    }

    /// How many projectiles were live at the end of the last step.
    pub fn projectile_count(&self) -> usize {
        self.sim.state.flying.len()
            + self.sim.state.passing.len()
            + self.sim.state.lodged.len()
            + self.sim.state.lag.rewound.iter().filter(|rewound| rewound.beam().is_none()).count()
    }

    /// Every beam that is on.
    pub fn beams(&self) -> impl Iterator<Item = Beam> {
        let rewound = self.sim.state.lag.rewound.iter().filter_map(|rewound| rewound.beam());
        let beams = self.sim.state.beams.iter().chain(rewound).filter(|beam| !beam.round.is_removed());
        beams.flat_map(|beam| beam.stretches(&self.sim.state.library))
    }

    /// Every trail, in order of projectile.
    pub fn trails(&self) -> &[Trail] {
        self.sim.state.trails.live()
    }

    /// Takes a projectile out of the world, puts out a beam, or calls off a shot that has yet to leave.
    /// There is no event.
    pub fn remove_projectile(&mut self, id: ProjectileId) -> Result {
        record!(self.remove_projectile(id));
        self.sim.remove_projectile(id)
    }

    /// Gives a projectile a new velocity: a parried bolt, or a grenade kicked back.
    /// One that is passing through a solid is refused.
    ///
    /// From then on it can hit the body that fired it, unless it has yet to get clear of that body.
    pub fn redirect_projectile(&mut self, id: ProjectileId, velocity: impl Into<Vec3>) -> Result {
        record!(self.redirect_projectile(id, velocity));
        self.sim.redirect_projectile(id, velocity.into())
    }

    /// Has a [homing](crate::Homing) projectile fly to a point in the world, as a wire or a laser would. Call it again as
    /// the point moves. No decoy draws it off.
    pub fn steer_projectile(&mut self, id: ProjectileId, point: impl Into<Vec3>) -> Result {
        record!(self.steer_projectile(id, point));
        self.sim.guide_projectile(id, None, Some(point.into()))
    }

    /// Gives a homing projectile another target. With none, it looks for one in its cone.
    pub fn retarget_projectile(&mut self, id: ProjectileId, target: Option<BodyId>) -> Result {
        record!(self.retarget_projectile(id, target));
        self.sim.guide_projectile(id, target, None)
    }

    /// The body that stands for a projectile with an [`integrity`](crate::Ammo::integrity) or a
    /// [`signature`](crate::Ammo::signature), from the step after the one in which it is fired. Give it to a turret or a
    /// homing shot as a target. Flak moves it and removes it, and [`bodies`](Self::bodies) leaves it out.
    pub fn hitbox(&self, id: ProjectileId) -> Option<BodyId> {
        self.sim.state.hitbox(id)
    }

    /// Points a beam from somewhere else, or another way. One with a source goes on moving with it from there.
    pub fn aim_beam(&mut self, id: ProjectileId, from: impl Into<Vec3>, direction: impl Into<Vec3>) -> Result {
        record!(self.aim_beam(id, from, direction));
        self.sim.aim_beam(id, from.into(), direction.into())
    }
}
