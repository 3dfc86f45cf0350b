//! At a surface: a projectile glances off, bounces, stops, or goes in.

use super::lodged::Lodged;
use super::resistance::{Pace, Resistance};
use super::solver::{Next, Trace};
use crate::base::{PartId, Point, Purpose, Vec3, limits, max, min};
use crate::collision::{Exit, Hit, Side};
use crate::model::{Bounce, Contact, EventKind, Material, Response, Ricochet};

/// A grenade that slides does so in hops that leave the ground at this speed, in m/s: half a millimetre high.
const HOP: f64 = 0.1;

/// One that has not slid down after so many contacts is wedged.
const WEDGED: u16 = 1000;
/// A projectile that could go this many times as deep as its way through a part never glances off it.
const OVERMATCH: f64 = 2.0;

/// What a surface does to a projectile. Velocities are in the part's frame.
#[derive(Clone, Copy)]
pub(super) enum SurfaceOutcome {
    /// It goes in, or stops at the surface.
    Enter,
    Glance(Vec3),
    Reflect(Vec3),
    /// A grenade bounces. The hops of a slide are not `reported`.
    Bounce {
        velocity: Vec3,
        reported: bool,
    },
    /// A grenade comes to rest.
    Settle,
}

/// How far to lift a projectile off a surface at `position`, so that rounding cannot put it back behind.
pub(super) fn clearance(position: Vec3) -> f64 {
    1e-9 + 2e-15 * position.largest()
}

/// The share of its odds of a ricochet that is left to a projectile which could go `depth` into a part whose far side
/// is `distance` away: all if the part would stop it, and none if it overmatches.
pub(super) fn deflection(depth: f64, distance: f64) -> f64 {
    ((OVERMATCH - depth / max(distance, f64::MIN_POSITIVE)) / (OVERMATCH - 1.0)).clamp(0.0, 1.0)
}

impl Ricochet {
    /// The odds of a ricochet at an angle to the surface, off a part that is too thick to pierce.
    pub(super) fn chance(&self, angle: f64) -> f64 {
        let past_half = angle - self.half_angle;
        if past_half == 0.0 { 0.5 } else { 1.0 / (1.0 + libm::exp(past_half / self.drop_off)) }
    }
}

impl<'a> Trace<'a, '_> {
    /// It arrives from open air.
    pub fn meet(&mut self, hit: &Hit<'a>) -> Next {
        if hit.part().breakable {
            return self.wait_at(hit, None, true);
        }
        let outcome = self.outcome(hit);
        self.follow(hit, outcome)
    }

    #[inline(always)]
    pub fn material(&self, hit: &Hit) -> &'a Material {
        &self.solver.scene.library.material(hit.part().definition.material).material
    }

    /// What comes of its arrival from open air. This changes nothing.
    #[inline(always)]
    pub fn outcome(&mut self, hit: &Hit) -> SurfaceOutcome {
        let material = self.material(hit);
        if hit.toi.side == Side::Inside || self.round.tag.contacts >= limits::CONTACTS {
            return SurfaceOutcome::Enter;
        }
        if let Some(reflection) = material.reflection(self.version.ammo) {
            return SurfaceOutcome::Reflect(reflection.turn(hit.toi.point.velocity, hit.toi.normal) * reflection.keep);
        }
        if let Some(bounce) = self.version.ammo.bounce.filter(|_| !material.liquid && !self.passes(material.response)) {
            return self.bounce(hit, bounce);
        }
        let ricochet = material.ricochet.filter(|_| !self.bursts_on_touch(hit));
        ricochet.and_then(|ricochet| self.glance(hit, ricochet)).map_or(SurfaceOutcome::Enter, SurfaceOutcome::Glance)
    }

    #[inline(always)]
    pub fn follow(&mut self, hit: &Hit<'a>, outcome: SurfaceOutcome) -> Next {
        if matches!(outcome, SurfaceOutcome::Bounce { .. } | SurfaceOutcome::Settle)
            && let Some(detonation) = self.awaits_contact(hit).then(|| self.strike(hit)).flatten()
        {
            return self.detonate(detonation);
        }
        match outcome {
            SurfaceOutcome::Enter => self.enter(hit, None),
            SurfaceOutcome::Glance(velocity) => self.rebound(hit, velocity, true),
            SurfaceOutcome::Reflect(velocity) => self.reflect(hit, velocity, 0.0),
            SurfaceOutcome::Bounce { velocity, reported } => self.rebound(hit, velocity, reported),
            SurfaceOutcome::Settle => {
                self.round.tag.contacts += 1;
                self.stop_at(hit)
            }
        }
    }

    /// Its pace, and the resistance and the exit that it would find if it went into a part. `None` if it cannot.
    pub fn way_through(&mut self, hit: &Hit) -> Option<(Pace, Resistance, Exit)> {
        let (material, ammo, velocity) = (self.material(hit), self.version.ammo, hit.toi.point.velocity);
        let direction = velocity.unit().filter(|_| material.response != Response::Absorb)?;
        let exit = self.solver.scene.exit(hit, direction, ammo.radius, &mut self.solver.out.faces);
        let pace = Pace { speed: velocity.length(), budget: self.round.tag.budget };
        Some((pace, Resistance::new(material, hit.part(), ammo, pace.speed, &exit)?, exit))
    }

    fn deflection(&mut self, hit: &Hit) -> f64 {
        let has_depth = self.material(hit).response.density().is_some();
        let Some((pace, resistance, exit)) = has_depth.then(|| self.way_through(hit)).flatten() else { return 1.0 };
        deflection(resistance.depth(pace), exit.distance)
    }

    /// Whether it goes through a thin part at this contact.
    pub fn passes(&self, response: Response) -> bool {
        matches!(response, Response::Thin { chance, keep } if keep > 0.0 && self.random(Purpose::Pass).uniform() < chance)
    }

    /// Its velocity in the part's frame after a ricochet, if there is one.
    fn glance(&mut self, hit: &Hit, ricochet: Ricochet) -> Option<Vec3> {
        let (velocity, normal) = (hit.toi.point.velocity, hit.toi.normal);
        let direction = velocity.unit()?;
        let sin = max(-direction.dot(normal), 0.0);
        let cos = (direction + normal * sin).length();
        let chance = ricochet.chance(libm::atan2(sin, cos));
        let mut random = self.random(Purpose::Ricochet);
        let roll = random.uniform();
        if roll >= chance || roll >= chance * self.deflection(hit) {
            return None;
        }
        let mirror_out = |way: Vec3| way - normal * (2.0 * min(way.dot(normal), 0.0));
        let way = mirror_out(random.stray(mirror_out(direction), ricochet.scatter * (1.0 - chance)));
        Some(way * (velocity.length() * ricochet.keep * min(cos, 1.0)))
    }

    /// Newton's restitution across the surface, and Coulomb's friction along it.
    fn bounce(&self, hit: &Hit, bounce: Bounce) -> SurfaceOutcome {
        let (velocity, normal) = (hit.toi.point.velocity, hit.toi.normal);
        let closing = max(-velocity.dot(normal), 0.0);
        let along = velocity + normal * closing;
        let pressed = self.gravity().dot(hit.in_world().1) < 0.0;
        let settling = pressed && closing * bounce.restitution < HOP;
        let parting = if settling { HOP } else { closing * bounce.restitution };
        let sliding = along.length() - bounce.friction * (closing + parting);
        // On a slope too steep for its friction it is only turning round, unless it is wedged there.
        let (gravity, up) = (self.gravity(), hit.in_world().1);
        let holds =
            gravity.cross(up).length() <= -gravity.dot(up) * bounce.friction + 1e-9 || self.round.tag.contacts > WEDGED;
        if settling && sliding <= 0.0 && holds {
            return SurfaceOutcome::Settle;
        }
        let out = along.unit().unwrap_or_default() * max(sliding, 0.0) + normal * parting;
        // A hop is paid for out of its speed.
        let velocity = out * min(velocity.length() / out.length(), 1.0);
        SurfaceOutcome::Bounce { velocity, reported: !settling || closing > 3.0 * HOP }
    }

    /// It leaves the surface with `velocity` in the part's frame.
    fn rebound(&mut self, hit: &Hit<'a>, velocity: Vec3, reported: bool) -> Next {
        let (arrival, normal) = hit.in_world();
        let velocity_out = hit.frame.to_world(self.now, Point { velocity, ..hit.toi.point }).velocity;
        if reported {
            self.emit(
                arrival.position,
                EventKind::Ricochet { contact: self.contact(hit, arrival, normal), velocity_out },
            );
            self.lose(hit, arrival, velocity, velocity_out);
        }
        self.round.tag.contacts += 1;
        self.round.tag.bounced = true;
        // Backing off the way it came keeps it in front of the other faces of a corner too.
        let back = -(hit.frame.pose(self.now).rotation * hit.toi.point.velocity).unit().unwrap_or_default();
        Next::Fly(Point::new(arrival.position + (normal + back) * clearance(arrival.position), velocity_out))
    }

    /// It is reflected with `velocity` in the part's frame, which costs the part `amount`, and changes sides.
    #[inline(never)]
    pub fn reflect(&mut self, hit: &Hit<'a>, velocity: Vec3, amount: f64) -> Next {
        let (arrival, normal) = hit.in_world();
        let velocity_out = hit.frame.to_world(self.now, Point { velocity, ..hit.toi.point }).velocity;
        self.emit(arrival.position, EventKind::Ricochet { contact: self.contact(hit, arrival, normal), velocity_out });
        let momentum = (arrival.velocity - velocity_out) * self.version.ammo.mass;
        self.emit(arrival.position, EventKind::Damage { target: hit.target(), amount, momentum, energy: 0.0 });
        self.round.tag = self.round.tag.reflected_by(hit.body);
        self.rebound(hit, velocity, false)
    }

    #[inline(always)]
    pub fn contact(&self, hit: &Hit, arrival: Point, normal: Vec3) -> Contact {
        Contact { target: hit.target(), normal, velocity: arrival.velocity, wound: self.version.ammo.diameter }
    }

    /// Hurts the part by the change from its arrival to `velocity` in the part's frame, which is `in_world`.
    #[inline(always)]
    fn lose(&mut self, hit: &Hit, arrival: Point, velocity: Vec3, in_world: Vec3) {
        let (mass, before) = (self.version.ammo.mass, hit.toi.point.velocity);
        let energy = 0.5 * mass * max(before.dot(before) - velocity.dot(velocity), 0.0);
        let weight = self.land(hit);
        self.hurt(arrival.position, hit.target(), weight, (arrival.velocity - in_world) * mass, energy);
    }

    /// It stops at the surface.
    pub fn stop_at(&mut self, hit: &Hit<'a>) -> Next {
        let (point, arrival) = (hit.toi.point, hit.arrival);
        self.emit(arrival.position, EventKind::Stop { target: hit.target() });
        self.settle_insides(arrival.position);
        self.lose(hit, arrival, Vec3::ZERO, hit.frame.velocity_of(self.now, point.position));
        if !self.stays() {
            return Next::Done;
        }
        let lifted = point.position + hit.toi.normal * clearance(arrival.position);
        self.lodge(hit.target().part, lifted, point.velocity.unit().unwrap_or(-hit.toi.normal))
    }

    /// Whether it is kept when it stops: it is of a kind that is, or has yet to burst.
    #[inline]
    pub fn stays(&self) -> bool {
        let ticks = self.fuze.as_ref().is_some_and(|fuze| fuze.timer.is_some());
        self.version.ammo.sticks || self.version.ammo.bounce.is_some() || ticks
    }

    /// Ends one that has stopped, or keeps it at `position` in the part.
    pub fn lodge(&mut self, part: PartId, position: Vec3, heading: Vec3) -> Next {
        if self.stays() { self.rest(Lodged::new(self.round, part, position, heading, self.last)) } else { Next::Done }
    }
}
