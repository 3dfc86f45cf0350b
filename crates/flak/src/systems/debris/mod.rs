//! Loose items and ragdolls: when a body is simulated. The host's engine simulates it.

mod body_map;
mod item;
mod queries;
mod skeleton;
mod unit;

use fearless_simd::Level;

use super::{Context, System};
use crate::ballistics::{Simulation, State};
use crate::base::{ALLOWANCE, BodyId, PartId, Read, Vec3, digest_fields};
use crate::collision::{Bodies, BroadPhase, History};
use crate::model::{Change, Debris, Event, EventId, EventKind, Hostility, Library, Request, insert_event};
use item::Items;
use unit::{Blow, Units};

pub use skeleton::{Bone, Joint, Limb, Skeleton};
pub use unit::{LimbView, Unit, UnitStatus, UnitView};

#[derive(Clone, Debug, Default)]
pub(crate) struct DebrisState {
    pub settings: Debris,
    pub items: Items,
    pub units: Units,
}
digest_fields!(DebrisState: settings, items, units);

impl DebrisState {
    /// A step has nothing to do for it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.items.is_idle() && self.units.is_idle()
    }

    /// Refuses a saved state that does not fit its bodies.
    /// What its rules work with from `start` to `now`. Events go to the step's list once that `is_open`, and until then
    /// wait with the host's own.
    pub fn context<'a>(
        &'a mut self,
        sim: &'a mut Simulation,
        scratch: &'a mut DebrisScratch,
        (start, now): (f64, f64),
        is_open: bool,
    ) -> DebrisContext<'a> {
        let State { bodies, library, hostility, caused, causes, medium, lag, .. } = &mut sim.state;
        DebrisContext {
            debris: self,
            bodies,
            broad_phase: &mut sim.broad_phase,
            history: &mut lag.history,
            library,
            teams: hostility,
            level: sim.level,
            scratch,
            events: if is_open { &mut sim.events } else { caused },
            causes,
            requests: &mut sim.requests,
            gravity: medium.environment.gravity,
            start,
            now,
        }
    }

    fn in_step<'a>(&'a mut self, cx: &'a mut Context, is_open: bool) -> Option<DebrisContext<'a>> {
        (!self.is_idle()).then(|| self.context(cx.sim, &mut cx.scratch.debris, cx.tick.clock, is_open))
    }

    pub fn check(&self, bodies: &Bodies) -> Read {
        self.items.check(bodies).and(self.units.check(bodies))
    }
}

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(crate) struct DebrisScratch {
    bodies: Vec<BodyId>,
    parts: Vec<PartId>,
    ranked: Vec<(f64, BodyId)>,
    blows: Vec<(usize, Blow)>,
}

/// What the debris rules read and write, during a step or in a call between steps.
pub(crate) struct DebrisContext<'a> {
    pub debris: &'a mut DebrisState,
    pub bodies: &'a mut Bodies,
    pub broad_phase: &'a mut BroadPhase,
    pub history: &'a mut History,
    pub library: &'a Library,
    pub teams: &'a Hostility,
    pub level: Level,
    pub scratch: &'a mut DebrisScratch,
    pub events: &'a mut Vec<Event>,
    pub causes: &'a mut u64,
    pub requests: &'a mut Vec<Request>,
    pub gravity: Vec3,
    /// The start and the end of the step, on the world's clock.
    pub start: f64,
    pub now: f64,
}

impl System for DebrisState {
    fn before_motion(&mut self, cx: &mut Context) {
        let dt = cx.tick.end;
        let Some(mut debris) = self.in_step(cx, false) else { return };
        debris.pose_units();
        debris.carry_items(dt);
    }

    /// Knocks down the units and wakes the items that this step has struck.
    fn react(&mut self, cx: &mut Context) {
        let dt = cx.tick.end;
        let Some(mut debris) = self.in_step(cx, true) else { return };
        debris.strike_units(dt);
        debris.strike_items();
    }

    /// Its requests go before the impulses, so that the host has woken a body by the time that it pushes it.
    fn after_step(&mut self, cx: &mut Context) {
        let Some(mut debris) = self.in_step(cx, true) else { return };
        let impulses = debris.requests.len();
        debris.tend_units();
        debris.tend_items();
        debris.requests.rotate_left(impulses);
    }

    fn forget(&mut self, body: BodyId) {
        self.items.forget(body);
        self.units.forget(body);
    }

    fn shift(&mut self, by: Vec3) {
        let Self { items, units, settings: _ } = self;
        items.shift(by);
        units.shift(by);
    }
}

impl DebrisContext<'_> {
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
