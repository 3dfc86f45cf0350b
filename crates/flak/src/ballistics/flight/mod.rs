//! Flight through open air: the atmosphere, drag, the integrator, and the projectile store.

mod atmosphere;
mod bending;
mod cull;
mod gather;
mod integrator;
mod kernel;
mod lookout;
mod round;
mod spot;
mod static_hit;
mod store;
mod trail;

pub(crate) use cull::Candidate;
pub(crate) use integrator::{AirStep, LONGEST_STEP, Medium};
pub(crate) use kernel::{Batch, Kernel};
pub(crate) use lookout::Lookout;
pub(crate) use round::{Arrival, Flying, Round, Tag};
pub(crate) use spot::BodySpot;
pub(crate) use static_hit::{Known, StaticHit};
pub(crate) use store::{Page, Store};
pub(crate) use trail::Trails;
pub use trail::{Trail, TrailPoint};
