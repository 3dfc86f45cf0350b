//! Why each body went out of action. It remembers where the projectiles in flight came from, and forgets the rest.

mod chain;
mod gunners;

use std::collections::{BTreeMap, BTreeSet};

use flak::{BodyId, Cause, Event, EventId, EventKind, Origin, PartId, ProjectileId, World};
use flak_scenario::Player;

use crate::firer::Firer;
pub use chain::{Kill, Link, Numbered, Reason, Step};
use gunners::Gunners;

/// Projectiles that have ended are not forgotten until so many are known.
const LEAST_KNOWN: usize = 1024;

#[derive(Default)]
pub struct Kills {
    all: Vec<Kill>,
    /// How many of them came before the last tick.
    earlier: usize,
    events_seen: u64,
    /// The chain that leads to each projectile, and on to its burst or its cloud.
    known: BTreeMap<ProjectileId, Vec<Link>>,
    /// How many were left when some were last forgotten.
    in_flight: usize,
    launches: BTreeMap<BodyId, Link>,
    /// The chain that destroyed each part in the last tick. One with a `burst` bursts in the next.
    destroyed: BTreeMap<PartId, Vec<Link>>,
    gunners: Gunners,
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

    /// Takes in the tick that was just played.
    pub fn add(&mut self, player: &Player) {
        let (events, first) = (player.events(), self.events_seen + 1);
        let numbered = |n: usize| Numbered { number: first + n as u64, event: events[n] };
        self.events_seen += events.len() as u64;
        self.earlier = self.all.len();
        self.gunners.add_tick(player.world());
        // Events of one time are in the order of their ids, so a fragment's hit may come before its shell's burst.
        for n in 0..events.len() {
            self.add_origin(numbered(n), events.get(n + 1), player);
        }
        self.destroyed.clear();
        for (n, event) in events.iter().enumerate() {
            match event.kind {
                // A fragment that comes out of a part may throw spall.
                EventKind::Exit { .. } => {
                    if let Some(origin) = event.projectile.filter(|origin| !self.known.contains_key(&origin.id)) {
                        self.known.insert(origin.id, self.chain_to(numbered(n), player));
                    }
                }
                EventKind::Destroy { target, .. } => {
                    let mut chain = self.chain_to(numbered(n), player);
                    chain.extend(
                        blow(&events[..=n], target.part.body()).map(|step| Link { step, shown_by: numbered(n) }),
                    );
                    self.destroyed.insert(target.part, chain);
                }
                EventKind::OutOfAction { body, .. } => {
                    let blow = blow(&events[..=n], body);
                    let mut chain = self.chain_to(numbered(n), player);
                    let shown_by = numbered(n - usize::from(matches!(blow, Some(Step::Part { destroyed: true, .. }))));
                    chain.extend(blow.map(|step| Link { step, shown_by }));
                    let reason = match blow {
                        Some(Step::Part { destroyed: true, .. }) if !has_no_health(body, player.world()) => {
                            Reason::Vital
                        }
                        Some(_) => Reason::Health,
                        None if event.projectile.is_some() => Reason::Warhead,
                        None if self.launches.contains_key(&body) => Reason::Spent,
                        None => Reason::Declared,
                    };
                    self.all.push(Kill { body, end: numbered(n), killer: Firer::of(event, player), reason, chain });
                }
                _ => {}
            }
        }
        self.forget_what_has_ended(player.world());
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
            EventKind::Detonate { cause, body, .. } => {
                let mut chain = match (body, next.filter(|next| next.projectile == event.projectile).map(|it| it.kind))
                {
                    (Some(body), _) if cause == Cause::Destroyed => self.charge_of(body, &event, origin, player),
                    // A warhead's burst is followed at once by the end of what carried it.
                    (_, Some(EventKind::OutOfAction { body, .. })) => Vec::from_iter(self.launches.get(&body).copied()),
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

    /// The chain up to the projectile of an event, and to its burst if that came first.
    fn chain_to(&self, shown_by: Numbered, player: &Player) -> Vec<Link> {
        let Some(origin) = shown_by.event.projectile else { return Vec::new() };
        let known = |id| self.known.get(&id).cloned();
        let without_burst = |chain: &mut Vec<Link>, after: Option<EventId>| {
            chain.pop_if(|last| last.step == Step::Burst && after.is_none_or(|id| last.shown_by.event.id > id));
        };
        match (known(origin.id), origin.parent) {
            (Some(mut chain), parent) => {
                without_burst(&mut chain, Some(shown_by.event.id));
                // A fragment is shown by what it does now, and not by a part that it went through before.
                chain.last_mut().filter(|_| parent.is_some()).into_iter().for_each(|last| last.shown_by = shown_by);
                chain
            }
            (None, Some(parent)) => {
                let (mut chain, is_spall) =
                    (known(parent).unwrap_or_default(), player.ammo_name(origin.ammo).is_none());
                if is_spall {
                    without_burst(&mut chain, None);
                }
                chain.push(Link { step: if is_spall { Step::Spall } else { Step::Fragment }, shown_by });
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

fn has_no_health(body: BodyId, world: &World) -> bool {
    world.body(body).is_ok_and(|body| body.health.is_some_and(|left| left <= 0.0))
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
