//! Running totals of a run's events. They grow with the scenario's bodies, never with its shots.

use std::collections::{BTreeMap, BTreeSet};

use flak::{AmmoId, BodyId, Event, EventKind, PartId, ProjectileId};
use flak_scenario::Player;
use serde::Serialize;

use crate::firer::Firer;
use crate::groups::Groups;
use crate::payloads::Payloads;

/// In the order in which they befall a shot.
const KINDS: [&str; 11] =
    ["fire", "enter", "exit", "ricochet", "stop", "expire", "arm", "detonate", "damage", "destroy", "out_of_action"];
const DEFENCE_KINDS: [&str; 3] = ["launch", "cloud", "bomblets"];
const CHANGE_KINDS: [&str; 4] = ["hole", "crater", "near_miss", "detach"];
const ARSENAL_KINDS: [&str; 3] = ["ignite", "shot_down", "overheat"];
const GUN_KINDS: [&str; 6] = ["begin", "cock", "eject", "dry_fire", "reload", "unload"];
const DEBRIS_KINDS: [&str; 9] = ["split", "freeze", "wake", "pick_up", "drop", "lost", "ragdoll", "get_up", "dead"];

pub struct Tally {
    pub stories: super::debris::Stories,
    pub kinds: Vec<(&'static str, u64)>,
    /// By what was hit, who fired and the ammunition, which is `None` for all spall.
    pub hits: BTreeMap<(Struck, Option<Firer>, Option<Round>), Hits>,
    /// How many projectiles of each kind were shot down.
    pub shot_down: BTreeMap<AmmoId, u64>,
    /// The last time that each part was destroyed.
    pub destroyed: BTreeMap<PartId, f64>,
    /// When each body was put out of action, and by whom.
    pub out_of_action: BTreeMap<BodyId, (f64, Option<Firer>)>,
    /// The missiles among them that their own warheads ended, and those that ran out of time.
    pub burst: BTreeSet<BodyId>,
    pub spent: BTreeSet<BodyId>,
    pub groups: Groups,
    /// Only a run with a summary fills this in.
    pub(super) silence: super::silence::Silence,
    /// The projectile of the last event, if that was its burst.
    bursting: Option<ProjectileId>,
    payloads: Payloads,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Struck {
    Part(PartId),
    /// All the projectiles of one kind that can be shot down.
    Shots(AmmoId),
}

/// A kind of ammunition, whole or as the fragments of its burst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round {
    pub ammo: AmmoId,
    pub fragments: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Hits {
    pub entered: u64,
    pub exited: u64,
    pub ricocheted: u64,
    pub stopped: u64,
    pub damage: f64,
    pub destroyed: u64,
    /// The share of those two that came while the body was in action, up to and with the blow that ended it.
    #[serde(skip)]
    pub in_action: (f64, u64),
}

impl Default for Tally {
    fn default() -> Self {
        let kinds = KINDS
            .into_iter()
            .chain(DEFENCE_KINDS)
            .chain(GUN_KINDS)
            .chain(DEBRIS_KINDS)
            .chain(CHANGE_KINDS)
            .chain(ARSENAL_KINDS)
            .map(|kind| (kind, 0))
            .collect();
        let (hits, destroyed, out_of_action, burst, spent, groups, stories, silence) = Default::default();
        let (shot_down, bursting, payloads) = Default::default();
        Self {
            kinds,
            hits,
            shot_down,
            destroyed,
            out_of_action,
            burst,
            spent,
            groups,
            stories,
            silence,
            bursting,
            payloads,
        }
    }
}

impl Tally {
    pub fn add(&mut self, player: &Player) {
        self.groups.add(player, |_, _, _| {});
        self.payloads.add(player);
        let ended =
            |event: &Event| if let EventKind::OutOfAction { body, .. } = event.kind { Some(body) } else { None };
        let mut doomed: BTreeSet<_> = player.events().iter().filter_map(ended).collect();
        for event in player.events() {
            self.stories.add(event);
            let name = event.kind.name();
            match self.kinds.iter_mut().find(|(kind, _)| *kind == name) {
                Some((_, count)) => *count += 1,
                None => self.kinds.push((name, 1)),
            }
            if let EventKind::OutOfAction { body, .. } = event.kind {
                doomed.remove(&body);
                self.out_of_action.insert(body, (event.time, Firer::of(event, player)));
                match event.projectile {
                    None => _ = self.spent.insert(body),
                    Some(origin) if Some(origin.id) == self.bursting => _ = self.burst.insert(body),
                    Some(_) => {}
                }
            }
            let bursts = matches!(event.kind, EventKind::Detonate { .. });
            self.bursting = event.projectile.filter(|_| bursts).map(|origin| origin.id);
            match (event.kind, event.projectile) {
                (EventKind::Enter { contact, .. }, _) => self.hits_on(contact.target.part, event, player).entered += 1,
                (EventKind::Exit { contact, .. }, _) => self.hits_on(contact.target.part, event, player).exited += 1,
                (EventKind::Ricochet { contact, .. }, _) => {
                    self.hits_on(contact.target.part, event, player).ricocheted += 1
                }
                (EventKind::Stop { target, .. }, _) => self.hits_on(target.part, event, player).stopped += 1,
                (EventKind::Damage { target, amount, .. }, _) => {
                    let counts = self.is_in_action(target.part.body(), &doomed, player);
                    let hits = self.hits_on(target.part, event, player);
                    hits.damage += amount;
                    hits.in_action.0 += if counts { amount } else { 0.0 };
                }
                (EventKind::Destroy { target, .. }, _) => {
                    let counts = self.is_in_action(target.part.body(), &doomed, player);
                    let hits = self.hits_on(target.part, event, player);
                    hits.destroyed += 1;
                    hits.in_action.1 += u64::from(counts);
                    self.destroyed.insert(target.part, event.time);
                }
                (EventKind::ShotDown { .. }, Some(origin)) => *self.shot_down.entry(origin.ammo).or_default() += 1,
                _ => {}
            }
        }
    }

    /// Whether a body is in action at the event that has been reached. The `doomed` end later in this step.
    fn is_in_action(&self, body: BodyId, doomed: &BTreeSet<BodyId>, player: &Player) -> bool {
        let is_revived = || player.world().body(body).is_ok_and(|body| !body.out_of_action);
        !self.out_of_action.contains_key(&body) || doomed.contains(&body) || is_revived()
    }

    /// The row that an event on a part counts toward.
    fn hits_on(&mut self, part: PartId, event: &Event, player: &Player) -> &mut Hits {
        let struck = player.hitbox_ammo(part.body()).map_or(Struck::Part(part), Struck::Shots);
        let round = event.projectile.filter(|origin| player.ammo_name(origin.ammo).is_some()).map(|origin| Round {
            ammo: origin.ammo,
            fragments: origin.parent.is_some() && !self.payloads.includes(origin.parent, origin.ammo),
        });
        self.hits.entry((struck, Firer::of(event, player), round)).or_default()
    }
}
