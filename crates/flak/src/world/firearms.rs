//! The host's side of weapons, attachments and shooters.

use super::World;
use super::replay::record;
use crate::base::{AttachmentId, CueId, Error, Result, ShooterId, WeaponId, error, limits};
use crate::model::{Aim, Attachment, Holder, Input, Refit, Shooter, Weapon};
use crate::systems::{Armoury, Fit, GripView, Gun, GunBuilder, MountView, ShooterState, ShooterView};

impl World {
    /// Defines a kind of weapon.
    pub fn add_weapon(&mut self, weapon: Weapon) -> Result<WeaponId> {
        record!(self.add_weapon(weapon));
        let (before, state) = (self.systems.firearms.armoury.mark(), &self.sim.state);
        let id = self.systems.firearms.armoury.edit().define_weapon(None, weapon)?;
        let tried = self.systems.try_weapon(state, &self.systems.firearms.armoury, id);
        tried.map(|()| id).inspect_err(|_| self.systems.firearms.armoury.edit().go_back(before))
    }

    /// Changes a kind of weapon, in the hands of all who hold it. Attachments that no longer fit come off, and rounds
    /// that no longer fit go back to the reserve.
    pub fn update_weapon(&mut self, id: WeaponId, weapon: Weapon) -> Result {
        record!(self.update_weapon(id, weapon));
        let mut armoury = Armoury::clone(&self.systems.firearms.armoury);
        armoury.define_weapon(Some(id), weapon)?;
        self.systems.try_weapon(&self.sim.state, &armoury, id)?;
        self.systems.rearm(&self.sim.state, armoury)
    }

    /// A weapon's definition.
    pub fn weapon(&self, id: WeaponId) -> Result<&Weapon> {
        self.systems.firearms.armoury.weapon(id)
    }

    /// Defines a kind of attachment.
    pub fn add_attachment(&mut self, attachment: Attachment) -> Result<AttachmentId> {
        record!(self.add_attachment(attachment));
        self.systems.firearms.armoury.edit().define_attachment(None, attachment)
    }

    /// Changes a kind of attachment on every gun, as [`update_weapon`](Self::update_weapon) does.
    pub fn update_attachment(&mut self, id: AttachmentId, attachment: Attachment) -> Result {
        record!(self.update_attachment(id, attachment));
        let mut armoury = Armoury::clone(&self.systems.firearms.armoury);
        armoury.define_attachment(Some(id), attachment)?;
        self.systems.rearm(&self.sim.state, armoury)
    }

    /// An attachment's definition.
    pub fn attachment(&self, id: AttachmentId) -> Result<&Attachment> {
        self.systems.firearms.armoury.attachment(id)
    }

    /// The name of a muzzle flash or a sound.
    pub fn cue(&self, id: CueId) -> Result<&str> {
        self.systems.firearms.armoury.cue(id)
    }

    /// Puts a weapon in someone's hands. While it has no input, it costs a step nothing.
    pub fn add_shooter(&mut self, shooter: Shooter) -> Result<ShooterId> {
        record!(self.add_shooter(shooter));
        let (state, aim) = (&self.sim.state, shooter.aim.pose()?);
        let source = shooter.source.map(|source| state.bodies.get(source)).transpose()?;
        let from = match source {
            _ if !shooter.rides => aim.position,
            Some(source) => source.motion.start * aim.position,
            None => return Err(error::invalid("rides", "needs a `source` to ride on")),
        };
        let armoury = &self.systems.firearms.armoury;
        let build =
            GunBuilder::new(state, armoury).build(Fit::new(armoury, shooter.weapon, &shooter.attachments)?, from.y)?;
        let (build, serial) = (self.systems.firearms.shooters.share(build), self.systems.firearms.serial);
        let id = self.systems.firearms.shooters.add(|id| {
            let mut gun = Gun::new(build, Holder::Shooter(id), serial, shooter.reserve, shooter.user);
            gun.key = shooter.key.unwrap_or(gun.key);
            ShooterState::new(id, gun, aim, &shooter)
        })?;
        self.systems.firearms.serial += 1;
        Ok(id)
    }

    /// Removes a shooter, with the inputs that wait for it. Its shots fly on.
    pub fn remove_shooter(&mut self, shooter: ShooterId) -> Result {
        record!(self.remove_shooter(shooter));
        self.systems.firearms.shooters.remove(shooter)
    }

    /// Gives a shooter an input, `delay` seconds from the start of the next step. That may be longer than the step.
    /// Inputs at one time are taken in the order given.
    pub fn operate(&mut self, shooter: ShooterId, input: Input, delay: f64) -> Result {
        record!(self.operate(shooter, input, delay));
        self.check_delay(shooter, delay)?;
        input.ammo().map(|ammo| self.sim.state.library.latest(ammo)).transpose()?;
        let time = self.time() + delay;
        self.systems.firearms.shooters.change(shooter, |shooter| match (input, &shooter.gun.build.modes) {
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
        self.systems.firearms.shooters.change(shooter, |shooter| {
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
        let (now, state) = (self.time(), &self.sim.state);
        let (mut fit, armoury) = (self.systems.fit(shooter)?.clone(), &self.systems.firearms.armoury);
        fit.change(armoury, refit)?;
        let y = self.systems.firearms.shooters.get(shooter)?.sight_line(&state.bodies).position.y;
        let build = self.systems.firearms.shooters.share(GunBuilder::new(state, armoury).build(fit, y)?);
        self.systems.firearms.shooters.change(shooter, |shooter| {
            shooter.gun.rebuild(build, now);
            Ok(())
        })
    }

    /// A shooter as it is now.
    pub fn shooter(&self, shooter: ShooterId) -> Result<ShooterView> {
        let view = self.systems.firearms.shooters.get(shooter)?.view(&self.sim.state.bodies, self.time());
        view.ok_or(Error::Stale { kind: "weapon" })
    }

    /// Every shooter.
    pub fn shooters(&self) -> impl Iterator<Item = ShooterView> {
        self.systems.firearms.shooters.iter().filter_map(|shooter| shooter.view(&self.sim.state.bodies, self.time()))
    }

    /// The mounts of a shooter's gun and what is on them: the weapon's own, and then those of each attachment.
    pub fn mounts(&self, shooter: ShooterId) -> Result<Vec<MountView<'_>>> {
        self.systems.fit(shooter)?.mounts(&self.systems.firearms.armoury)
    }

    /// The contact points of a shooter's gun, in the same order.
    pub fn grips(&self, shooter: ShooterId) -> Result<Vec<GripView>> {
        self.systems.fit(shooter)?.grips(&self.systems.firearms.armoury)
    }

    fn check_delay(&self, shooter: ShooterId, delay: f64) -> Result {
        let earliest = self.systems.firearms.shooters.get(shooter)?.link.earliest(self.time());
        error::within("delay", delay, earliest, limits::TIME)
    }
}
