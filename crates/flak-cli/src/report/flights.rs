//! Follows a sample of the shots, bursts and clouds, each with its fragments, and keeps their events.

use std::collections::{BTreeMap, VecDeque};

use flak::{AmmoId, Event, EventKind, Origin, Projectile, ProjectileId, Travel, Vec3, World};

use super::families::{Families, Tier};
use super::limits;
use super::sample::Sample;
use super::track::Track;
use crate::kills::{Kill, Numbered, Step};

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
            EventKind::Enter { contact, .. } | EventKind::Ricochet { contact, .. } => {
                self.fragment_hits += u64::from(origin.parent.is_some());
                origin.parent.inspect(|&parent| self.note_hit(parent, world));
                self.adopt(origin.id, origin.parent, |parent| {
                    let thrown =
                        (origin.ammo == parent.ammo).then(|| parent.thrown(origin.id, &event, contact.velocity));
                    thrown
                        .flatten()
                        .or_else(|| parent.spall(origin.id, event.time, event.position, Some(contact.velocity)))
                });
            }
            EventKind::Damage { .. } => self.note_hit(origin.id, world),
            _ => self.adopt(origin.id, origin.parent, |parent| {
                parent.spall(origin.id, event.time, event.position, None).filter(|_| origin.ammo != parent.ammo)
            }),
        }
        self.change(origin.id, |track| track.add_event(numbered, world));
    }

    /// Keeps the shots and the bursts of a kill's chain apart from the samples of the rest.
    pub fn add_kill(&mut self, kill: &Kill, world: &World) {
        for link in kill.chain.iter().filter(|link| matches!(link.step, Step::Shot { .. } | Step::Burst | Step::Cloud))
        {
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
    pub fn add_tick(&mut self, start: f64, world: &World) {
        let time = world.time();
        for projectile @ Projectile { id, parent, ammo, position, velocity, .. } in world.projectiles() {
            // A burst's fragments have their shell's ammunition, and are only followed from a hit.
            self.adopt(id, parent, |parent| {
                parent.spall(id, time, position, Some(velocity)).filter(|_| ammo != parent.ammo)
            });
            self.change(id, |track| track.add_tick(time, &projectile));
        }
        for beam in world.beams() {
            self.change(beam.origin.id, |track| track.add_ray(start, beam.from, beam.to));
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

/// A track that starts at a burst or a cloud.
fn picked_up(id: ProjectileId, ammo: AmmoId, at: Numbered, world: &World) -> Track {
    let mut track = Track::new(id, ammo, at.event.time, at.event.position, Vec3::ZERO, false);
    track.add_event(at, world);
    track
}
