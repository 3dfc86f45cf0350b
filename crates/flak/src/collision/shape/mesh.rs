//! Triangle meshes, open or closed.

use super::faces::Face;
use super::interior::{Interior, Winding};
use super::line::{Entry, Exit, Line, Side, TOUCH, leaving, touch_along};
use super::triangle::Shear;
use super::{faces, triangle};
use crate::base::{Aabb, Result, Vec3, error};
use crate::collision::{Bvh, BvhBuilder, Segment};

pub(super) struct Mesh {
    pub vertices: Vec<Vec3>,
    /// Any that have no area come last, and are not in the BVH. They are kept only if they close the mesh.
    pub triangles: Vec<[u32; 3]>,
    pub skin: Option<f64>,
    pub tree: Bvh,
    pub winding: Winding,
    /// It has one if it is solid from inside: closed, wound outward, and with no skin.
    pub interior: Option<Interior>,
}

impl Mesh {
    pub fn new(vertices: Vec<Vec3>, mut triangles: Vec<[u32; 3]>, skin: Option<f64>) -> Result<Self> {
        if let Some(index) = triangles.iter().flatten().find(|&&index| index as usize >= vertices.len()) {
            let problem = format_args!("name vertex {index}, but there are only {} vertices", vertices.len());
            return Err(error::invalid("triangles", problem));
        }
        let corners = |triangle: &[u32; 3]| triangle.map(|index| vertices[index as usize]);
        let slivers = Vec::from_iter(triangles.extract_if(.., |it| triangle::normal(corners(it)).is_none()));
        if triangles.is_empty() {
            return Err(error::invalid("triangles", "must hold at least one triangle that has an area"));
        }
        let mut tree = Bvh::default();
        BvhBuilder::thorough()
            .build(&mut tree, (0..).zip(triangles.iter().map(|triangle| Aabb::of(corners(triangle)))));
        let mut winding = Winding::of(triangles.iter().map(corners), &tree.bounds);
        // Where a face has a corner in the middle of an edge, only a sliver may join that edge's halves to the whole.
        if winding == Winding::Open && !slivers.is_empty() {
            winding = Winding::of(triangles.iter().chain(&slivers).map(corners), &tree.bounds);
            triangles.extend(slivers.iter().filter(|_| winding != Winding::Open));
        }
        let mut mesh = Self { vertices, triangles, skin, tree, winding, interior: None };
        mesh.interior = (winding == Winding::Outward && skin.is_none()).then(|| Interior::new(&mesh));
        Ok(mesh)
    }

    #[inline]
    pub fn corners(&self, triangle: u32) -> [Vec3; 3] {
        self.triangles[triangle as usize].map(|index| self.vertices[index as usize])
    }

    /// Whether a point in a triangle's plane is on it.
    pub fn holds(&self, triangle: u32, point: Vec3) -> bool {
        let corners @ [a, b, c] = self.corners(triangle);
        triangle::is_over(corners, (b - a).cross(c - a), point)
    }

    fn segment(line: &Line) -> Segment {
        Segment { from: line.from, along: line.direction, end: line.length, pad: line.radius + 2.0 * TOUCH }
    }

    pub fn triangles_near(&self, line: &Line, visit: &mut dyn FnMut([Vec3; 3])) {
        self.tree.walk(line.level, &Self::segment(line), &mut |triangle| {
            visit(self.corners(triangle));
            f64::INFINITY
        });
    }

    pub fn entry(&self, line: &Line) -> Option<Entry> {
        if !line.from_outside && self.contains(line.from, line.level) {
            return Entry::inside(line);
        }
        let (mut shear, mut nearest, mut found, mut outward) = (None, line.length, u32::MAX, None);
        self.tree.walk(line.level, &Self::segment(line), &mut |triangle| {
            let (corners, shear) = (self.corners(triangle), shear.get_or_insert_with(|| Shear::new(line)));
            if let Some(distance) = shear.crossing(corners).filter(|&distance| (distance, triangle) < (nearest, found))
                && let Some(normal) = triangle::normal(corners)
            {
                // A line that starts on a face and heads out of its front has not met it.
                let rise = normal.dot(line.direction);
                let soonest = match (rise > 0.0, line.touching) {
                    (true, _) if line.from_outside => f64::INFINITY,
                    (true, true) => leaving(rise),
                    (true, false) => 1e-10,
                    (false, true) => -touch_along(rise),
                    (false, false) => 0.0,
                };
                if distance >= soonest {
                    (nearest, found, outward) = (distance, triangle, Some(normal));
                }
            }
            nearest
        });
        let normal = outward?;
        let (normal, side) =
            if normal.dot(line.direction) > 0.0 { (-normal, Side::Back) } else { (normal, Side::Front) };
        Some(Entry { distance: nearest.max(0.0), normal, side, face: found })
    }

    /// Gathers the faces along ever more of the line, until they settle where the solid ends.
    pub fn exit(&self, line: &Line, entry: &Entry, faces: &mut Vec<Face>) -> Exit {
        let shear = Shear::new(line);
        let inside = self.tree.bounds.clip(line.from, Aabb::inverse(line.direction), TOUCH, 0.0, f64::INFINITY);
        let farthest = inside.map_or(0.0, |(_, far)| far);
        let mut length = 2.0;
        loop {
            faces.clear();
            let outward = if entry.side == Side::Back { -entry.normal } else { entry.normal };
            faces.push(Face::new(0.0, outward, line));
            self.triangles_near(&Line { length, ..*line }, &mut |corners| {
                if let Some(distance) = shear.crossing(corners).filter(|distance| (-TOUCH..=length).contains(distance))
                    && let Some(normal) = triangle::normal(corners)
                {
                    faces.push(Face::new(distance, normal, line));
                }
            });
            let known = if length >= farthest { f64::INFINITY } else { length };
            if let Some(exit) = faces::exit(faces, self.skin, known) {
                return exit;
            }
            length *= 8.0;
        }
    }
}
