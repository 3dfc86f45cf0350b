//! Terrain on a regular grid, solid underneath.

use std::sync::{Arc, OnceLock};

use super::convex::{Convex, Span};
use super::heights::Samples;
use super::line::{Entry, Exit, Line, Side, TOUCH};
use super::{Geometry, Shape, ShapeData, ShapeKind};
use crate::base::{Aabb, Hasher, Pose, Result, Vec3, error, limits, max, min};
use crate::collision::Ceiling;

/// How far the ground goes on under its lowest point, in metres.
const DEPTH: f64 = 1000.0;

pub(crate) struct Heightfield {
    /// Samples along X and Z.
    samples: [usize; 2],
    heights: Samples,
    /// All the samples in one list, once it has been edited and someone has asked.
    flat: OnceLock<Vec<f64>>,
    /// The shape that it was made as, if it has been edited.
    pub(super) original: Option<Shape>,
    size: [f64; 2],
    /// Squares to the metre along X and Z.
    density: [f64; 2],
    pub bounds: Aabb,
}

/// One triangle's plane: at (u, v) in its square, each from 0 to 1, its height is `base + u·du + v·dv`.
struct Facet {
    base: f64,
    du: f64,
    dv: f64,
}

impl Facet {
    /// Of a square with these corners, the triangle before its diagonal or the one past it.
    #[inline]
    fn new([a, b, c, d]: [f64; 4], past: bool) -> Self {
        if past { Self { base: b + c - d, du: d - c, dv: d - b } } else { Self { base: a, du: b - a, dv: c - a } }
    }

    #[inline]
    fn height(&self, u: f64, v: f64) -> f64 {
        self.base + u * self.du + v * self.dv
    }
}

impl Heightfield {
    pub(super) fn new(columns: usize, heights: Vec<f64>, size: [f64; 2]) -> Result<Self> {
        size.into_iter().try_for_each(|side| error::within("size", side, TOUCH, limits::SIZE))?;
        heights.iter().try_for_each(|&height| error::within("heights", height, -limits::SIZE, limits::SIZE))?;
        if columns < 2 || heights.len() / 2 < columns || !heights.len().is_multiple_of(columns) {
            let problem =
                format_args!("must be 2 or more whole rows of 2 or more, not {} in rows of {columns}", heights.len());
            return Err(error::invalid("heights", problem));
        }
        let samples = [columns, heights.len() / columns];
        let (lowest, highest) =
            heights.iter().fold((f64::MAX, f64::MIN), |(low, high), &h| (min(low, h), max(high, h)));
        let [x, z] = size.map(|side| 0.5 * side);
        let bounds = Aabb { low: Vec3::new(-x, lowest - DEPTH, -z), high: Vec3::new(x, highest, z) };
        Ok(Self {
            samples,
            heights: Samples::new(columns, heights),
            flat: OnceLock::new(),
            original: None,
            size,
            density: [0, 1].map(|i| (samples[i] - 1) as f64 / size[i]),
            bounds,
        })
    }

    pub(super) fn geometry(&self) -> Geometry<'_> {
        let [columns, rows] = self.samples;
        let flatten = || (0..columns * rows).map(|place| self.heights.get(place % columns, place / columns)).collect();
        Geometry::Heightfield {
            columns,
            heights: self.heights.unedited().unwrap_or_else(|| self.flat.get_or_init(flatten)),
            size: self.size,
        }
    }

    /// How many samples it has along X and Z.
    pub fn samples(&self) -> [usize; 2] {
        self.samples
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.heights.changes()
    }

    #[inline]
    pub fn vertex(&self, column: usize, row: usize) -> Vec3 {
        let (x, z) = (column as f64 / self.density[0], row as f64 / self.density[1]);
        Vec3::new(self.bounds.low.x + x, self.heights.get(column, row), self.bounds.low.z + z)
    }

    /// A point's place on the grid, in squares.
    #[inline]
    pub fn on_grid(&self, point: Vec3) -> [f64; 2] {
        [(point.x - self.bounds.low.x) * self.density[0], (point.z - self.bounds.low.z) * self.density[1]]
    }

    /// The square that holds a place on the grid, or the nearest.
    #[inline]
    pub fn square(&self, place: [f64; 2]) -> [usize; 2] {
        [0, 1].map(|i| (place[i] as u32 as usize).min(self.samples[i] - 2))
    }

    #[inline]
    fn corners(&self, [column, row]: [usize; 2]) -> [f64; 4] {
        let Some(heights) = self.heights.unedited() else {
            return [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, z)| self.heights.get(column + x, row + z));
        };
        let (first, next_row) = (row * self.samples[0] + column, self.samples[0]);
        [heights[first], heights[first + 1], heights[first + next_row], heights[first + next_row + 1]]
    }

    /// Asks for the heights round a point.
    #[inline]
    pub fn prefetch(&self, point: Vec3) {
        let [column, row] = self.square(self.on_grid(point));
        for row in row.saturating_sub(1)..row + 3 {
            self.heights.prefetch(column, row);
        }
    }

    /// Whether a point is on its top.
    #[inline]
    pub(super) fn holds(&self, point: Vec3) -> bool {
        let place = self.on_grid(point);
        let square = self.square(place);
        let (u, v) = (place[0] - square[0] as f64, place[1] - square[1] as f64);
        let on_square = (0.0..=1.0).contains(&u) && (0.0..=1.0).contains(&v);
        on_square && (Facet::new(self.corners(square), u + v > 1.0).height(u, v) - point.y).abs() < 1e-10
    }

    /// What it is under, within `reach` along X and Z of a point in the world, when it stands upright at `pose`.
    pub fn ceiling(&self, pose: Pose, point: Vec3, reach: f64) -> Ceiling {
        let (local, turn) = (pose.to_local(point), (pose.rotation * Vec3::X).abs());
        let near = Aabb::around(local, Vec3::splat(reach * (turn.x + turn.z)));
        let [[left, front], [right, back]] = [near.low, near.high].map(|corner| self.square(self.on_grid(corner)));
        let [a, b, c, d] = [(left, front), (right + 1, front), (left, back + 1), (right + 1, back + 1)]
            .map(|(x, z)| self.vertex(x, z));
        // Any slope would do. That between the corners fits smooth ground.
        let slope = pose.rotation
            * Vec3::new((b.y + d.y - a.y - c.y) / (b.x - a.x), 0.0, (c.y + d.y - a.y - b.y) / (c.z - a.z))
            * 0.5;
        let slope = [slope.x as f32, slope.z as f32];
        let own = pose.rotation.inverse() * Vec3::new(slope[0].into(), 0.0, slope[1].into());
        let (across, down) = (own.x / self.density[0], own.z / self.density[1]);
        let (mut height, mut top) = (f64::MIN, f64::MIN);
        for (step, row) in (0..).zip(front..=back + 1) {
            let mut plane = own.dot(a - local) + down * f64::from(step);
            for sample in (left..=right + 1).map(|column| self.heights.get(column, row)) {
                (height, top, plane) = (max(height, sample - plane), max(top, sample), plane + across);
            }
        }
        Ceiling { height: height + pose.position.y, slope, top: top + pose.position.y }
    }

    pub(super) fn cover(&self, size: f64, visit: &mut dyn FnMut(Aabb)) {
        let [columns, rows] = self.samples;
        let [across, down] = self.density.map(|density| ((size * density) as usize).clamp(1, limits::TRIANGLES));
        for row in (0..rows - 1).step_by(down) {
            for column in (0..columns - 1).step_by(across) {
                let (last_column, last_row) = ((column + across).min(columns - 1), (row + down).min(rows - 1));
                let block = (row..=last_row)
                    .flat_map(|row| (column..=last_column).map(move |column| self.heights.get(column, row)));
                let top = block.fold(f64::MIN, max);
                let low = Vec3 { y: self.bounds.low.y, ..self.vertex(column, row) };
                visit(Aabb { low, high: Vec3 { y: top, ..self.vertex(last_column, last_row) } });
            }
        }
    }

    pub(super) fn triangles_near(&self, line: &Line, visit: &mut dyn FnMut([Vec3; 3])) {
        let pad = line.radius + TOUCH;
        let Some((mut start, end)) = self.bounds.clip(line.from, Aabb::inverse(line.direction), pad, 0.0, line.length)
        else {
            return;
        };
        let across = max(line.direction.x.abs() * self.density[0], line.direction.z.abs() * self.density[1]);
        let stride = max(max(2.0 / across, pad), 1e-6 * end);
        loop {
            let near = Aabb::of([line.at(start), line.at(min(start + stride, end))]).grown(pad);
            let [first, last] = [near.low, near.high].map(|corner| self.square(self.on_grid(corner)));
            for (column, row) in
                (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |column| (column, row)))
            {
                let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(u, v)| self.vertex(column + u, row + v));
                if max(max(a.y, b.y), max(c.y, d.y)) >= near.low.y {
                    visit([a, c, b]);
                    visit([b, c, d]);
                }
            }
            start += stride;
            if start >= end {
                return;
            }
        }
    }

    /// Where the line is within the sides and over the bottom. The top is left open.
    fn walls(&self, line: &Line) -> Option<Span> {
        let half = self.bounds.size() * 0.5 + Vec3::Y;
        Convex::Cuboid { half }.span(&Line { from: line.from - self.bounds.centre() - Vec3::Y, ..*line })
    }

    #[inline]
    pub(super) fn entry(&self, line: &Line) -> Option<Entry> {
        let (near, far) = self.bounds.clip(line.from, Aabb::inverse(line.direction), TOUCH, 0.0, line.length)?;
        let (distance, normal, depth) = self.crossing(line, near, far, 1.0)?;
        if depth <= 2.0 * TOUCH {
            return Some(Entry::new(distance, normal, Side::Front));
        }
        // It was under the surface from the first: it came in by a side, or was there already.
        self.walls(line)?.entry(line)
    }

    pub(super) fn exit(&self, line: &Line) -> Exit {
        let (far, wall) = self.walls(line).map_or((0.0, line.direction), |span| span.end);
        let (distance, normal, _) = self.crossing(line, 0.0, far, -1.0).unwrap_or((far, wall, 0.0));
        Exit::at(distance, normal)
    }

    /// Where the line first goes under the surface (`sign` = 1) or comes out of it (−1), between two distances:
    /// that distance, the surface's normal, and how far across it already is there.
    ///
    /// The line's height over the surface is linear within each triangle. Asking at each triangle's far edge whether
    /// it has crossed leaves no seam to slip through.
    #[inline]
    fn crossing(&self, line: &Line, mut start: f64, end: f64, sign: f64) -> Option<(f64, Vec3, f64)> {
        let origin = self.on_grid(line.from);
        let rate = [line.direction.x * self.density[0], line.direction.z * self.density[1]];
        let inverse = rate.map(|rate| 1.0 / rate);
        let mut square = self.square([0, 1].map(|i| origin[i] + rate[i] * start));
        loop {
            let [u, v] = [0, 1].map(|i| origin[i] - square[i] as f64);
            let leaves = |i: usize, at: f64| match rate[i] {
                0.0 => f64::INFINITY,
                rate => (f64::from(rate > 0.0) - at) * inverse[i],
            };
            let (by_x, by_z) = (leaves(0, u), leaves(1, v));
            let axis = usize::from(by_z < by_x);
            let next = square[axis].wrapping_add_signed(if rate[axis] > 0.0 { 1 } else { -1 });
            let stop = if next > self.samples[axis] - 2 { end } else { min(max(min(by_x, by_z), start), end) };

            let [a, b, c, d] = self.corners(square);
            let height = |distance: f64| line.from.y + line.direction.y * distance;
            if sign < 0.0 || min(height(start), height(stop)) <= max(max(a, b), max(c, d)) {
                let diagonal = (1.0 - u - v) / (rate[0] + rate[1]);
                let middle = if diagonal > start && diagonal < stop { diagonal } else { stop };
                for (from, to) in [(start, middle), (middle, stop)].into_iter().take(1 + usize::from(middle < stop)) {
                    let facet = Facet::new([a, b, c, d], u + v + (rate[0] + rate[1]) * 0.5 * (from + to) > 1.0);
                    let ground = |s: f64| facet.height(u + rate[0] * s, v + rate[1] * s);
                    let [before, after] = [from, to].map(|s| sign * (height(s) - ground(s)));
                    let already = before < -2.0 * TOUCH && sign > 0.0;
                    if already || (after < 0.0 && after < before) {
                        let share = if before > 0.0 { before / (before - after) } else { 0.0 };
                        let up = Vec3::new(-facet.du * self.density[0], 1.0, -facet.dv * self.density[1]);
                        return Some((from + (to - from) * share, up / up.length(), max(-before, 0.0)));
                    }
                }
            }
            if stop >= end {
                return None;
            }
            (start, square[axis]) = (stop, next);
        }
    }
}

impl Shape {
    /// A heightfield with some of its samples changed, each given by its column and row. None goes through its floor.
    pub(crate) fn with_heights(&self, changes: impl IntoIterator<Item = (usize, usize, f64)>) -> Option<Self> {
        let old = self.terrain()?;
        let (original, mut heights) = (old.original.clone().unwrap_or_else(|| self.clone()), old.heights.clone());
        for (column, row, height) in changes {
            heights.set(column, row, max(height, old.bounds.low.y + 1.0));
        }
        if heights.change == 0 {
            return Some(original);
        }
        let mut bounds = *original.bounds();
        bounds.high.y = max(bounds.high.y, heights.top());
        let digest = Hasher::default().add(&original).add(&heights.change).finish();
        let field = Heightfield { heights, flat: OnceLock::new(), original: Some(original), bounds, ..*old };
        Some(Self(Arc::new(ShapeData { kind: ShapeKind::Heightfield(field), bounds, digest })))
    }

    /// Whether a point is over or under a square that has a corner among these samples.
    pub(crate) fn is_on_patch(&self, point: Vec3, corner: [usize; 2], size: [usize; 2]) -> bool {
        self.terrain().is_some_and(|field| {
            let square = field.square(field.on_grid(point));
            (0..2).all(|axis| square[axis] + 1 >= corner[axis] && square[axis] < corner[axis] + size[axis])
        })
    }

    /// The height of a heightfield's sample. After an edit that is far quicker than [`geometry`](Self::geometry), which
    /// lists them all again.
    pub fn height(&self, column: usize, row: usize) -> Option<f64> {
        self.terrain()
            .filter(|field| column < field.samples[0] && row < field.samples[1])
            .map(|field| field.heights.get(column, row))
    }
}
