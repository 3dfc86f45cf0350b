//! The plugins in apps with no window.

mod arsenal;
mod assets;
mod bodies;
mod colliders;
mod feel;
mod items;
mod rig;
mod sound;
mod switches;
mod units;
