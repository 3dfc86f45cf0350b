//! The chain of causes from a shot to the loss of a body.

use flak::{BodyId, Origin, PartId};

use super::numbering::Numbered;
use crate::firer::Firer;

/// A body going out of action.
pub struct Kill {
    pub body: BodyId,
    /// Its `out_of_action` event.
    pub end: Numbered,
    pub killer: Option<Firer>,
    pub reason: Reason,
    /// First cause first. It is empty if nothing was fired and no part was hurt.
    pub chain: Vec<Link>,
}

/// A projectile being shot down.
#[derive(Clone)]
pub struct Downing {
    /// Its `shot_down` event.
    pub end: Numbered,
    pub killer: Option<Firer>,
    /// Up to what hit it.
    pub chain: Vec<Link>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// It lost the last part of a vital role.
    Vital,
    Health,
    /// Its own warhead burst.
    Warhead,
    /// A missile ran out of time, or into something.
    Spent,
    /// The scenario or the game said so.
    Declared,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub step: Step,
    /// The event that shows it.
    pub shown_by: Numbered,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Missile(BodyId),
    Shot {
        turret: Option<PartId>,
    },
    Burst,
    Cloud,
    /// A payload has no event of its own as it starts, so the burst that threw it shows it.
    Payload(Origin),
    Fragment,
    Spall,
    /// This body turns the projectile back, and owns it from then on.
    Reflection(BodyId),
    /// The projectile sets the body alight.
    Fire,
    Part {
        part: PartId,
        damage: f64,
        destroyed: bool,
    },
    /// So many parts that burst and set one another off are left out here.
    Skipped(u64),
}

impl Kill {
    pub fn turret(&self) -> Option<PartId> {
        turret_of(&self.chain)
    }
}

/// The turret that fired the first shot of a chain, unless a reflection has made that another body's.
pub fn turret_of(chain: &[Link]) -> Option<PartId> {
    match chain.first()?.step {
        Step::Shot { turret } if !chain.iter().any(Link::is_reflection) => turret,
        _ => None,
    }
}

impl Link {
    pub fn projectile(&self) -> Option<Origin> {
        if let Step::Payload(origin) = self.step { Some(origin) } else { self.shown_by.event.projectile }
    }

    pub fn is_reflection(&self) -> bool {
        matches!(self.step, Step::Reflection(_))
    }
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Vital => "vital",
            Self::Health => "health",
            Self::Warhead => "warhead",
            Self::Spent => "spent",
            Self::Declared => "declared",
        }
    }
}

impl Step {
    pub fn name(self) -> &'static str {
        match self {
            Self::Missile(_) => "missile",
            Self::Shot { .. } => "shot",
            Self::Burst => "burst",
            Self::Cloud => "cloud",
            Self::Payload(_) => "payload",
            Self::Fragment => "fragment",
            Self::Spall => "spall",
            Self::Reflection(_) => "reflection",
            Self::Fire => "fire",
            Self::Part { .. } => "part",
            Self::Skipped(_) => "skipped",
        }
    }
}

/// A chain names at most so many parts that burst.
const CHARGES: usize = 4;
/// And at most so many reflections.
const REFLECTIONS: usize = 4;

/// Adds a reflection. Of a long rally, only the last few are kept.
pub fn reflect(chain: &mut Vec<Link>, reflection: Link) {
    chain.push(reflection);
    let places: Vec<usize> = (0..chain.len()).filter(|&n| chain[n].is_reflection()).collect();
    if places.len() > REFLECTIONS {
        chain.remove(places[0]);
    }
}

/// Keeps a chain reaction short, by leaving out the second part in it, and the burst that destroyed that.
pub fn shorten(chain: &mut Vec<Link>) {
    let parts: Vec<usize> = (0..chain.len()).filter(|&n| matches!(chain[n].step, Step::Part { .. })).collect();
    if parts.len() > CHARGES {
        let dropped = parts[0] + 1..=parts[1];
        let before = if let Step::Skipped(count) = chain[parts[0] + 1].step { count } else { 0 };
        chain.splice(dropped, [Link { step: Step::Skipped(before + 1), ..chain[parts[1]] }]);
    }
}
