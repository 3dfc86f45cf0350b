//! Tells payloads from fragments and spall. All three have a `parent` and no `Fire` event, but a payload is seen and
//! heard as its own ammunition.

use crate::simulation::{Flak, FlakEvent};
use bevy::platform::collections::HashMap;
use flak::{AmmoId, EventKind, ProjectileId, Travel};

/// The burst of a shell that has a payload.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "render"), allow(dead_code))]
pub(crate) struct Burst {
    pub time: f64,
    pub position: flak::Vec3,
    /// Its event is in this frame.
    pub is_new: bool,
    thrown: AmmoId,
    /// When the last of what it threw has expired.
    ends: f64,
    is_explosive: bool,
}

/// By shell, the bursts whose payloads may still be in the world.
#[derive(Default)]
pub(crate) struct Payloads(HashMap<ProjectileId, Burst>);

impl Payloads {
    pub(super) fn note(&mut self, events: &[FlakEvent], flak: &Flak, now: f64) {
        self.0.retain(|_, burst| {
            burst.is_new = false;
            now <= burst.ends
        });
        self.0.extend(events.iter().filter(|event| matches!(event.kind, EventKind::Detonate { .. })).filter_map(
            |event| {
                let (origin, time, position) = (event.projectile?, event.time, event.position);
                let shell = flak.ammo(origin.ammo).ok()?;
                let thrown = shell.payload?.ammo;
                let payload = flak.ammo(thrown).ok()?;
                // An instant payload is the jet of a shaped charge.
                let is_explosive =
                    shell.blast.is_some() || shell.fragments.is_some() || payload.travel == Travel::Instant;
                let ends = time + payload.lifetime;
                Some((origin.id, Burst { time, position, is_new: true, thrown, ends, is_explosive }))
            },
        ));
    }

    /// The burst that threw a projectile of this parent and ammunition, if that is a payload.
    #[cfg(any(feature = "render", feature = "sound"))]
    pub fn burst_of(&self, parent: Option<ProjectileId>, ammo: AmmoId) -> Option<&Burst> {
        self.0.get(&parent?).filter(|burst| burst.thrown == ammo)
    }

    /// Whether a fragment or spall caused an event.
    #[cfg(any(feature = "render", feature = "sound"))]
    pub fn is_fragment(&self, event: &FlakEvent) -> bool {
        event.projectile.is_some_and(|it| it.parent.is_some() && self.burst_of(it.parent, it.ammo).is_none())
    }

    /// Whether an event is a shell that only lets its payload out, and so has no flash and no bang.
    pub fn is_opening(&self, event: &FlakEvent) -> bool {
        matches!(event.kind, EventKind::Detonate { .. })
            && event.projectile.and_then(|shell| self.0.get(&shell.id)).is_some_and(|burst| !burst.is_explosive)
    }

    #[cfg(feature = "render")]
    pub fn any_is_new(&self) -> bool {
        self.0.values().any(|burst| burst.is_new)
    }
}
