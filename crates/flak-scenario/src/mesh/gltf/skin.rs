//! A glTF's skins as flak's bones.

use flak::Bone;

use super::document::Document;
use crate::mesh::affine::Affine;

/// The joints of every skin, in the order of the scene.
#[derive(Default)]
pub(super) struct Rig {
    pub bones: Vec<Bone>,
    is_joint: Vec<bool>,
    /// For each of the file's nodes, its bone or the nearest above it.
    bone_of: Vec<Option<usize>>,
}

impl Rig {
    pub fn new(document: &Document) -> Self {
        let mut is_joint = vec![false; document.nodes.len()];
        for &joint in document.skins.iter().flat_map(|skin| &skin.joints) {
            is_joint.get_mut(joint).into_iter().for_each(|is_joint| *is_joint = true);
        }
        Self { bones: Vec::new(), bone_of: vec![None; is_joint.len()], is_joint }
    }

    /// Takes in a node, after its parent.
    pub fn visit(&mut self, node: usize, children: &[usize], name: &str, place: &Affine) {
        if self.is_joint[node] {
            let mut bone = Bone::new(name, place.pose());
            bone.parent = self.bone_of[node].replace(self.bones.len());
            self.bones.push(bone);
        }
        let bone = self.bone_of[node];
        children.iter().for_each(|&child| self.bone_of.get_mut(child).into_iter().for_each(|above| *above = bone));
    }

    /// Gives a vertex to the bone of a node.
    pub fn attach(&mut self, node: usize, vertex: [f64; 3]) {
        if let Some(&Some(bone)) = self.bone_of.get(node) {
            self.bones[bone].skin.push(vertex.into());
        }
    }
}
