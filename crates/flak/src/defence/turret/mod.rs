//! Turrets: they choose a threat, lead it, slew onto it and fire when the way is clear.

mod choice;
mod clearance;
mod definition;
mod fuze_setter;
mod mount;

pub(crate) use choice::Choice;
pub use definition::Turret;

use super::{Field, Intercept, Orders, Solution, Trajectory};
use crate::body::BodyState;
use crate::clock::ALLOWANCE;
use crate::digest::{digest_fields, digest_variants};
use crate::firearm::{Firing, Gun, Stance};
use crate::library::Version;
use crate::math::{max, min};
use crate::{BodyId, PartId, Pose, Rotation, TaskId, Vec3};
use mount::Bearing;

/// A turret that cannot fire looks again after this many seconds, or this share of a long tick.
const PATIENCE: (f64, f64) = (1.0 / 60.0, 1.0 / 64.0);
/// A solution that moves the muzzle more than this, in metres, is solved again from there.
const SWING: f64 = 0.05;
/// It takes a target's acceleration as the mean of about this many seconds.
const SMOOTHING: f64 = 0.2;

/// What a turret is doing, or why it is not firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TurretStatus {
    /// It has no target.
    Idle,
    /// Its part is destroyed or switched off, or its body has no power or is out of action.
    Silenced,
    /// No round can meet its target.
    NoSolution,
    /// The solution lies outside its arcs.
    OutOfArc,
    /// The round would meet its target beyond its range.
    OutOfRange,
    /// It is turning onto the solution.
    Slewing,
    /// It has orders to hold fire.
    Holding,
    /// Its own body, a friend or the ground is in the way.
    Blocked,
    /// It fires as fast as it can.
    Firing,
    /// It is on its target, and its weapon is being cocked or reloaded.
    Reloading,
    /// It is on its target, and has no rounds left.
    Empty,
}
digest_variants!(TurretStatus: Idle, Silenced, NoSolution, OutOfArc, OutOfRange, Slewing, Holding, Blocked, Firing,
    Reloading, Empty);

impl TurretStatus {
    /// Its name in files and summaries, such as `no_solution`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Silenced => "silenced",
            Self::NoSolution => "no_solution",
            Self::OutOfArc => "out_of_arc",
            Self::OutOfRange => "out_of_range",
            Self::Slewing => "slewing",
            Self::Holding => "holding",
            Self::Blocked => "blocked",
            Self::Firing => "firing",
            Self::Reloading => "reloading",
            Self::Empty => "empty",
        }
    }
}

/// A turret as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurretView {
    /// Its part, which is its handle.
    pub part: PartId,
    /// Where its muzzle is, in world space.
    pub muzzle: Vec3,
    /// The unit vector along its bore, in world space.
    pub aim: Vec3,
    /// Its angle about its part's +Y, in radians, for posing a model.
    pub traverse: f64,
    /// Its angle upward, in radians.
    pub elevation: f64,
    /// The body that it follows.
    pub target: Option<BodyId>,
    /// What it is doing.
    pub status: TurretStatus,
    /// Its orders.
    pub orders: Orders,
    /// How many rounds it has fired.
    pub fired: u64,
    /// The live rounds in its weapon. `None` if it names none, and so never runs dry.
    pub rounds: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct TurretState {
    pub part: PartId,
    pub definition: Turret,
    pub orders: Orders,
    pub task: TaskId,
    /// It must choose a target before it next works.
    pub undecided: bool,
    target: Option<BodyId>,
    /// No round could meet that. Finding so is slow, and it does not try again until it next chooses.
    stumped: bool,
    /// The target's velocity in the last tick, and its acceleration lately.
    track: Option<(Vec3, Vec3)>,
    bearing: Bearing,
    status: TurretStatus,
    pub gun: Gun,
}
digest_fields!(TurretState: part, definition, orders, task, undecided, target, stumped = false, track, bearing, status, gun);

/// Where a turret should point at one moment.
struct Lay {
    /// The solution's unit vector in the world, and where the muzzle is when it points so.
    direction: Vec3,
    muzzle: Vec3,
    /// The nearest to that within its arcs, and whether it is near enough.
    bearing: Bearing,
    bears: bool,
    /// None when it is aimed by hand.
    meeting: Option<Solution>,
    /// The radius of a ball that holds the target.
    size: f64,
}

impl TurretState {
    pub fn new(part: PartId, definition: Turret, gun: Gun, task: TaskId) -> Self {
        let bearing = Bearing::toward(Vec3::X, &definition);
        let (orders, status) = (Orders::default(), TurretStatus::Idle);
        let (undecided, target, stumped, track) = (true, None, false, None);
        Self { part, definition, orders, task, undecided, target, stumped, track, bearing, status, gun }
    }

    pub fn view(&self, ship: &BodyState) -> TurretView {
        let Self { part, target, status, orders, bearing: Bearing { traverse, elevation }, .. } = *self;
        let pose = self.pose(ship, 0.0);
        let aim = pose.rotation * self.bearing.direction();
        let muzzle = pose.position + aim * self.definition.barrel;
        let (fired, rounds) = (self.gun.fired(), self.definition.weapon.map(|_| self.gun.rounds()));
        TurretView { part, muzzle, aim, traverse, elevation, target, status, orders, fired, rounds }
    }

    fn pose(&self, ship: &BodyState, time: f64) -> Pose {
        ship.frame(&ship.parts.list[self.part.index()], None).pose(time)
    }

    /// The share of its rate and its slew that it has left.
    fn ability(&self, ship: &BodyState) -> f64 {
        if ship.out_of_action { 0.0 } else { min(ship.parts.list[self.part.index()].working(), ship.power()) }
    }

    pub fn version<'a>(&self, field: &Field<'a>) -> Version<'a> {
        field.library.version(field.library.latest(self.gun.ammo()).unwrap_or_default())
    }

    /// How fast its next round leaves.
    pub fn speed(&self, field: &Field) -> f64 {
        self.gun.build.speed(self.version(field).ammo)
    }

    /// Its gun with the muzzle where it is, `time` into the tick.
    fn stance(&self, ship: &BodyState, time: f64) -> Stance<'static> {
        let Pose { position, rotation } = self.pose(ship, time);
        let bore = rotation * self.bearing.direction();
        let pose = Pose::new(position + bore * self.definition.barrel, Rotation::facing(bore, rotation * Vec3::Y));
        Stance { pose, carrier: None, source: Some(ship.id) }
    }

    fn take(&mut self, target: Option<BodyId>) {
        self.stumped = false;
        (self.track, self.target, self.undecided) = (self.track.filter(|_| target == self.target), target, false);
    }

    pub fn must_choose(&self, field: &Field) -> bool {
        self.undecided || self.target.is_some_and(|id| !field.bodies.get(id).is_ok_and(|body| !body.out_of_action))
    }

    /// The cheap test: whether a threat is near enough to its arcs for any lead to bring it inside.
    fn may_bear(&self, field: &Field, ship: &BodyState, threat: &BodyState) -> bool {
        let (pose, speed) = (self.pose(ship, 0.0), self.speed(field));
        let Some(way) = pose.to_local(threat.origin_at(0.0)).unit() else { return true };
        let lead = 2.0 * (threat.velocity - ship.velocity).length() / speed + self.definition.tolerance;
        let falls = field.medium.environment.gravity != Vec3::ZERO;
        falls || (Bearing::toward(way, &self.definition).direction() - way).length() <= lead + 0.1
    }

    /// How to meet `target`, or to follow the host's aim, `time` into the tick.
    fn lay(&self, field: &Field, ship: &BodyState, target: Option<&BodyState>, time: f64) -> Option<Lay> {
        let (turret, pose) = (&self.definition, self.pose(ship, time));
        let solve = |target: &BodyState, from: Vec3| {
            let track = self.track.filter(|_| self.target == Some(target.id));
            Intercept::new(self.gun.ammo(), from, target.origin_at(time))
                .speed(self.speed(field))
                .velocity(ship.velocity_at(from, time))
                .target_velocity(target.velocity)
                .target_acceleration(track.map_or(Vec3::ZERO, |(_, acceleration)| acceleration))
                .trajectory(if turret.high_arc { Trajectory::High } else { Trajectory::Low })
                .solve(field.medium, self.version(field))
        };
        let muzzle = |direction: Vec3| pose.position + direction * turret.barrel;
        let (direction, meeting) = match (self.orders.aim, target) {
            (Some(aim), _) => (aim, None),
            (None, target) => {
                let bore = pose.rotation * self.bearing.direction();
                let mut meeting = solve(target?, muzzle(bore))?;
                if (meeting.direction - bore).length() * turret.barrel > SWING {
                    meeting = solve(target?, muzzle(meeting.direction))?;
                }
                (meeting.direction, Some(meeting))
            }
        };
        let wanted = pose.rotation.inverse() * direction;
        let bearing = Bearing::toward(wanted, turret);
        let bears = self.is_on(bearing, wanted);
        Some(Lay {
            direction,
            muzzle: muzzle(direction),
            bearing,
            bears,
            meeting,
            size: target.map_or(0.0, BodyState::reach),
        })
    }

    fn is_on(&self, bearing: Bearing, wanted: Vec3) -> bool {
        (bearing.direction() - wanted).length() <= 2.0 * libm::sin(0.5 * self.definition.tolerance) + 1e-9
    }

    fn watch(&mut self, target: &BodyState, dt: f64) {
        let (last, mean) = self.track.unwrap_or((target.velocity, Vec3::ZERO));
        self.track = Some((target.velocity, mean + (target.velocity - last - mean * dt) / max(SMOOTHING, dt)));
    }

    /// Takes it through a tick. Each round leaves at its own time, along the bore as that is then.
    pub fn work(&mut self, field: &Field, ship: &BodyState, firing: &mut Firing) {
        let (ability, tick) = (self.ability(ship), firing.tick);
        if ability > 0.0 && self.gun.needs_tending() {
            self.gun.tend(tick.clock.0, &self.stance(ship, 0.0), firing);
        }
        let target = self.target.and_then(|target| field.bodies.get(target).ok());
        if ability == 0.0 || (target.is_none() && self.orders.aim.is_none()) {
            self.status = if ability == 0.0 { TurretStatus::Silenced } else { TurretStatus::Idle };
            return;
        }
        target.into_iter().for_each(|target| self.watch(target, tick.end));
        if self.stumped && self.orders.aim.is_none() {
            self.status = TurretStatus::NoSolution;
            return;
        }
        let turret = &self.definition;
        let (slew, patience) = (turret.slew * ability, max(PATIENCE.0, PATIENCE.1 * tick.end));
        let (mut now, mut retry) = (0.0, 0.0);
        while !firing.is_full() {
            let due = max(self.gun.ready(ability) - tick.clock.0, retry);
            let last = due >= tick.end - ALLOWANCE;
            let time = if last { tick.end } else { due };
            let (lay, pose) = (self.lay(field, ship, target, time), self.pose(ship, time));
            let behind = lay.as_ref().map_or(0.0, |lay| self.bearing.slew(lay.bearing, slew * (time - now), turret));
            let bore = pose.rotation * self.bearing.direction();
            self.status = match &lay {
                None => TurretStatus::NoSolution,
                Some(lay) if !lay.bears => TurretStatus::OutOfArc,
                Some(Lay { meeting: Some(meeting), .. })
                    if (meeting.position - pose.position - ship.velocity * meeting.time).length() > turret.range =>
                {
                    TurretStatus::OutOfRange
                }
                Some(lay) if !self.is_on(self.bearing, pose.rotation.inverse() * lay.direction) => {
                    TurretStatus::Slewing
                }
                Some(_) if self.orders.hold_fire => TurretStatus::Holding,
                Some(_) if self.gun.is_empty() => TurretStatus::Empty,
                Some(_) if self.gun.needs_tending() => TurretStatus::Reloading,
                // The way is looked along only for a round that is ready.
                Some(_) if last && self.status == TurretStatus::Blocked => TurretStatus::Blocked,
                Some(lay) if !last && self.is_blocked(field, ship, lay, bore, time) => TurretStatus::Blocked,
                Some(_) => TurretStatus::Firing,
            };
            self.stumped = lay.is_none();
            if last || self.stumped {
                return;
            }
            (now, retry) = (time, time + patience);
            if self.status == TurretStatus::Slewing && slew > 0.0 {
                retry = time + max(behind / slew, 0.25 * patience);
            } else if let Some(lay) = lay.filter(|_| self.status == TurretStatus::Firing) {
                let first = firing.volley.shots.len();
                let (ammo, sea_level) = (self.version(field).ammo, field.medium.environment.sea_level);
                let mut stance = self.stance(ship, time);
                if self.is_muzzle_through(field, ship, stance.pose.position, time) {
                    stance.pose.position = pose.position;
                }
                self.gun.fire(tick.clock.0 + time, &stance, firing);
                for (shot, _) in &mut firing.volley.shots[first..] {
                    *shot = fuze_setter::set_fuze(*shot, ammo, turret, &lay, sea_level);
                }
                retry = time;
            }
        }
    }
}
