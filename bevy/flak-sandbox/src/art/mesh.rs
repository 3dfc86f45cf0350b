//! Meshes from flak's shapes, so that what is seen is what is hit.

use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Geometry, Shape};

/// Gives a mesh UVs in metres: each face is mapped from the axis that it most nearly faces.
fn mapped(mut mesh: Mesh, smooth: bool) -> Mesh {
    mesh.duplicate_vertices();
    if !smooth {
        mesh.compute_flat_normals();
    }
    let corners = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|it| it.as_float3()).unwrap_or_default();
    let uvs = corners.as_chunks::<3>().0.iter().flat_map(|face| {
        let [a, b, c] = face.map(Vec3::from);
        let axis = (b - a).cross(c - a).abs().max_position();
        [a, b, c].map(|corner| [corner.zy(), corner.xz(), corner.xy()][axis])
    });
    let uvs: Vec<_> = uvs.collect();
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
}

pub fn faceted(mesh: impl Into<Mesh>) -> Mesh {
    mapped(mesh.into(), false)
}

pub fn smooth(mesh: impl Into<Mesh>) -> Mesh {
    mapped(mesh.into(), true)
}

pub fn of_triangles(corners: Vec<Vec3>, triangles: &[[u32; 3]]) -> Mesh {
    Mesh::new(bevy::mesh::PrimitiveTopology::TriangleList, default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_indices(bevy::mesh::Indices::U32(triangles.as_flattened().to_vec()))
}

/// The triangles of a square grid with so many points along a side, cut as those of flak's heightfields are.
pub fn grid(side: u32) -> impl Iterator<Item = [u32; 3]> {
    let squares = (0..side * (side - 1)).filter(move |i| i % side < side - 1);
    squares.flat_map(move |i| [[i, i + side, i + 1], [i + 1, i + side, i + side + 1]])
}

pub fn of_shape(shape: &Shape) -> Mesh {
    match shape.geometry() {
        Geometry::Sphere { radius, .. } => smooth(Sphere::new(radius as f32).mesh().uv(16, 10)),
        Geometry::Cuboid { size, .. } => faceted(Cuboid::from_size(size.to_bevy())),
        Geometry::Cylinder { radius, height, .. } => {
            smooth(Cylinder::new(radius as f32, height as f32).mesh().resolution(16))
        }
        Geometry::Capsule { radius, height, .. } => {
            let capsule = Capsule3d::new(radius as f32, (height - 2.0 * radius).max(0.0) as f32);
            smooth(capsule.mesh().longitudes(10).latitudes(6))
        }
        Geometry::Hull { vertices, triangles, .. } | Geometry::Mesh { vertices, triangles, .. } => {
            faceted(of_triangles(vertices.iter().map(ToBevy::to_bevy).collect(), triangles))
        }
        other => unreachable!("no model here has a {other:?}"),
    }
}

/// A box about the origin, with its edges cut off.
pub fn bevelled(size: Vec3) -> Mesh {
    let cut = 0.16 * size.min_element();
    let sign = |corner: u32| Vec3::from([0, 1, 2].map(|axis| if corner >> axis & 1 == 0 { -1.0 } else { 1.0 }));
    let corners =
        (0..8).flat_map(|corner| Vec3::AXES.map(|axis| (sign(corner) * (0.5 * size - cut + axis * cut)).to_array()));
    Shape::hull(corners).map_or_else(|_| faceted(Cuboid::from_size(size)), |hull| of_shape(&hull))
}
