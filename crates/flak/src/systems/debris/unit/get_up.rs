//! Finding room to stand, and blending back into the animation.

use std::f64::consts::TAU;

use super::super::DebrisContext;
use super::definition::{Unit, UnitStatus};
use super::{sweep_limbs, within};
use crate::base::{BodyId, Pose, Rotation, Vec3, limits};
use crate::model::Change;
use crate::systems::debris::queries::Solid;

/// The cosine of the steepest floor: 50°.
const STEEPEST: f64 = 0.64;
/// The least room left round a capsule, in metres.
const CLEAR: f64 = 0.01;
/// Places are tried on so many rings round the pelvis, with so many on each.
const RINGS: u32 = 8;
const SPOKES: u32 = 16;

impl DebrisContext<'_> {
    /// Stands a ragdoll's capsule up if there is room near, and returns its pose.
    pub(super) fn get_up(&mut self, body: BodyId) -> Option<Pose> {
        let (unit, rotation) = (self.debris.units.table.get(body)?, self.bodies.get(body).ok()?.motion.start.rotation);
        let (definition, pelvis, up) = (unit.definition.clone(), unit.limbs[0].pose, rotation * Vec3::Y);
        let lying = pelvis.rotation * definition.skeleton.limbs()[0].pose.rotation.inverse();
        let face_up = (lying * Vec3::Z).dot(up) > 0.0;

        let is_obstacle =
            |debris: &Self, other| debris.debris.items.table.get(other).is_none_or(|item| item.blocks_units());
        let reach = definition.reach + 2.0 * definition.height;
        self.find_parts(pelvis.position, reach, |debris, other| other != body && is_obstacle(debris, other));
        // With no other room, it stands among the limbs of those that are still down.
        let centre =
            [true, false].into_iter().find_map(|minds| self.find_room(&definition, pelvis.position, up, minds))?;

        // From its back it sits up toward its feet, and from its front it rises toward its head.
        let ahead = rotation.inverse() * (lying * Vec3::Y * if face_up { -1.0 } else { 1.0 } + lying * Vec3::Z * 0.1);
        let turn = Rotation::from_scaled_axis(Vec3::Y * libm::atan2(ahead.x, ahead.z));
        let pose = Pose::new(centre, (rotation * turn).normalised());
        self.put_unit(body, pose);
        let unit = self.debris.units.table.get_mut(body)?;
        (unit.status, unit.since) = (UnitStatus::GettingUp, self.now);
        for limb in &mut unit.limbs {
            (limb.pose, limb.velocity, limb.spin) = (within(pose, limb.pose), Vec3::ZERO, Vec3::ZERO);
        }
        self.report(body, Change::GetUp { face_up }, self.now);
        Some(pose)
    }

    /// The middle of the nearest capsule that stands on a floor, clear of the parts in the scratch list, and that the
    /// unit could crawl to from `pelvis` in a straight line.
    fn find_room(&self, unit: &Unit, pelvis: Vec3, up: Vec3, minds_ragdolls: bool) -> Option<Vec3> {
        let is_floor = |other| {
            self.debris.units.table.get(other).is_none()
                && self.scratch.parts.binary_search_by_key(&other, |part| part.body).is_ok()
        };
        let rise = 0.3 * unit.height;
        let headroom = self.cast(pelvis, up, rise, is_floor).map_or(rise, |roof| 0.8 * roof.distance);
        let (from, (u, v)) = (pelvis + up * headroom, up.basis());
        let places = (1..=RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke)));
        std::iter::once((0, 0)).chain(places).find_map(|(ring, spoke)| {
            let (sin, cos) = libm::sincos(TAU * f64::from(spoke) / f64::from(SPOKES));
            let (way, distance) = (u * cos + v * sin, unit.reach * f64::from(ring) / f64::from(RINGS));
            if ring > 0 && self.cast(from, way, distance, is_floor).is_some() {
                return None;
            }
            let floor = self.cast(from + way * distance, -up, headroom + 0.7 * unit.height + 0.5 * distance, is_floor);
            let floor = floor.filter(|floor| floor.distance > 0.0 && floor.normal.dot(up) > STEEPEST)?;
            self.fit(unit, from + way * distance - up * floor.distance, up, minds_ragdolls)
        })
    }

    /// The middle of a capsule over a point of a floor, raised just clear of a slope or a step, if it fits.
    fn fit(&self, unit: &Unit, floor: Vec3, up: Vec3, minds_ragdolls: bool) -> Option<Vec3> {
        let (radius, span) = (unit.radius + CLEAR, unit.height - 2.0 * unit.radius);
        let room = |point: Vec3| {
            let distances =
                self.scratch.parts.iter().filter_map(|&part| match self.debris.units.table.get(part.body) {
                    Some(other) if other.is_upright() => {
                        let (Unit { radius, height, .. }, body) = (&other.definition, self.bodies.get(part.body).ok()?);
                        let (local, half) = (body.motion.start.to_local(point), 0.5 * height - radius);
                        Some((local - Vec3::Y * local.y.clamp(-half, half)).length() - radius)
                    }
                    Some(other) if other.status == UnitStatus::Dead || !minds_ragdolls => None,
                    _ => Some(Solid::of(self.bodies, part)?.distance(point, radius)),
                });
            distances.fold(radius, f64::min)
        };
        let mut lift = 0.0;
        loop {
            let lack = radius - room(floor + up * (radius + lift));
            if lack < 0.2 * CLEAR {
                break;
            }
            lift += lack.max(0.01 * radius);
            if lift > 0.7 * radius {
                return None;
            }
        }
        // Balls this close leave no more of the capsule uncovered than the room that is left round it.
        let steps = (span / (2.0 * (unit.radius * CLEAR).sqrt())).ceil().clamp(1.0, 256.0) as u32;
        let foot = floor + up * (radius + lift);
        let mut balls = (1..=steps).rev().map(|step| foot + up * (span * f64::from(step) / f64::from(steps)));
        balls.all(|ball| room(ball) > radius - 0.2 * CLEAR).then_some(foot + up * (0.5 * span))
    }

    /// Has the parts sweep to their share of the way from where they lay to their animation.
    pub(super) fn blend_limbs(&mut self, body: BodyId) {
        let Some(unit) = self.debris.units.table.get_mut(body) else { return };
        let (share, mut poses) = (unit.animated(self.now), [Pose::IDENTITY; limits::LIMBS]);
        let blend = |from: Pose, to: Pose| {
            let turn = Rotation::from_scaled_axis((to.rotation * from.rotation.inverse()).scaled_axis() * share);
            Pose::new(from.position + (to.position - from.position) * share, turn * from.rotation)
        };
        // Each limb blends in its parent's frame, and about its joint, so that no joint opens.
        for (index, (limb, state)) in unit.definition.skeleton.limbs().iter().zip(&unit.limbs).enumerate() {
            poses[index] = match limb.joint {
                _ if share == 1.0 => state.animated,
                None => blend(state.pose, state.animated),
                Some(joint) => {
                    let parent = &unit.limbs[joint.parent];
                    let [from, to] = [(parent.pose, state.pose), (parent.animated, state.animated)]
                        .map(|(parent, own)| within(parent, own * joint.in_limb));
                    poses[joint.parent] * blend(from, to) * joint.in_limb.inverse()
                }
            };
        }
        sweep_limbs(self.bodies, body, &poses[..unit.limbs.len()]);
        if share == 1.0 {
            (unit.status, unit.since) = (UnitStatus::Standing, self.now);
        }
    }
}
