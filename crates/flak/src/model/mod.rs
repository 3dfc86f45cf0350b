//! Definitions, events and requests: plain data with its checks.

mod ammo;
mod burst;
mod change;
mod defence;
mod drag_curve;
mod drag_tables;
mod environment;
mod event;
mod firearm;
mod fuze;
mod hostility;
mod item;
mod library;
mod material;
mod projectile;
mod request;
mod shot;
mod task;

pub use ammo::*;
pub use burst::*;
pub use change::*;
pub use defence::*;
pub(crate) use drag_curve::*;
pub(crate) use drag_tables::*;
pub use environment::*;
pub use event::*;
pub use firearm::*;
pub use fuze::*;
pub(crate) use hostility::*;
pub use item::*;
pub(crate) use library::*;
pub use material::*;
pub use projectile::*;
pub use request::*;
pub use shot::*;
pub use task::*;
