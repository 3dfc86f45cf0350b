//! What damage does to parts and bodies.

mod ability;
mod burning;
mod factor;
mod integrity;
mod ledger;
mod vital;

pub(crate) use burning::Fires;
pub(crate) use integrity::Consequences;
pub(crate) use ledger::Ledger;
