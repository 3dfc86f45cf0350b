//! Which way a turret must point to hit a point of its target, and what a round would meet on the way.

use std::f64::consts::TAU;

use super::super::DefenceContext;
use super::TurretState;
use super::clearance::Clearance;
use super::mount::Bearing;
use crate::base::stored::bounds::{POSITION, TIME};
use crate::base::{Point, Pose, Rotation, Vec3, digest_fields, max, min};
use crate::collision::BodyState;
use crate::model::{Intercept, Solution, Trajectory, Travel, Trigger, TurretStatus, Version};
use crate::systems::defence::aim_point::AimPoint;
use crate::systems::defence::line_of_fire::{Forecast, LineOfFire};
use crate::systems::defence::traffic::Departure;

/// A homing round steers its own course, and is followed for this many times as long as the solved one and a circle take.
const DETOUR: f64 = 1.25;
/// A solution that moves the muzzle more than this, in metres, is solved again from there.
const SWING: f64 = 0.01;
/// To tell a lifetime that is too short from no solution at all, it looks for flights this long, in seconds.
const LONG_FLIGHT: f64 = 120.0;
/// A line of fire goes on this far past its aim point, in metres.
const OVERSHOOT: f64 = 0.02;
/// A target that moves is taken to stray from its course by this share of the way that it goes in a round's flight.
const WANDER: f64 = 0.02;

/// A turret's aim solution. Solving takes trial shots, so between solutions it tracks the target with the last lead.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AimLine {
    pub point: AimPoint,
    /// It is the best point that the target has, and the line to it was clear.
    pub is_best: bool,
    /// What makes up for foliage and panes. See [`Forecast::hold_over`].
    pub hold_over: Vec3,
    /// From that point to where the bore points, and from the surface that a round meets to that point.
    pub lead: Vec3,
    pub depth: f64,
    /// The time of flight, and when that was solved on the world's clock.
    pub flight: f64,
    pub solved: f64,
}
digest_fields!(AimLine: point, is_best, hold_over[POSITION], lead[POSITION], depth[POSITION], flight[0.0..=1e4], solved[TIME]);

/// Where a turret should point at one moment.
#[derive(Clone, Copy)]
pub(super) struct Lay {
    /// A unit vector in the world, and the same in the frame of the turret's part.
    pub direction: Vec3,
    pub local: Vec3,
    /// The nearest to that within its arcs.
    pub bearing: Bearing,
    /// To where the round will meet its target's surface.
    pub distance: f64,
}

/// A turret at one moment of a tick.
#[derive(Clone, Copy)]
pub(super) struct Gunner<'a> {
    pub field: &'a DefenceContext<'a>,
    pub ship: &'a BodyState,
    pub turret: &'a TurretState,
    pub version: Version<'a>,
    /// At the muzzle.
    pub speed: f64,
    /// Its part's.
    pub pose: Pose,
    pub time: f64,
}

impl<'a> Gunner<'a> {
    pub fn flies(&self) -> bool {
        self.version.ammo.travel == Travel::Ballistic
    }

    pub fn range(&self) -> f64 {
        min(self.turret.definition.range, if self.flies() { f64::INFINITY } else { self.version.ammo.range })
    }

    fn acceleration(&self, target: &BodyState) -> Vec3 {
        self.turret.track.filter(|_| self.turret.target == Some(target.id)).map_or(Vec3::ZERO, |(_, mean)| mean)
    }

    /// The point to lead, and its velocity. Where the target spins, it is the point as it will have turned.
    fn quarry(&self, target: &BodyState, sight: &AimLine) -> Point {
        let mut point = sight.point.at(target, self.time);
        if !self.flies() {
            return Point::new(point, Vec3::ZERO);
        } else if target.motion.turns() {
            let origin = target.origin_at(self.time);
            point = origin + Rotation::from_scaled_axis(target.motion.spin * sight.flight) * (point - origin);
        }
        let estimate = self.field.estimate(target, self.time);
        Point::new(point + estimate.offset + sight.hold_over, estimate.velocity)
    }

    pub fn lay(&self, direction: Vec3, distance: f64) -> Lay {
        let local = self.pose.rotation.inverse() * direction;
        Lay { direction, local, bearing: Bearing::toward(local, &self.turret.definition), distance }
    }

    /// With the lead of the last solution.
    pub fn follow(&self, target: &BodyState, sight: &AimLine) -> Lay {
        let quarry = self.quarry(target, sight);
        let gap = quarry.position - self.pose.position;
        let toi = gap + (quarry.velocity - self.ship.velocity) * sight.flight;
        self.lay((gap + sight.lead).unit().unwrap_or(Vec3::X), toi.length() - sight.depth)
    }

    /// Solves afresh, and brings the sight up to date.
    pub fn solve(&self, target: &BodyState, sight: &mut AimLine) -> Result<Solution, TurretStatus> {
        let (turret, ammo, breech) = (&self.turret.definition, self.version.ammo, self.pose.position);
        let lifetime = min(ammo.lifetime, ammo.fuze.and_then(|fuze| fuze.self_destruct).unwrap_or(f64::INFINITY));
        let barrel = if self.flies() { turret.barrel } else { 0.0 };
        let mut quarry = self.quarry(target, sight);
        let mut hint = (quarry.position - breech + sight.lead).unit();
        let mut solve = |sight: &mut AimLine| {
            let from = breech + hint.unwrap_or_default() * barrel;
            let asked = Intercept::new(self.turret.gun.ammo(), from, quarry.position)
                .speed(self.speed)
                .velocity(self.ship.velocity_at(from, self.time))
                .target_velocity(quarry.velocity)
                .target_acceleration(self.acceleration(target))
                .trajectory(if turret.high_arc { Trajectory::High } else { Trajectory::Low });
            let near = hint.filter(|_| sight.flight > 0.0);
            let solution = asked.solve_within(self.field.forces, self.version, max(lifetime, LONG_FLIGHT), near)?;
            let gap = quarry.position - breech;
            sight.lead = solution.direction * max(self.speed * solution.time, gap.length()) - gap;
            (sight.flight, sight.solved) = (solution.time, self.field.now + self.time);
            let (before, swung) = (quarry.position, (solution.direction - hint.unwrap_or_default()).length() * barrel);
            (quarry, hint) = (self.quarry(target, sight), Some(solution.direction));
            Some((solution, swung + (quarry.position - before).length() <= SWING))
        };
        let (mut solution, mut is_settled) = solve(sight).ok_or(TurretStatus::NoSolution)?;
        for _ in 0..2 {
            if !is_settled {
                // A target at the very muzzle has no solution from there, and the first one will do.
                (solution, is_settled) = solve(sight).unwrap_or((solution, true));
            }
        }
        // The round need only last as far as the surface.
        let spare = if self.flies() { sight.depth / self.speed } else { 0.0 };
        if solution.time - spare > lifetime { Err(TurretStatus::LifetimeTooShort) } else { Ok(solution) }
    }

    /// Whether it points within its tolerance of a lay, at this bearing.
    pub fn is_on(&self, bearing: Bearing, lay: &Lay) -> bool {
        let turret = &self.turret.definition;
        (bearing == lay.bearing && bearing.is_inside(turret))
            || (bearing.direction() - lay.local).length() <= 2.0 * libm::sin(0.5 * turret.tolerance) + 1e-9
    }

    /// Where a round that leaves along `bore` starts: at the muzzle, unless the barrel is pushed into another body.
    fn muzzle(&self, bore: Vec3) -> Vec3 {
        let (breech, muzzle) = (self.pose.position, self.pose.position + bore * self.turret.definition.barrel);
        let other = |body: &BodyState| body.id != self.ship.id && body.layers & self.version.ammo.mask != 0;
        if self.field.first_cover(self.time, [breech, muzzle], other).is_some() { breech } else { muzzle }
    }

    /// The line of a round that leaves along `bore`, for a target that it is to meet after `flight` at `toi`.
    pub fn line(&self, bore: Vec3, target: Option<(&'a BodyState, &Solution)>) -> LineOfFire<'a> {
        let (ammo, from) = (self.version.ammo, self.muzzle(bore));
        let speed = if self.flies() { self.speed } else { max(self.speed, 1.0) };
        let inherited = if self.flies() { self.ship.velocity_at(from, self.time) } else { Vec3::ZERO };
        // A rocket may leave with no speed at all.
        let mean = |(_, toi): (_, &Solution)| (toi.position - from).length() / max(toi.time, 1e-3);
        let pace = max(speed, ammo.motor.and(target).map_or(0.0, mean));
        let spare =
            (OVERSHOOT + self.turret.definition.barrel - (from - self.pose.position).length()) / max(pace, 1e-3);
        let until = match target {
            Some((_, toi)) if self.flies() => match ammo.homing.filter(|homing| homing.turn_rate > 0.0) {
                Some(homing) => min(DETOUR * (toi.time + TAU / homing.turn_rate), ammo.lifetime),
                None => 1.001 * toi.time + spare,
            },
            Some((_, toi)) => (toi.position - from).length() / speed + spare,
            None if self.flies() => min(3.0 * self.range() / speed, ammo.lifetime),
            None => self.range() / speed,
        };
        LineOfFire {
            field: self.field,
            own: self.ship,
            mount: self.turret.part.index,
            target: target.map(|(target, _)| target),
            swerve: target.map_or(Vec3::ZERO, |(target, toi)| self.acceleration(target) * (0.5 * toi.time)),
            version: self.version,
            departure: Departure { time: self.time, is_instant: !self.flies(), mask: ammo.mask },
            start: Point::new(from, bore * speed + inherited),
            bore,
            until,
        }
    }

    /// How far the round has come at the end of a forecast, as the turret sees it.
    pub fn distance(&self, forecast: &Forecast) -> f64 {
        let carried = if self.flies() { self.ship.velocity * forecast.seconds } else { Vec3::ZERO };
        (forecast.arrival.position - self.pose.position - carried).length()
    }

    pub fn spread(&self) -> f64 {
        self.turret.gun.build.assembly.accuracy + self.version.ammo.pellets.map_or(0.0, |pellets| pellets.spread)
    }

    /// How far a round that strikes in a forecast can be counted on, from 0 to 1. Rounds whose figures add up to 1 all
    /// miss one time in twenty: a Gaussian of σ misses a disc of radius r with the probability exp(−r²/(2·σ²)).
    pub fn confidence(&self, forecast: &Forecast) -> f64 {
        let Some(strike) = forecast.strike else { return 0.0 };
        let seconds = if self.flies() { forecast.seconds } else { 0.0 };
        let wander = WANDER * self.field.estimate(strike.body, self.time).velocity.length() * seconds;
        let swerve = 0.25 * self.acceleration(strike.body).length() * seconds * seconds;
        let sigma = 0.8 * self.spread() * self.distance(forecast) + swerve + if swerve > 1e-3 { wander } else { 0.0 };
        let reach = match self.version.ammo.fuze.map(|fuze| fuze.trigger) {
            Some(Trigger::Proximity { detonate_at, .. }) => detonate_at,
            _ => 0.0,
        };
        let radius = strike.body.parts.list[strike.part as usize].definition.shape.girth() + reach;
        let caught = if forecast.chance < 0.99 { -libm::log(1.0 - forecast.chance) / 3.0 } else { 1.0 };
        min(radius * radius / (6.0 * sigma * sigma), 1.0) * min(caught, 1.0)
    }

    /// Why it may not fire along a line, if there is a reason.
    pub fn objection(&self, line: &LineOfFire<'a>, forecast: &Forecast<'a>) -> Option<TurretStatus> {
        let distance = self.turret.definition.clearance;
        let is_breached = || {
            let is_sure = self.confidence(forecast) == 1.0;
            Clearance { line, forecast, distance, spread: self.spread(), is_sure }.is_breached()
        };
        if forecast.obstacle.is_some() {
            Some(TurretStatus::Blocked)
        } else if line.target.is_some() && forecast.strike.is_some() && self.distance(forecast) > self.range() {
            Some(TurretStatus::OutOfRange)
        } else {
            (distance > 0.0 && is_breached()).then_some(TurretStatus::NoClearance)
        }
    }
}
