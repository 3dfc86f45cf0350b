//! Describes the kills and the projectiles that were shot down, with each link of a chain as an index into the recording.

use std::collections::BTreeMap;

use flak_scenario::Player;

use super::scene::Scene;
use super::{data, describe, limits};
use crate::firer::Firer;
use crate::kills::{Downing, Kill, Link, Numbered, Step, turret_of};

/// The kills that the page tells of: the scenario's own bodies before missiles, and the earliest first.
pub fn choose<'a>(kills: &'a [Kill], player: &Player) -> Vec<&'a Kill> {
    let mut chosen: Vec<_> = kills.iter().collect();
    chosen.sort_by_key(|kill| player.missile_kind(kill.body).is_some());
    chosen.truncate(limits::STORIES);
    chosen.sort_by_key(|kill| kill.end.number);
    chosen
}

/// What a kill and a downing have in common.
#[derive(Clone, Copy)]
pub struct Loss<'a> {
    end: &'a Numbered,
    pub killer: Option<Firer>,
    chain: &'a [Link],
}

impl<'a> Loss<'a> {
    pub fn of_body(kill: &'a Kill) -> Self {
        Self { end: &kill.end, killer: kill.killer, chain: &kill.chain }
    }

    pub fn of_shot(downing: &'a Downing) -> Self {
        Self { end: &downing.end, killer: downing.killer, chain: &downing.chain }
    }

    /// The events that the page needs for it, whatever its samples have left out.
    pub fn events(self) -> impl Iterator<Item = &'a Numbered> {
        self.chain.iter().map(|link| &link.shown_by).chain([self.end])
    }
}

/// `None` if the body is not drawn.
pub fn describe_kill(kill: &Kill, scene: &Scene, events: &BTreeMap<u64, usize>, player: &Player) -> Option<data::Kill> {
    let body = *scene.body_indices.get(&kill.body)?;
    Some(data::Kill { body, reason: kill.reason.name(), loss: describe(Loss::of_body(kill), scene, events, player) })
}

/// `events` gives the index of each by its number.
pub fn describe(loss: Loss, scene: &Scene, events: &BTreeMap<u64, usize>, player: &Player) -> data::Loss {
    let link = |link: &Link| {
        let plain = data::Link { kind: link.step.name(), event: events[&link.shown_by.number], ..Default::default() };
        match link.step {
            Step::Part { part, damage, destroyed } => {
                let (part, damage) = (scene.part_indices.get(&part).copied(), Some(data::rounded(damage, 1e6)));
                data::Link { part, damage, destroyed, ..plain }
            }
            Step::Skipped(count) => data::Link { count: Some(count), ..plain },
            Step::Payload(origin) => data::Link { payload: Some(describe::untracked(origin, true, player)), ..plain },
            Step::Reflection(body) => data::Link { reflector: scene.body_indices.get(&body).copied(), ..plain },
            _ => plain,
        }
    };
    data::Loss {
        event: events[&loss.end.number],
        killer: loss.killer.and_then(|killer| killer.name(player)).map(data::name),
        killer_body: loss.killer.and_then(|killer| scene.body_indices.get(&killer.body()?).copied()),
        turret: turret_of(loss.chain).and_then(|turret| scene.part_indices.get(&turret).copied()),
        chain: loss.chain.iter().map(link).collect(),
    }
}
