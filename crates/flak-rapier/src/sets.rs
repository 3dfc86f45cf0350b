//! The parts of Rapier's world that a mirror works on.

use rapier3d::prelude::*;

/// Rapier's sets. A `&mut PhysicsWorld` converts to this, and a game that holds its own sets writes it out.
#[expect(missing_docs, reason = "they are the arguments of `PhysicsPipeline::step`")]
pub struct Sets<'a> {
    pub integration_parameters: &'a IntegrationParameters,
    pub islands: &'a mut IslandManager,
    pub narrow_phase: &'a NarrowPhase,
    pub bodies: &'a mut RigidBodySet,
    pub colliders: &'a mut ColliderSet,
    pub impulse_joints: &'a mut ImpulseJointSet,
    pub multibody_joints: &'a mut MultibodyJointSet,
    pub soft_bodies: &'a mut SoftBodySet,
}

impl<'a> From<&'a mut PhysicsWorld> for Sets<'a> {
    fn from(world: &'a mut PhysicsWorld) -> Self {
        Self {
            integration_parameters: &world.integration_parameters,
            islands: &mut world.islands,
            narrow_phase: &world.narrow_phase,
            bodies: &mut world.bodies,
            colliders: &mut world.colliders,
            impulse_joints: &mut world.impulse_joints,
            multibody_joints: &mut world.multibody_joints,
            soft_bodies: &mut world.soft_bodies,
        }
    }
}

impl Sets<'_> {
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
