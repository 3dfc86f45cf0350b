//! Spatial queries for debris: what is near, what touches, and what is below.

use super::DebrisContext;
use crate::base::{Aabb, BodyId, Motion, PartId, Point, Pose, TotalSort, Vec3, digest_fields};
use crate::collision::{Bodies, BodiesAt, BodyState, Path, QueryFilter, Scene, Segment, Shape};

/// A shape where it is in the world.
#[derive(Clone, Copy)]
pub(crate) struct Solid<'a> {
    pub shape: &'a Shape,
    pub pose: Pose,
}

impl<'a> Solid<'a> {
    pub fn new(body: &'a BodyState, index: usize) -> Self {
        let part = &body.parts.list[index];
        Self { shape: &part.definition.shape, pose: body.pose_of(part) }
    }

    /// The part, if it is there and blocks.
    pub fn of(bodies: &'a Bodies, part: PartId) -> Option<Self> {
        let (body, state) = bodies.part(part).ok()?;
        state.blocks.then(|| Self::new(body, part.index()))
    }

    pub fn centre(&self) -> Vec3 {
        self.pose * self.shape.bounds().centre()
    }

    fn nearest(&self, point: Vec3, within: f64) -> Option<Vec3> {
        self.shape.nearest(self.pose.to_local(point), within).map(|nearest| self.pose * nearest)
    }

    /// How far it is from a point, or `within` if that is less.
    pub fn distance(&self, point: Vec3, within: f64) -> f64 {
        self.nearest(point, within).map_or(within, |nearest| (nearest - point).length())
    }

    /// About its farthest point along a unit vector.
    pub fn farthest(&self, way: Vec3) -> Vec3 {
        let far = 100.0 * self.shape.radius();
        self.nearest(self.centre() + way * far, 2.0 * far).unwrap_or(self.centre())
    }

    /// A point of it within `gap` of the other, searched for from `point`. Each round makes for its farthest point
    /// toward the other, and stops where the line there is nearest (Frank and Wolfe's method).
    pub fn touch(&self, other: &Solid, mut point: Vec3, gap: f64) -> Option<Vec3> {
        let within = 2.0 * self.shape.radius() + gap;
        for _ in 0..6 {
            let toward = other.nearest(point, within)? - point;
            if toward.length() <= gap {
                return Some(point);
            }
            let way = toward.unit()?;
            let along = self.farthest(way) - point;
            if toward.length() - along.dot(way) > 2.0 * gap {
                return None;
            }
            let (mut low, mut high) = (0.0, 1.0);
            for _ in 0..10 {
                let shares = [0.45, 0.55].map(|share| low + (high - low) * share);
                let [first, second] = shares.map(|share| other.distance(point + along * share, within));
                if first < second { high = shares[1] } else { low = shares[0] }
            }
            point += along * if high == 1.0 { 1.0 } else { 0.5 * (low + high) };
        }
        (other.distance(point, within) <= gap).then_some(point)
    }

    /// Whether its surface near a point faces up enough to lie on: rising from there takes one away from it.
    pub fn is_under(&self, point: Vec3, up: Vec3) -> bool {
        self.distance(point + up * 0.1, 1e3) - self.distance(point, 1e3) > 0.025
    }
}

/// A box in the world round a body's parts.
pub(super) fn bounds(body: &BodyState) -> Aabb {
    let placed = (0..body.parts.list.len()).map(|index| Solid::new(body, index));
    placed.fold(Aabb::EMPTY, |all, solid| all.union(&solid.shape.bounds().placed(solid.pose)))
}

/// Where a line meets a surface.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub distance: f64,
    pub normal: Vec3,
}

impl DebrisContext<'_> {
    /// Visits each body that may be within `reach` of a point, and perhaps others, in no order.
    pub(super) fn each_near(&self, point: Vec3, reach: f64, mut visit: impl FnMut(&BodyState)) {
        let around = Segment { from: point, along: Vec3::ZERO, end: 1.0, pad: reach + Scene::MARGIN };
        self.broad_phase.near(self.level, &around, |slot| {
            self.bodies.at(slot).into_iter().for_each(&mut visit);
            1.0
        });
    }

    /// Fills the scratch list with the solid parts of `wanted` bodies within `reach` of a point, in order.
    pub(super) fn find_parts(&mut self, point: Vec3, reach: f64, wanted: impl Fn(&Self, BodyId) -> bool) {
        let mut parts = std::mem::take(&mut self.scratch.parts);
        parts.clear();
        self.each_near(point, reach, |body| {
            if body.layers & self.debris.settings.solid == 0 || !wanted(self, body.id) {
                return;
            }
            let mut offer = |index: u32| {
                let part = &body.parts.list[index as usize];
                let is_solid = part.blocks && part.definition.one_way.is_none();
                if is_solid && Solid::new(body, index as usize).nearest(point, reach).is_some() {
                    parts.push(PartId { body: body.id, index });
                }
                reach
            };
            match body.parts.list.len() {
                1 => drop(offer(0)),
                _ => body.parts.nearest(body.motion.start.to_local(point), reach, &mut offer),
            }
        });
        parts.sort_total();
        parts.dedup();
        self.scratch.parts = parts;
    }

    /// The first solid surface of a `wanted` body from a point along a unit vector.
    pub(super) fn cast(&self, from: Vec3, way: Vec3, range: f64, wanted: impl Fn(BodyId) -> bool) -> Option<Found> {
        let scene = Scene {
            bodies: BodiesAt::now(self.bodies),
            library: self.library,
            teams: self.teams,
            broad_phase: self.broad_phase,
            level: self.level,
        };
        let probe = QueryFilter::ray(self.debris.settings.solid, Some(0.0));
        let is_one_way = |part| self.bodies.part(part).is_ok_and(|(_, part)| part.definition.one_way.is_some());
        let path = Path::free(Point::new(from, way), Vec3::ZERO, 0.0, range);
        let hit = scene.first_hit(&path, &probe, |part| !wanted(part.body) || is_one_way(part))?;
        Some(Found { distance: hit.toi.time, normal: hit.in_world().1 })
    }

    /// The first scenery between two points.
    pub(super) fn between(&self, from: Vec3, to: Vec3) -> Option<Found> {
        self.cast(from, (to - from).unit()?, (to - from).length(), |body| self.is_scenery(body))
    }

    /// It is neither an item nor a unit.
    pub(super) fn is_scenery(&self, body: BodyId) -> bool {
        self.debris.items.table.get(body).is_none() && self.debris.units.table.get(body).is_none()
    }

    /// Puts a body somewhere at once, and stops it.
    pub(super) fn put(&mut self, body: BodyId, pose: Pose) {
        if let Ok(state) = self.bodies.get_mut(body) {
            if state.motion.start != pose {
                self.history.note_jump(state);
                self.broad_phase.touch(body.slot);
            }
            (state.motion, state.next) = (Motion::still(pose), None);
            (state.velocity, state.spin) = (Vec3::ZERO, Vec3::ZERO);
        }
    }
}

/// Detects rest from position, not velocity, since a body at rest in a physics engine may still jitter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Calm {
    pub pose: Pose,
    pub since: f64,
}
digest_fields!(Calm: pose, since);

impl Calm {
    /// For how long it has stayed within `slack` of one pose.
    pub fn watch(&mut self, pose: Pose, slack: f64, now: f64) -> f64 {
        if has_moved(self.pose, pose, slack) {
            *self = Self { pose, since: now };
        }
        now - self.since
    }
}

/// Whether a point half a metre from the origin may have moved by more than `slack`.
pub(super) fn has_moved(from: Pose, to: Pose, slack: f64) -> bool {
    let [x, y, z, _] = (to.rotation * from.rotation.inverse()).to_array();
    (to.position - from.position).length() + Vec3::new(x, y, z).length() > slack
}
