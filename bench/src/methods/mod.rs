//! The ways to fly projectiles through a scene.

mod apart;
mod embree;
mod flak;
mod node;
mod rapier;
mod rays;

pub use self::flak::Flak;
use crate::scenes::Launch;
use ::flak::Pose;
pub use apart::Apart;
pub use embree::Embree;
pub use node::Node;
pub use rapier::{Rapier, pose, vector};
pub use rays::{Caster, Rays};

pub trait Method {
    /// Work that is not timed. A peer gets its new poses here for free, since a game's engine would have them anyway.
    fn prepare(&mut self, _poses: &[(usize, Pose)], _measured: bool) {}

    /// Fires the shots, runs one tick, adds the slots whose projectiles have ended, and returns how many of those hit.
    fn tick(&mut self, poses: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64;

    /// How long its last tick took, if it runs in another process and times itself.
    fn own_seconds(&self) -> Option<f64> {
        None
    }
}
