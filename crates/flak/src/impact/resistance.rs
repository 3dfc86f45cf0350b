//! How solids slow a projectile.
//!
//! With w the square of its speed, f its Newton budget and x the distance gone, every response is a case of
//!
//! ```text
//! dw/dx = −(2·spend/f + inertia)·w − strength,    df/dx = −spend
//! ```
//!
//! so where solids overlap, their terms add.

use crate::digest::digest_fields;
use crate::math::{max, min};
use crate::shape::{Exit, TOUCH};
use crate::stored::bounds::AMOUNT;
use crate::{Ammo, Response};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Resistance {
    /// Newton: 1/D, in 1/m, where D = length × its density ÷ the material's.
    spend: f64,
    /// Poncelet: S·C·ρ/m, in 1/m. A thin part spreads its loss over its thickness with this term too.
    inertia: f64,
    /// Poncelet: 2·R·S/m, in m/s².
    strength: f64,
}
digest_fields!(Resistance: spend[AMOUNT], inertia[AMOUNT], strength[AMOUNT]);

/// A projectile's speed and Newton budget.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub speed: f64,
    pub budget: f64,
}

impl Resistance {
    pub(super) fn new(response: Response, ammo: &Ammo, exit: &Exit) -> Self {
        let none = Self::default();
        let solid = if exit.solid < exit.distance { exit.solid / exit.distance } else { 1.0 };
        match response {
            Response::Absorb => none,
            Response::Thin { keep, .. } => Self { inertia: -2.0 * libm::log(keep) / max(exit.distance, TOUCH), ..none },
            Response::Newton { density } => {
                Self { spend: solid * density / (ammo.length_or_default() * ammo.density), ..none }
            }
            Response::Poncelet { density, strength } => {
                let per_mass = solid * ammo.cross_section() / ammo.mass;
                Self { spend: 0.0, inertia: per_mass * ammo.nose * density, strength: 2.0 * per_mass * strength }
            }
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            spend: self.spend + other.spend,
            inertia: self.inertia + other.inertia,
            strength: self.strength + other.strength,
        }
    }

    /// −dw/dx.
    pub(super) fn pull(&self, pace: Pace) -> f64 {
        (2.0 * self.spend / max(pace.budget, 1e-12) + self.inertia) * pace.speed * pace.speed + self.strength
    }

    /// Its pace after `distance`, or 0 if it has stopped by then.
    pub(super) fn after(&self, pace: Pace, distance: f64) -> Pace {
        let Self { spend, inertia, strength } = *self;
        let budget = max(pace.budget - spend * distance, 0.0);
        let scale = if spend > 0.0 { budget / pace.budget } else { 1.0 };
        let speed = if budget == 0.0 && spend > 0.0 {
            0.0
        } else if strength == 0.0 {
            pace.speed * scale * if inertia > 0.0 { libm::exp(-0.5 * inertia * distance) } else { 1.0 }
        } else {
            // w/f² obeys Poncelet's law with the strength over f². That is exact in one step if f is steady.
            // Otherwise each step takes the mean of 1/f² over it, which is 1/(f₀·f₁).
            let steps = if spend > 0.0 { 256 } else { 1 };
            let step = distance / f64::from(steps);
            let (kept, lost) = (libm::exp(-inertia * step), -libm::expm1(-inertia * step));
            let share =
                |index: u32| if spend > 0.0 { 1.0 - spend * step * f64::from(index) / pace.budget } else { 1.0 };
            let advance = |w: f64, i: u32| w * kept - strength / (share(i) * share(i + 1)) * lost / inertia;
            scale * max((0..steps).fold(pace.speed * pace.speed, advance), 0.0).sqrt()
        };
        Pace { speed, budget }
    }

    /// How far it would go before it stopped.
    pub(super) fn depth(&self, pace: Pace) -> f64 {
        let Self { spend, inertia, strength } = *self;
        let newton = if spend > 0.0 { pace.budget / spend } else { f64::INFINITY };
        if strength == 0.0 {
            return newton;
        }
        let poncelet = libm::log1p(inertia * pace.speed * pace.speed / strength) / inertia;
        let (mut moving, mut stopped) = (0.0, min(newton, poncelet));
        for _ in 0..if spend > 0.0 { 48 } else { 0 } {
            let middle = 0.5 * (moving + stopped);
            *if self.after(pace, middle).speed > 0.0 { &mut moving } else { &mut stopped } = middle;
        }
        stopped
    }
}
