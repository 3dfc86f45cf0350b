//! Events and requests as Bevy messages.

use super::Flak;
use bevy::prelude::*;
use flak::{BodyId, EventKind, Request};

/// One of flak's [`Event`](flak::Event)s, which it dereferences to, with its entities. An entity may have been
/// despawned by the time that you read this.
#[derive(Message, Clone, Copy, Debug, Deref)]
#[non_exhaustive]
pub struct FlakEvent {
    /// What happened.
    #[deref]
    pub event: flak::Event,
    /// The body that was hit, hurt, sensed, launched or put out of action.
    pub entity: Option<Entity>,
    /// The entity of the part that was hit: the one with the collider.
    pub part: Option<Entity>,
    /// The body that fired the projectile.
    pub source: Option<Entity>,
}

/// One of flak's [`Request`]s, which it dereferences to. The Avian plugins carry out those that are for physics.
#[derive(Message, Clone, Copy, Debug, Deref)]
#[non_exhaustive]
pub struct FlakRequest {
    /// What is asked.
    #[deref]
    pub request: Request,
    /// The body that it is about.
    pub entity: Option<Entity>,
}

pub(crate) fn subject(kind: &EventKind) -> Option<BodyId> {
    match *kind {
        EventKind::Arm { body, .. } | EventKind::OutOfAction { body, .. } | EventKind::Launch { body, .. } => {
            Some(body)
        }
        EventKind::Detonate { body, .. } => body,
        _ => kind.target().map(|target| target.part.body()),
    }
}

pub(super) fn publish(flak: Res<Flak>, mut events: MessageWriter<FlakEvent>, mut requests: MessageWriter<FlakRequest>) {
    let old_news = |event: &flak::Event| {
        event.projectile.is_none() && subject(&event.kind).is_some_and(|body| flak.rebuilt.contains(&body))
    };
    events.write_batch(flak.events().iter().filter(|event| !old_news(event)).map(|&event| {
        let (body, part) = (subject(&event.kind), event.kind.target().map(|target| target.part));
        FlakEvent {
            event,
            entity: body.and_then(|body| flak.entity(body)),
            part: part.and_then(|part| flak.part_entity(part)),
            source: event.projectile.and_then(|origin| flak.entity(origin.source?)),
        }
    }));
    requests.write_batch(flak.requests().iter().map(|&request| {
        let body = match request {
            Request::Impulse { target, .. } => Some(target.part.body()),
            Request::Steer { body, .. } | Request::Launch { body, .. } => Some(body),
            _ => None,
        };
        FlakRequest { request, entity: body.and_then(|body| flak.entity(body)) }
    }));
}
