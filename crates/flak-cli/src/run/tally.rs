//! Running totals of a run's events. They grow with the scenario's bodies, never with its shots.

use std::collections::{BTreeMap, BTreeSet};

use flak::{AmmoId, BodyId, EventKind, PartId, ProjectileId};
use flak_scenario::Player;
use serde::Serialize;

use crate::firer::Firer;
use crate::groups::Groups;

/// In the order in which they befall a shot.
const KINDS: [&str; 11] =
    ["fire", "enter", "exit", "ricochet", "stop", "expire", "arm", "detonate", "damage", "destroy", "out_of_action"];
const DEFENCE_KINDS: [&str; 3] = ["launch", "cloud", "bomblets"];
const CHANGE_KINDS: [&str; 4] = ["hole", "crater", "near_miss", "detach"];
const GUN_KINDS: [&str; 6] = ["begin", "cock", "eject", "dry_fire", "reload", "unload"];
const DEBRIS_KINDS: [&str; 9] = ["split", "freeze", "wake", "pick_up", "drop", "lost", "ragdoll", "get_up", "dead"];

pub struct Tally {
    pub stories: super::debris::Stories,
    pub kinds: Vec<(&'static str, u64)>,
    /// By the part that was hit, who fired and the ammunition, which is `None` for all spall.
    pub hits: BTreeMap<(PartId, Option<Firer>, Option<Round>), Hits>,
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
}

impl Default for Tally {
    fn default() -> Self {
        let kinds = KINDS
            .into_iter()
            .chain(DEFENCE_KINDS)
            .chain(GUN_KINDS)
            .chain(DEBRIS_KINDS)
            .chain(CHANGE_KINDS)
            .map(|kind| (kind, 0))
            .collect();
        let (hits, destroyed, out_of_action, burst, spent, groups, stories, silence) = Default::default();
        Self { kinds, hits, destroyed, out_of_action, burst, spent, groups, stories, silence, bursting: None }
    }
}

impl Tally {
    pub fn add(&mut self, player: &Player) {
        self.groups.add(player, |_, _, _| {});
        for event in player.events() {
            self.stories.add(event);
            let name = event.kind.name();
            match self.kinds.iter_mut().find(|(kind, _)| *kind == name) {
                Some((_, count)) => *count += 1,
                None => self.kinds.push((name, 1)),
            }
            let source = || Firer::of(event, player);
            if let EventKind::OutOfAction { body, .. } = event.kind {
                self.out_of_action.insert(body, (event.time, source()));
                match event.projectile {
                    None => _ = self.spent.insert(body),
                    Some(origin) if Some(origin.id) == self.bursting => _ = self.burst.insert(body),
                    Some(_) => {}
                }
            }
            let bursts = matches!(event.kind, EventKind::Detonate { .. });
            self.bursting = event.projectile.filter(|_| bursts).map(|origin| origin.id);
            let Some(target) = event
                .kind
                .target()
                .filter(|_| !matches!(event.kind, EventKind::Detach { .. } | EventKind::Crater { .. }))
            else {
                continue;
            };
            let ammo = event.projectile.filter(|origin| player.ammo_name(origin.ammo).is_some());
            let ammo = ammo.map(|origin| Round { ammo: origin.ammo, fragments: origin.parent.is_some() });
            let hits = self.hits.entry((target.part, source(), ammo)).or_default();
            match event.kind {
                EventKind::Enter { .. } => hits.entered += 1,
                EventKind::Exit { .. } => hits.exited += 1,
                EventKind::Ricochet { .. } => hits.ricocheted += 1,
                EventKind::Stop { .. } => hits.stopped += 1,
                EventKind::Damage { amount, .. } => hits.damage += amount,
                EventKind::Destroy { .. } => {
                    hits.destroyed += 1;
                    self.destroyed.insert(target.part, event.time);
                }
                _ => {}
            }
        }
    }
}
