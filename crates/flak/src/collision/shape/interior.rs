//! The inside of a closed mesh.

use fearless_simd::Level;

use super::line::{Line, TOUCH};
use super::mesh::Mesh;
use super::shells::Shells;
use super::triangle;
use super::triangle::Shear;
use crate::base::{Aabb, Vec3, each_axis, mix};

/// A unit vector along no edge or face that a modeller would draw.
const SKEW: Vec3 = Vec3::new(0.131_579_1, 0.973_329_7, 0.187_925_6);
/// The most cells along each side of the grid: the bits in a row.
const FINEST: usize = 32;

/// Vertices at one place hash alike.
#[inline]
pub(super) fn hash(vertex: Vec3) -> u64 {
    vertex.to_array().iter().fold(1, |hash, value| mix(hash ^ (value + 0.0).to_bits()))
}

/// What the faces of a mesh enclose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Winding {
    /// It has a hole or a loose edge.
    Open,
    Outward,
    /// It is closed, but its faces look in, or both ways.
    Inward,
}

impl Winding {
    pub fn of(triangles: impl Iterator<Item = [Vec3; 3]>, bounds: &Aabb) -> Self {
        // In a closed mesh each edge is walked as often one way as the other, so their hashes cancel.

        let edge = |from: u64, to: u64| mix(from ^ to.rotate_left(21));
        let (mut balance, mut volume, mut unsigned) = (0u64, 0.0, 0.0);
        for corners in triangles {
            let ends = each_axis!(|corner| hash(corners[corner]));
            for (from, to) in each_axis!(|side| (ends[side], ends[(side + 1) % 3])) {
                balance = balance.wrapping_add(edge(from, to)).wrapping_sub(edge(to, from));
            }
            let [a, b, c] = each_axis!(|corner| corners[corner] - bounds.centre());
            let cone = a.dot(b.cross(c));
            (volume, unsigned) = (volume + cone, unsigned + cone.abs());
        }
        match balance {
            0 if volume > 1e-9 * unsigned => Self::Outward,
            0 => Self::Inward,
            _ => Self::Open,
        }
    }
}

/// A coarse grid over a solid mesh, and a box round each of its shells. They rule out most outside points without casting a ray.
pub(super) struct Interior {
    low: Vec3,
    /// Cells to a metre.
    scale: Vec3,
    side: usize,
    /// A bit for each cell along X that may hold some of the solid.
    rows: Vec<u32>,
    shells: Shells,
}

impl Interior {
    pub fn new(mesh: &Mesh) -> Self {
        let bounds = mesh.tree.bounds;
        let side = (1..FINEST).find(|side| side * side * side >= 64 * mesh.triangles.len()).unwrap_or(FINEST);
        let scale = bounds.size().map(|size| side as f64 / size.max(TOUCH));
        let mut grid = Self { low: bounds.low, scale, side, rows: vec![0; side * side], shells: Shells::new(mesh) };
        for index in 0..mesh.triangles.len() as u32 {
            let Aabb { low, high } = Aabb::of(mesh.corners(index));
            let [first, last] = [grid.cell(low), grid.cell(high)];
            let bits = (u32::MAX << first[0]) & (u32::MAX >> (31 - last[0]));
            for y in first[1]..=last[1] {
                grid.rows[y * side..][first[2]..=last[2]].iter_mut().for_each(|row| *row |= bits);
            }
        }
        // A run of cells that no face touches is all inside or all outside: as the row before it is where the two meet,
        // or else as a ray finds. One that reaches the grid's edge is outside.
        let (mut inside, mut outside) = (0, 0);
        for (place, row) in grid.rows.iter_mut().enumerate() {
            let (touched, mut x) = (*row, row.trailing_zeros() as usize);
            if place % side == 0 {
                (inside, outside) = (0, 0);
            }
            while x < side && touched >> x != 0 {
                let length = (touched >> x).trailing_zeros() as usize;
                let run = ((1 << length) - 1) << x;
                let cell = Vec3::from([x, place / side, place % side].map(|cell| cell as f64 + 0.5));
                let encloses = || {
                    mesh.encloses(
                        bounds.low + cell.zip(scale, |cell, scale| cell / scale),
                        &grid.shells,
                        Level::fallback(),
                    )
                };
                if run & inside != 0 || (run != 0 && run & outside == 0 && encloses()) {
                    *row |= run;
                }
                x += length + 1;
            }
            (inside, outside) = (*row & !touched, !*row);
        }
        grid
    }

    #[inline]
    fn cell(&self, point: Vec3) -> [usize; 3] {
        let place = (point - self.low).zip(self.scale, |offset, scale| offset * scale);
        each_axis!(|axis| (place.to_array()[axis] as u32 as usize).min(self.side - 1))
    }

    /// For a point within the mesh's bounds.
    #[inline]
    fn may_hold(&self, point: Vec3) -> bool {
        let [x, y, z] = self.cell(point);
        self.rows[y * self.side + z] >> x & 1 != 0
    }
}

impl Mesh {
    /// Asks for what [`Self::contains`] reads first.
    #[inline]
    pub fn prefetch_interior(&self, point: Vec3) {
        self.interior.iter().for_each(|grid| grid.shells.prefetch(point));
    }

    /// Whether it is solid, and a point is in it by more than a touch.
    #[inline]
    pub fn contains(&self, point: Vec3, level: Level) -> bool {
        self.interior.as_ref().is_some_and(|grid| {
            self.tree.bounds.contains(&Aabb { low: point, high: point })
                && grid.may_hold(point)
                && grid.shells.may_hold(point)
                && self.encloses(point, &grid.shells, level)
        })
    }

    /// A ray from inside leaves by more backs than it enters by fronts. One that meets an edge counts it twice, so a
    /// second ray must agree. Only the `shells` round the point count, so if those are small no BVH is needed.
    #[inline(never)]
    fn encloses(&self, from: Vec3, shells: &Shells, level: Level) -> bool {
        let few = shells.small_round(from, level);
        let length = 2.0 * self.tree.bounds.size().length();
        // The shorter way out is tried first.
        let first = if from.y > self.tree.bounds.centre().y { SKEW } else { -SKEW };
        [first, -first].into_iter().all(|direction| {
            let line = Line { from, direction, length, radius: 0.0, from_outside: false, touching: false, level };
            let (shear, mut depth) = (Shear::new(&line), 0);
            let mut count = |corners: [Vec3; 3]| {
                if let Some(distance) = shear.crossing(corners) {
                    // A point that touches a face is outside it, at whatever slant the ray meets that face.
                    let rise = triangle::normal(corners).map_or(0.0, |normal| normal.dot(direction));
                    let gap = distance * rise.abs();
                    depth += if rise > 0.0 {
                        i32::from(gap > 2.0 * TOUCH)
                    } else {
                        -i32::from(rise < 0.0 && gap > -2.0 * TOUCH)
                    };
                }
            };
            match &few {
                Some(few) => few.iter().cloned().flatten().for_each(|index| count(self.corners(index))),
                None => self.triangles_near(&line, &mut count),
            }
            depth > 0
        })
    }
}
