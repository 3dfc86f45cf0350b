//! The host's side of lag compensation and prediction.

use super::World;
use super::replay::record;
use crate::base::{Result, error, limits};

impl World {
    /// Keeps how every body and part has moved for this many seconds, so that shots can [`rewind`](crate::Shot::rewind) and
    /// [`catch_up`](crate::Shot::catch_up) by as much. By default 0, which costs nothing. A body that stands still takes no room.
    ///
    /// ```
    /// use flak::{Ammo, Body, EventKind, Material, Shape, Shot, Travel, World};
    ///
    /// let mut world = World::new(0);
    /// world.keep_history(0.5)?;
    /// let flesh = world.add_material(Material::absorb())?;
    /// let laser = world.add_ammo(Ammo::default().travel(Travel::Instant))?;
    /// world.add_body(Body::solid(Shape::sphere(0.1)?, flesh).pose([20.0, 0.0, 0.0]).velocity([0.0, 0.0, 10.0]))?;
    /// for _ in 0..18 {
    ///     world.step(1.0 / 60.0)?;
    /// }
    /// // The shooter saw the world as it was at 0.125 s, between two ticks.
    /// world.fire(Shot::toward(laser, [0.0, 0.0, 0.0], [20.0, 0.0, 1.25]).rewind(world.time() - 0.125))?;
    /// world.step(1.0 / 60.0)?;
    /// assert!(world.events().iter().any(|event| matches!(event.kind, EventKind::Enter { .. })));
    /// # Ok::<(), flak::Error>(())
    /// ```
    pub fn keep_history(&mut self, seconds: f64) -> Result {
        record!(self.keep_history(seconds));
        error::within("seconds", seconds, 0.0, limits::HISTORY)?;
        self.sim.state.lag.history.seconds = seconds;
        Ok(())
    }

    /// How many seconds a shot that is fired now can go back: what is [kept](Self::keep_history), once that has passed.
    pub fn history(&self) -> f64 {
        self.sim.state.lag.history.reach(self.time(), self.time())
    }
}
