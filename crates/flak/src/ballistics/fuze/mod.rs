//! When shells burst.

mod barometric;
mod grid;
mod proximity;
mod root;
mod table;

pub(crate) use barometric::crossing;
pub(crate) use grid::ProximityGrid;
pub(crate) use proximity::{Approach, ArmingState, Sensing};
pub(crate) use root::close_in;
pub(crate) use table::{Charge, Fuzes, PathCorner, Setting, Warhead, Watch};
