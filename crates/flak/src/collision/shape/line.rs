//! Where a straight line enters and leaves a shape, in the shape's own frame.

use fearless_simd::Level;

use super::convex::Convex;
use super::faces::Face;
use super::{Shape, ShapeKind, rounded};
use crate::base::{Vec3, max};

/// Faces this near, in metres, touch.
pub(crate) const TOUCH: f64 = 1e-6;
/// The thickness of a mesh's face that has no match, in metres.
pub(super) const PLATE: f64 = 0.02;
/// No passage is longer, in metres. A plane has no other end.
pub(super) const LONGEST: f64 = 1e7;

/// How far apart two faces that touch may be along a line that meets them at an angle with this sine.
#[inline]
pub(crate) fn touch_along(sine: f64) -> f64 {
    TOUCH / max(sine.abs(), 0.01)
}

/// A line that crosses a face on its way out of a shape within this distance has left the shape already.
#[inline]
pub(super) fn leaving(sine: f64) -> f64 {
    1.1 * touch_along(sine)
}

/// A ball of `radius` whose centre goes `length` from `from` along the unit vector `direction`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub from: Vec3,
    pub direction: Vec3,
    pub length: f64,
    pub radius: f64,
    /// It only meets the shape from outside.
    pub from_outside: bool,
    /// It starts in another solid, so a face that touches its start is met even if it is just behind.
    pub touching: bool,
    pub level: Level,
}

impl Line {
    #[inline]
    pub fn at(&self, distance: f64) -> Vec3 {
        self.from + self.direction * distance
    }
}

/// How a line came to be in a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Front,
    /// Through the back of a mesh's face.
    Back,
    /// It started there.
    Inside,
}

/// Where a line first meets a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub distance: f64,
    /// Toward where the line came from.
    pub normal: Vec3,
    pub side: Side,
    /// For a mesh, which triangle.
    pub(super) face: u32,
}

impl Entry {
    #[inline]
    pub fn new(distance: f64, normal: Vec3, side: Side) -> Self {
        Self { distance, normal, side, face: 0 }
    }

    pub(super) fn inside(line: &Line) -> Option<Self> {
        (!line.from_outside).then_some(Self::new(0.0, -line.direction, Side::Inside))
    }
}

/// Where a line that has entered a shape leaves it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    pub distance: f64,
    /// Outward.
    pub normal: Vec3,
    /// How much of `distance` counts as material: all of it, unless the line has a radius.
    pub solid: f64,
}

impl Exit {
    pub(super) fn at(distance: f64, normal: Vec3) -> Self {
        let distance = distance.clamp(0.0, LONGEST);
        Self { distance, normal, solid: distance }
    }
}

impl Shape {
    /// Whether a point near an entry, on the plane of its face, is on that same face. If so, no line need be met again.
    #[inline]
    pub(crate) fn holds(&self, entry: &Entry, point: Vec3) -> bool {
        match &self.0.kind {
            ShapeKind::Convex(Convex::Plane { .. }) => true,
            ShapeKind::Convex(Convex::Cuboid { half }) => {
                let over = point.abs() - *half - entry.normal.abs();
                (over.x < 0.0) & (over.y < 0.0) & (over.z < 0.0)
            }
            ShapeKind::Convex(_) => false,
            ShapeKind::Heightfield(field) => field.holds(point),
            ShapeKind::Mesh(mesh) => mesh.holds(entry.face, point),
        }
    }

    /// Whether it may come within `pad`, on each axis, of the straight line from `from` to `from + chord`.
    #[inline]
    pub(crate) fn is_near(&self, from: Vec3, chord: Vec3, pad: f64) -> bool {
        match self.0.kind {
            ShapeKind::Convex(Convex::Plane { normal }) => normal.dot(from) + normal.dot(chord).min(0.0) <= 2.0 * pad,
            _ => self.0.bounds.is_near(from + chord * 0.5, chord * 0.5, pad),
        }
    }

    /// Where the line first meets it.
    #[inline]
    pub(crate) fn entry(&self, line: &Line) -> Option<Entry> {
        match &self.0.kind {
            ShapeKind::Convex(convex) => convex.span(line)?.entry(line),
            _ if line.radius > 0.0 => rounded::entry(self, line),
            ShapeKind::Heightfield(field) => field.entry(line),
            ShapeKind::Mesh(mesh) => mesh.entry(line),
        }
    }

    /// Where a line that starts at `entry` leaves it. The line's length does not matter. `faces` is scratch.
    pub(crate) fn exit(&self, line: &Line, entry: &Entry, faces: &mut Vec<Face>) -> Exit {
        match &self.0.kind {
            ShapeKind::Convex(convex) => convex.exit(line),
            _ if line.radius > 0.0 => rounded::exit(self, line, faces),
            ShapeKind::Heightfield(field) => field.exit(line),
            ShapeKind::Mesh(mesh) => mesh.exit(line, entry, faces),
        }
    }

    pub(crate) fn convex_exit(&self, line: &Line) -> Option<Exit> {
        if let ShapeKind::Convex(convex) = &self.0.kind { Some(convex.exit(line)) } else { None }
    }

    /// Visits at least the triangles of a mesh or heightfield that come within the line's radius.
    pub(super) fn triangles_near(&self, line: &Line, visit: &mut dyn FnMut([Vec3; 3])) {
        match &self.0.kind {
            ShapeKind::Convex(_) => {}
            ShapeKind::Heightfield(field) => field.triangles_near(line, visit),
            ShapeKind::Mesh(mesh) => mesh.triangles_near(line, visit),
        }
    }
}
