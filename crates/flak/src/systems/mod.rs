//! What acts by itself on top of the simulation: firearms, turrets and umbrellas, missiles and pilots, debris, and the
//! scheduler. Each owns its state and is a [`System`].

mod debris;
mod defence;
mod firearm;
mod melee;
mod scheduler;

use crate::ballistics::Simulation;
use crate::base::{BodyId, Substep, TaskId, Vec3, digest_fields};
use crate::systems::DefenceScratch;

pub use debris::*;
pub use defence::*;
pub use firearm::*;
pub(crate) use melee::*;
pub(crate) use scheduler::*;

/// What a system works with in a step.
pub(crate) struct Context<'a> {
    pub sim: &'a mut Simulation,
    pub scratch: &'a mut Scratch,
    /// The whole step.
    pub tick: Substep,
    /// The host's own load in it.
    pub load: f64,
}

/// Memory that the systems use again from step to step, and what they pass to each other within one.
#[derive(Default)]
pub(crate) struct Scratch {
    pub defence: DefenceScratch,
    pub debris: DebrisScratch,
    /// The shots of turrets and shooters in this step.
    pub volley: Volley,
    /// The bodies that a system has removed. All systems are told before the next one runs.
    pub removed: Vec<BodyId>,
    /// The systems' tasks that are due, and those among them whose owner has gone.
    pub due: Vec<(TaskId, TaskKind)>,
    pub cancelled: Vec<TaskId>,
}

/// A system's hooks, in the order that a step calls them. `World::tick` says what happens between them.
pub(crate) trait System {
    /// It may still change how bodies move in this step.
    fn before_motion(&mut self, _: &mut Context) {}

    /// Every body's motion is known. Shots that it fires now fly in this step.
    fn act(&mut self, _: &mut Context) {}

    /// Beams are about to shine through a substep.
    fn aim_beams(&mut self, _: &mut Context, _: &Substep) {}

    /// The step's events are in order, and their damage is done.
    fn react(&mut self, _: &mut Context) {}

    /// The bodies and the clock are at the end of the step.
    fn after_step(&mut self, _: &mut Context) {}

    /// A body has been removed.
    fn forget(&mut self, _: BodyId) {}

    /// Everything in the world moves by a vector. Name every field in a pattern, so that none is forgotten.
    fn shift(&mut self, by: Vec3);
}

#[derive(Clone, Default)]
pub(crate) struct Systems {
    pub defence: Defence,
    pub debris: DebrisState,
    pub tasks: Queue,
    pub firearms: Firearms,
    pub swings: Swings,
}

digest_fields!(Systems: defence, debris = { DebrisState::default() }, tasks, firearms,
    swings = { Swings::default() });

/// Calls a method of each system. Turrets add to the volley before firearms fire it. After a step the order is
/// reversed: debris settles its bodies, the scheduler finds what is due, and defence runs that.
macro_rules! each_system {
    ($all:ident.$method:ident$arguments:tt $(, $then:expr)?) => {
        each_system!(@ $all.$method$arguments, { $($then)? }, defence firearms swings tasks debris)
    };
    (reversed $all:ident.$method:ident$arguments:tt, $then:expr) => {
        each_system!(@ $all.$method$arguments, $then, debris tasks swings firearms defence)
    };
    (@ $all:ident.$method:ident$arguments:tt, $then:expr, $($system:ident)*) => {{
        let Systems { $($system: _),* } = $all;
        $($all.$system.$method$arguments; $then;)*
    }};
}

impl Systems {
    /// Passes on what the last system left for the others.
    #[inline]
    fn pass_on(&mut self, scratch: &mut Scratch) {
        scratch.removed.drain(..).for_each(|body| self.forget(body));
        self.tasks.cancel(&mut scratch.cancelled);
    }
}

// A step's stages are not inlined into it, since V8 gives one huge function a cheaper register allocator.
impl System for Systems {
    #[inline(never)]
    fn before_motion(&mut self, cx: &mut Context) {
        each_system!(self.before_motion(cx), self.pass_on(cx.scratch));
    }

    #[inline(never)]
    fn act(&mut self, cx: &mut Context) {
        each_system!(self.act(cx), self.pass_on(cx.scratch));
    }

    fn aim_beams(&mut self, cx: &mut Context, substep: &Substep) {
        each_system!(self.aim_beams(cx, substep));
    }

    #[inline(never)]
    fn react(&mut self, cx: &mut Context) {
        each_system!(self.react(cx), self.pass_on(cx.scratch));
    }

    #[inline(never)]
    fn after_step(&mut self, cx: &mut Context) {
        each_system!(reversed self.after_step(cx), self.pass_on(cx.scratch));
    }

    fn forget(&mut self, body: BodyId) {
        each_system!(self.forget(body));
    }

    fn shift(&mut self, by: Vec3) {
        each_system!(self.shift(by));
    }
}
