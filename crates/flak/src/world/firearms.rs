//! The host's side of weapons, attachments and shooters, and their place in a step.

use super::World;
use super::state::State;
use crate::error::{self, Error, Result};
use crate::firearm::{Armoury, Build, Firing, Fit, Gun, ShooterState, Workshop};
use crate::hashed::Hashed;
use crate::impact::Slice;
use crate::replay::record;
use crate::{
    Aim, Attachment, AttachmentId, CueId, GripView, Holder, Input, MountView, PartId, Refit, Shooter, ShooterId,
    ShooterView, Turret, Weapon, WeaponId, limits,
};
use std::sync::Arc;

impl State {
    fn workshop<'a>(&'a self, armoury: &'a Armoury) -> Workshop<'a> {
        Workshop { armoury, library: &self.library, medium: &self.medium }
    }

    fn fit(&self, shooter: ShooterId) -> Result<&Fit> {
        self.firearms.shooters.get(shooter)?.gun.build.fit.as_ref().ok_or(Error::Stale { kind: "weapon" })
    }

    /// A new gun for a turret.
    pub(super) fn turret_gun(&self, part: PartId, turret: &Turret) -> Result<Gun> {
        let workshop = self.workshop(&self.firearms.armoury);
        let build = match turret.weapon {
            Some(weapon) => workshop.mounted(Fit::new(workshop.armoury, weapon, &[])?)?,
            None => workshop.plain(turret.ammo, turret.rate, turret.spread)?,
        };
        Ok(Gun::new(Arc::new(build), Holder::Turret(part), self.firearms.serial, turret.reserve, turret.user))
    }

    /// Takes up changed definitions, and rebuilds every gun from them. If one cannot be built, nothing changes.
    fn rearm(&mut self, armoury: Armoury) -> Result {
        let (workshop, now) = (self.workshop(&armoury), self.clock.now());
        let rebuilt = |gun: &Gun, build: &dyn Fn(Fit) -> Result<Build>| {
            let Some(mut fit) = gun.build.fit.clone() else { return Ok(gun.build.clone()) };
            fit.shed(&armoury);
            build(fit).map(|build| if build == *gun.build { gun.build.clone() } else { Arc::new(build) })
        };
        let shooters = self.firearms.shooters.iter().map(|shooter| {
            rebuilt(&shooter.gun, &|fit| workshop.build(fit, shooter.sight_line(&self.bodies).position.y))
        });
        let turrets = self.defence.turrets.iter().map(|turret| rebuilt(&turret.gun, &|fit| workshop.mounted(fit)));
        let mut builds = shooters.chain(turrets).collect::<Result<Vec<_>>>()?.into_iter();
        let mut rebuild = |gun: &mut Gun| builds.next().into_iter().for_each(|build| gun.rebuild(build, now));
        self.firearms.shooters.change_all(|shooter| rebuild(&mut shooter.gun));
        self.defence.turrets.iter_mut().for_each(|turret| rebuild(&mut turret.gun));
        self.firearms.armoury = Hashed::new(armoury);
        Ok(())
    }

    /// Whether the attachments that a weapon comes with fit, and its sight can be zeroed.
    fn try_weapon(&self, armoury: &Armoury, id: WeaponId) -> Result {
        self.workshop(armoury).build(Fit::new(armoury, id, &[])?, self.medium.environment.sea_level).map(drop)
    }
}

impl World {
    /// Defines a kind of weapon.
    pub fn add_weapon(&mut self, weapon: Weapon) -> Result<WeaponId> {
        record!(self.add_weapon(weapon));
        let (before, state) = (self.state.firearms.armoury.mark(), &mut self.state);
        let id = state.firearms.armoury.edit().define_weapon(None, weapon)?;
        let tried = state.try_weapon(&state.firearms.armoury, id);
        tried.map(|()| id).inspect_err(|_| state.firearms.armoury.edit().go_back(before))
    }

    /// Changes a kind of weapon, in the hands of all who hold it. Attachments that no longer fit come off, and rounds
    /// that no longer fit go back to the reserve.
    pub fn update_weapon(&mut self, id: WeaponId, weapon: Weapon) -> Result {
        record!(self.update_weapon(id, weapon));
        let mut armoury = Armoury::clone(&self.state.firearms.armoury);
        armoury.define_weapon(Some(id), weapon)?;
        self.state.try_weapon(&armoury, id)?;
        self.state.rearm(armoury)
    }

    /// A weapon's definition.
    pub fn weapon(&self, id: WeaponId) -> Result<&Weapon> {
        self.state.firearms.armoury.weapon(id)
    }

    /// Defines a kind of attachment.
    pub fn add_attachment(&mut self, attachment: Attachment) -> Result<AttachmentId> {
        record!(self.add_attachment(attachment));
        self.state.firearms.armoury.edit().define_attachment(None, attachment)
    }

    /// Changes a kind of attachment on every gun, as [`update_weapon`](Self::update_weapon) does.
    pub fn update_attachment(&mut self, id: AttachmentId, attachment: Attachment) -> Result {
        record!(self.update_attachment(id, attachment));
        let mut armoury = Armoury::clone(&self.state.firearms.armoury);
        armoury.define_attachment(Some(id), attachment)?;
        self.state.rearm(armoury)
    }

    /// An attachment's definition.
    pub fn attachment(&self, id: AttachmentId) -> Result<&Attachment> {
        self.state.firearms.armoury.attachment(id)
    }

    /// The name of a muzzle flash or a sound.
    pub fn cue(&self, id: CueId) -> Result<&str> {
        self.state.firearms.armoury.cue(id)
    }

    /// Puts a weapon in someone's hands. While it has no input, it costs a step nothing.
    pub fn add_shooter(&mut self, shooter: Shooter) -> Result<ShooterId> {
        record!(self.add_shooter(shooter));
        let (state, aim) = (&mut self.state, shooter.aim.pose()?);
        let source = shooter.source.map(|source| state.bodies.get(source)).transpose()?;
        let from = match source {
            _ if !shooter.rides => aim.position,
            Some(source) => source.motion.start * aim.position,
            None => return Err(error::invalid("rides", "needs a `source` to ride on")),
        };
        let armoury = &state.firearms.armoury;
        let build = state.workshop(armoury).build(Fit::new(armoury, shooter.weapon, &shooter.attachments)?, from.y)?;
        let (build, serial) = (state.firearms.shooters.share(build), state.firearms.serial);
        let id = state.firearms.shooters.add(|id| {
            let mut gun = Gun::new(build, Holder::Shooter(id), serial, shooter.reserve, shooter.user);
            gun.key = shooter.key.unwrap_or(gun.key);
            ShooterState::new(id, gun, aim, &shooter)
        })?;
        state.firearms.serial += 1;
        Ok(id)
    }

    /// Removes a shooter, with the inputs that wait for it. Its shots fly on.
    pub fn remove_shooter(&mut self, shooter: ShooterId) -> Result {
        record!(self.remove_shooter(shooter));
        self.state.firearms.shooters.remove(shooter)
    }

    /// Gives a shooter an input, `delay` seconds from the start of the next step. That may be longer than the step.
    /// Inputs at one time are taken in the order given.
    pub fn operate(&mut self, shooter: ShooterId, input: Input, delay: f64) -> Result {
        record!(self.operate(shooter, input, delay));
        self.check_delay(shooter, delay)?;
        input.ammo().map(|ammo| self.state.library.latest(ammo)).transpose()?;
        let time = self.time() + delay;
        self.state.firearms.shooters.change(shooter, |shooter| match (input, &shooter.gun.build.modes) {
            (Input::Mode(mode), modes) if !modes.contains(&mode) => {
                let has = modes.iter().map(|mode| mode.words()).collect::<Vec<_>>().join(" or ");
                Err(error::invalid(
                    "mode",
                    format_args!("must be one that the weapon has, {has}, not {}", mode.words()),
                ))
            }
            _ => shooter.plan(time, Some(input), None),
        })
    }

    /// Points a shooter's gun, from `delay` seconds into the next step, or at once if that is 0. Recoil is an offset
    /// from this.
    pub fn aim(&mut self, shooter: ShooterId, aim: impl Into<Aim>, delay: f64) -> Result {
        record!(self.aim(shooter, aim, delay));
        self.check_delay(shooter, delay)?;
        let (aim, time) = (aim.into().pose()?, self.time() + delay);
        self.state.firearms.shooters.change(shooter, |shooter| {
            if delay != 0.0 || shooter.due() < time - 1e-6 {
                return shooter.plan(time, None, Some(aim));
            }
            shooter.aim = aim;
            Ok(())
        })
    }

    /// Changes how a shooter's gun is built or held, at once, also in the middle of a burst. Its sight is zeroed afresh.
    pub fn refit(&mut self, shooter: ShooterId, refit: Refit) -> Result {
        record!(self.refit(shooter, refit));
        let (now, state) = (self.time(), &mut self.state);
        let (mut fit, armoury) = (state.fit(shooter)?.clone(), &state.firearms.armoury);
        fit.change(armoury, refit)?;
        let y = state.firearms.shooters.get(shooter)?.sight_line(&state.bodies).position.y;
        let build = state.firearms.shooters.share(state.workshop(armoury).build(fit, y)?);
        state.firearms.shooters.change(shooter, |shooter| {
            shooter.gun.rebuild(build, now);
            Ok(())
        })
    }

    /// A shooter as it is now.
    pub fn shooter(&self, shooter: ShooterId) -> Result<ShooterView> {
        let view = self.state.firearms.shooters.get(shooter)?.view(&self.state.bodies, self.time());
        view.ok_or(Error::Stale { kind: "weapon" })
    }

    /// Every shooter.
    pub fn shooters(&self) -> impl Iterator<Item = ShooterView> {
        self.state.firearms.shooters.iter().filter_map(|shooter| shooter.view(&self.state.bodies, self.time()))
    }

    /// The mounts of a shooter's gun and what is on them: the weapon's own, and then those of each attachment.
    pub fn mounts(&self, shooter: ShooterId) -> Result<Vec<MountView<'_>>> {
        self.state.fit(shooter)?.mounts(&self.state.firearms.armoury)
    }

    /// The contact points of a shooter's gun, in the same order.
    pub fn grips(&self, shooter: ShooterId) -> Result<Vec<GripView>> {
        self.state.fit(shooter)?.grips(&self.state.firearms.armoury)
    }

    fn check_delay(&self, shooter: ShooterId, delay: f64) -> Result {
        let earliest = self.state.firearms.shooters.get(shooter)?.link.earliest(self.time());
        error::within("delay", delay, earliest, limits::TIME)
    }

    /// Takes the shooters through the tick, and fires their shots with those of the turrets.
    pub(super) fn shoot(&mut self, tick: &Slice) {
        let State { firearms, bodies, library, seed, .. } = &mut self.state;
        let (volley, events) = (&mut self.volley, &mut self.crew.first().events);
        firearms.shooters.work(bodies, &mut Firing { library, seed: *seed, tick, volley, events });
        let mut volley = std::mem::take(volley);
        // In a world that is full, or past its edge, the round is lost.
        volley.fire(|shot| self.fire(shot).ok().map(|id| id.to_bits()));
        self.volley = volley;
    }
}
