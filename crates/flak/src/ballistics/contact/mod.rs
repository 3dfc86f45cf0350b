//! Contact response: what happens when a projectile hits a part. Every kind of projectile, and hitscan, uses this code.

mod beam;
mod bent;
mod breach;
mod crater;
mod forecast;
mod fuze;
mod hurt;
mod inside;
mod lodged;
mod near_miss;
mod ordered;
mod passage;
mod payload;
mod put_back;
mod resistance;
mod sinking;
mod solver;
mod spall;
mod surface;

pub(crate) use beam::BeamState;
pub(crate) use forecast::Penetration;
pub(crate) use inside::Inside;
pub(crate) use lodged::Lodged;
pub(crate) use ordered::OrderedHits;
pub(crate) use passage::Passage;
pub(crate) use payload::Birth;
pub(crate) use solver::{Job, Output, Solver};
