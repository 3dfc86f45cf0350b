//! Weapons, attachments and shooters, as the host describes them.

mod attachment;
mod heat;
mod input;
mod report;
mod shooter;
mod weapon;

pub use attachment::*;
pub use heat::*;
pub use input::*;
pub use report::*;
pub use shooter::*;
pub use weapon::*;
