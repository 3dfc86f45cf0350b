//! Kinds of damage, how it falls off and burns on, and the damage that the host deals itself.

use flak_derive::Definition;

use crate::base::{BodyId, HUGE, PartId, Result, Vec3, error, limits};

/// The kind of any damage that is given none.
pub(crate) const KINETIC: &str = "kinetic";

/// How much of one kind of damage a part or a material takes.
#[derive(Clone, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "takes", check)]
#[non_exhaustive]
pub struct Takes {
    /// The [`kind`](crate::Ammo::kind) of damage.
    pub kind: String,
    /// What damage of that kind is multiplied by.
    #[flak(0.0..=1e6)]
    pub factor: f64,
}

/// How the damage of a hit falls with the distance from the muzzle, in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "falloff", check)]
#[non_exhaustive]
pub struct Falloff {
    /// It does full damage up to this many metres. By default 0.
    #[flak(Length, 0.0..=limits::SIZE, default = 0.0)]
    pub start: f64,
    /// From there it falls evenly, until this many metres.
    #[flak(Length, 0.0..=limits::SIZE)]
    pub end: f64,
    /// The share of its damage that it does there and beyond, from 0 to 1. By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub keep: f64,
}

/// Damage that goes on after a hit: fire, acid or poison. Another hit by the same ammunition starts it afresh, and
/// other ammunition adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "burn")]
#[non_exhaustive]
pub struct Burn {
    /// Damage a second, to the part that was hit.
    #[flak(Force, 0.0..=HUGE)]
    pub damage: f64,
    /// For how many seconds.
    #[flak(Time, 1e-6..=limits::TIME)]
    pub duration: f64,
}

/// Damage from the host, for [`World::harm`](crate::World::harm): a fall, a trap, a spell.
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Harm {
    /// The part that it falls on.
    pub part: PartId,
    /// How much, before the part's `damage` and `takes`.
    #[flak(0.0..=HUGE)]
    pub amount: f64,
    /// Its kind. By default `"kinetic"`.
    #[flak(default = KINETIC.to_owned())]
    pub kind: String,
    /// Who deals it, and is the killer. The rule for friendly fire goes by its team.
    pub source: Option<BodyId>,
}

/// A blade's sweep through one step, for [`World::melee`](crate::World::melee).
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Melee {
    /// Who swings it. It is not hit, and is the killer.
    pub source: BodyId,
    /// Where the blade's hilt was.
    #[flak(..=limits::COORDINATE)]
    pub hilt_from: Vec3,
    /// Where its tip was.
    #[flak(..=limits::COORDINATE)]
    pub tip_from: Vec3,
    /// Where its hilt is now.
    #[flak(..=limits::COORDINATE)]
    pub hilt: Vec3,
    /// Where its tip is now.
    #[flak(..=limits::COORDINATE)]
    pub tip: Vec3,
    /// Half its thickness, in metres. By default 0.05.
    #[flak(Length, 1e-3..=1e4, default = 0.05)]
    pub radius: f64,
    /// The damage to each body that it hits. By default 0.
    #[flak(0.0..=HUGE, default = 0.0)]
    pub damage: f64,
    /// The impulse on each, in N·s along the sweep. By default 0.
    #[flak(Momentum, 0.0..=HUGE, default = 0.0)]
    pub impulse: f64,
    /// It hits only bodies on these layers. By default all.
    #[flak(default = u32::MAX)]
    pub mask: u32,
    /// It goes on with its source's last sweep, and spares the bodies that that swing has hit already.
    #[flak(default = false)]
    pub continues: bool,
    /// The kind of its damage. By default `"kinetic"`.
    #[flak(default = KINETIC.to_owned())]
    pub kind: String,
}

impl Melee {
    /// A sweep of a blade from one place to another. Each is its hilt and its tip.
    pub fn new(source: BodyId, from: [impl Into<Vec3>; 2], to: [impl Into<Vec3>; 2]) -> Self {
        let ([hilt_from, tip_from], [hilt, tip]) = (from.map(Into::into), to.map(Into::into));
        Self::from_required(source, hilt_from, tip_from, hilt, tip)
    }

    fn check(&self) -> Result {
        check_kind("kind", &self.kind)
    }
}

pub(crate) fn check_kind(field: &'static str, kind: &str) -> Result {
    if kind.is_empty() || kind.len() > limits::NAME {
        return Err(error::invalid(field, format_args!("must be a word of 1 to {} bytes", limits::NAME)));
    }
    Ok(())
}

impl Takes {
    /// Damage of this kind is multiplied by `factor`.
    pub fn new(kind: impl Into<String>, factor: f64) -> Self {
        Self { kind: kind.into(), factor }
    }

    /// The factor that a list gives for a kind.
    pub(crate) fn find(list: &[Self], kind: &str) -> Option<f64> {
        list.iter().find(|takes| takes.kind == kind).map(|takes| takes.factor)
    }

    pub(crate) fn check_all(list: &[Self]) -> Result {
        error::count("takes", list.len(), limits::KINDS)?;
        match (1..list.len()).find(|&place| Self::find(&list[..place], &list[place].kind).is_some()) {
            Some(place) => Err(error::invalid("takes", format_args!("names `{}` twice", list[place].kind))),
            None => Ok(()),
        }
    }

    fn check(&self) -> Result {
        check_kind("takes.kind", &self.kind)
    }
}

impl Falloff {
    /// Full damage up to `start` metres, and the share `keep` of it from `end` metres on.
    pub fn new(start: f64, end: f64, keep: f64) -> Self {
        Self { start, end, keep }
    }

    /// The share of its damage that is left at so many metres.
    pub fn at(&self, distance: f64) -> f64 {
        match distance {
            _ if distance <= self.start => 1.0,
            _ if distance >= self.end => self.keep,
            _ => 1.0 + (self.keep - 1.0) * (distance - self.start) / (self.end - self.start),
        }
    }

    fn check(&self) -> Result {
        error::span("falloff", [self.start, self.end], 0.0, limits::SIZE)
    }
}

impl Burn {
    /// `damage` a second for `duration` seconds.
    pub fn new(damage: f64, duration: f64) -> Self {
        Self { damage, duration }
    }
}

impl Harm {
    /// So much kinetic damage to a part, from nobody.
    pub fn new(part: PartId, amount: f64) -> Self {
        Self::from_required(part, amount)
    }

    fn check(&self) -> Result {
        check_kind("kind", &self.kind)
    }
}
