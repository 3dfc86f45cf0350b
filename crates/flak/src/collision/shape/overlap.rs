//! Whether a shape overlaps a convex region, by GJK (Gilbert, Johnson and Keerthi, 1988).

use fearless_simd::Level;

use super::convex::Convex;
use super::line::{Line, TOUCH};
use super::{Shape, ShapeKind, triangle};
use crate::base::{Pose, Result, Vec3, error, limits};

/// A volume to [ask about](crate::World::overlaps).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Region {
    /// A ball.
    Sphere {
        /// Its middle.
        centre: Vec3,
        /// In metres.
        radius: f64,
    },
    /// A box.
    Cuboid {
        /// Where its middle is, and how it is turned.
        pose: Pose,
        /// Its full size along each of its axes.
        size: Vec3,
    },
    /// All that is within a range of a point and within an angle of a direction, as a torch lights.
    Cone {
        /// The point.
        from: Vec3,
        /// The direction.
        direction: Vec3,
        /// The angle, in radians, up to a right angle.
        half_angle: f64,
        /// The range, in metres.
        range: f64,
    },
}

impl Region {
    pub(crate) fn validated(self) -> Result<Self> {
        let (centre, radius) = self.ball();
        error::vector("region", centre, limits::COORDINATE)?;
        Ok(match self {
            Self::Sphere { .. } => error::within("radius", radius, 0.0, limits::SIZE).map(|()| self)?,
            Self::Cuboid { pose, size } => {
                size.to_array().into_iter().try_for_each(|side| error::within("size", side, 0.0, limits::SIZE))?;
                Self::Cuboid { pose: pose.validated(limits::COORDINATE)?, size }
            }
            Self::Cone { from, direction, half_angle, range } => {
                error::angle("half_angle", half_angle, 90.0)?;
                error::within("range", range, 0.0, limits::SIZE)?;
                Self::Cone { from, direction: error::direction("direction", direction)?, half_angle, range }
            }
        })
    }

    /// A point in it, and the radius of a ball about that point that holds it.
    pub(crate) fn ball(&self) -> (Vec3, f64) {
        match *self {
            Self::Sphere { centre, radius } => (centre, radius),
            Self::Cuboid { pose, size } => (pose.position, 0.5 * size.length()),
            Self::Cone { from, range, .. } => (from, range),
        }
    }

    /// Its farthest point along a unit vector.
    fn support(&self, way: Vec3) -> Vec3 {
        match *self {
            Self::Sphere { centre, radius } => centre + way * radius,
            Self::Cuboid { pose, size } => pose * (size * 0.5).zip(pose.rotation.inverse() * way, f64::copysign),
            Self::Cone { from, direction, half_angle, range } => {
                let (sin, cos) = libm::sincos(half_angle);
                let side = (way - direction * way.dot(direction)).unit().unwrap_or_else(|| direction.basis().0);
                let nearest = if way.dot(direction) >= cos { way } else { direction * cos + side * sin };
                if nearest.dot(way) > 0.0 { from + nearest * range } else { from }
            }
        }
    }
}

fn farthest(points: &[Vec3], way: Vec3) -> Vec3 {
    points
        .iter()
        .copied()
        .reduce(|best, next| if next.dot(way) > best.dot(way) { next } else { best })
        .unwrap_or_default()
}

/// Whether a convex set, given by its farthest point along each unit vector, holds the origin.
fn holds_origin(support: impl Fn(Vec3) -> Vec3) -> bool {
    let mut face = [support(Vec3::X); 3];
    let mut nearest = face[0];
    for _ in 0..128 {
        let Some(way) = (-nearest).unit().filter(|_| nearest.length() > TOUCH) else { return true };
        let (new, [a, b, c]) = (support(way), face);
        if new.dot(way) < 0.0 {
            return false;
        }
        let sides = [[new, a, b], [new, b, c], [new, c, a]];
        let volumes = sides.map(|[a, b, c]| a.dot(b.cross(c)));
        if volumes.iter().all(|&it| it > 0.0) || volumes.iter().all(|&it| it < 0.0) {
            return true;
        }
        for side in sides {
            let point = triangle::nearest(side, Vec3::ZERO);
            if point.length() < nearest.length() {
                (face, nearest) = (side, point);
            }
        }
    }
    true
}

impl Shape {
    /// Whether it overlaps a region when it is at `pose`. A mesh that is open or hollow is only its faces.
    pub(crate) fn overlaps(&self, pose: Pose, region: &Region, level: Level) -> bool {
        let (centre, radius) = region.ball();
        let from = pose.to_local(centre);
        let Some(nearest) = self.nearest(from, radius) else { return false };
        if nearest == from || matches!(region, Region::Sphere { .. }) {
            return true;
        }
        let theirs = |way: Vec3| pose.to_local(region.support(pose.rotation * way));
        let meets = |own: &dyn Fn(Vec3) -> Vec3| holds_origin(|way| own(way) - theirs(-way));
        let ShapeKind::Convex(convex) = &self.0.kind else {
            let (mut found, around) = (
                false,
                Line { from, direction: Vec3::X, length: 0.0, radius, from_outside: false, touching: false, level },
            );
            self.triangles_near(&around, &mut |corners| found = found || meets(&|way| farthest(&corners, way)));
            return found;
        };
        let end = |half: f64, way: Vec3| Vec3::Y * half.copysign(way.y);
        match *convex {
            Convex::Plane { normal } => theirs(-normal).dot(normal) <= 0.0,
            Convex::Sphere { radius } => meets(&|way| way * radius),
            Convex::Cuboid { half } => meets(&|way| half.zip(way, f64::copysign)),
            Convex::Capsule { radius, half } => meets(&|way| end(half, way) + way * radius),
            Convex::Cylinder { radius, half } => {
                meets(&|way| end(half, way) + Vec3 { y: 0.0, ..way }.unit().unwrap_or_default() * radius)
            }
            Convex::Hull(ref hull) => meets(&|way| farthest(&hull.vertices, way)),
        }
    }
}
