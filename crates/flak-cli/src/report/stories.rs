//! Describes the kills, with each link of a chain as an index into the recording.

use std::collections::BTreeMap;

use flak_scenario::Player;

use super::scene::Scene;
use super::{data, limits};
use crate::kills::{Kill, Link, Numbered, Step};

/// The kills that the page tells of: the scenario's own bodies before missiles, and the earliest first.
pub fn choose<'a>(kills: &'a [Kill], player: &Player) -> Vec<&'a Kill> {
    let mut chosen: Vec<_> = kills.iter().collect();
    chosen.sort_by_key(|kill| player.missile_kind(kill.body).is_some());
    chosen.truncate(limits::STORIES);
    chosen.sort_by_key(|kill| kill.end.number);
    chosen
}

/// The events that the page needs for a kill, whatever its samples have left out.
pub fn events_of(kill: &Kill) -> impl Iterator<Item = &Numbered> {
    kill.chain.iter().map(|link| &link.shown_by).chain([&kill.end])
}

/// `events` gives the index of each by its number. `None` if the body is not drawn.
pub fn describe(kill: &Kill, scene: &Scene, events: &BTreeMap<u64, usize>, player: &Player) -> Option<data::Kill> {
    let link = |link: &Link| {
        let plain = data::Link { kind: link.step.name(), event: events[&link.shown_by.number], ..Default::default() };
        match link.step {
            Step::Part { part, damage, destroyed } => {
                let (part, damage) = (scene.part_indices.get(&part).copied(), Some(data::rounded(damage, 1e6)));
                data::Link { part, damage, destroyed, ..plain }
            }
            Step::Skipped(count) => data::Link { count: Some(count), ..plain },
            _ => plain,
        }
    };
    Some(data::Kill {
        body: *scene.body_indices.get(&kill.body)?,
        event: events[&kill.end.number],
        reason: kill.reason.name(),
        killer: kill.killer.and_then(|killer| killer.name(player)).map(data::name),
        killer_body: kill.killer.and_then(|killer| scene.body_indices.get(&killer.body()?).copied()),
        turret: kill.turret().and_then(|turret| scene.part_indices.get(&turret).copied()),
        chain: kill.chain.iter().map(link).collect(),
    })
}
