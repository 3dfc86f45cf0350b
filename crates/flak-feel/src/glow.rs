//! The lights to draw, and how each fades.

use crate::explosion::seed;
use crate::{Flash, Grant, LightSettings};
use flak::{CueId, Origin, Vec3};

/// The share of their disc that sparks or bomblets may light, over their whole life.
pub const SPARSE: f64 = 0.03;

/// What a [`Glow`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GlowKind {
    /// The first flash of an explosion or of a trailing blast.
    Flash,
    /// An explosion's sparks, on a ring of the glow's radius. They are [`SPARSE`].
    Sparks,
    /// The fire that comes up as a flash fades.
    Fire,
    /// A shot's flash.
    Muzzle,
    /// The burst of a shell, a warhead or an umbrella's round.
    Burst,
    /// A cloud's bomblets, anywhere within the glow's radius. They are [`SPARSE`].
    Bomblets,
}

/// A light to draw on this frame, as the limiter has left it.
///
/// Draw anything that stays inside its sphere, adds no more than its `brightness`, and does not flicker.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glow {
    /// What it is.
    pub kind: GlowKind,
    /// Random bits that stay the same all its life, for turning a sprite or placing sparks.
    pub seed: u64,
    /// Its centre, in world space.
    pub position: Vec3,
    /// Its radius, in metres.
    pub radius: f64,
    /// The most relative luminance that it may add to a pixel, as displayed: after exposure, bloom and tone mapping.
    pub brightness: f64,
    /// Its colour in linear RGB, each from 0 to 1.
    pub colour: [f64; 3],
    /// How much of its life has gone, from 0 to 1.
    pub progress: f64,
    /// The projectile that it came from, if any.
    pub projectile: Option<Origin>,
    /// For a weapon's shot, the name of its [`flash`](flak::Discharge::flash).
    pub flash: Option<CueId>,
}

/// A glow over its whole life.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Light {
    /// At its largest and brightest.
    pub peak: Glow,
    pub time: f64,
    duration: f64,
    /// For a fire, how long its flash lasts.
    pub kindling: f64,
}

impl Light {
    pub fn new(kind: GlowKind, time: f64, position: Vec3, scale: f64, settings: &LightSettings) -> Self {
        let peak = Glow {
            kind,
            seed: seed(time, position),
            position,
            radius: settings.radius * scale,
            brightness: if settings.enabled { settings.brightness } else { 0.0 },
            colour: settings.colour,
            progress: 0.0,
            projectile: None,
            flash: None,
        };
        Self { peak, time, duration: settings.duration, kindling: 0.0 }
    }

    /// One request for lights at one place that together brighten and fade just once.
    pub fn flash(lights: &[Self]) -> Flash {
        let lit = || lights.iter().filter(|light| light.peak.brightness > 0.0);
        let most = |figure: fn(&Self) -> f64| lit().map(figure).fold(0.0, f64::max);
        let sparse = matches!(lights[0].peak.kind, GlowKind::Sparks | GlowKind::Bomblets);
        Flash::at(lights[0].peak.position, most(|light| light.peak.radius))
            .brightness(most(|light| light.peak.brightness))
            .duration(most(|light| light.duration))
            .fill(if sparse { SPARSE } else { 1.0 })
            .red(lit().any(|light| light.peak.colour[0] >= 0.75 * light.peak.colour.iter().sum::<f64>()))
    }

    /// What the limiter has left of it, if anything.
    pub fn granted(mut self, grant: Grant) -> Option<Self> {
        self.peak.brightness *= grant.strength;
        self.peak.radius *= grant.scale;
        (self.peak.brightness > 0.0 && self.peak.radius > 0.0).then_some(self)
    }

    pub fn at(&self, now: f64) -> Option<Glow> {
        let age = (now - self.time).max(0.0);
        let progress = age / self.duration;
        let dying = |duration: f64| (1.0 - age / duration).max(0.0).powi(2);
        let (level, size) = match self.peak.kind {
            // It gains just what its flash loses, so the two never brighten a pixel a second time.
            GlowKind::Fire => ((1.0 - dying(self.kindling)) * (1.0 - progress * progress), 1.0),
            GlowKind::Sparks => (1.0 - progress, 1.0 - dying(self.duration)),
            _ => (dying(self.duration), 1.0),
        };
        let Glow { radius, brightness, .. } = self.peak;
        (progress < 1.0).then_some(Glow {
            radius: radius * size,
            brightness: brightness * level,
            progress,
            ..self.peak
        })
    }
}
