//! Where on a body to aim. Its origin will not do: that may be on the ground, between two hulls or behind a wall.

use super::DefenceContext;
use crate::base::stored::bounds::POSITION;
use crate::base::{Point, ProjectileId, Purpose, Random, Vec3, digest_fields, min, mix};
use crate::collision::{BodyState, Geometry, PartState};
use crate::model::SCENERY;

/// The middles of so many parts are offered first.
const BEST_PARTS: usize = 3;
/// A point on a surface is moved this share of the way to its part's middle, so that a shot does not merely graze it.
/// Random points are moved less, since they are there to find what barely shows.
const INSET: (f64, f64) = (0.15, 0.04);
const RANDOM_POINTS: usize = 5;
/// A point of a mesh is moved no more than this, in metres, since the mesh's middle may be empty.
const MESH_INSET: f64 = 0.1;

/// A point of a body, in the frame of one of its parts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct AimPoint {
    part: u32,
    point: Vec3,
}
digest_fields!(AimPoint: part, point[POSITION]);

impl AimPoint {
    /// Where it is in the world, `time` into the tick.
    #[inline]
    pub fn at(&self, body: &BodyState, time: f64) -> Vec3 {
        let part = body.parts.list.get(self.part as usize);
        part.map_or_else(|| body.origin_at(time), |part| body.frame(part, None).pose(time) * self.point)
    }

    pub fn part(&self) -> u32 {
        self.part
    }

    /// Whether its part is still there to be hit.
    pub fn is_solid(&self, body: &BodyState) -> bool {
        body.parts.list.get(self.part as usize).is_some_and(|part| part.blocks)
    }

    fn middle(body: &BodyState, part: u32) -> Self {
        let shape = &body.parts.list[part as usize].definition.shape;
        let point = match shape.geometry() {
            Geometry::Hull { vertices, .. } => {
                vertices.iter().fold(Vec3::ZERO, |sum, &vertex| sum + vertex) / vertices.len() as f64
            }
            Geometry::Heightfield { .. } => {
                shape.nearest(Vec3::Y * shape.bounds().high.y, f64::INFINITY).unwrap_or_default()
            }
            _ => shape.bounds().centre(),
        };
        Self { part, point }
    }

    /// A surface's point in its part's frame, moved a `share` of the way to the middle of that part.
    fn inset(body: &BodyState, (part, point): (u32, Vec3), share: f64) -> Self {
        let (inward, shape) =
            (Self::middle(body, part).point - point, &body.parts.list[part as usize].definition.shape);
        let most = if matches!(shape.geometry(), Geometry::Mesh { .. }) { MESH_INSET } else { f64::INFINITY };
        Self { part, point: point + (inward * share).at_most(most) }
    }

    /// Just inside the surface, where that is nearest to a point in the world. It is at most a metre deep, since range
    /// and arcs are tested against it.
    pub fn nearest(body: &BodyState, point: Vec3, time: f64) -> Option<Self> {
        let surface = body.nearest_surface(point, time)?;
        let size = body.parts.list[surface.0 as usize].definition.shape.radius();
        Some(Self::inset(body, surface, min(INSET.0, 1.0 / size)))
    }

    fn random(body: &BodyState, random: &mut Random) -> Option<Self> {
        let mut pick = |count: usize| (random.uniform() * count as f64) as usize;
        let index = pick(body.parts.list.len());
        let shape = &body.parts.list.get(index).filter(|part| part.blocks)?.definition.shape;
        if let Geometry::Mesh { vertices, triangles, .. } = shape.geometry() {
            let [a, b, c] = triangles.get(pick(triangles.len()))?.map(|corner| vertices[corner as usize]);
            let [across, along] = [random.uniform(), random.uniform().sqrt()].map(|share| 0.02 + 0.96 * share);
            return Some(Self { part: index as u32, point: a + (b - a + (c - b) * across) * along });
        }
        let bounds = shape.bounds();
        let around = Vec3::from(bounds.size().to_array().map(|side| 1.3 * side * (random.uniform() - 0.5)));
        let surface = shape.nearest(bounds.centre() + around, f64::INFINITY).filter(|_| !shape.is_ground())?;
        Some(Self::inset(body, (index as u32, surface), INSET.1))
    }
}

/// How much a hit on a part is worth, and then how large the part looks.
fn worth(body: &BodyState, part: &PartState) -> (u8, f64) {
    let definition = &part.definition;
    let class = match definition.recharge.is_some() || definition.one_way.is_some() || definition.shape.is_ground() {
        true => 0,
        false if body.is_vital(part) || body.drains_health(part) => 2,
        false => 1,
    };
    let Vec3 { x, y, z } = definition.shape.bounds().size();
    (class, x * y + y * z + z * x)
}

/// The parts that are most worth hitting, best first.
fn best_parts(body: &BodyState) -> [Option<u32>; BEST_PARTS] {
    let mut best = [None::<((u8, f64), u32)>; BEST_PARTS];
    for (index, part) in (0..).zip(&body.parts.list).filter(|(_, part)| part.blocks) {
        let worth = worth(body, part);
        if let Some(place) = best.iter().position(|other| other.is_none_or(|(other, _)| worth > other)) {
            best[place..].rotate_right(1);
            best[place] = Some((worth, index));
        }
    }
    best.map(|best| best.map(|(_, index)| index))
}

impl DefenceContext<'_> {
    /// Points of a body to try from a point in the world, best first: the middles of its best parts, its nearest point,
    /// its top and its sides. The last few are random and differ from one moment to the next, so that whatever
    /// shows of it is found in the end.
    pub(super) fn aim_points<'b>(&self, body: &'b BodyState, from: Vec3) -> impl Iterator<Item = AimPoint> + use<'b> {
        let (pose, bounds) = (body.motion.start, body.parts.bounds());
        let centre = pose * bounds.centre();
        let side = (centre - from).cross(Vec3::Y).unit().unwrap_or(Vec3::Z);
        let edges = [Vec3::Y, side, -side].into_iter().filter_map(move |way| {
            let outside = centre + way * (pose.rotation.inverse() * way).abs().dot(bounds.size());
            Some(AimPoint::inset(body, body.nearest_surface(outside, 0.0)?, INSET.0))
        });
        let key = ProjectileId::fragment(mix(body.id.to_bits()));
        let mut random = Random::new(self.seed, key, (self.now * 16.0) as u64, Purpose::AimPoint);
        (best_parts(body).into_iter().flatten().map(|part| AimPoint::middle(body, part)))
            .chain(std::iter::once_with(move || AimPoint::nearest(body, from, 0.0)).flatten())
            .chain(edges)
            .chain((0..RANDOM_POINTS).filter_map(move |_| AimPoint::random(body, &mut random)))
    }

    /// The best point of `target` that a straight line from a point of `own` meets, with no cover in the way.
    pub(super) fn visible_point(&self, own: &BodyState, from: Vec3, target: &BodyState) -> Option<AimPoint> {
        // Cover is what stays there: scenery, wrecks, and whatever is larger than the target.
        let blocks = |body: &BodyState| {
            let stays = body.team == SCENERY || body.out_of_action || body.length() > target.length();
            body.id == target.id || (body.id != own.id && stays)
        };
        self.aim_points(target, from).find(|point| {
            let line = Point::new(from, point.at(target, 0.0) - from);
            let past = line.position + line.velocity * 1.001;
            self.first_cover(0.0, [from, past], blocks).is_some_and(|hit| hit.body.id == target.id)
        })
    }

    /// Where to fly until a point has been chosen. Lines of sight are slow until the broad phase has the bodies that
    /// were added since the last tick, so the choice waits for that.
    pub(super) fn point_or_best(&self, point: Option<AimPoint>, target: &BodyState) -> AimPoint {
        let best = || best_parts(target)[0].map(|part| AimPoint::middle(target, part)).unwrap_or_default();
        point.filter(|point| point.is_solid(target)).unwrap_or_else(best)
    }

    /// The best point in view, or else the best one that there is.
    pub(super) fn best_point(&self, own: &BodyState, target: &BodyState) -> AimPoint {
        let from = own.origin_at(0.0);
        self.visible_point(own, from, target).or_else(|| self.aim_points(target, from).next()).unwrap_or_default()
    }
}
