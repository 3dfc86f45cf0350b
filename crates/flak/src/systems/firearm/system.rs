//! Where firearms come into a step, and building the guns of shooters and turrets.

use std::sync::Arc;

use super::super::{Context, System, Systems};
use super::Firearms;
use super::armoury::Armoury;
use super::build::{Build, GunBuilder};
use super::fit::Fit;
use super::gun::Gun;
use super::volley::Firing;
use crate::ballistics::State;
use crate::base::{Error, Hashed, PartId, Result, ShooterId, Vec3, WeaponId};
use crate::model::{Holder, Turret};

impl System for Firearms {
    /// Takes the shooters through the step, and fires their shots together with those of the turrets.
    fn act(&mut self, Context { sim, scratch, tick, .. }: &mut Context) {
        let (State { bodies, library, seed, .. }, volley) = (&sim.state, &mut scratch.volley);
        let events = &mut sim.workers.first().events;
        self.shooters.work(bodies, &mut Firing { library, seed: *seed, tick, volley, events });
        // In a world that is full, or past its edge, the round is lost.
        volley.fire(|shot| sim.fire(shot).ok().map(|id| id.to_bits()));
    }

    /// Tells each `Fire` event which gun it came from.
    fn react(&mut self, cx: &mut Context) {
        cx.scratch.volley.sign(&mut cx.sim.events);
    }

    fn shift(&mut self, by: Vec3) {
        let Self { shooters, armoury: _, serial: _ } = self;
        shooters.change_all(|shooter| shooter.shift(by));
    }
}

impl<'a> GunBuilder<'a> {
    pub fn new(state: &'a State, armoury: &'a Armoury) -> Self {
        Self { armoury, library: &state.library, medium: &state.medium }
    }
}

impl Systems {
    pub fn fit(&self, shooter: ShooterId) -> Result<&Fit> {
        self.firearms.shooters.get(shooter)?.gun.build.fit.as_ref().ok_or(Error::Stale { kind: "weapon" })
    }

    /// A new gun for a turret.
    pub fn turret_gun(&self, state: &State, part: PartId, turret: &Turret) -> Result<Gun> {
        let builder = GunBuilder::new(state, &self.firearms.armoury);
        let build = match turret.weapon {
            Some(weapon) => builder.mounted(Fit::new(builder.armoury, weapon, &[])?)?,
            None => builder.plain(turret.ammo, turret.rate, turret.spread)?,
        };
        Ok(Gun::new(Arc::new(build), Holder::Turret(part), self.firearms.serial, turret.reserve, turret.user))
    }

    /// Takes up changed definitions, and rebuilds every gun from them. If one cannot be built, nothing changes.
    pub fn rearm(&mut self, state: &State, armoury: Armoury) -> Result {
        let (builder, now) = (GunBuilder::new(state, &armoury), state.clock.now());
        let rebuilt = |gun: &Gun, build: &dyn Fn(Fit) -> Result<Build>| {
            let Some(mut fit) = gun.build.fit.clone() else { return Ok(gun.build.clone()) };
            fit.shed(&armoury);
            build(fit).map(|build| if build == *gun.build { gun.build.clone() } else { Arc::new(build) })
        };
        let shooters = self.firearms.shooters.iter().map(|shooter| {
            rebuilt(&shooter.gun, &|fit| builder.build(fit, shooter.sight_line(&state.bodies).position.y))
        });
        let turrets = self.defence.turrets.iter().map(|turret| rebuilt(&turret.gun, &|fit| builder.mounted(fit)));
        let mut builds = shooters.chain(turrets).collect::<Result<Vec<_>>>()?.into_iter();
        let mut rebuild = |gun: &mut Gun| builds.next().into_iter().for_each(|build| gun.rebuild(build, now));
        self.firearms.shooters.change_all(|shooter| rebuild(&mut shooter.gun));
        self.defence.turrets.iter_mut().for_each(|turret| rebuild(&mut turret.gun));
        self.firearms.armoury = Hashed::new(armoury);
        Ok(())
    }

    /// Whether the attachments that a weapon comes with fit, and its sight can be zeroed.
    pub fn try_weapon(&self, state: &State, armoury: &Armoury, id: WeaponId) -> Result {
        GunBuilder::new(state, armoury).build(Fit::new(armoury, id, &[])?, state.medium.environment.sea_level).map(drop)
    }
}
