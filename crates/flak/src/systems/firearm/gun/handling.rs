//! Cocking and loading. Each takes effect when its time is up.

use super::Gun;
use crate::base::{limits, max};
use crate::model::{EventKind, Input};
use crate::systems::firearm::volley::{Firing, GunFrame};

/// No more than this many wait for the hands. Later ones are lost.
const PATIENCE: usize = 256;

impl Gun {
    /// Starts it, or has it wait. The same thing twice running is a key pressed twice, unless it is a round to load.
    pub(in crate::systems::firearm) fn handle(
        &mut self,
        input: Input,
        time: f64,
        frame: &GunFrame,
        firing: &mut Firing,
    ) {
        let Some((present, _)) = self.busy else { return self.begin(input, time, frame, firing) };
        let repeated = input == *self.waiting.last().unwrap_or(&present) && !matches!(input, Input::LoadRound(_));
        if !repeated && self.waiting.len() < PATIENCE {
            self.waiting.push(input);
        }
    }

    pub(super) fn cancel(&mut self, time: f64) {
        if self.busy.take().is_some() {
            self.pulled = max(self.pulled, time);
        }
        self.waiting.clear();
    }

    fn by_rounds(&self) -> bool {
        self.build.tube && self.build.load_time > 0.0
    }

    fn begin(&mut self, input: Input, time: f64, frame: &GunFrame, firing: &mut Firing) {
        let (build, load) = (&self.build, &self.load);
        let seconds = match input {
            Input::Cock => build.cock_time,
            _ if load.wanted(build, input.ammo().unwrap_or(load.kind)) == 0 => 0.0,
            Input::Reload if !build.tube => build.reload_time,
            Input::Reload | Input::LoadRound(_) => build.load_time,
            _ => 0.0,
        };
        self.busy = Some((input, time + seconds));
        if seconds > 0.0 {
            self.tell(time, frame, firing, |firearm| EventKind::Begin { firearm, input, seconds });
        }
    }

    pub(super) fn finish(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        let Some((input, _)) = self.busy.take() else { return };
        let ammo = input.ammo().unwrap_or(self.load.kind);
        self.pulled = max(self.pulled, time);
        let most = match input {
            Input::Cock => {
                self.cock(time, frame, firing);
                None
            }
            Input::RemoveMagazine => {
                self.remove_magazine(time, frame, firing);
                None
            }
            Input::InsertMagazine { rounds, .. } => {
                self.remove_magazine(time, frame, firing);
                Some(rounds.unwrap_or(u32::MAX))
            }
            Input::Reload if !self.by_rounds() => Some(u32::MAX),
            _ => Some(1),
        };
        if let Some(most) = most {
            if self.build.assembly.magazine == 0 {
                self.eject_cases(time, frame, firing);
            }
            let rounds = self.load.fill(&self.build, ammo, most);
            self.load.has_magazine = true;
            self.tell(time, frame, firing, |firearm| EventKind::Reload { firearm, ammo, rounds });
        }
        let goes_on = input == Input::Reload && self.by_rounds() && self.load.wanted(&self.build, ammo) > 0;
        let cut_short = self.owed > 0 && self.load.can_fire();
        if goes_on && !cut_short && firing.events.len() < limits::VOLLEY {
            self.begin(input, time, frame, firing);
        } else if !self.waiting.is_empty() {
            let next = self.waiting.remove(0);
            self.begin(next, time, frame, firing);
        }
    }

    fn cock(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        self.tell(time, frame, firing, |firearm| EventKind::Cock { firearm });
        if self.load.cocked
            && self.load.chambered.count == self.build.chambers
            && let Some((ammo, _)) = self.load.chambered.take(1)
        {
            self.load.ejected += 1;
            self.tell(time, frame, firing, |firearm| EventKind::Eject { firearm, ammo, live: true });
        }
        self.eject_cases(time, frame, firing);
        self.load.feed(&self.build);
        self.load.cocked = self.load.chambered.count > 0 || !self.build.needs_cocking;
    }

    #[inline]
    pub(super) fn eject_cases(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        while let Some((ammo, _)) = self.load.spent.take(1) {
            if self.build.cases {
                self.tell(time, frame, firing, |firearm| EventKind::Eject { firearm, ammo, live: false });
            }
        }
    }

    fn remove_magazine(&mut self, time: f64, frame: &GunFrame, firing: &mut Firing) {
        if self.build.assembly.magazine > 0 && std::mem::take(&mut self.load.has_magazine) {
            let rounds = self.load.unload(0);
            self.tell(time, frame, firing, |firearm| EventKind::Unload { firearm, rounds });
        }
    }
}
