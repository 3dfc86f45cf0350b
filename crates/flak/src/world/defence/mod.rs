//! The host's side of turrets, umbrellas, missiles and pilots, and their places in a step.

mod craft;
mod guns;
mod tick;

use super::World;
use super::state::State;
use crate::defence::{Choice, Defence, Field, Muster, Steering};
use crate::error::Result;
use crate::replay::record;
use crate::{BodyId, Intercept, PartId, Solution};
use fearless_simd::Level;

/// Kept for its memory.
#[derive(Default)]
pub(super) struct Scratch {
    pub choice: Choice,
    pub muster: Muster,
    undecided: Vec<PartId>,
    steering: Vec<(BodyId, Steering)>,
}

impl State {
    pub(super) fn field(&mut self, level: Level) -> (Field<'_>, &mut Defence) {
        let Self { bodies, library, medium, hostility, seed, defence, .. } = self;
        (Field { bodies, library, medium, hostility, seed: *seed, level }, defence)
    }
}

impl World {
    /// Which way to fire to meet a target, through this world's gravity, air and wind. `None` if there is no way.
    pub fn intercept(&self, asked: Intercept) -> Result<Option<Solution>> {
        asked.validate()?;
        let library = &self.state.library;
        Ok(asked.solve(&self.state.medium, library.version(library.latest(asked.ammo)?)))
    }

    /// Whether turrets, umbrellas, pilots and missiles of one team attack the other. By default, teams that differ do.
    pub fn is_hostile(&self, team: u32, other: u32) -> bool {
        self.state.hostility.between(team, other)
    }

    /// Sets two teams at war or at peace with each other. A team may be at war with itself, for a free-for-all.
    pub fn set_hostile(&mut self, team: u32, other: u32, hostile: bool) {
        record!(self.set_hostile(team, other, hostile));
        self.state.hostility.set_hostile(team, other, hostile);
        self.state.defence.reconsider();
    }

    /// Sets a team at peace with every other, whatever else is said: scenery, bystanders.
    pub fn set_neutral(&mut self, team: u32, neutral: bool) {
        record!(self.set_neutral(team, neutral));
        self.state.hostility.set_neutral(team, neutral);
        self.state.defence.reconsider();
    }
}
