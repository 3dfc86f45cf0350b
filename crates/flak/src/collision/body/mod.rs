//! Bodies and their parts: how the host describes them, and how they move through a tick.

mod ball;
mod definition;
mod edit;
mod extent;
mod layout;
mod nearest;
mod part;
mod parts;
mod riders;
mod set;
mod state;
mod stored;

pub use definition::{Blocks, Body, Move, OneWay, Part, Recharge, Role};

pub(crate) use part::PartState;
pub(crate) use parts::{Parts, PlacedPart};
pub(crate) use set::{Bodies, Stage};
pub(crate) use state::{BodyState, HitboxOf};
