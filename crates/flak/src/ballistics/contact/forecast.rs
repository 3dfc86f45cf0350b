//! What a part would do to a projectile that has not been fired yet.

use super::resistance::{Pace, Resistance};
use super::surface::deflection;
use crate::base::{max, min};
use crate::collision::{Face, Hit, Scene};
use crate::model::{Ammo, Response};

/// The predicted penetration of one part, ignoring all others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Penetration {
    /// The probability that it neither glances off nor is caught by a thin part.
    pub chance: f64,
    /// How far it goes in, in metres.
    pub depth: f64,
    /// The share of its speed that it leaves with, or 0 if it stops.
    pub kept: f64,
}

impl Scene<'_> {
    /// `speed` is the projectile's against the part. `faces` is scratch.
    pub fn penetration(&self, hit: &Hit, ammo: &Ammo, speed: f64, faces: &mut Vec<Face>) -> Penetration {
        let material = &self.library.material(hit.part().definition.material).material;
        let stops = Penetration { chance: 1.0, depth: 0.0, kept: 0.0 };
        let Some(direction) = hit.toi.point.velocity.unit().filter(|_| speed > 0.0) else { return stops };
        let angle = libm::asin(min(max(-direction.dot(hit.toi.normal), 0.0), 1.0));
        let bursts = ammo.fuze.is_some_and(|fuze| fuze.contact_delay() == Some(0.0));
        let glances = material.ricochet.filter(|_| !bursts).map_or(0.0, |ricochet| ricochet.chance(angle));
        let absorbed = Penetration { chance: 1.0 - glances, ..stops };
        match material.response {
            Response::Thin { chance, keep } => Penetration { chance: chance * (1.0 - glances), depth: 0.0, kept: keep },
            Response::Absorb => absorbed,
            Response::Newton { .. } | Response::Poncelet { .. } => {
                let (exit, pace) = (self.exit(hit, direction, ammo.radius, faces), Pace { speed, budget: 1.0 });
                let Some(resistance) = Resistance::new(material, hit.part(), ammo, speed, &exit) else {
                    return absorbed;
                };
                let depth = min(resistance.depth(pace), exit.distance);
                let kept = if depth < exit.distance { 0.0 } else { resistance.after(pace, depth).speed / speed };
                Penetration { chance: 1.0 - glances * deflection(resistance.depth(pace), exit.distance), depth, kept }
            }
        }
    }
}
