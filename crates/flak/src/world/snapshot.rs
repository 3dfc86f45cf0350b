//! Hashing, saving and restoring a world in memory.

use std::fmt;
use std::sync::LazyLock;

use super::World;
use super::replay::{Bookmark, record};
use crate::ballistics::State;
use crate::base::{Digest, Hasher, Layout, Result, StoredFields, Vec3, Writer, error, limits};
use crate::systems::{System, Systems};

/// A world as it was at one moment. It shares shapes, definitions and unchanged parts with the world.
///
/// ```
/// use flak::{Ammo, Shot, World};
///
/// let mut world = World::new(7);
/// let ammo = world.add_ammo(Ammo::default())?;
/// world.fire(Shot::new(ammo, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]).spread(0.01))?;
/// let saved = world.snapshot();
/// world.step(0.5)?;
/// let first = world.state_hash();
/// world.restore(&saved);
/// world.step(0.5)?;
/// assert_eq!(world.state_hash(), first);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone)]
pub struct Snapshot {
    pub(super) state: State,
    pub(super) systems: Systems,
    /// Where a recording had got to.
    pub(super) bookmark: Option<Bookmark>,
}

/// All that decides what happens next. It is hashed and saved as one record, with the fields of both halves.
#[derive(Clone, Copy)]
pub(crate) struct WholeState<'a>(pub &'a State, pub &'a Systems);

impl WholeState<'_> {
    pub fn write(self, out: &mut Writer) {
        static FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| [State::FIELDS, Systems::FIELDS].concat());
        static LAYOUT: LazyLock<Layout> = LazyLock::new(|| Layout { name: "State", fields: &FIELDS });
        out.record(&LAYOUT, |out| {
            self.0.write_fields(out);
            self.1.write_fields(out);
        });
    }

    fn hash(self) -> u64 {
        Hasher::default().add(self.0).add(self.1).finish()
    }

    /// Visits the name and the hash of each field.
    pub fn digest_each(self, visit: &mut dyn FnMut(&'static str, u64)) {
        self.0.digest_each(visit);
        self.1.digest_each(visit);
    }
}

impl Snapshot {
    pub(super) fn whole(&self) -> WholeState<'_> {
        WholeState(&self.state, &self.systems)
    }

    /// The world's [`state_hash`](World::state_hash) when it was taken.
    pub fn state_hash(&self) -> u64 {
        self.whole().hash()
    }

    /// The seed of its world.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The world's time when it was taken.
    pub fn time(&self) -> f64 {
        self.state.clock.now()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("time", &self.time()).finish_non_exhaustive()
    }
}

impl World {
    pub(super) fn whole(&self) -> WholeState<'_> {
        WholeState(&self.sim.state, &self.systems)
    }

    /// A hash of all that decides what happens next. Two machines that run one version of flak and have made the same
    /// calls have the same hash. It is for finding a desync, and is not cryptographic.
    pub fn state_hash(&self) -> u64 {
        self.whole().hash()
    }

    /// Saves the world in memory.
    pub fn snapshot(&self) -> Snapshot {
        let bookmark = self.recorder.as_ref().map(|recorder| recorder.bookmark());
        Snapshot { state: self.sim.state.clone(), systems: self.systems.clone(), bookmark }
    }

    /// Puts the world back as it was, with no events or requests. Handles mean what they meant then, and the same
    /// calls will give out the same handles again. Threads and lanes stay as they are.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.recorder.iter_mut().for_each(|recorder| recorder.restore(snapshot.whole(), snapshot.bookmark.as_ref()));
        self.sim.restore(&snapshot.state);
        self.systems.clone_from(&snapshot.systems);
    }

    /// Follows a host that moves its origin to `origin`: everything in the world, and sea level, moves by minus that.
    /// flak itself has no need of this, since it holds a millimetre across a solar system.
    pub fn shift_origin(&mut self, origin: impl Into<Vec3>) -> Result {
        record!(self.shift_origin(origin));
        let by = -origin.into();
        error::vector("origin", by, limits::COORDINATE)?;
        self.sim.shift(by);
        self.systems.shift(by);
        Ok(())
    }
}
