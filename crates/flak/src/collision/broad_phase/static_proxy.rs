//! A compact copy of a static body of one part. Two cache lines hold all that is needed to rule out a hit.

use crate::base::{Pose, Vec3, prefetch_lines};
use crate::collision::{BodyState, FlatShape};

#[derive(Clone, Debug, Default)]
#[repr(align(128))]
pub(crate) struct StaticProxy {
    /// Its part's, in the world.
    pub pose: Pose,
    /// Any other body has none.
    pub shape: Option<FlatShape>,
}

impl StaticProxy {
    pub(super) fn new(body: &BodyState) -> Self {
        match &body.parts.list[..] {
            [part]
                if !(body.moves() || body.parts.motion(part).moves())
                    && part.definition.one_way.is_none()
                    && part.holes.is_none()
                    && !part.is_removed =>
            {
                Self { pose: body.pose_of(part), shape: part.definition.shape.flat() }
            }
            _ => Self::default(),
        }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch_lines(self, 2);
    }

    /// Asks for its heights round a point, if it is terrain.
    #[inline]
    pub(super) fn prefetch_heights(&self, point: Vec3) {
        if let Some(terrain) = self.shape.as_ref().and_then(FlatShape::terrain) {
            terrain.prefetch(self.pose.to_local(point));
        }
    }

    pub(super) fn is_large_mesh(&self) -> bool {
        self.shape.as_ref().and_then(FlatShape::large_mesh).is_some()
    }
}
