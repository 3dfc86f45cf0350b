//! Live projectiles and beams, as the host reads them.

use crate::base::{AmmoId, BodyId, PartId, ProjectileId, Vec3};
use crate::model::{Origin, Target};

/// A live projectile, for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Projectile {
    /// Its handle.
    pub id: ProjectileId,
    /// Its ammunition.
    pub ammo: AmmoId,
    /// Where it was when the last step began, or where it was fired in that step. It is good to about a micrometre.
    pub last_position: Vec3,
    /// Where it is.
    pub position: Vec3,
    /// Its velocity.
    pub velocity: Vec3,
    /// Where it is held, if it is stuck or lying still.
    pub lodged: Option<Lodging>,
    /// For a fragment or a payload, the projectile that threw it.
    pub parent: Option<ProjectileId>,
    /// The body that fired it.
    pub source: Option<BodyId>,
    /// The host's [`Shot::user`](crate::Shot::user).
    pub user: u64,
    /// The body that it homes on.
    pub target: Option<BodyId>,
}

/// How a [`Projectile`] that is stuck or lying still is held.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lodging {
    /// The part that holds it.
    pub part: PartId,
    /// The unit vector along which it arrived.
    pub heading: Vec3,
}

/// A beam that is on, for drawing. One that is reflected is a `Beam` for each straight stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beam {
    /// Which beam, and where it came from.
    pub origin: Origin,
    /// Where it starts.
    pub from: Vec3,
    /// Where it ends.
    pub to: Vec3,
    /// The part that it falls on, if any.
    pub target: Option<Target>,
}
