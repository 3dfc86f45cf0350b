//! Damage that the host deals itself.

use flak_derive::Definition;

use crate::base::{BodyId, HUGE, Vec3, limits};

/// A blade's sweep through one step, for [`World::melee`](crate::World::melee).
#[derive(Clone, Debug, PartialEq, Definition)]
#[non_exhaustive]
pub struct Melee {
    /// Who swings it. It is not hit, and is the killer.
    pub source: BodyId,
    /// Where the blade's hilt was.
    #[flak(..=limits::COORDINATE)]
    pub hilt_from: Vec3,
    /// Where its tip was.
    #[flak(..=limits::COORDINATE)]
    pub tip_from: Vec3,
    /// Where its hilt is now.
    #[flak(..=limits::COORDINATE)]
    pub hilt: Vec3,
    /// Where its tip is now.
    #[flak(..=limits::COORDINATE)]
    pub tip: Vec3,
    /// Half its thickness, in metres. By default 0.05.
    #[flak(Length, 1e-3..=1e4, default = 0.05)]
    pub radius: f64,
    /// The damage to each body that it hits. By default 0.
    #[flak(0.0..=HUGE, default = 0.0)]
    pub damage: f64,
    /// The impulse on each, in N·s along the sweep. By default 0.
    #[flak(Momentum, 0.0..=HUGE, default = 0.0)]
    pub impulse: f64,
    /// It hits only bodies on these layers. By default all.
    #[flak(default = u32::MAX)]
    pub mask: u32,
    /// It goes on with its source's last sweep, and spares the bodies that that swing has hit already.
    #[flak(default = false)]
    pub continues: bool,
}

impl Melee {
    /// A sweep of a blade from one place to another. Each is its hilt and its tip.
    pub fn new(source: BodyId, from: [impl Into<Vec3>; 2], to: [impl Into<Vec3>; 2]) -> Self {
        let ([hilt_from, tip_from], [hilt, tip]) = (from.map(Into::into), to.map(Into::into));
        Self::from_required(source, hilt_from, tip_from, hilt, tip)
    }
}
