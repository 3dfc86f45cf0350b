//! The shapes of parts.

mod batch;
mod convex;
mod faces;
mod heightfield;
mod heights;
mod holes;
mod hull;
mod interior;
mod line;
mod mesh;
mod nearest;
mod overlap;
mod parabola;
mod rounded;
mod shells;
mod stored;
mod triangle;

use std::fmt;
use std::sync::Arc;

use crate::base::{Aabb, Digest, Hasher, Result, Vec3, error, limits, prefetch_lines};
use convex::Convex;
use heightfield::Heightfield;
use interior::Winding;
use mesh::Mesh;

pub(crate) use batch::MeshCast;
pub(crate) use faces::Face;
pub use holes::Hole;
pub(crate) use holes::Holes;
pub(crate) use line::{Entry, Exit, Line, Side, TOUCH, touch_along};
pub use overlap::Region;
pub(crate) use parabola::{CastResult, FaceHit, FlatShape, Parabola, SAG};

/// The shape of a part. It never changes, and a clone shares it, so a thousand crates cost one mesh.
///
/// ```
/// use flak::Shape;
///
/// let corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
/// assert!(Shape::mesh(corners, [[0, 1, 2]])?.is_open());
/// assert!(Shape::sphere(-1.0).is_err());
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone)]
pub struct Shape(Arc<ShapeData>);

struct ShapeData {
    kind: ShapeKind,
    bounds: Aabb,
    digest: u64,
}

enum ShapeKind {
    Convex(Convex),
    Heightfield(Heightfield),
    Mesh(Box<Mesh>),
}

/// A [`Shape`] read back, for drawing. Match its variants with `..`, since they may gain fields.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the arguments of the constructor that each variant links to")]
pub enum Geometry<'a> {
    /// See [`Shape::sphere`].
    #[non_exhaustive]
    Sphere { radius: f64 },
    /// See [`Shape::cuboid`].
    #[non_exhaustive]
    Cuboid { size: Vec3 },
    /// See [`Shape::capsule`].
    #[non_exhaustive]
    Capsule { radius: f64, height: f64 },
    /// See [`Shape::cylinder`].
    #[non_exhaustive]
    Cylinder { radius: f64, height: f64 },
    /// See [`Shape::hull`]. The triangles are its faces, anticlockwise from outside.
    #[non_exhaustive]
    Hull { vertices: &'a [Vec3], triangles: &'a [[u32; 3]] },
    /// See [`Shape::plane`].
    #[non_exhaustive]
    Plane { normal: Vec3 },
    /// See [`Shape::heightfield`].
    #[non_exhaustive]
    Heightfield { columns: usize, heights: &'a [f64], size: [f64; 2] },
    /// See [`Shape::mesh`] and [`Shape::hollow_mesh`].
    #[non_exhaustive]
    Mesh { vertices: &'a [Vec3], triangles: &'a [[u32; 3]], skin: Option<f64> },
}

impl Shape {
    /// A ball about the origin.
    pub fn sphere(radius: f64) -> Result<Self> {
        error::positive("radius", radius, limits::SIZE)?;
        Ok(Self::convex(Convex::Sphere { radius }))
    }

    /// A box about the origin, with these full sizes along X, Y and Z.
    pub fn cuboid(size: impl Into<Vec3>) -> Result<Self> {
        let size = size.into();
        size.to_array().into_iter().try_for_each(|side| error::positive("size", side, limits::SIZE))?;
        Ok(Self::convex(Convex::Cuboid { half: size * 0.5 }))
    }

    /// A capsule about the origin, along Y. `height` is from tip to tip; under twice the radius, it is a ball.
    pub fn capsule(radius: f64, height: f64) -> Result<Self> {
        error::positive("radius", radius, limits::SIZE)?;
        error::positive("height", height, limits::SIZE)?;
        Ok(Self::convex(Convex::Capsule { radius, half: (0.5 * height - radius).max(0.0) }))
    }

    /// A cylinder about the origin, along Y.
    pub fn cylinder(radius: f64, height: f64) -> Result<Self> {
        error::positive("radius", radius, limits::SIZE)?;
        error::positive("height", height, limits::SIZE)?;
        Ok(Self::convex(Convex::Cylinder { radius, half: 0.5 * height }))
    }

    /// The convex hull of points that do not all lie in one plane.
    pub fn hull(points: impl IntoIterator<Item = impl Into<Vec3>>) -> Result<Self> {
        let points = collect_points("hull", points, limits::HULL_POINTS)?;
        Ok(Self::convex(Convex::Hull(Box::new(hull::Hull::new(&points)?))))
    }

    /// A plane through the origin that faces along `normal`, with all behind it solid.
    pub fn plane(normal: impl Into<Vec3>) -> Result<Self> {
        Ok(Self::convex(Convex::Plane { normal: error::direction("plane", normal.into())? }))
    }

    /// Terrain, centred on the origin, `size` metres along X and Z. `heights` holds rows of `columns` samples:
    /// a row runs along +X, and the rows follow each other along +Z. Each square is cut in two from its (+X, −Z)
    /// corner to its (−X, +Z) corner. It is solid to 1 km under its lowest point.
    pub fn heightfield(
        columns: usize,
        heights: impl IntoIterator<Item = impl Into<f64>>,
        size: [f64; 2],
    ) -> Result<Self> {
        let heights = collect("heights", heights.into_iter().map(Into::into), limits::TRIANGLES)?;
        let field = Heightfield::new(columns, heights, size)?;
        Ok(Self::new(field.bounds, ShapeKind::Heightfield(field)))
    }

    /// A triangle mesh, whose fronts are anticlockwise. It need not be closed: it is solid from a front face to the
    /// back face that matches it along a path, and a face with no match is a plate 2 cm thick. One that is closed and
    /// wound outward is solid from inside too.
    pub fn mesh(
        vertices: impl IntoIterator<Item = impl Into<Vec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) -> Result<Self> {
        Self::triangles(vertices, triangles, None)
    }

    /// A triangle mesh whose every face is a plate `skin` metres thick, as a car's body or a barrel is.
    pub fn hollow_mesh(
        vertices: impl IntoIterator<Item = impl Into<Vec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        skin: f64,
    ) -> Result<Self> {
        error::positive("skin", skin, 1e4)?;
        Self::triangles(vertices, triangles, Some(skin))
    }

    /// What it is, for drawing.
    pub fn geometry(&self) -> Geometry<'_> {
        self.0.kind.geometry()
    }

    /// Whether it is a mesh with a hole or a loose edge.
    pub fn is_open(&self) -> bool {
        matches!(&self.0.kind, ShapeKind::Mesh(mesh) if mesh.winding == Winding::Open)
    }

    /// Whether it is a closed mesh whose fronts face inward, or both ways. That is a hollow room, whose walls are plates.
    pub fn is_wound_inward(&self) -> bool {
        matches!(&self.0.kind, ShapeKind::Mesh(mesh) if mesh.winding == Winding::Inward)
    }

    fn triangles(
        vertices: impl IntoIterator<Item = impl Into<Vec3>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        skin: Option<f64>,
    ) -> Result<Self> {
        let vertices = collect_points("vertices", vertices, 3 * limits::TRIANGLES)?;
        let mesh = Mesh::new(vertices, collect("triangles", triangles.into_iter(), limits::TRIANGLES)?, skin)?;
        Ok(Self::new(mesh.tree.bounds, ShapeKind::Mesh(Box::new(mesh))))
    }

    fn convex(convex: Convex) -> Self {
        Self::new(convex.bounds(), ShapeKind::Convex(convex))
    }

    fn new(bounds: Aabb, kind: ShapeKind) -> Self {
        let digest = Hasher::default().add(&kind.geometry()).finish();
        Self(Arc::new(ShapeData { kind, bounds, digest }))
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        prefetch_lines(&*self.0, size_of::<ShapeData>().div_ceil(64) + 1);
    }

    pub(crate) fn is_mesh(&self) -> bool {
        matches!(self.0.kind, ShapeKind::Mesh(_))
    }

    pub(crate) fn is_convex(&self) -> bool {
        matches!(self.0.kind, ShapeKind::Convex(_))
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    #[inline]
    pub(crate) fn bounds(&self) -> &Aabb {
        &self.0.bounds
    }

    #[inline]
    pub(crate) fn terrain(&self) -> Option<&Heightfield> {
        if let ShapeKind::Heightfield(field) = &self.0.kind { Some(field) } else { None }
    }

    /// Gives boxes that together hold it, about `size` wide where that follows it more closely than one box would.
    pub(crate) fn cover(&self, size: f64, visit: &mut dyn FnMut(Aabb)) {
        match &self.0.kind {
            ShapeKind::Convex(_) => visit(self.0.bounds),
            ShapeKind::Heightfield(field) => field.cover(size, visit),
            ShapeKind::Mesh(mesh) => mesh.tree.cover(size, visit),
        }
    }
}

impl ShapeKind {
    fn geometry(&self) -> Geometry<'_> {
        match self {
            Self::Convex(convex) => convex.geometry(),
            Self::Heightfield(field) => field.geometry(),
            Self::Mesh(mesh) => {
                Geometry::Mesh { vertices: &mesh.vertices, triangles: &mesh.triangles, skin: mesh.skin }
            }
        }
    }
}

/// Stops reading at the limit, so that an endless iterator is refused too.
fn collect<T>(field: &'static str, items: impl Iterator<Item = T>, limit: usize) -> Result<Vec<T>> {
    let items: Vec<T> = items.take(limit + 1).collect();
    if items.len() > limit {
        return Err(error::invalid(field, format_args!("must hold at most {limit} entries")));
    }
    Ok(items)
}

fn collect_points(
    field: &'static str,
    points: impl IntoIterator<Item = impl Into<Vec3>>,
    limit: usize,
) -> Result<Vec<Vec3>> {
    let points = collect(field, points.into_iter().map(Into::into), limit)?;
    points.iter().try_for_each(|&point| error::vector(field, point, limits::SIZE))?;
    Ok(points)
}

impl Digest for Geometry<'_> {
    fn digest(&self, hasher: &mut Hasher) {
        match *self {
            Self::Sphere { radius } => hasher.add(&(0u32, radius)),
            Self::Cuboid { size } => hasher.add(&(1u32, size)),
            Self::Capsule { radius, height } => hasher.add(&(2u32, [radius, height])),
            Self::Cylinder { radius, height } => hasher.add(&(3u32, [radius, height])),
            Self::Hull { vertices, triangles } => hasher.add(&4u32).add(vertices).add(triangles),
            Self::Plane { normal } => hasher.add(&(5u32, normal)),
            Self::Heightfield { columns, heights, size } => hasher.add(&(6u32, (columns, size))).add(heights),
            Self::Mesh { vertices, triangles, skin } => hasher.add(&(7u32, skin)).add(vertices).add(triangles),
        };
    }
}

impl Digest for Shape {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.0.digest);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for ShapeData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind.geometry() {
            Geometry::Mesh { triangles, .. } => write!(f, "Mesh({} triangles) {:016x}", triangles.len(), self.digest),
            Geometry::Heightfield { heights, .. } => {
                write!(f, "Heightfield({} samples) {:016x}", heights.len(), self.digest)
            }
            geometry => geometry.fmt(f),
        }
    }
}
