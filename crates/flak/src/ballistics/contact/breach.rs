//! Hits on a breakable part: a shield, or a part that falls off.
//!
//! With enough integrity, such a part acts on a projectile as any part of its material would. With less, it has only
//! the share of that effect which its integrity pays for, and the projectile flies on.

use super::passage::Leg;
use super::solver::{Next, Trace, UNFELT};
use super::surface::SurfaceOutcome;
use crate::ballistics::Ledger;
use crate::base::{Point, Vec3, limits, max};
use crate::collision::{Hit, Part};
use crate::model::{EventKind, Response};

/// A shield with less than this share of its integrity does not set off a contact fuze that can break through it.
const FAINT: f64 = 0.5;

/// Whether a contact fuze goes live through a part that has `left` of its integrity, and would take `amount`.
/// Otherwise a sliver of recharge would stop every rocket.
pub(super) fn is_too_faint(part: &Part, left: f64, amount: f64) -> bool {
    part.is_shield() && amount > left && part.integrity.is_some_and(|full| left < FAINT * full)
}

impl<'a> Trace<'a, '_> {
    /// Its turn has come at a breakable part, which it has met `from_air`, or else from another solid.
    pub fn breach(&mut self, hit: &Hit<'a>, leg: Option<Leg>, from_air: bool, ledger: &mut Ledger) -> Next {
        let (part, ammo, clock) = (&hit.part().definition, self.version.ammo, self.solver.slice.on_clock(self.time()));
        let left = ledger.left(hit.body, hit.index, clock);
        if left == 0.0 {
            // A part that has fallen off is not met at all from the next tick, but a shield that is down always is.
            self.round.tag.contacts = self.round.tag.contacts.saturating_add(part.is_shield().into());
            return self.go_past(hit, hit.arrival, leg);
        }

        let outcome = if from_air { self.outcome(hit) } else { SurfaceOutcome::Enter };
        let before = hit.toi.point.velocity;
        let change = self.velocity_after(hit, outcome) - before;
        let amount = self.amount(change.length() * ammo.mass, self.weight(hit));
        let breaks = (1.0 - left / amount) * change.length() > UNFELT && self.round.tag.contacts < limits::CONTACTS;
        let is_reflected = matches!(outcome, SurfaceOutcome::Reflect(_)) && !breaks;
        let trips = self.awaits_contact(hit) && !is_reflected && !(breaks && is_too_faint(part, left, amount));
        let bursts = trips && self.bursts_on_touch(hit);
        let taken =
            if bursts && ammo.hit_damage.is_none() { 0.0 } else { ledger.take(hit.body, hit.index, amount, clock) };
        match outcome {
            _ if breaks && !bursts => self.cross(hit, leg, before + change * (left / amount), taken, trips),
            // A shield has no depth: it does all that it does at its surface.
            SurfaceOutcome::Enter if part.is_shield() => self.cross(hit, leg, before + change, taken, trips),
            SurfaceOutcome::Enter => self.enter(hit, leg),
            SurfaceOutcome::Reflect(velocity) if is_reflected => self.reflect(hit, velocity, taken),
            SurfaceOutcome::Reflect(_) => self.enter(hit, leg),
            _ => self.follow(hit, outcome),
        }
    }

    /// Its velocity in the part's frame once an unbreakable part had done with it. A reflection is paid for as a stop.
    fn velocity_after(&mut self, hit: &Hit, outcome: SurfaceOutcome) -> Vec3 {
        let (velocity, response) = (hit.toi.point.velocity, self.material(hit).response);
        match outcome {
            SurfaceOutcome::Bounce { reported: false, .. } => velocity,
            SurfaceOutcome::Bounce { velocity, .. } | SurfaceOutcome::Glance(velocity) => velocity,
            SurfaceOutcome::Settle | SurfaceOutcome::Reflect(_) => Vec3::ZERO,
            SurfaceOutcome::Enter if matches!(response, Response::Thin { .. }) && !self.passes(response) => Vec3::ZERO,
            SurfaceOutcome::Enter => self.way_through(hit).map_or(Vec3::ZERO, |(pace, resistance, exit)| {
                velocity * (resistance.after(pace, exit.distance).speed / pace.speed)
            }),
        }
    }

    /// It enters and leaves a part at one point, with `velocity` in the part's frame, and does it `amount` of damage.
    /// `trips` says whether that is a contact for its fuze.
    fn cross(&mut self, hit: &Hit<'a>, leg: Option<Leg>, velocity: Vec3, amount: f64, trips: bool) -> Next {
        self.announce_entry(hit);
        if let Some(detonation) = trips.then(|| self.strike(hit)).flatten() {
            return self.detonate(detonation);
        }
        self.expand(hit);
        self.round.tag.contacts = self.round.tag.contacts.saturating_add(1);
        if velocity.length() <= UNFELT || self.round.tag.contacts > limits::CONTACTS {
            return self.stop_at(hit);
        }
        self.land(hit);
        let (mass, before) = (self.version.ammo.mass, hit.toi.point.velocity);
        let in_world = hit.frame.to_world(self.now, Point { velocity, ..hit.toi.point }).velocity;
        let point = Point { velocity: in_world, ..hit.arrival };
        self.emit(point.position, EventKind::Exit { contact: self.contact(hit, point, -hit.normal) });
        let momentum = (hit.arrival.velocity - point.velocity) * mass;
        let energy = 0.5 * mass * max(before.dot(before) - velocity.dot(velocity), 0.0);
        self.emit(point.position, EventKind::Damage { target: hit.target(), amount, momentum, energy });
        self.go_past(hit, point, leg)
    }

    fn go_past(&mut self, hit: &Hit, point: Point, leg: Option<Leg>) -> Next {
        self.solver.out.passed.push((self.round.tag.id, hit.target().part));
        self.go_on(point, leg)
    }
}
