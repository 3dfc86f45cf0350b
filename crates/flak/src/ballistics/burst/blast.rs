//! A burst's pressure wave.

use super::exposure::{Dose, Silhouette};
use super::{Burst, BurstScratch};
use crate::ballistics::Ledger;
use crate::base::{Vec3, max};
use crate::model::{Blast, EventKind};

impl Blast {
    /// The share of its strength that it has at `distance` metres.
    pub(crate) fn falloff(&self, distance: f64) -> f64 {
        let left = max(1.0 - distance / self.radius, 0.0);
        left * left
    }
}

impl Burst<'_> {
    /// Whether a body with a breakable part may be in reach.
    pub fn may_break(&self, blast: &Blast, scratch: &mut BurstScratch) -> bool {
        self.find_bodies(blast.radius, &mut scratch.slots);
        let bodies = scratch.slots.iter().filter_map(|&slot| self.scene.bodies.at(slot));
        // The broad phase may return extra bodies, and they must not affect the result.
        bodies
            .filter(|body| body.parts.any_breakable)
            .any(|body| body.nearest(self.time, None, self.point, blast.radius, |part| part.breakable).is_some())
    }

    /// Reports the damage to each exposed part, with where it falls, at the time `clock` on the world's clock.
    /// A body is pushed once, at the nearest such part, however many it has.
    pub fn blast(
        &self,
        blast: &Blast,
        ledger: &mut Ledger,
        clock: f64,
        BurstScratch { slots, exposure, .. }: &mut BurstScratch,
        mut report: impl FnMut(Vec3, EventKind),
    ) {
        self.find_bodies(blast.radius, slots);
        let bodies = slots.iter().filter_map(|&slot| self.scene.bodies.at(slot)).filter(|body| !self.spares(body));
        let doses = exposure.measure(self, blast, bodies, |body, index| ledger.left(body, index, clock));
        for doses in doses.chunk_by(|a, b| a.slot == b.slot) {
            let Some(body) = self.scene.bodies.at(doses[0].slot) else { continue };
            let exposed = doses.iter().filter(|dose| dose.strength > 0.0);
            let on_layer = |layer| exposed.clone().filter(|dose| dose.layer == layer).map(|dose| dose.strength).sum();
            let push = blast.impulse * Silhouette::ALL.map(on_layer).into_iter().fold(0.0, max);
            let nearest = exposed.clone().min_by(|a, b| a.distance.total_cmp(&b.distance)).map(|dose| dose.index);
            let bare = exposed.clone().filter(|dose| dose.layer != Silhouette::Shields);
            if let Some(burn) = self.version.ammo.burn
                && let Some(&Dose { index, spot, .. }) = bare.min_by(|a, b| a.distance.total_cmp(&b.distance))
                && let Some(ignition) =
                    burn.ignition(body, index, self.damage_factor(body, &body.parts.list[index as usize]))
            {
                report(spot, ignition);
            }
            for &Dose { index, spot, strength, .. } in exposed {
                let part = &body.parts.list[index as usize];
                let full = blast.damage * strength * self.damage_factor(body, part);
                let amount = if part.breakable { ledger.take(body, index, full, clock) } else { full };
                let to_middle = || (body.motion.pose(self.time).position - spot).unit();
                let outward = (spot - self.point.position).unit().or_else(to_middle);
                let momentum = outward.filter(|_| nearest == Some(index)).unwrap_or_default() * push;
                report(spot, EventKind::Damage { target: body.target(index), amount, momentum, energy: 0.0 });
            }
        }
    }
}
