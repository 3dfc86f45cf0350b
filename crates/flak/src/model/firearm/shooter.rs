//! A shooter, as the host describes it.

use flak_derive::Definition;

use super::input::Aim;
use crate::base::{AttachmentId, BodyId, HUGE, WeaponId};

/// One [`Weapon`](crate::Weapon) in someone's hands, with its own rounds, attachments and recoil.
#[derive(Clone, Debug, PartialEq, Definition)]
#[non_exhaustive]
pub struct Shooter {
    /// What it holds.
    pub weapon: WeaponId,
    /// Where it starts.
    pub aim: Aim,
    /// Attachments besides those that the weapon comes with, in any order.
    pub attachments: Vec<AttachmentId>,
    /// The body that holds it, which is the [`source`](crate::Shot::source) of its shots. When that is out of action or
    /// gone, the trigger is let go.
    pub source: Option<BodyId>,
    /// Its aim is in the frame of `source` and moves with that, also inside a tick. Otherwise it is in world space.
    #[flak(default = false)]
    pub rides: bool,
    /// How many rounds it has to spare, besides those in the gun. By default there is no end of them.
    pub reserve: Option<u32>,
    /// With the world's seed, this decides how each of its rounds strays and kicks. Give a client's copy of a shooter the
    /// key of the server's. By default each has its own.
    pub key: Option<u64>,
    /// The host's own number, returned in its events and those of its shots.
    #[flak(default = 0)]
    pub user: u64,
}

impl Shooter {
    /// A shooter with a weapon, fully loaded.
    pub fn new(weapon: WeaponId, aim: impl Into<Aim>) -> Self {
        Self::from_required(weapon, aim.into())
    }
}

/// How the shots of a shooter that two machines share are fired. See [`World::set_netplay`](crate::World::set_netplay).
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Netplay {
    /// The [`rewind`](crate::Shot::rewind) of each.
    #[flak(Time, 0.0..=HUGE, default = 0.0)]
    pub rewind: f64,
    /// Each is only [`for_show`](crate::Shot::for_show).
    #[flak(default = false)]
    pub for_show: bool,
}
