//! Between Rapier's `f32` and flak's `f64`.
//!
//! ```
//! use flak_rapier::convert;
//!
//! let at = flak::Pose::from([1.0, 2.0, 3.0]);
//! assert_eq!(convert::flak_pose(&convert::pose(at)), at);
//! ```

use flak::{Move, Vec3};
use rapier3d::prelude::*;

/// One of flak's vectors as Rapier's.
pub fn vector(v: Vec3) -> Vector {
    Vector::from_array(v.into())
}

/// One of flak's poses as Rapier's.
pub fn pose(pose: flak::Pose) -> Pose {
    Pose::from_parts(vector(pose.position), Rotation::from_array(pose.rotation.into()))
}

/// One of Rapier's vectors as flak's.
pub fn flak_vector(v: Vector) -> Vec3 {
    v.to_array().into()
}

/// One of Rapier's poses as flak's.
pub fn flak_pose(pose: &Pose) -> flak::Pose {
    flak::Pose::new(pose.translation.to_array(), pose.rotation.to_array())
}

/// One of flak's shapes as Rapier's, for a body that is not dynamic. `None` if it is too small or flat for `f32`.
pub fn shape(shape: &flak::Shape) -> Option<SharedShape> {
    crate::shapes::to_rapier(shape, false)
}

/// Where a body is, with the velocity of its origin.
pub(crate) fn motion(body: &RigidBody) -> Move {
    let velocity = flak_vector(body.velocity_at_point(body.translation()));
    Move::to(flak_pose(body.position())).velocity(velocity).spin(flak_vector(body.angvel())).resting(body.is_sleeping())
}

/// Puts a body somewhere, enabled, with this velocity at its origin.
pub(crate) fn launch(body: &mut RigidBody, at: flak::Pose, velocity: Vec3, spin: Vec3) {
    body.set_enabled(true);
    body.set_position(pose(at), true);
    let arm = body.center_of_mass() - body.translation();
    body.set_linvel(vector(velocity) + vector(spin).cross(arm), true);
    body.set_angvel(vector(spin), true);
}
