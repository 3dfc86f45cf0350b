//! A skeleton from a skinned model.

use super::unit::{FlakUnit, capsule};
use crate::ToFlak;
use crate::simulation::{Poses, report};
use avian3d::prelude::*;
use bevy::mesh::VertexAttributeValues;
use bevy::mesh::skinning::{SkinnedMesh, SkinnedMeshInverseBindposes};
use bevy::prelude::*;
use flak::{Bone, Skeleton};

/// Each vertex, with the place in its skin of the joint that it follows most.
fn vertices(mesh: &Mesh) -> Option<impl Iterator<Item = (Vec3, usize)>> {
    let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).ok()?.as_float3()?;
    let (VertexAttributeValues::Uint16x4(joints), VertexAttributeValues::Float32x4(weights)) =
        (mesh.try_attribute(Mesh::ATTRIBUTE_JOINT_INDEX).ok()?, mesh.try_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT).ok()?)
    else {
        return None;
    };
    let strongest =
        joints.iter().zip(weights).map(|(joints, &weights)| joints[Vec4::from(weights).max_position()].into());
    Some(positions.iter().map(|&position| position.into()).zip(strongest))
}

pub(super) fn fit(
    mut units: Query<(Entity, &mut FlakUnit, Option<&Collider>)>,
    (children, parents, names, poses): (Query<&Children>, Query<&ChildOf>, Query<&Name>, Poses),
    skins: Query<(&SkinnedMesh, &Mesh3d)>,
    (meshes, bindposes): (Option<Res<Assets<Mesh>>>, Option<Res<Assets<SkinnedMeshInverseBindposes>>>),
) {
    let (Some(meshes), Some(bindposes)) = (meshes, bindposes) else { return };
    for (entity, mut unit, collider) in &mut units {
        let Some(mass) = unit.unfitted else { continue };
        let skins = skins.iter_many(children.iter_descendants(entity));
        let loaded =
            skins.map(|(skin, mesh)| Some((&skin.joints, meshes.get(mesh)?, bindposes.get(&skin.inverse_bindposes)?)));
        let Some(skins) = loaded.collect::<Option<Vec<_>>>().filter(|skins| !skins.is_empty()) else { continue };

        let [radius, height] = capsule(collider).unwrap_or([unit.unit.radius, unit.unit.height]);
        let (feet, scale) = (Transform::from_xyz(0.0, 0.5 * height as f32, 0.0), poses.global(entity).scale);
        let is_joint = |it: &Entity| skins.iter().any(|(joints, ..)| joints.contains(it));
        let joints: Vec<_> = children.iter_descendants(entity).filter(is_joint).collect();
        let place = |joint: Entity| joints.iter().position(|&other| other == joint);
        let rest: Vec<_> = joints.iter().map(|&joint| feet * poses.within(entity, scale, joint)).collect();
        let bone = |(&joint, rest): (&Entity, &Transform)| {
            let mut bone = Bone::new(names.get(joint).map_or("", Name::as_str), rest.to_flak());
            bone.parent = parents.iter_ancestors(joint).find_map(place);
            bone
        };
        let mut bones: Vec<_> = joints.iter().zip(&rest).map(bone).collect();
        for (own, mesh, inverses) in &skins {
            let bound =
                |(&joint, &inverse): (&Entity, &Mat4)| place(joint).map(|at| (at, rest[at].to_matrix() * inverse));
            let bound: Vec<_> = own.iter().zip(inverses.iter()).map(bound).collect();
            for (vertex, joint) in vertices(mesh).into_iter().flatten() {
                if let Some(&Some((at, matrix))) = bound.get(joint) {
                    bones[at].skin.push(matrix.transform_point3(vertex).to_flak());
                }
            }
        }
        // If it is refused, the unit is the built-in person, and its model stays stiff.
        if let Some(skeleton) = report(format_args!("the skin of {entity}"), Skeleton::from_bones(&bones, mass)) {
            unit.unit.skeleton = skeleton;
        }
        (unit.unit.radius, unit.unit.height, unit.unfitted) = (radius, height, None);
    }
}
