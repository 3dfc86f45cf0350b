//! The parts of one body, in its frame.

use super::definition::{Part, Role};
use crate::base::{
    ALLOWANCE, Aabb, HUGE, Motion, Read, Reader, Vec3, digest_fields, error, limits, min, prefetch, prefetch_lines,
};
use crate::collision::{Bvh, BvhBuilder, Segment};

#[derive(Clone, Debug)]
pub(crate) struct PartState {
    pub motion: Motion,
    /// It stops shots in this tick.
    pub blocks: bool,
    /// [`Part::is_breakable`], where a hit finds it in cache.
    pub breakable: bool,
    /// It is a shield that has gone down, and has regained too little since for its next fall to be reported.
    pub spent: bool,
    /// Its `pose` is where the part will be at the end of the next tick, and `enabled` is as it is now.
    pub definition: Part,
    pub integrity: Option<f64>,
    /// When its integrity may next rise, on the world's clock.
    pub recharges_at: f64,
}

impl PartState {
    fn check(&mut self, _: &Reader) -> Read {
        self.definition.pose.check_unit()?;
        (self.motion, self.breakable) = (Motion::still(self.motion.start), self.definition.is_breakable());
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
        self.integrity.zip(self.definition.integrity).map_or(1.0, |(left, full)| left / full)
    }

    pub fn update_blocks(&mut self) {
        let Part { enabled, falls_off, recharge, burst, .. } = self.definition;
        self.blocks = enabled && !(self.is_destroyed() && (falls_off || recharge.is_some() || burst.is_some()));
    }

    fn swept(&self, dt: f64) -> Aabb {
        let bounds = self.definition.shape.bounds();
        if self.motion.moves() { Ball::round(bounds).swept(&self.motion, dt) } else { bounds.placed(self.motion.start) }
    }
}

/// What stands for a box that moves, since it needs no rotating.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ball {
    centre: Vec3,
    radius: f64,
    /// How far its centre is from the origin.
    lever: f64,
}

impl Ball {
    #[inline]
    fn round(bounds: &Aabb) -> Self {
        Self { centre: bounds.centre(), radius: 0.5 * bounds.size().length(), lever: bounds.centre().length() }
    }

    /// The radius of a ball about the origin that holds it, however it turns, unless that is much the larger.
    pub fn centred(&self) -> Option<f64> {
        (self.lever <= 0.1 * self.radius).then_some(self.radius + self.lever)
    }

    /// A box that holds it all through a motion.
    #[inline(always)]
    pub fn swept(&self, motion: &Motion, dt: f64) -> Aabb {
        let (mut start, mut radius) = (motion.start.position, self.radius);
        if self.lever > 0.0 {
            start = motion.start * self.centre;
            radius += min(motion.spin.length() * dt, 2.0) * self.lever;
        }
        let end = start + motion.velocity * dt;
        Aabb::between(start, end).grown(radius)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub list: Vec<PartState>,
    /// Holds each part all through the tick. One lone part has no tree, only its bounds.
    pub tree: Bvh,
    /// The seconds that it holds them for: 0 between ticks, so that it keeps nothing of the last.
    span: f64,
    /// Round the tree.
    pub ball: Ball,
    /// Which of them give power.
    pub powering: Vec<u32>,
    /// None is anything but a plane or a heightfield.
    pub are_ground: bool,
    pub any_breakable: bool,
}

impl Parts {
    pub fn new(parts: Vec<Part>) -> Self {
        let state = |definition: Part| PartState {
            motion: Motion::still(definition.pose),
            blocks: definition.enabled,
            breakable: definition.is_breakable(),
            spent: false,
            integrity: definition.integrity,
            recharges_at: 0.0,
            definition,
        };
        Self::of(parts.into_iter().map(state).collect())
    }

    fn check(&mut self, _: &Reader) -> Read {
        error::room("parts in a body", self.list.len(), limits::PARTS + 1)?;
        *self = Self::of(std::mem::take(&mut self.list));
        Ok(())
    }

    fn of(list: Vec<PartState>) -> Self {
        let powering = (0..).zip(&list).filter(|(_, part)| part.definition.role == Some(Role::Power));
        let powering = powering.map(|(index, _)| index).collect();
        let are_ground = list.iter().all(|part| part.definition.shape.is_ground());
        let any_breakable = list.iter().any(|part| part.breakable);
        let (tree, ball) = (Bvh::default(), Ball::default());
        let mut parts = Self { list, tree, span: 0.0, ball, powering, are_ground, any_breakable };
        if parts.list.len() > 1 {
            BvhBuilder::default().build(&mut parts.tree, (0..).zip(parts.list.iter().map(|part| part.swept(0.0))));
        }
        parts.refit(0.0);
        parts
    }

    /// Whether the same shapes are in the same places, and stop shots from the same sides.
    pub fn is_laid_out_as(&self, other: &Self) -> bool {
        let same = |(a, b): (&PartState, &PartState)| {
            let (own, other) = (&a.definition, &b.definition);
            a.motion == b.motion && own.shape.is(&other.shape) && own.one_way == other.one_way
        };
        self.list.len() == other.list.len() && self.list.iter().zip(&other.list).all(same)
    }

    /// Whether a segment touches a part's box. Unlike the tree's answer, this does not depend on how that was built.
    pub fn touches(&self, index: u32, &Segment { from, along, end, pad }: &Segment) -> bool {
        self.list[index as usize].swept(self.span).clip(from, Aabb::inverse(along), pad, 0.0, end).is_some()
    }

    pub fn refit(&mut self, dt: f64) {
        self.span = dt;
        match &self.list[..] {
            [only] => self.tree.bounds = only.swept(dt),
            list => self.tree.refit(|index| list[index as usize].swept(dt)),
        }
        self.ball = Ball::round(&self.tree.bounds);
    }

    /// Sets each part sweeping to the pose that the host gave it.
    pub fn begin(&mut self, dt: f64) {
        for part in &mut self.list {
            let (from, to) = (part.motion.start, part.definition.pose);
            part.motion = if dt < ALLOWANCE { Motion::still(to) } else { Motion::between(from, to, dt, None) };
        }
        self.refit(dt);
    }

    pub fn end(&mut self) {
        self.list.iter_mut().for_each(|part| part.motion = Motion::still(part.definition.pose));
        self.refit(0.0);
    }
}

digest_fields!(Parts: list | tree, span, ball, powering, are_ground, any_breakable => Parts::check);
digest_fields!(PartState: motion, blocks, definition, integrity, recharges_at, spent = false | breakable => PartState::check);
