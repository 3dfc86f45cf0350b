//! When a body is inside a cloud, and which part of it the cloud can reach.

use super::super::DefenceContext;
use super::cloud::LOOKS;
use crate::ballistics::close_in;
use crate::base::{Motion, Point, Substep, Vec3, max, min};
use crate::collision::{BodyState, PartState, Segment};
use crate::model::{Cloud, Umbrella};

/// A search for a body's edge takes no step shorter than this share of the ball's radius, and no more than so many.
/// A body that dips in by less than 1/20,000 of the radius may be missed.
const FINEST: (f64, f64) = (0.02, 1024.0);
/// If its nearest point is behind cover, a cloud tries so many others.
const OTHER_POINTS: usize = 5;

/// The spans of a tick in which any part of a body is inside a ball that moves steadily.
pub(super) struct Overlaps<'a> {
    body: &'a BodyState,
    /// At the start of the tick.
    centre: Point,
    radius: f64,
    /// No point of the body is faster, as the ball sees it.
    speed: f64,
    /// The time that has been reached with how far outside the ball the body is then, and the last time wanted.
    at: (f64, f64),
    end: f64,
    shortest: f64,
}

impl<'a> Overlaps<'a> {
    pub fn new(body: &'a BodyState, centre: Point, radius: f64, [from, end]: [f64; 2]) -> Self {
        let mut speed = (body.motion.velocity - centre.velocity).length();
        if body.motion.turns() || body.posed {
            let parts = body.parts.list.iter().filter(|_| body.posed);
            let posing = parts.map(|part| {
                let Motion { velocity, spin, .. } = body.parts.motion(part);
                velocity.length() + spin.length() * part.definition.shape.bounds().reach()
            });
            speed += body.motion.spin.length() * body.reach() + posing.fold(0.0, max);
        }
        let shortest = max(FINEST.0 * radius / speed, (end - from) / FINEST.1);
        let mut overlaps = Self { body, centre, radius, speed, at: (from, 0.0), end, shortest };
        overlaps.at.1 = overlaps.outside(from);
        overlaps
    }

    fn outside(&self, time: f64) -> f64 {
        self.body.surface_distance(self.centre.position + self.centre.velocity * time, time) - self.radius
    }

    /// Goes on to where the body next crosses the ball's edge, or else to the end.
    fn cross(&mut self) {
        let side = if self.at.1 > 0.0 { 1.0 } else { -1.0 };
        while self.at.1.abs() < self.speed * (self.end - self.at.0) {
            let step = max(self.at.1.abs() / self.speed, self.shortest);
            let time = min(max(self.at.0 + step, self.at.0.next_up()), self.end);
            let next = (time, self.outside(time));
            if (next.1 > 0.0) != (side > 0.0) {
                let is_past = |outside: &f64| if *outside == 0.0 { -side * 1e-300 } else { outside * side };
                self.at = close_in(self.at, next, 1e-11, |time| self.outside(time), is_past)[1];
                return;
            }
            self.at = next;
        }
        self.at.0 = self.end;
    }
}

impl Iterator for Overlaps<'_> {
    type Item = [f64; 2];

    fn next(&mut self) -> Option<[f64; 2]> {
        if self.at.1 > 0.0 && self.at.0 < self.end {
            self.cross();
        }
        let from = Some(self.at.0).filter(|&from| from < self.end)?;
        self.cross();
        Some([from, self.at.0])
    }
}

/// Whether a body shelters what is behind it from a cloud: it stands still, or is too large for the cloud to go round.
pub(super) fn is_cover(field: &DefenceContext, body: &BodyState, cloud: &Cloud) -> bool {
    body.hitbox.is_none() && (body.length() > cloud.radius || field.estimate(body, 0.0).velocity.is_zero())
}

/// A body near an umbrella's clouds, in one tick.
pub(super) struct CloudExposure<'a> {
    field: &'a DefenceContext<'a>,
    pub body: &'a BodyState,
    pub cloud: &'a Cloud,
    kind: &'a str,
    pub tick: &'a Substep,
    /// There may be cover within a cloud's radius of it.
    is_sheltered: bool,
}

impl<'a> CloudExposure<'a> {
    pub fn new(
        field: &'a DefenceContext<'a>,
        body: &'a BodyState,
        Umbrella { cloud, kind, .. }: &'a Umbrella,
        tick: &'a Substep,
    ) -> Self {
        // A look may be just before or after this tick, and at a cloud that is just out of reach.
        let room = 1.5 * cloud.radius + body.motion.velocity.length() / LOOKS;
        let (around, mut is_sheltered) = (body.swept(tick.end).grown(room), false);
        let ball = Segment { from: around.centre(), along: Vec3::ZERO, end: 1.0, pad: 0.5 * around.size().largest() };
        field.broad_phase.near(field.level, &ball, |slot| {
            let is_near = |other: &BodyState| match other.half_space(tick.end) {
                Some((normal, top)) => normal.dot(around.centre()) - 0.5 * normal.abs().dot(around.size()) <= top,
                None => other.swept(tick.end).overlaps(&around),
            };
            let shelters = |other: &BodyState| other.id != body.id && is_cover(field, other, cloud) && is_near(other);
            is_sheltered = is_sheltered || field.bodies.at(slot).is_some_and(shelters);
            1.0
        });
        Self { field, body, cloud, kind, tick, is_sheltered }
    }

    /// What the cloud's damage to a part is multiplied by.
    pub fn factor(&self, part: &PartState) -> f64 {
        self.field.scene().part_factor(self.kind, part)
    }

    /// Whether every look at it finds the same.
    pub fn is_plain(&self) -> bool {
        !self.is_sheltered && self.body.parts.list.len() == 1
    }

    /// The part that a cloud hurts at a `time`: the nearest to its centre, unless cover hides the body from there.
    pub fn part(&self, centre: Point, time: f64) -> Option<u32> {
        let (field, body) = (self.field, self.body);
        if self.is_plain() {
            return body.parts.list[0].blocks.then_some(0);
        }
        let (part, point) = body.nearest_surface(centre.position + centre.velocity * time, time)?;
        if !self.is_sheltered {
            return Some(part);
        }
        // The broad phase knows where cover is only within this tick.
        let (from, in_tick) = (centre.position + centre.velocity * time, min(max(time, 0.0), self.tick.end));
        let blocks = |other: &BodyState| other.id != body.id && is_cover(field, other, self.cloud);
        // Stopping short keeps what only touches the body from counting as cover.
        let is_open = |to: Vec3| field.first_cover(in_tick, [from, to + (from - to).at_most(1e-3)], blocks).is_none();
        if is_open(body.frame(&body.parts.list[part as usize], None).pose(time) * point) {
            return Some(part);
        }
        let others = field.aim_points(body, from).take(OTHER_POINTS).map(|point| (point.part(), point.at(body, time)));
        others
            .filter(|(_, to)| (*to - from).length() <= self.cloud.radius)
            .find(|&(_, to)| is_open(to))
            .map(|(part, _)| part)
    }
}
