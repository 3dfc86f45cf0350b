//! Skeletons: the limbs and joints of a ragdoll.

mod bones;
mod build;
mod humanoid;
mod names;

use std::sync::Arc;

use crate::base::{Pose, digest_fields, digest_handles, flaw, limits};
use crate::collision::Shape;

pub use bones::Bone;

/// The limbs and joints of a [`Unit`](crate::Unit). It never changes, and a clone shares it.
///
/// It stands on y = 0 with its face toward +Z, as a glTF model does.
///
/// ```
/// let skeleton = flak::Skeleton::humanoid(1.6, 55.0)?;
/// assert_eq!(skeleton.limbs()[0].name, "pelvis");
/// assert!((skeleton.mass() - 55.0).abs() < 1e-9);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Skeleton(Arc<SkeletonData>);

#[derive(Debug)]
struct SkeletonData {
    limbs: Vec<Limb>,
    height: f64,
    mass: f64,
}
digest_handles!(Skeleton);
digest_fields!(SkeletonData as Shared: limbs, height[1e-3..=1e3], mass[1e-3..=1e9] => |shared, _| {
    let hangs = |(index, limb): (usize, &Limb)| limb.joint.is_none_or(|joint| joint.parent < index);
    let is_tree = (1..=limits::LIMBS).contains(&shared.limbs.len()) && shared.limbs.iter().enumerate().all(hangs);
    if is_tree { Ok(()) } else { Err(flaw("a skeleton's limbs do not hang together")) }
});

/// One rigid body of a ragdoll.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limb {
    /// Its name, which is its bone's.
    pub name: String,
    /// The place of its bone among those that the skeleton was made from.
    pub source: usize,
    /// A capsule about the limb's origin, along Y.
    pub shape: Shape,
    /// Its pose at rest, in the skeleton's frame.
    pub pose: Pose,
    /// Its bone's pose in the limb's frame.
    pub bone: Pose,
    /// Its mass in kg, centred on its origin.
    pub mass: f64,
    /// Its moment of inertia about every axis, in kg·m². It is more than the capsule's own, to keep joints calm.
    pub inertia: f64,
    /// What holds it to its parent. The pelvis has none.
    pub joint: Option<Joint>,
}
digest_fields!(Limb: source, shape, pose, bone, mass[1e-12..=1e9], inertia[1e-30..=1e30], joint; name);

/// A joint: two frames whose origins stay together. Its limits are the same to either side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// The limb that it hangs from, which comes earlier.
    pub parent: usize,
    /// One frame, in the parent's.
    pub in_parent: Pose,
    /// The other, in the limb's own.
    pub in_limb: Pose,
    /// The widest angle between the two X axes. At 0 the joint is a hinge.
    pub swing: f64,
    /// How far one frame turns from the other about X, to either side.
    pub twist: f64,
}
digest_fields!(Joint: parent, in_parent, in_limb, swing, twist);

impl Skeleton {
    /// Its limbs. The first is the pelvis, and each comes after its parent.
    pub fn limbs(&self) -> &[Limb] {
        &self.0.limbs
    }

    /// Its height at rest, in metres.
    pub fn height(&self) -> f64 {
        self.0.height
    }

    /// The mass of all its limbs, in kg.
    pub fn mass(&self) -> f64 {
        self.0.mass
    }
}
