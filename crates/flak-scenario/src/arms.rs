//! A scenario's turrets, umbrellas, pilots and missiles, with names where a world will have handles.

use flak::{Missile, Orders, Pilot, Turret, Umbrella, Vec3};

use crate::NamedBody;

/// Orders whose target is a place among the scenario's bodies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NamedOrders {
    pub orders: Orders,
    pub target: Option<usize>,
}

/// A body's turrets, umbrellas and pilot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arms {
    pub turrets: Vec<Mounted>,
    pub umbrellas: Vec<(Umbrella, NamedOrders)>,
    pub pilot: Option<(Pilot, NamedOrders)>,
    /// The kind of missile that its pilot launches, and from where in its frame.
    pub rack: Option<(usize, Vec3)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Mounted {
    pub part: usize,
    /// Its weapon or its ammunition is filled in when it is played.
    pub turret: Turret,
    /// The name of its weapon, or else of its ammunition.
    pub fires: String,
    pub named_orders: NamedOrders,
}

/// One `[missile.NAME]`.
#[derive(Clone, Debug)]
pub(crate) struct MissileKind {
    pub airframe: NamedBody,
    /// Its warhead is filled in when it is played.
    pub missile: Missile,
    pub warhead: Option<String>,
}

/// One missile of a `[[launch]]`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Launch {
    pub time: f64,
    pub kind: usize,
    pub source: Option<usize>,
    pub target: Option<usize>,
    pub team: u32,
    /// Left out, it starts at its source and points at its target.
    pub from: Option<Vec3>,
    pub direction: Option<Vec3>,
    pub speed: f64,
}

/// `[teams]`
#[derive(Clone, Debug, Default)]
pub(crate) struct Teams {
    /// Two teams, and whether they are hostile.
    pub pairs: Vec<([u32; 2], bool)>,
    pub neutral: Vec<u32>,
    pub friendly_fire: flak::FriendlyFire,
}
