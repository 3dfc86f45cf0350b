//! Bodies and their parts: how the host describes them, and how they move through a tick.

mod ball;
mod definition;
mod edit;
mod extent;
mod nearest;
mod part;
mod parts;
mod riders;
mod set;
mod state;

pub use definition::{Blocks, Body, Move, OneWay, Part, Recharge, Role};
pub(crate) use part::PartState;
pub(crate) use parts::Parts;
pub(crate) use set::Bodies;
pub(crate) use state::BodyState;
