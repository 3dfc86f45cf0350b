//! [`World`]: the public methods, the order of a step, snapshots and replays.

mod bodies;
mod craft;
mod debris;
mod firearms;
mod harm;
mod lag;
mod parts;
mod prediction;
mod projectiles;
mod query;
mod recording;
mod replay;
mod save;
mod snapshot;
mod step;
mod tasks;
mod teams;
mod tracers;
mod turrets;

use std::fmt;
use std::sync::Arc;

use fearless_simd::Level;

use crate::ballistics::{Medium, Simulation};
use crate::base::{AmmoId, Executor, Lanes, MaterialId, Result};
#[cfg(feature = "rayon")]
use crate::base::{Helpers, error, limits};
use crate::model::{Ammo, Environment, Event, Material, Request};
use crate::systems::{Scratch, Systems};
use replay::{Recording, record};

pub use bodies::{BodyView, PartView};

pub use replay::{Divergence, Playback, Replay, Subject};
pub use snapshot::Snapshot;
pub use tracers::Tracer;

/// Bodies, the projectiles among them, and a clock.
///
/// Each tick, the host steps its own physics, tells the world where its bodies now are, fires, calls
/// [`step`](Self::step), and reads [`events`](Self::events) and [`requests`](Self::requests). The same calls give the
/// same bits on every machine, with any number of threads. A call that returns an error has changed nothing.
pub struct World {
    sim: Simulation,
    systems: Systems,
    scratch: Scratch,
    recorder: Option<Box<dyn Recording>>,
    lanes: Lanes,
}

impl World {
    /// An empty world at time 0, with Earth's gravity and air, on the caller's thread.
    /// `seed` decides every random outcome.
    pub fn new(seed: u64) -> Self {
        let lanes = Lanes::from_env().unwrap_or_else(|_| Lanes::best());
        let sim = Simulation::new(seed, lanes.level().unwrap_or(Level::fallback()));
        Self { sim, systems: Systems::default(), scratch: Scratch::default(), recorder: None, lanes }
    }

    /// Seconds since the world began: the end of the last step.
    pub fn time(&self) -> f64 {
        self.sim.state.clock.now()
    }

    /// What happened in the last step, sorted by time and then by id.
    pub fn events(&self) -> &[Event] {
        &self.sim.events
    }

    /// What the last step asks of the host's own engine, in order of time.
    pub fn requests(&self) -> &[Request] {
        &self.sim.requests
    }

    /// The sum, over every step so far, of the projectiles that moved in it: a measure of the work done.
    pub fn projectile_ticks(&self) -> u64 {
        self.sim.state.projectile_ticks
    }

    /// Gravity, air and wind.
    pub fn environment(&self) -> Environment {
        self.sim.state.medium.environment
    }

    /// Sets gravity, air and wind, from the next step.
    pub fn set_environment(&mut self, environment: Environment) -> Result {
        record!(self.set_environment(environment));
        environment.validate()?;
        self.sim.state.medium = Medium::new(environment);
        Ok(())
    }

    /// Defines a material.
    pub fn add_material(&mut self, material: Material) -> Result<MaterialId> {
        record!(self.add_material(material));
        self.sim.state.define(|library| library.define_material(None, material))
    }

    /// Changes a material, for every part made of it.
    pub fn update_material(&mut self, id: MaterialId, material: Material) -> Result {
        record!(self.update_material(id, material));
        self.sim.state.define(|library| library.define_material(Some(id), material)).map(drop)
    }

    /// A material's definition.
    pub fn material(&self, id: MaterialId) -> Result<&Material> {
        Ok(&self.sim.state.library.check_material(id)?.material)
    }

    /// Defines a kind of ammunition.
    pub fn add_ammo(&mut self, ammo: Ammo) -> Result<AmmoId> {
        record!(self.add_ammo(ammo));
        self.sim.state.define(|library| library.define_ammo(None, ammo))
    }

    /// Changes a kind of ammunition for later shots. Those already fired keep the old definition.
    pub fn update_ammo(&mut self, id: AmmoId, ammo: Ammo) -> Result {
        record!(self.update_ammo(id, ammo));
        self.sim.state.define(|library| library.define_ammo(Some(id), ammo)).map(drop)
    }

    /// The latest definition of a kind of ammunition.
    pub fn ammo(&self, id: AmmoId) -> Result<&Ammo> {
        Ok(self.sim.state.library.version(self.sim.state.library.latest(id)?).ammo)
    }

    /// The vector instructions in use.
    pub fn lanes(&self) -> Lanes {
        self.lanes
    }

    /// Chooses the vector instructions. The processor must have them.
    pub fn set_lanes(&mut self, lanes: Lanes) -> Result {
        (self.sim.level, self.lanes) = (lanes.level()?, lanes);
        Ok(())
    }

    /// Steps on at most this many threads, counting the caller's. 0 means one for each core.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: usize) -> Result {
        error::within("threads", threads as f64, 0.0, limits::THREADS as f64)?;
        // Saying so here keeps Rayon out of the module.
        if cfg!(all(target_family = "wasm", not(target_feature = "atomics"))) {
            if threads > 1 {
                return Err(error::invalid("threads", "could not be started: this WebAssembly has only one"));
            }
            self.sim.workers.executor = None;
            return Ok(());
        }
        let threads = if threads > 0 { threads } else { std::thread::available_parallelism().map_or(1, usize::from) };
        let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build()).transpose();
        let pool = pool.map_err(|cause| error::invalid("threads", format_args!("could not be started: {cause}")))?;
        self.sim.workers.executor = pool.map(|pool| Arc::new(Helpers(pool)) as _);
        Ok(())
    }

    /// Steps on the host's own thread pool.
    pub fn set_executor(&mut self, executor: Arc<dyn Executor>) {
        self.sim.workers.executor = Some(executor);
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut world = f.debug_struct("World");
        world.field("time", &self.time()).field("bodies", &self.bodies().count());
        world.field("projectiles", &self.projectile_count()).finish_non_exhaustive()
    }
}
