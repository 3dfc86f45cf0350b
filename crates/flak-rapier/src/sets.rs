//! The parts of Rapier's world that a mirror works on.

use rapier3d::prelude::*;

/// Rapier's sets. A `&mut PhysicsWorld` converts to this, and a game that holds its own sets calls [`new`](Self::new).
pub struct Sets<'a> {
    pub(crate) integration_parameters: &'a IntegrationParameters,
    pub(crate) islands: &'a mut IslandManager,
    pub(crate) narrow_phase: &'a NarrowPhase,
    pub(crate) bodies: &'a mut RigidBodySet,
    pub(crate) colliders: &'a mut ColliderSet,
    pub(crate) impulse_joints: &'a mut ImpulseJointSet,
    multibody_joints: &'a mut MultibodyJointSet,
    pub(crate) soft_bodies: &'a mut SoftBodySet,
}

impl<'a> From<&'a mut PhysicsWorld> for Sets<'a> {
    fn from(world: &'a mut PhysicsWorld) -> Self {
        Self::new(
            &world.integration_parameters,
            &mut world.islands,
            &world.narrow_phase,
            &mut world.bodies,
            &mut world.colliders,
            &mut world.impulse_joints,
            &mut world.multibody_joints,
            &mut world.soft_bodies,
        )
    }
}

impl<'a> Sets<'a> {
    /// From the sets that the game gives to `PhysicsPipeline::step`.
    #[expect(clippy::too_many_arguments, reason = "each has a type of its own, so none can be put in another's place")]
    pub fn new(
        integration_parameters: &'a IntegrationParameters,
        islands: &'a mut IslandManager,
        narrow_phase: &'a NarrowPhase,
        bodies: &'a mut RigidBodySet,
        colliders: &'a mut ColliderSet,
        impulse_joints: &'a mut ImpulseJointSet,
        multibody_joints: &'a mut MultibodyJointSet,
        soft_bodies: &'a mut SoftBodySet,
    ) -> Self {
        Self {
            integration_parameters,
            islands,
            narrow_phase,
            bodies,
            colliders,
            impulse_joints,
            multibody_joints,
            soft_bodies,
        }
    }

    /// Removes a rigid body with its colliders and joints.
    pub(crate) fn remove(&mut self, body: RigidBodyHandle) {
        let Self { islands, bodies, colliders, impulse_joints, multibody_joints, soft_bodies, .. } = self;
        bodies.remove(body, islands, colliders, impulse_joints, multibody_joints, soft_bodies, true);
    }

    pub(crate) fn colliders_of(&self, body: RigidBodyHandle) -> &[ColliderHandle] {
        self.bodies.get(body).map_or(&[], RigidBody::colliders)
    }

    pub(crate) fn first_collider(&self, body: RigidBodyHandle) -> Option<&Collider> {
        self.colliders.get(*self.colliders_of(body).first()?)
    }

    /// Changes the collision groups of each of a body's colliders.
    pub(crate) fn regroup(
        &mut self,
        body: RigidBodyHandle,
        mut change: impl FnMut(InteractionGroups) -> InteractionGroups,
    ) {
        for &handle in self.bodies.get(body).map_or(&[][..], RigidBody::colliders) {
            if let Some(collider) = self.colliders.get_mut(handle) {
                collider.set_collision_groups(change(collider.collision_groups()));
            }
        }
    }

    /// How many bodies and colliders there are.
    pub(crate) fn count(&self) -> usize {
        self.bodies.len() + self.colliders.len()
    }
}
