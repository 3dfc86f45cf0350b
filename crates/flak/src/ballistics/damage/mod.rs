//! What damage does to parts and bodies.

mod ability;
mod integrity;
mod ledger;
mod vital;

pub(crate) use integrity::Consequences;
pub(crate) use ledger::Ledger;
