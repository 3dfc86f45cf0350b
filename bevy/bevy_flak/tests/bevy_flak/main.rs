//! The plugins in apps with no window.

mod assets;
mod bodies;
mod colliders;
mod feel;
mod rig;
mod sound;
