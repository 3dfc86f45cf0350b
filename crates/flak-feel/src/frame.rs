//! What to show and play on one frame.

use crate::{Glow, Kick, LastKill, View, Wave};
use flak::{Rotation, Vec3};

/// What to show and play on one frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The camera to draw from: the one that you gave, turned by `rotation`.
    pub view: View,
    /// The kick and the last kill's turn, in the camera's own frame. Multiply the camera's rotation by it, on the right.
    pub rotation: Rotation,
    /// The kick alone.
    pub kick: Kick,
    /// The turn onto the last enemy, once it has died.
    pub last_kill: Option<LastKill>,
    /// How hard to shake a controller, from 0 to 1.
    pub haptic: f64,
    /// How fast the game runs now. Step it by [`Feel::game_dt`](crate::Feel::game_dt), which is exact at any frame rate.
    pub time_scale: f64,
    /// The gain for the ambient beds, and for sounds that start now. Never apply it to blasts or warnings.
    pub duck: f64,
    /// The blasts whose sounds start on this frame.
    pub cues: Vec<Cue>,
    /// The waves in sight, for [`warp`](crate::warp), strongest first. A shader may take only the first few.
    pub waves: Vec<Wave>,
    /// The lights to draw, oldest first.
    pub glows: Vec<Glow>,
}

/// A blast's sound, and the moment for its smoke and wreckage. The limiter never drops one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// When it went off, in seconds of game time.
    pub time: f64,
    /// Where, in world space.
    pub position: Vec3,
    /// Its [`size`](crate::Explosion::size).
    pub size: f64,
    /// Whether it is one of the smaller blasts that follow an explosion.
    pub trailing: bool,
}

impl Default for Frame {
    /// Nothing is happening.
    fn default() -> Self {
        Self {
            view: View::default(),
            rotation: Rotation::IDENTITY,
            kick: Kick::default(),
            last_kill: None,
            haptic: 0.0,
            time_scale: 1.0,
            duck: 1.0,
            cues: Vec::new(),
            waves: Vec::new(),
            glows: Vec::new(),
        }
    }
}
