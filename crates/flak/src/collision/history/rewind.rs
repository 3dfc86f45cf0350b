//! Puts the bodies back tick by tick, and then brings them forward again to exactly how they were.

use super::record::{History, PastPose};
use crate::base::{Aabb, BodyId, Motion, PartId, Vec3, max};
use crate::collision::{Bodies, BodyState};

/// What a change replaced.
enum Undo {
    Body { body: BodyId, motion: Motion, velocity: Vec3, spin: Vec3, layers: u32, posed: bool },
    Part { part: PartId, motion: Motion },
}

/// Scratch, kept for its memory.
#[derive(Default)]
pub(crate) struct Rewind {
    /// The number of the tick that the bodies are in.
    pub tick: u64,
    undo: Vec<Undo>,
    /// Where in `undo` each step back starts.
    steps: Vec<usize>,
    /// The bodies that the last step changed, and whether their parts were among that.
    changed: Vec<(BodyId, bool)>,
    /// The slots of the bodies that have been put back, and for each slot a box round all that it has swept.
    slots: Vec<u32>,
    swept: Vec<Aabb>,
    /// No body has been faster.
    pub fastest: f64,
}

impl Rewind {
    /// Starts in the present tick, which is the history's last.
    pub fn start(&mut self, history: &History) {
        self.slots.drain(..).for_each(|slot| self.swept[slot as usize] = Aabb::EMPTY);
        (self.tick, self.fastest) = (history.numbers().end - 1, 0.0);
    }

    /// The bodies that are not always where the index has them.
    pub fn displaced(&self) -> impl Iterator<Item = (u32, Aabb)> + Clone {
        self.slots.iter().map(|&slot| (slot, self.swept[slot as usize]))
    }

    fn cover(&mut self, body: &BodyState, dt: f64) {
        if self.swept.len() <= body.id.index() {
            self.swept.resize(body.id.index() + 1, Aabb::EMPTY);
        }
        let swept = &mut self.swept[body.id.index()];
        if !body.parts.list.is_empty() {
            self.slots.extend(swept.is_empty().then_some(body.id.slot));
            *swept = swept.union(&body.swept(dt));
        }
        self.fastest = max(self.fastest, body.motion.velocity.length());
    }

    /// Gives a body or a part a stance, in a tick of `dt` until then. One that has been removed stays so.
    fn take(&mut self, bodies: &mut Bodies, past: PastPose, dt: f64) {
        let Ok(state) = bodies.get_mut(past.key().0) else { return };
        if self.changed.last().is_none_or(|&(last, _)| last != state.id) {
            if self.swept.get(state.id.index()).is_none_or(Aabb::is_empty) {
                self.cover(state, dt);
            }
            let BodyState { id: body, motion, velocity, spin, layers, posed, .. } = *state;
            self.undo.push(Undo::Body { body, motion, velocity, spin, layers, posed });
            self.changed.push((body, false));
        }
        match past {
            PastPose::Absent(_) => state.layers = 0,
            PastPose::Body { motion, velocity, spin, .. } => {
                (state.motion, state.velocity, state.spin, state.posed) = (motion, velocity, spin, false);
            }
            PastPose::Part { part, motion }
                if state.parts.list.get(part.index()).is_some_and(|old| old.motion != motion) =>
            {
                let old = std::mem::replace(&mut state.parts_mut().list[part.index()].motion, motion);
                self.undo.push(Undo::Part { part, motion: old });
                self.changed.last_mut().into_iter().for_each(|(_, has_parts)| *has_parts = true);
                state.posed |= motion.moves();
            }
            PastPose::Part { .. } => {}
        }
    }

    /// Fits the changed bodies to a tick of `dt`.
    fn settle(&mut self, bodies: &mut Bodies, dt: f64, is_new: bool) {
        let mut changed = std::mem::take(&mut self.changed);
        changed.sort_unstable_by_key(|&(body, has_parts)| (body, !has_parts));
        changed.dedup_by_key(|&mut (body, _)| body);
        for (body, has_parts) in changed.drain(..) {
            let Ok(state) = bodies.get_mut(body) else { continue };
            if has_parts {
                state.parts_mut().refit(dt);
            }
            if is_new {
                self.cover(state, dt);
            }
        }
        self.changed = changed;
    }

    /// To the tick before, which the history must have.
    pub fn back(&mut self, bodies: &mut Bodies, history: &History) {
        let (later, earlier) = (history.tick(self.tick), history.tick(self.tick - 1));
        self.steps.push(self.undo.len());
        let undone = later.moves.iter().map(|past| past.still()).chain(later.jumps.iter().copied());
        undone.chain(earlier.moves.iter().copied()).for_each(|past| self.take(bodies, past, later.dt));
        self.settle(bodies, earlier.dt, true);
        self.tick -= 1;
    }

    /// To the tick after. Returns false in the present.
    pub fn forward(&mut self, bodies: &mut Bodies, history: &History) -> bool {
        let Some(start) = self.steps.pop() else { return false };
        for undo in self.undo.drain(start..).rev() {
            match undo {
                Undo::Body { body, motion, velocity, spin, layers, posed } => {
                    let Ok(state) = bodies.get_mut(body) else { continue };
                    (state.motion, state.velocity, state.spin) = (motion, velocity, spin);
                    (state.layers, state.posed) = (layers, posed);
                }
                Undo::Part { part, motion } => {
                    let Ok(state) = bodies.get_mut(part.body) else { continue };
                    state.parts_mut().list[part.index()].motion = motion;
                    if self.changed.last() != Some(&(part.body, true)) {
                        self.changed.push((part.body, true));
                    }
                }
            }
        }
        self.tick += 1;
        self.settle(bodies, history.tick(self.tick).dt, false);
        true
    }
}
