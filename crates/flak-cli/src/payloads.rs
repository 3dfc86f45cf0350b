//! Tells payloads from fragments. Both have a `parent`, but a fragment has its parent's ammunition and a payload its own.

use std::collections::{BTreeMap, BTreeSet};

use flak::{AmmoId, Event, EventKind, ProjectileId};
use flak_scenario::Player;

/// Shells whose payloads have ended are not forgotten until so many are known.
const LEAST_KNOWN: usize = 1024;

/// A shell that has thrown a payload.
struct Carrier {
    thrown: AmmoId,
    /// When the last fire that its payload lit goes out. A fire's damage names the projectile that lit it.
    burns_until: f64,
}

/// Its memory grows with the payloads in flight, not with all.
#[derive(Default)]
pub struct Payloads {
    carriers: BTreeMap<ProjectileId, Carrier>,
    /// How many were left when some were last forgotten.
    in_use: usize,
}

impl Payloads {
    /// Takes in the tick that was just played.
    pub fn add(&mut self, player: &Player) {
        let (world, events) = (player.world(), player.events());
        for event in events.iter().filter(|event| matches!(event.kind, EventKind::Detonate { .. })) {
            let carrier = event.projectile.and_then(|origin| Some((origin.id, world.ammo(origin.ammo).ok()?.payload?)));
            self.carriers.extend(carrier.map(|(id, payload)| (id, Carrier { thrown: payload.ammo, burns_until: 0.0 })));
        }
        let parent_of = |event: &Event| event.projectile?.parent;
        for event in events {
            if let EventKind::Ignite { seconds, .. } = event.kind
                && let Some(carrier) = parent_of(event).and_then(|parent| self.carriers.get_mut(&parent))
            {
                carrier.burns_until = carrier.burns_until.max(event.time + seconds);
            }
        }
        if self.carriers.len() >= LEAST_KNOWN.max(2 * self.in_use) {
            let flying = world.projectiles().filter_map(|projectile| projectile.parent);
            let live: BTreeSet<_> = flying.chain(events.iter().filter_map(parent_of)).collect();
            self.carriers.retain(|id, carrier| live.contains(id) || carrier.burns_until >= world.time());
            self.in_use = self.carriers.len();
        }
    }

    /// Whether a projectile of the last tick, with this parent and ammunition, is a payload.
    pub fn includes(&self, parent: Option<ProjectileId>, ammo: AmmoId) -> bool {
        parent.and_then(|parent| self.carriers.get(&parent)).is_some_and(|carrier| carrier.thrown == ammo)
    }
}
