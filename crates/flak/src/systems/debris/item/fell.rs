//! Felling a tree, and splitting it into logs.

use std::f64::consts::FRAC_PI_4;

use super::super::DebrisContext;
use super::support::GAP;
use crate::base::{BodyId, Pose, Result, Rotation, Vec3, error, limits};
use crate::collision::{Body, BodyState, Geometry, Shape};
use crate::model::{Change, Felling, Request};
use crate::systems::debris::queries::Solid;

/// A log is shorter than its share of the trunk by this part of it, so that no two touch.
const KERF: f64 = 0.02;
const WOOD: f64 = 600.0;

/// The part that splits, with Y along its longest side.
struct Trunk {
    pose: Pose,
    size: Vec3,
    is_square: bool,
}

impl Trunk {
    fn of(body: &BodyState, felling: &Felling) -> Self {
        let solid = Solid::new(body, felling.trunk);
        let size = solid.shape.bounds().size();
        let (axis, size) = match size.largest() {
            longest if longest == size.y => (Vec3::Y, size),
            longest if longest == size.x => (Vec3::X, Vec3::new(size.y, size.x, size.z)),
            _ => (Vec3::Z, Vec3::new(size.x, size.z, size.y)),
        };
        let pose = Pose::new(solid.centre(), solid.pose.rotation * Rotation::between(Vec3::Y, axis));
        Self { pose, size, is_square: matches!(solid.shape.geometry(), Geometry::Cuboid { .. }) }
    }

    fn radius(&self) -> f64 {
        0.5 * self.size.x.min(self.size.z)
    }

    /// The point of its axis that is this share of the way along it.
    fn at(&self, share: f64) -> Vec3 {
        self.pose * (Vec3::Y * ((share - 0.5) * self.size.y))
    }

    /// The margin keeps a height that came through an `f32` from losing a log.
    fn logs(&self, felling: &Felling) -> f64 {
        (self.size.y / felling.log_length * (1.0 + 1e-6)).floor().max(1.0)
    }
}

impl DebrisContext<'_> {
    pub fn fell(&mut self, body: BodyId, felling: Felling) -> Result {
        felling.validate()?;
        let (state, up) = (self.bodies.get(body)?, self.up());
        if felling.trunk >= state.parts.list.len() {
            let problem = format_args!("is part {}, and the body has {}", felling.trunk, state.parts.list.len());
            return Err(error::invalid("trunk", problem));
        }
        let trunk = Trunk::of(state, &felling);
        if trunk.logs(&felling) > limits::LOGS as f64 && !Solid::new(state, felling.trunk).shape.is_ground() {
            let problem =
                format_args!("would make {} logs, and a tree yields at most {}", trunk.logs(&felling), limits::LOGS);
            return Err(error::invalid("log_length", problem));
        }
        if self.debris.items.table.get(body).is_some_and(|item| item.carried.is_some()) {
            return Err(error::invalid("body", "is carried, and cannot be felled"));
        }

        // It turns about the edge of its foot, with the energy to lift its middle over that edge and `push` to spare.
        let (mut velocity, mut spin) = (state.velocity, state.spin);
        if let Some(axis) = up.cross(felling.toward).unit() {
            let (half, radius) = (0.5 * trunk.size.y, 0.5 * trunk.size.x.max(trunk.size.z));
            let [one, other] = [0.0, 1.0].map(|share| trunk.at(share));
            let edge = if one.dot(up) <= other.dot(up) { one } else { other } + axis.cross(up) * radius;
            let squared = half * half + radius * radius;
            let needed = 2.0 * self.gravity.length() * (squared.sqrt() - half) / (4.0 / 3.0 * squared);
            let turn = axis * (felling.push * felling.push + 1.5 * needed).sqrt();
            (velocity, spin) = (velocity + turn.cross(state.motion.start.position - edge), spin + turn);
        }
        self.add_item(body, felling.logs)?;
        self.restart(body, Some((velocity, spin))).into_iter().for_each(|item| item.felling = Some(felling));
        Ok(())
    }

    /// Whether the trunk lies on something. Its lower third is left out, since a tree begins with its foot down.
    pub(super) fn has_landed(&mut self, body: BodyId, felling: &Felling) -> bool {
        let Ok(trunk) = self.bodies.get(body).map(|state| Trunk::of(state, felling)) else { return false };
        let (up, reach) = (self.up(), trunk.radius() + 2.0 * GAP);
        let rise = (trunk.pose.rotation * Vec3::Y).dot(up);
        if rise.abs() > 0.9 {
            return false;
        }
        let is_ground = |debris: &Self, other| {
            debris.is_scenery(other) || debris.debris.items.table.get(other).is_some_and(|item| item.felling.is_none())
        };
        self.find_parts(trunk.pose.position, 0.5 * trunk.size.y + reach, is_ground);
        let steps = (trunk.size.y / reach).clamp(4.0, 64.0) as u32;
        let shares = (0..=steps).map(|step| f64::from(step) / f64::from(steps) * (2.0 / 3.0));
        let mut points = shares.map(|share| trunk.at(if rise > 0.0 { 1.0 - share } else { share }));
        points.any(|point| {
            let mut solids = self.scratch.parts.iter().filter_map(|&part| Solid::of(self.bodies, part));
            solids.any(|solid| solid.distance(point, reach) < reach && solid.is_under(point, up))
        })
    }

    pub(super) fn split(&mut self, body: BodyId, felling: &Felling) {
        let Ok(tree) = self.bodies.get(body).cloned() else { return };
        let (trunk, up) = (Trunk::of(&tree, felling), self.up());
        let (count, part) = (trunk.logs(felling).min(limits::LOGS as f64), &tree.parts.list[felling.trunk].definition);
        let length = felling.log_length.min(trunk.size.y / count) * (1.0 - KERF);
        let (shape, area) = match trunk.is_square {
            true => (Shape::cuboid(Vec3 { y: length, ..trunk.size }), trunk.size.x * trunk.size.z),
            false => (Shape::cylinder(trunk.radius(), length), FRAC_PI_4 * 4.0 * trunk.radius() * trunk.radius()),
        };
        let density =
            felling.density.or(self.library.material(part.material).material.response.density()).unwrap_or(WOOD);

        let mut logs = 0;
        for index in 0..count as u32 {
            let pose = Pose::new(trunk.at((f64::from(index) + 0.5) / count), trunk.pose.rotation.normalised());
            // The ground has taken what it had of a fall.
            let velocity = tree.velocity_at(pose.position, 0.0);
            let velocity = velocity + up * (felling.pop - velocity.dot(up).min(0.0));
            let log = shape.clone().map(|shape| Body::solid(shape, part.material).pose(pose));
            let log = log.map(|log| log.layers(tree.layers).team(tree.team).user(tree.user));
            let Ok(log) = log.and_then(|log| self.bodies.add(log)) else { break };
            self.history.note_added(log);
            self.broad_phase.touch(log.slot);
            _ = self.add_item(log, felling.logs);
            self.restart(log, Some((velocity, tree.spin)));
            let (mass, damping) = (density * area * length, felling.damping);
            self.requests.push(Request::Spawn { body: log, body_user: tree.user, from: body, mass, damping });
            logs += 1;
        }
        self.report(body, Change::Split { logs }, self.now);
        self.remove_item(body);
    }
}
