//! Works out a skeleton's masses and joints from its capsules and their kinds.

use std::sync::Arc;

use super::{Joint, Limb, Skeleton, SkeletonData};
use crate::base::{Pose, Result, Rotation, Vec3, error};
use crate::collision::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LimbKind {
    Pelvis,
    Chest,
    Head,
    UpperArm,
    Forearm,
    Thigh,
    Shin,
    /// A limb of something that is not built like a person.
    Other,
}

/// A limb in the skeleton's frame, before it has a mass or a joint.
pub(super) struct Draft {
    pub name: String,
    pub source: usize,
    pub parent: Option<usize>,
    pub kind: LimbKind,
    /// Its origin is the joint.
    pub bone: Pose,
    /// The unit vector from the joint along the limb.
    pub way: Vec3,
    /// The centres of the capsule's two ends.
    pub ends: [Vec3; 2],
    pub radius: f64,
}

impl Draft {
    fn length(&self) -> f64 {
        (self.ends[1] - self.ends[0]).length() + 2.0 * self.radius
    }

    fn pose(&self) -> Pose {
        let axis = (self.ends[1] - self.ends[0]).unit().unwrap_or(Vec3::Y);
        Pose::new((self.ends[0] + self.ends[1]) * 0.5, Rotation::between(Vec3::Y, axis))
    }

    /// Its share of the mass, before the shares are scaled to sum to 1. A person's go by kind, whatever their build,
    /// and others' by size, evened out. An engine's joints do not hold between very different masses.
    fn share(&self) -> f64 {
        match self.kind {
            LimbKind::Pelvis => 20.0,
            LimbKind::Chest => 26.0,
            LimbKind::Head => 8.0,
            LimbKind::UpperArm => 3.5,
            LimbKind::Forearm => 3.0,
            LimbKind::Thigh => 10.0,
            LimbKind::Shin => 6.5,
            LimbKind::Other => (self.radius * self.length()).sqrt(),
        }
    }

    /// The frame in which the joint is in the middle of its range, the frame at rest, and its swing and twist.
    fn range(&self, parent: &Draft) -> (Rotation, Rotation, [f64; 2]) {
        let outward = Vec3::X * if self.bone.position.x < parent.pose().position.x { -1.0 } else { 1.0 };
        let ball = |middle: Vec3, swing: f64, twist: f64| {
            let (rest, middle) = (Rotation::between(Vec3::X, self.way), middle.unit().unwrap_or(self.way));
            // A pose at rest that no person could take widens the range.
            let off = libm::acos(middle.dot(self.way).clamp(-1.0, 1.0)).to_degrees();
            (Rotation::between(self.way, middle) * rest, rest, [swing.max(off + 5.0).min(150.0), twist])
        };
        let hinge = |bends: Vec3, most: f64| {
            let axis = parent.way.cross(bends).unit().unwrap_or(Vec3::X);
            let bent = libm::atan2(parent.way.cross(self.way).dot(axis), parent.way.dot(self.way)).to_degrees();
            let (least, most, rest) = (bent.min(0.0), bent.max(most), Rotation::between(Vec3::X, axis));
            let middle = Rotation::from_scaled_axis(axis * (0.5 * (least + most) - bent).to_radians());
            (middle * rest, rest, [0.0, 0.5 * (most - least)])
        };
        match self.kind {
            LimbKind::Chest => ball(self.way + Vec3::Z * 0.2, 35.0, 30.0),
            LimbKind::Head => ball(self.way, 40.0, 50.0),
            LimbKind::UpperArm => ball(outward + Vec3::new(0.0, -0.5, 0.5), 80.0, 45.0),
            LimbKind::Thigh => ball(outward * 0.25 + Vec3::new(0.0, -1.0, 0.55), 50.0, 25.0),
            LimbKind::Forearm => hinge(Vec3::Z, 140.0),
            LimbKind::Shin => hinge(-Vec3::Z, 135.0),
            LimbKind::Pelvis | LimbKind::Other => ball(self.way, 40.0, 20.0),
        }
    }
}

pub(super) fn build(drafts: &[Draft], mass: f64) -> Result<Skeleton> {
    error::within("mass", mass, 1e-3, 1e9)?;
    let shares: f64 = drafts.iter().map(Draft::share).sum();
    let heights = drafts.iter().flat_map(|draft| draft.ends.map(|end| [end.y - draft.radius, end.y + draft.radius]));
    let [low, high] = heights.fold([0.0, f64::MIN], |[low, high], [a, b]| [a.min(low), b.max(high)]);
    let height = high - low;
    error::within("height", height, 1e-3, 1e3)?;
    let limb = |draft: &Draft| {
        let (pose, mass, length) = (draft.pose(), mass * draft.share() / shares, draft.length());
        let joint = draft.parent.map(|parent| {
            let (middle, rest, limits) = draft.range(&drafts[parent]);
            let in_parent = drafts[parent].pose().inverse() * Pose::new(draft.bone.position, middle);
            let in_limb = pose.inverse() * Pose::new(draft.bone.position, rest);
            let [swing, twist] = limits.map(f64::to_radians);
            Joint { parent, in_parent, in_limb, swing, twist }
        });
        // Twice that of a cylinder about a line across it.
        let inertia = 2.0 * mass * (length * length / 12.0 + draft.radius * draft.radius / 4.0);
        let (name, shape) = (draft.name.clone(), Shape::capsule(draft.radius, length)?);
        Ok(Limb { name, source: draft.source, shape, pose, bone: pose.inverse() * draft.bone, mass, inertia, joint })
    };
    Ok(Skeleton(Arc::new(SkeletonData { limbs: drafts.iter().map(limb).collect::<Result<_>>()?, height, mass })))
}
