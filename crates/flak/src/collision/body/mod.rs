//! Bodies and their parts: how the host describes them, and how they move through a tick.

mod ball;
mod definition;
mod extent;
mod nearest;
mod parts;
mod set;
mod state;

pub use definition::{Body, Move, OneWay, Part, Recharge, Role};
pub(crate) use parts::{PartState, Parts};
pub(crate) use set::Bodies;
pub(crate) use state::BodyState;
