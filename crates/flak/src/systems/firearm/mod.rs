//! Firearms: weapons, their attachments, and the one mechanism that both shooters and turrets use.

mod armoury;
mod autoload;
mod build;
mod fit;
mod gun;
mod load;
mod netplay;
mod recoil;
mod shooter;
mod shooters;
mod system;
mod volley;
mod zero;

use crate::base::stored::bounds::COUNT;
use crate::base::{Hashed, digest_fields};

pub(crate) use armoury::Armoury;
pub use build::Assembly;
pub(crate) use build::GunBuilder;
pub(crate) use fit::Fit;
pub use fit::{GripView, MountView};
pub(crate) use gun::Gun;
pub use netplay::SavedWeapon;
pub(crate) use shooter::ShooterState;
pub use shooter::{Handling, ShooterView};
pub(crate) use shooters::Shooters;
pub(crate) use volley::{Firing, GunFrame, Volley};

#[derive(Clone, Debug, Default)]
pub(crate) struct Firearms {
    pub armoury: Hashed<Armoury>,
    pub shooters: Shooters,
    /// How many guns there have been, counting those of turrets.
    pub serial: u64,
}
digest_fields!(Firearms: armoury, shooters, serial[COUNT]);
