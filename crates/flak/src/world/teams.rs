//! Who fights whom, and which way to fire.

use super::World;
use super::replay::record;
use crate::base::Result;
use crate::model::{Intercept, Solution};

impl World {
    /// Which way to fire to meet a target, through this world's gravity, air and wind. `None` if there is no way.
    pub fn intercept(&self, asked: Intercept) -> Result<Option<Solution>> {
        asked.validate()?;
        let library = &self.sim.state.library;
        Ok(asked.solve(&self.sim.state.medium, library.version(library.latest(asked.ammo)?)))
    }

    /// Whether turrets, umbrellas, pilots and missiles of `team` attack the `other`. By default they attack every
    /// team but their own and team 0, which is scenery.
    pub fn is_hostile(&self, team: u32, other: u32) -> bool {
        self.sim.state.hostility.attacks(team, other)
    }

    /// Sets two teams at war or at peace with each other. A team may be at war with itself, for a free-for-all.
    /// One that is at war with team 0 attacks scenery.
    pub fn set_hostile(&mut self, team: u32, other: u32, hostile: bool) {
        record!(self.set_hostile(team, other, hostile));
        self.sim.state.hostility.edit().set_hostile(team, other, hostile);
        self.systems.defence.reconsider();
    }

    /// Sets a team at peace with every other, whatever else is said, such as bystanders.
    pub fn set_neutral(&mut self, team: u32, neutral: bool) {
        record!(self.set_neutral(team, neutral));
        self.sim.state.hostility.edit().set_neutral(team, neutral);
        self.systems.defence.reconsider();
    }
}
