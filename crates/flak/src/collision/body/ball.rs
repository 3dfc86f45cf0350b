//! Bounding spheres, which stand for boxes that move, since they need no rotating.

use crate::base::{Aabb, Motion, Vec3, max, min};
use crate::collision::{Segment, Shape};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ball {
    centre: Vec3,
    radius: f64,
    /// How far its centre is from the origin.
    lever: f64,
}

impl Ball {
    #[inline]
    pub fn round(bounds: &Aabb) -> Self {
        Self { centre: bounds.centre(), radius: 0.5 * bounds.size().length(), lever: bounds.centre().length() }
    }

    pub fn of(shape: &Shape) -> Self {
        Self { radius: shape.radius(), ..Self::round(shape.bounds()) }
    }

    /// The shares of a segment between which it may touch the ball, while that moves over the `span` of times.
    #[inline(always)]
    pub fn clip(&self, motion: &Motion, [start, end]: [f64; 2], segment: &Segment) -> Option<[f64; 2]> {
        let (mut centre, mut radius) =
            (motion.start.position + motion.velocity * start, self.radius + 1.74 * segment.pad);
        if self.lever > 0.0 {
            centre += motion.start.rotation * self.centre;
            radius += min(motion.spin.length() * end, 2.0) * self.lever;
        }
        let (gap, along) = (segment.from - centre, segment.along - motion.velocity * (end - start));
        let squared = max(along.dot(along), 1e-30);
        let nearest = -gap.dot(along) / squared;
        let miss = gap + along * nearest;
        let room = radius * radius * (1.0 + 1e-9) - miss.dot(miss);
        if room < 0.0 {
            return None;
        }
        let half = (room / squared).sqrt();
        let shares = [max(nearest - half, 0.0), min(nearest + half, 1.0)];
        (shares[0] <= shares[1]).then_some(shares)
    }

    /// Its [reach](Self::reach), unless that is much more than its radius.
    pub fn centred(&self) -> Option<f64> {
        (self.lever <= 0.1 * self.radius).then_some(self.reach())
    }

    /// A box that holds it all through a motion.
    #[inline(always)]
    pub fn swept(&self, motion: &Motion, dt: f64) -> Aabb {
        let (mut start, mut radius) = (motion.start.position, self.radius);
        if self.lever > 0.0 {
            start = motion.start * self.centre;
            radius += min(motion.spin.length() * dt, 2.0) * self.lever;
        }
        let end = start + motion.velocity * dt;
        Aabb::between(start, end).grown(radius)
    }

    #[inline(always)]
    pub fn is_at_origin(&self) -> bool {
        self.lever == 0.0
    }

    /// The radius of a ball about the origin that holds it, however it turns.
    pub fn reach(&self) -> f64 {
        self.radius + self.lever
    }
}
