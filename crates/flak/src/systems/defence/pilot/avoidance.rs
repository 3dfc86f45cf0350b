//! Keeping clear of the ground and of large bodies.
//!
//! A pilot holds its course for as long as it has an escape. To know that, it simulates ahead with its own controls and
//! thrusters: a little longer on its course, and then hard along each escape until one is clear.

use super::super::DefenceContext;
use super::controls::{Controls, Course};
use crate::base::{Point, Rotation, Vec3, max, min};
use crate::collision::{BodyState, Hit};
use crate::model::Pilot;
use crate::systems::defence::helm::Steering;
use crate::systems::defence::intercept::TrialLeg;
use crate::systems::defence::traffic::{Crossing, Departure};

/// It looks ahead this often, in seconds.
pub(super) const INTERVAL: f64 = 0.15;
/// A body is in the way if it is this many times as long as the pilot's own.
const LARGE: f64 = 1.5;
/// It keeps clear by its own length, and by the way that it flies in this many seconds.
const MARGIN: f64 = 0.15;
/// One that is nearer than that already has this many seconds to get clear.
const RECOVERY: f64 = 2.0;
/// A way out is flown in so many steps, and for no longer than so many seconds.
const STEPS: u32 = 14;
const LONGEST: f64 = 60.0;

struct Lookahead<'a> {
    field: &'a DefenceContext<'a>,
    ship: &'a BodyState,
    pilot: &'a Pilot,
    controls: Controls,
    wish: Course,
    /// Seconds that it takes to change its course by a quarter turn or more.
    horizon: f64,
}

/// The unit vector along which it must turn away now, if it must. `last` is the one that it has been turning along.
pub(super) fn way_out(
    field: &DefenceContext,
    ship: &BodyState,
    pilot: &Pilot,
    wish: Course,
    last: Option<Vec3>,
    dt: f64,
) -> Option<Vec3> {
    let controls = Controls::new(ship, pilot);
    let push = max(controls.thrusters.linear.high.largest(), controls.thrusters.linear.low.largest());
    let horizon = min(1.5 / pilot.turn_rate + 1.2 * max(ship.velocity.length(), pilot.speed) / push, LONGEST);
    let ahead = Lookahead { field, ship, pilot, controls, wish, horizon };
    let (delay, up) = (2.0 * (INTERVAL + dt), field.up());
    let first = last.unwrap_or(up);
    let (_, normal) = ahead.collision(first, delay)?;

    let course = ship.velocity.unit().unwrap_or(ship.motion.start.rotation * Vec3::X);
    let along = (normal - course * normal.dot(course)).unit().unwrap_or_else(|| course.basis().0);
    let side = course.cross(along);
    let others = [along, normal, side, -side, -along, up];
    if others.into_iter().any(|way| way != first && ahead.collision(way, delay).is_none()) {
        return None;
    }
    // If no way is clear, it takes the one that stays so longest.
    let mut best = (f64::NEG_INFINITY, first);
    for way in std::iter::once(first).chain(others) {
        let Some((time, _)) = ahead.collision(way, 0.0) else { return Some(way) };
        best = if time > best.0 { (time, way) } else { best };
    }
    Some(best.1)
}

impl Lookahead<'_> {
    /// When it would come too near to something, and that surface's normal, if it took a way out after `delay`.
    fn collision(&self, way: Vec3, delay: f64) -> Option<(f64, Vec3)> {
        let (ship, mut time) = (self.ship, 0.0);
        let (mut position, mut rotation) = (ship.motion.start.position, ship.motion.start.rotation);
        let (mut velocity, mut spin) = (ship.velocity, ship.spin);
        let margin = ship.length() + MARGIN * velocity.length();
        let holding = std::iter::repeat_n((self.wish, 0.5 * delay), if delay > 0.0 { 2 } else { 0 });
        let turning =
            std::iter::repeat_n((Course::along(way, self.pilot), self.horizon / f64::from(STEPS)), STEPS as usize);
        for (course, seconds) in holding.chain(turning) {
            let Steering { linear, angular } = self.controls.steer(rotation, velocity, spin, course, seconds);
            let mean = velocity + linear * (0.5 * seconds);
            let leg = TrialLeg::straight(time, Point::new(position, mean), seconds);
            if let Some(crossing) = self.first_crossing(&leg, margin * min((time + seconds) / RECOVERY, 1.0)) {
                return Some((crossing.time, crossing.hit.normal));
            }
            rotation = Rotation::from_scaled_axis((spin + angular * (0.5 * seconds)) * seconds) * rotation;
            (position, time) = (position + mean * seconds, time + seconds);
            (velocity, spin) = (velocity + linear * seconds, spin + angular * seconds);
        }
        None
    }

    fn first_crossing(&self, leg: &TrialLeg, margin: f64) -> Option<Crossing<'_>> {
        let (field, departure, mut first) =
            (self.field, Departure { time: 0.0, is_instant: false, mask: u32::MAX }, None);
        field.each_near(&departure, leg, margin, LARGE * self.ship.length() + 1e-9, |body| {
            if body.id == self.ship.id {
                return;
            }
            let seen = departure.seen_by(body, field.estimate(body, 0.0), leg);
            // A shield that lets shots out is no wall, and neither is foliage.
            let is_solid = |hit: &Hit| hit.part().definition.one_way.is_none() && !field.is_thin(hit.part());
            let mut offer = |shift: Vec3, radius: f64| {
                let leg = TrialLeg { start: Point { position: seen.start.position + shift, ..seen.start }, ..seen };
                field
                    .cross(body, &departure, &leg, radius, is_solid)
                    .into_iter()
                    .for_each(|it| it.keep_first(&mut first));
            };
            // A ball is slow to sweep over terrain, so three lines stand for it: one below, and one to each side.
            if body.parts.list.iter().any(|part| part.definition.shape.terrain().is_some()) {
                let down = body.motion.start.rotation * Vec3::Y * -margin;
                let side = down.cross(seen.start.velocity).unit().unwrap_or_default() * margin;
                [down, (down + side) * 0.7, (down - side) * 0.7].into_iter().for_each(|shift| offer(shift, 0.0));
            } else {
                offer(Vec3::ZERO, margin);
            }
        });
        first
    }
}

/// What moves a wreck that flak flew in the next `dt`: it falls, and stays where it meets the ground.
pub(super) fn fall(field: &DefenceContext, ship: &BodyState, dt: f64) -> Steering {
    let (gravity, from) = (field.medium.environment.gravity, ship.origin_at(0.0));
    let velocity = ship.velocity + gravity * dt;
    let is_ground = |body: &BodyState| {
        body.id != ship.id && body.length() > LARGE * ship.length() && body.velocity.is_zero() && !gravity.is_zero()
    };
    let Some(hit) = field.first_cover(0.0, [from, from + velocity * dt], is_ground) else {
        return Steering { linear: gravity, angular: Vec3::ZERO };
    };
    let landing = velocity.at_most(if hit.toi.time > 1e-3 { hit.toi.time / dt } else { 0.0 });
    Steering { linear: (landing - ship.velocity) / dt, angular: -ship.spin / dt }
}
