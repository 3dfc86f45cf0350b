//! The built-in humanoid skeleton.

use super::Skeleton;
use super::build::{Draft, LimbKind, build};
use crate::base::{Result, Vec3, error};

/// A limb of a person 1.8 m tall: its name, kind and joint, the ends of its capsule, and its radius. Points are (x, y).
type Row = (&'static str, LimbKind, [[f64; 2]; 3], f64);

/// The trunk's capsules lie across it, so that it does not roll.
const TRUNK: [Row; 3] = [
    ("pelvis", LimbKind::Pelvis, [[0.0, 0.95], [-0.06, 1.0], [0.06, 1.0]], 0.135),
    ("chest", LimbKind::Chest, [[0.0, 1.13], [-0.05, 1.33], [0.05, 1.33]], 0.175),
    ("head", LimbKind::Head, [[0.0, 1.52], [0.0, 1.62], [0.0, 1.7]], 0.1),
];
const LEFT: [Row; 4] = [
    ("upper_arm", LimbKind::UpperArm, [[0.22, 1.44], [0.22, 1.42], [0.24, 1.16]], 0.055),
    ("forearm", LimbKind::Forearm, [[0.24, 1.14], [0.24, 1.12], [0.25, 0.78]], 0.048),
    ("thigh", LimbKind::Thigh, [[0.1, 0.92], [0.1, 0.86], [0.1, 0.55]], 0.085),
    ("shin", LimbKind::Shin, [[0.1, 0.5], [0.1, 0.46], [0.1, 0.065]], 0.065),
];

impl Skeleton {
    /// A person with their arms at their sides, in eleven limbs: `pelvis`, `chest`, `head`, and then `upper_arm`,
    /// `forearm`, `thigh` and `shin` with `left_` and with `right_` before them. No bone is turned at rest.
    pub fn humanoid(height: f64, mass: f64) -> Result<Self> {
        error::within("height", height, 1e-2, 1e3)?;
        let (scale, mut drafts) = (height / 1.8, Vec::<Draft>::new());
        for (side, sign, rows) in [("", 1.0, &TRUNK[..]), ("left_", 1.0, &LEFT), ("right_", -1.0, &LEFT)] {
            for &(name, kind, points, radius) in rows {
                let [joint, from, to] = points.map(|[x, y]| Vec3::new(x * sign, y, 0.0) * scale);
                let source = drafts.len();
                let parent = match kind {
                    LimbKind::UpperArm => Some(1),
                    LimbKind::Thigh => Some(0),
                    _ => source.checked_sub(1),
                };
                let (name, way) = (format!("{side}{name}"), ((from + to) * 0.5 - joint).unit().unwrap_or(Vec3::Y));
                let (bone, ends, radius) = (joint.into(), [from, to], radius * scale);
                drafts.push(Draft { name, source, parent, kind, bone, way, ends, radius });
            }
        }
        build(&drafts, mass)
    }
}

/// A [humanoid](Self::humanoid) of 1.8 m and 75 kg.
impl Default for Skeleton {
    fn default() -> Self {
        Self::humanoid(1.8, 75.0).expect("the built-in person is valid")
    }
}
