//! From flak to Rapier: impulses and requests.

use crate::convert::{self, vector};
use crate::link::Link;
use crate::{Mirror, Sets};
use flak::{BodyId, Request, Vec3, World};
use rapier3d::prelude::*;
use std::collections::BTreeSet;

impl Mirror {
    /// Does what flak's last step asked of Rapier. Call it once for each step.
    ///
    /// Requests about bodies that are not mirrored, and those that are the game's own, such as tasks, are left alone.
    pub fn carry_out<'a>(&mut self, world: &World, sets: impl Into<Sets<'a>>) {
        let mut sets = sets.into();
        let before = sets.count();
        self.orphans.drain(..).for_each(|limb| sets.remove(limb));
        self.settle(&mut sets);
        std::mem::take(&mut self.late)
            .into_iter()
            .for_each(|request| _ = self.carry_out_one(world, &mut sets, request));
        self.late.clear();
        world.requests().iter().for_each(|&request| _ = self.carry_out_one(world, &mut sets, request));
        self.expected = (self.expected + sets.count()).saturating_sub(before);
        let dug = world.requests().iter().filter_map(|request| match request {
            Request::Reshape { target, .. } => Some(target.part),
            _ => None,
        });
        dug.collect::<BTreeSet<_>>().into_iter().for_each(|part| _ = self.reshape(world, &mut sets, part));
    }

    /// Rapier keeps a body that is made fixed among its active ones for good, unless it is disabled for a step.
    fn settle(&mut self, sets: &mut Sets) {
        self.settling.retain(|&body| {
            let Some(link) = self.links.get_mut(body).filter(|link| link.settling) else { return false };
            let has_stepped =
                link.rigid.and_then(|rigid| sets.first_collider(rigid)).is_none_or(|own| !own.is_enabled());
            if has_stepped && let Some(rigid) = link.rigid.and_then(|rigid| sets.bodies.get_mut(rigid)) {
                rigid.set_enabled(true);
                (link.out, link.settling) = (false, false);
            }
            !has_stepped
        });
    }

    fn carry_out_one(&mut self, world: &World, sets: &mut Sets, request: Request) -> Option<()> {
        match request {
            Request::Impulse { target, position, impulse, .. } => {
                let rigid = self.pushed(sets, target.part.body())?;
                rigid.apply_impulse_at_point(vector(impulse), vector(position), true);
                self.late.extend((rigid.mass() == 0.0).then_some(request));
            }
            Request::Steer { body, force, torque, .. } => {
                let dt = sets.integration_parameters.dt;
                let rigid = self.pushed(sets, body)?;
                rigid.apply_impulse(vector(force) * dt, true);
                rigid.apply_torque_impulse(vector(torque) * dt, true);
            }
            Request::Spawn { body, from, mass, damping, .. } => {
                let tree = self.links.get(from)?;
                let bark = sets.first_collider(tree.rigid?)?;
                let collider = ColliderBuilder::default().friction(bark.friction()).restitution(bark.restitution());
                let collider = collider.collision_groups(bark.collision_groups()).mass(mass as Real);
                self.build(world, sets, body, RigidBodyBuilder::dynamic().angular_damping(damping as Real), collider)
                    .ok()?;
            }
            Request::Wake { body, pose, velocity, spin, .. } => {
                self.give_parent(sets, body);
                let link = self.links.get_mut(body)?;
                link.set_walked_through(sets, None);
                let rigid = link.put(sets, pose, false)?;
                rigid.set_body_type(RigidBodyType::Dynamic, true);
                convert::launch(rigid, pose, velocity, spin);
            }
            Request::Freeze { body, pose, blocks, .. } => {
                self.give_parent(sets, body);
                let link = self.links.get_mut(body)?;
                link.put(sets, pose, true)?.set_body_type(RigidBodyType::Fixed, false);
                link.set_walked_through(sets, (!blocks).then_some(self.groups.frozen));
                (link.resting, link.settling) = (false, true);
                self.settling.push(body);
            }
            Request::Follow { body, pose, .. } => {
                self.give_parent(sets, body);
                self.links.get_mut(body)?.put(sets, pose, true)?;
            }
            Request::Stand { body, pose, .. } => {
                convert::launch(self.links.get_mut(body)?.put(sets, pose, false)?, pose, Vec3::ZERO, Vec3::ZERO);
            }
            Request::Ragdoll { body, damping, .. } => self.set_ragdoll(world, sets, body, damping as Real)?,
            Request::EndRagdoll { body, .. } => {
                self.links.get_mut(body)?.limbs.drain(..).for_each(|limb| sets.remove(limb))
            }
            Request::Remove { body, .. } => {
                self.give_parent(sets, body);
                sets.remove(self.links.remove(body)?.rigid?);
            }
            _ => {}
        }
        Some(())
    }

    fn pushed<'s>(&self, sets: &'s mut Sets, body: BodyId) -> Option<&'s mut RigidBody> {
        let rigid = self.links.get(body)?.rigid?;
        sets.bodies.get(rigid).filter(|rigid| rigid.is_dynamic() && rigid.is_enabled())?;
        sets.bodies.get_mut(rigid)
    }

    /// Gives a lone collider that has become an item a rigid body.
    fn give_parent(&mut self, sets: &mut Sets, body: BodyId) -> Option<()> {
        let link = self.links.get(body).filter(|link| link.rigid.is_none())?;
        let (handle, rigid) = (link.sources.first()?.handle, RigidBodyBuilder::fixed().pose(link.pose));
        let user_data = sets.colliders.get(handle)?.user_data;
        let rigid = sets.bodies.insert(rigid.user_data(user_data));
        sets.colliders.set_parent(handle, Some(rigid), sets.bodies);
        let link = self.links.remove(body)?;
        self.links.insert(Link { rigid: Some(rigid), ..link });
        Some(())
    }
}

impl Link {
    /// Puts its rigid body somewhere, `out` of the simulation or in it.
    fn put<'s>(&mut self, sets: &'s mut Sets, pose: flak::Pose, out: bool) -> Option<&'s mut RigidBody> {
        let rigid = sets.bodies.get_mut(self.rigid?)?;
        (self.pose, self.out, self.settling) = (convert::pose(pose), out, false);
        rigid.set_enabled(!out);
        rigid.set_position(self.pose, false);
        Some(rigid)
    }

    /// Moves its colliders to the group of frozen items, or with `None` back to their own.
    pub(crate) fn set_walked_through(&mut self, sets: &mut Sets, frozen: Option<Group>) {
        let Some(rigid) = self.rigid.filter(|_| frozen.is_some() == self.memberships.is_empty()) else { return };
        if let Some(frozen) = frozen {
            sets.regroup(rigid, |groups| {
                self.memberships.push(groups.memberships);
                groups.with_memberships(frozen)
            });
        } else {
            let mut saved = self.memberships.drain(..);
            sets.regroup(rigid, |groups| groups.with_memberships(saved.next().unwrap_or(groups.memberships)));
        }
    }
}
