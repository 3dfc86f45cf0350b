//! The bodies as they were in an earlier step.
//!
//! The world's own bodies are never put back. A body's past form is made when a rewound shot first comes near it, and
//! is kept until the step ends. So the cost follows the shots, and any number of threads can look at any steps at once.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::record::History;
use super::tick::{Moved, PastPose};
use crate::base::{BodyId, Hashed, Motion, PartId, Result};
use crate::collision::{Bodies, BodyState, PartState, Parts};

/// A body in one past step, and the same body in another.
struct Version {
    tick: u64,
    body: BodyState,
    /// Its own parts, kept for their memory while it shares the present ones.
    parts: Hashed<Parts>,
    next: OnceLock<Box<Version>>,
}

/// A cache of past forms.
#[derive(Default)]
pub(crate) struct PastBodies {
    /// For each slot, the first step after all those in which the history has anything of it.
    settled: Vec<u64>,
    versions: Vec<OnceLock<Box<Version>>>,
    made: Mutex<Made>,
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
    pub fn note(&mut self, history: &History, number: u64, slots: usize) {
        self.settled.resize(slots, 0);
        self.versions.resize_with(slots, OnceLock::new);
        for slot in history.tick(number).slots() {
            self.settled.get_mut(slot as usize).into_iter().for_each(|settled| *settled = number + 1);
        }
    }

    /// Starts afresh on another history.
    pub fn reset(&mut self, history: &History, slots: usize) {
        self.settled.clear();
        history.numbers().for_each(|number| self.note(history, number, slots));
    }

    /// Drops the versions, which must not outlast the bodies' present state.
    pub fn release(&mut self) {
        let Made { slots, spare } = self.made.get_mut().unwrap_or_else(PoisonError::into_inner);
        for slot in slots.drain(..) {
            let mut link = self.versions[slot as usize].take();
            while let Some(mut version) = link {
                // Parts that are still shared would have to be copied when they next change.
                version.body.parts = version.parts.clone();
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
            Box::new(Version { tick: 0, body: now.clone(), parts: Hashed::default(), next: OnceLock::new() })
        });
        (version.tick, version.body) = (self.tick, now.clone());
        self.put_back(&mut version.body, &mut version.parts);
        version
    }

    /// A body was as this step's own record has it, or else as it was before its first later jump or move.
    fn put_back(&self, body: &mut BodyState, parts: &mut Hashed<Parts>) {
        let (mut has_motion, mut has_parts) = (false, false);
        body.posed = false;
        for number in self.tick..self.history.numbers().end {
            let (tick, is_later) = (self.history.tick(number), number > self.tick);
            let jumps = if is_later { tick.jumps_of(body.id) } else { &[] };
            let moved = (!(has_motion && has_parts)).then(|| tick.moved(body.id)).flatten();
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
            let jumped = jumps
                .iter()
                .filter_map(|past| if let PastPose::Part { motion, .. } = past { Some(*motion) } else { None });
            let swept = moved
                .map_or(&[][..], |moved| &tick.parts[moved.parts.clone()])
                .iter()
                .map(|&motion| if is_later { Motion::still(motion.start) } else { motion });
            if !has_parts && jumped.clone().next().is_some() {
                has_parts = self.pose_parts(body, parts, jumped);
            } else if !has_parts && swept.len() > 0 {
                has_parts = self.pose_parts(body, parts, swept);
            }
        }
    }

    fn pose_parts(
        &self,
        body: &mut BodyState,
        own: &mut Hashed<Parts>,
        mut motions: impl Iterator<Item = Motion>,
    ) -> bool {
        let parts = own.edit();
        parts.copy_from(&body.parts);
        for part in &mut parts.list {
            let Some(motion) = motions.next() else {
                // It has been added since.
                (part.motion, part.blocks, part.stops) =
                    (Motion::still(part.motion.start), false, crate::collision::Blocks::NOTHING);
                continue;
            };
            part.motion = motion;
            body.posed |= part.motion.moves();
        }
        parts.refit(self.history.tick(self.tick).dt);
        body.parts = own.clone();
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
