//! The shells of a closed mesh: each set of faces that are joined at their corners. A level that is one mesh has
//! thousands, and a point that is in none of their boxes is in the open.

use std::ops::Range;

use fearless_simd::Level;

use super::interior::hash;
use super::mesh::Mesh;
use crate::base::{Aabb, Vec3, each_axis, max, prefetch};
use crate::collision::{Bvh, BvhBuilder, Segment};

/// The grid has about so many cells for each shell, and no more in all.
const CELLS: (f64, f64) = (512.0, 3e7);
/// Marking the grid may take so many writes for each of its words. Large shells that overlap could take any number.
const EFFORT: usize = 64;

/// A shell of no more triangles than this is tested without a BVH.
const SMALL: usize = 48;

struct Shell {
    bounds: Aabb,
    /// From its first triangle to its last, and how many it has.
    span: Range<u32>,
    count: usize,
}

pub(super) struct Shells {
    boxes: Bvh,
    /// The triangles of each that is small, and has them all in a row.
    runs: Vec<Option<Range<u32>>>,
    /// Cells to a metre, and how many there are along each axis.
    scale: f64,
    cells: [usize; 3],
    /// A bit for each cell that a box touches, in rows along X. A look at this is quicker than a walk of the BVH.
    touched: Vec<u64>,
}

impl Shells {
    pub fn new(mesh: &Mesh) -> Self {
        let (all, mut tree) = (find(mesh), Bvh::default());
        BvhBuilder::thorough().build(&mut tree, (0..).zip(all.iter().map(|shell| shell.bounds)));
        let (size, wanted) = (tree.bounds.size(), (CELLS.0 * all.len() as f64).min(CELLS.1));
        let sides = size.map(|side| max(side, size.largest() / 256.0));
        let scale = libm::cbrt(wanted / (sides.x * sides.y * sides.z));
        let cells = size.to_array().map(|side| (side * scale) as usize + 1);
        let words = cells.iter().product::<usize>().div_ceil(64);
        let run = |it: &Shell| (it.count <= SMALL && it.span.len() == it.count).then(|| it.span.clone());
        let mut shells =
            Self { boxes: tree, runs: all.iter().map(run).collect(), scale, cells, touched: vec![0; words] };
        let mut effort = EFFORT * words;
        if all.iter().try_for_each(|shell| shells.mark(&shell.bounds, &mut effort)).is_none() {
            shells.touched.fill(u64::MAX);
        }
        shells
    }

    /// Fails if it would take more `effort` than is left.
    fn mark(&mut self, bounds: &Aabb, effort: &mut usize) -> Option<()> {
        let [[x0, y0, z0], [x1, y1, z1]] = [bounds.low, bounds.high].map(|corner| self.cell(corner));
        *effort = effort.checked_sub((y1 - y0 + 1) * (z1 - z0 + 1) * ((x1 - x0) / 64 + 1))?;
        for (y, z) in (y0..=y1).flat_map(|y| (z0..=z1).map(move |z| (y, z))) {
            let [first, last] = [x0, x1].map(|x| self.bit([x, y, z]));
            for word in first / 64..=last / 64 {
                let (from, to) = (first.max(64 * word) % 64, last.min(64 * word + 63) % 64);
                self.touched[word] |= (u64::MAX << from) & (u64::MAX >> (63 - to));
            }
        }
        Some(())
    }

    #[inline]
    fn cell(&self, point: Vec3) -> [usize; 3] {
        let place = ((point - self.boxes.bounds.low) * self.scale).to_array();
        each_axis!(|axis| (place[axis] as u32 as usize).min(self.cells[axis] - 1))
    }

    #[inline]
    fn bit(&self, [x, y, z]: [usize; 3]) -> usize {
        (y * self.cells[2] + z) * self.cells[0] + x
    }

    /// Whether a point may be in the box of one.
    #[inline]
    pub fn may_hold(&self, point: Vec3) -> bool {
        let bit = self.bit(self.cell(point));
        self.touched[bit / 64] >> (bit % 64) & 1 != 0
    }

    /// The triangles of those whose boxes hold a point, if those are few and small.
    pub fn small_round(&self, point: Vec3, level: Level) -> Option<[Range<u32>; 4]> {
        let (mut found, mut count, mut are_small) = ([const { 0..0 }; 4], 0, true);
        self.boxes.walk(level, &Segment { from: point, along: Vec3::ZERO, end: 1.0, pad: 0.0 }, &mut |shell| {
            match found.get_mut(count).zip(self.runs[shell as usize].clone()) {
                Some((free, run)) => (*free, count) = (run, count + 1),
                None => are_small = false,
            }
            1.0
        });
        are_small.then_some(found)
    }

    #[inline]
    pub fn prefetch(&self, point: Vec3) {
        prefetch(&self.touched[self.bit(self.cell(point)) / 64], 0);
    }
}

/// By union-find.
fn find(mesh: &Mesh) -> Vec<Shell> {
    let mut leaders = Vec::from_iter(0..mesh.vertices.len() as u32);
    let leader = |leaders: &mut [u32], mut vertex: u32| {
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
        let [a, b] = pair.map(|vertex| leader(&mut leaders, vertex));
        leaders[a.max(b)] = a.min(b) as u32;
    }
    let (mut shells, mut numbers) = (Vec::new(), vec![u32::MAX; leaders.len()]);
    for (index, &[corner, ..]) in (0..).zip(&mesh.triangles) {
        let number = &mut numbers[leader(&mut leaders, corner)];
        if *number == u32::MAX {
            *number = shells.len() as u32;
            shells.push(Shell { bounds: Aabb::EMPTY, span: index..index, count: 0 });
        }
        let Shell { bounds, span, count } = &mut shells[*number as usize];
        (*bounds, span.end, *count) = (bounds.union(&Aabb::of(mesh.corners(index))), index + 1, *count + 1);
    }
    shells
}
