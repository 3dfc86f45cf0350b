//! The player as the host of shooters.

use flak::{BodyId, Input, Origin, Refit, ShooterId, WeaponId, World};

use super::Player;
use crate::firearms::{ScriptedAction, ShooterScript, Timed};
use crate::{Error, Handles, NamedShooter};

/// Adds the shooters in the order of the file. Each one's `user` counts down from the greatest, so that what its bullets
/// do can be told from its neighbour's.
pub(super) fn add(
    world: &mut World,
    shooter_script: &ShooterScript,
    bodies: &[BodyId],
    handles: &Handles,
) -> Result<Vec<ShooterId>, Error> {
    let add = |(named, place): (&NamedShooter, u64)| {
        let mut shooter = named.shooter.clone().rides(named.source.is_some()).user(!place);
        (shooter.weapon, shooter.source) = (handles.weapon(&named.weapon)?, named.source.map(|body| bodies[body]));
        shooter.attachments =
            named.attachments.iter().map(|name| handles.attachment(name)).collect::<Result<_, _>>()?;
        let id =
            world.add_shooter(shooter).map_err(|error| Error::from(error).about(format_args!("`{}`", named.name)))?;
        named.settings.iter().try_for_each(|&refit| world.refit(id, refit))?;
        Ok(id)
    };
    shooter_script.shooters.iter().zip(0..).map(add).collect()
}

impl Player {
    /// The scenario's shooters, in the order of the file.
    pub fn shooters(&self) -> impl ExactSizeIterator<Item = (ShooterId, &NamedShooter)> {
        self.shooters.iter().copied().zip(&self.scenario.shooter_script.shooters)
    }

    /// The place among [`shooters`](Self::shooters) of the one that an event is about, or that fired its projectile.
    pub fn shooter_of(&self, event: &flak::Event) -> Option<usize> {
        let user =
            event.kind.firearm().map(|firearm| firearm.user).or(event.projectile.map(|Origin { user, .. }| user));
        if let Some(reel) = &self.reel {
            return reel.shooter_of(event, user?);
        }
        usize::try_from(!user?).ok().filter(|&place| place < self.shooters.len())
    }

    /// The name of one of the scenario's weapons.
    pub fn weapon_name(&self, weapon: WeaponId) -> Option<&str> {
        if let Some(reel) = &self.reel {
            return reel.weapon_name(weapon);
        }
        self.handles.weapons.iter().find(|&(_, &id)| id == weapon).map(|(name, _)| name.as_str())
    }

    /// Plays up to each change of a gun that comes before `end`, and makes it.
    pub(super) fn refit_before(&mut self, end: f64) -> Result<(), Error> {
        while let Some(next) =
            self.scenario.shooter_script.refits.get(self.progress.refits).filter(|next| next.time < end).cloned()
        {
            if next.time > self.world.time() {
                self.play_until(next.time)?;
            }
            self.progress.refits += 1;
            self.carry_out(&next)?;
        }
        Ok(())
    }

    pub(super) fn operate_before(&mut self, end: f64) -> Result<(), Error> {
        while let Some(next) =
            self.scenario.shooter_script.inputs.get(self.progress.inputs).filter(|next| next.time < end).cloned()
        {
            self.progress.inputs += 1;
            self.carry_out(&next)?;
        }
        Ok(())
    }

    fn carry_out(&mut self, timed: &Timed) -> Result<(), Error> {
        let (shooter, delay) = (self.shooters[timed.shooter], (timed.time - self.world.time()).max(0.0));
        Ok(match &timed.action {
            ScriptedAction::Operate(input, name) => {
                let mut input = *input;
                if let Input::InsertMagazine { ammo, .. } | Input::LoadRound(ammo) | Input::SetReserve { ammo, .. } =
                    &mut input
                {
                    *ammo = name.as_deref().map(|name| self.handles.ammo(name)).transpose()?;
                }
                self.world.operate(shooter, input, delay)
            }
            ScriptedAction::Aim(aim) => self.world.aim(shooter, *aim, delay),
            ScriptedAction::Attach(name) => self.world.refit(shooter, Refit::Attach(self.handles.attachment(name)?)),
            ScriptedAction::Detach(name) => self.world.refit(shooter, Refit::Detach(self.handles.attachment(name)?)),
            ScriptedAction::Refit(refit) => self.world.refit(shooter, *refit),
        }?)
    }
}
