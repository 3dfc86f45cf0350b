//! The line of fire: predicts what a round would hit first between the breech and its target, and with what effect.

use super::DefenceContext;
use super::intercept::{BentTrial, FINE, Trial, TrialLeg};
use super::tracks::Estimate;
use super::traffic::{Crossing, Departure};
use crate::ballistics::{Lock, Penetration};
use crate::base::{PartId, Point, Vec3, max, min};
use crate::collision::{BodyState, Face, Hit, Ray, Side};
use crate::model::{Response, Travel, Trigger, Version};

/// A forecast path is not quite the one that is flown. So cover is looked for this far above and below it, in radians.
const MARGIN: f64 = 1e-5;
/// Scenery is fired through only while the round keeps this share of its speed, and of its chance to arrive.
const WORTHWHILE: f64 = 0.5;
/// Scenery that is thicker than this, in metres, is cover, even for a round that would pierce it.
const PANE: f64 = 0.1;
/// A forecast follows a round through so many parts.
const PARTS: usize = 12;

/// A round that is about to leave.
#[derive(Clone, Copy)]
pub(crate) struct LineOfFire<'a> {
    pub field: &'a DefenceContext<'a>,
    pub own: &'a BodyState,
    /// The part that the gun stands on.
    pub mount: u32,
    /// None when it is aimed by hand.
    pub target: Option<&'a BodyState>,
    /// The mean, over the flight, of what the target's acceleration adds to its velocity.
    pub swerve: Vec3,
    pub version: Version<'a>,
    pub departure: Departure,
    /// With the velocity that it inherits.
    pub start: Point,
    /// The unit vector along which it leaves the gun.
    pub bore: Vec3,
    /// Seconds until it is past its target.
    pub until: f64,
}

/// What stands in the way, and the leg that meets it.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle<'a> {
    pub body: &'a BodyState,
    pub part: PartId,
    leg: TrialLeg,
    response: Response,
    pub position: Vec3,
}

/// The first enemy that a round meets.
#[derive(Clone, Copy)]
pub(super) struct Strike<'a> {
    pub body: &'a BodyState,
    pub part: u32,
}

/// The predicted outcome of a round.
#[derive(Clone, Copy, Default)]
pub(crate) struct Forecast<'a> {
    pub obstacle: Option<Obstacle<'a>>,
    pub strike: Option<Strike<'a>>,
    /// The round at that strike or obstacle, or else at the end of its line, and the seconds until then.
    pub arrival: Point,
    pub seconds: f64,
    /// What it would take from the health of the body that it strikes, and from a part whose loss would end that body.
    pub to_health: f64,
    pub to_vital: Option<(u32, f64)>,
    /// It wears down a part, or drains health.
    pub harms: bool,
    /// It ends in the body that it strikes.
    pub is_stopped: bool,
    /// The probability that it gets as far as all that.
    pub chance: f64,
    /// Where to aim, from the aim point, to make up for the speed that it loses on the way.
    pub hold_over: Vec3,
}

impl<'a> LineOfFire<'a> {
    /// The path of a round that has nothing to home on.
    pub fn legs(
        &self,
        time: f64,
        start: Point,
        until: f64,
        stiffness: f64,
    ) -> impl Iterator<Item = TrialLeg> + use<'a> {
        self.legs_toward(None, time, start, until, stiffness)
    }

    fn legs_toward(
        &self,
        beacon: Option<Point>,
        time: f64,
        start: Point,
        until: f64,
        stiffness: f64,
    ) -> impl Iterator<Item = TrialLeg> + use<'a> {
        let (forces, version, flies) = (self.field.forces, self.version, !self.departure.is_instant);
        let is_bent = flies && forces.bends(version, start, until - time);
        let plain = (flies && !is_bent).then(|| Trial::new(self.field.medium, version, start, stiffness));
        let bent = is_bent.then(|| BentTrial::new(forces, version, start, self.bore, time, until).homing_on(beacon));
        let flash = (!flies).then(|| TrialLeg::straight(time, start, until - time));
        plain.into_iter().flat_map(move |trial| trial.legs(time, until)).chain(bent.into_iter().flatten()).chain(flash)
    }

    /// What a homing round will fly at, as that is when it leaves. That need not be the point that the gun aims at.
    fn beacon(&self) -> Option<Point> {
        let (target, time) = (self.version.ammo.homing.and(self.target)?, self.departure.time);
        let (scene, Estimate { offset, velocity }) = (self.field.scene(), self.field.estimate(target, time));
        let beacon = scene.decide(Lock::on(target.id), self.start.position, time).beacon(scene.bodies, time)?;
        Some(Point::new(beacon.position + offset, velocity + self.swerve))
    }

    /// How far the round's timer runs in so many seconds of flight. That is less where time is slowed.
    pub fn own_seconds(&self, seconds: f64) -> f64 {
        let forces = self.field.forces;
        if forces.fields.all().iter().all(|placed| placed.field.time == 1.0) {
            return seconds;
        }
        BentTrial::new(forces, self.version, self.start, self.bore, 0.0, seconds).age_at_end()
    }

    /// A leg as a body sees it.
    pub fn seen_by(&self, body: &BodyState, leg: &TrialLeg) -> TrialLeg {
        let mut estimate = self.field.estimate(body, self.departure.time);
        if body.id == self.own.id {
            estimate = Estimate { offset: Vec3::ZERO, velocity: body.velocity };
        } else if self.is_target(body) {
            estimate.velocity += self.swerve;
        }
        self.departure.seen_by(body, estimate, leg)
    }

    pub fn is_target(&self, body: &BodyState) -> bool {
        self.target.is_some_and(|target| target.id == body.id)
    }

    /// Whether it is no waste to hit this body.
    pub fn is_enemy(&self, body: &BodyState) -> bool {
        let is_hostile = || self.field.hostility.attacks(self.own.team, body.team) && !body.out_of_action;
        body.id != self.own.id && (self.is_target(body) || (is_hostile() && body.is_craft()))
    }

    /// Where a leg meets the gun's own body. A part that the muzzle is inside does not count, nor does a shield, since
    /// the round itself passes through them.
    fn cross_own(&self, leg: &TrialLeg) -> Option<Crossing<'a>> {
        let counts = |hit: &Hit| {
            hit.index != self.mount && hit.toi.side == Side::Front && hit.part().definition.one_way.is_none()
        };
        let departure = Departure { mask: u32::MAX, ..self.departure };
        (self.own.parts.list.len() > 1)
            .then(|| self.field.cross(self.own, &departure, &self.seen_by(self.own, leg), 0.0, counts))?
    }

    /// Where a leg meets another body, but for the parts that the round has `passed`.
    fn cross(&self, body: &'a BodyState, leg: &TrialLeg, passed: &[PartId]) -> Option<Crossing<'a>> {
        let (seen, radius) = (self.seen_by(body, leg), self.version.ammo.radius);
        let cross = |leg: &TrialLeg| {
            self.field.cross(body, &self.departure, leg, radius, |hit| !passed.contains(&hit.target().part))
        };
        let down = self.field.medium.environment.gravity.unit().filter(|_| !self.departure.is_instant);
        let Some(down) = down.filter(|_| !self.is_enemy(body)) else { return cross(&seen) };
        let bent = |way: Vec3| {
            let drift = way * (MARGIN * self.start.velocity.length());
            TrialLeg { start: Point::new(seen.start.position + drift * seen.time, seen.start.velocity + drift), ..seen }
        };
        cross(&bent(down)).or_else(|| body.is_craft().then(|| cross(&bent(-down)))?)
    }

    /// The first impact on a leg with any body that is `wanted`.
    pub fn first_crossing(
        &self,
        leg: &TrialLeg,
        passed: &[PartId],
        wanted: impl Fn(&BodyState) -> bool,
    ) -> Option<Crossing<'a>> {
        let mut first = wanted(self.own).then(|| self.cross_own(leg)).flatten();
        let mut offer = |body: &'a BodyState| {
            if let Some(crossing) = wanted(body).then(|| self.cross(body, leg, passed)).flatten() {
                crossing.keep_first(&mut first);
            }
        };
        // An accelerating target may come from outside the corridor.
        self.target.into_iter().for_each(&mut offer);
        let radius = self.version.ammo.radius + MARGIN * self.start.velocity.length() * (leg.time + leg.seconds);
        self.field.each_near(&self.departure, leg, radius, 0.0, |body| {
            let is_passed = || {
                self.field
                    .hostility
                    .passed_by(self.own.team)
                    .is_some_and(|(own, teams)| teams.are_friends(own, body.team))
            };
            if body.id != self.own.id && !self.is_target(body) && body.hitbox.is_none() && !is_passed() {
                offer(body);
            }
        });
        first
    }

    /// Whether an obstacle of this line would still be in the way if the line were moved by `shift` there.
    pub fn still_meets(&self, obstacle: &Obstacle<'a>, shift: Vec3) -> bool {
        let start = Point { position: obstacle.leg.start.position + shift, ..obstacle.leg.start };
        let leg = TrialLeg { start, ..obstacle.leg };
        let crossing = match obstacle.body.id == self.own.id {
            true => self.cross_own(&leg),
            false => {
                self.field.cross(obstacle.body, &self.departure, &self.seen_by(obstacle.body, &leg), 0.0, |_| true)
            }
        };
        // A part of another material may be a window in it.
        let material = |hit: &Hit| self.field.library.material(hit.part().definition.material).material.response;
        crossing
            .is_some_and(|crossing| obstacle.body.parts.list.len() == 1 || material(&crossing.hit) == obstacle.response)
    }

    /// Follows the round. `faces` is scratch.
    pub fn forecast(&self, faces: &mut Vec<Face>) -> Forecast<'a> {
        let mut forecast = Forecast { chance: 1.0, arrival: self.start, ..Forecast::default() };
        let (mut time, mut point, mut until, mut kept) = (0.0, self.start, self.until, 1.0);
        let (mut passed, beacon) = ([self.own.id.part(self.mount as usize); PARTS], self.beacon());
        for count in 0..PARTS {
            let struck = forecast.strike.map(|strike| strike.body.id);
            let mut end = point;
            let met = self.legs_toward(beacon.filter(|_| struck.is_none()), time, point, until, FINE).find_map(|leg| {
                end = leg.at(leg.seconds);
                let wanted = |body: &BodyState| struck.is_none_or(|struck| struck == body.id);
                self.first_crossing(&leg, &passed[..count], wanted).map(|crossing| (leg, crossing))
            });
            let Some((leg, Crossing { hit, time: meets })) = met else {
                if struck.is_none() {
                    (forecast.arrival, forecast.seconds) = (end, until);
                }
                break;
            };
            (time, point) = (meets, leg.at(meets - leg.time));
            let speed = hit.toi.point.velocity.length();
            let through = self.field.scene().penetration(&hit, self.version.ammo, speed, faces);
            let goes_on = self.goes_on(&hit, &through);
            if self.is_enemy(hit.body) {
                if forecast.strike.is_none() {
                    forecast.strike = Some(Strike { body: hit.body, part: hit.index });
                    (forecast.arrival, forecast.seconds) = (point, time);
                    until = time + 2.0 * hit.body.length() / max(speed, 1e-9);
                }
                // A flat damage is done once.
                if self.version.ammo.hit_damage.is_none() || forecast.to_health == 0.0 {
                    forecast.add_harm(&hit, self.damage(&hit, &through, speed));
                }
                forecast.is_stopped = !goes_on && through.chance > 0.99;
                if !goes_on {
                    break;
                }
            } else if !(goes_on && self.may_pass(&hit, &through, forecast.chance, kept) && count + 1 < PARTS) {
                // By hand, it fires at whatever is not on its own side.
                let spared = hit.body.id == self.own.id || self.field.is_friend(self.own, hit.body);
                let response = self.field.library.material(hit.part().definition.material).material.response;
                let obstacle =
                    Obstacle { body: hit.body, part: hit.target().part, leg, position: point.position, response };
                forecast.obstacle = (spared || self.target.is_some()).then_some(obstacle);
                (forecast.arrival, forecast.seconds, forecast.is_stopped) = (point, time, true);
                break;
            } else {
                forecast.hold_over += self.hold_over(until - time, through.kept);
                (forecast.chance, kept) = (forecast.chance * through.chance, kept * through.kept);
            }
            // A pane may be one wall of a mesh, which can be met again. Any other part may have more parts inside it.
            if through.depth > 0.0 && !self.is_enemy(hit.body) {
                point.position += point.velocity * ((through.depth + 1e-3) / speed);
            } else {
                passed[count] = hit.target().part;
            }
            point.velocity -= hit.arrival.velocity * (1.0 - through.kept);
            until = time + (until - time) / through.kept;
        }
        if let Some(screen) = self.screen(&forecast) {
            forecast = Forecast {
                obstacle: Some(screen),
                arrival: Point { position: screen.position, ..point },
                ..Forecast::default()
            };
        }
        forecast
    }

    /// Smoke, or anything else that stops only sight, between the gun and where the round would arrive.
    fn screen(&self, forecast: &Forecast) -> Option<Obstacle<'a>> {
        let scene = self.field.scene();
        if !self.field.bodies.has_screens || self.target.is_none() || forecast.obstacle.is_some() {
            return None;
        }
        let ray = Ray::between(self.start.position, forecast.arrival.position).ignore(self.own.id);
        let is_solid = |part| scene.bodies.part(part).is_ok_and(|(body, part)| part.blocks || self.is_target(body));
        let hit = scene.cast_ray(ray, is_solid).ok()??;
        let (body, leg) =
            (scene.bodies.get(hit.target.part.body).ok()?, TrialLeg::straight(0.0, self.start, self.until));
        Some(Obstacle { body, part: hit.target.part, leg, response: Response::Absorb, position: hit.position })
    }

    /// Whether the round comes out of a part's far side.
    fn goes_on(&self, hit: &Hit, through: &Penetration) -> bool {
        let ammo = self.version.ammo;
        let bursts = ammo.fuze.is_some_and(|fuze| fuze.contact_delay().is_some());
        let bounces = ammo.bounce.is_some() && !self.field.is_thin(hit.part());
        through.kept > 0.0 && !bursts && !bounces && !matches!(ammo.travel, Travel::Beam(_))
    }

    /// Whether a part that the round would get through is foliage or a pane, and not cover or a friend.
    fn may_pass(&self, hit: &Hit, through: &Penetration, chance: f64, kept: f64) -> bool {
        let across = hit.toi.point.velocity.unit().unwrap_or_default().dot(hit.toi.normal).abs();
        let is_scenery =
            hit.body.id != self.own.id && !hit.body.out_of_action && !self.field.is_friend(self.own, hit.body);
        is_scenery
            && through.depth * across <= PANE
            && chance * through.chance >= WORTHWHILE
            && kept * through.kept >= WORTHWHILE
    }

    /// With `seconds` to go, a round that keeps a share of its speed is late: it drops more, and its target moves on.
    /// One that homes makes up for that itself.
    fn hold_over(&self, seconds: f64, kept: f64) -> Vec3 {
        let ammo = self.version.ammo;
        let Some(target) = self.target.filter(|_| !self.departure.is_instant && ammo.homing.is_none()) else {
            return Vec3::ZERO;
        };
        let (slowed, velocity) = (seconds / kept, self.field.estimate(target, self.departure.time).velocity);
        velocity * (slowed - seconds)
            - self.field.medium.environment.gravity * (0.5 * ammo.gravity * (slowed * slowed - seconds * seconds))
    }

    /// The damage that a part is sure to take.
    fn damage(&self, hit: &Hit, through: &Penetration, speed: f64) -> f64 {
        let (ammo, weight) = (self.version.ammo, self.field.scene().part_factor(&self.version.ammo.kind, hit.part()));
        let lost = if self.field.is_thin(hit.part()) { 1.0 } else { through.chance }
            * (1.0 - through.kept)
            * ammo.mass
            * speed;
        let Some(fuze) = ammo.fuze else {
            let falloff = ammo.falloff.map_or(1.0, |it| it.at((hit.arrival.position - self.start.position).length()));
            return ammo.hit_damage.map_or(lost * ammo.damage, |flat| flat * through.chance) * falloff * weight;
        };
        let distance = match fuze.trigger {
            Trigger::Contact { .. } => 0.0,
            Trigger::Proximity { detonate_at, .. } => detonate_at,
            // Where these burst is not sure.
            Trigger::Timed { .. } | Trigger::Barometric { .. } => return 0.0,
        };
        // A blast is shared among parts and may be half hidden, and fragments hit by chance. So half of each is counted.
        let blast = ammo.blast.map_or(0.0, |blast| blast.damage * blast.falloff(distance));
        let fragments = ammo.fragments.as_ref().map_or(0.0, |fragments| {
            let radius = hit.part().definition.shape.girth();
            let share = 0.25 * radius * radius / ((distance + radius) * (distance + radius));
            let hits = f64::from(fragments.count) * share;
            if hits < 10.0 { 0.0 } else { hits * fragments.mass * fragments.speed * ammo.damage * (1.0 - through.kept) }
        });
        0.5 * (blast + fragments) * weight
    }
}

impl Forecast<'_> {
    fn add_harm(&mut self, hit: &Hit, damage: f64) {
        let (body, part) = (hit.body, hit.part());
        let taken = part.integrity.filter(|_| part.breakable).map_or(damage, |left| min(left, damage));
        self.to_health += if body.drains_health(part) { taken * part.definition.drains_or_default() } else { 0.0 };
        self.harms |= body.drains_health(part) || part.integrity.is_some_and(|left| left > 0.0);
        if body.is_last_vital(part) {
            self.to_vital = self.to_vital.or(Some((hit.index, damage)));
        }
    }
}
