//! The chain of causes from a shot to the loss of a body.

use flak::{BodyId, Event, PartId};

use crate::firer::Firer;

/// An event, and its place among all of the run's.
#[derive(Clone, Copy)]
pub struct Numbered {
    pub number: u64,
    pub event: Event,
}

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
    /// The event that shows it. Its projectile is the link's.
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
    Fragment,
    Spall,
    Part {
        part: PartId,
        damage: f64,
        destroyed: bool,
    },
    /// So many parts that burst and set one another off are left out here.
    Skipped(u64),
}

impl Kill {
    /// The turret that fired the first shot of the chain.
    pub fn turret(&self) -> Option<PartId> {
        match self.chain.first()?.step {
            Step::Shot { turret } => turret,
            _ => None,
        }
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
            Self::Fragment => "fragment",
            Self::Spall => "spall",
            Self::Part { .. } => "part",
            Self::Skipped(_) => "skipped",
        }
    }
}

/// A chain names at most so many parts that burst.
const CHARGES: usize = 4;

/// Keeps a chain reaction short, by leaving out the second part in it, and the burst that destroyed that.
pub fn shorten(chain: &mut Vec<Link>) {
    let parts: Vec<usize> = (0..chain.len()).filter(|&n| matches!(chain[n].step, Step::Part { .. })).collect();
    if parts.len() > CHARGES {
        let dropped = parts[0] + 1..=parts[1];
        let before = if let Step::Skipped(count) = chain[parts[0] + 1].step { count } else { 0 };
        chain.splice(dropped, [Link { step: Step::Skipped(before + 1), ..chain[parts[1]] }]);
    }
}
