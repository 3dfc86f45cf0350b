//! The simulation: the [`Flak`] resource, stepped on Bevy's fixed clock, with its bodies tied to entities and its
//! events sent as messages. It needs no window and no physics engine.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn build(mut commands: Commands) -> Result {
//!     let fence = HitShape::from(flak::Shape::cuboid([0.05, 2.0, 4.0])?);
//!     commands.spawn((Hittable::of("pine"), fence, Transform::from_xyz(20.0, 0.0, 0.0)));
//!     Ok(())
//! }
//!
//! fn shoot(mut flak: ResMut<Flak>) -> Result {
//!     let ball = flak.ammo_named("9mm")?;
//!     flak.fire(Shot::new(ball, [0.0; 3], [1.0, 0.0, 0.0]))?;
//!     Ok(())
//! }
//!
//! App::new().add_plugins((MinimalPlugins, SimulationPlugin::default())).add_systems(Startup, (build, shoot)).update();
//! ```

mod body;
mod hittable;
mod messages;
pub(crate) mod mirror;
mod names;
mod resource;
mod switches;

pub(crate) use body::Poses;
pub use body::{FlakBody, MovedByFlak, Teleported};
#[cfg(feature = "avian")]
pub(crate) use body::{Placed, blend, settle};
pub use hittable::{HitPart, HitShape, Hittable, MadeOf};
pub use messages::{FlakEvent, FlakRequest};
pub use resource::Flak;
#[cfg(feature = "avian")]
pub(crate) use switches::SwitchedOff;

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use std::sync::Arc;

/// Adds the [`Flak`] resource and steps it. Every other plugin here adds this one if it is missing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SimulationPlugin {
    /// Decides every random outcome. By default 0.
    pub seed: u64,
    /// Where the [`FlakSystems`] run. By default `FixedPostUpdate`, as Avian does: what your `FixedUpdate` systems
    /// fire leaves in the same tick, and meets bodies where physics has just put them.
    pub schedule: InternedScheduleLabel,
}

/// The stages of a tick, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FlakSystems {
    /// Colliders become [`HitShape`]s.
    Shapes,
    /// Bodies are added, changed and moved.
    Mirror,
    /// The world steps, and its messages are written. This and `Apply` do not run while physics is paused.
    Step,
    /// Its requests are carried out.
    Apply,
}

impl Default for SimulationPlugin {
    fn default() -> Self {
        Self { seed: 0, schedule: FixedPostUpdate.intern() }
    }
}

impl SimulationPlugin {
    /// With this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// In a schedule of your own, such as a rollback library's. It steps by that schedule's `Time`.
    pub fn schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }
}

#[derive(Resource)]
struct Scheduled(InternedScheduleLabel);

/// Adds the simulation if it is missing, and gives its schedule.
pub(crate) fn require(app: &mut App) -> InternedScheduleLabel {
    if !app.world().contains_resource::<Scheduled>() {
        app.add_plugins(SimulationPlugin::default());
    }
    app.world().resource::<Scheduled>().0
}

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        use FlakSystems::{Apply, Mirror, Shapes, Step};
        app.insert_resource(Flak::new(self.seed))
            .insert_resource(Scheduled(self.schedule))
            .add_message::<FlakEvent>()
            .add_message::<FlakRequest>()
            .add_plugins((mirror::observe, switches::observe))
            .add_systems(PreStartup, lend_threads)
            .configure_sets(self.schedule, (Shapes, Mirror, Step, Apply).chain())
            .configure_sets(self.schedule, (Step, Apply).run_if(|flak: Res<Flak>| !flak.is_paused()))
            .add_systems(
                self.schedule,
                (
                    (mirror::update, switches::apply, body::follow_entities, mirror::pose_parts).chain().in_set(Mirror),
                    (step, messages::publish).chain().in_set(Step),
                    body::follow_flak.in_set(Apply),
                ),
            )
            .add_systems(FixedFirst, body::undo_easing)
            .add_systems(RunFixedMainLoop, body::ease.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    }
}

fn step(mut flak: ResMut<Flak>, time: Res<Time>) {
    let dt = flak.tick_length(&time);
    flak.last_step = dt;
    flak.hand_out_targets();
    report("a step", flak.step(dt));
}

/// Logs an error, where Bevy's default handler would panic.
pub(crate) fn report<T>(what: impl std::fmt::Display, result: Result<T, impl std::fmt::Display>) -> Option<T> {
    result.inspect_err(|error| error!("flak refused {what}: {error}")).ok()
}

struct ComputeThreads(&'static ComputeTaskPool);

impl flak::Executor for ComputeThreads {
    fn threads(&self) -> usize {
        self.0.thread_num()
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.scope(|scope| {
            (1..jobs).for_each(|index| scope.spawn(async move { job(index) }));
            job(0);
        });
    }
}

fn lend_threads(mut flak: ResMut<Flak>) {
    if let Some(pool) = ComputeTaskPool::try_get().filter(|pool| pool.thread_num() > 1) {
        flak.lend(Arc::new(ComputeThreads(pool)));
    }
}
