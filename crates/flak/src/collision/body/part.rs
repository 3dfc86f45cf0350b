//! One part of a body in a world.

use super::ball::Ball;
use super::definition::{Blocks, Part};
use crate::base::{HUGE, Hashed, Pose, Read, Reader, digest_fields, error, prefetch, prefetch_lines};
use crate::collision::{Entry, Exit, Holes, Line};

#[derive(Clone, Debug)]
pub(crate) struct PartState {
    /// Its place in its body's list.
    pub index: u32,
    /// Round its shape.
    pub ball: Ball,
    /// It stops shots in this tick.
    pub blocks: bool,
    /// [`Part::is_breakable`], where a hit finds it in cache.
    pub breakable: bool,
    /// It is a shield that has gone down, and has regained too little since for its next fall to be reported.
    pub spent: bool,
    /// Its `enabled` is as it is now. Its `pose` means nothing: [`Parts`](super::Parts) has that.
    pub definition: Part,
    pub integrity: Option<f64>,
    /// When its integrity may next rise, on the world's clock.
    pub recharges_at: f64,
    /// What it stops now: nothing while it is off, down or gone.
    pub stops: Blocks,
    /// For a rider, its pose in its parent's frame.
    pub seat: Option<Pose>,
    /// How far the turret on it has turned its riders about its Y axis, in radians.
    pub traverse: f64,
    /// A part that it rides on has fallen off.
    pub has_fallen: bool,
    /// It has been removed. It stays in the list, so that the others keep their numbers.
    pub is_removed: bool,
    pub holes: Option<Hashed<Holes>>,
}

impl PartState {
    fn check(&mut self, _: &Reader) -> Read {
        self.breakable = self.definition.is_breakable();
        self.ball = Ball::of(&self.definition.shape);
        self.seat.map_or(Ok(()), |seat| seat.check_unit())?;
        self.update_blocks();
        let most = self.definition.integrity.unwrap_or(HUGE);
        Ok(error::within("integrity", self.integrity.unwrap_or(0.0), 0.0, most)?)
    }

    /// Asks for all of it, or only for what a hit on it reads.
    #[inline]
    pub fn prefetch(&self, all: bool) {
        if all {
            return prefetch_lines(self, size_of::<Self>().div_ceil(64));
        }
        prefetch(&self.blocks, 0);
        prefetch(&self.integrity, 0);
        prefetch(&self.definition.material, 0);
        prefetch(&self.definition.damage, 0);
        prefetch(&self.definition.user, 0);
    }

    pub fn is_destroyed(&self) -> bool {
        self.integrity == Some(0.0)
    }

    /// The share of its integrity that it has left.
    pub fn condition(&self) -> f64 {
        if self.has_fallen {
            0.0
        } else {
            self.integrity.zip(self.definition.integrity).map_or(1.0, |(left, full)| left / full)
        }
    }

    pub fn update_blocks(&mut self) {
        let Part { enabled, falls_off, recharge, burst, .. } = self.definition;
        let is_there = enabled
            && !self.has_fallen
            && !(self.is_destroyed() && (falls_off || recharge.is_some() || burst.is_some()));
        self.stops = if is_there { self.definition.blocks } else { Blocks::NOTHING };
        self.blocks = self.stops.shots;
    }

    pub fn new(definition: Part) -> Self {
        let mut part = Self {
            index: 0,
            ball: Ball::of(&definition.shape),
            blocks: false,
            stops: Blocks::NOTHING,
            breakable: definition.is_breakable(),
            spent: false,
            integrity: definition.integrity,
            recharges_at: 0.0,
            seat: definition.parent.map(|_| definition.pose),
            traverse: 0.0,
            has_fallen: false,
            is_removed: false,
            holes: None,
            definition,
        };
        part.update_blocks();
        part
    }

    /// Where a line in its frame first meets it.
    #[inline]
    pub fn entry(&self, line: &Line) -> Option<Entry> {
        match &self.holes {
            None => self.definition.shape.entry(line),
            Some(holes) => holes.entry(&self.definition.shape, line),
        }
    }

    /// A line's way out of its shape, or into one of its holes if that comes first.
    #[inline]
    pub fn exit(&self, line: &Line, exit: Exit) -> Exit {
        self.holes.as_ref().map_or(exit, |holes| holes.exit(line, exit))
    }
}

digest_fields!(PartState: blocks, definition, integrity, recharges_at, spent = false, seat,
    traverse[-7.0..=7.0] = 0.0, has_fallen = false, is_removed = false, holes | index, breakable, ball, stops
    => PartState::check);
