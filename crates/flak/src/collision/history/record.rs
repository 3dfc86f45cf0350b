//! How the bodies moved in the last few ticks. One that stood still takes no room.

use std::collections::VecDeque;
use std::ops::Range;

use super::tick::{PastPose, PastTick};
use crate::base::stored::bounds::COUNT;
use crate::base::{ALLOWANCE, BodyId, Hashed, Read, Reader, Vec3, digest_fields, flaw, limits, min};
use crate::collision::{Bodies, BodyState};

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// For how many seconds a tick is kept.
    pub seconds: f64,
    /// Snapshots share them. In a step, the last is that step's.
    ticks: VecDeque<Hashed<PastTick>>,
    /// The number of the oldest.
    first: u64,
    /// Those of the next tick.
    jumps: Vec<PastPose>,
}
digest_fields!(History: seconds[0.0..=limits::HISTORY], ticks, first[COUNT], jumps => History::check);

impl History {
    fn check(&mut self, _: &Reader) -> Read {
        let span: f64 = self.ticks.iter().skip(1).map(|tick| tick.dt).sum();
        let is_sound = self.ticks.len() <= limits::HISTORY_TICKS && span <= limits::HISTORY + 1.0;
        if is_sound { Ok(()) } else { Err(flaw("it is longer than a history can be")) }
    }

    #[inline]
    pub fn is_kept(&self) -> bool {
        self.seconds > 0.0
    }

    pub fn numbers(&self) -> Range<u64> {
        self.first..self.first + self.ticks.len() as u64
    }

    pub fn tick(&self, number: u64) -> &PastTick {
        &self.ticks[(number - self.first) as usize]
    }

    /// How far back it reaches from a time on the world's clock, in seconds. `now` is the start of the next step.
    pub fn reach(&self, now: f64, time: f64) -> f64 {
        min(self.seconds, time - self.ticks.front().map_or(now, |tick| tick.start)).max(0.0)
    }

    /// The tick that a time is in, and the seconds into it. Between two ticks it is the end of the earlier, which is
    /// what the host then drew or sent.
    pub fn find(&self, time: f64) -> (u64, f64) {
        let place =
            self.ticks.partition_point(|tick| tick.start + tick.dt < time - ALLOWANCE).min(self.ticks.len() - 1);
        (self.first + place as u64, (time - self.ticks[place].start).clamp(0.0, self.ticks[place].dt))
    }

    #[inline]
    pub fn note_added(&mut self, body: BodyId) {
        if self.is_kept() {
            self.jumps.push(PastPose::Absent(body));
        }
    }

    /// Notes where a body is before it jumps.
    #[inline]
    pub fn note_jump(&mut self, body: &BodyState) {
        if self.is_kept() {
            self.jumps.push(PastPose::of(body).still());
        }
    }

    /// Notes where a body's parts are before they jump.
    pub fn note_part_jumps(&mut self, body: &BodyState) {
        if self.is_kept() {
            self.jumps.extend(PastPose::of_parts(body));
        }
    }

    /// Where a body's parts are before they are edited, unless that has been noted since the last step.
    pub fn parts_to_note(&self, body: &BodyState) -> Vec<PastPose> {
        let is_noted =
            || self.jumps.iter().rev().any(|past| matches!(past, PastPose::Part { part, .. } if part.body == body.id));
        if self.is_kept() && !is_noted() { PastPose::of_parts(body).collect() } else { Vec::new() }
    }

    pub fn note_parts(&mut self, parts: Vec<PastPose>) {
        self.jumps.extend(parts);
    }

    /// Notes the bodies and parts that will jump as a tick of `dt` begins.
    pub fn note_jumps(&mut self, bodies: &mut Bodies, dt: f64) {
        bodies.each_active(|body| {
            if body.next.is_some_and(|next| next.teleport || dt < ALLOWANCE) {
                self.note_jump(body);
            }
            if body.posed && dt < ALLOWANCE {
                self.note_part_jumps(body);
            }
            true
        });
    }

    /// Adds a tick whose motions have been worked out. It takes the memory of a `spare` one.
    pub fn open(&mut self, bodies: &mut Bodies, start: f64, dt: f64, spare: &mut Vec<Hashed<PastTick>>) {
        let mut shared = spare.pop().unwrap_or_default();
        let tick = shared.edit();
        (tick.start, tick.dt) = (start, dt);
        tick.jumps.clear();
        tick.jumps.append(&mut self.jumps);
        tick.moves.clear();
        tick.parts.clear();
        tick.fastest = 0.0;
        for body in bodies.active_in_order().filter(|body| body.moves()) {
            tick.add(body.id, body.motion, body.velocity, body.spin);
            if body.posed {
                tick.add_parts(body.parts.poses().iter().copied());
            }
        }
        if tick.jumps.len() > 1 {
            tick.jumps.sort_by_key(PastPose::key);
            tick.jumps.dedup_by_key(|past| past.key());
        }
        self.ticks.push_back(shared);
    }

    /// Ends a step at `now`, and drops the ticks that are too old. One in which no time passed is not kept.
    pub fn close(&mut self, now: f64, spare: &mut Vec<Hashed<PastTick>>) {
        let mut retire = |tick: Hashed<PastTick>| spare.extend((!tick.is_shared() && spare.len() < 4).then_some(tick));
        if let Some(tick) = self.ticks.pop_back_if(|tick| tick.dt == 0.0) {
            self.jumps.splice(..0, tick.jumps.iter().copied());
            retire(tick);
        }
        let is_spare = |ticks: &VecDeque<Hashed<PastTick>>| {
            ticks.len() > limits::HISTORY_TICKS
                || ticks.get(1).is_some_and(|next| next.start < now - self.seconds - ALLOWANCE)
        };
        while (self.seconds == 0.0 || is_spare(&self.ticks))
            && let Some(tick) = self.ticks.pop_front()
        {
            self.first += 1;
            retire(tick);
        }
        if !self.is_kept() {
            self.jumps.clear();
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        let shift = |past: &mut PastPose| {
            if let PastPose::Body { motion, .. } = past {
                motion.start.position += by;
            }
        };
        self.jumps.iter_mut().for_each(shift);
        for tick in self.ticks.iter_mut().map(Hashed::edit) {
            tick.jumps.iter_mut().for_each(shift);
            tick.moves.iter_mut().for_each(|moved| moved.motion.start.position += by);
        }
    }
}
