//! The nearest point of a shape.

use fearless_simd::Level;

use super::convex::Convex;
use super::heightfield::Heightfield;
use super::mesh::{Leaf, Mesh};
use super::{Shape, ShapeKind, triangle};
use crate::base::{Aabb, Vec3, max, min};

impl Shape {
    /// Its nearest point to `point`, if that is `within` so far. Inside a solid that is the point itself, but a mesh
    /// that is open or hollow is only its faces.
    #[inline]
    pub(crate) fn nearest(&self, point: Vec3, within: f64) -> Option<Vec3> {
        let nearest = match &self.0.kind {
            ShapeKind::Convex(convex) => on_convex(convex, point),
            ShapeKind::Mesh(mesh) if mesh.contains(point, Level::fallback()) => point,
            ShapeKind::Mesh(mesh) => on_mesh(mesh, point, within)?,
            ShapeKind::Heightfield(field) => field.nearest(point, within),
        };
        ((nearest - point).length() <= within).then_some(nearest)
    }

    /// The radius of a ball that holds it, about the centre of its bounds.
    pub(crate) fn radius(&self) -> f64 {
        match self.0.kind {
            ShapeKind::Convex(Convex::Sphere { radius }) => radius,
            ShapeKind::Convex(Convex::Capsule { radius, half }) => radius + half,
            _ => 0.5 * self.bounds().size().length(),
        }
    }

    /// About the radius of the disc that it shows from any side: half the middle one of its three sizes.
    pub(crate) fn girth(&self) -> f64 {
        let Vec3 { x, y, z } = self.bounds().size();
        0.5 * max(min(x, y), min(max(x, y), z))
    }

    pub(crate) fn plane_normal(&self) -> Option<Vec3> {
        if let ShapeKind::Convex(Convex::Plane { normal }) = self.0.kind { Some(normal) } else { None }
    }

    /// Whether it is a plane or a heightfield.
    pub(crate) fn is_ground(&self) -> bool {
        matches!(self.0.kind, ShapeKind::Heightfield(_) | ShapeKind::Convex(Convex::Plane { .. }))
    }
}

#[inline]
fn on_convex(convex: &Convex, point: Vec3) -> Vec3 {
    let on_ball = |centre: Vec3, radius: f64| {
        let distance = (point - centre).length();
        if distance > radius { centre + (point - centre) * (radius / distance) } else { point }
    };
    match *convex {
        Convex::Sphere { radius } => on_ball(Vec3::ZERO, radius),
        Convex::Capsule { radius, half } => on_ball(Vec3::Y * point.y.clamp(-half, half), radius),
        Convex::Plane { normal } => point - normal * max(normal.dot(point), 0.0),
        Convex::Cuboid { half } => point.max(-half).min(half),
        Convex::Cylinder { .. } => convex.nearest(point),
        Convex::Hull(ref hull) if hull.contains(point) => point,
        Convex::Hull(ref hull) => hull.nearest(point),
    }
}

fn on_mesh(mesh: &Mesh, point: Vec3, within: f64) -> Option<Vec3> {
    let (mut order, mut nearest) = ((within, u32::MAX), None);
    mesh.tree.nearest(point, within, &mut |leaf| {
        for index in Leaf(leaf).triangles() {
            let on_face = triangle::nearest(mesh.triangles[index as usize].map(|i| mesh.vertices[i as usize]), point);
            let distance = (on_face - point).length();
            if (distance, index) < order {
                (order, nearest) = ((distance, index), Some(on_face));
            }
        }
        order.0
    });
    nearest
}

impl Heightfield {
    /// Starts from the ground straight below, and looks at every square that could be nearer than that.
    fn nearest(&self, point: Vec3, within: f64) -> Vec3 {
        let Aabb { low, high } = self.bounds;
        let squares = self.samples().map(|count| count - 1);
        let side = [(high.x - low.x) / squares[0] as f64, (high.z - low.z) / squares[1] as f64];
        let square = |at: Vec3| {
            let place = [(at.x - low.x) / side[0], (at.z - low.z) / side[1]];
            [0, 1].map(|i| (place[i] as usize).min(squares[i] - 1))
        };
        let corners = |[column, row]: [usize; 2]| {
            [(column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)].map(|(column, row)| {
                let height = self.vertex(column, row).y;
                Vec3::new(low.x + column as f64 * side[0], height, low.z + row as f64 * side[1])
            })
        };

        let boxed = point.max(low).min(high);
        let [a, b, c, d] = corners(square(boxed));
        let (u, v) = ((boxed.x - a.x) / side[0], (boxed.z - a.z) / side[1]);
        let ground = if u + v <= 1.0 {
            a.y + u * (b.y - a.y) + v * (c.y - a.y)
        } else {
            d.y + (1.0 - u) * (c.y - d.y) + (1.0 - v) * (b.y - d.y)
        };
        if boxed.y <= ground {
            return boxed;
        }
        let mut best = Vec3 { y: ground, ..boxed };
        let (reach, over) = (within.min((best - point).length()), point.y - boxed.y);
        let across = Vec3::splat(max(reach * reach - over * over, 0.0).sqrt());
        let [first, last] = [point - across, point + across].map(square);
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                let [a, b, c, d] = corners([column, row]);
                let Aabb { low, high } = Aabb::of([a, b, c, d]);
                let (gap, to_best) = (point.max(low).min(high) - point, best - point);
                if gap.dot(gap) < to_best.dot(to_best) {
                    let on_faces = [[a, c, b], [b, c, d]].map(|face| triangle::nearest(face, point));
                    best = triangle::nearest_of([best].into_iter().chain(on_faces), point);
                }
            }
        }
        best
    }
}
