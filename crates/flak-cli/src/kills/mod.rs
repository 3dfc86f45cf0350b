//! Why each body went out of action. It remembers where the projectiles in flight came from, and forgets the rest.

mod chain;
mod fires;
mod gunners;
mod numbering;

use std::collections::{BTreeMap, BTreeSet};

use flak::{Body, BodyId, Cause, Event, EventKind, Origin, PartId, ProjectileId, Travel, World};
use flak_scenario::Player;

use crate::firer::Firer;
pub use chain::{Downing, Kill, Link, Reason, Step, turret_of};
use fires::Fires;
use gunners::Gunners;
pub use numbering::{Numbered, Numbering, causes_first};

/// Projectiles that have ended are not forgotten until so many are known.
const LEAST_KNOWN: usize = 1024;
/// Events that are this many seconds apart may be of one moment.
const SAME_TIME: f64 = 1e-6;

#[derive(Default)]
pub struct Kills {
    all: Vec<Kill>,
    /// How many of them came before the last tick.
    earlier: usize,
    /// The projectiles that were shot down in the last tick.
    downings: Vec<Downing>,
    numbering: Numbering,
    /// The chain that leads to each projectile, and on to its burst or its cloud.
    known: BTreeMap<ProjectileId, Vec<Link>>,
    /// How many were left when some were last forgotten.
    in_flight: usize,
    launches: BTreeMap<BodyId, Link>,
    /// The chain that destroyed each part in the last tick. One with a `burst` bursts in the next.
    destroyed: BTreeMap<PartId, Vec<Link>>,
    /// The hits of the last two ticks on projectiles that were brought down, which may end a step later.
    doomed: [Vec<Doom>; 2],
    fires: Fires,
    gunners: Gunners,
}

/// Damage to the body that stands for a projectile.
struct Doom {
    hitbox: BodyId,
    hit: Event,
    chain: Vec<Link>,
}

impl Kills {
    /// In the order of their times.
    pub fn all(&self) -> &[Kill] {
        &self.all
    }

    /// Those of the last tick.
    pub fn latest(&self) -> &[Kill] {
        &self.all[self.earlier..]
    }

    /// The projectiles that were shot down in the last tick.
    pub fn latest_downings(&self) -> &[Downing] {
        &self.downings
    }

    /// Takes in the tick that was just played.
    pub fn add(&mut self, player: &Player) {
        let (events, numbered) = (player.events(), self.numbering.add(player));
        self.earlier = self.all.len();
        self.gunners.add_tick(player.world());
        let mut looked_at = 0;
        for n in causes_first(events) {
            // A tick may be several steps, so the part that bursts may have been destroyed in it.
            if let EventKind::Detonate { cause: Cause::Destroyed, .. } = events[n].kind {
                (looked_at..n).for_each(|earlier| self.add_destroyed(numbered[earlier], &events[..=earlier], player));
                looked_at = looked_at.max(n);
            }
            self.add_origin(numbered[n], events.get(n + 1), player);
        }
        self.destroyed.clear();
        self.downings.clear();
        self.doomed.swap(0, 1);
        self.doomed[1].clear();
        for n in 0..events.len() {
            self.add_doom(numbered[n], &events[..=n], player);
        }
        for (n, event) in events.iter().enumerate() {
            match event.kind {
                EventKind::Destroy { .. } => self.add_destroyed(numbered[n], &events[..=n], player),
                EventKind::OutOfAction { body, .. } => {
                    let blow = blow(&events[..=n], body);
                    let mut chain = self.chain_to_harm(numbered[n], &events[..=n], body, player);
                    let shown_by = numbered[n - usize::from(matches!(blow, Some(Step::Part { destroyed: true, .. })))];
                    chain.extend(blow.map(|step| Link { step, shown_by }));
                    let reason = match blow {
                        Some(Step::Part { part, destroyed: true, .. }) if was_vital(part, player) => Reason::Vital,
                        Some(_) => Reason::Health,
                        None if event.projectile.is_some() => Reason::Warhead,
                        None if self.launches.contains_key(&body) => Reason::Spent,
                        None => Reason::Declared,
                    };
                    self.all.push(Kill { body, end: numbered[n], killer: Firer::of(event, player), reason, chain });
                }
                EventKind::ShotDown { killer, .. } => {
                    let doom = self.fatal_hit(event, killer, player);
                    let chain = doom.map(|doom| doom.chain.clone()).unwrap_or_default();
                    let killer = killer.map(Firer::Body).or_else(|| Firer::of(&doom?.hit, player));
                    self.downings.push(Downing { end: numbered[n], killer, chain });
                }
                _ => {}
            }
        }
        self.fires.forget(player.world().time());
        self.forget_what_has_ended(player.world());
    }

    /// Notes the last of `events`, if that is a `destroy`.
    fn add_destroyed(&mut self, shown_by: Numbered, events: &[Event], player: &Player) {
        if let EventKind::Destroy { target, .. } = shown_by.event.kind {
            let body = target.part.body();
            let mut chain = self.chain_to_harm(shown_by, events, body, player);
            chain.extend(blow(events, body).map(|step| Link { step, shown_by }));
            self.destroyed.insert(target.part, chain);
        }
    }

    /// Notes the last of `events`, if that is damage to a projectile which has been brought down.
    fn add_doom(&mut self, shown_by: Numbered, events: &[Event], player: &Player) {
        let EventKind::Damage { target, .. } = shown_by.event.kind else { return };
        let hitbox = target.part.body();
        if player.hitbox_ammo(hitbox).is_some() && !player.world().body(hitbox).is_ok_and(|body| !body.out_of_action) {
            let chain = self.chain_to_harm(shown_by, events, hitbox, player);
            self.doomed[1].push(Doom { hitbox, hit: shown_by.event, chain });
        }
    }

    /// The killer's last hit on a projectile, up to its `end`.
    fn fatal_hit(&self, end: &Event, killer: Option<BodyId>, player: &Player) -> Option<&Doom> {
        let shot = end.projectile?;
        let stands_for_it = |body: BodyId| match player.world().body(body) {
            Ok(body) => body.projectile.is_some_and(|origin| origin.id == shot.id),
            Err(_) => player.hitbox_ammo(body) == Some(shot.ammo),
        };
        self.doomed.iter().flatten().rfind(|Doom { hitbox, hit, .. }| {
            let is_killers = hit.projectile.is_none_or(|origin| origin.source == killer);
            hit.time < end.time + SAME_TIME && is_killers && stands_for_it(*hitbox)
        })
    }

    fn add_origin(&mut self, shown_by: Numbered, next: Option<&Event>, player: &Player) {
        let (event, link) = (shown_by.event, |step| Link { step, shown_by });
        if let EventKind::Launch { body, .. } = event.kind {
            self.launches.insert(body, link(Step::Missile(body)));
        }
        let Some(origin) = event.projectile else { return };
        match event.kind {
            EventKind::Fire { .. } => {
                let turret = self.gunners.turret_of(&event, player.world());
                self.known.insert(origin.id, vec![link(Step::Shot { turret })]);
            }
            EventKind::Cloud { .. } => self.known.entry(origin.id).or_default().push(link(Step::Cloud)),
            // A fragment that comes out of a part may throw spall.
            EventKind::Exit { .. } if !self.known.contains_key(&origin.id) => {
                self.known.insert(origin.id, self.chain_to(shown_by, player));
            }
            EventKind::Ricochet { contact, .. } if reflects(contact.target.part, origin, player.world()) => {
                let mut chain = self.known.remove(&origin.id).unwrap_or_else(|| self.chain_to(shown_by, player));
                chain::reflect(&mut chain, link(Step::Reflection(contact.target.part.body())));
                self.known.insert(origin.id, chain);
            }
            EventKind::Ignite { .. } => {
                let mut chain = self.chain_to(shown_by, player);
                chain.push(link(Step::Fire));
                self.fires.light(&event, chain);
            }
            EventKind::Detonate { cause, body, .. } => {
                let mut chain = match (body, next.filter(|next| next.projectile == event.projectile).map(|it| it.kind))
                {
                    (Some(body), _) if cause == Cause::Destroyed => self.charge_of(body, &event, origin, player),
                    // A warhead's burst is followed at once by the end of what carried it.
                    (_, Some(EventKind::OutOfAction { body, .. })) => Vec::from_iter(self.launches.get(&body).copied()),
                    _ if shown_by.is_payload => self.chain_to(shown_by, player),
                    _ => self.known.remove(&origin.id).unwrap_or_default(),
                };
                chain.push(link(Step::Burst));
                self.known.insert(origin.id, chain);
            }
            _ => {}
        }
    }

    /// The chain to the part of `body` that has just burst: the nearest of those with that ammunition.
    fn charge_of(&mut self, body: BodyId, burst: &Event, origin: Origin, player: &Player) -> Vec<Link> {
        let named = player.bodies().chain(player.missiles()).find(|&(id, _)| id == body).map(|(_, named)| named);
        let Some((named, view)) = named.zip(player.world().body(body).ok()) else { return Vec::new() };
        let place = burst.position + view.velocity * (player.world().time() - burst.time);
        let charges = self.destroyed.range(body.part(0)..=body.part(usize::MAX)).filter_map(|(&id, chain)| {
            let (part, names) = named.body.parts.get(id.index()).zip(named.parts.get(id.index()))?;
            let is_other = names.burst.as_deref() != player.ammo_name(origin.ammo);
            let centre = view.pose.position + view.pose.rotation * part.pose.position;
            // Parts of one mesh share an origin, so the place of the blow settles a tie.
            let [away, struck] = [centre - place, chain.last()?.shown_by.event.position - burst.position];
            part.burst.map(|_| ((is_other, away.length().to_bits(), struck.length().to_bits()), id))
        });
        let nearest = charges.min().map(|(_, id)| id);
        let mut chain = nearest.and_then(|id| self.destroyed.remove(&id)).unwrap_or_default();
        chain::shorten(&mut chain);
        chain
    }

    /// The chain up to what harmed `body` in the last of `events`: a projectile, or a fire that one lit.
    fn chain_to_harm(&self, last: Numbered, events: &[Event], body: BodyId, player: &Player) -> Vec<Link> {
        self.fires.chain_to(events, body, player.world()).unwrap_or_else(|| self.chain_to(last, player))
    }

    /// The chain up to the projectile of an event, and to its reflections and its burst if those came first.
    fn chain_to(&self, shown_by: Numbered, player: &Player) -> Vec<Link> {
        let event = shown_by.event;
        let Some(origin) = event.projectile else { return Vec::new() };
        let known = |id| self.known.get(&id).cloned();
        match (known(origin.id), origin.parent) {
            (Some(mut chain), _) => {
                let is_later = |link: &mut Link| match link.step {
                    Step::Burst => link.shown_by.event.id > event.id,
                    // What a reflector pays comes after its ricochet, but is still the shooter's doing.
                    Step::Reflection(body) => link.shown_by.event.id > event.id || origin.source != Some(body),
                    _ => false,
                };
                while chain.pop_if(is_later).is_some() {}
                // A fragment is shown by what it does now, and not by a part that it went through before.
                if let Some(last) = chain.last_mut().filter(|last| matches!(last.step, Step::Fragment | Step::Spall)) {
                    last.shown_by = shown_by;
                }
                let mirror = mirror_of(origin, &chain, player.world());
                chain.extend(mirror.map(|body| Link { step: Step::Reflection(body), shown_by }));
                chain
            }
            (None, Some(parent)) => {
                let mut chain = known(parent).unwrap_or_default();
                let link = if shown_by.is_payload {
                    Link {
                        step: Step::Payload(origin),
                        shown_by: chain.last().map_or(shown_by, |burst| burst.shown_by),
                    }
                } else if player.ammo_name(origin.ammo).is_none() {
                    // Its parent may have gone on to burst, or to be reflected.
                    chain.pop_if(|last| last.step == Step::Burst);
                    while chain
                        .pop_if(|last| matches!(last.step, Step::Reflection(by) if origin.source != Some(by)))
                        .is_some()
                    {}
                    Link { step: Step::Spall, shown_by }
                } else {
                    Link { step: Step::Fragment, shown_by }
                };
                chain.push(link);
                chain
            }
            // It was in flight before a recording began.
            (None, None) => vec![Link { step: Step::Shot { turret: None }, shown_by }],
        }
    }

    /// It waits until twice as many are known as were last in flight, so it costs a constant time for each shot.
    fn forget_what_has_ended(&mut self, world: &World) {
        if self.known.len() < LEAST_KNOWN.max(2 * self.in_flight) {
            return;
        }
        let flying = world.projectiles().chain(world.umbrella_rounds()).flat_map(|it| [Some(it.id), it.parent]);
        let others = world.beams().map(|beam| beam.origin.id).chain(world.clouds().map(|cloud| cloud.origin.id));
        let live: BTreeSet<ProjectileId> = flying.flatten().chain(others).collect();
        self.known.retain(|id, _| live.contains(id));
        self.in_flight = self.known.len();
    }
}

/// Whether a ricochet off this part is a reflection.
fn reflects(part: PartId, origin: Origin, world: &World) -> bool {
    let material = world.part(part).and_then(|part| world.material(part.material));
    let is_of_kind = |kind: &String| world.ammo(origin.ammo).is_ok_and(|ammo| ammo.kind == *kind);
    material.is_ok_and(|it| it.reflects.as_ref().is_some_and(|reflects| reflects.kind.as_ref().is_none_or(is_of_kind)))
}

/// The body that last reflected a beam. That has no event, but the beam's source is no longer the one that fired it.
fn mirror_of(origin: Origin, chain: &[Link], world: &World) -> Option<BodyId> {
    let is_beam = world.ammo(origin.ammo).is_ok_and(|ammo| matches!(ammo.travel, Travel::Beam(_)));
    origin
        .source
        .filter(|_| is_beam && chain.first().and_then(Link::projectile).is_some_and(|it| it.source != origin.source))
}

/// Whether the loss of this part put its body out of action. Hits on the wreck may since have taken all its health.
fn was_vital(part: PartId, player: &Player) -> bool {
    let (body, world) = (part.body(), player.world());
    let has_no_health = world.body(body).is_ok_and(|body| body.health.is_some_and(|left| left <= 0.0));
    let is_gone = |index| !world.part(body.part(index)).is_ok_and(|part| part.integrity != Some(0.0));
    let was_last = |Body { parts, vital, .. }: &Body| {
        let role = parts.get(part.index()).and_then(|part| part.role).filter(|role| vital.contains(role));
        role.is_some() && (0..parts.len()).filter(|&index| parts[index].role == role).all(is_gone)
    };
    !has_no_health || player.bodies().any(|(id, named)| id == body && was_last(&named.body))
}

/// The harm to a part of `body` that the last of `events` follows from. A `damage` comes just before its `destroy`,
/// and those just before their `out_of_action`.
fn blow(events: &[Event], body: BodyId) -> Option<Step> {
    let (last, mut found) = (events.last()?, None);
    let related = events.iter().rev().take(3).take_while(|it| (it.time, it.projectile) == (last.time, last.projectile));
    for (n, event) in related.enumerate() {
        match event.kind {
            EventKind::OutOfAction { .. } if n == 0 => {}
            EventKind::Destroy { target, .. } if target.part.body() == body && found.is_none() => {
                found = Some(Step::Part { part: target.part, damage: 0.0, destroyed: true });
            }
            EventKind::Damage { target, amount, .. } if target.part.body() == body => {
                return Some(Step::Part { part: target.part, damage: amount, destroyed: found.is_some() });
            }
            _ => break,
        }
    }
    found
}
