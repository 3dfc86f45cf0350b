//! From Rapier to flak: motion and removal.
//!
//! Rapier lists the bodies that are awake, and only those are followed in every step. It keeps no list that can be read
//! of what the game has removed or put elsewhere. So all are looked for when its count of things falls short, and
//! otherwise a fixed few of the still ones are looked at in turn.

use crate::convert::{self, flak_pose, flak_vector};
use crate::link::Link;
use crate::shapes::Cache;
use crate::{Mirror, Sets};
use flak::{BodyId, Move, World};
use rapier3d::prelude::*;

/// How many still bodies a step looks at.
const LOOKED_AT: usize = 64;
/// A body that is this many metres farther than its speed took it has been teleported.
const LEAP: f64 = 1.0;

impl Mirror {
    /// Tells flak what Rapier's last step has moved, and what the game has removed.
    pub fn follow<'a>(&mut self, world: &mut World, sets: impl Into<Sets<'a>>) {
        self.follow_sets(world, &mut sets.into());
    }

    /// Has the next [`follow`](Self::follow) look at a body that does not move by itself. Call it when you move, reshape,
    /// enable or disable a fixed one. Without it, that takes up to a step for each 64 bodies to be noticed.
    pub fn refresh(&mut self, body: BodyId) {
        self.moving[0].push(body);
    }

    pub(crate) fn follow_sets(&mut self, world: &mut World, sets: &mut Sets) {
        self.round += 1;
        self.removed.clear();
        let [mut last, mut now] = std::mem::take(&mut self.moving);
        now.clear();
        sets.islands.active_bodies().for_each(|rigid| now.extend_from_slice(self.links.near_rigid(rigid)));

        let slots = &self.links.slots;
        if sets.count() < self.expected {
            last.extend(slots.iter().flatten().filter(|link| link.has_lost_some(sets)).map(|link| link.body));
        }
        for _ in 0..LOOKED_AT.min(slots.len()) {
            self.cursor = if self.cursor + 1 < slots.len() { self.cursor + 1 } else { 0 };
            last.extend(slots[self.cursor].as_ref().map(|link| link.body));
        }
        now.iter().chain(&last).for_each(|&body| self.follow_body(world, sets, body));
        self.moving = [now, last];
        self.follow_ragdolls(world, sets);
        self.expected = sets.count();
    }

    fn follow_body(&mut self, world: &mut World, sets: &mut Sets, body: BodyId) {
        let Some(link) = self.links.get_mut(body).filter(|link| link.seen != self.round) else { return };
        link.seen = self.round;
        if world.body(body).is_err() {
            self.release(sets, body);
        } else if link.follow(world, sets, &mut self.shapes).is_none() {
            _ = world.remove_body(body);
            self.removed.push(body);
            self.release(sets, body);
        }
    }

    /// Forgets a body, and undoes what was done to its rigid body.
    pub(crate) fn release(&mut self, sets: &mut Sets, body: BodyId) {
        let Some(mut link) = self.links.remove(body) else { return };
        link.limbs.drain(..).for_each(|limb| sets.remove(limb));
        link.set_walked_through(sets, None);
        if let Some(rigid) = link.rigid.filter(|_| link.out).and_then(|rigid| sets.bodies.get_mut(rigid)) {
            rigid.set_enabled(true);
        }
    }
}

impl Link {
    fn has_lost_some(&self, sets: &Sets) -> bool {
        self.rigid.is_some_and(|rigid| !sets.bodies.contains(rigid))
            || self.sources.iter().any(|source| !sets.colliders.contains(source.handle))
    }

    /// `None` if there is nothing left of it.
    fn follow(&mut self, world: &mut World, sets: &Sets, shapes: &mut Cache) -> Option<()> {
        let rigid = self.rigid.map(|rigid| sets.bodies.get(rigid).ok_or(())).transpose().ok()?;
        let mut left = self.sources.is_empty();
        for source in &mut self.sources {
            let collider = sets.colliders.get(source.handle).filter(|collider| collider.parent() == self.rigid);
            left |= collider.is_some();
            if let Some(shape) = collider.map(Collider::shared_shape).filter(|shape| !source.has(shape)) {
                // A shape that flak refuses leaves the parts as they were.
                _ = source.take_shape(world, self.body, shape, shapes);
            }
            let enabled = collider.is_some_and(|collider| self.out || collider.is_enabled());
            let pose = collider.and_then(Collider::position_wrt_parent).copied().unwrap_or(source.pose);
            let parts = (source.first_part..).map(|index| self.body.part(index)).zip(source.pieces.iter());
            if (enabled, pose) != (source.enabled, source.pose) {
                for (part, (at, _)) in parts {
                    _ = world.set_part_enabled(part, enabled).and(world.pose_part(part, flak_pose(&pose) * *at));
                }
                (source.enabled, source.pose) = (enabled, pose);
            }
        }
        left.then_some(())?;
        let pose = match rigid {
            Some(rigid) => *rigid.position(),
            None => *sets.colliders.get(self.sources.first()?.handle)?.position(),
        };
        let resting = rigid.is_some_and(|rigid| rigid.is_sleeping() && !rigid.is_fixed());
        if self.out || (pose, resting) == (self.pose, self.resting) && (resting || !self.is_unit) {
            return Some(());
        }
        // What flak refuses, such as a pose that is not finite, leaves the body where it was.
        let (was, mut to) =
            (flak_vector(self.pose.translation), rigid.map_or(Move::to(flak_pose(&pose)), convert::motion));
        let reach = LEAP + 2.0 * to.velocity.unwrap_or_default().length() * f64::from(sets.integration_parameters.dt);
        if rigid.is_none_or(RigidBody::is_fixed) {
            _ = world.teleport(self.body, to.pose);
        } else {
            to.teleport =
                (to.pose.position - was).length() > reach.max(world.body(self.body).ok()?.velocity.length() * 0.1);
            to.grounded = self.is_unit && rigid.is_some_and(|rigid| is_grounded(sets, rigid));
            _ = world.move_body(self.body, to);
        }
        (self.pose, self.resting) = (pose, resting);
        Some(())
    }
}

/// Whether it touches something that faces up by more than 30°.
fn is_grounded(sets: &Sets, rigid: &RigidBody) -> bool {
    let up = *rigid.rotation() * Vector::Y;
    rigid.colliders().iter().any(|&own| {
        sets.narrow_phase.contact_pairs_with(own).filter(|pair| pair.has_any_active_contact()).any(|pair| {
            let sign = if pair.collider1 == own { -1.0 } else { 1.0 };
            pair.manifolds().iter().any(|manifold| sign * manifold.data.normal.dot(up) > 0.5)
        })
    })
}
