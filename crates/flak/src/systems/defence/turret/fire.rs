//! A turret's tick: it slews onto its target, and each round leaves at its own time if its line is clear.

use super::super::DefenceContext;
use super::aim::{AimLine, Lay};
use super::fire_check::{HoldReason, Release};
use super::{TurretScratch, TurretState};
use crate::base::{ALLOWANCE, Point, Pose, Rotation, Vec3, max};
use crate::collision::BodyState;
use crate::model::{Solution, Travel, TurretStatus};
use crate::systems::{Firing, GunFrame};

/// A turret that is not on its target looks again after this many seconds, or this share of a long tick.
const PATIENCE: (f64, f64) = (1.0 / 60.0, 1.0 / 64.0);
/// It solves afresh when its last solution is this old, in seconds: while its gun is about to be ready, and otherwise.
const STALE: (f64, f64) = (0.2, 1.0);
/// A round that is due this soon after a tick, in seconds, leaves no time to slew. So it is solved for in that tick.
const IMMINENT: f64 = 0.002;
/// It takes a target's acceleration as the mean of about this many seconds.
const SMOOTHING: f64 = 0.2;
/// A change of velocity by more than this share, and faster than this in m/s², is a jump and no acceleration.
const JUMP: (f64, f64) = (0.1, 100.0);

impl TurretState {
    /// Its gun, with the muzzle at a point.
    fn frame(&self, ship: &BodyState, pose: Pose, muzzle: Option<Vec3>) -> GunFrame<'static> {
        let bore = self.bore(pose);
        let pose = Pose::new(muzzle.unwrap_or(bore.position), Rotation::facing(bore.velocity, pose.rotation * Vec3::Y));
        GunFrame { pose, carrier: None, source: Some(ship.id) }
    }

    fn watch(&mut self, velocity: Vec3, dt: f64) {
        let (last, mean) = self.track.unwrap_or((velocity, Vec3::ZERO));
        let change = velocity - last;
        let jumps = change.length() > max(JUMP.0 * max(velocity.length(), last.length()), JUMP.1 * dt);
        let mean = if jumps && dt < SMOOTHING { Vec3::ZERO } else { mean + (change - mean * dt) / max(SMOOTHING, dt) };
        self.track = Some((velocity, mean));
    }

    pub(super) fn work(
        &mut self,
        field: &DefenceContext,
        ship: &BodyState,
        turret_scratch: &mut TurretScratch,
        firing: &mut Firing,
    ) {
        let (ability, tick) = (self.ability(ship), firing.tick);
        if ability > 0.0 && self.gun.needs_tending() {
            self.gun.tend(tick.clock.0, &self.frame(ship, self.pose(ship, 0.0), None), firing);
        }
        let target = field.in_action(self.target).filter(|_| self.orders.aim.is_none());
        if ability == 0.0 || (target.is_none() && self.orders.aim.is_none()) {
            self.status = if ability == 0.0 { TurretStatus::Silenced } else { TurretStatus::Idle };
            return;
        }
        if let Some(target) = target.filter(|_| tick.end >= ALLOWANCE) {
            self.watch(field.estimate(target, 0.0).velocity, tick.end);
        }
        let (slew, patience) = (self.definition.slew * ability, max(PATIENCE.0, PATIENCE.1 * tick.end));
        let (mut now, mut retry) = (0.0, 0.0);
        while !(firing.is_full() || (self.stumped && target.is_some())) {
            let due = max(max(self.gun.ready(ability), self.held_until) - tick.clock.0, retry);
            let last = due >= tick.end - ALLOWANCE;
            let time = if last { tick.end } else { due };
            let is_doomed = target.is_some_and(|target| self.may_leave(field, &turret_scratch.ledger, target));
            let turn = slew * (time - now);
            let Some((lay, solution)) = self.lay(field, ship, target, [time, due], turn, is_doomed) else { return };
            let behind = self.bearing.slew(lay.bearing, turn, &self.definition);
            let status = self.readiness(field, ship, &lay, time, is_doomed);
            self.undecided |= status == TurretStatus::Waiting && self.status != status;
            // The line is looked along only for a round that is ready, and what was found then stands until the next.
            let is_held =
                matches!(self.status, TurretStatus::Blocked | TurretStatus::NoClearance | TurretStatus::OutOfRange);
            if !(last && status == TurretStatus::Firing && is_held && self.held_until > 0.0) {
                self.status = status;
            }
            if last {
                return;
            }
            (now, retry) = (time, time + patience);
            if self.status == TurretStatus::Firing && !self.gun.wind_up(field.now + time, ability) {
                self.status = TurretStatus::Charging;
            }
            if self.status == TurretStatus::Firing {
                let closes = behind > 1e-9 && behind < slew * patience && self.held_until == 0.0;
                let (gunner, toi) = (self.gunner(field, ship, time), target.zip(solution.as_ref()));
                let verdict = gunner.verdict(toi, closes, &turret_scratch.ledger, &mut turret_scratch.faces);
                self.fire(verdict, field, ship, time, turret_scratch, firing);
                retry = if self.status == TurretStatus::Firing { time } else { retry };
            }
            if self.status == TurretStatus::Slewing && slew > 0.0 {
                retry = time + max(behind / slew, 0.25 * patience);
            }
        }
    }

    /// Where to point at `time`, when its next round is `due` and it can `turn` by so much before then. It solves
    /// afresh only for a round that may leave, or now and then. `None` if it finds that there is no solution.
    fn lay(
        &mut self,
        field: &DefenceContext,
        ship: &BodyState,
        target: Option<&BodyState>,
        [time, due]: [f64; 2],
        turn: f64,
        is_doomed: bool,
    ) -> Option<(Lay, Option<Solution>)> {
        let gunner = self.gunner(field, ship, time);
        let (Some(target), sight) = (target, self.sight) else {
            return Some((gunner.lay(self.orders.aim?, 0.0), None));
        };
        let mut sight = sight.unwrap_or(AimLine { solved: -1.0, ..AimLine::default() });
        let lay = gunner.follow(target, &sight);
        let (age, wait) = (field.now + time - sight.solved, due - time);
        let may_fire = wait < IMMINENT && !is_doomed && !self.orders.hold_fire && {
            let mut bearing = self.bearing;
            bearing.slew(lay.bearing, turn, &self.definition);
            lay.distance <= gunner.range() && gunner.is_on(bearing, &lay)
        };
        if !may_fire && age < if wait < STALE.0 { STALE.0 } else { STALE.1 } && sight.solved >= 0.0 {
            return Some((lay, None));
        }
        match gunner.solve(target, &mut sight) {
            Ok(solution) => {
                let lay = gunner.follow(target, &sight);
                self.sight = Some(sight);
                Some((lay, Some(solution)))
            }
            Err(objection) => {
                (self.stumped, self.status) = (true, objection);
                self.sight = Some(AimLine { is_best: false, ..sight });
                None
            }
        }
    }

    /// All that it can tell of whether it may fire, short of looking along the line.
    fn readiness(
        &mut self,
        field: &DefenceContext,
        ship: &BodyState,
        lay: &Lay,
        time: f64,
        is_doomed: bool,
    ) -> TurretStatus {
        let gunner = self.gunner(field, ship, time);
        let status = match () {
            () if !gunner.is_on(lay.bearing, lay) => TurretStatus::OutOfArc,
            () if lay.distance > gunner.range() => TurretStatus::OutOfRange,
            () if !gunner.is_on(self.bearing, lay) => return TurretStatus::Slewing,
            () if self.orders.hold_fire => return TurretStatus::Holding,
            () if self.gun.is_empty() => return TurretStatus::Empty,
            () if self.gun.needs_tending() => return TurretStatus::Reloading,
            () if is_doomed => return TurretStatus::Waiting,
            () if self.gun.is_overheated(field.now + time) => return TurretStatus::Overheated,
            () if self.gun.is_winding_up(field.now + time) => return TurretStatus::Charging,
            () => return TurretStatus::Firing,
        };
        self.doubt_sight();
        status
    }

    /// Has its next choice look at its target afresh.
    fn doubt_sight(&mut self) {
        self.sight.iter_mut().for_each(|sight| sight.is_best = false);
    }

    /// Fires a round `time` into the tick, or holds it.
    fn fire(
        &mut self,
        verdict: Result<Release, HoldReason>,
        field: &DefenceContext,
        ship: &BodyState,
        time: f64,
        turret_scratch: &mut TurretScratch,
        firing: &mut Firing,
    ) {
        if verdict.as_ref().ok().is_none_or(|release| release.is_poor) {
            self.doubt_sight();
        }
        let release = match verdict {
            Ok(release) => release,
            Err(HoldReason { status, seconds, obstacle }) => {
                self.obstacle = obstacle;
                return (self.status, self.held_until) = (status, field.now + time + seconds);
            }
        };
        self.sight.iter_mut().for_each(|sight| sight.hold_over = release.hold_over);
        self.held_until = 0.0;
        let (first, ammo) = (firing.volley.shots.len(), self.version(field).ammo);
        self.gun.fire(field.now + time, &self.frame(ship, self.pose(ship, time), Some(release.muzzle)), firing);
        for (place, (shot, _)) in firing.volley.shots.iter_mut().enumerate().skip(first) {
            *shot = release.setter.as_ref().map_or(*shot, |setter| setter.set(*shot, ammo));
            shot.target = self.target.filter(|&target| {
                ammo.homing.is_some() && self.orders.aim.is_none() && field.bodies.get(target).is_ok()
            });
            release.inbound.into_iter().for_each(|round| turret_scratch.ledger.add(field.bodies, round));
            if let Travel::Beam(_) = ammo.travel {
                turret_scratch.beams.push((place, self.part));
            }
        }
    }

    /// Where a beam that it has lit starts at the end of a tick of `dt` and which way it points, in its body's frame.
    /// `None` if the beam must go out.
    pub fn beam(&self, field: &DefenceContext, turret_scratch: &mut TurretScratch, dt: f64) -> Option<Point> {
        let ship = field.bodies.get(self.part.body).ok()?;
        let keeps_on = matches!(
            self.status,
            TurretStatus::Firing
                | TurretStatus::Slewing
                | TurretStatus::Reloading
                | TurretStatus::Empty
                | TurretStatus::Overheated
                | TurretStatus::Charging
        );
        let gunner = (keeps_on && !self.orders.hold_fire).then(|| self.gunner(field, ship, dt))?;
        let (bore, target) = (self.bore(gunner.pose).velocity, field.in_action(self.target).zip(self.sight));
        let toi = target.map(|(target, sight)| {
            (target, Solution { direction: bore, speed: gunner.speed, time: 0.0, position: sight.point.at(target, dt) })
        });
        let line = gunner.line(bore, toi.as_ref().map(|(target, solution)| (*target, solution)));
        let body = ship.motion.pose(dt);
        let aim = Point::new(body.to_local(line.start.position), body.rotation.inverse() * bore);
        gunner.objection(&line, &line.forecast(&mut turret_scratch.faces)).is_none().then_some(aim)
    }
}
