//! One triangle against a line or a point.

use super::line::{Line, TOUCH};
use crate::base::{Vec3, each_axis, max};

/// A line this near an edge crosses the triangle, so that none slips between two meshes that touch.
const SEAM: f64 = 0.5 * TOUCH;

/// A line's view of space, sheared so that it runs along one axis (Woop, Benthin and Wald, 2013).
/// Two triangles get the same numbers for the edge that they share, so no line slips between them.
#[derive(Clone, Copy)]
pub(super) struct Shear {
    from: Vec3,
    axes: [usize; 3],
    slope: [f64; 3],
}

impl Shear {
    #[inline]
    pub fn new(line: &Line) -> Self {
        let (d, size) = (line.direction.to_array(), line.direction.abs());
        let z = if size.x >= size.y && size.x >= size.z { 0 } else { 1 + usize::from(size.z > size.y) };
        let (x, y) = ((z + 1) % 3, (z + 2) % 3);
        Self { from: line.from, axes: [x, y, z], slope: [d[x] / d[z], d[y] / d[z], 1.0 / d[z]] }
    }

    /// How far along the endless line it crosses the triangle, edges included, from either side.
    #[inline(always)]
    pub fn crossing(&self, corners: [Vec3; 3]) -> Option<f64> {
        let [a, b, c] = each_axis!(|corner| {
            let offset = (corners[corner] - self.from).to_array();
            let [x, y, z] = each_axis!(|axis| offset[self.axes[axis].min(2)]);
            Vec3::new(x - self.slope[0] * z, y - self.slope[1] * z, z)
        });
        let (u, v, w) = (b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x);
        // Each is an edge's length times how far inside that edge the line is.
        let (sum, side) = (u + v + w, 1f64.copysign(u + v + w));
        let seam = |edge: Vec3| SEAM * (edge.x.abs() + edge.y.abs());
        let room = [seam(b - c), seam(c - a), seam(a - b)];
        // A triangle seen edge on has no place that is just beside it.
        let wide = f64::from(sum.abs() > 100.0 * (room[0] + room[1] + room[2]));
        let within = (side * u >= -wide * room[0]) & (side * v >= -wide * room[1]) & (side * w >= -wide * room[2]);
        (within & (sum != 0.0)).then(|| (u * a.z + v * b.z + w * c.z) * self.slope[2] / sum)
    }
}

/// Its unit normal, toward where it is seen anticlockwise, unless it has no area.
#[inline]
pub(super) fn normal([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    (b - a).cross(c - a).unit()
}

/// Whether a point is straight over or under it. `normal` need not be a unit.
#[inline]
pub(super) fn is_over([a, b, c]: [Vec3; 3], normal: Vec3, point: Vec3) -> bool {
    [(a, b), (b, c), (c, a)].into_iter().all(|(start, end)| (end - start).cross(point - start).dot(normal) >= 0.0)
}

/// Its nearest point to `point`: straight below it, or else on an edge.
pub(super) fn nearest(corners: [Vec3; 3], point: Vec3) -> Vec3 {
    let edges = [0, 1, 2].map(|i| (corners[i], corners[(i + 1) % 3] - corners[i]));
    if let Some(normal) = normal(corners)
        && is_over(corners, normal, point)
    {
        return point - normal * normal.dot(point - corners[0]);
    }
    let on_edge = |(start, edge): (Vec3, Vec3)| {
        start + edge * ((point - start).dot(edge) / max(edge.dot(edge), f64::MIN_POSITIVE)).clamp(0.0, 1.0)
    };
    nearest_of(edges.into_iter().map(on_edge), point)
}

pub(super) fn nearest_of(candidates: impl Iterator<Item = Vec3>, point: Vec3) -> Vec3 {
    let squared = |candidate: Vec3| (candidate - point).dot(candidate - point);
    candidates.reduce(|best, next| if squared(next) < squared(best) { next } else { best }).unwrap_or(point)
}
