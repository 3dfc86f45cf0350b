//! Predicting a shooter's gun.

use super::World;
use super::replay::record;
use crate::base::{Error, Result, ShooterId, error, limits, needs_of};
use crate::model::Netplay;
use crate::systems::SavedWeapon;

impl World {
    /// Makes a shooter one that a client and a server share. Call it again whenever the latency changes.
    ///
    /// Each of its shots gets a [`key`](crate::Shot::key) from the [shooter's](crate::Shooter::key) and its count of
    /// rounds, so it has the same id, spread and ricochets on both. [`operate`](Self::operate) and [`aim`](Self::aim)
    /// take a negative delay for an input that came late, and what it then fires [catches up](crate::Shot::catch_up).
    pub fn set_netplay(&mut self, shooter: ShooterId, netplay: Netplay) -> Result {
        record!(self.set_netplay(shooter, netplay));
        netplay.validate()?;
        self.systems.firearms.shooters.change(shooter, |shooter| {
            shooter.link.netplay = Some(netplay);
            Ok(())
        })
    }

    /// Saves one shooter's gun.
    pub fn save_weapon(&self, shooter: ShooterId) -> Result<SavedWeapon> {
        Ok(SavedWeapon { time: self.time(), shooter: self.systems.firearms.shooters.get(shooter)?.clone() })
    }

    /// Puts one shooter's gun back as it was saved, in this world or one with the same definitions and clock. Nothing
    /// else changes, and the shooter keeps its handle, source, user number and [`Netplay`].
    ///
    /// Give it again the inputs and aims since then, with negative delays. The next step takes it from then to now
    /// with no shots and no events, since it has had those. A trigger that was held over [`limits::HISTORY`] ago is let go.
    ///
    /// ```
    /// use flak::{Action, Aim, Ammo, Input, Shooter, Weapon, World};
    ///
    /// let mut world = World::new(0);
    /// let ball = world.add_ammo(Ammo::default())?;
    /// let pistol = world.add_weapon(Weapon::new(ball, Action::Semi, 5.0))?;
    /// let shooter = world.add_shooter(Shooter::new(pistol, Aim::new([0.0, 0.0, 0.0], [1.0, 0.0, 0.0])))?;
    /// let saved = world.save_weapon(shooter)?;
    /// world.operate(shooter, Input::Pull, 0.0)?;
    /// world.step(0.1)?;
    ///
    /// world.restore_weapon(shooter, saved)?;
    /// assert_eq!(world.shooter(shooter)?.fired, 0);
    /// world.operate(shooter, Input::Pull, -0.1)?;
    /// world.step(0.01)?;
    /// assert_eq!((world.shooter(shooter)?.fired, world.events().len()), (1, 0));
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn restore_weapon(&mut self, shooter: ShooterId, saved: SavedWeapon) -> Result {
        record!(self.restore_weapon(shooter, saved));
        let (now, state) = (self.time(), &self.sim.state);
        if saved.time > now + limits::HISTORY {
            return Err(error::invalid(
                "saved",
                format_args!("is from {} s, and this world is at {now} s", saved.time),
            ));
        }
        let fit = saved.shooter.gun.build.fit.as_ref().ok_or(Error::Stale { kind: "weapon" })?;
        fit.parts(&self.systems.firearms.armoury)?;
        state.library.provides(&needs_of(&saved))?;
        self.systems.firearms.shooters.change(shooter, |shooter| {
            shooter.restore(saved.shooter, now);
            Ok(())
        })
    }
}
