//! Pilots: attack runs and evasion, within what a body's thrusters allow.

mod definition;

pub use definition::{Pilot, Rack};

use super::helm::{Steering, Thrusters, turn_between};
use super::{Field, Orders, across};
use crate::body::BodyState;
use crate::digest::digest_fields;
use crate::math::{max, min};
use crate::random::{Purpose, Random};
use crate::stored::bounds::{COUNT, UNIT};
use crate::{BodyId, ProjectileId, Request, TaskId, Vec3};

/// It means to reach the velocity, the heading and the spin that it wants within these many seconds.
const VELOCITY_LAG: f64 = 0.3;
const HEADING_LAG: f64 = 0.15;
const SPIN_LAG: f64 = 0.04;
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
    /// The unit vector along which it is breaking off.
    escape: Option<Vec3>,
    runs: u64,
    missiles: u32,
    /// When it may next launch, on the world's clock.
    reloaded: f64,
}
digest_fields!(PilotState: body, definition, orders, task, undecided, target, escape[UNIT], runs[COUNT], missiles,
    reloaded);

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
            escape: None,
            runs: 0,
            missiles,
            reloaded: 0.0,
        }
    }

    pub fn view(&self) -> PilotView {
        let Self { body, target, runs, missiles, orders, .. } = *self;
        PilotView { body, target, breaking: self.escape.is_some(), runs, missiles, orders }
    }

    fn random(&self, field: &Field, count: u64) -> Random {
        Random::new(field.seed, ProjectileId::fragment(crate::random::mix(self.body.to_bits())), count, Purpose::Pilot)
    }

    fn target<'a>(&self, field: &Field<'a>) -> Option<&'a BodyState> {
        field.bodies.get(self.target?).ok().filter(|target| !target.out_of_action)
    }

    /// It keeps its target while that is in action, and otherwise takes the nearest threat.
    pub fn review(&mut self, field: &Field, ship: &BodyState) {
        if std::mem::take(&mut self.undecided) || self.target(field).is_none() {
            self.target = field.nearest_threat(ship, &self.orders).map(|target| target.id);
        }
    }

    /// The unit vector that it wants to point and fly along, and the velocity that its own is on top of.
    fn course(&mut self, field: &Field, ship: &BodyState, gun_speed: Option<f64>) -> Option<(Vec3, Vec3)> {
        if self.undecided || (self.target.is_some() && self.target(field).is_none()) {
            self.review(field, ship);
        }
        if let Some(aim) = self.orders.aim {
            return Some((aim, Vec3::ZERO));
        }
        let target = self.target(field)?;
        let gap = target.origin_at(0.0) - ship.origin_at(0.0);
        let (way, distance) = (gap.unit()?, gap.length() - target.reach());
        if distance > self.definition.turn_back {
            self.escape = None;
        } else if distance < self.definition.break_off && self.escape.is_none() {
            let side = across(way, &mut self.random(field, 2 * self.runs + 1));
            (self.escape, self.runs) = ((side + way * 0.3).unit(), self.runs + 1);
        }
        let drift = target.velocity - ship.velocity;
        let lead = gun_speed.map_or(Vec3::ZERO, |speed| (drift - way * drift.dot(way)) / speed);
        Some((self.escape.or((way + lead).unit())?, target.velocity))
    }

    /// What it does in the next `dt`, from `now` on the world's clock. `gun_speed` is that of the rounds it leads for.
    pub fn steer(&mut self, field: &Field, ship: &BodyState, gun_speed: Option<f64>, now: f64, dt: f64) -> Steering {
        if ship.out_of_action {
            return Steering::default();
        }
        let rotation = ship.motion.start.rotation;
        let (heading, carried) = self.course(field, ship, gun_speed).unwrap_or((rotation * Vec3::X, Vec3::ZERO));
        let pilot = &self.definition;
        let (thrusters, local) = (Thrusters::of(ship, &pilot.helm), rotation.inverse());
        let mut velocity = carried + heading * pilot.speed;
        if pilot.evade > 0.0 {
            let jink = (now / JINK.0 + self.random(field, 0).uniform()) as u64;
            velocity += across(heading, &mut self.random(field, 2 * jink + 2)) * (pilot.evade * JINK.1 * pilot.speed);
        }
        let linear = thrusters.linear.clamp(local * (velocity - ship.velocity) / max(VELOCITY_LAG, dt));

        let turn = turn_between(Vec3::X, local * heading, Vec3::Y).to_array();
        let [angular, whole] =
            [thrusters.angular, thrusters.whole].map(|can| [(-can.low).to_array(), can.high.to_array()]);
        let spin: [f64; 3] = std::array::from_fn(|axis| {
            let (angle, way) = (turn[axis].abs(), usize::from(turn[axis] > 0.0));
            let (push, brake) = (angular[way][axis], angular[1 - way][axis]);
            let most = if push > 0.0 { pilot.turn_rate * push / whole[way][axis] } else { 0.0 };
            // It can stop from ω = √(2·α·θ) within θ, and leaves itself half of α to spare.
            let stoppable = (max(brake, 0.1 * push) * angle).sqrt();
            min(min(most, stoppable), angle / max(HEADING_LAG, dt)).copysign(turn[axis])
        });
        let angular = thrusters.angular.clamp((Vec3::from(spin) - local * ship.spin) / max(SPIN_LAG, dt));
        Steering { linear: rotation * linear, angular: rotation * angular }
    }

    /// Asks for a missile, if it is on a run with one ready and its target is ahead and in range.
    pub fn launch(&mut self, field: &Field, ship: &BodyState, now: f64) -> Option<Request> {
        let (rack, target) = (self.definition.missiles?, self.target(field)?);
        let gap = target.origin_at(0.0) - ship.origin_at(0.0);
        let able = !ship.out_of_action && ship.ability(crate::Role::Weapon).unwrap_or(ship.power()) > 0.0;
        let willing = !self.orders.hold_fire && self.escape.is_none() && self.missiles > 0 && now >= self.reloaded;
        let locked = gap.length() <= rack.range && gap.dot(ship.motion.start.rotation * Vec3::X) >= LOCK * gap.length();
        (able && willing && locked).then(|| {
            (self.missiles, self.reloaded) = (self.missiles - 1, now + rack.interval);
            Request::Launch { body: ship.id, body_user: ship.user, target: target.id }
        })
    }
}
