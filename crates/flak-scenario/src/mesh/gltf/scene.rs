//! A glTF's tree of nodes, flattened into triangles in the scene's frame (§3.5, §3.7).

use super::buffers::Buffers;
use super::document::{self, Document, Primitive, Skin, item};
use super::skin::Rig;
use crate::error::{Error, Result};
use crate::mesh::affine::Affine;
use crate::mesh::{Model, Node, Piece, checked_name, within_limit};

const INSTANCING: &str = "EXT_mesh_gpu_instancing";

pub(super) fn flatten(document: &Document, buffers: &mut Buffers) -> Result<Model> {
    let mut model = Model::default();
    let mut places = vec![None; document.nodes.len()];
    let (mut order, mut rig) = (Vec::new(), Rig::new(document));
    let mut waiting: Vec<_> = roots(document)?.into_iter().rev().map(|root| (root, None, Affine::IDENTITY)).collect();
    while let Some((index, parent, above)) = waiting.pop() {
        let node = item(&document.nodes, index, "node")?;
        let place = above.after(&own_place(node));
        if places[index].replace(place).is_some() {
            return Err(Error::new(format!("node {index} has two parents, or is its own ancestor")));
        }
        waiting.extend(node.children.iter().rev().map(|&child| (child, Some(order.len()), place)));
        let name = node.name.as_deref().or_else(|| document.meshes.get(node.mesh?)?.name.as_deref());
        let name = name.map(checked_name).transpose()?.map_or_else(|| format!("node {index}"), str::to_owned);
        rig.visit(index, &node.children, &name, &place);
        model.nodes.push(Node { name, parent });
        order.push((node, place));
    }

    super::size::check(document, order.iter().map(|&(node, _)| node))?;
    let mut triangle_count = 0;
    for (index, (node, place)) in order.into_iter().enumerate() {
        let Some(mesh) = node.mesh else { continue };
        if node.extensions.contains_key(INSTANCING) {
            return Err(super::unsupported(INSTANCING));
        }
        let skin = node.skin.map(|skin| joints(item(&document.skins, skin, "skin")?, &places, buffers)).transpose()?;
        for primitive in &item(&document.meshes, mesh, "mesh")?.primitives {
            let Some(&positions) = primitive.attributes.get("POSITION") else { continue };
            let mut vertices = buffers.read::<3>(positions, "VEC3")?;
            let mut triangles = triangles(primitive, vertices.len(), buffers)?;
            triangle_count += triangles.len();
            within_limit(triangle_count)?;
            let mirrored = match &skin {
                Some(joints) if primitive.attributes.contains_key("JOINTS_0") => {
                    let leaders = bend(&mut vertices, primitive, joints, buffers)?;
                    let nodes = &item(&document.skins, node.skin.unwrap_or(0), "skin")?.joints;
                    for (leader, &vertex) in leaders.into_iter().zip(&vertices) {
                        leader.into_iter().for_each(|joint| rig.attach(nodes[joint], vertex));
                    }
                    joints.first().is_some_and(Affine::mirrors)
                }
                _ => {
                    vertices.iter_mut().for_each(|vertex| *vertex = place.point(*vertex));
                    place.mirrors()
                }
            };
            if mirrored {
                triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
            }
            let material = primitive.material.and_then(|material| document.materials.get(material)?.name.as_deref());
            let material = material.map(checked_name).transpose()?.map(str::to_owned);
            model.pieces.push(Piece { node: index, material, vertices, triangles });
        }
    }
    Ok(Model { bones: rig.bones, ..model })
}

/// The nodes of the default scene, or of the first, or else all that have no parent.
fn roots(document: &Document) -> Result<Vec<usize>> {
    if !document.scenes.is_empty() {
        return Ok(item(&document.scenes, document.scene.unwrap_or(0), "scene")?.nodes.clone());
    }
    let mut children: Vec<usize> = document.nodes.iter().flat_map(|node| node.children.iter().copied()).collect();
    children.sort_unstable();
    Ok((0..document.nodes.len()).filter(|node| children.binary_search(node).is_err()).collect())
}

fn own_place(node: &document::Node) -> Affine {
    node.matrix.as_ref().map(Affine::from_matrix).unwrap_or_else(|| {
        let rotation = node.rotation.unwrap_or([0.0, 0.0, 0.0, 1.0]);
        Affine::from_parts(node.translation.unwrap_or([0.0; 3]), rotation, node.scale.unwrap_or([1.0; 3]))
    })
}

fn triangles(primitive: &Primitive, vertices: usize, buffers: &mut Buffers) -> Result<Vec<[u32; 3]>> {
    let corners: Vec<u32> = match primitive.indices {
        Some(indices) => buffers.read::<1>(indices, "SCALAR")?.into_iter().map(|[index]| index as u32).collect(),
        None => (0..vertices as u32).collect(),
    };
    if let Some(corner) = corners.iter().find(|&&corner| corner as usize >= vertices) {
        return Err(Error::new(format!("a triangle uses vertex {corner}, but there are only {vertices}")));
    }
    let threes = corners.windows(3);
    Ok(match primitive.mode.unwrap_or(4) {
        4 => corners.as_chunks().0.to_vec(),
        // A strip, in which every other triangle is wound backwards, and a fan.
        5 => threes.enumerate().map(|(i, c)| [c[0], c[1 + i % 2], c[2 - i % 2]]).collect(),
        6 => threes.map(|c| [c[1], c[2], corners[0]]).collect(),
        // Points and lines stop nothing.
        _ => Vec::new(),
    })
}

/// For each joint, its place in the scene times its inverse bind matrix.
fn joints(skin: &Skin, places: &[Option<Affine>], buffers: &mut Buffers) -> Result<Vec<Affine>> {
    let inverses = skin.inverse_bind_matrices.map(|matrices| buffers.read::<16>(matrices, "MAT4")).transpose()?;
    let joint = |(i, &joint): (usize, &usize)| {
        let place =
            item(places, joint, "node")?.ok_or_else(|| Error::new(format!("joint {joint} is not in the scene")))?;
        match &inverses {
            Some(inverses) => Ok(place.after(&Affine::from_matrix(item(inverses, i, "inverse bind matrix")?))),
            None => Ok(place),
        }
    };
    skin.joints.iter().enumerate().map(joint).collect()
}

/// Moves skinned vertices to where the skeleton stands in the file: v' = Σ wᵢ·Jᵢ·v / Σ wᵢ.
/// Returns the joint that each follows most.
fn bend(
    vertices: &mut [[f64; 3]],
    primitive: &Primitive,
    joints: &[Affine],
    buffers: &mut Buffers,
) -> Result<Vec<Option<usize>>> {
    let mut sums = vec![([0.0; 3], 0.0, (0.0, None)); vertices.len()];
    for set in 0.. {
        let attribute = |name: &str| primitive.attributes.get(&format!("{name}_{set}")).copied();
        let (Some(indices), Some(weights)) = (attribute("JOINTS"), attribute("WEIGHTS")) else { break };
        let influences = buffers.read::<4>(indices, "VEC4")?.into_iter().zip(buffers.read::<4>(weights, "VEC4")?);
        for ((vertex, (sum, total, leader)), (indices, weights)) in vertices.iter().zip(&mut sums).zip(influences) {
            for (joint, weight) in indices.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0) {
                let moved = item(joints, joint as usize, "joint")?.point(*vertex);
                *sum = [0, 1, 2].map(|i| sum[i] + weight * moved[i]);
                *total += weight;
                *leader = if weight > leader.0 { (weight, Some(joint as usize)) } else { *leader };
            }
        }
    }
    for (vertex, (sum, total, _)) in vertices.iter_mut().zip(&sums).filter(|(_, (_, total, _))| *total > 0.0) {
        *vertex = sum.map(|x| x / total);
    }
    Ok(sums.into_iter().map(|(_, _, leader)| leader.1).collect())
}
