//! Work that can wait, spread over the ticks in which it may run.

use flak_derive::Definition;

use crate::base::{HUGE, TINY, limits};

/// Work of the host's that can wait. It comes back as a [`Request::TaskDue`](crate::Request::TaskDue) at the end of a
/// tick in its window, chosen so that no tick carries much more than another.
///
/// ```
/// use flak::{Task, World};
///
/// let mut world = World::new(0);
/// for unit in 0..60 {
///     world.add_task(Task::every(0.5, 1.0).user(unit))?;
/// }
/// world.step(1.0 / 60.0)?;
/// assert_eq!(world.requests().len(), 1);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[non_exhaustive]
pub struct Task {
    /// The least and the most seconds until it runs, or between its runs.
    #[flak(Time, 0.0..=limits::TIME)]
    pub window: [f64; 2],
    /// It runs again and again. Its first run may then come at any time before the window's end.
    #[flak(default = false)]
    pub repeats: bool,
    /// Its cost, in the unit of [`World::step_with_load`](crate::World::step_with_load). By default 1, which is what
    /// an umbrella's scan costs.
    #[flak(TINY..=HUGE, default = 1.0)]
    pub cost: f64,
    /// The host's own number, returned in the request.
    #[flak(default = 0)]
    pub user: u64,
}

impl Task {
    /// A task that runs once, from `earliest` to `latest` seconds from now.
    pub fn once(earliest: f64, latest: f64) -> Self {
        Self::from_required([earliest, latest])
    }

    /// A task that runs every `shortest` to `longest` seconds.
    pub fn every(shortest: f64, longest: f64) -> Self {
        Self { repeats: true, ..Self::once(shortest, longest) }
    }
}
