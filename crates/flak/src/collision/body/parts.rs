//! The parts of one body, in its frame.

use std::ops::Deref;

use fearless_simd::Level;

use super::ball::Ball;
use super::definition::{Part, Role};
use super::layout::{Layout, Placement};
use super::part::PartState;
use super::riders::riding_order;
use crate::base::{ALLOWANCE, Aabb, Digest, Hashed, Hasher, Motion, Pose, Vec3, max, prefetch, prefetch_lines};
use crate::collision::Segment;

/// All about a body's parts but where they are. Animation leaves it as it is, so snapshots and past forms share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct PartList {
    pub list: Vec<PartState>,
    /// Which of them give power.
    pub powering: Vec<u32>,
    /// None is anything but a plane or a heightfield.
    pub are_ground: bool,
    pub any_breakable: bool,
    /// Those that ride on others, each after its parent.
    pub riders: Vec<u32>,
    /// The one that is most worth aiming at, whether or not it is still there.
    pub main: usize,
    /// The farthest that any reaches from its own origin.
    reach: f64,
}

impl PartList {
    fn new(mut list: Vec<PartState>) -> Self {
        (0..).zip(&mut list).for_each(|(index, part)| (part.index, part.definition.pose) = (index, Pose::IDENTITY));
        let riders = riding_order(list.iter().map(|part| part.definition.parent)).unwrap_or_default();
        let powering = list.iter().filter(|part| part.definition.role == Some(Role::Power));
        let powering = powering.map(|part| part.index).collect();
        let are_ground = list.iter().all(|part| part.is_removed || part.definition.shape.is_ground());
        let any_breakable = list.iter().any(|part| part.breakable);
        let mut all = Self { list, powering, are_ground, any_breakable, riders, main: 0, reach: 0.0 };
        all.measure();
        all
    }

    fn measure(&mut self) {
        self.main = main_part(&self.list, |_| true).unwrap_or(0);
        self.reach = self.list.iter().map(|part| part.ball.reach()).fold(0.0, max);
    }
}

impl Digest for PartList {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.list);
    }
}

/// A part with its place, while it is in no body.
pub(crate) type PlacedPart = (PartState, Placement);

#[derive(Clone, Debug, Default)]
pub(crate) struct Parts {
    shared: Hashed<PartList>,
    layout: Hashed<Layout>,
}

impl Deref for Parts {
    type Target = PartList;

    #[inline(always)]
    fn deref(&self) -> &PartList {
        &self.shared
    }
}

impl Parts {
    pub fn new(parts: Vec<Part>) -> Self {
        let placed = parts.into_iter().map(|part| (Placement::still(part.pose), PartState::new(part)));
        let mut parts = Self::of(placed.map(|(placement, part)| (part, placement)).collect());
        if parts.riders.is_empty() {
            return parts;
        }
        parts.place_riders();
        parts.edit().update_riders();
        Self::of(parts.placed().map(|(part, placement)| (part, Placement::still(placement.next))).collect())
    }

    /// Their parents must be sound.
    pub(super) fn of(parts: Vec<PlacedPart>) -> Self {
        let (list, placements) = parts.into_iter().unzip();
        let shared = Hashed::new(PartList::new(list));
        Self { layout: Hashed::new(Layout::new(placements, &shared.list)), shared }
    }

    /// Copies of them all.
    pub(super) fn placed(&self) -> impl Iterator<Item = PlacedPart> {
        self.list.iter().cloned().zip(self.layout.placements())
    }

    pub fn edit(&mut self) -> &mut PartList {
        self.shared.edit()
    }

    /// Where they are between steps, and as a step begins.
    #[inline(always)]
    pub fn poses(&self) -> &[Pose] {
        self.layout.now()
    }

    /// Where they are at the end of the next step, or of the one that is running.
    #[inline(always)]
    pub fn next_poses(&self) -> &[Pose] {
        self.layout.next()
    }

    /// The list, with those two sets of poses to change. [`Self::refit`] must follow a change to the first.
    #[inline]
    pub fn place(&mut self) -> (&PartList, [&mut [Pose]; 2]) {
        (&self.shared, self.layout.edit().poses_mut())
    }

    /// A part's pose in the body's frame between steps, and as a step begins.
    #[inline(always)]
    pub fn pose(&self, part: &PartState) -> Pose {
        self.poses()[part.index as usize]
    }

    /// A part's motion in the body's frame.
    #[inline(always)]
    pub fn motion(&self, part: &PartState) -> Motion {
        self.layout.motion(part.index)
    }

    /// The pose that the host last gave a part, in its parent's frame or else in the body's.
    pub fn given_pose(&self, part: &PartState) -> Pose {
        part.seat.unwrap_or(self.next_poses()[part.index as usize])
    }

    /// Gives such poses to the parts from `first` on, for the end of the next step.
    #[inline]
    pub fn give_poses(&mut self, first: usize, poses: impl ExactSizeIterator<Item = Pose>) {
        if self.shared.riders.is_empty() {
            return self.layout.edit().give_poses(first, poses);
        }
        let [_, next] = self.layout.edit().poses_mut();
        for ((part, next), pose) in self.shared.edit().list.iter_mut().zip(next).skip(first).zip(poses) {
            *part.seat.as_mut().unwrap_or(next) = pose;
        }
    }

    /// In the body's frame, all through the step.
    #[inline(always)]
    pub fn bounds(&self) -> &Aabb {
        &self.layout.extent(&self.list).0
    }

    /// A box that holds that one, and the ball round it. For animated parts these cost much less.
    #[inline(always)]
    pub fn rough_bounds(&self) -> &Aabb {
        &self.layout.rough_extent(&self.list).0
    }

    #[inline(always)]
    pub fn ball(&self) -> &Ball {
        &self.layout.rough_extent(&self.list).1
    }

    /// Asks for what leads to the parts and their poses.
    #[inline]
    pub fn prefetch(&self) {
        prefetch(&*self.shared, 0);
        prefetch(&*self.layout, 0);
    }

    /// The same, with their bounds.
    #[inline]
    pub fn prefetch_headers(&self) {
        prefetch_lines(&*self.shared, size_of::<PartList>().div_ceil(64) + 1);
        self.layout.prefetch();
    }

    /// Asks for what giving so many poses writes.
    #[inline]
    pub fn prefetch_next_poses(&self, count: usize) {
        self.layout.prefetch_next(count);
    }

    /// Asks for the first part and its pose.
    #[inline]
    pub fn prefetch_first(&self) {
        self.list.first().into_iter().for_each(|part| part.prefetch(false));
        self.poses().first().into_iter().for_each(|pose| prefetch_lines(pose, 2));
    }

    /// Visits at least the parts that a segment in the body's frame may touch. Each visit returns the share of it past
    /// which no more are wanted.
    #[inline]
    pub fn walk(&self, level: Level, segment: &Segment, visit: &mut impl FnMut(u32) -> f64) {
        if self.layout.tree.is_empty() {
            (0..self.list.len() as u32).for_each(|index| _ = visit(index));
        } else {
            self.layout.tree.walk(level, segment, visit);
        }
    }

    /// Visits at least the parts `within` a distance of a point. Each visit returns the distance past which no more are wanted.
    #[inline]
    pub fn nearest(&self, point: Vec3, within: f64, visit: &mut dyn FnMut(u32) -> f64) {
        if self.layout.tree.is_empty() {
            (0..self.list.len() as u32).for_each(|index| _ = visit(index));
        } else {
            self.layout.tree.nearest(point, within, visit);
        }
    }

    /// Whether the same shapes are in the same places, and stop shots from the same sides.
    pub fn is_laid_out_as(&self, other: &Self) -> bool {
        let same = |(a, b): (&PartState, &PartState)| {
            self.motion(a) == other.motion(b)
                && a.definition.shape.is(&b.definition.shape)
                && a.definition.one_way == b.definition.one_way
                && (a.is_removed, a.holes.is_some()) == (b.is_removed, b.holes.is_some())
        };
        (self.shared.is_shared_with(&other.shared) && self.layout.is_shared_with(&other.layout))
            || (self.list.len() == other.list.len() && self.list.iter().zip(&other.list).all(same))
    }

    /// Whether a segment touches a part's box. Unlike the tree's answer, this does not depend on how that was built.
    pub fn touches(&self, index: u32, &Segment { from, along, end, pad }: &Segment) -> bool {
        self.layout.swept(&self.list[index as usize]).clip(from, Aabb::inverse(along), pad, 0.0, end).is_some()
    }

    /// Whether a segment that lasts a `span` of times may touch a part's ball.
    #[inline(always)]
    pub fn passes_ball(&self, part: &PartState, span: [f64; 2], segment: &Segment) -> bool {
        part.ball.clip(&self.layout.ball_motion(part), span, segment).is_some()
    }

    /// Follows a change to the placements, which are swept for `span` seconds.
    #[inline]
    pub fn refit(&mut self, span: f64) {
        self.layout.edit().refit(span, &self.shared.list, self.shared.reach);
    }

    /// Sets each part sweeping to the pose that the host gave it.
    pub fn begin(&mut self, dt: f64) {
        if !self.riders.is_empty() {
            self.place_riders();
        }
        if dt < ALLOWANCE { self.end() } else { self.refit(dt) }
    }

    pub fn end(&mut self) {
        let layout = self.layout.edit();
        layout.advance();
        layout.refit(0.0, &self.shared.list, self.shared.reach);
    }

    /// Follows a change to a part's bounds.
    pub fn resize(&mut self) {
        self.edit().measure();
        self.refit(self.layout.span);
    }

    /// Becomes a copy of `other` that has a layout of its own, in the memory that it had. [`Self::refit`] must follow.
    pub fn copy_from(&mut self, other: &Self) {
        self.shared = other.shared.clone();
        self.layout.edit().copy_from(&other.layout);
    }

    /// Lets go of the list, so that whoever else has it can change it without a copy. `empty` takes its place.
    pub fn release(&mut self, empty: &Self) {
        self.shared = empty.shared.clone();
    }
}

impl Digest for Parts {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.shared).add(&self.layout);
    }
}

/// The place of the largest `wanted` part that is neither armour nor a shield, or failing that of one that is.
pub(super) fn main_part(list: &[PartState], wanted: impl Fn(&PartState) -> bool) -> Option<usize> {
    let worth = |(_, PartState { definition, .. }): &(usize, &PartState)| {
        let Vec3 { x, y, z } = definition.shape.bounds().size();
        (definition.drains_or_default() > 0.0, !definition.is_shield(), (x * y + y * z + z * x).to_bits())
    };
    list.iter().enumerate().filter(|(_, part)| wanted(part)).max_by_key(worth).map(|(place, _)| place)
}
