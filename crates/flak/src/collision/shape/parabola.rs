//! A closed-form time of impact for the commonest case: a parabola that lands squarely on a flat face.
//!
//! It gives up near edges, near the path's ends and on curved faces, and leaves those to the general CCD sweep.

use fearless_simd::Level;

use super::convex::Convex;
use super::heightfield::Heightfield;
use super::line::{Entry, Line, Side, TOUCH};
use super::{Shape, ShapeKind};
use crate::base::{Aabb, Vec3, max, min};

/// How far a chord may be from the curve, in metres: enough that gravity needs one chord a tick at 60 Hz.
pub(crate) const SAG: f64 = 0.0005;
/// An impact this near to an edge or to the path's start is left to the sweep.
const DOUBT: f64 = 200.0 * TOUCH;

/// The points `from + lead·u + bend·u²`, for u from 0 to 1, in a shape's frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Parabola {
    pub from: Vec3,
    pub lead: Vec3,
    pub bend: Vec3,
}

#[derive(Clone, Copy)]
pub(crate) enum CastResult {
    Clear,
    Meets(FaceHit),
    Unsure,
}

#[derive(Clone, Copy)]
pub(crate) struct FaceHit {
    pub share: f64,
    pub position: Vec3,
    pub normal: Vec3,
    pub side: Side,
}

/// A shape whose faces are all flat. A box is held in place, so that no pointer need be followed.
#[derive(Clone, Debug)]
pub(crate) enum FlatShape {
    Cuboid { half: Vec3 },
    Other(Shape),
}

impl FlatShape {
    /// As [`Shape::meet`].
    #[inline(always)]
    pub fn meet(&self, curve: &Parabola, overlap: f64, level: Level) -> CastResult {
        match self {
            Self::Cuboid { half } => curve.on_cuboid(*half, overlap),
            Self::Other(shape) => shape.meet_by_chord(curve, overlap, level),
        }
    }

    #[inline]
    pub fn large_mesh(&self) -> Option<&Shape> {
        if let Self::Other(shape) = self { shape.is_large_mesh().then_some(shape) } else { None }
    }

    #[inline]
    pub fn terrain(&self) -> Option<&Heightfield> {
        if let Self::Other(shape) = self { shape.terrain() } else { None }
    }
}

impl Parabola {
    /// The line from its start to `overlap` past its end, if it keeps close to that.
    #[inline(always)]
    pub fn chord(&self, overlap: f64, level: Level) -> Option<Line> {
        let chord = self.lead + self.bend;
        let length = chord.length();
        let direction = chord * (1.0 / length);
        let along = self.bend.dot(direction);
        let is_close = along.abs() < length && 0.3 * (self.bend - direction * along).largest() <= SAG;
        let (from, length) = (self.from, length + overlap);
        is_close.then_some(Line { from, direction, length, radius: 0.0, from_outside: false, touching: false, level })
    }

    /// Where it first comes down to the plane that its start is `height` over, if it heads there from the first.
    #[inline(always)]
    fn landing(&self, normal: Vec3, height: f64) -> Option<(f64, Vec3)> {
        let (b, c) = (normal.dot(self.lead), normal.dot(self.bend));
        let share = 2.0 * height / ((b * b - 4.0 * height * c).sqrt() - b);
        ((height > DOUBT) & (b < 0.0) & (share < 1.0))
            .then(|| (share, self.from + (self.lead + self.bend * share) * share))
    }

    /// The face by which its chord enters a box is the one to try. Until it lands there it is outside that face's
    /// plane, so it can have met no other.
    #[inline(always)]
    fn on_cuboid(&self, half: Vec3, overlap: f64) -> CastResult {
        let inverse = Aabb::inverse(self.lead + self.bend);
        let middle = self.from.zip(inverse, |from, inverse| -from * inverse);
        let across = half.zip(inverse, |half, inverse| half * inverse.abs());
        let pad = inverse.abs() * (0.25 * self.bend.largest() + 2.0 * overlap);
        let (near, first, last) = (middle - across, middle - across - pad, middle + across + pad);
        if max(max(first.x, first.y), max(first.z, 0.0)) > min(min(last.x, last.y), min(last.z, 1.0)) {
            return CastResult::Clear;
        }
        let axis = if near.z > max(near.x, near.y) { 2 } else { usize::from(near.y > near.x) };
        let face = [Vec3::X, Vec3::Y, Vec3::Z][axis];
        let normal = face * 1f64.copysign(face.dot(self.from));
        let Some((share, position)) = self.landing(normal, face.dot(self.from.abs() - half)) else {
            return CastResult::Unsure;
        };
        let over = position.abs() - half - face;
        if max(max(over.x, over.y), over.z) < -DOUBT {
            CastResult::Meets(FaceHit { share, position, normal, side: Side::Front })
        } else {
            CastResult::Unsure
        }
    }
}

impl Shape {
    /// It, if [`Self::meet`] can be sure of it.
    pub(crate) fn flat(&self) -> Option<FlatShape> {
        match self.0.kind {
            ShapeKind::Convex(Convex::Cuboid { half }) => Some(FlatShape::Cuboid { half }),
            ShapeKind::Convex(Convex::Plane { .. }) | ShapeKind::Heightfield(_) | ShapeKind::Mesh(_) => {
                Some(FlatShape::Other(self.clone()))
            }
            ShapeKind::Convex(_) => None,
        }
    }

    /// Whether a point on a parabola meets it. A face that is `overlap` past the end makes that unsure.
    #[inline(always)]
    pub(crate) fn meet(&self, curve: &Parabola, overlap: f64, level: Level) -> CastResult {
        match &self.0.kind {
            ShapeKind::Convex(Convex::Cuboid { half }) => curve.on_cuboid(*half, overlap),
            ShapeKind::Convex(Convex::Plane { .. }) | ShapeKind::Heightfield(_) | ShapeKind::Mesh(_) => {
                self.meet_by_chord(curve, overlap, level)
            }
            ShapeKind::Convex(_) => CastResult::Unsure,
        }
    }

    fn meet_by_chord(&self, curve: &Parabola, overlap: f64, level: Level) -> CastResult {
        curve.chord(overlap, level).map_or(CastResult::Unsure, |line| self.land(curve, &line, self.entry(&line)))
    }

    /// Moves the `entry` of a parabola's chord onto the parabola.
    #[inline(always)]
    pub(crate) fn land(&self, curve: &Parabola, chord: &Line, entry: Option<Entry>) -> CastResult {
        let Some(entry) = entry else { return CastResult::Clear };
        match curve.landing(entry.normal, -entry.distance * entry.normal.dot(chord.direction)) {
            Some((share, position)) if entry.side != Side::Inside && self.holds(&entry, position) => {
                CastResult::Meets(FaceHit { share, position, normal: entry.normal, side: entry.side })
            }
            _ => CastResult::Unsure,
        }
    }
}
