//! The report: one page of plots and stills, with no script and nothing that moves.

mod evidence;
mod page;
mod plot;
mod still;
mod timeline;

pub use evidence::Evidence;
pub use page::page;
