//! One gun in someone's hands.

use std::collections::VecDeque;

use super::build::Assembly;
use super::gun::Gun;
use super::netplay::Link;
use super::volley::{Firing, GunFrame};
use crate::base::stored::bounds::TIME;
use crate::base::{
    ALLOWANCE, AmmoId, BodyId, Pose, Result, ShooterId, Vec3, WeaponId, digest_fields, error, limits, min,
};
use crate::collision::Bodies;
use crate::model::{FireMode, Input, Shooter};

/// A shooter as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShooterView {
    /// Its handle.
    pub id: ShooterId,
    /// What it holds.
    pub weapon: WeaponId,
    /// The line of sight, along this pose's +X, in world space.
    pub aim: Pose,
    /// How far above the aim recoil has thrown the gun, in radians.
    pub pitch: f64,
    /// How far to the left of it, in radians.
    pub yaw: f64,
    /// The weapon's frame in world space, with the sight's height, the zero and the recoil: where to draw it.
    pub pose: Pose,
    /// Where its muzzle is, in world space.
    pub muzzle: Vec3,
    /// The selector.
    pub mode: FireMode,
    /// The trigger asks for a shot that has yet to leave.
    pub firing: bool,
    /// It is cocked and has a round in a chamber.
    pub loaded: bool,
    /// The cocking or loading that is under way.
    pub busy: Option<Handling>,
    /// The kind of the round that it fires next.
    pub ammo: AmmoId,
    /// The rounds in its magazine. `None` while that is out.
    pub magazine: Option<u32>,
    /// The live rounds in its chambers.
    pub chambered: u32,
    /// The empty cases in its chambers.
    pub spent: u32,
    /// The spare rounds of the kind that was last loaded. `None` if there is no end of them.
    pub reserve: Option<u64>,
    /// How many rounds it has fired.
    pub fired: u64,
    /// How many it has ejected unfired.
    pub ejected: u64,
    /// What the weapon and its attachments add up to.
    pub assembly: Assembly,
    /// Its [`Shooter::source`].
    pub source: Option<BodyId>,
    /// Its [`Shooter::key`].
    pub key: u64,
    /// Its [`Shooter::user`].
    pub user: u64,
    /// Its [heat](crate::Heat).
    pub heat: f64,
    /// It has overheated, and waits to cool.
    pub overheated: bool,
    /// The share of a full [charge](crate::Charging) that it has.
    pub charge: f64,
    /// The share of its full [spin](crate::Weapon::spin_up) that it has.
    pub spin: f64,
}

/// Cocking or loading that is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Handling {
    /// What is done.
    pub input: Input,
    /// When it ends, on the world's clock.
    pub until: f64,
}

/// An input, a new aim or both, at a time on the world's clock.
#[derive(Clone, Copy, Debug)]
struct Pending {
    time: f64,
    input: Option<Input>,
    aim: Option<Pose>,
}
digest_fields!(Pending: time[TIME], input, aim);

#[derive(Clone, Debug)]
pub(crate) struct ShooterState {
    pub id: ShooterId,
    pub gun: Gun,
    pub aim: Pose,
    source: Option<BodyId>,
    rides: bool,
    /// In order of time, and then as they were given.
    pending: VecDeque<Pending>,
    pub link: Link,
}
digest_fields!(ShooterState: id, gun, aim, source, rides, pending, link);

impl ShooterState {
    pub fn new(id: ShooterId, gun: Gun, aim: Pose, shooter: &Shooter) -> Self {
        Self {
            id,
            gun,
            aim,
            source: shooter.source,
            rides: shooter.rides,
            pending: VecDeque::new(),
            link: Link::default(),
        }
    }

    pub fn restore(&mut self, saved: Self, now: f64) {
        self.gun.restore(saved.gun);
        (self.aim, self.pending, self.link.restored) = (saved.aim, saved.pending, now);
    }

    pub fn plan(&mut self, time: f64, input: Option<Input>, aim: Option<Pose>) -> Result {
        error::room("inputs that wait for one shooter", self.pending.len(), limits::INPUTS)?;
        self.pending.insert(self.pending.partition_point(|other| other.time <= time), Pending { time, input, aim });
        Ok(())
    }

    /// When it next has anything to do.
    pub fn due(&self) -> f64 {
        min(self.gun.due(), self.pending.front().map_or(f64::INFINITY, |next| next.time))
    }

    /// The line of sight in world space, between ticks.
    pub fn sight_line(&self, bodies: &Bodies) -> Pose {
        let carrier = self.source.filter(|_| self.rides).and_then(|source| bodies.get(source).ok());
        carrier.map_or(self.aim, |carrier| carrier.motion.start * self.aim)
    }

    pub fn shift(&mut self, by: Vec3) {
        let planned = self.pending.iter_mut().filter_map(|pending| pending.aim.as_mut());
        planned.chain([&mut self.aim]).filter(|_| !self.rides).for_each(|aim| aim.position += by);
    }

    /// Takes it through a tick, and says when it is next due.
    pub fn work(&mut self, bodies: &Bodies, firing: &mut Firing) -> f64 {
        let body = self.source.and_then(|source| bodies.get(source).ok());
        let helpless = self.source.is_some() && body.is_none_or(|body| body.out_of_action);
        let carrier = body.filter(|_| self.rides).map(|body| &body.motion);
        loop {
            let (due, next) = (self.gun.due(), self.pending.front().map_or(f64::INFINITY, |next| next.time));
            let own = self.gun.precedes(due, next);
            if (if own { due } else { next }) >= firing.horizon() {
                return min(due, next);
            }
            let (time, mut frame) =
                (if own { due } else { next }, GunFrame { pose: self.aim, carrier, source: self.source });
            let late = firing.tick.clock.0 - time;
            if late > 2.0 * ALLOWANCE {
                frame = GunFrame { pose: frame.at(-late), carrier: None, ..frame };
            }
            let (before, round) = ((firing.volley.shots.len(), firing.events.len()), (self.gun.key, self.gun.fired()));
            if (helpless || late > limits::HISTORY + 1e-6) && self.gun.owed > 0 {
                self.gun.owed = 0;
            } else if own {
                self.gun.proceed(due, &frame, firing);
            } else if let Some(Pending { time, input, aim }) = self.pending.pop_front() {
                self.aim = aim.unwrap_or(self.aim);
                match input {
                    _ if helpless => self.gun.drop_charge(),
                    Some(input) => self.gun.take(input, time, &frame, firing),
                    None => {}
                }
            }
            self.link.amend(time, before, round, firing);
        }
    }

    pub fn view(&self, bodies: &Bodies, now: f64) -> Option<ShooterView> {
        let (gun, load, aim) = (&self.gun, &self.gun.load, self.sight_line(bodies));
        let [pitch, yaw] = gun.recoil.at(&gun.build.hold, now);
        let (pose, assembly) = (gun.pose(aim, [pitch, yaw]), gun.build.assembly);
        Some(ShooterView {
            id: self.id,
            weapon: gun.build.fit.as_ref()?.weapon,
            aim,
            pitch,
            yaw,
            pose,
            muzzle: pose * (Vec3::X * assembly.barrel),
            mode: gun.mode,
            firing: gun.owed > 0,
            loaded: load.can_fire(),
            busy: gun.busy.map(|(input, until)| Handling { input, until }),
            ammo: gun.ammo(),
            magazine: load.has_magazine.then_some(load.magazine.count),
            chambered: load.chambered.count,
            spent: load.spent.count,
            reserve: load.reserve(load.kind),
            fired: load.fired,
            ejected: load.ejected,
            assembly,
            source: self.source,
            key: gun.key,
            user: gun.user,
            heat: gun.heat(now),
            overheated: gun.is_overheated(now),
            charge: gun.charge(now),
            spin: gun.spin(now),
        })
    }
}
