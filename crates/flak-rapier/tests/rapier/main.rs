//! flak on a real Rapier world.

mod changes;
mod game;
mod getting_up;
mod items;
mod knockbacks;
mod logs;
mod mirroring;
mod rollback;
mod units;
