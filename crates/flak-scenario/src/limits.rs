//! The limits on a file. Copies and instances count, since a few lines can ask for any number of them.

pub(crate) const TOML_BYTES: usize = 64 << 20;
/// Of any other file, and of all the buffers of one glTF.
pub(crate) const FILE_BYTES: usize = 1 << 30;
pub(crate) const INCLUDE_DEPTH: usize = 64;
/// The bytes of a name or a path.
pub(crate) const NAME: usize = 1000;
/// Roles of a game's own, and named teams.
pub(crate) const LABELS: usize = 10_000;

/// Triangles, and vertices, in one mesh file.
pub(crate) const MESH_ELEMENTS: usize = 10_000_000;
/// Runs of triangles of one node and one material, in one mesh file.
pub(crate) const MESH_PIECES: usize = 1_000_000;
/// Numbers that are read out of one glTF's buffers.
pub(crate) const GLTF_NUMBERS: usize = 200_000_000;
/// Corners of one face of an OBJ.
pub(crate) const CORNERS: usize = 10_000;
/// The sum of the squares of the corners of an OBJ's concave faces, since that is the time that cutting them may take.
pub(crate) const CUTTING: usize = 500_000_000;

/// Triangles, or else vertices, in all the shapes that are made from mesh files. A shared shape counts once.
pub(crate) const TRIANGLES: usize = 30_000_000;
/// In all bodies and kinds of missile.
pub(crate) const PARTS: usize = 1_000_000;
/// Roles in one body's `vital`.
pub(crate) const VITAL: usize = 100;
pub(crate) const LAUNCHES: usize = 100_000;
pub(crate) const EXPECTATIONS: usize = 1000;
