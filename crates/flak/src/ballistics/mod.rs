//! Projectiles: flight, contacts, penetration, fuzes, bursts and damage.

mod burst;
mod contact;
mod damage;
mod flight;
mod forces;
mod fuze;
mod lag;
mod step;

pub(crate) use burst::*;
pub(crate) use contact::*;
pub(crate) use damage::*;
pub use flight::*;
pub(crate) use forces::*;
pub(crate) use fuze::*;
pub(crate) use lag::*;
pub(crate) use step::*;
