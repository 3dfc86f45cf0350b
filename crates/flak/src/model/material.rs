//! What parts are made of.

use flak_derive::Definition;

use crate::base::{HUGE, Result, TINY, Vec3, digest_variants, error, limits};
use crate::model::{Ammo, STEEL, Takes, check_kind};

/// What a part does to a projectile that meets it. The default stops everything at the surface.
///
/// ```
/// use flak::{Material, Ricochet};
///
/// let steel = Material::poncelet(7850.0, 1.5e9).ricochet(Ricochet::new(20f64.to_radians()));
/// let steel = flak::World::new(0).add_material(steel)?;
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, check)]
#[non_exhaustive]
pub struct Material {
    /// What happens to a projectile that does not bounce off.
    #[flak(default = Response::Absorb)]
    pub response: Response,
    /// When projectiles glance off. Without it they never do.
    #[flak(nested)]
    pub ricochet: Option<Ricochet>,
    /// The fragments thrown behind an exit.
    #[flak(nested)]
    pub spall: Option<Spall>,
    /// For [Poncelet](Response::Poncelet), it multiplies a projectile's [`nose`](Ammo::nose). By default 1. Gel parts
    /// round a bullet and has less, and sand packs ahead of one and has more.
    #[flak(1e-6..=1e6, default = 1.0)]
    pub drag: f64,
    /// Nothing bounces on it, a denser projectile that outlasts its stop sinks in it, and it gives no shelter from
    /// blast. Its response must have a density.
    #[flak(default = false)]
    pub liquid: bool,
    /// A round that goes right through leaves a hole of this many times its diameter. By default it leaves none.
    #[flak(1e-3..=1e4)]
    pub hole: Option<f64>,
    /// Each part of it resists in proportion to the integrity that it has left.
    #[flak(default = false)]
    pub wears: bool,
    /// How much it takes of each kind of damage. It takes all of a kind that is not listed.
    #[flak(nested)]
    pub takes: Vec<Takes>,
    /// It turns back shots and beams, which then belong to its body.
    #[flak(nested)]
    pub reflects: Option<Reflection>,
}

/// How a material reflects. What it reflects does it no damage, unless it is a shield or falls off: such a part is
/// charged as if it had stopped the shot, and lets through one that it cannot pay for.
#[derive(Clone, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "reflects")]
#[non_exhaustive]
pub struct Reflection {
    /// It reflects only ammunition of this [`kind`](Ammo::kind). By default it reflects all.
    pub kind: Option<String>,
    /// The share of a shot's speed, or of a beam's damage, that is left. By default 1.
    #[flak(1e-3..=1.0, default = 1.0)]
    pub keep: f64,
    /// It sends them back the way that they came, and not as a mirror would.
    #[flak(default = false)]
    pub back: bool,
}

impl Reflection {
    /// What becomes of a velocity, at a surface with this unit normal.
    pub(crate) fn turn(&self, velocity: Vec3, normal: Vec3) -> Vec3 {
        if self.back { -velocity } else { velocity - normal * (2.0 * velocity.dot(normal)) }
    }
}

/// How a material slows a projectile. Its variants may gain fields, so [`Material`]'s constructors make them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Response {
    /// It stops at the surface.
    #[default]
    Absorb,
    /// Foliage, cloth, a chain-link fence: thickness does not matter.
    #[non_exhaustive]
    Thin {
        /// The probability that it passes. Otherwise it stops at the surface.
        chance: f64,
        /// The share of its speed that it keeps.
        keep: f64,
    },
    /// It goes its length × its density ÷ this density deep, whatever its speed.
    #[non_exhaustive]
    Newton {
        /// The material's density, in kg/m³.
        density: f64,
    },
    /// It is slowed by the material's strength and inertia, so speed matters.
    #[non_exhaustive]
    Poncelet {
        /// The material's density, in kg/m³.
        density: f64,
        /// The pressure with which the material resists, in Pa.
        strength: f64,
    },
}

/// When a projectile from open air glances off. At the angle θ between its path and the surface,
/// it does with the probability p = 1 / (1 + exp((θ − `half_angle`) / `drop_off`)).
///
/// A projectile that could go through the part is less likely to, and one that could go twice as deep never does.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "ricochet")]
#[non_exhaustive]
pub struct Ricochet {
    /// The angle at which half bounce, in radians. By default 10°.
    #[flak(Angle, 0.0..=180.0, default = 10f64.to_radians(), required)]
    pub half_angle: f64,
    /// How gradually the odds change about that angle, in radians. By default 2°. At 0 they change at once.
    #[flak(Angle, 0.0..=180.0, default = 2f64.to_radians())]
    pub drop_off: f64,
    /// The bounce is turned at random, with σ = `scatter`·(1 − p) on each axis, in radians. By default 0.
    #[flak(Angle, 0.0..=180.0, default = 0.0)]
    pub scatter: f64,
    /// It keeps `keep`·cos θ of its speed. By default 0.9.
    #[flak(0.0..=1.0, default = 0.9)]
    pub keep: f64,
}

/// Fragments that a projectile knocks out of the far side of a part.
/// They have its mask, together never carry more energy than it lost there, and throw no spall of their own.
/// The default is eight of half a gram.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "spall")]
#[non_exhaustive]
pub struct Spall {
    /// How many, behind a part that all but stops the projectile. A thinner part throws the share of this that the
    /// projectile lost of its energy.
    #[flak(0..=limits::SPALL, default = 8)]
    pub count: u32,
    /// The mass of each, in kg. It is a ball of the material's density, or of steel if the material has none.
    #[flak(Mass, 1e-9..=1e4, default = 0.0005)]
    pub mass: f64,
    /// The half-angle of their cone about the projectile's path, in radians. By default 25°.
    #[flak(Angle, 0.0..=90.0, default = 25f64.to_radians())]
    pub cone: f64,
    /// Their speed, as a share of the projectile's on leaving. By default 0.6.
    #[flak(0.0..=1.0, default = 0.6)]
    pub speed: f64,
    /// Seconds until they expire. By default 0.25.
    #[flak(Time, TINY..=limits::TIME, default = 0.25)]
    pub lifetime: f64,
}

impl Response {
    pub(crate) fn density(self) -> Option<f64> {
        match self {
            Self::Newton { density } | Self::Poncelet { density, .. } => Some(density),
            Self::Absorb | Self::Thin { .. } => None,
        }
    }
}

impl Ricochet {
    /// Half of all projectiles bounce at `half_angle` radians from the surface.
    pub fn new(half_angle: f64) -> Self {
        Self { half_angle, ..Self::default() }
    }
}

impl Spall {
    /// `count` fragments of `mass` kg each.
    pub fn new(count: u32, mass: f64) -> Self {
        Self { count, mass, ..Self::default() }
    }

    /// One fragment, from a material of this response.
    pub(crate) fn ammo(&self, response: Response) -> Ammo {
        Ammo::ball(self.mass, response.density().unwrap_or(STEEL), 0.0).lifetime(self.lifetime)
    }
}

impl Material {
    /// A material with this response, no ricochet and no spall.
    pub fn new(response: Response) -> Self {
        Self { response, ..Self::default() }
    }

    /// See [`Response::Absorb`].
    pub fn absorb() -> Self {
        Self::new(Response::Absorb)
    }

    /// See [`Response::Thin`].
    pub fn thin(chance: f64, keep: f64) -> Self {
        Self::new(Response::Thin { chance, keep })
    }

    /// See [`Response::Newton`].
    pub fn newton(density: f64) -> Self {
        Self::new(Response::Newton { density })
    }

    /// See [`Response::Poncelet`].
    pub fn poncelet(density: f64, strength: f64) -> Self {
        Self::new(Response::Poncelet { density, strength })
    }

    /// How it reflects this ammunition, if it does.
    #[inline]
    pub(crate) fn reflection(&self, ammo: &Ammo) -> Option<&Reflection> {
        self.reflects.as_ref().filter(|reflects| reflects.kind.as_ref().is_none_or(|kind| *kind == ammo.kind))
    }

    fn check(&self) -> Result {
        Takes::check_all(&self.takes)?;
        self.reflects.iter().flat_map(|it| &it.kind).try_for_each(|kind| check_kind("reflects.kind", kind))?;
        match self.response {
            Response::Absorb => {}
            Response::Thin { chance, keep } => {
                error::within("chance", chance, 0.0, 1.0)?;
                error::within("keep", keep, 0.0, 1.0)?;
            }
            Response::Newton { density } => error::within("density", density, 1e-6, 1e12)?,
            Response::Poncelet { density, strength } => {
                error::within("density", density, 1e-6, 1e12)?;
                error::positive("strength", strength, HUGE)?;
            }
        }
        if self.liquid && self.response.density().is_none() {
            return Err(error::invalid("liquid", "needs a response with a `density`: newton or poncelet"));
        }
        Ok(())
    }
}

digest_variants!(Response: Absorb, Thin { chance, keep }, Newton { density }, Poncelet { density, strength });
