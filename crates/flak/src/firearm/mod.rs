//! Firearms: what a designer describes, what parts make of it, and the one mechanism that shooters and turrets work.

mod armoury;
mod attachment;
mod build;
mod crew;
mod fit;
mod gun;
mod input;
mod load;
mod netplay;
mod recoil;
mod report;
mod shooter;
mod shooters;
mod volley;
mod weapon;
mod zero;

pub(crate) use armoury::Armoury;
pub use armoury::{AttachmentId, CueId, WeaponId};
pub use attachment::{Attachment, Grip, Mount, Sight};
pub use build::Assembly;
pub(crate) use build::{Build, Workshop};
pub(crate) use fit::Fit;
pub use fit::{GripView, MountView};
pub(crate) use gun::Gun;
pub use input::{Aim, Input, Refit};
pub use netplay::{Netplay, SavedWeapon};
pub use report::{Discharge, Firearm, Holder};
pub(crate) use shooter::ShooterState;
pub use shooter::{Handling, Shooter, ShooterId, ShooterView};
pub(crate) use shooters::Shooters;
pub(crate) use volley::{Firing, Stance, Volley};
pub use weapon::{Action, FireMode, Pellets, Weapon};

use crate::digest::digest_fields;
use crate::hashed::Hashed;
use crate::stored::bounds::COUNT;

#[derive(Clone, Debug, Default)]
pub(crate) struct Firearms {
    pub armoury: Hashed<Armoury>,
    pub shooters: Shooters,
    /// How many guns there have been, counting those of turrets.
    pub serial: u64,
}
digest_fields!(Firearms: armoury, shooters, serial[COUNT]);
