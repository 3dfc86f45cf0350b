//! Numbers a run's events, and orders those of a tick so that causes come first.

use std::collections::BTreeMap;

use flak::{Event, EventKind};
use flak_scenario::Player;

use crate::payloads::Payloads;

/// An event, and its place among all of the run's.
#[derive(Clone, Copy)]
pub struct Numbered {
    pub number: u64,
    pub event: Event,
    /// Its projectile was thrown as a payload.
    pub is_payload: bool,
}

impl Numbered {
    /// Whether a fragment or spall enters a part or bounces off one.
    pub fn is_fragment_hit(&self) -> bool {
        matches!(self.event.kind, EventKind::Enter { .. } | EventKind::Ricochet { .. })
            && self.event.projectile.is_some_and(|origin| origin.parent.is_some() && !self.is_payload)
    }
}

#[derive(Default)]
pub struct Numbering {
    seen: u64,
    payloads: Payloads,
}

impl Numbering {
    /// The events of the tick that was just played, in the player's order.
    pub fn add(&mut self, player: &Player) -> Vec<Numbered> {
        self.payloads.add(player);
        let number = |&event: &Event| {
            self.seen += 1;
            let is_payload = event.projectile.is_some_and(|origin| self.payloads.includes(origin.parent, origin.ammo));
            Numbered { number: self.seen, event, is_payload }
        };
        player.events().iter().map(number).collect()
    }

    pub fn payloads(&self) -> &Payloads {
        &self.payloads
    }
}

/// The places of a tick's events in order of time, with each burst before all that it throws.
///
/// Events of one time come in the order of their ids, so a fragment's hit may be listed before its shell's burst.
pub fn causes_first(events: &[Event]) -> Vec<usize> {
    let bursts = events.iter().filter(|event| matches!(event.kind, EventKind::Detonate { .. }));
    let parents: BTreeMap<_, _> = bursts.filter_map(|event| event.projectile).map(|it| (it.id, it.parent)).collect();
    let generation = |event: &Event| {
        let ancestors = std::iter::successors(event.projectile.and_then(|it| it.parent), |id| *parents.get(id)?);
        ancestors.take(parents.len()).filter(|id| parents.contains_key(id)).count()
    };
    let mut places: Vec<usize> = (0..events.len()).collect();
    for at_once in places.chunk_by_mut(|&a, &b| events[a].time == events[b].time) {
        at_once.sort_by_key(|&place| generation(&events[place]));
    }
    places
}
