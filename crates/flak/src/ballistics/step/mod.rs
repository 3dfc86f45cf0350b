//! The simulation without its systems: its state, its caches, and the stages of a step.

mod carve;
mod control;
mod definitions;
mod fuzes;
mod hitboxes;
mod launch;
mod merge;
mod sort;
mod stages;
mod state;
mod volumes;
mod workers;

use fearless_simd::Level;

use crate::ballistics::{Fields, LagScratch, Lookout, OrderedHits};
use crate::base::{BodyId, Vec3};
use crate::collision::{BodyState, BroadPhase, Scene};
use crate::model::{Event, Request};
use control::ProjectileLookup;
use hitboxes::HitboxScratch;
use merge::EventMerger;
use workers::Workers;

pub(crate) use launch::Launch;
pub(crate) use state::State;
pub(crate) use volumes::Volumes;
pub(crate) use workers::share_out;

/// Bodies and projectiles. Every field but `state` is a cache, a setting or the last step's output.
pub(crate) struct Simulation {
    pub state: State,
    pub broad_phase: BroadPhase,
    pub workers: Workers,
    /// The vector instructions in use.
    pub level: Level,
    pub events: Vec<Event>,
    pub requests: Vec<Request>,
    /// The bodies that were teleported as this step began, in order.
    pub jumped: Vec<BodyId>,
    pub fields: Fields,
    pub(super) ordered: OrderedHits,
    pub(super) past: LagScratch,
    merger: EventMerger,
    lookup: ProjectileLookup,
    lookout: Lookout,
    hitboxes: HitboxScratch,
    ignitions: Vec<Event>,
}

impl Simulation {
    pub fn new(seed: u64, level: Level) -> Self {
        Self {
            state: State::new(seed),
            broad_phase: BroadPhase::default(),
            workers: Workers::default(),
            level,
            events: Vec::new(),
            requests: Vec::new(),
            jumped: Vec::new(),
            ordered: OrderedHits::default(),
            past: LagScratch::default(),
            merger: EventMerger::default(),
            lookup: ProjectileLookup::default(),
            lookout: Lookout::default(),
            fields: Fields::default(),
            hitboxes: HitboxScratch::default(),
            ignitions: Vec::new(),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.state.bodies, &self.state.library, &self.state.hostility, &self.broad_phase, self.level)
    }

    /// Takes up another state. Only the bodies that differ are put in the broad phase again.
    pub fn restore(&mut self, state: &State) {
        let (old, new) = (self.state.bodies.slots(), state.bodies.slots());
        let same_place = |old: &BodyState, new: &BodyState| {
            old.motion.start == new.motion.start && old.parts.is_laid_out_as(&new.parts)
        };
        for slot in 0..old.len().max(new.len()) {
            match [old, new].map(|slots| slots.get(slot).and_then(Option::as_ref)) {
                [Some(old), Some(new)] if same_place(old, new) => {
                    if (old.team, old.out_of_action) != (new.team, new.out_of_action) {
                        self.broad_phase.teams.touch(slot as u32);
                    }
                }
                [None, None] => {}
                _ => self.broad_phase.touch(slot as u32),
            }
        }
        self.state.copy_from(state);
        self.broad_phase.retired.forget();
        self.lookup.forget();
        self.events.clear();
        self.requests.clear();
    }

    pub fn shift(&mut self, by: Vec3) {
        self.state.shift(by);
        self.state.bodies.iter_mut().for_each(|body| self.broad_phase.touch(body.id.slot));
        self.broad_phase.forget();
        self.broad_phase.retired.forget();
    }
}
