//! Loose items and ragdolls: when a body is simulated. The host's engine simulates it.

mod change;
mod item;
mod skeleton;
mod survey;
mod table;
mod unit;

pub use change::Change;
pub use item::{Felling, Item, ItemStatus, ItemView};
pub use skeleton::{Bone, Joint, Limb, Skeleton};
pub use unit::{LimbView, Unit, UnitStatus, UnitView};

use crate::body::Bodies;
use crate::clock::ALLOWANCE;
use crate::digest::digest_fields;
use crate::lag::History;
use crate::library::Library;
use crate::setters::setters;
use crate::sorted::insert_event;
use crate::space::Index;
use crate::stored::Read;
use crate::{BodyId, Event, EventId, EventKind, PartId, Request, Vec3};
use fearless_simd::Level;
use item::Items;
use unit::{Blow, Units};

/// What holds for all of a world's loose items and units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Debris {
    /// The most items that are awake. Past it the calmest and oldest are laid down and frozen. By default 256.
    pub budget: usize,
    /// The layers of the bodies that items lie on and units stand on: those that the host's engine collides with.
    /// By default all.
    pub solid: u32,
}

impl Debris {
    setters! { set budget: usize, set solid: u32 }
}

impl Default for Debris {
    fn default() -> Self {
        Self { budget: 256, solid: u32::MAX }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DebrisState {
    pub settings: Debris,
    pub items: Items,
    pub units: Units,
}
digest_fields!(DebrisState: settings, items, units);
digest_fields!(Debris: budget, solid);

impl DebrisState {
    /// A step has nothing to do for it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.items.is_idle() && self.units.is_idle()
    }

    /// Notes that a body has been removed.
    pub fn forget(&mut self, body: BodyId) {
        self.items.forget(body);
        self.units.forget(body);
    }

    /// Refuses a saved state that does not fit its bodies.
    pub fn check(&self, bodies: &Bodies) -> Read {
        self.items.check(bodies).and(self.units.check(bodies))
    }

    pub fn shift(&mut self, by: Vec3) {
        self.items.shift(by);
        self.units.shift(by);
    }
}

/// Kept for its memory.
#[derive(Default)]
pub(crate) struct Scratch {
    bodies: Vec<BodyId>,
    parts: Vec<PartId>,
    ranked: Vec<(f64, BodyId)>,
    blows: Vec<(usize, Blow)>,
}

/// The parts of a world that the rules work on, in a step or in a call between two.
pub(crate) struct Site<'a> {
    pub debris: &'a mut DebrisState,
    pub bodies: &'a mut Bodies,
    pub index: &'a mut Index,
    pub history: &'a mut History,
    pub library: &'a Library,
    pub level: Level,
    pub scratch: &'a mut Scratch,
    pub events: &'a mut Vec<Event>,
    pub causes: &'a mut u64,
    pub requests: &'a mut Vec<Request>,
    pub gravity: Vec3,
    /// The start and the end of the step, on the world's clock.
    pub start: f64,
    pub now: f64,
}

impl Site<'_> {
    /// Before the bodies move: gives ragdolls and carried items their motion.
    pub fn begin(&mut self, dt: f64) {
        self.pose_units();
        self.carry_items(dt);
    }

    /// After the tick's hits, while the bodies still have their motion.
    pub fn react(&mut self, dt: f64) {
        self.strike_units(dt);
        self.strike_items();
    }

    /// With the bodies at the end of the tick. What is asked here comes before the tick's impulses.
    pub fn end(&mut self) {
        let impulses = self.requests.len();
        self.tend_units();
        self.tend_items();
        self.requests.rotate_left(impulses);
    }

    fn is_due(&self, time: f64) -> bool {
        time <= self.now + ALLOWANCE
    }

    fn up(&self) -> Vec3 {
        (-self.gravity).unit().unwrap_or(Vec3::Y)
    }

    /// Adds an event at `time`, or as near to it as the step reaches.
    fn report(&mut self, body: BodyId, change: Change, time: f64) {
        let Ok(state) = self.bodies.get(body) else { return };
        let (time, id) = (time.clamp(self.start, self.now), EventId::new(0, *self.causes));
        let kind = EventKind::Change { body, body_user: state.user, change };
        insert_event(self.events, Event { time, id, position: state.motion.start.position, projectile: None, kind });
        *self.causes += 1;
    }
}
