//! The inside of a closed mesh.

use fearless_simd::Level;

use super::line::{Line, TOUCH};
use super::mesh::Mesh;
use super::triangle;
use super::triangle::Shear;
use crate::base::{Aabb, Vec3, mix};
use crate::collision::{Bvh, BvhBuilder, Segment};

/// A unit vector along no edge or face that a modeller would draw.
const SKEW: Vec3 = Vec3::new(0.131_579_1, 0.973_329_7, 0.187_925_6);
/// The most cells along each side of the grid: the bits in a row.
const FINEST: usize = 32;

/// Vertices at one place hash alike.
#[inline]
fn hash(vertex: Vec3) -> u64 {
    vertex.to_array().iter().fold(1, |hash, value| mix(hash ^ (value + 0.0).to_bits()))
}

/// A box round each shell of a mesh: each set of faces that are joined at their corners. It is found by union-find.
fn shells(mesh: &Mesh) -> Bvh {
    let mut leaders = Vec::from_iter(0..mesh.vertices.len() as u32);
    let find = |leaders: &mut [u32], mut vertex: u32| {
        while leaders[vertex as usize] != vertex {
            leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
            vertex = leaders[vertex as usize];
        }
        vertex as usize
    };
    let mut places = Vec::from_iter(mesh.vertices.iter().copied().map(hash).zip(0u32..));
    places.sort_unstable_by_key(|&(place, _)| place);
    let twins = places.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| [pair[0].1, pair[1].1]);
    for pair in mesh.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [a, c]]).chain(twins) {
        let [a, b] = pair.map(|vertex| find(&mut leaders, vertex));
        leaders[a.max(b)] = a.min(b) as u32;
    }
    let (mut boxes, mut numbers) = (Vec::new(), vec![u32::MAX; leaders.len()]);
    for (index, &[corner, ..]) in (0..).zip(&mesh.triangles) {
        let number = &mut numbers[find(&mut leaders, corner)];
        if *number == u32::MAX {
            *number = boxes.len() as u32;
            boxes.push(Aabb::EMPTY);
        }
        boxes[*number as usize] = boxes[*number as usize].union(&Aabb::of(mesh.corners(index)));
    }
    let mut tree = Bvh::default();
    BvhBuilder::thorough().build(&mut tree, (0..).zip(boxes));
    tree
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
            let ends = corners.map(hash);
            for (from, to) in [0, 1, 2].map(|side| (ends[side], ends[(side + 1) % 3])) {
                balance = balance.wrapping_add(edge(from, to)).wrapping_sub(edge(to, from));
            }
            let [a, b, c] = corners.map(|corner| corner - bounds.centre());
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
    shells: Bvh,
}

impl Interior {
    pub fn new(mesh: &Mesh) -> Self {
        let bounds = mesh.tree.bounds;
        let side = (1..FINEST).find(|side| side * side * side >= 64 * mesh.triangles.len()).unwrap_or(FINEST);
        let scale = bounds.size().map(|size| side as f64 / size.max(TOUCH));
        let mut grid = Self { low: bounds.low, scale, side, rows: vec![0; side * side], shells: shells(mesh) };
        for index in 0..mesh.triangles.len() as u32 {
            let Aabb { low, high } = Aabb::of(mesh.corners(index));
            let [first, last] = [low, high].map(|corner| grid.cell(corner));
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
                let encloses =
                    || mesh.encloses(bounds.low + cell.zip(scale, |cell, scale| cell / scale), Level::fallback());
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
        place.to_array().map(|place| (place as usize).min(self.side - 1))
    }

    fn is_in_a_shell_s_box(&self, point: Vec3, level: Level) -> bool {
        let mut is_in = false;
        self.shells.walk(level, &Segment { from: point, along: Vec3::ZERO, end: 1.0, pad: 0.0 }, &mut |_| {
            is_in = true;
            0.0
        });
        is_in
    }

    /// For a point within the mesh's bounds.
    #[inline]
    fn may_hold(&self, point: Vec3) -> bool {
        let [x, y, z] = self.cell(point);
        self.rows[y * self.side + z] >> x & 1 != 0
    }
}

impl Mesh {
    /// Whether it is solid, and a point is in it by more than a touch.
    #[inline]
    pub fn contains(&self, point: Vec3, level: Level) -> bool {
        self.interior.as_ref().is_some_and(|grid| {
            self.tree.bounds.contains(&Aabb { low: point, high: point })
                && grid.may_hold(point)
                && grid.is_in_a_shell_s_box(point, level)
                && self.encloses(point, level)
        })
    }

    /// A ray from inside leaves by more backs than it enters by fronts. One that meets an edge counts it twice, so a
    /// second ray must agree.
    #[inline(never)]
    fn encloses(&self, from: Vec3, level: Level) -> bool {
        let length = 2.0 * self.tree.bounds.size().length();
        // The shorter way out is tried first.
        let first = if from.y > self.tree.bounds.centre().y { SKEW } else { -SKEW };
        [first, -first].into_iter().all(|direction| {
            let line = Line { from, direction, length, radius: 0.0, from_outside: false, touching: false, level };
            let (shear, mut depth) = (Shear::new(&line), 0);
            self.tree.walk(level, &Segment { from, along: direction, end: length, pad: 2.0 * TOUCH }, &mut |index| {
                let corners = self.corners(index);
                if let Some(distance) = shear.crossing(corners) {
                    // A point that touches a face is outside it, at whatever slant the ray meets that face.
                    let rise = triangle::normal(corners).map_or(0.0, |normal| normal.dot(direction));
                    let gap = distance * rise.abs();
                    depth += if rise > 0.0 { i32::from(gap > 2.0 * TOUCH) } else { -i32::from(gap > -2.0 * TOUCH) };
                }
                length
            });
            depth > 0
        })
    }
}
