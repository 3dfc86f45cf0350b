//! Pilots: attack runs and evasion, within what a body's thrusters allow.

mod avoidance;
mod controls;

use super::aim_point::AimPoint;
use super::helm::Steering;
use super::{DefenceContext, across};
use crate::base::stored::bounds::{COUNT, TIME, UNIT};
use crate::base::{BodyId, ProjectileId, Purpose, Random, TaskId, Vec3, digest_fields, mix};
use crate::collision::{BodyState, Role};
use crate::model::{Orders, Pilot, Request};
use controls::{Controls, Course};

/// Over ground, it breaks off with this much climb for each metre along the level.
const CLIMB: f64 = 0.35;
/// A jink lasts this many seconds, and at full `evade` aims at this share of the pilot's speed, sideways.
const JINK: (f64, f64) = (0.7, 0.4);
/// It launches with its target within the angle of this cosine of its nose.
const LOCK: f64 = 0.94;

/// A pilot as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PilotView {
    /// The body that it flies, which is its handle.
    pub body: BodyId,
    /// The body that it attacks.
    pub target: Option<BodyId>,
    /// It is on its way out from a run.
    pub breaking: bool,
    /// How many runs it has broken off.
    pub runs: u64,
    /// How many missiles it has left.
    pub missiles: u32,
    /// Its orders.
    pub orders: Orders,
}

#[derive(Clone, Debug)]
pub(crate) struct PilotState {
    pub body: BodyId,
    pub definition: Pilot,
    pub orders: Orders,
    pub task: TaskId,
    /// It must choose a target before it next steers.
    pub undecided: bool,
    target: Option<BodyId>,
    /// The point of that target that it flies at, once it has chosen one.
    point: Option<AimPoint>,
    /// The unit vector along which it is breaking off.
    escape: Option<Vec3>,
    /// The one along which it is turning away from an obstacle, and when it next looks ahead on the world's clock.
    avoids: Option<Vec3>,
    looks: f64,
    runs: u64,
    missiles: u32,
    /// When it may next launch, on the world's clock.
    reloaded: f64,
}
digest_fields!(PilotState: body, definition, orders, task, undecided, target, point, escape[UNIT], avoids[UNIT],
    looks[TIME] = 0.0, runs[COUNT], missiles, reloaded);

impl PilotState {
    pub fn new(body: BodyId, definition: Pilot, task: TaskId) -> Self {
        let (orders, missiles) = (Orders::default(), definition.missiles.map_or(0, |rack| rack.count));
        Self {
            body,
            definition,
            orders,
            task,
            undecided: true,
            target: None,
            point: None,
            escape: None,
            avoids: None,
            looks: 0.0,
            runs: 0,
            missiles,
            reloaded: 0.0,
        }
    }

    pub fn view(&self) -> PilotView {
        let Self { body, target, runs, missiles, orders, .. } = *self;
        PilotView { body, target, breaking: self.escape.is_some(), runs, missiles, orders }
    }

    fn random(&self, field: &DefenceContext, count: u64) -> Random {
        Random::new(field.seed, ProjectileId::fragment(mix(self.body.to_bits())), count, Purpose::Pilot)
    }

    /// It keeps its target while that is in action, and otherwise takes the nearest threat.
    pub fn review(&mut self, field: &DefenceContext, ship: &BodyState) {
        if std::mem::take(&mut self.undecided) || field.in_action(self.target).is_none() {
            self.target =
                field.nearest_threat(ship, &self.orders).filter(|_| !ship.out_of_action).map(|target| target.id);
            self.point = None;
        }
    }

    /// Its own body, and its target.
    pub fn bodies(&self) -> [Option<BodyId>; 2] {
        [Some(self.body), self.target]
    }

    /// The point that it attacks, from its own origin.
    fn gap(&self, field: &DefenceContext, ship: &BodyState, target: &BodyState) -> Vec3 {
        let point = field.point_or_best(self.point, target);
        point.at(target, 0.0) + field.estimate(target, 0.0).offset - ship.origin_at(0.0)
    }

    /// Chooses the point of its target to fly at, and whether to start or end a run.
    pub fn plan(&mut self, field: &DefenceContext, ship: &BodyState) {
        let Some(target) = field.in_action(self.target).filter(|_| self.orders.aim.is_none()) else { return };
        if self.point.is_none_or(|point| !point.is_solid(target)) {
            self.point = Some(field.best_point(ship, target));
        }
        let distance = target.surface_distance(ship.origin_at(0.0), 0.0);
        let must_turn = distance < self.definition.break_off || self.avoids.is_some();
        if distance > self.definition.turn_back {
            self.escape = None;
        } else if must_turn && self.escape.is_none() {
            let way = self.gap(field, ship, target).unit().unwrap_or(ship.motion.start.rotation * Vec3::X);
            self.break_off(field, ship, way);
        }
    }

    /// Ends a run at a target that lies along a unit vector. Over ground it turns to one side and climbs.
    fn break_off(&mut self, field: &DefenceContext, ship: &BodyState, way: Vec3) {
        let (side, up) = (across(way, &mut self.random(field, 2 * self.runs + 1)), field.up());
        let (from, escape) = (ship.origin_at(0.0), side + way * 0.3);
        let below = [from, from - up * self.definition.turn_back];
        let is_low = field
            .first_cover(0.0, below, |body| !body.is_craft() || body.length() > self.definition.turn_back)
            .is_some();
        let level = (escape - up * escape.dot(up)).unit().filter(|_| is_low);
        (self.escape, self.runs) = (level.map_or(escape, |level| level + up * CLIMB).unit(), self.runs + 1);
    }

    /// The course that it would fly if nothing were in the way. `gun_speed` is that of the rounds it leads for.
    fn wish(&mut self, field: &DefenceContext, ship: &BodyState, gun_speed: Option<f64>) -> Course {
        if self.undecided || (self.target.is_some() && field.in_action(self.target).is_none()) {
            self.review(field, ship);
        }
        let nose = ship.motion.start.rotation * Vec3::X;
        let (heading, carried) = match field.in_action(self.target) {
            Some(target) if self.orders.aim.is_none() => {
                let way = self.gap(field, ship, target).unit().unwrap_or(nose);
                let velocity = field.estimate(target, 0.0).velocity;
                let drift = velocity - ship.velocity;
                let lead = gun_speed.map_or(Vec3::ZERO, |speed| (drift - way * drift.dot(way)) / speed);
                // Pilots that each added their speed to another's would race away together.
                let is_dogfight = field.traffic.attackers.get(target.id.index()) == Some(&true);
                (self.escape.or((way + lead).unit()).unwrap_or(nose), if is_dogfight { Vec3::ZERO } else { velocity })
            }
            _ => (self.orders.aim.unwrap_or(nose), Vec3::ZERO),
        };
        let pilot = &self.definition;
        let mut velocity = carried + heading * pilot.speed;
        if pilot.evade > 0.0 {
            let jink = (field.now / JINK.0 + self.random(field, 0).uniform()) as u64;
            velocity += across(heading, &mut self.random(field, 2 * jink + 2)) * (pilot.evade * JINK.1 * pilot.speed);
        }
        Course { heading, velocity }
    }

    /// What it does in the next `dt`.
    pub fn steer(&mut self, field: &DefenceContext, ship: &BodyState, gun_speed: Option<f64>, dt: f64) -> Steering {
        if ship.out_of_action {
            return if self.definition.helm.hosted { Steering::default() } else { avoidance::fall(field, ship, dt) };
        }
        let wish = self.wish(field, ship, gun_speed);
        let course = self.avoids.map_or(wish, |way| Course::along(way, &self.definition));
        Controls::new(ship, &self.definition).steer(ship.motion.start.rotation, ship.velocity, ship.spin, course, dt)
    }

    /// Now and then, sees whether it could still turn away if it held its course until the next look.
    pub fn look_ahead(
        &mut self,
        field: &DefenceContext,
        ship: &BodyState,
        gun_speed: impl FnOnce() -> Option<f64>,
        dt: f64,
    ) {
        if field.now >= self.looks {
            let wish = self.wish(field, ship, gun_speed());
            self.avoids = avoidance::way_out(field, ship, &self.definition, wish, self.avoids, dt);
            self.looks = field.now + avoidance::INTERVAL;
        }
    }

    /// Asks for a missile, if it is on a run with one ready and its target is ahead, in range and in view.
    pub fn launch(&mut self, field: &DefenceContext, ship: &BodyState) -> Option<Request> {
        let (rack, target, from) = (self.definition.missiles?, field.in_action(self.target)?, ship.origin_at(0.0));
        let able = !ship.out_of_action && ship.ability(Role::Weapon).unwrap_or(ship.power()) > 0.0;
        let is_free = !self.orders.hold_fire && self.escape.is_none() && self.avoids.is_none();
        if !(able && is_free && self.missiles > 0 && field.now >= self.reloaded) {
            return None;
        }
        let gap = self.gap(field, ship, target);
        let is_ahead = gap.dot(ship.motion.start.rotation * Vec3::X) >= LOCK * gap.length();
        let in_view = || target.parts.list.is_empty() || field.visible_point(ship, from, target).is_some();
        (is_ahead && target.surface_distance(from, 0.0) <= rack.range && in_view()).then(|| {
            (self.missiles, self.reloaded) = (self.missiles - 1, field.now + rack.interval);
            Request::Launch { body: ship.id, body_user: ship.user, target: target.id }
        })
    }
}
