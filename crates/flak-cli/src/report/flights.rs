//! Follows a sample of the shots, bursts and clouds, each with its fragments and payloads, and keeps their events.

use std::collections::{BTreeMap, VecDeque};

use flak::{AmmoId, Event, EventKind, Origin, Projectile, ProjectileId, Travel, Vec3, World};

use super::families::{Families, Tier};
use super::limits;
use super::quarry::Quarry;
use super::sample::Sample;
use super::track::Track;
use crate::kills::{Downing, Link, Numbered, Step};
use crate::payloads::Payloads;

pub struct Flights {
    families: Families,
    /// Events that launch a missile or end a part or a body, grouped by slice of time and kind.
    losses: Sample<(u32, &'static str), Numbered>,
    /// The latest bursts that have hit nothing yet. A hit brings one back, even if it was not followed.
    waiting: BTreeMap<ProjectileId, Numbered>,
    /// The latest bursts, oldest first.
    bursts: VecDeque<ProjectileId>,
    /// Shots in flight, followed or not, so that one that kills has its whole path.
    flying: BTreeMap<ProjectileId, Track>,
    duration: f64,
    /// Events that were offered to `losses`.
    pub losses_seen: u64,
    /// Some shot threw more fragments than are followed.
    pub fragments_dropped: bool,
    /// Entries and ricochets of fragments, followed or not.
    pub fragment_hits: u64,
}

impl Flights {
    pub fn new(duration: f64) -> Self {
        Self {
            families: Families::new(),
            losses: Sample::new(limits::LOSSES),
            waiting: BTreeMap::new(),
            bursts: VecDeque::new(),
            flying: BTreeMap::new(),
            duration,
            losses_seen: 0,
            fragments_dropped: false,
            fragment_hits: 0,
        }
    }

    fn slice(&self, time: f64) -> u32 {
        (time / self.duration * f64::from(limits::SLICES)) as u32
    }

    pub fn add_event(&mut self, numbered: Numbered, world: &World) {
        let event = numbered.event;
        if is_loss(&event) {
            self.losses_seen += 1;
            self.losses.offer((self.slice(event.time), event.kind.name()), numbered.number, || numbered);
            return;
        }
        let Some(origin) = event.projectile else { return };
        self.fragment_hits += u64::from(numbered.is_fragment_hit());
        if numbered.is_payload {
            self.adopt_payload(origin, &event, world);
        }
        match event.kind {
            EventKind::Fire { velocity, .. } => {
                let beam = || world.ammo(origin.ammo).is_ok_and(|ammo| matches!(ammo.travel, Travel::Beam(_)));
                let start = || Track::new(origin.id, origin.ammo, event.time, event.position, velocity, beam());
                self.families.offer(Tier::Shot, (self.slice(event.time), origin.ammo), origin.id, start);
                if self.flying.len() < limits::FLYING {
                    self.flying.insert(origin.id, start());
                }
            }
            EventKind::Arm { .. } => self.join(Tier::Burst, origin, &event),
            EventKind::Cloud { .. } => self.join(Tier::Cloud, origin, &event),
            EventKind::Detonate { .. } => {
                self.join(Tier::Burst, origin, &event);
                self.waiting.insert(origin.id, numbered);
                self.bursts.push_back(origin.id);
                if self.bursts.len() > limits::WAITING_BURSTS {
                    self.bursts.pop_front().map(|oldest| self.waiting.remove(&oldest));
                }
            }
            EventKind::Damage { .. } => self.note_hit(origin.id, world),
            _ if numbered.is_payload => {}
            EventKind::Enter { contact, .. } | EventKind::Ricochet { contact, .. } => {
                origin.parent.inspect(|&parent| self.note_hit(parent, world));
                self.adopt(origin.id, origin.parent, |parent| {
                    let thrown =
                        (origin.ammo == parent.ammo).then(|| parent.thrown(origin.id, &event, contact.velocity));
                    thrown
                        .flatten()
                        .or_else(|| parent.spall(origin.id, event.time, event.position, Some(contact.velocity)))
                });
            }
            _ => self.adopt(origin.id, origin.parent, |parent| {
                parent.spall(origin.id, event.time, event.position, None).filter(|_| origin.ammo != parent.ammo)
            }),
        }
        self.change(origin.id, |track| track.add_event(numbered, world));
    }

    /// Follows a payload that has an event before it has been seen in flight. Its hits count as its shell's.
    fn adopt_payload(&mut self, Origin { id, parent, ammo, .. }: Origin, event: &Event, world: &World) {
        if let Some(shell) = parent.filter(|_| event.kind.target().is_some()) {
            self.note_hit(shell, world);
        }
        let velocity = match event.kind {
            EventKind::Enter { contact, .. } | EventKind::Ricochet { contact, .. } => Some(contact.velocity),
            EventKind::Detonate { velocity, .. } => Some(velocity),
            // The damage of a blast or a fire is not where the payload is.
            EventKind::Damage { .. } | EventKind::Ignite { .. } => return,
            _ => None,
        };
        self.adopt(id, parent, |shell| shell.payload(id, ammo, event.time, event.position, velocity));
    }

    /// Keeps the shots and the bursts of a kill's chain apart from the samples of the rest.
    pub fn add_chain(&mut self, chain: &[Link], world: &World) {
        for link in chain.iter().filter(|link| matches!(link.step, Step::Shot { .. } | Step::Burst | Step::Cloud)) {
            let event = link.shown_by.event;
            let Some(Origin { id, ammo, .. }) = event.projectile else { continue };
            let whole = self.flying.remove(&id);
            if whole.is_some() || self.families.has(id) || matches!(link.step, Step::Burst | Step::Cloud) {
                self.families.offer(Tier::Kill, (self.slice(event.time), ammo), id, || {
                    whole.unwrap_or_else(|| picked_up(id, ammo, link.shown_by, world))
                });
            }
        }
    }

    /// The same for the chain to a projectile that was shot down, and for that projectile.
    pub fn add_downing(&mut self, Downing { end, chain, .. }: &Downing, world: &World) {
        self.add_chain(chain, world);
        if let Some(Origin { id, ammo, parent: None, .. }) = end.event.projectile {
            let (group, whole) = ((self.slice(end.event.time), ammo), self.flying.remove(&id));
            self.families.offer(Tier::Kill, group, id, || whole.unwrap_or_else(|| picked_up(id, ammo, *end, world)));
        }
    }

    fn change(&mut self, id: ProjectileId, change: impl Fn(&mut Track)) {
        self.families.change(id, &change);
        self.flying.get_mut(&id).into_iter().for_each(change);
    }

    /// Moves a shot up to a tier. One that was not followed is picked up at this event, as a warhead always is.
    fn join(&mut self, tier: Tier, origin: Origin, event: &Event) {
        let start = || Track::new(origin.id, origin.ammo, event.time, event.position, Vec3::ZERO, false);
        self.families.offer(tier, (self.slice(event.time), origin.ammo), origin.id, start);
    }

    /// Gives a burst a new chance of a place at its first hit.
    fn note_hit(&mut self, shell: ProjectileId, world: &World) {
        let Some(burst @ Numbered { event, .. }) = self.waiting.remove(&shell) else { return };
        let Some(Origin { ammo, .. }) = event.projectile else { return };
        self.families.offer(Tier::Hit, (self.slice(event.time), ammo), shell, || picked_up(shell, ammo, burst, world));
    }

    /// Notes where everything is at the end of a tick that began at `start`.
    pub fn add_tick(&mut self, start: f64, world: &World, payloads: &Payloads) {
        let time = world.time();
        for projectile @ Projectile { id, parent, ammo, position, velocity, .. } in world.projectiles() {
            // A burst's fragments have their shell's ammunition, and are only followed from a hit.
            self.adopt(id, parent, |parent| {
                if payloads.includes(projectile.parent, ammo) {
                    return parent.payload(id, ammo, time, position, Some(velocity));
                }
                parent.spall(id, time, position, Some(velocity)).filter(|_| ammo != parent.ammo)
            });
            let target = projectile.target.map(|body| Quarry::of(body, world));
            self.change(id, |track| {
                track.add_target(start, target);
                track.add_tick(time, &projectile);
            });
        }
        for stretches in Vec::from_iter(world.beams()).chunk_by(|a, b| a.origin.id == b.origin.id) {
            let path: Vec<_> = [stretches[0].from].into_iter().chain(stretches.iter().map(|beam| beam.to)).collect();
            self.change(stretches[0].origin.id, |track| track.add_ray(start, &path));
        }
        self.flying.retain(|_, track| !track.has_ended() && track.detail() < limits::FLYING_DETAIL);
    }

    fn adopt(&mut self, id: ProjectileId, parent: Option<ProjectileId>, make: impl FnOnce(&Track) -> Option<Track>) {
        self.fragments_dropped |= parent.is_some_and(|parent| !self.families.adopt(id, parent, make));
    }

    /// Each shot comes before its fragments.
    pub fn tracks(&self) -> Vec<&Track> {
        self.families.tracks()
    }

    /// Those that are kept and `others`, once each, in the order that they happened.
    pub fn events<'a>(&'a self, others: impl Iterator<Item = &'a Numbered>) -> Vec<&'a Numbered> {
        let of_tracks = self.tracks().into_iter().flat_map(|track| &track.events);
        let mut events: Vec<_> = of_tracks.chain(self.losses.values()).chain(others).collect();
        events.sort_by_key(|kept| kept.number);
        events.dedup_by_key(|kept| kept.number);
        events
    }
}

/// Whether it launches a missile, ends a part or a body, or changes an item or a unit.
pub fn is_loss(event: &Event) -> bool {
    matches!(
        event.kind,
        EventKind::Destroy { .. } | EventKind::OutOfAction { .. } | EventKind::Launch { .. } | EventKind::Change { .. }
    )
}

/// A track that starts at a burst, a cloud or its own end.
fn picked_up(id: ProjectileId, ammo: AmmoId, at: Numbered, world: &World) -> Track {
    let mut track = Track::new(id, ammo, at.event.time, at.event.position, Vec3::ZERO, false);
    track.add_event(at, world);
    track
}
