//! Every figure at three frame rates, the warp's bound, and the limiter under the flash audit.

mod camera;
mod events;
mod flashes;
mod input;
mod mix;
mod screen;
mod stage;
mod stretch;
mod time;
mod waves;
