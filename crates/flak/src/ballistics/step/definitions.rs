//! Editing the library, and freeing versions of ammunition that are no longer in use.

use std::sync::Arc;

use super::state::State;
use crate::base::Result;
use crate::model::Library;

impl State {
    /// Adds or updates a definition. If that is refused, nothing has changed.
    pub fn define<T>(&mut self, define: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
        if self.library.is_full() {
            return self.collect_and(define);
        }
        let defined = define(Arc::make_mut(&mut self.library))?;
        if self.library.is_due() {
            self.collect_and(|_| Ok(()))?;
        }
        Ok(defined)
    }

    fn collect_and<T>(&mut self, define: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
        let mut library = Library::clone(&self.library);
        library.collect(self.versions_in_use());
        let defined = define(&mut library)?;
        self.library = Arc::new(library);
        self.flying.clear_spare_lanes();
        Ok(defined)
    }

    /// The version of everything that has been fired and is not gone.
    fn versions_in_use(&self) -> impl Iterator<Item = u16> {
        // Every field is named, so that a new one which holds a `Round` cannot be forgotten.
        #[rustfmt::skip]
        let Self {
            waiting, flying, passing, lodged, beams, fuzes, lag,
            seed: _, clock: _, medium: _, library: _, bodies: _, hostility: _,  insides: _, trails: _, shots: _,  caused: _, causes: _, projectile_ticks: _,
            courses: _, hitboxes: _, fires: _,
        } = self;
        let rounds = (waiting.iter().map(|launch| &launch.round))
            .chain(passing.iter().map(|passage| &passage.round))
            .chain(lodged.iter().map(|lodged| &lodged.round))
            .chain(beams.iter().map(|beam| &beam.round))
            .chain(fuzes.warheads.iter().map(|warhead| &warhead.round))
            .chain(fuzes.charges.iter().map(|charge| &charge.round))
            .chain(lag.rewound.iter().map(|rewound| rewound.round()));
        let in_the_air = flying.pages().iter().flat_map(|page| (0..page.len()).map(|lane| page.version(lane)));
        rounds.map(|round| round.version).chain(in_the_air)
    }
}
