//! Who fights whom, and which way to fire.

use super::World;
use super::replay::record;
use crate::ballistics::Fields;
use crate::base::{BodyId, Result};
use crate::model::{FriendlyFire, Intercept, Solution};

impl World {
    /// Which way to fire to meet a target, through this world's gravity, air and wind. `None` if there is no way.
    pub fn intercept(&self, asked: Intercept) -> Result<Option<Solution>> {
        asked.validate()?;
        let library = &self.sim.state.library;
        let mut fields = Fields::default();
        fields.update(&self.sim.state.bodies, 0.0, 0.0);
        Ok(asked.solve(self.sim.state.forces(&fields), library.version(library.latest(asked.ammo)?)))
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

    /// What shots do to their own side. A shot's side is its source's team at the time that it is fired.
    pub fn friendly_fire(&self) -> FriendlyFire {
        self.sim.state.hostility.friendly_fire
    }

    /// Sets that, from the next step.
    pub fn set_friendly_fire(&mut self, rule: FriendlyFire) {
        record!(self.set_friendly_fire(rule));
        self.sim.state.hostility.edit().friendly_fire = rule;
    }

    /// Has a body change sides. Its turrets, umbrellas and pilot choose their targets afresh, and so do all others.
    pub fn set_team(&mut self, body: BodyId, team: u32) -> Result {
        record!(self.set_team(body, team));
        self.sim.state.bodies.get_mut(body)?.team = team;
        self.sim.broad_phase.teams.touch(body.slot);
        self.systems
            .defence
            .umbrellas
            .iter_mut()
            .filter(|it| it.body == body)
            .for_each(|umbrella| umbrella.team = team);
        self.systems.defence.reconsider();
        Ok(())
    }
}
