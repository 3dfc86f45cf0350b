//! The bodies that are kept out of the grid, and tested against every path.

use crate::base::{Aabb, Real, Vec3, each_axis, min};
use crate::collision::{BodyState, Geometry};

/// A body too large for the grid, such as a plane. It lies in `bounds`, and no farther than `top` along `normal`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    pub(super) slot: u32,
    pub(super) bounds: Aabb,
    normal: Vec3,
    top: f64,
    /// If it is a sphere that stands still: its centre and radius.
    ball: Option<([f64; 3], f64)>,
}

impl Wide {
    pub(super) fn new(body: &BodyState, bounds: Aabb, dt: f64) -> Self {
        let (normal, top) = body.half_space(dt).unwrap_or_default();
        let is_ball = !body.moves()
            && matches!(&body.parts.list[..], [only] if matches!(only.definition.shape.geometry(), Geometry::Sphere { .. }));
        let ball = is_ball.then(|| (bounds.centre().to_array(), body.parts.list[0].definition.shape.radius()));
        Self { slot: body.id.slot, bounds, normal, top, ball }
    }

    /// Whether a path within `pad` of the line between two points, on each axis, may touch it.
    #[inline(always)]
    pub fn is_near<R: Real>(&self, from: [R; 3], to: [R; 3], pad: R) -> R::Mask {
        let (low, high, normal) = (self.bounds.low.to_array(), self.bounds.high.to_array(), self.normal.to_array());
        let [x, y, z] = each_axis!(|axis| {
            (from[axis].lesser(to[axis]) - high[axis]).greater(pad.splat(low[axis]) - from[axis].greater(to[axis]))
        });
        let [start, end] = [each_axis!(|axis| from[axis] * normal[axis]), each_axis!(|axis| to[axis] * normal[axis])];
        let height = (start[0] + start[1] + start[2]).lesser(end[0] + end[1] + end[2]) - self.top;
        let is_near = x.greater(y).greater(z).at_most(pad) & height.at_most(pad * 2.0);
        let Some((centre, radius)) = self.ball else { return is_near };
        // Along a chord of length l, the square of the distance dips at most l²/4 under that at its nearer end.
        let [start, end, chord] = [
            each_axis!(|axis| from[axis] - centre[axis]),
            each_axis!(|axis| to[axis] - centre[axis]),
            each_axis!(|axis| to[axis] - from[axis]),
        ];
        let (room, least) =
            (pad * 2.0 + radius * (1.0 + 1e-12), squared(start).lesser(squared(end)) - squared(chord) * 0.25);
        is_near & least.at_most(room * room)
    }
}

/// Whether it is one convex part, a kilometre across every way.
pub(super) fn is_huge(body: &BodyState) -> bool {
    let [only] = &body.parts.list[..] else { return false };
    let Vec3 { x, y, z } = only.definition.shape.bounds().size();
    min(min(x, y), z) >= 1000.0 && only.definition.shape.is_convex()
}

#[inline(always)]
fn squared<R: Real>([x, y, z]: [R; 3]) -> R {
    x * x + y * y + z * z
}
