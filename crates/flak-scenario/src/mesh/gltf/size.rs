//! The size of a glTF, from its counts alone, so that one that is too large is refused before it is read.

use super::document::{Document, Mesh, Node, Skin};
use super::primitive::triangle_count;
use crate::error::Result;
use crate::limits;
use crate::mesh::{at_most, within_limit};

/// The counts are floats, which no file can overflow.
#[derive(Clone, Copy, Default)]
struct Size {
    primitives: f64,
    vertices: f64,
    triangles: f64,
    numbers: f64,
    /// The morph targets that are in use.
    morphs: f64,
}

/// `nodes` are those of the scene. An index that dangles counts for nothing, and is refused when it is followed.
pub(super) fn check<'a>(document: &Document, nodes: impl Iterator<Item = &'a Node>) -> Result<()> {
    let count = |accessor: usize| {
        let accessor = document.accessors.get(accessor);
        accessor.map_or(0.0, |it| it.count.max(it.sparse.as_ref().map_or(0, |sparse| sparse.count)) as f64)
    };
    let in_use = |weights: &[f64]| weights.iter().filter(|&&weight| weight != 0.0).count() as f64;
    let of_mesh = |mesh: &Mesh| {
        let mut size =
            Size { primitives: mesh.primitives.len() as f64, morphs: in_use(&mesh.weights), ..Size::default() };
        for primitive in &mesh.primitives {
            size.numbers += primitive.indices.map_or(0.0, count);
            let corners = primitive.indices.or(primitive.attributes.get("POSITION").copied()).map_or(0.0, count);
            size.triangles += triangle_count(primitive, corners as usize) as f64;
            for (name, &accessor) in &primitive.attributes {
                if name == "POSITION" {
                    size.vertices += count(accessor);
                    size.numbers += 3.0 * count(accessor);
                } else if name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_") {
                    size.numbers += 4.0 * count(accessor).max(1.0);
                }
            }
        }
        size
    };
    let of_skin = |skin: &Skin| 16.0 * skin.inverse_bind_matrices.map_or(0.0, count).max(skin.joints.len() as f64);

    let (meshes, mut all) = (Vec::from_iter(document.meshes.iter().map(of_mesh)), Size::default());
    for node in nodes {
        let Some(mesh) = node.mesh.and_then(|mesh| meshes.get(mesh)) else { continue };
        all.primitives += mesh.primitives;
        let instances = node.extensions.instancing.iter().flat_map(|instancing| instancing.attributes.values());
        let instances = instances.map(|&accessor| count(accessor)).fold(1.0, f64::max);
        all.vertices += mesh.vertices * instances;
        all.triangles += mesh.triangles * instances;
        // Each instance has a translation, a rotation and a scale, and is visited for each primitive.
        all.numbers += (instances - 1.0) * (10.0 + mesh.primitives);
        let morphs = node.weights.as_ref().map_or(mesh.morphs, |weights| in_use(weights));
        all.numbers += morphs * (3.0 * mesh.vertices + mesh.primitives);
        all.numbers += mesh.numbers + node.skin.and_then(|skin| document.skins.get(skin)).map_or(0.0, of_skin);
    }
    within_limit(all.vertices as usize)?;
    at_most(all.primitives as usize, limits::MESH_PIECES, "primitives")?;
    at_most(all.numbers as usize, limits::GLTF_NUMBERS, "numbers in its vertices, indices and skins")?;
    within_limit(all.triangles as usize)
}
