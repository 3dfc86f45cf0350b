//! The bodies as they were in an earlier step.
//!
//! The world's own bodies are never put back. A body's past form is made when a rewound shot first comes near it, and
//! is kept until the step ends. So the cost follows the shots, and any number of threads can look at any steps at once.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::boxes::SweptBoxes;
use super::record::History;
use super::tick::{Moved, PastPose};
use crate::base::{ALLOWANCE, BodyId, PartId, Result};
use crate::collision::{Blocks, Bodies, BodyState, PartState, Parts, Segment};

/// A body in one past step, and the same body in another.
struct Version {
    tick: u64,
    body: BodyState,
    /// Parts with a layout of their own. They are kept for its memory, and the body has them while it `is_posed`.
    parts: Parts,
    is_posed: bool,
    next: OnceLock<Box<Version>>,
}

/// A cache of past forms.
#[derive(Default)]
pub(crate) struct PastBodies {
    /// For each slot, the first step after all those in which the history has anything of it.
    settled: Vec<u64>,
    versions: Vec<OnceLock<Box<Version>>>,
    made: Mutex<Made>,
    boxes: SweptBoxes,
    /// What a spare version holds in place of a body's parts.
    no_parts: Parts,
}

#[derive(Default)]
#[expect(clippy::vec_box, reason = "each goes back into a list of boxes")]
struct Made {
    /// The slots that have versions.
    slots: Vec<u32>,
    spare: Vec<Box<Version>>,
}

impl PastBodies {
    /// Takes in what the history has of a step.
    fn note(&mut self, history: &History, number: u64, slots: usize) {
        self.settled.resize(slots, 0);
        self.versions.resize_with(slots, OnceLock::new);
        for slot in history.tick(number).slots() {
            self.settled.get_mut(slot as usize).into_iter().for_each(|settled| *settled = number + 1);
        }
    }

    /// Takes in the present step, which is the history's last.
    pub fn note_present(&mut self, history: &History, bodies: &Bodies) {
        let (number, now) = (history.numbers().end - 1, history.tick(history.numbers().end - 1));
        self.note(history, number, bodies.slots().len());
        let moving = now.moves.iter().filter_map(|moved| bodies.at(moved.body.slot));
        self.boxes.add(history.numbers(), moving.map(|body| (body.id.slot, body.swept(now.dt))));
    }

    /// Starts afresh on another history.
    pub fn reset(&mut self, history: &History, slots: usize) {
        self.settled.clear();
        self.boxes.clear();
        history.numbers().for_each(|number| self.note(history, number, slots));
    }

    /// Drops the versions, which must not outlast the bodies' present state.
    pub fn release(&mut self) {
        let Made { slots, spare } = self.made.get_mut().unwrap_or_else(PoisonError::into_inner);
        for slot in slots.drain(..) {
            let mut link = self.versions[slot as usize].take();
            while let Some(mut version) = link {
                // Parts that are still shared would have to be copied when they next change.
                let held = std::mem::replace(&mut version.body.parts, self.no_parts.clone());
                if version.is_posed {
                    version.parts = held;
                    version.parts.release(&self.no_parts);
                }
                link = version.next.take();
                spare.push(version);
            }
        }
    }
}

/// One past step.
pub(crate) struct Past<'a> {
    pub history: &'a History,
    pub cache: &'a PastBodies,
    pub tick: u64,
}

impl<'a> Past<'a> {
    #[inline(never)]
    fn of(&self, now: &'a BodyState) -> &'a BodyState {
        if self.cache.settled[now.id.index()] <= self.tick {
            return now;
        }
        let mut link = &self.cache.versions[now.id.index()];
        loop {
            let version = link.get_or_init(|| self.make(now));
            if version.tick == self.tick {
                return &version.body;
            }
            link = &version.next;
        }
    }

    fn make(&self, now: &BodyState) -> Box<Version> {
        let spare = {
            let mut made = self.cache.made.lock().unwrap_or_else(PoisonError::into_inner);
            made.slots.push(now.id.slot);
            made.spare.pop()
        };
        let mut version = spare.unwrap_or_else(|| {
            Box::new(Version {
                tick: 0,
                body: now.clone(),
                parts: Parts::default(),
                is_posed: false,
                next: OnceLock::new(),
            })
        });
        (version.tick, version.body) = (self.tick, now.clone());
        self.put_back(&mut version.body);
        version.is_posed = self.pose_parts(&mut version.body, &mut version.parts);
        version
    }

    /// A body was as this step's own record has it, or else as it was before its first later jump or move.
    fn put_back(&self, body: &mut BodyState) {
        let mut has_motion = false;
        for number in self.tick..self.history.numbers().end {
            let (tick, is_later) = (self.history.tick(number), number > self.tick);
            let jumps = if is_later { tick.jumps_of(body.id) } else { &[] };
            let moved = (!has_motion).then(|| tick.moved(body.id)).flatten();
            let own = moved.map(|&Moved { body, motion, velocity, spin, .. }| PastPose::Body {
                body,
                motion,
                velocity,
                spin,
            });
            for past in jumps.iter().copied().chain(own.map(|own| if is_later { own.still() } else { own })) {
                match past {
                    PastPose::Absent(_) => body.layers = 0,
                    PastPose::Body { motion, velocity, spin, .. } if !has_motion => {
                        (body.motion, body.velocity, body.spin, has_motion) = (motion, velocity, spin, true)
                    }
                    _ => {}
                }
            }
        }
    }

    /// Its parts ended this step where the history next has them, or else where they are. If that is not all there is
    /// to say of them, the body takes its `own`, and this returns true.
    fn pose_parts(&self, body: &mut BodyState, own: &mut Parts) -> bool {
        let tick = self.history.tick(self.tick);
        let mut later = (self.tick + 1..self.history.numbers().end).map(|number| self.history.tick(number));
        let (starts, ends) = (tick.swept_parts(body.id), later.find_map(|tick| tick.parts_before(body.id)));
        body.posed = !starts.is_empty();
        if !body.posed && ends.is_none() {
            return false;
        }
        own.copy_from(&body.parts);
        let ([now, next], mut known) = (own.place().1, 0);
        match ends {
            Some(ends) => now.iter_mut().zip(ends).for_each(|(pose, end)| (*pose, known) = (end, known + 1)),
            None => known = now.len(),
        }
        next.copy_from_slice(now);
        now.iter_mut().zip(starts).for_each(|(pose, &start)| *pose = start);
        // The rest have been added since.
        for index in known..own.list.len() {
            let part = &mut own.edit().list[index];
            (part.blocks, part.stops) = (false, Blocks::NOTHING);
        }
        own.refit(if body.posed && tick.dt >= ALLOWANCE { tick.dt } else { 0.0 });
        std::mem::swap(&mut body.parts, own);
        true
    }
}

/// The bodies as they are, or as they were.
#[derive(Clone, Copy)]
pub(crate) struct BodiesAt<'a> {
    pub now: &'a Bodies,
    past: Option<&'a Past<'a>>,
}

impl<'a> BodiesAt<'a> {
    #[inline]
    pub fn now(now: &'a Bodies) -> Self {
        Self { now, past: None }
    }

    /// The history's last step is the present one.
    pub fn then(now: &'a Bodies, past: &'a Past<'a>) -> Self {
        Self { now, past: Some(past).filter(|past| past.tick + 1 < past.history.numbers().end) }
    }

    #[inline]
    pub fn past_tick(&self) -> Option<u64> {
        self.past.map(|past| past.tick)
    }

    /// Whether a segment is known to miss the body that was in a slot.
    #[inline]
    pub fn is_clear(&self, slot: u32, segment: &Segment) -> bool {
        self.past.is_some_and(|past| past.cache.boxes.is_clear(past.tick, slot, segment))
    }

    #[inline(always)]
    fn seen(&self, body: &'a BodyState) -> &'a BodyState {
        self.past.map_or(body, |past| past.of(body))
    }

    #[inline(always)]
    pub fn at(&self, slot: u32) -> Option<&'a BodyState> {
        self.now.at(slot).map(|body| self.seen(body))
    }

    #[inline]
    pub fn get(&self, id: BodyId) -> Result<&'a BodyState> {
        self.now.get(id).map(|body| self.seen(body))
    }

    #[inline]
    pub fn part(&self, id: PartId) -> Result<(&'a BodyState, &'a PartState)> {
        let body = self.seen(self.now.part(id)?.0);
        Ok((body, &body.parts.list[id.index()]))
    }
}
