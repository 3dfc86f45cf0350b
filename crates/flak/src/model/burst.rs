//! Fragments, blast and payloads, as the host describes them.

use flak_derive::Definition;

use crate::base::{AmmoId, HUGE, TINY, limits};
use crate::model::{Ammo, Drag, STEEL};

/// The steel balls that a burst throws, each in its own random direction. Each hits as a bullet does.
///
/// Only those that could hit something are made, and their hits are distributed as if all had been.
///
/// ```
/// use flak::{Ammo, Fragments, Fuze, World};
///
/// let shell = Ammo::new(1.0, 0.04, 800.0).fuze(Fuze::timed(2.0)).fragments(Fragments::new(300, 0.003, 1200.0));
/// World::new(0).add_ammo(shell)?;
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, prefix = "fragments")]
#[non_exhaustive]
pub struct Fragments {
    /// How many.
    #[flak(0..=limits::FRAGMENTS, default = 300, required)]
    pub count: u32,
    /// The mass of each, in kg.
    #[flak(Mass, 1e-12..=1e12, default = 0.003, required)]
    pub mass: f64,
    /// Their speed, in m/s.
    #[flak(Speed, 1e-3..=limits::SPEED, default = 1200.0, required)]
    pub speed: f64,
    /// The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub inherit: f64,
    /// How far they fly, in metres. By default 150.
    #[flak(Length, TINY..=limits::BURST_RANGE, default = 150.0)]
    pub range: f64,
    /// How the air slows them. By default it does not.
    #[flak(default = Drag::None)]
    pub drag: Drag,
}

/// The pressure wave of a burst. At a distance d from a body's nearest surface it has (1 − d/radius)² of its strength.
/// The body takes the share of that to which it is exposed, divided among its parts by how much of each is.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "blast")]
#[non_exhaustive]
pub struct Blast {
    /// How far it reaches, in metres.
    #[flak(Length, TINY..=limits::BURST_RANGE)]
    pub radius: f64,
    /// The impulse on a body that it touches, in N·s.
    #[flak(Momentum, 0.0..=HUGE, default = 0.0)]
    pub impulse: f64,
    /// The damage to a body that it touches, however many parts that has.
    #[flak(Momentum, 0.0..=HUGE, default = 0.0)]
    pub damage: f64,
    /// The radius of the bowl that it digs in a heightfield, and of the hole that it opens in a material that has holes.
    #[flak(Length, TINY..=1e4)]
    pub crater: Option<f64>,
}

/// Other ammunition that a burst throws along the shell's path: bomblets, canister, or a shaped charge's jet. Each is a
/// whole projectile, with its own fuze, homing and payload.
///
/// ```
/// use flak::{Ammo, Blast, Fuze, Payload, World};
///
/// let mut world = World::new(0);
/// let bomblet = Ammo::new(0.2, 0.04, 20.0).fuze(Fuze::contact(0.0)).blast(Blast::new(4.0, 50.0, 100.0));
/// let bomblets = Payload::new(world.add_ammo(bomblet)?, 24).cone(1.2).inherit(1.0);
/// world.add_ammo(Ammo::new(40.0, 0.155, 300.0).fuze(Fuze::timed(4.0)).payload(bomblets))?;
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "payload")]
#[non_exhaustive]
pub struct Payload {
    /// What it throws, as that is defined at the moment of the burst. It cannot be a beam.
    pub ammo: AmmoId,
    /// How many. By default 1.
    #[flak(1..=limits::PAYLOAD, default = 1)]
    pub count: u32,
    /// The half-angle of the cone that they fill, about the shell's path, in radians. By default 0.
    #[flak(Angle, 0.0..=180.0, default = 0.0)]
    pub cone: f64,
    /// Their speed, in m/s. By default, that of their own ammunition.
    #[flak(Speed, 0.0..=limits::SPEED)]
    pub speed: Option<f64>,
    /// The share of the shell's velocity that is added to theirs, from 0 to 1. By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub inherit: f64,
}

impl Payload {
    /// `count` of this ammunition, straight ahead.
    pub fn new(ammo: AmmoId, count: u32) -> Self {
        Self::from_required(ammo).count(count)
    }
}

impl Fragments {
    /// `count` balls of `mass` kg at `speed` m/s.
    pub fn new(count: u32, mass: f64, speed: f64) -> Self {
        Self { count, mass, speed, ..Self::default() }
    }

    /// One of them, from `shell`.
    pub(crate) fn ammo(&self, shell: &Ammo) -> Ammo {
        let ball = Ammo::ball(self.mass, STEEL, self.speed).drag(self.drag.clone());
        Ammo { damage: shell.damage, mask: shell.mask, kind: shell.kind.clone(), burn: shell.burn, ..ball }
    }
}

impl Blast {
    /// A blast that reaches `radius` metres, with this impulse and damage at no distance.
    pub fn new(radius: f64, impulse: f64, damage: f64) -> Self {
        Self { impulse, damage, ..Self::from_required(radius) }
    }
}
