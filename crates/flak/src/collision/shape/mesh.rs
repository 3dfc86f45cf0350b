//! Triangle meshes, open or closed.

use std::ops::Range;

use super::faces::Face;
use super::interior::{Interior, Winding};
use super::line::{Entry, Exit, Line, Side, TOUCH, leaving, touch_along};
use super::triangle::Shear;
use super::{faces, triangle};
use crate::base::{Aabb, Result, Vec3, each_axis, error};
use crate::collision::{Bvh, BvhBuilder, Segment};

pub(super) struct Mesh {
    pub vertices: Vec<Vec3>,
    /// Any that have no area come last, and are not in the BVH. They are kept only if they close the mesh.
    pub triangles: Vec<[u32; 3]>,
    pub skin: Option<f64>,
    /// Its items are [`Leaf`]s.
    pub tree: Bvh,
    pub winding: Winding,
    /// It has one if it is solid from inside: closed, wound outward, and with no skin.
    pub interior: Option<Interior>,
}

/// A triangle, with the next one if they share about the same box, as the halves of a quad do. That halves most trees.
#[derive(Clone, Copy)]
pub(super) struct Leaf(pub u32);

impl Leaf {
    /// Each leaf's number and box, from the box of each triangle.
    fn pair_up(boxes: impl Iterator<Item = Aabb>) -> impl Iterator<Item = (u32, Aabb)> {
        let area = |bounds: &Aabb| {
            let Vec3 { x, y, z } = bounds.size();
            x * y + y * z + z * x
        };
        let mut boxes = (0u32..).zip(boxes).peekable();
        std::iter::from_fn(move || {
            let (index, own) = boxes.next()?;
            let twin = boxes.next_if(|(_, next)| area(&own.union(next)) <= 0.8 * (area(&own) + area(next)));
            Some(twin.map_or((2 * index, own), |(_, next)| (2 * index + 1, own.union(&next))))
        })
    }

    #[inline(always)]
    pub fn triangles(self) -> Range<u32> {
        self.0 / 2..self.0 / 2 + 1 + self.0 % 2
    }
}

impl Mesh {
    pub fn new(vertices: Vec<Vec3>, mut triangles: Vec<[u32; 3]>, skin: Option<f64>) -> Result<Self> {
        if let Some(index) = triangles.iter().flatten().find(|&&index| index as usize >= vertices.len()) {
            let problem = format_args!("name vertex {index}, but there are only {} vertices", vertices.len());
            return Err(error::invalid("triangles", problem));
        }
        let corners = |triangle: &[u32; 3]| each_axis!(|corner| vertices[triangle[corner] as usize]);
        let slivers = Vec::from_iter(triangles.extract_if(.., |it| triangle::normal(corners(it)).is_none()));
        if triangles.is_empty() {
            return Err(error::invalid("triangles", "must hold at least one triangle that has an area"));
        }
        let mut tree = Bvh::default();
        BvhBuilder::thorough()
            .build(&mut tree, Leaf::pair_up(triangles.iter().map(|triangle| Aabb::of(corners(triangle)))));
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

    #[inline(always)]
    pub fn corners(&self, triangle: u32) -> [Vec3; 3] {
        let indices = self.triangles[triangle as usize];
        each_axis!(|corner| self.vertices[indices[corner] as usize])
    }

    /// Whether a point in a triangle's plane is on it.
    pub fn holds(&self, triangle: u32, point: Vec3) -> bool {
        let corners @ [a, b, c] = self.corners(triangle);
        triangle::is_over(corners, (b - a).cross(c - a), point)
    }

    pub fn segment(line: &Line) -> Segment {
        Segment { from: line.from, along: line.direction, end: line.length, pad: line.radius + 2.0 * TOUCH }
    }

    pub fn triangles_near(&self, line: &Line, visit: &mut dyn FnMut([Vec3; 3])) {
        self.tree.walk(line.level, &Self::segment(line), &mut |leaf| {
            Leaf(leaf).triangles().for_each(|triangle| visit(self.corners(triangle)));
            f64::INFINITY
        });
    }

    pub fn entry(&self, line: &Line) -> Option<Entry> {
        self.prefetch_interior(line.from);
        let mut first = FirstFace::new(line);
        self.tree.walk(line.level, &Self::segment(line), &mut |leaf| first.test(self, Leaf(leaf), line));
        first.entry(self, line)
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
            faces::merge(faces);
            let is_inside = |distance: f64| self.contains(line.at(distance), line.level);
            let exit = if self.interior.is_some() && faces::starts_inside(faces, known, is_inside) {
                faces::exit_of_solid(faces, known, is_inside)
                    .or_else(|| faces::exit(faces, None, known).filter(|_| known.is_infinite()))
            } else {
                faces::exit(faces, self.skin, known)
            };
            if let Some(exit) = exit {
                return exit;
            }
            length *= 8.0;
        }
    }
}

/// The first face that a line meets, of those that have been tested. Ties go to the first triangle.
#[derive(Clone, Copy)]
pub(super) struct FirstFace {
    shear: Option<Shear>,
    distance: f64,
    triangle: u32,
    outward: Option<Vec3>,
}

impl FirstFace {
    #[inline]
    pub fn new(line: &Line) -> Self {
        Self { shear: None, distance: line.length, triangle: u32::MAX, outward: None }
    }

    /// Returns the distance past which no more faces are wanted.
    #[inline(never)]
    pub fn test(&mut self, mesh: &Mesh, leaf: Leaf, line: &Line) -> f64 {
        let shear = self.shear.get_or_insert_with(|| Shear::new(line));
        for triangle in leaf.triangles() {
            let corners = mesh.corners(triangle);
            if let Some(distance) = shear.crossing(corners)
                && (distance, triangle) < (self.distance, self.triangle)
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
                    (self.distance, self.triangle, self.outward) = (distance, triangle, Some(normal));
                }
            }
        }
        self.distance
    }

    /// Where the line enters the mesh, once all faces near it have been tested.
    #[inline]
    pub fn entry(&self, mesh: &Mesh, line: &Line) -> Option<Entry> {
        if !line.from_outside && mesh.contains(line.from, line.level) {
            return Entry::inside(line);
        }
        let normal = self.outward?;
        let (normal, side) =
            if normal.dot(line.direction) > 0.0 { (-normal, Side::Back) } else { (normal, Side::Front) };
        Some(Entry { distance: self.distance.max(0.0), normal, side, face: self.triangle })
    }
}
