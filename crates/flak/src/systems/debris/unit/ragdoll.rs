//! Following a ragdoll's limbs, and mending it when the host's engine has let it tear, blow up or pass through a wall.

use super::super::DebrisContext;
use super::definition::UnitStatus;
use super::{LimbState, Units, sweep_limbs, within};
use crate::base::{BodyId, Error, PartId, Pose, Result, Vec3, error, limits};
use crate::collision::Move;
use crate::systems::debris::queries::Solid;
use crate::systems::debris::skeleton::Skeleton;

/// A joint that has opened by this share of the skeleton's height is torn.
const TORN: f64 = 0.02;

/// Moves each limb so that its joint is closed, and returns the widest that one was open.
pub(super) fn connect(skeleton: &Skeleton, limbs: &mut [LimbState]) -> f64 {
    let (mut widest, mut moved) = (0.0f64, [Vec3::ZERO; limits::LIMBS]);
    for (index, limb) in skeleton.limbs().iter().enumerate() {
        let Some(joint) = limb.joint else { continue };
        moved[index] = limbs[joint.parent].pose * joint.in_parent.position - limbs[index].pose * joint.in_limb.position;
        limbs[index].pose.position += moved[index];
        widest = widest.max((moved[index] - moved[joint.parent]).length());
    }
    widest
}

impl Units {
    pub fn move_limb(&mut self, part: PartId, to: Move) -> Result {
        let unit = self.get_mut(part.body)?;
        let limb = unit.limbs.get_mut(part.index()).ok_or(Error::Stale { kind: "limb" })?;
        let (velocity, spin) = (to.velocity.unwrap_or_default(), to.spin.unwrap_or_default());
        let sane = error::vector("velocity", velocity, limits::SPEED).and(error::vector("spin", spin, limits::SPIN));
        match sane.and(to.pose.validated(limits::COORDINATE)) {
            _ if unit.status != UnitStatus::Ragdoll => {}
            Ok(pose) => (limb.pose, limb.velocity, limb.spin) = (pose, velocity, spin),
            Err(_) => unit.blown = true,
        }
        Ok(())
    }
}

impl DebrisContext<'_> {
    /// Has the parts sweep to where the host has the limbs, and the capsule to the pelvis.
    pub(super) fn follow_limbs(&mut self, body: BodyId) {
        let (Some(unit), Ok(state)) = (self.debris.units.table.get_mut(body), self.bodies.get(body)) else { return };
        let (skeleton, count) = (&unit.definition.skeleton, unit.limbs.len());
        let (open, height) = (connect(skeleton, &mut unit.limbs), skeleton.height());
        let blown = std::mem::take(&mut unit.blown) || open > 10.0 * height;
        let mut poses = [Pose::IDENTITY; limits::LIMBS];
        poses.iter_mut().zip(&unit.limbs).for_each(|(pose, limb)| *pose = limb.pose);
        let last = |index: usize| Solid::new(state, index).pose;

        // A limb that began behind a wall may come back through it.
        let passed = (0..if blown { 0 } else { count }).find_map(|index| {
            let wall = self.between(last(index).position, poses[index].position).filter(|wall| wall.distance > 0.0)?;
            (index == 0 || self.between(poses[0].position, poses[index].position).is_some()).then_some(wall.normal)
        });
        let Some(unit) = self.debris.units.table.get_mut(body) else { return };
        if blown || passed.is_some() || open > TORN * height {
            let velocity = if blown { Vec3::ZERO } else { unit.velocity().at_most(2.0 * unit.definition.fastest) };
            let normal = passed.unwrap_or_default();
            for (index, limb) in unit.limbs.iter_mut().enumerate() {
                limb.pose = if blown || passed.is_some() { last(index) } else { limb.pose };
                (limb.velocity, limb.spin) = (velocity - normal * velocity.dot(normal).min(0.0), Vec3::ZERO);
            }
            unit.stale = true;
        }

        let frame = Pose::new(unit.limbs[0].pose.position, state.motion.start.rotation);
        poses.iter_mut().zip(&unit.limbs).for_each(|(pose, limb)| *pose = within(frame, limb.pose));
        sweep_limbs(self.bodies, body, &poses[..count]);
        let next = Move::to(frame).velocity(unit.limbs[0].velocity);
        self.bodies.wake(body).into_iter().for_each(|state| state.next = Some(next));
    }

    /// Stops a ragdoll for good. One that is in the air is put on the ground below it.
    pub(super) fn lay_out(&mut self, body: BodyId) -> Result {
        let (state, up) = (self.bodies.get(body)?, self.up());
        let falls = (0..self.debris.units.get(body)?.limbs.len()).filter_map(|index| {
            let limb = Solid::new(state, index);
            let ground = self.cast(limb.centre(), -up, limits::SIZE, |other| other != body)?;
            Some(ground.distance - (limb.centre() - limb.farthest(-up)).dot(up))
        });
        let fall = falls.reduce(f64::min).filter(|&fall| fall > 0.1 && self.gravity != Vec3::ZERO).unwrap_or(0.0);
        let pose = Pose::new(state.motion.start.position - up * fall, state.motion.start.rotation);
        for limb in &mut self.debris.units.get_mut(body)?.limbs {
            (limb.pose.position, limb.velocity, limb.spin) = (limb.pose.position - up * fall, Vec3::ZERO, Vec3::ZERO);
        }
        self.put_unit(body, pose);
        Ok(())
    }
}
