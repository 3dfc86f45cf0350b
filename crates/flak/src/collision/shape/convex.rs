//! Convex shapes, which an infinite line crosses at most once.

use super::hull::Hull;
use super::line::{Entry, Exit, Line, PLATE, Side, leaving, touch_along};
use super::{Geometry, rounded};
use crate::base::{Aabb, Vec3, limits, max};

pub(super) enum Convex {
    Sphere {
        radius: f64,
    },
    Cuboid {
        half: Vec3,
    },
    /// `half` is from the middle to the centre of a cap.
    Capsule {
        radius: f64,
        half: f64,
    },
    Cylinder {
        radius: f64,
        half: f64,
    },
    Hull(Box<Hull>),
    Plane {
        normal: Vec3,
    },
}

/// The interval of an infinite line that is inside a convex shape, with the outward normal at each end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: (f64, Vec3),
    pub end: (f64, Vec3),
}

/// A line this near to parallel with a face never crosses it.
const PARALLEL: f64 = 1e-12;
/// Such a line is inside up to this far out, so that it cannot slip along the seam of two boxes.
/// One that passes an edge as closely meets it.
const SEAM: f64 = 1e-9;

impl Span {
    pub fn endless(line: &Line) -> Self {
        Self { start: (f64::NEG_INFINITY, -line.direction), end: (f64::INFINITY, line.direction) }
    }

    /// What is left behind a face. The line starts `height` over it, and rises by `rise` a metre.
    #[inline(always)]
    pub fn behind(mut self, normal: Vec3, height: f64, rise: f64) -> Option<Self> {
        if rise.abs() < PARALLEL {
            return (height <= SEAM).then_some(self);
        }
        let distance = -height / rise;
        if rise < 0.0 && distance > self.start.0 {
            self.start = (distance, normal);
        } else if rise > 0.0 && distance < self.end.0 {
            self.end = (distance, normal);
        }
        (self.start.0 <= self.end.0 + SEAM).then_some(self)
    }

    /// What is left between two faces, `half` each side of the origin along a unit axis.
    #[inline(always)]
    fn between(mut self, axis: Vec3, half: f64, from: f64, rise: f64) -> Option<Self> {
        if rise.abs() < PARALLEL {
            return (from.abs() <= half + SEAM).then_some(self);
        }
        let sign = 1f64.copysign(rise);
        let (near, far) = ((-sign * half - from) / rise, (sign * half - from) / rise);
        if near > self.start.0 {
            self.start = (near, axis * -sign);
        }
        if far < self.end.0 {
            self.end = (far, axis * sign);
        }
        (self.start.0 <= self.end.0 + SEAM).then_some(self)
    }

    /// Where `from + s·along` is within `radius` of the origin. Working from the nearest point keeps a small ball
    /// exact from far away.
    fn round(from: Vec3, along: Vec3, radius: f64) -> Option<Self> {
        let squared = along.dot(along);
        let middle = -from.dot(along) / squared;
        let nearest = from + along * middle;
        let half = ((radius * radius - nearest.dot(nearest)) / squared).sqrt();
        let end = |offset: f64| (middle + offset, (nearest + along * offset) / radius);
        (half >= 0.0).then(|| Self { start: end(-half), end: end(half) })
    }

    fn cylinder(line: &Line, radius: f64, half: f64) -> Option<Self> {
        let [from, along] = [line.from, line.direction].map(|v| Vec3 { y: 0.0, ..v });
        let tube = if along.largest() < PARALLEL {
            (from.length() <= radius).then(|| Self::endless(line))
        } else {
            Self::round(from, along, radius)
        };
        tube?.between(Vec3::Y, half, line.from.y, line.direction.y)
    }

    fn joined(self, other: Self) -> Self {
        Self {
            start: if other.start.0 < self.start.0 { other.start } else { self.start },
            end: if other.end.0 > self.end.0 { other.end } else { self.end },
        }
    }

    #[inline]
    pub fn entry(&self, line: &Line) -> Option<Entry> {
        let (distance, normal) = self.start;
        if distance > line.length {
            None
        } else if distance >= 0.0 || (-distance <= touch_along(normal.dot(line.direction)) && self.end.0 > -distance) {
            Some(Entry::new(max(distance, 0.0), normal, Side::Front))
        } else if self.end.0 > leaving(self.end.1.dot(line.direction)) {
            Entry::inside(line)
        } else {
            None
        }
    }
}

impl Convex {
    pub fn bounds(&self) -> Aabb {
        let half = match *self {
            Self::Sphere { radius } => Vec3::splat(radius),
            Self::Cuboid { half } => half,
            Self::Capsule { radius, half } => Vec3::new(radius, half + radius, radius),
            Self::Cylinder { radius, half } => Vec3::new(radius, half, radius),
            Self::Hull(ref hull) => return Aabb::of(hull.vertices.iter().copied()),
            Self::Plane { .. } => Vec3::splat(10.0 * limits::COORDINATE),
        };
        Aabb::around(Vec3::ZERO, half)
    }

    pub fn geometry(&self) -> Geometry<'_> {
        match *self {
            Self::Sphere { radius } => Geometry::Sphere { radius },
            Self::Cuboid { half } => Geometry::Cuboid { size: half * 2.0 },
            Self::Capsule { radius, half } => Geometry::Capsule { radius, height: 2.0 * (half + radius) },
            Self::Cylinder { radius, half } => Geometry::Cylinder { radius, height: 2.0 * half },
            Self::Hull(ref hull) => Geometry::Hull { vertices: &hull.vertices, triangles: &hull.triangles },
            Self::Plane { normal } => Geometry::Plane { normal },
        }
    }

    #[inline]
    pub fn span(&self, line: &Line) -> Option<Span> {
        let Line { from, direction, radius: grow, .. } = *line;
        match *self {
            Self::Sphere { radius } => Span::round(from, direction, radius + grow),
            Self::Capsule { radius, half } => {
                let [top, bottom] = [half, -half].map(|y| Span::round(from - Vec3::Y * y, direction, radius + grow));
                [top, bottom, Span::cylinder(line, radius + grow, half)].into_iter().flatten().reduce(Span::joined)
            }
            Self::Plane { normal } => {
                // A plane has no seam, and a shot fired along the ground must not be inside it.
                let (height, rise) = (normal.dot(from) - grow, normal.dot(direction));
                Span::endless(line).behind(normal, height, rise).filter(|_| rise.abs() >= PARALLEL || height < -SEAM)
            }
            _ if grow > 0.0 => rounded::span(line, &self.bounds(), |point| self.nearest(point)),
            Self::Cuboid { half } => Span::endless(line)
                .between(Vec3::X, half.x, from.x, direction.x)?
                .between(Vec3::Y, half.y, from.y, direction.y)?
                .between(Vec3::Z, half.z, from.z, direction.z),
            Self::Cylinder { radius, half } => Span::cylinder(line, radius, half),
            Self::Hull(ref hull) => hull.span(line),
        }
    }

    pub fn exit(&self, line: &Line) -> Exit {
        let (distance, normal) = self.span(line).map_or((0.0, line.direction), |span| span.end);
        let mut exit = Exit::at(distance, normal);
        if line.radius > 0.0 {
            let core = self.span(&Line { radius: 0.0, ..*line });
            exit.solid = core.map_or(PLATE, |span| span.end.0 - max(span.start.0, 0.0)).clamp(0.0, exit.distance);
        }
        exit
    }

    /// The nearest point of a shape with edges to a point outside it.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        match *self {
            Self::Cylinder { radius, half } => {
                let across = Vec3 { y: 0.0, ..point };
                across * (radius / max(across.length(), radius)) + Vec3::Y * point.y.clamp(-half, half)
            }
            Self::Hull(ref hull) => hull.nearest(point),
            _ => {
                let Aabb { low, high } = self.bounds();
                point.max(low).min(high)
            }
        }
    }
}
