//! What a turret tells the host.

use flak_derive::Variants;

use super::orders::Orders;
use crate::base::{BodyId, PartId, Vec3};

/// What a turret is doing, or why it is not firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Variants)]
#[non_exhaustive]
pub enum TurretStatus {
    /// It has no target: no enemy is within one and a half times its range.
    Idle,
    /// Its part is destroyed or switched off, or its body has no power or is out of action.
    Silenced,
    /// No round can meet its target.
    NoSolution,
    /// The solution lies outside its arcs.
    OutOfArc,
    /// The round would meet its target's surface beyond the turret's range.
    OutOfRange,
    /// It is turning onto the solution.
    Slewing,
    /// It has orders to hold fire.
    Holding,
    /// Its own body, a friend, a wreck, scenery or the ground is in the way.
    Blocked,
    /// It fires as fast as it can.
    Firing,
    /// It is on its target, and its weapon is being cocked or reloaded.
    Reloading,
    /// It is on its target, and has no rounds left.
    Empty,
    /// The rounds that are in flight will put its target out of action.
    Waiting,
    /// A round would expire or destroy itself before it met its target.
    LifetimeTooShort,
    /// Its line is clear, but a friend or its own body is within its [`clearance`](crate::Turret::clearance).
    NoClearance,
    /// It is on its target, and its weapon is cooling down.
    Overheated,
    /// It is on its target, and its weapon is spinning up or charging.
    Charging,
}

/// A turret as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurretView {
    /// Its part, which is its handle.
    pub part: PartId,
    /// Where its muzzle is, in world space.
    pub muzzle: Vec3,
    /// The unit vector along its bore, in world space.
    pub aim: Vec3,
    /// Its angle about its part's +Y, in radians, for posing a model.
    pub traverse: f64,
    /// Its angle upward, in radians.
    pub elevation: f64,
    /// The body that it follows.
    pub target: Option<BodyId>,
    /// What it is doing.
    pub status: TurretStatus,
    /// Its orders.
    pub orders: Orders,
    /// How many rounds it has fired.
    pub fired: u64,
    /// The live rounds in its weapon. `None` if it names none, and so never runs dry.
    pub rounds: Option<u64>,
    /// Its weapon's [heat](crate::Heat).
    pub heat: f64,
    /// While it is [blocked](TurretStatus::Blocked), the part that it holds its fire for: never foliage or a pane that
    /// it would fire through. `None` until it has looked along the line to a new target, or if the round would just miss.
    pub obstacle: Option<PartId>,
}
