//! The parts of one body, in its frame.

use std::sync::OnceLock;

use fearless_simd::Level;

use super::ball::Ball;
use super::definition::{Part, Role};
use super::part::PartState;
use super::riders::riding_order;
use crate::base::{ALLOWANCE, Aabb, Motion, Read, Reader, Vec3, digest_fields, error, limits};
use crate::collision::{Bvh, BvhBuilder, Segment};

/// So few parts are cheaper to test one by one than to refit a BVH for in every step.
const FEW: usize = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Parts {
    pub list: Vec<PartState>,
    /// Holds each part all through the step. It is empty for a single part, and for a few that are animated.
    tree: Bvh,
    /// The seconds that they are swept for: 0 between steps.
    span: f64,
    /// The box round them all, and the ball round that. Between steps it is only worked out if it is asked for.
    extent: OnceLock<(Aabb, Ball)>,
    /// Which of them give power.
    pub powering: Vec<u32>,
    /// None is anything but a plane or a heightfield.
    pub are_ground: bool,
    pub any_breakable: bool,
    /// Those that ride on others, each after its parent.
    pub riders: Vec<u32>,
}

impl Parts {
    pub fn new(parts: Vec<Part>) -> Self {
        Self::of(parts.into_iter().map(PartState::new).collect()).with_riders_placed()
    }

    /// The same with every part standing where its definition says.
    pub fn with_riders_placed(mut self) -> Self {
        if self.riders.is_empty() {
            return self;
        }
        self.place_riders();
        self.update_riders();
        self.list.iter_mut().for_each(|part| part.motion = Motion::still(part.definition.pose));
        Self::of(self.list)
    }

    fn check(&mut self, _: &Reader) -> Read {
        error::room("parts in a body", self.list.len(), limits::PARTS + 1)?;
        riding_order(self.list.iter().map(|part| part.definition.parent))?;
        *self = Self::of(std::mem::take(&mut self.list));
        Ok(())
    }

    /// Their parents must be sound.
    pub fn of(list: Vec<PartState>) -> Self {
        let riders = riding_order(list.iter().map(|part| part.definition.parent)).unwrap_or_default();
        let powering = (0..).zip(&list).filter(|(_, part)| part.definition.role == Some(Role::Power));
        let powering = powering.map(|(index, _)| index).collect();
        let are_ground = list.iter().all(|part| part.is_removed || part.definition.shape.is_ground());
        let any_breakable = list.iter().any(|part| part.breakable);
        let mut tree = Bvh::default();
        if list.len() > 1 {
            BvhBuilder::default().build(&mut tree, (0..).zip(list.iter().map(|part| part.swept(0.0))));
        }
        Self { list, tree, span: 0.0, extent: OnceLock::new(), powering, are_ground, any_breakable, riders }
    }

    /// Becomes a copy of `other`, and keeps the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { list, tree, span, extent, powering, are_ground, any_breakable, riders } = other;
        self.list.clone_from(list);
        self.tree.copy_from(tree);
        self.powering.clone_from(powering);
        self.riders.clone_from(riders);
        (self.span, self.extent, self.are_ground, self.any_breakable) =
            (*span, extent.clone(), *are_ground, *any_breakable);
    }

    #[inline(always)]
    fn extent(&self) -> &(Aabb, Ball) {
        self.extent.get_or_init(|| {
            let bounds = self.list.iter().fold(Aabb::EMPTY, |all, part| all.union(&part.swept(self.span)));
            (bounds, Ball::round(&bounds))
        })
    }

    /// In the body's frame, all through the step.
    #[inline(always)]
    pub fn bounds(&self) -> &Aabb {
        &self.extent().0
    }

    #[inline(always)]
    pub fn ball(&self) -> &Ball {
        &self.extent().1
    }

    /// Visits at least the parts that a segment in the body's frame may touch. Each visit returns the share of it past
    /// which no more are wanted.
    #[inline]
    pub fn walk(&self, level: Level, segment: &Segment, visit: &mut dyn FnMut(u32) -> f64) {
        if self.tree.is_empty() {
            (0..self.list.len() as u32).for_each(|index| _ = visit(index));
        } else {
            self.tree.walk(level, segment, visit);
        }
    }

    /// Visits at least the parts `within` a distance of a point. Each visit returns the distance past which no more are wanted.
    #[inline]
    pub fn nearest(&self, point: Vec3, within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        if self.tree.is_empty() {
            (0..self.list.len() as u32).for_each(|index| _ = visit(index));
        } else {
            self.tree.nearest(point, within, visit);
        }
    }

    /// Whether the same shapes are in the same places, and stop shots from the same sides.
    pub fn is_laid_out_as(&self, other: &Self) -> bool {
        let same = |(a, b): (&PartState, &PartState)| {
            let (own, other) = (&a.definition, &b.definition);
            a.motion == b.motion
                && own.shape.is(&other.shape)
                && own.one_way == other.one_way
                && (a.is_removed, a.holes.is_some()) == (b.is_removed, b.holes.is_some())
        };
        self.list.len() == other.list.len() && self.list.iter().zip(&other.list).all(same)
    }

    /// Whether a segment touches a part's box. Unlike the tree's answer, this does not depend on how that was built.
    pub fn touches(&self, index: u32, &Segment { from, along, end, pad }: &Segment) -> bool {
        self.list[index as usize].swept(self.span).clip(from, Aabb::inverse(along), pad, 0.0, end).is_some()
    }

    /// Follows a change to the parts' motions, which last for `dt`.
    pub fn refit(&mut self, dt: f64) {
        (self.span, self.extent) = (dt, OnceLock::new());
        if self.list.len() <= FEW {
            return self.tree.clear();
        }
        self.tree.refit(|index| self.list[index as usize].swept(dt));
        self.extent = OnceLock::from((self.tree.bounds, Ball::round(&self.tree.bounds)));
    }

    /// Sets each part sweeping to the pose that the host gave it.
    pub fn begin(&mut self, dt: f64) {
        self.place_riders();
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

    /// Follows a change to a part's bounds.
    pub fn resize(&mut self) {
        self.refit(self.span);
    }
}

digest_fields!(Parts: list | tree, span, extent, powering, are_ground, any_breakable, riders => Parts::check);
