//! The directions in which a fragment could hit a body.

use super::Burst;
use super::spray::Spray;
use crate::base::{Point, Rotation, Vec3, max, min};
use crate::collision::{BodyState, Line, Segment};

/// Cones leave room for a body to change its velocity by this much a second while the fragments fly, in m/s².
const AGILITY: f64 = 100.0;
/// And for its parts to be moved at this speed, in m/s.
const LIMBS: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cone {
    pub axis: Vec3,
    /// Its share of all directions: (1 − cos θ)/2 for a half-angle θ.
    pub share: f64,
    filter: Filter,
}

/// A closer look at each fragment in a cone.
#[derive(Clone, Copy, Debug)]
enum Filter {
    None,
    Parts(PartFilter),
    Terrain(TerrainFilter),
}

/// Culls fragments against a heightfield that stands still and upright. With no wind, gravity bends a fragment ever
/// more as it goes, so it stays over the straight line to where it could have fallen by the end of its range.
#[derive(Clone, Copy, Debug)]
struct TerrainFilter {
    slot: u32,
    /// How far that line drops in each metre, and its length.
    drop: f64,
    length: f64,
}

/// Culls fragments against each part of a body. In the body's frame, a fragment stays near a straight line.
#[derive(Clone, Copy, Debug)]
struct PartFilter {
    slot: u32,
    to_body: Rotation,
    /// The line of one that is thrown with no speed.
    line: Segment,
}

impl Cone {
    pub const ALL: Self = Self { axis: Vec3::Y, share: 1.0, filter: Filter::None };

    /// Round a ball: sin θ = r/d.
    fn round(centre: Vec3, radius: f64) -> Self {
        let distance = centre.length();
        let sin = radius / distance;
        if sin < 1.0 {
            Self {
                axis: centre / distance,
                share: 0.5 * sin * sin / (1.0 + (1.0 - sin * sin).sqrt()),
                filter: Filter::None,
            }
        } else {
            Self::ALL
        }
    }

    pub fn holds(&self, direction: Vec3) -> bool {
        self.axis.dot(direction) >= 1.0 - 2.0 * self.share
    }

    /// Whether a fragment in this direction may hit its body.
    pub fn may_hit(&self, burst: &Burst, spray: &Spray, direction: Vec3) -> bool {
        self.holds(direction)
            && match self.filter {
                Filter::None => true,
                Filter::Parts(parts) => parts.may_hit(burst, direction, spray.speed),
                Filter::Terrain(terrain) => terrain.may_hit(burst, direction * spray.speed + spray.inherited),
            }
    }
}

impl TerrainFilter {
    fn may_hit(self, burst: &Burst, velocity: Vec3) -> bool {
        let (Some(body), Some(way)) = (burst.scene.bodies.at(self.slot), velocity.unit()) else { return true };
        let (part, lowered) = (&body.parts.list[0], (way - Vec3::Y * self.drop) * self.length);
        let (pose, length) = (body.pose_of(part), lowered.length());
        let (from, direction) = (pose.to_local(burst.point.position), pose.rotation.inverse() * (lowered / length));
        part.definition.shape.entry(&Line { from, direction, length, ..burst.scene.line(part, 0.0, false) }).is_some()
    }
}

impl PartFilter {
    fn may_hit(self, burst: &Burst, direction: Vec3, speed: f64) -> bool {
        let Self { slot, to_body, line } = self;
        let (line, mut near) = (Segment { along: line.along + to_body * direction * speed, ..line }, false);
        if let Some(body) = burst.scene.bodies.at(slot) {
            body.parts.walk(burst.scene.level, &line, &mut |index| {
                near = near || body.parts.touches(index, &line);
                if near { -1.0 } else { line.end }
            });
        }
        near
    }
}

impl Spray<'_> {
    /// No body of this speed that is farther away can be hit.
    pub fn reach(&self, speed: f64) -> f64 {
        1.01 * self.range + (speed + 0.5 * AGILITY * self.longest) * self.longest
    }

    /// A cone that holds every direction in which a fragment could hit the body before anything else, if there is one.
    pub fn cone(&self, burst: &Burst, body: &BodyState) -> Option<Cone> {
        let (motion, from) = (&body.motion, burst.point.position);
        let pose = motion.pose(burst.time);
        let bounds = body.parts.bounds();
        let lone = match &body.parts.list[..] {
            [only] if !body.posed => Some((&only.definition.shape, body.parts.pose(only))),
            _ => None,
        };
        let (centre, radius) = lone.map_or((bounds.centre(), 0.5 * bounds.size().length()), |(shape, pose)| {
            (pose * shape.bounds().centre(), shape.radius())
        });
        let swing = if motion.turns() { min(motion.spin.length() * self.longest, 2.0) } else { 0.0 };
        let (offset, radius) = (pose * centre - from, radius + swing * centre.length() + 1e-6);
        let distance = offset.length();

        // Only the shapes decide which bodies are in reach, so extra broad-phase candidates change nothing.
        let reach = self.reach(motion.velocity.length());
        let swung = min(swing * (centre.length() + radius), reach);
        let in_reach =
            || body.nearest(burst.time, None, Point::new(from, Vec3::ZERO), reach + swung, |_| true).is_some();
        if distance - radius > reach || (distance + radius > reach && !in_reach()) {
            return None;
        }

        // A hit needs s·u·Φ = offset + drift·t − lag·Φ − g·Ψ, to within the radius.
        let air = self.wind.unwrap_or(self.inherited);
        let (drift, lag) = (motion.velocity - air, self.inherited - air);
        let (speed, acceleration) = (drift.length() + lag.length(), self.gravity + AGILITY);
        if let Some((shape, part)) = lone.filter(|_| !motion.turns())
            && let Some(normal) = shape.plane_normal()
        {
            let (plane, time) = (pose * part, self.longest);
            let (normal, flown) = (plane.rotation * normal, self.speed * self.least_flown(time));
            let height = normal.dot(from - plane.position);
            let rise = (speed + 0.5 * acceleration * time) * time / flown - height / (self.speed * time);
            let share = if height >= 0.0 { min(0.5 * (1.0 + rise), 1.0) } else { 1.0 };
            return (share > 0.0).then_some(Cone { axis: -normal, share, filter: Filter::None });
        }
        if let Some((shape, part)) = lone.filter(|_| !body.moves() && self.falls_straight)
            && shape.terrain().is_some()
            && (pose * part).rotation * Vec3::Y == Vec3::Y
            && let fall = 0.5 * self.gravity * self.longest * self.longest + 1e-3 * self.range
            && fall <= 0.1 * self.range
        {
            let (drop, length) = (fall / (self.range - fall), 1.01 * self.range + fall);
            return Some(Cone {
                filter: Filter::Terrain(TerrainFilter { slot: body.id.slot, drop, length }),
                ..Cone::ALL
            });
        }

        // Slowed or falling fragments may be caught up with, however far ahead they have been.
        let beyond = distance + radius;
        let past_for_good = self.lead(self.longest, speed, acceleration) >= beyond;
        let last = if past_for_good { self.time_past(beyond, speed, acceleration) } else { self.longest };
        let sight = (body.parts.list.len() > 1 && self.wind.is_none()).then(|| {
            let swung = min(motion.spin.length() * last, 2.0) * (centre.length() + 0.5 * bounds.size().length());
            let (to_body, pad) = (pose.rotation.inverse(), swung + (LIMBS + 0.5 * acceleration * last) * last);
            let line = Segment { from: pose.to_local(from), along: to_body * -drift, end: last, pad };
            PartFilter { slot: body.id.slot, to_body, line }
        });
        let radius = radius + 0.5 * acceleration * last * last;
        let first = min(max(distance - radius, 0.0) / (self.speed + speed), last);
        let least = self.least_flown(first);
        let centre = offset + drift * (0.5 * (first + last)) - lag * (0.5 * (least + last));
        let radius = radius + 0.5 * (drift.length() * (last - first) + lag.length() * (last - least));
        Some(Cone { filter: sight.map_or(Filter::None, Filter::Parts), ..Cone::round(centre, radius) })
    }
}
