//! The broad phase: which bodies are near a path. It is only a cache. It may return extra bodies but never misses one,
//! so it changes no result.

mod footprint;
mod grid;
mod height_cull;
mod packed;
mod pending;
mod proxies;
mod query;
mod retired;
mod static_proxy;
mod teams;
mod wide;

pub(crate) use grid::{CandidateMask, Ceiling};
pub(crate) use height_cull::{PATHS, Paths};
pub(crate) use proxies::BroadPhase;
pub(crate) use static_proxy::StaticProxy;
