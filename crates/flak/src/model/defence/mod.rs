//! Turrets, umbrellas, missiles and pilots, as the host describes them.

mod helm;
mod intercept;
mod missile;
mod orders;
mod pilot;
mod turret;
mod turret_status;
mod umbrella;

pub use helm::*;
pub use intercept::{Intercept, Trajectory, *};
pub use missile::*;
pub use orders::*;
pub use pilot::*;
pub use turret::*;
pub use turret_status::*;
pub use umbrella::{Umbrella, *};
