//! The chain to each fire that burns. The projectile that lit one may be long gone when it kills.

use std::collections::BTreeMap;

use flak::{AmmoId, BodyId, Event, EventKind, ProjectileId, Vec3, World};

use super::chain::Link;

struct Fire {
    lit_by: ProjectileId,
    lit_at: f64,
    until: f64,
    chain: Vec<Link>,
}

/// A body has one fire for each kind of ammunition, which each hit takes over. Within a tick, all of those hits are kept.
#[derive(Default)]
pub struct Fires(BTreeMap<(BodyId, AmmoId), Vec<Fire>>);

impl Fires {
    /// Keeps the chain that ends in an `ignite` event.
    pub fn light(&mut self, event: &Event, chain: Vec<Link>) {
        if let (EventKind::Ignite { target, seconds, .. }, Some(origin)) = (event.kind, event.projectile) {
            let fire = Fire { lit_by: origin.id, lit_at: event.time, until: event.time + seconds, chain };
            self.0.entry((target.part.body(), origin.ammo)).or_default().push(fire);
        }
    }

    /// The chain to the fire on `body` that the last of `events` follows from, unless that was a hit, a blast or a beam.
    pub fn chain_to(&self, events: &[Event], body: BodyId, world: &World) -> Option<Vec<Link>> {
        let (last, origin) = (events.last()?, events.last()?.projectile?);
        let mut fires = self.0.get(&(body, origin.ammo))?.iter();
        let fire = fires.rfind(|fire| fire.lit_by == origin.id && fire.lit_at < last.time)?;
        // No event says that its damage is a fire's. But that has no momentum, and comes with no contact and no burst.
        let mut related = events.iter().rev().take_while(|it| (it.time, it.projectile) == (last.time, last.projectile));
        let is_alone = related.all(|event| match event.kind {
            EventKind::Damage { momentum, .. } => momentum == Vec3::ZERO,
            kind => matches!(kind, EventKind::Destroy { .. } | EventKind::OutOfAction { .. }),
        });
        // A beam's damage is like that too, so a beam that still falls on the body is taken for the cause.
        let mut lit = world.beams().filter(|beam| beam.origin.id == origin.id).filter_map(|beam| beam.target);
        (is_alone && !lit.any(|target| target.part.body() == body)).then(|| fire.chain.clone())
    }

    /// Forgets those that have gone out or been taken over by the time `now`.
    pub fn forget(&mut self, now: f64) {
        self.0.retain(|_, fires| {
            fires.drain(..fires.len() - 1);
            fires[0].until >= now
        });
    }
}
