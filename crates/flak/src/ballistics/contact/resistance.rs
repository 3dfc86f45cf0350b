//! How solids slow a projectile.
//!
//! With w the square of its speed, f its Newton budget and x the distance gone, every response is a case of
//!
//! ```text
//! dw/dx = −(2·spend/f + inertia)·w − strength,    df/dx = −spend
//! ```
//!
//! so where solids overlap, their terms add.

use crate::base::stored::bounds::AMOUNT;
use crate::base::{digest_fields, max, min};
use crate::collision::{Exit, PartState, TOUCH};
use crate::model::{Ammo, Material, Response};

/// A soft projectile flattens to at most twice its diameter.
const FLATTEST: f64 = 4.0;

impl Material {
    /// How many metres a projectile that enters it at `speed` m/s goes before it stops. That is 0 in a material that
    /// absorbs, and infinite in a thin one that it can pass.
    ///
    /// ```
    /// use flak::{Ammo, Material};
    ///
    /// let (pine, ball) = (Material::poncelet(600.0, 25e6), Ammo::default());
    /// assert!(pine.depth(&ball, 360.0) > 0.15 && pine.depth(&ball, 120.0) < 0.05);
    /// ```
    pub fn depth(&self, ammo: &Ammo, speed: f64) -> f64 {
        Resistance::of(self, ammo, speed, 1.0, 1.0).map_or(0.0, |it| it.depth(Pace { speed, budget: 1.0 }))
    }

    /// The speed in m/s at which a projectile that enters at `speed` leaves `thickness` metres of it, or 0 if it stops.
    /// In a thin material, it is that of one that passes.
    pub fn speed_after(&self, ammo: &Ammo, speed: f64, thickness: f64) -> f64 {
        let resistance = Resistance::of(self, ammo, speed, thickness, 1.0);
        resistance.map_or(0.0, |it| it.after(Pace { speed, budget: 1.0 }, max(thickness, TOUCH)).speed)
    }
}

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
    /// That of a part which a projectile enters at `speed`, on its way to `exit`. `None` if it cannot go in.
    pub(super) fn new(material: &Material, part: &PartState, ammo: &Ammo, speed: f64, exit: &Exit) -> Option<Self> {
        let solid = if exit.solid < exit.distance { exit.solid / exit.distance } else { 1.0 };
        let left = if material.wears || part.definition.wears { max(part.condition(), 1e-12) } else { 1.0 };
        Self::of(material, ammo, speed, exit.distance, solid * left)
    }

    /// The same over a `distance` of which the share `solid` is material.
    fn of(material: &Material, ammo: &Ammo, speed: f64, distance: f64, solid: f64) -> Option<Self> {
        let (none, solid) = (Self::default(), solid * ammo.widening(speed));
        match material.response {
            Response::Absorb => None,
            Response::Thin { chance, keep } => (chance > 0.0 && keep > 0.0)
                .then(|| Self { inertia: -2.0 * libm::log(keep) / max(distance, TOUCH), ..none }),
            Response::Newton { density } => {
                Some(Self { spend: solid * density / (ammo.length_or_default() * ammo.density), ..none })
            }
            Response::Poncelet { density, strength } => {
                let flattening = ammo.hardness.map_or(1.0, |hardness| (strength / hardness).clamp(1.0, FLATTEST));
                let per_mass = solid * flattening * ammo.cross_section() / ammo.mass;
                let inertia = per_mass * ammo.nose * material.drag * density;
                Some(Self { spend: 0.0, inertia, strength: 2.0 * per_mass * strength })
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
