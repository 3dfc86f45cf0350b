//! Flight through open air: the atmosphere, drag, the integrator, and the columns that it runs over.

mod air;
mod drag;
mod integrator;
mod kernel;
mod round;
mod standard;
mod store;
mod suspect;
mod trail;

pub use air::{Air, Environment};
pub(crate) use drag::{Bucket, DragCurve};
pub(crate) use integrator::{LONGEST_STEP, Medium, travel};
pub(crate) use kernel::{Batch, Kernel};
pub(crate) use round::{Arrival, Flying, Round, Tag};
pub(crate) use store::{Page, Store};
pub(crate) use suspect::Suspect;
pub(crate) use trail::Trails;
pub use trail::{Trail, TrailPoint};
