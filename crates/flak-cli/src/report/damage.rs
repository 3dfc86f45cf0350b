//! What every part took until its body was out of action, from whom, and how parts and health pools wore down.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use flak::{AmmoId, Body, BodyId, Event, EventKind, PartId};
use flak_scenario::Player;

use super::timelines::{Timed, Timelines};
use super::{bodies, data, limits};
use crate::firer::Firer;

/// A change smaller than this share of the whole waits for the next.
const STEP: f64 = 0.01;
/// No event says that a part has come or gone, so a tick looks at this many.
const POLLED: usize = 1000;

#[derive(Clone, Copy, Default)]
pub struct Toll {
    /// Entries and ricochets.
    pub hits: u64,
    pub damage: f64,
}

/// The damage that one attacker did to a body with one kind of ammunition.
#[derive(Clone, Copy)]
pub struct Harm {
    pub by: Option<Firer>,
    pub ammo: Option<AmmoId>,
    pub damage: f64,
    /// The time of the first of it.
    pub since: f64,
}

/// The harm to one body, by attacker and ammunition.
type Harms = BTreeMap<(Option<Firer>, Option<AmmoId>), Harm>;

/// What can wear down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pool {
    Health(BodyId),
    Integrity(PartId),
}

impl Timed for data::Condition {
    fn time(&self) -> f64 {
        self.0
    }
}

pub struct Damage {
    tolls: BTreeMap<PartId, Toll>,
    harms: BTreeMap<BodyId, Harms>,
    /// The ammunition under which all spall is counted.
    spall: Option<AmmoId>,
    out_of_action: BTreeMap<BodyId, f64>,
    /// The bodies that are out of action now. Hits on them wear their parts down, but are not counted.
    wrecks: BTreeSet<BodyId>,
    /// How much each pool holds when it is full.
    sizes: BTreeMap<Pool, f64>,
    /// The share left in each pool that is changing.
    changing: BTreeMap<Pool, f64>,
    recharging: BTreeSet<Pool>,
    /// The share of each part's damage that drains its body's health.
    drains: BTreeMap<PartId, f64>,
    conditions: Timelines<Pool, data::Condition>,
    bodies: BTreeSet<BodyId>,
    /// Every part, in the order in which they are next looked at.
    rota: VecDeque<PartId>,
}

impl Damage {
    pub fn new(player: &Player) -> Self {
        let mut damage = Self {
            tolls: BTreeMap::new(),
            harms: BTreeMap::new(),
            spall: None,
            out_of_action: BTreeMap::new(),
            wrecks: BTreeSet::new(),
            sizes: BTreeMap::new(),
            changing: BTreeMap::new(),
            recharging: BTreeSet::new(),
            drains: BTreeMap::new(),
            conditions: Timelines::new(limits::CHANGES),
            bodies: BTreeSet::new(),
            rota: VecDeque::new(),
        };
        damage.add_arrivals(player);
        damage
    }

    /// Takes in the bodies that are new since the last tick.
    pub fn add_arrivals(&mut self, player: &Player) {
        if bodies::body_count(player) == self.bodies.len() {
            return;
        }
        for (id, named) in bodies::all_bodies(player) {
            if self.bodies.insert(id) {
                self.add_body(id, &named.body, player);
            }
        }
    }

    fn add_body(&mut self, id: BodyId, body: &Body, player: &Player) {
        self.sizes.extend(body.health.map(|health| (Pool::Health(id), health)));
        for (index, part) in body.parts.iter().enumerate() {
            let pool = Pool::Integrity(id.part(index));
            self.sizes.extend(part.integrity.map(|integrity| (pool, integrity)));
            self.recharging.extend(part.recharge.map(|_| pool));
            self.drains.extend(body.health.map(|_| (id.part(index), part.drains_or_default())));
            self.rota.push_back(id.part(index));
            if !player.world().part(id.part(index)).map_or(part.enabled, |now| now.blocks) {
                self.conditions.push(pool, (0.0, 1.0, false));
            }
        }
    }

    pub fn add_event(&mut self, event: &Event, player: &Player) {
        let counts = event.kind.body().is_some_and(|body| !self.wrecks.contains(&body));
        match event.kind {
            EventKind::Enter { contact, .. } | EventKind::Ricochet { contact, .. } if counts => {
                self.tolls.entry(contact.target.part).or_default().hits += 1;
            }
            EventKind::Damage { target, amount, .. } => {
                if counts {
                    self.count_harm(target.part, amount, event, player);
                }
                let drained = amount * self.drains.get(&target.part).unwrap_or(&0.0);
                for (pool, amount) in
                    [(Pool::Integrity(target.part), amount), (Pool::Health(target.part.body()), drained)]
                {
                    let Some(size) = self.sizes.get(&pool) else { continue };
                    let (_, last, there) = self.last(pool);
                    let left = (self.changing.get(&pool).unwrap_or(&last) - amount / size).max(0.0);
                    self.changing.insert(pool, left);
                    self.note(pool, (event.time, left, there));
                }
            }
            EventKind::OutOfAction { body, .. } => {
                self.out_of_action.entry(body).or_insert(event.time);
                self.wrecks.insert(body);
            }
            _ => {}
        }
    }

    fn count_harm(&mut self, part: PartId, amount: f64, event: &Event, player: &Player) {
        self.tolls.entry(part).or_default().damage += amount;
        if amount > 0.0 && self.bodies.contains(&part.body()) {
            // Each material's spall is ammunition of its own, but they all have one name.
            let mut merged =
                |ammo| if player.ammo_name(ammo).is_some() { ammo } else { *self.spall.get_or_insert(ammo) };
            let (by, ammo) = (Firer::of(event, player), event.projectile.map(|origin| merged(origin.ammo)));
            let harm = self.harms.entry(part.body()).or_default().entry((by, ammo));
            harm.or_insert(Harm { by, ammo, damage: 0.0, since: event.time }).damage += amount;
        }
    }

    /// Events give the moment of each change, and the world has the last word on what is left.
    pub fn add_tick(&mut self, player: &Player) {
        for pool in std::mem::take(&mut self.changing).into_keys() {
            let Some(now) = self.read(pool, player) else { continue };
            self.note(pool, now);
            if now.1 < 1.0 && self.recharging.contains(&pool) {
                self.changing.insert(pool, now.1);
            }
        }
        let world = player.world();
        self.wrecks.retain(|&body| world.body(body).is_ok_and(|body| body.out_of_action));
        for _ in 0..POLLED.min(self.rota.len()) {
            let Some(part) = self.rota.pop_front().filter(|part| world.body(part.body()).is_ok()) else { continue };
            let (pool, is_there) = (Pool::Integrity(part), world.part(part).is_ok_and(|part| part.blocks));
            self.note(pool, (world.time(), self.last(pool).1, is_there));
            self.rota.push_back(part);
        }
    }

    fn read(&self, pool: Pool, player: &Player) -> Option<data::Condition> {
        let (left, there) = match pool {
            Pool::Health(body) => (player.world().body(body).ok()?.health?, true),
            Pool::Integrity(part) => {
                player.world().part(part).ok().and_then(|part| Some((part.integrity?, part.blocks)))?
            }
        };
        Some((player.world().time(), left / self.sizes.get(&pool)?, there))
    }

    fn last(&self, pool: Pool) -> data::Condition {
        self.conditions.get(&pool).last().copied().unwrap_or((0.0, 1.0, true))
    }

    fn note(&mut self, pool: Pool, now: data::Condition) {
        let last = self.last(pool);
        let stage = |(_, left, there): data::Condition| (left == 0.0, left == 1.0, there);
        if stage(now) != stage(last) || (now.1 - last.1).abs() >= STEP {
            self.conditions.push(pool, now);
        }
    }

    pub fn thinned(&self) -> bool {
        self.conditions.thinned()
    }

    pub fn toll(&self, part: PartId) -> Toll {
        self.tolls.get(&part).copied().unwrap_or_default()
    }

    pub fn body_toll(&self, body: BodyId) -> Toll {
        let tolls = self.tolls.range(body.part(0)..=body.part(usize::MAX));
        tolls.fold(Toll::default(), |sum, (_, toll)| Toll {
            hits: sum.hits + toll.hits,
            damage: sum.damage + toll.damage,
        })
    }

    /// The worst first.
    pub fn harms(&self, body: BodyId) -> Vec<Harm> {
        let mut harms: Vec<Harm> = self.harms.get(&body).into_iter().flat_map(Harms::values).copied().collect();
        harms.sort_by(|a, b| b.damage.total_cmp(&a.damage));
        harms
    }

    pub fn out_of_action(&self, body: BodyId) -> Option<f64> {
        self.out_of_action.get(&body).copied()
    }

    /// A pool's history, which ends on exactly what is left.
    pub fn history(&self, pool: Pool, player: &Player) -> Vec<data::Condition> {
        let outcome = self.read(pool, player).filter(|now| (now.1 - self.last(pool).1).abs() > 1e-9);
        // What is nearly whole or nearly gone must not round to either.
        let short =
            |left: f64| if left == 0.0 || left == 1.0 { left } else { data::rounded(left, 1e4).clamp(1e-4, 0.9999) };
        let steps = self.conditions.get(&pool).iter().copied().chain(outcome);
        steps.map(|(time, left, there)| (data::seconds(time), short(left), there)).collect()
    }
}
