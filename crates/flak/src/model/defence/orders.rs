//! What the host tells a turret, an umbrella or a pilot to do.

use flak_derive::Definition;

use crate::base::{BodyId, Vec3};

/// Orders for a turret, an umbrella or a pilot. With the default ones, it chooses its own targets and fires at will.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Orders {
    /// The body to attack, whatever its team. When that is out of action or gone, it chooses for itself again.
    pub target: Option<BodyId>,
    /// It chooses only among bodies whose [`layers`](crate::Body::layers) share a bit with this. By default all.
    #[flak(default = u32::MAX)]
    pub mask: u32,
    /// Manual aim: a direction in world space to fire along, or for a pilot to fly along, in place of any target.
    pub aim: Option<Vec3>,
    /// It follows its target but does not fire. A pilot launches no missiles.
    #[flak(default = false)]
    pub hold_fire: bool,
}
