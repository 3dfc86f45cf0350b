//! A world, its clock, its air and its threads.

use super::*;

/// Bodies, the projectiles among them, and a clock. Each tick, step your own physics, move the bodies, fire, step, and
/// read the events and the requests. Any number of threads may read a world at once, while none changes it.
#[object(flak::World)]
pub enum World {
    Own(Box<flak::World>),
    Player(Box<flak_scenario::Player>),
    Playback(Box<flak::Playback>),
}

impl Wraps for World {
    type Core = flak::World;

    fn wrap(world: flak::World) -> Self {
        Self::Own(world.into())
    }

    fn core(&self) -> &flak::World {
        match self {
            Self::Own(world) => world,
            Self::Player(player) => player.world(),
            Self::Playback(playback) => playback.world(),
        }
    }

    fn core_mut(&mut self) -> Result<&mut flak::World> {
        match self {
            Self::Own(world) => Ok(world),
            Self::Player(player) => Ok(player.world_mut()),
            Self::Playback(_) => Err(Error::invalid("a world that plays a replay can only be read")),
        }
    }
}

impl World {
    pub(super) fn core_events(&self) -> &[flak::Event] {
        match self {
            Self::Own(world) => world.events(),
            Self::Player(player) => player.events(),
            Self::Playback(playback) => playback.events(),
        }
    }

    /// The world, if its clock is the host's.
    pub(super) fn own(&mut self) -> Result<&mut flak::World> {
        match self {
            Self::Own(world) => Ok(world),
            _ => Err(Error::invalid("a world that plays a scenario or a replay moves only by `play_tick`")),
        }
    }
}

#[definition(flak::Environment)]
pub struct Surroundings;

#[view(flak::Air)]
#[by_hand]
pub struct Air {
    temperature: f64,
    pressure: f64,
    /// There is no air.
    vacuum: Bool,
}

both_ways! {
    Air => flak::Air,
        |Self { temperature, pressure, vacuum }| {
            if vacuum.get() { flak::Air::Vacuum } else { flak::Air::Dry { temperature, pressure } }
        },
        |air| match *air {
            flak::Air::Dry { temperature, pressure } => Self { temperature, pressure, vacuum: false.into() },
            _ => Self { vacuum: true.into(), ..Self::give(&flak::Air::STANDARD) },
        };
}

#[export]
impl Surroundings {
    /// No gravity and no air.
    fn space() -> Surroundings {
        Self::give(&flak::Environment::SPACE)
    }
}

#[choice(flak::Lanes)]
pub enum Lanes {}

#[handle(flak::TaskId)]
pub struct TaskId;

#[definition(flak::Task = flak::Task::once(0.0, 0.0))]
pub struct ScheduledTask;

#[export]
impl World {
    fn new(seed: u64) -> Ref<World>;

    fn step(&mut self, dt: f64) -> Result {
        Ok(self.own()?.step(dt)?)
    }

    fn step_with_load(&mut self, dt: f64, load: f64) -> Result {
        Ok(self.own()?.step_with_load(dt, load)?)
    }

    fn time(&self) -> f64;
    fn state_hash(&self) -> u64;
    fn projectile_ticks(&self) -> u64;
    fn environment(&self) -> Surroundings;
    fn set_environment(&mut self, environment: &Surroundings) -> Result;
    fn shift_origin(&mut self, origin: Vec3) -> Result;
    fn lanes(&self) -> Lanes;
    fn set_lanes(&mut self, lanes: Lanes) -> Result;
    fn set_threads(&mut self, threads: Count) -> Result;
    fn add_task(&mut self, task: &ScheduledTask) -> Result<TaskId>;
    fn remove_task(&mut self, task: TaskId) -> Result;
}
