//! Events and requests as Bevy messages.

use super::Flak;
use bevy::prelude::*;
use flak::{BodyId, EventKind, Holder, Request};

/// One of flak's [`Event`](flak::Event)s, which it dereferences to, with its entities. An entity may have been
/// despawned by the time that you read this.
///
/// Take entities from these fields, and not from `body_user`. The [hitbox](flak::World::hitbox) of a projectile has no
/// entity, and its `body_user` is its shot's `user`.
#[derive(Message, Clone, Copy, Debug, Deref)]
#[non_exhaustive]
pub struct FlakEvent {
    /// What happened.
    #[deref]
    pub event: flak::Event,
    /// The body that it happened to: the one that was hit, launched, knocked down or put out of action.
    pub entity: Option<Entity>,
    /// The entity of the part that was hit: the one with the collider.
    pub part: Option<Entity>,
    /// The body that fired the projectile, or that holds the gun.
    pub source: Option<Entity>,
    /// The body whose shot, fire or blow destroyed the part, put the body out of action or shot the projectile down.
    pub killer: Option<Entity>,
}

/// One of flak's [`Request`]s, which it dereferences to. The Avian plugins carry out those that are for physics.
#[derive(Message, Clone, Copy, Debug, Deref)]
#[non_exhaustive]
pub struct FlakRequest {
    /// What is asked.
    #[deref]
    pub request: Request,
    /// The body that is to be pushed, steered or reshaped, or that launches a missile.
    pub entity: Option<Entity>,
}

#[inline]
fn source(flak: &Flak, event: &flak::Event) -> Option<BodyId> {
    match event.projectile {
        Some(origin) => origin.source,
        None if matches!(event.kind, EventKind::OutOfAction { .. } | EventKind::Destroy { .. }) => {
            event.kind.field("killer")?
        }
        None if matches!(event.kind, EventKind::Launch { .. }) => event.kind.field("source")?,
        None => match event.kind.firearm()?.holder {
            Holder::Shooter(shooter) => flak.shooter(shooter).ok()?.source,
            Holder::Turret(part) => Some(part.body()),
            _ => None,
        },
    }
}

pub(super) fn publish(flak: Res<Flak>, mut events: MessageWriter<FlakEvent>, mut requests: MessageWriter<FlakRequest>) {
    let message = |event: &flak::Event| {
        let (entity, part) = match event.kind.target() {
            Some(target) => flak.entities(target.part).unzip(),
            None => (event.kind.body().and_then(|body| flak.entity(body)), None),
        };
        let source = source(&flak, event).and_then(|body| flak.entity(body));
        let killer = event.kind.field::<Option<BodyId>>("killer").flatten().and_then(|body| flak.entity(body));
        FlakEvent { entity, part, source, killer, event: *event }
    };
    events.write_batch(flak.events().iter().map(message));
    requests.write_batch(flak.requests().iter().map(|&request| {
        let body = match request {
            Request::Impulse { target, .. } | Request::Reshape { target, .. } => Some(target.part.body()),
            Request::Steer { body, .. } | Request::Launch { body, .. } => Some(body),
            _ => None,
        };
        FlakRequest { request, entity: body.and_then(|body| flak.entity(body)) }
    }));
}
