//! Whether a round would meet its own ship, a friend or the ground before its target.

use super::{Lay, TurretState};
use crate::body::BodyState;
use crate::defence::{Field, inside_ball};
use crate::flight::travel;
use crate::math::{Point, max, min};
use crate::shape::Line;
use crate::{Shape, Travel, Vec3};

/// A path is cut into chords that stay this near it, in metres, and into no more than so many.
const SAG: f64 = 0.25;
const CHORDS: f64 = 32.0;

/// Whether a ball that goes from one point to another, in a shape's frame, runs into it.
fn meets(field: &Field, shape: &Shape, from: Vec3, to: Vec3, radius: f64) -> bool {
    let (length, level) = ((to - from).length(), field.level);
    (to - from).unit().is_some_and(|direction| {
        let line = Line { from, direction, length, radius, from_outside: true, touching: false, level };
        shape.is_near(from, to - from, radius) && shape.entry(&line).is_some()
    })
}

impl TurretState {
    /// Whether its barrel is pushed into another body, so that a round must be swept from the breech.
    pub(super) fn is_muzzle_through(&self, field: &Field, ship: &BodyState, muzzle: Vec3, time: f64) -> bool {
        let (barrel, mask) = (self.definition.barrel, self.version(field).ammo.mask);
        let breech = self.pose(ship, time).position;
        let near = |other: &&BodyState| {
            let (gap, reach) = (other.origin_at(time) - breech, other.reach() + barrel);
            gap.dot(gap) <= reach * reach && other.id != ship.id && other.layers & mask != 0
        };
        barrel > 0.0
            && field.all_bodies().filter(near).any(|other| {
                other.parts.list.iter().filter(|part| part.blocks).any(|part| {
                    let pose = other.frame(part, None).pose(time);
                    meets(field, &part.definition.shape, pose.to_local(breech), pose.to_local(muzzle), 0.0)
                })
            })
    }

    /// Each other body is taken to hold its velocity and its attitude while the round flies.
    pub(super) fn is_blocked(&self, field: &Field, ship: &BodyState, lay: &Lay, bore: Vec3, time: f64) -> bool {
        let (turret, ammo) = (&self.definition, self.version(field).ammo);
        let flies = ammo.travel == Travel::Ballistic && self.speed(field) > 0.0;
        // What arrives at once is drawn at a metre a second through a world that stands still.
        let (speed, pace) = if flies { (self.speed(field), 1.0) } else { (1.0, 0.0) };
        let inherited = ship.velocity_at(lay.muzzle, time) * pace;
        let start = Point::new(lay.muzzle, bore * speed + inherited);
        // The parabola that leaves as the round does and arrives where it does.
        let (seconds, bend) = match lay.meeting {
            Some(meeting) if flies && meeting.time > 0.0 => {
                let straight = lay.muzzle + (lay.direction * speed + inherited) * meeting.time;
                (meeting.time, (meeting.position - straight) * (2.0 / (meeting.time * meeting.time)))
            }
            Some(meeting) => ((meeting.position - lay.muzzle).length() / speed, Vec3::ZERO),
            None => (turret.range / speed, Vec3::ZERO),
        };
        let seconds = max(seconds - lay.size / speed, 0.0);
        let sag = bend.length() * seconds * seconds / 8.0;
        let chords = min(max((sag / SAG).sqrt().ceil(), 1.0), CHORDS);

        let spared = |other: &&BodyState| {
            let fair_game = Some(other.id) == self.target || field.hostility.between(ship.team, other.team);
            other.id == ship.id || (other.layers & ammo.mask != 0 && !(fair_game && other.is_craft()))
        };
        field.all_bodies().filter(spared).any(|other| {
            let own = other.id == ship.id;
            let radius = if own || !other.is_craft() { 0.0 } else { turret.clearance + ammo.radius };
            let seen = |flown: f64| travel(start, bend, flown).position - other.motion.velocity * (flown * pace);
            let near =
                inside_ball(seen(0.0) - other.origin_at(time), seen(seconds) - seen(0.0), other.reach() + radius + sag);
            // A plane's reach is endless, so only what is known to be far is let off.
            if other.is_craft() && near.is_none_or(|[enters, leaves]| enters > 1.0 || leaves < 0.0) {
                return false;
            }
            let parts = other.parts.list.iter().enumerate().filter(|&(index, part)| {
                part.blocks && part.definition.one_way.is_none() && !(own && index == self.part.index())
            });
            parts.map(|(_, part)| (part, other.frame(part, None).pose(time))).any(|(part, pose)| {
                (0..chords as u32).map(f64::from).any(|chord| {
                    let [from, to] = [chord, chord + 1.0].map(|end| pose.to_local(seen(seconds * end / chords)));
                    meets(field, &part.definition.shape, from, to, radius)
                })
            })
        })
    }
}
