//! The bodies of a run.

use flak::{BodyId, Event, EventKind};
use flak_scenario::{NamedBody, Player};

/// The scenario's bodies, then every missile and log so far.
pub fn all_bodies(player: &Player) -> impl Iterator<Item = (BodyId, &NamedBody)> {
    player.bodies().chain(player.missiles()).chain(player.logs().map(|(id, named, _)| (id, named)))
}

pub fn body_count(player: &Player) -> usize {
    player.bodies().len() + player.missiles().len() + player.logs().len()
}

/// The body that an event is about.
pub fn body_of(event: &Event) -> Option<BodyId> {
    match event.kind {
        EventKind::OutOfAction { body, .. } | EventKind::Arm { body, .. } | EventKind::Launch { body, .. } => {
            Some(body)
        }
        EventKind::Change { body, .. } => Some(body),
        EventKind::Detonate { body, .. } => body,
        _ => event.kind.target().map(|target| target.part.body()),
    }
}
