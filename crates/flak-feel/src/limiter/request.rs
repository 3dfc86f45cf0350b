//! What is asked of the limiter, and its answer.

use crate::error::{Result, point, within};
use crate::setters::setters;
use crate::{Disc, View, limits};
use flak::Vec3;

/// An effect that asks the flash limiter for its strength: one that brightens or moves part of the image, and lets it
/// go again, once. A light that flickers is a new flash each time.
///
/// ```
/// use flak_feel::{Feel, Flash, Settings};
///
/// let mut feel = Feel::new(Settings::default())?;
/// let lightning = Flash::whole_screen().brightness(0.6).duration(0.1);
/// assert_eq!(feel.ask(lightning)?.strength, 1.0);
/// // A second bolt at once is dimmed to less than the 0.1 that counts as a flash.
/// assert!(feel.ask(lightning)?.strength * 0.6 < 0.1);
/// # Ok::<(), flak_feel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flash {
    /// All that it will ever touch. For a lamp, that is all that it lights.
    pub place: Place,
    /// The most relative luminance that it adds to a pixel as displayed, from 0 to 1. By default 1.
    pub brightness: f64,
    /// The furthest that it moves the image, in screen heights. By default 0.
    pub shift: f64,
    /// How long it lasts, in seconds of game time. By default 0.25.
    pub duration: f64,
    /// The share of its place that it ever lights: small for sparks. By default 1.
    pub fill: f64,
    /// Whether it is a saturated red. That flashes however dim it is, so it is shrunk or dropped, but never dimmed.
    pub red: bool,
    /// Whether it may use the room that is kept for explosions. By default it may not.
    pub major: bool,
}

/// Where a [`Flash`] falls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Place {
    /// A sphere in the world.
    #[non_exhaustive]
    World {
        /// Its centre.
        position: Vec3,
        /// Its radius, in metres.
        radius: f64,
    },
    /// A patch of the screen.
    Screen(Disc),
    /// All of the screen.
    Everywhere,
}

/// What the limiter allows a [`Flash`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grant {
    /// Multiply its brightness and its shift by this, from 0 to 1.
    pub strength: f64,
    /// Multiply its radius by this, from 0 to 1. It is 1 for what moves the image or fills the screen.
    pub scale: f64,
}

impl Flash {
    /// A light that fills a sphere in the world.
    pub fn at(position: impl Into<Vec3>, radius: f64) -> Self {
        Self { place: Place::World { position: position.into(), radius }, ..Self::whole_screen() }
    }

    /// A light that fills a disc, in [screen points](View).
    pub fn on_screen(centre: [f64; 2], radius: f64) -> Self {
        Self { place: Place::Screen(Disc { centre, radius }), ..Self::whole_screen() }
    }

    /// A light that fills the screen.
    pub fn whole_screen() -> Self {
        let place = Place::Everywhere;
        Self { place, brightness: 1.0, shift: 0.0, duration: 0.25, fill: 1.0, red: false, major: false }
    }

    setters!(brightness: f64, shift: f64, duration: f64, fill: f64, red: bool, major: bool);

    pub(crate) fn check(&self) -> Result {
        match self.place {
            Place::World { position, radius } => {
                point("position", position)?;
                within("radius", radius, 0.0, flak::limits::COORDINATE)?;
            }
            Place::Screen(Disc { centre, radius }) => {
                centre.into_iter().try_for_each(|part| within("centre", part, -1e6, 1e6))?;
                within("radius", radius, 0.0, 1e6)?;
            }
            Place::Everywhere => {}
        }
        within("brightness", self.brightness, 0.0, 1.0)?;
        within("shift", self.shift, 0.0, 10.0)?;
        within("duration", self.duration, 0.0, limits::DURATION)?;
        within("fill", self.fill, 0.0, 1.0)
    }
}

impl Place {
    /// What it covers with its radius scaled, if it is in sight.
    pub(super) fn disc(&self, view: &View, scale: f64) -> Option<Disc> {
        match *self {
            Self::World { position, radius } => view.cover(position, radius * scale),
            Self::Screen(disc) => Some(Disc { radius: disc.radius * scale, ..disc }),
            Self::Everywhere => Some(view.whole()),
        }
    }
}
