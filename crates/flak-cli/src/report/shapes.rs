//! Shapes as the page draws them, with large meshes simplified to fit a budget of triangles.

use super::data::{self, rounded};
use super::limits;
use flak::{Geometry, Shape, Vec3};
use std::collections::{BTreeMap, BTreeSet};

/// Gathers the distinct shapes of the parts that are drawn.
#[derive(Default)]
pub struct Shapes<'a> {
    /// Each with how often it is used.
    found: Vec<(Geometry<'a>, usize)>,
    indices: BTreeMap<(u8, [u64; 3]), usize>,
}

impl<'a> Shapes<'a> {
    /// Its index in the list that [`finish`](Self::finish) makes.
    pub fn add(&mut self, shape: &'a Shape) -> usize {
        let index = *self.indices.entry(identity(shape)).or_insert(self.found.len());
        if index == self.found.len() {
            self.found.push((shape.geometry(), 0));
        }
        self.found[index].1 += 1;
        index
    }

    /// The shapes, and how many of them were simplified.
    pub fn finish(&self) -> (Vec<data::Shape>, usize) {
        let sizes: Vec<_> = self.found.iter().map(|(geometry, uses)| (triangles_in(geometry), *uses)).collect();
        let stored = fair_share(sizes.iter().map(|&(size, _)| size), limits::TRIANGLES);
        let in_view = fair_share(sizes.iter().map(|&(size, uses)| size * uses), limits::TRIANGLES_IN_VIEW);
        let most = |uses: usize| stored.min(in_view / uses).max(BOX.len() * 2);
        let shapes = self.found.iter().map(|&(geometry, uses)| drawn(geometry, most(uses))).collect();
        (shapes, sizes.iter().filter(|&&(size, uses)| size > most(uses)).count())
    }
}

/// What tells a shape from another. Clones of a shape share its arrays, so for a large one that is their address.
pub fn identity(shape: &Shape) -> (u8, [u64; 3]) {
    match shape.geometry() {
        Geometry::Sphere { radius, .. } => (0, [radius.to_bits(); 3]),
        Geometry::Cuboid { size, .. } => (1, size.to_array().map(f64::to_bits)),
        Geometry::Hull { triangles, .. } | Geometry::Mesh { triangles, .. } => (2, [triangles.as_ptr() as u64; 3]),
        Geometry::Heightfield { heights, .. } => (3, [heights.as_ptr() as u64; 3]),
        Geometry::Capsule { radius, height, .. } => (4, [radius, height, 0.0].map(f64::to_bits)),
        Geometry::Cylinder { radius, height, .. } => (5, [radius, height, 0.0].map(f64::to_bits)),
        Geometry::Plane { normal, .. } => (6, normal.to_array().map(f64::to_bits)),
        _ => (7, [0; 3]),
    }
}

fn triangles_in(geometry: &Geometry) -> usize {
    match *geometry {
        Geometry::Hull { triangles, .. } | Geometry::Mesh { triangles, .. } => triangles.len(),
        Geometry::Heightfield { columns, heights, .. } => 2 * (columns - 1) * (heights.len() / columns - 1),
        _ => 0,
    }
}

/// The highest cap under which some demands add up to no more than a budget.
fn fair_share(demands: impl Iterator<Item = usize>, mut budget: usize) -> usize {
    let mut demands: Vec<usize> = demands.collect();
    demands.sort_unstable();
    for (met, demand) in demands.iter().enumerate() {
        let share = budget / (demands.len() - met);
        if *demand > share {
            return share;
        }
        budget -= demand;
    }
    usize::MAX
}

fn drawn(geometry: Geometry, most: usize) -> data::Shape {
    match geometry {
        Geometry::Sphere { radius, .. } => data::Shape::Sphere { radius },
        Geometry::Cuboid { size, .. } => data::Shape::Box { size: size.to_array() },
        Geometry::Capsule { radius, height, .. } => {
            data::Shape::Capsule { radius, height: (height - 2.0 * radius).max(0.0) }
        }
        Geometry::Cylinder { radius, height, .. } => data::Shape::Cylinder { radius, height },
        Geometry::Plane { normal, .. } => data::Shape::Plane { normal: normal.to_array() },
        Geometry::Hull { vertices, triangles, .. } | Geometry::Mesh { vertices, triangles, .. } => {
            data::Shape::Mesh(simplified(vertices, triangles, most))
        }
        Geometry::Heightfield { columns, heights, size, .. } => {
            data::Shape::Terrain(terrain(columns, heights, size, most))
        }
        _ => data::Shape::Mesh(data::Mesh::default()),
    }
}

/// A heightfield's triangles, from evenly spaced rows and columns if all would be too many.
fn terrain(columns: usize, heights: &[f64], size: [f64; 2], most: usize) -> data::Mesh {
    let squares = [columns - 1, heights.len() / columns - 1];
    let share = (most as f64 / (2 * squares[0] * squares[1]) as f64).sqrt().min(1.0);
    let across = ((squares[0] as f64 * share) as usize).clamp(1, most / 2);
    let along = squares[1].min(most / 2 / across);
    let mut mesh = data::Mesh::default();
    for row in (0..=along).map(|i| i * squares[1] / along) {
        for column in (0..=across).map(|i| i * squares[0] / across) {
            let x = (column as f64 / squares[0] as f64 - 0.5) * size[0];
            let z = (row as f64 / squares[1] as f64 - 0.5) * size[1];
            mesh.vertices.extend([x, heights[row * columns + column], z].map(|metres| rounded(metres, 1e4)));
        }
    }
    let width = across as u32 + 1;
    for corner in (0..along as u32).flat_map(|row| (0..width - 1).map(move |column| row * width + column)) {
        mesh.triangles.extend([corner, corner + width, corner + 1, corner + 1, corner + width, corner + width + 1]);
    }
    mesh
}

/// The faces of a box whose corner `i` is on the high side of the axes that are set in `i`.
const BOX: [[u32; 4]; 6] = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

/// A mesh with its coincident vertices joined and, on ever coarser grids until it fits, all those in one cell:
/// Rossignac and Borrel's vertex clustering. What no grid suits becomes its bounding box.
fn simplified(vertices: &[Vec3], triangles: &[[u32; 3]], most: usize) -> data::Mesh {
    let corners = || triangles.iter().flatten().map(|&index| vertices[index as usize].to_array());
    let low = corners().fold([f64::MAX; 3], |low, corner| [0, 1, 2].map(|axis| low[axis].min(corner[axis])));
    let high = corners().fold([f64::MIN; 3], |high, corner| [0, 1, 2].map(|axis| high[axis].max(corner[axis])));
    let longest = (0..3).map(|axis| high[axis] - low[axis]).fold(0.0, f64::max);
    // Cells are about cubes, but every axis has two, so that a thin wall keeps both its sides.
    let cell_of = |vertex: Vec3, cells: f64| {
        [0, 1, 2].map(|axis| {
            let extent = high[axis] - low[axis];
            let cells = (cells * extent / longest).round().max(2.0);
            ((vertex.to_array()[axis] - low[axis]) / extent * cells).min(cells - 1.0) as u32
        })
    };
    let mut cells = if triangles.len() <= most { 1e7 } else { (most as f64).sqrt().floor() };
    while cells >= 2.0 {
        match clustered(vertices, triangles, |vertex| cell_of(vertex, cells), most) {
            Some(mesh) if !mesh.triangles.is_empty() => return mesh,
            _ => cells = (cells * 0.7).floor(),
        }
    }
    data::Mesh {
        vertices: (0..24).map(|i| if (i / 3) >> (i % 3) & 1 == 1 { high[i % 3] } else { low[i % 3] }).collect(),
        triangles: BOX.iter().flat_map(|&[a, b, c, d]| [a, b, c, a, c, d]).collect(),
    }
}

/// The mesh with each cell's vertices moved to their mean, unless that leaves more than `most` triangles.
fn clustered(
    vertices: &[Vec3],
    triangles: &[[u32; 3]],
    cell_of: impl Fn(Vec3) -> [u32; 3],
    most: usize,
) -> Option<data::Mesh> {
    let mut indices = BTreeMap::new();
    let mut sums: Vec<(Vec3, f64)> = Vec::new();
    let mut seen = BTreeSet::new();
    let mut mesh = data::Mesh::default();
    for triangle in triangles {
        let corners = triangle.map(|index| vertices[index as usize]);
        let cells = corners.map(&cell_of);
        if cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0] {
            continue;
        }
        let mut joined = [0, 1, 2].map(|i| {
            let index = *indices.entry(cells[i]).or_insert(sums.len());
            sums.resize(indices.len(), (Vec3::ZERO, 0.0));
            sums[index] = (sums[index].0 + corners[i], sums[index].1 + 1.0);
            index as u32
        });
        let lowest = (0..3).min_by_key(|&i| joined[i]).unwrap_or(0);
        joined.rotate_left(lowest);
        if seen.insert(joined) {
            mesh.triangles.extend(joined);
        }
        if seen.len() > most {
            return None;
        }
    }
    mesh.vertices = sums.iter().flat_map(|&(sum, count)| sum.to_array().map(|x| rounded(x / count, 1e4))).collect();
    Some(mesh)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_demands_are_met_and_large_ones_share_the_rest() {
        assert_eq!(fair_share([500, 10, 0, 900].into_iter(), 110), 50);
        assert_eq!(fair_share([50, 60].into_iter(), 110), usize::MAX);
    }

    #[test]
    fn a_simplified_surface_fits_its_budget_and_stays_on_the_original() {
        let height = |x: f64, z: f64| (x / 9.0).sin() * (z / 7.0).cos();
        let heights: Vec<f64> =
            (0..201 * 201).map(|i| height(f64::from(i % 201 - 100) / 2.0, f64::from(i / 201 - 100) / 2.0)).collect();
        let whole = terrain(201, &heights, [100.0, 100.0], usize::MAX);
        assert_eq!(whole.triangles.len(), 3 * 80_000);
        let vertices: Vec<Vec3> = whole.vertices.as_chunks::<3>().0.iter().map(|&vertex| vertex.into()).collect();
        for mesh in
            [terrain(201, &heights, [100.0, 100.0], 8000), simplified(&vertices, whole.triangles.as_chunks().0, 8000)]
        {
            assert!((2000..=8000).contains(&(mesh.triangles.len() / 3)), "{}", mesh.triangles.len() / 3);
            assert!(mesh.vertices.chunks(3).all(|vertex| (vertex[1] - height(vertex[0], vertex[2])).abs() < 0.05));
        }
    }

    #[test]
    fn terrain_of_any_proportions_fits_its_budget() {
        let heights = vec![0.0; 20_000];
        for columns in [2, 100, 10_000] {
            assert!((1..=12).contains(&(terrain(columns, &heights, [1.0, 1.0], 12).triangles.len() / 3)));
        }
    }
}
