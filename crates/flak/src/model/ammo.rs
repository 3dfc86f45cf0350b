//! What is fired.

use std::f64::consts::{FRAC_PI_4, PI};

use flak_derive::Definition;

use crate::base::{HUGE, Result, TINY, digest_variants, error, limits};
use crate::model::{Blast, Burn, Falloff, Fragments, Fuze, Homing, KINETIC, Motor, Payload, Pellets, check_kind};

/// The density of steel, in kg/m³.
pub(crate) const STEEL: f64 = 7850.0;

/// A kind of projectile: a bullet, an arrow, a grenade, a bolt of plasma, a laser. The default is a 9 mm slug of 8 g at
/// 360 m/s.
///
/// ```
/// use flak::{Ammo, Drag};
///
/// let ball = Ammo::new(0.008, 0.009, 360.0).length(0.015).density(11_340.0).drag(Drag::G1(0.15));
/// let mut world = flak::World::new(0);
/// let id = world.add_ammo(ball)?;
/// assert_eq!(world.ammo(id)?.speed, 360.0);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, check)]
#[non_exhaustive]
pub struct Ammo {
    /// Mass, in kg.
    #[flak(Mass, 1e-12..=1e12, default = 0.008)]
    pub mass: f64,
    /// Diameter, in metres. It sets drag, penetration and wounds. What is hit depends on `radius` instead.
    #[flak(Length, 1e-9..=1e4, default = 0.009)]
    pub diameter: f64,
    /// Speed at the muzzle, in m/s.
    #[flak(Speed, 0.0..=limits::SPEED, default = 360.0)]
    pub speed: f64,
    /// Length, in metres. By default, that of a cylinder of its mass, diameter and density.
    #[flak(Length, TINY..=limits::SIZE)]
    pub length: Option<f64>,
    /// Density, in kg/m³. By default 7,850, which is steel.
    #[flak(Density, TINY..=HUGE, default = STEEL)]
    pub density: f64,
    /// The drag coefficient of its nose in a [Poncelet](crate::Response::Poncelet) material. By default 1.
    #[flak(TINY..=1e6, default = 1.0)]
    pub nose: f64,
    /// Damage for each N·s of momentum that it loses to a part. By default 1.
    #[flak(0.0..=HUGE, default = 1.0)]
    pub damage: f64,
    /// Seconds until it expires, or that a beam stays on. By default 30.
    #[flak(Time, TINY..=limits::TIME, default = 30.0)]
    pub lifetime: f64,
    /// How far an instant shot or a beam reaches, in metres. By default 10,000.
    #[flak(Length, TINY..=limits::SIZE, default = 10_000.0)]
    pub range: f64,
    /// It hits as a ball of this radius, in metres, as an arcade bolt does. By default 0, a point.
    #[flak(Length, 0.0..=1e4, default = 0.0)]
    pub radius: f64,
    /// It hits only bodies whose [`layers`](crate::Body::layers) share a bit with this. By default all.
    #[flak(default = u32::MAX)]
    pub mask: u32,
    /// Whether it takes time to arrive.
    #[flak(default = Travel::Ballistic)]
    pub travel: Travel,
    /// It bounces until it lies still, as a grenade does. It sinks in a liquid, and goes on through what it breaks.
    #[flak(nested)]
    pub bounce: Option<Bounce>,
    /// It stays where it stops and moves with that part until it expires, as an arrow does.
    #[flak(default = false)]
    pub sticks: bool,
    /// How many seconds of its path to keep as a [`Trail`](crate::Trail). By default 0, no trail.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub trail: f64,
    /// What makes it burst. By default nothing does.
    #[flak(nested)]
    pub fuze: Option<Fuze>,
    /// What it throws when it bursts.
    #[flak(nested)]
    pub fragments: Option<Fragments>,
    /// Its pressure wave when it bursts.
    #[flak(nested)]
    pub blast: Option<Blast>,
    /// A [`Weapon`](crate::Weapon) fires several of it as one round. A [`Shot`](crate::Shot) is always one projectile.
    #[flak(nested)]
    pub pellets: Option<Pellets>,
    /// It opens as it goes into a part, as a hollow point does.
    #[flak(nested)]
    pub expands: Option<Expansion>,
    /// The pressure that flattens it, in Pa. In a stronger [Poncelet](crate::Response::Poncelet) material its
    /// cross-section is multiplied by the strength over this, up to four times. By default nothing flattens it.
    #[flak(Pressure, TINY..=HUGE)]
    pub hardness: Option<f64>,
    /// The mass of powder in its cartridge, in kg. The gas adds to a [`Weapon`](crate::Weapon)'s recoil. By default,
    /// in a weapon with `cases`, it is a gram for each kJ at the muzzle, and in any other there is none.
    #[flak(Mass, 0.0..=1e12)]
    pub powder: Option<f64>,
    /// How the air slows it. By default it does not.
    #[flak(default = Drag::None)]
    pub drag: Drag,
    /// The kind of its damage: any word that a part or a material [`takes`](crate::Part::takes). By default `"kinetic"`.
    #[flak(default = KINETIC.to_owned())]
    pub kind: String,
    /// A flat damage for each body that it hits, in place of that by momentum. It counts by the most tender part that
    /// it meets there, and armour and shields on the way each take it too.
    #[flak(Momentum, 0.0..=HUGE)]
    pub hit_damage: Option<f64>,
    /// How the damage of its hits falls with distance. By default it does not.
    #[flak(nested)]
    pub falloff: Option<Falloff>,
    /// It sets alight what it hits, and so do its fragments and its blast.
    #[flak(nested)]
    pub burn: Option<Burn>,
    /// The world's gravity on it is multiplied by this. By default 1.
    #[flak(-100.0..=100.0, default = 1.0)]
    pub gravity: f64,
    /// It speeds up in flight.
    #[flak(nested)]
    pub motor: Option<Motor>,
    /// It steers itself.
    #[flak(nested)]
    pub homing: Option<Homing>,
    /// Other ammunition that it throws when it bursts.
    pub payload: Option<Payload>,
    /// The damage that shoots it down. With this it can be hit, as a ball of its `radius`.
    #[flak(Momentum, TINY..=HUGE)]
    pub integrity: Option<f64>,
    /// With this it is a decoy, as a body of that [`signature`](crate::Body::signature) is.
    #[flak(1.0..=1e12)]
    pub signature: Option<f64>,
    /// The layers that it is on, if it can be hit. By default 1.
    #[flak(default = 1)]
    pub layers: u32,
}

/// How a bullet opens. It does so on entering the first part that it meets fast enough, and stays open.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "expands")]
#[non_exhaustive]
pub struct Expansion {
    /// Its diameter from then on, in metres.
    #[flak(Length)]
    pub to: f64,
    /// It opens only if it meets the part faster than this, in m/s.
    #[flak(Speed, 0.0..=limits::SPEED, default = 0.0)]
    pub above: f64,
}

impl Expansion {
    /// It opens `to` that many metres across, in a part that it meets `above` that many m/s.
    pub fn new(to: f64, above: f64) -> Self {
        Self { to, above }
    }
}

/// How the air slows a projectile.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Drag {
    /// Not at all.
    #[default]
    None,
    /// As the standard flat-based bullet, with this ballistic coefficient in lb/in².
    G1(f64),
    /// As the standard boat-tailed bullet, with this ballistic coefficient in lb/in².
    G7(f64),
    /// With this drag coefficient at every speed, on its own mass and diameter.
    Constant(f64),
    /// With rows of `[mach, drag coefficient]` in rising Mach, on its own mass and diameter.
    /// The table is linear between rows and level past its ends.
    Table(Vec<[f64; 2]>),
}

/// How a shot gets to where it is going.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Travel {
    /// It flies, under gravity and drag.
    #[default]
    Ballistic,
    /// Hitscan. It pierces and ricochets as any projectile does, but in straight lines and all at the time it is fired.
    Instant,
    /// A steady ray that does this much damage a second to the first part in its way.
    Beam(f64),
}

/// How a grenade bounces.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "bounce")]
#[non_exhaustive]
pub struct Bounce {
    /// The share of its speed into a surface that it gets back, from 0 to 1. By default 0.4.
    #[flak(0.0..=1.0, default = 0.4)]
    pub restitution: f64,
    /// Coulomb's coefficient of friction. By default 0.5.
    #[flak(0.0..=1e6, default = 0.5)]
    pub friction: f64,
}

impl Bounce {
    /// A bounce with this restitution and friction.
    pub fn new(restitution: f64, friction: f64) -> Self {
        Self { restitution, friction }
    }
}

impl Ammo {
    /// A steel projectile with no drag, of `mass` kg and `diameter` metres, that leaves at `speed` m/s.
    pub fn new(mass: f64, diameter: f64, speed: f64) -> Self {
        Self { mass, diameter, speed, ..Self::default() }
    }

    /// Its length in metres: the one given, or else that of a cylinder of its mass, diameter and density.
    pub fn length_or_default(&self) -> f64 {
        self.length.unwrap_or(self.mass / (self.density * self.cross_section()))
    }

    /// A solid ball: m = ρ·π·d³/6.
    pub(crate) fn ball(mass: f64, density: f64, speed: f64) -> Self {
        Self::new(mass, libm::cbrt(6.0 * mass / (PI * density)), speed).density(density)
    }

    pub(crate) fn cross_section(&self) -> f64 {
        FRAC_PI_4 * self.diameter * self.diameter
    }

    /// How many times its cross-section grows as it enters a part at `speed`.
    #[inline]
    pub(crate) fn widening(&self, speed: f64) -> f64 {
        let opens = self.expands.filter(|expands| speed > expands.above);
        opens.map_or(1.0, |Expansion { to, .. }| (to / self.diameter) * (to / self.diameter))
    }

    /// What it is once it has opened, if it does. It keeps its mass and its volume.
    pub(crate) fn expanded(&self) -> Option<Self> {
        let (diameter, widening) = (self.expands?.to, self.widening(f64::INFINITY));
        let drag = match self.drag {
            Drag::G1(bc) => Drag::G1(bc / widening),
            Drag::G7(bc) => Drag::G7(bc / widening),
            ref own => own.clone(),
        };
        let length = self.length.map(|length| length / widening);
        Some(Self { diameter, length, drag, expands: None, ..self.clone() })
    }

    /// Whether a body stands for it in flight.
    #[inline]
    pub(crate) fn has_hitbox(&self) -> bool {
        self.integrity.is_some() || self.signature.is_some()
    }

    /// Whether a burst of it does anything.
    pub(crate) fn can_burst(&self) -> bool {
        self.fragments.is_some() || self.blast.is_some() || self.payload.is_some()
    }

    /// Refuses what needs a flight, on ammunition that has none.
    fn check_travel(&self) -> Result {
        let is_beam = matches!(self.travel, Travel::Beam(_));
        let given = [
            ("motor", self.motor.is_some()),
            ("homing", self.homing.is_some()),
            ("integrity", self.integrity.is_some()),
            ("signature", self.signature.is_some()),
            ("hit_damage", self.hit_damage.is_some() && is_beam),
            ("payload", self.payload.is_some() && is_beam),
        ];
        let what = if is_beam { "a beam" } else { "an instant shot" };
        let refused = given.into_iter().find(|&(_, is_given)| is_given && self.travel != Travel::Ballistic);
        refused.map_or(Ok(()), |(field, _)| Err(error::invalid(field, format_args!("cannot be given for {what}"))))
    }

    fn check(&self) -> Result {
        check_kind("kind", &self.kind)?;
        self.check_travel()?;
        self.payload.as_ref().map_or(Ok(()), Payload::validate)?;
        if self.integrity.is_some() && self.radius == 0.0 {
            return Err(error::invalid("integrity", "needs a `radius`, which is the size of what can be hit"));
        }
        if let Some(Expansion { to, .. }) = self.expands {
            error::within("expands.to", to, self.diameter, 1e4)?;
        }
        if self.bounce.is_some() && self.sticks {
            return Err(error::invalid("bounce", "cannot be given for ammunition that sticks"));
        }
        match (self.travel, self.fuze) {
            (Travel::Beam(_), Some(_)) => Err(error::invalid("fuze", "cannot be given for a beam")),
            (Travel::Beam(damage), None) => error::within("beam", damage, 0.0, HUGE),
            (Travel::Instant, Some(fuze)) if fuze != Fuze::contact(0.0).ignore_friends(fuze.ignore_friends) => {
                Err(error::invalid("fuze", "of an instant shot must be a contact fuze with no delay, window or timer"))
            }
            (Travel::Instant, _) => error::within("speed", self.speed, 1e-3, limits::SPEED),
            (Travel::Ballistic, _) => Ok(()),
        }
    }
}

digest_variants!(Drag: None, G1(bc), G7(bc), Constant(cd), Table(rows));
digest_variants!(Travel: Ballistic, Instant, Beam(damage));
