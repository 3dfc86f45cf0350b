//! The report: one page of plots and stills, with no script and nothing that moves.

mod page;
mod plot;

pub use page::page;
