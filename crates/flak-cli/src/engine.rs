//! Rapier as the rigid-body engine of scenarios.

use std::collections::{BTreeMap, BTreeSet};

use flak::{BodyId, EventKind, PartId, Vec3, World};
use flak_rapier::rapier3d::prelude::*;
use flak_rapier::{Mirror, convert};
use flak_scenario::{Engine, Error, Player, Rigid, Scenario};

/// Rapier takes a longer tick in several steps, but in no more than so many.
const LONGEST_STEP: f64 = 1.0 / 55.0;
const MOST_STEPS: f64 = 1e4;
/// A step that is shorter, in seconds, is only the rest of a tick that a jump has split.
const INSTANT: f64 = 1e-6;

/// A player that can play any scenario.
pub fn player(scenario: &Scenario) -> Result<Player, Error> {
    Player::with_engine(scenario, Rapier::default())
}

#[derive(Default)]
struct Rapier {
    physics: PhysicsWorld,
    mirror: Mirror,
    /// The bodies that flak moves, and those of them that may.
    scenery: BTreeMap<BodyId, RigidBodyHandle>,
    movers: Vec<BodyId>,
    colliders: BTreeMap<PartId, ColliderHandle>,
}

impl Rapier {
    fn add_scenery(&mut self, world: &World, id: BodyId) -> Result<(), flak::Error> {
        let body = world.body(id)?;
        let rigid = self.physics.insert_body(RigidBodyBuilder::fixed());
        self.scenery.insert(id, rigid);
        self.fit_scenery(world, body, rigid);
        self.jump(world, id);
        Ok(())
    }

    fn fit_scenery(&mut self, world: &World, body: flak::BodyView, rigid: RigidBodyHandle) {
        let id = body.id;
        for part in (0..body.parts).map(|index| id.part(index)).filter(|_| body.layers & world.debris().solid != 0) {
            self.colliders.remove(&part).into_iter().for_each(|old| _ = self.physics.remove_collider(old));
            let Ok(view) = world.part(part) else { continue };
            let Some(shape) = convert::shape(view.shape).filter(|_| view.blocks && !view.one_way) else { continue };
            let collider = ColliderBuilder::new(shape).position(convert::pose(body.pose.inverse() * view.pose));
            self.colliders.insert(part, self.physics.insert_collider(collider.friction(0.8), Some(rigid)));
        }
    }
}

impl Engine for Rapier {
    fn add(&mut self, world: &World, body: BodyId, rigid: Option<&Rigid>) -> Result<(), Error> {
        let Some(rigid) = rigid else { return Ok(self.add_scenery(world, body)?) };
        let builder = RigidBodyBuilder::dynamic().angular_damping(rigid.damping as Real);
        let builder = if world.unit(body).is_ok() { builder.lock_rotations() } else { builder };
        let collider = ColliderBuilder::default().density(rigid.density as Real).friction(rigid.friction as Real);
        let collider =
            collider.restitution(rigid.restitution as Real).restitution_combine_rule(CoefficientCombineRule::Max);
        let handle = match self.mirror.insert(world, &mut self.physics, body, builder, collider) {
            Err(flak_rapier::Error::Flak(error)) => return Err(error.into()),
            other => other.expect("each body is added once"),
        };
        let PhysicsWorld { bodies, colliders, .. } = &mut self.physics;
        if let Some(mass) = rigid.mass {
            let volume: Real = bodies[handle].colliders().iter().map(|&own| colliders[own].volume()).sum();
            bodies[handle].colliders().iter().for_each(|&own| colliders[own].set_density(mass as Real / volume));
            bodies[handle].recompute_mass_properties_from_colliders(colliders);
        }
        if rigid.rooted {
            bodies[handle].set_body_type(RigidBodyType::Fixed, false);
        }
        Ok(())
    }

    fn advance(&mut self, world: &mut World, dt: f64) {
        let steps = if dt < INSTANT { 0.0 } else { (dt / LONGEST_STEP).ceil().min(MOST_STEPS) };
        self.physics.gravity = convert::vector(world.environment().gravity);
        self.physics.integration_parameters.dt = (dt / steps.max(1.0)) as Real;
        for step in 1..=steps as u32 {
            let time = dt * f64::from(step) / steps;
            for body in self.movers.iter().filter_map(|&body| world.body(body).ok()) {
                let turned = flak::Rotation::from_scaled_axis(body.spin * time) * body.pose.rotation;
                let pose = flak::Pose::new(body.pose.position + body.velocity * time, turned);
                self.physics.bodies[self.scenery[&body.id]].set_next_kinematic_position(convert::pose(pose));
            }
            self.physics.step();
        }
        self.physics.integration_parameters.dt = dt as Real;
        self.mirror.follow(world, &mut self.physics);
    }

    fn carry_out(&mut self, world: &World) {
        self.mirror.carry_out(world, &mut self.physics);
        let dug = world.requests().iter().filter_map(|request| match request {
            flak::Request::Reshape { target, .. } => {
                Some(target.part.body()).filter(|body| self.scenery.contains_key(body))
            }
            _ => None,
        });
        dug.collect::<BTreeSet<_>>().into_iter().for_each(|body| self.refit(world, body));
        for event in world.events() {
            if let EventKind::Destroy { target, .. } = event.kind
                && !world.part(target.part).is_ok_and(|part| part.blocks)
                && let Some(collider) = self.colliders.remove(&target.part)
            {
                self.physics.remove_collider(collider);
            }
        }
    }

    fn refit(&mut self, world: &World, id: BodyId) {
        match world.body(id).ok().zip(self.scenery.get(&id)) {
            Some((body, &rigid)) => self.fit_scenery(world, body, rigid),
            None => self.mirror.refit(world, &mut self.physics, id),
        }
    }

    fn jump(&mut self, world: &World, id: BodyId) {
        let handle = self.scenery.get(&id).copied().or(self.mirror.rigid_body(id));
        let (Ok(body), Some(handle)) = (world.body(id), handle) else { return };
        let rigid = &mut self.physics.bodies[handle];
        rigid.set_position(convert::pose(body.pose), true);
        let moves = body.velocity != Vec3::ZERO || body.spin != Vec3::ZERO || world.pilot(id).is_ok();
        if rigid.is_dynamic() {
            rigid.set_linvel(convert::vector(body.velocity), true);
            rigid.set_angvel(convert::vector(body.spin), true);
        } else if moves && rigid.is_fixed() && self.scenery.contains_key(&id) {
            rigid.set_body_type(RigidBodyType::KinematicPositionBased, true);
            self.movers.push(id);
        }
    }

    fn walk(&mut self, unit: BodyId, velocity: Vec3, facing: Option<Vec3>) {
        let Some(handle) = self.mirror.rigid_body(unit) else { return };
        if self.physics.bodies[handle].is_sleeping() && velocity == Vec3::ZERO {
            return;
        }
        let rigid = &mut self.physics.bodies[handle];
        rigid.set_linvel(convert::vector(velocity).with_y(rigid.linvel().y), velocity != Vec3::ZERO);
        if let Some(facing) = facing {
            rigid.set_rotation(Rotation::from_rotation_y(libm::atan2(facing.x, facing.z) as Real), true);
        }
    }

    fn duplicate(&self) -> Box<dyn Engine> {
        let from = &self.physics;
        // The pipelines hold only working memory.
        let physics = PhysicsWorld {
            gravity: from.gravity,
            integration_parameters: from.integration_parameters,
            islands: from.islands.clone(),
            broad_phase: from.broad_phase.clone(),
            narrow_phase: from.narrow_phase.clone(),
            bodies: from.bodies.clone(),
            colliders: from.colliders.clone(),
            impulse_joints: from.impulse_joints.clone(),
            multibody_joints: from.multibody_joints.clone(),
            soft_bodies: from.soft_bodies.clone(),
            ccd_solver: from.ccd_solver.clone(),
            ..PhysicsWorld::default()
        };
        let (scenery, movers, colliders) = (self.scenery.clone(), self.movers.clone(), self.colliders.clone());
        Box::new(Self { physics, mirror: self.mirror.clone(), scenery, movers, colliders })
    }
}
