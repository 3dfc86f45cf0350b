//! When each part was alight, from every `ignite` event, whether or not its projectile is followed.

use std::collections::BTreeMap;

use flak::{AmmoId, BodyId, Event, EventKind, PartId, World};

use super::timelines::{Timed, Timelines};
use super::{data, limits};

impl Timed for data::Alight {
    fn time(&self) -> f64 {
        self.0
    }
}

pub struct Fires {
    /// The part that each fire is on, and when it is due to go out. A body has one for each kind of ammunition.
    burning: BTreeMap<(BodyId, AmmoId), (PartId, f64)>,
    changes: Timelines<PartId, data::Alight>,
}

impl Fires {
    pub fn new() -> Self {
        Self { burning: BTreeMap::new(), changes: Timelines::new(limits::CHANGES) }
    }

    pub fn add_event(&mut self, event: &Event) {
        let (EventKind::Ignite { target, seconds, .. }, Some(origin)) = (event.kind, event.projectile) else { return };
        let fire = (target.part, event.time + seconds);
        if let Some((part, until)) = self.burning.insert((target.part.body(), origin.ammo), fire) {
            self.note(part, until.min(event.time));
        }
        self.note(target.part, event.time);
    }

    /// A game may put a fire out early, so the world has the last word.
    pub fn add_tick(&mut self, world: &World) {
        let is_out = |body| !world.burning(body).is_ok_and(|rate| rate > 0.0);
        let ended = self.burning.extract_if(.., |&(body, _), &mut (_, until)| until <= world.time() || is_out(body));
        for (_, (part, until)) in Vec::from_iter(ended) {
            self.note(part, until.min(world.time()));
        }
    }

    /// Notes whether a part is alight from this time on.
    fn note(&mut self, part: PartId, time: f64) {
        let first = AmmoId::from_bits(1).expect("it is not 0");
        let mut on_body = self.burning.range((part.body(), first)..).take_while(|((body, _), _)| *body == part.body());
        let is_alight = on_body.any(|(_, &(own, _))| own == part);
        let (since, was_alight) = self.changes.get(&part).last().copied().unwrap_or((0.0, false));
        if is_alight != was_alight {
            self.changes.push(part, (data::seconds(time).max(since), is_alight));
        }
    }

    pub fn thinned(&self) -> bool {
        self.changes.thinned()
    }

    pub fn of(&self, part: PartId) -> Vec<data::Alight> {
        self.changes.get(&part).to_vec()
    }
}
