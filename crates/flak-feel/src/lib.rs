//! Turns flak's events into numbers for a renderer, a camera and a mixer.
//!
//! It draws nothing, and never changes the simulation. Keep one [`Feel`] for each view. On every drawn frame, give it
//! the events, and read the [`Frame`].
//!
//! ```
//! use flak::{Body, Material, Pose, Shape, World};
//! use flak_feel::{Feel, Settings, View};
//!
//! let mut world = World::new(0);
//! let steel = world.add_material(Material::newton(7850.0))?;
//! let ship = world.add_body(Body::solid(Shape::sphere(3.0)?, steel).pose([0.0, 0.0, -40.0]))?;
//! world.defeat(ship)?;
//!
//! let mut feel = Feel::new(Settings::default())?;
//! let view = View::new(Pose::IDENTITY, 60_f64.to_radians(), [1920, 1080]);
//! for _ in 0..3 {
//!     let real_dt = 1.0 / 60.0;
//!     world.step(feel.game_dt(real_dt))?;
//!     feel.notice(world.events());
//!     feel.update(&view, real_dt, world.time())?;
//! }
//!
//! let frame = feel.frame();
//! let camera = view.pose.rotation * frame.rotation;
//! assert!(frame.kick.pitch > 0.0 && frame.duck < 0.6);
//! assert_eq!((frame.waves.len(), frame.glows.len()), (1, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | tune it, or choose a preset | [`Settings`] |
//! | let the player turn it down | [`Comfort`] |
//! | blow something up yourself, or slow time for it | [`Explosion`], [`Stakes`] |
//! | draw, turn the camera and mix | [`Frame`], [`Glow`], [`Cue`] |
//! | write the shockwave's shader | [`Wave`], [`warp`] |
//! | put an effect of your own through the flash limiter | [`Flash`], [`Grant`] |
//!
//! The limiter covers only what asks it. Play can flash for other reasons, so it does not make a game safe for
//! photosensitive players, nor show that it meets WCAG. Show [`WARNING`], or words of your own, at every launch.

mod camera;
mod error;
mod explosion;
mod feel;
mod frame;
mod glow;
mod limiter;
pub mod limits;
mod notice;
mod setters;
mod settings;
mod slow_motion;
mod view;
mod warp;
mod wave;

pub use camera::{Kick, LastKill};
pub use error::Error;
pub use explosion::{Explosion, Stakes};
pub use feel::Feel;
pub use frame::{Cue, Frame};
pub use glow::{Glow, GlowKind, SPARSE};
pub use limiter::{Flash, Grant, Place};
pub use settings::{
    Comfort, DuckSettings, KickSettings, LastKillSettings, LightSettings, LimiterSettings, Settings,
    SlowMotionSettings, TrailingSettings, WaveSettings,
};
pub use view::{Disc, View};
pub use warp::{BORDER, Wave, warp};

/// A photosensitivity warning, for a game to show at every launch.
pub const WARNING: &str = "This game has flashing lights and moving patterns, which can cause seizures in people with \
photosensitive epilepsy, even if they have never had one. Stop playing and see a doctor if you feel dizzy or confused, \
or if your sight changes or your muscles twitch. \"Reduce flashes\" in the settings lessens these effects, but does not \
remove the risk.";
