//! The part that a projectile is inside, and where it will exit.

use super::resistance::Resistance;
use crate::ballistics::Tag;
use crate::base::{BodyId, MaterialId, Point, ProjectileId, Vec3, digest_fields, max};
use crate::collision::{Exit, Hit, Scene, touch_along};
use crate::model::Target;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Inside {
    pub projectile: ProjectileId,
    /// At which of its contacts it went in.
    pub contact: u16,
    pub(super) target: Target,
    pub(super) material: MaterialId,
    /// The part's `damage`.
    pub(super) weight: f64,
    pub(super) resistance: Resistance,
    /// The path runs exactly along one of its faces.
    brushes: bool,
    /// The part has been teleported away.
    pub(super) left_behind: bool,
    /// From the start of the leg to the exit, in the part's frame.
    pub(super) left: f64,
    /// With no more than this left, it touches the exit.
    pub(super) slack: f64,
    /// How far the leg goes for each metre of that.
    pace: f64,
    /// Where it went in, in the part's frame.
    pub(super) entry: Vec3,
    /// The exit and its normal, in the part's frame.
    pub(super) exit: Vec3,
    pub(super) normal: Vec3,
    pub(super) speed_in: f64,
    /// What the projectile has lost to it so far.
    pub(super) momentum: Vec3,
    pub(super) energy: f64,
}
digest_fields!(Inside: projectile, contact, target, material, weight, resistance, brushes, left_behind, left,
    slack[0.0..=1.0], pace,
    exit, normal, speed_in, momentum, energy, entry = { Vec3::ZERO });

/// What each part resists with. On the seam of two blocks a path is in both, and pays for one.
pub(super) fn resistances(inside: &[Inside]) -> impl Iterator<Item = Resistance> {
    let solid = inside.iter().any(|inside| !inside.brushes);
    inside.iter().map(move |inside| if solid && inside.brushes { Resistance::default() } else { inside.resistance })
}

impl Inside {
    pub(super) fn new(tag: &Tag, hit: &Hit, weight: f64, resistance: Resistance, exit: &Exit, brushes: bool) -> Self {
        let part = &hit.part().definition;
        let mut inside = Self {
            projectile: tag.id,
            contact: tag.contacts,
            target: hit.target(),
            material: part.material,
            weight,
            entry: hit.toi.point.position,
            resistance,
            brushes,
            left_behind: false,
            left: 0.0,
            slack: 0.0,
            pace: 1.0,
            exit: Vec3::ZERO,
            normal: Vec3::ZERO,
            speed_in: hit.toi.point.velocity.length(),
            momentum: Vec3::ZERO,
            energy: 0.0,
        };
        inside.head_for(hit.toi.point.position, hit.toi.point.velocity / inside.speed_in, exit.distance, exit.normal);
        inside
    }

    pub(super) fn head_for(&mut self, from: Vec3, direction: Vec3, distance: f64, normal: Vec3) {
        (self.left, self.exit, self.normal) = (distance, from + direction * distance, normal);
        self.slack = touch_along(normal.dot(direction));
    }

    /// If it is in this body, it does that no damage.
    pub fn spare(&mut self, body: BodyId) {
        if self.target.part.body == body {
            self.weight = 0.0;
        }
    }

    /// How far along the leg its exit is.
    pub(super) fn along_leg(&self) -> f64 {
        self.left * self.pace
    }

    /// `ratio` is the projectile's speed in the leg's frame over that in this part's, if the two move apart. That holds
    /// only for a while, so the leg then goes half the way, and the rest is measured again.
    pub(super) fn keep_pace(&mut self, ratio: Option<f64>) {
        self.pace = ratio.map_or(1.0, |ratio| if self.left > 0.0001 { 0.5 * ratio } else { ratio });
    }

    /// Measures the way out again from a point in the part's frame, when the path has not been straight there.
    /// Only a convex shape can be asked from inside. Any other is left by the plane of the exit first found.
    pub(super) fn survey(&mut self, scene: &Scene, point: Point, radius: f64) {
        let direction = point.velocity.unit().unwrap_or(self.normal);
        let to_plane = self.normal.dot(self.exit - point.position) / max(self.normal.dot(direction), 0.01);
        let exit = scene.convex_exit(self.target.part, point.position, direction, radius);
        let (distance, normal) = exit.map_or((max(to_plane, 0.0), self.normal), |exit| (exit.distance, exit.normal));
        self.head_for(point.position, direction, distance, normal);
    }
}
