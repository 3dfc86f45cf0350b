//! Adding, moving and reading bodies.

use super::World;
use super::replay::record;
use crate::base::{BodyId, MaterialId, PartId, Pose, Result, Vec3, error, limits};
use crate::collision::{Body, BodyState, HitboxOf, Move, Part, Role, Shape};
use crate::model::{ForceField, Origin};
use crate::systems::System;

/// A body as it is now: at the end of the last step, or where it has since been teleported.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyView {
    /// Its handle.
    pub id: BodyId,
    /// Its pose in the world.
    pub pose: Pose,
    /// Its velocity in the last step.
    pub velocity: Vec3,
    /// Its spin in the last step.
    pub spin: Vec3,
    /// How many parts it has had. The handle of one that has been removed is stale.
    pub parts: usize,
    /// Whose side it is on.
    pub team: u32,
    /// The layers it is on.
    pub layers: u32,
    /// What is left of its health pool, if it has one.
    pub health: Option<f64>,
    /// It is a wreck.
    pub out_of_action: bool,
    /// The host's last [`Move::grounded`].
    pub grounded: bool,
    /// The host's last [`Move::resting`].
    pub resting: bool,
    /// The host's own number.
    pub user: u64,
    /// What it does to the projectiles round it.
    pub field: Option<ForceField>,
    /// The projectile that it stands for, if it is a [hitbox](World::hitbox).
    pub projectile: Option<Origin>,
}

/// A part as it is now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PartView<'a> {
    /// Its shape.
    pub shape: &'a Shape,
    /// What it is made of.
    pub material: MaterialId,
    /// Its pose in the world.
    pub pose: Pose,
    /// What it does for its body.
    pub role: Option<Role>,
    /// The integrity that it has left, if it can be destroyed.
    pub integrity: Option<f64>,
    /// That as a share of its full integrity, or 1. It works in proportion to this, and is destroyed at 0.
    pub condition: f64,
    /// It stops shots: it is switched on, and has not fallen off.
    pub blocks: bool,
    /// It lets shots through one way.
    pub one_way: bool,
    /// The host's own number.
    pub user: u64,
}

impl BodyView {
    fn of(body: &BodyState) -> Self {
        let BodyState { id, velocity, spin, team, layers, health, out_of_action, grounded, resting, user, .. } = *body;
        let (pose, parts) = (body.motion.start, body.parts.list.len());
        Self {
            id,
            pose,
            velocity,
            spin,
            parts,
            team,
            layers,
            health,
            out_of_action,
            grounded,
            resting,
            user,
            field: body.field,
            projectile: body.hitbox.map(|HitboxOf { shot, source, ammo }| Origin {
                id: shot,
                parent: None,
                ammo,
                source,
                user,
            }),
        }
    }
}

impl World {
    /// Adds a body. It can be hit from the next step, and found by rays at once.
    pub fn add_body(&mut self, body: Body) -> Result<BodyId> {
        record!(self.add_body(body));
        let body = body.validated()?;
        body.parts.iter().try_for_each(|part| self.check_part(part))?;
        let id = self.sim.state.bodies.add(body)?;
        self.sim.state.lag.history.note_added(id);
        self.sim.broad_phase.touch(id.slot);
        self.systems.defence.notice(id);
        Ok(id)
    }

    /// Removes a body. Projectiles that are in it or stuck to it fly on.
    pub fn remove_body(&mut self, body: BodyId) -> Result {
        record!(self.remove_body(body));
        self.sim.state.bodies.remove(body)?;
        self.systems.forget(body);
        self.sim.broad_phase.touch(body.slot);
        Ok(())
    }

    /// Says where a body is at the end of the next step. It sweeps there at constant velocity and spin, and then
    /// stays until it is moved again. A body that has not moved needs no call.
    #[inline]
    pub fn move_body(&mut self, body: BodyId, to: impl Into<Move>) -> Result {
        record!(self.move_body(body, to));
        let to = to.into();
        let pose = to.pose.validated(limits::COORDINATE)?;
        to.validate()?;
        self.sim.state.bodies.wake(body)?.next = Some(Move { pose, ..to });
        Ok(())
    }

    /// Puts a body somewhere else now, without passing what lies between. If it coasts, it goes on from there.
    /// An earlier [`move_body`](Self::move_body) for the next step is dropped.
    pub fn teleport(&mut self, body: BodyId, to: impl Into<Pose>) -> Result {
        record!(self.teleport(body, to));
        let pose = to.into().validated(limits::COORDINATE)?;
        let state = self.sim.state.bodies.get_mut(body)?;
        self.sim.state.lag.history.note_jump(state);
        (state.motion.start, state.next) = (pose, None);
        self.systems.defence.notice(body);
        self.sim.broad_phase.touch(body.slot);
        self.debris_rules().disturb(body);
        Ok(())
    }

    /// Lets a body coast at this velocity and spin, until the host next moves it.
    pub fn set_velocity(&mut self, body: BodyId, velocity: impl Into<Vec3>, spin: impl Into<Vec3>) -> Result {
        record!(self.set_velocity(body, velocity, spin));
        let (velocity, spin) = (velocity.into(), spin.into());
        error::vector("velocity", velocity, limits::SPEED)?;
        error::vector("spin", spin, limits::SPIN)?;
        let state = self.sim.state.bodies.wake(body)?;
        (state.motion.velocity, state.motion.spin, state.velocity, state.spin) = (velocity, spin, velocity, spin);
        self.systems.defence.notice(body);
        Ok(())
    }

    /// Changes the layers that a body is on.
    pub fn set_layers(&mut self, body: BodyId, layers: u32) -> Result {
        record!(self.set_layers(body, layers));
        self.sim.state.bodies.get_mut(body).map(|state| state.layers = layers)
    }

    /// Says where a part is in its body's frame at the end of the next step: an animated limb, a turret, a door.
    /// It sweeps there, as a body does. A part that has a [`parent`](Part::parent) is posed in that part's frame.
    pub fn pose_part(&mut self, part: PartId, pose: impl Into<Pose>) -> Result {
        record!(self.pose_part(part, pose));
        let pose = pose.into().validated(limits::SIZE)?;
        let (body, state) = self.sim.state.bodies.part(part)?;
        if body.parts.given_pose(state) != pose {
            let body = self.sim.state.bodies.wake(part.body)?;
            body.posed = true;
            body.parts.give_poses(part.index(), std::iter::once(pose));
        }
        Ok(())
    }

    /// [Poses](Self::pose_part) a body's parts in order, from the first. That is quicker than one call for each. There
    /// may be fewer poses than parts.
    pub fn pose_parts(&mut self, body: BodyId, poses: impl AsRef<[Pose]>) -> Result {
        record!(self.pose_parts(body, poses = poses.as_ref().to_vec()));
        let poses = poses.as_ref();
        let parts = &self.sim.state.bodies.get(body)?.parts;
        parts.prefetch_headers();
        parts.prefetch_next_poses(poses.len());
        error::count("poses", poses.len(), parts.list.len())?;
        poses.iter().try_for_each(|pose| pose.validated(limits::SIZE).map(drop))?;
        let body = self.sim.state.bodies.wake(body)?;
        body.posed = true;
        body.parts.give_poses(0, poses.iter().map(|pose| Pose { rotation: pose.rotation.normalised(), ..*pose }));
        Ok(())
    }

    /// Switches a part on or off. One that is off blocks nothing.
    pub fn set_part_enabled(&mut self, part: PartId, enabled: bool) -> Result {
        record!(self.set_part_enabled(part, enabled));
        self.sim.state.bodies.part(part)?;
        let state = &mut self.sim.state.bodies.get_mut(part.body)?.parts_mut().list[part.index()];
        state.definition.enabled = enabled;
        state.update_blocks();
        Ok(())
    }

    /// A body as it is now.
    pub fn body(&self, body: BodyId) -> Result<BodyView> {
        self.sim.state.bodies.get(body).map(BodyView::of)
    }

    /// Every body, in order of [`BodyId::index`].
    pub fn bodies(&self) -> impl Iterator<Item = BodyView> {
        self.sim.state.bodies.slots().iter().flatten().filter(|body| body.hitbox.is_none()).map(BodyView::of)
    }

    /// A part as it is now.
    pub fn part(&self, part: PartId) -> Result<PartView<'_>> {
        let (body, state) = self.sim.state.bodies.part(part)?;
        let Part { ref shape, material, role, user, .. } = state.definition;
        let (pose, condition) = (body.pose_of(state), state.condition());
        let one_way = state.definition.one_way.is_some();
        Ok(PartView {
            shape,
            material,
            pose,
            role,
            integrity: state.integrity,
            condition,
            blocks: state.blocks,
            one_way,
            user,
        })
    }
}
