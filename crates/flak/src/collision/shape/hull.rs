//! The convex hull of a cloud of points.

use super::convex::Span;
use super::line::Line;
use super::triangle;
use crate::base::{Aabb, Result, TotalSort, Vec3, error};

pub(super) struct Hull {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    /// Outward normals and offsets. Triangles of one flat face share a plane.
    pub planes: Vec<(Vec3, f64)>,
}

/// A point on a lattice of 2⁴⁰ steps across the cloud. There, which side of a face it lies on is exact in `i128`,
/// so points that share a face or an edge, as those of game shapes do, cannot confuse the builder.
type Lattice = [i128; 3];

fn normal([a, b, c]: [Lattice; 3]) -> Lattice {
    let (u, v) = ([0, 1, 2].map(|i| b[i] - a[i]), [0, 1, 2].map(|i| c[i] - a[i]));
    [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
}

struct HullFace {
    corners: [u32; 3],
    normal: Lattice,
    offset: i128,
}

impl HullFace {
    fn new(points: &[Lattice], corners: [u32; 3]) -> Self {
        let mut face = Self { corners, normal: normal(corners.map(|i| points[i as usize])), offset: 0 };
        face.offset = face.height(points[corners[0] as usize]);
        face
    }

    fn height(&self, point: Lattice) -> i128 {
        (0..3).map(|i| self.normal[i] * point[i]).sum::<i128>() - self.offset
    }

    fn unit_normal(&self) -> Vec3 {
        Vec3::from(self.normal.map(|value| value as f64)).unit().unwrap_or(Vec3::ZERO)
    }
}

/// Four faces round four points far apart, unless all the points lie in a plane.
fn tetrahedron(points: &[Lattice]) -> Option<Vec<HullFace>> {
    let farthest =
        |measure: &dyn Fn(Lattice) -> i128| (0..points.len() as u32).max_by_key(|&i| measure(points[i as usize]));
    let size = |v: Lattice| v.into_iter().map(i128::abs).sum::<i128>();
    let first = *points.first()?;
    let b = farthest(&|point| size([0, 1, 2].map(|i| point[i] - first[i])))?;
    let c = farthest(&|point| size(normal([first, points[b as usize], point])))?;
    let base = HullFace::new(points, [0, b, c]);
    let d = farthest(&|point| base.height(point).abs())?;
    let height = base.height(points[d as usize]);
    // A few steps of the lattice are only rounding.
    if height.abs() <= 16 * size(base.normal) {
        return None;
    }
    let (b, c) = if height > 0 { (c, b) } else { (b, c) };
    Some([[0, b, c], [b, 0, d], [c, b, d], [0, c, d]].map(|corners| HullFace::new(points, corners)).into())
}

impl Hull {
    /// Adds the points one by one: each takes the place of the faces that it can see.
    pub fn new(points: &[Vec3]) -> Result<Self> {
        let bounds = Aabb::of(points.iter().copied());
        let scale = (1u64 << 40) as f64 / bounds.size().largest();
        let snap = |point: &Vec3| ((*point - bounds.low) * scale).to_array().map(|value| value.round() as i128);
        let lattice: Vec<Lattice> = points.iter().map(snap).collect();
        let mut faces = (scale.is_finite().then(|| tetrahedron(&lattice)).flatten())
            .ok_or_else(|| error::invalid("hull", "needs at least 4 points that do not lie in one plane"))?;
        let mut edges = Vec::new();
        for (index, &point) in lattice.iter().enumerate() {
            edges.clear();
            for HullFace { corners: [a, b, c], .. } in faces.extract_if(.., |face| face.height(point) > 0) {
                edges.extend([[a, b], [b, c], [c, a]]);
            }
            edges.sort_total();
            let horizon = edges.iter().filter(|&&[a, b]| edges.binary_search(&[b, a]).is_err());
            faces.extend(horizon.map(|&[a, b]| HullFace::new(&lattice, [a, b, index as u32])));
        }

        let mut used: Vec<u32> = faces.iter().flat_map(|face| face.corners).collect();
        used.sort_total();
        used.dedup();
        let vertices: Vec<Vec3> = used.iter().map(|&i| points[i as usize]).collect();
        let triangles =
            faces.iter().map(|face| face.corners.map(|i| used.partition_point(|&j| j < i) as u32)).collect();
        let mut planes: Vec<(Vec3, f64)> = Vec::new();
        for normal in faces.iter().map(HullFace::unit_normal) {
            if planes.iter().all(|(other, _)| (*other - normal).largest() > 1e-10) {
                planes.push((normal, vertices.iter().map(|vertex| normal.dot(*vertex)).fold(f64::MIN, f64::max)));
            }
        }
        Ok(Self { vertices, triangles, planes })
    }

    pub fn span(&self, line: &Line) -> Option<Span> {
        self.planes.iter().try_fold(Span::endless(line), |span, &(normal, offset)| {
            span.behind(normal, normal.dot(line.from) - offset, normal.dot(line.direction))
        })
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.planes.iter().all(|&(normal, offset)| normal.dot(point) <= offset)
    }

    /// Its nearest point to a point outside it.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let on_faces =
            self.triangles.iter().map(|corners| triangle::nearest(corners.map(|i| self.vertices[i as usize]), point));
        triangle::nearest_of(on_faces, point)
    }
}
