//! Where the parts of a body are in its frame, and the bounds that follow from that.
//!
//! An animated body's poses change in every tick, and few of its parts are shot at. So the poses lie together, apart
//! from all else about the parts, and a part's motion is worked out only when something comes near it.

use std::sync::OnceLock;

use super::ball::Ball;
use super::part::PartState;
use crate::base::{Aabb, Digest, Hasher, Motion, Pose, prefetch_at};
use crate::collision::{Bvh, BvhBuilder};

/// So few parts are cheaper to test one by one than to refit a BVH for in every step.
const FEW: usize = 24;
/// Parts that reach no farther than this from their origins, in metres, are bounded well enough by those origins.
const SMALL: f64 = 2.0;

/// A part's pose in its body's frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// Between steps, and as a step begins.
    pub now: Pose,
    /// At the end of the next step, or of the one that is running.
    pub next: Pose,
}

impl Placement {
    pub fn still(pose: Pose) -> Self {
        Self { now: pose, next: pose }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// Each part's [`Placement`]. An empty `next` stands for the same poses, so a step ends with a swap and no copy.
    now: Vec<Pose>,
    next: Vec<Pose>,
    /// The box round the origins of each of those lists, or an empty one if that is not known. With these, a step reads
    /// the poses of only the bodies that are shot at.
    origins: [Aabb; 2],
    /// The seconds that the parts are swept for: 0 between steps, and in a step in which they stand still.
    pub span: f64,
    /// The box round them all, and the ball round that. It is only worked out if it is asked for.
    extent: OnceLock<(Aabb, Ball)>,
    /// A looser box and ball, while a few small parts are swept.
    rough: Option<(Aabb, Ball)>,
    /// Holds each part all through the step. It is empty for a single part, and for a few that are animated.
    pub tree: Bvh,
}

impl Digest for Layout {
    fn digest(&self, hasher: &mut Hasher) {
        self.placements().for_each(|placement| _ = hasher.add(&placement.now).add(&placement.next));
    }
}

impl Layout {
    pub fn new(placements: Vec<Placement>, list: &[PartState]) -> Self {
        let (mut layout, mut tree) = (Self::default(), Bvh::default());
        (layout.now, layout.next) = placements.into_iter().map(|Placement { now, next }| (now, next)).unzip();
        if list.len() > 1 {
            BvhBuilder::default().build(&mut tree, list.iter().map(|part| (part.index, layout.swept(part))));
        }
        layout.tree = tree;
        layout
    }

    #[inline(always)]
    pub fn now(&self) -> &[Pose] {
        &self.now
    }

    #[inline(always)]
    pub fn next(&self) -> &[Pose] {
        if self.next.is_empty() { &self.now } else { &self.next }
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.now.iter().zip(self.next()).map(|(&now, &next)| Placement { now, next })
    }

    /// The poses now and next, to change.
    #[inline]
    pub fn poses_mut(&mut self) -> [&mut [Pose]; 2] {
        if self.next.is_empty() {
            self.next.extend_from_slice(&self.now);
        }
        self.origins = [Aabb::EMPTY; 2];
        [&mut self.now, &mut self.next]
    }

    /// Asks for the memory that so many next poses will take.
    #[inline]
    pub fn prefetch_next(&self, count: usize) {
        (0..(count.min(FEW) * size_of::<Pose>()).div_ceil(64))
            .for_each(|line| prefetch_at(self.next.as_ptr(), 64 * line));
    }

    /// Gives next poses to the parts from `first` on.
    #[inline]
    pub fn give_poses(&mut self, first: usize, poses: impl ExactSizeIterator<Item = Pose>) {
        if poses.len() == self.now.len() {
            self.next.clear();
            self.next.extend(poses);
            self.origins[1] = origins(&self.next);
        } else {
            self.poses_mut()[1][first..].iter_mut().zip(poses).for_each(|(next, pose)| *next = pose);
        }
    }

    /// Puts each part at its next pose.
    #[inline]
    pub fn advance(&mut self) {
        if !self.next.is_empty() {
            std::mem::swap(&mut self.now, &mut self.next);
            self.next.clear();
            self.origins = [self.origins[1], Aabb::EMPTY];
        }
    }

    /// Becomes a copy of `other`, and keeps the memory that it has. [`Self::refit`] must follow.
    pub fn copy_from(&mut self, other: &Self) {
        self.now.clone_from(&other.now);
        self.next.clone_from(&other.next);
        self.origins = other.origins;
        self.tree.copy_from(&other.tree);
    }

    #[inline(always)]
    pub fn motion(&self, index: u32) -> Motion {
        let now = self.now[index as usize];
        if self.span == 0.0 {
            Motion::still(now)
        } else {
            Motion::between(now, self.next()[index as usize], self.span, None)
        }
    }

    /// The motion of a part's ball. One that is centred on the part's origin needs no spin, which is the dear part.
    #[inline(always)]
    pub fn ball_motion(&self, part: &PartState) -> Motion {
        let (now, next) = (&self.now[part.index as usize], &self.next()[part.index as usize]);
        if self.span == 0.0 || !part.ball.is_at_origin() {
            return self.motion(part.index);
        }
        Motion { velocity: (next.position - now.position) * (1.0 / self.span), ..Motion::still(*now) }
    }

    /// A box that holds a part all through the step.
    #[inline(always)]
    pub fn swept(&self, part: &PartState) -> Aabb {
        let (now, next) = (&self.now[part.index as usize], &self.next()[part.index as usize]);
        if part.is_removed {
            Aabb::EMPTY
        } else if self.span > 0.0 && now != next {
            part.ball.swept(&self.ball_motion(part), self.span)
        } else {
            part.definition.shape.bounds().placed(*now)
        }
    }

    #[inline(always)]
    pub fn extent(&self, list: &[PartState]) -> &(Aabb, Ball) {
        self.extent.get_or_init(|| with_ball(list.iter().fold(Aabb::EMPTY, |all, part| all.union(&self.swept(part)))))
    }

    #[inline(always)]
    pub fn rough_extent(&self, list: &[PartState]) -> &(Aabb, Ball) {
        self.rough.as_ref().unwrap_or_else(|| self.extent(list))
    }

    /// Follows a change to the placements, which are swept for `span`. No part is farther than `reach` from its origin.
    #[inline]
    pub fn refit(&mut self, span: f64, list: &[PartState], reach: f64) {
        (self.span, self.extent, self.rough) = (span, OnceLock::new(), None);
        if list.len() > FEW {
            let mut tree = std::mem::take(&mut self.tree);
            tree.refit(|index| self.swept(&list[index as usize]));
            (self.extent, self.tree) = (OnceLock::from(with_ball(tree.bounds)), tree);
            return;
        }
        self.tree.clear();
        if span > 0.0 && reach <= SMALL && list.len() > 1 {
            let known = |bounds: Aabb, poses: &[Pose]| if bounds.is_empty() { origins(poses) } else { bounds };
            let all = known(self.origins[0], &self.now).union(&known(self.origins[1], self.next()));
            self.rough = Some(with_ball(all.grown(reach)));
        }
    }
}

#[inline]
fn with_ball(bounds: Aabb) -> (Aabb, Ball) {
    (bounds, Ball::round(&bounds))
}

#[inline]
fn origins(poses: &[Pose]) -> Aabb {
    Aabb::of(poses.iter().map(|pose| pose.position))
}
