//! Where lag compensation comes into a step.

use super::marks::Mark;
use crate::ballistics::{Round, Simulation, State};
use crate::base::{ALLOWANCE, ProjectileId, Result, Substep, error, min};
use crate::model::{Event, EventId, EventKind, Shot};

impl Simulation {
    /// Before the bodies are set moving.
    #[inline]
    pub fn note_jumps(&mut self, dt: f64) {
        if self.state.lag.history.is_kept() {
            self.state.lag.history.note_jumps(&mut self.state.bodies, dt);
        }
    }

    /// After the tick's shots are fired, and before any leaves.
    #[inline]
    pub fn begin_lag(&mut self, tick: &Substep) {
        self.past.is_open = !self.state.lag.is_idle() || !self.state.lag.history.numbers().is_empty();
        if self.past.is_open {
            self.state.lag.history.open(&mut self.state.bodies, tick.clock.0, tick.end, &mut self.past.spare);
            self.past.bodies.note_present(&self.state.lag.history, &self.state.bodies);
            self.hold_back(tick);
        }
    }

    /// After all else has flown, and before any damage is done.
    #[inline]
    pub fn end_lag(&mut self, tick: &Substep) {
        if self.past.is_open {
            self.fly_rewound(tick);
            let state = &mut self.state;
            if state.lag.marks.any_for_show() {
                self.workers.edit_events(|events| state.lag.marks.disarm(events));
            }
            if state.lag.marks.needs_weeding(state.held()) {
                let mut marks = std::mem::take(&mut state.lag.marks);
                marks.weed(state.shots_alive(), &mut self.past.alive);
                state.lag.marks = marks;
            }
            state.lag.history.close(tick.clock.1, &mut self.past.spare);
        }
    }
}

impl State {
    /// Every shot that is in the world, or has a fragment or a payload there.
    fn shots_alive(&self) -> impl Iterator<Item = ProjectileId> {
        self.rounds().flat_map(|Round { tag, .. }| tag.parent.into_iter().chain([tag.id]))
    }

    /// How far a shot that [is marked](Shot::is_marked) may catch up and rewind, if it may be fired.
    #[cold]
    pub fn admit(&self, shot: &Shot, id: ProjectileId) -> Result<[f64; 2]> {
        error::within("rewind", shot.rewind, 0.0, error::HUGE)?;
        error::within("catch_up", shot.catch_up, 0.0, error::HUGE)?;
        if self.lag.marks.get(id).is_some() && self.shots_alive().any(|other| other == id) {
            return Err(error::invalid("key", "is that of a shot that is still in the world"));
        }
        let now = self.clock.now();
        let catch_up = min(shot.catch_up, shot.delay + self.lag.history.reach(now, now));
        let kept = self.lag.history.reach(now, now + (shot.delay - catch_up).max(0.0));
        Ok([catch_up, min(shot.rewind, kept - (catch_up - shot.delay).max(0.0)).max(0.0)])
    }

    /// Notes such a shot, and reports it if it was not allowed all that it asked for.
    #[cold]
    pub fn mark(&mut self, shot: &Shot, round: &Round, [catch_up, rewind]: [f64; 2]) {
        let id = round.tag.id;
        self.lag.marks.set(Mark { id, rewind, is_late: catch_up > shot.delay, for_show: shot.for_show });
        let (asked, allowed) = (shot.catch_up + shot.rewind, catch_up + rewind);
        if asked > allowed + ALLOWANCE {
            self.caused.push(Event {
                time: self.clock.now(),
                id: EventId::new(id.to_bits(), 0).consequence(3),
                position: shot.from,
                projectile: Some(self.library.origin(round)),
                kind: EventKind::Clamped { asked, allowed },
            });
        }
    }
}
