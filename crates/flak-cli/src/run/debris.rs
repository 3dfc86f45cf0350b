//! What became of trees, items and units.

use std::collections::BTreeMap;

use flak::{BodyId, Change, Event, EventKind, ItemStatus, UnitStatus};
use flak_scenario::Player;
use serde::Serialize;

use super::rows::{ROWS, more};
use crate::layout::{columns, counted, figure};

/// The most changes that are kept for one body. The last is always among them.
const KEPT: usize = 8;

/// Each body's changes so far, and how many were left out.
#[derive(Default)]
pub struct Stories(BTreeMap<BodyId, (Vec<(f64, Change)>, usize)>);

impl Stories {
    pub fn add(&mut self, event: &Event) {
        if let EventKind::Change { body, change, .. } = event.kind {
            let (story, skipped) = self.0.entry(body).or_default();
            *skipped += usize::from(story.len() == KEPT);
            story.truncate(KEPT - 1);
            story.push((event.time, change));
        }
    }
}

/// A dynamic body, a tree, a log or a unit at the end.
#[derive(Serialize)]
pub struct Fate<'a> {
    name: &'a str,
    status: &'static str,
    position: Option<[f64; 3]>,
    #[serde(skip)]
    story: String,
}

pub fn fates<'a>(player: &'a Player, stories: &Stories) -> Vec<Fate<'a>> {
    let world = player.world();
    let bodies = player.bodies().filter(|&(id, _)| player.is_dynamic(id));
    let fate = |(id, named): (BodyId, &'a flak_scenario::NamedBody)| {
        let (story, skipped) = stories.0.get(&id).map_or((&[][..], 0), |(story, skipped)| (story, *skipped));
        let status = match (world.unit(id).map(|unit| unit.status), world.item(id).map(|item| item.status), story) {
            (Ok(UnitStatus::Ragdoll), ..) => "ragdoll",
            (Ok(UnitStatus::GettingUp), ..) => "getting_up",
            (Ok(UnitStatus::Dead), ..) => "dead",
            (Ok(_), ..) => "standing",
            (_, Ok(ItemStatus::Frozen), _) => "frozen",
            (_, Ok(ItemStatus::Carried), _) => "carried",
            (_, Ok(ItemStatus::Falling), _) => "falling",
            (_, Ok(_), _) => "awake",
            (.., [.., (_, last)]) => last.name(),
            _ => "dynamic",
        };
        let mut told: Vec<_> =
            story.iter().map(|&(time, change)| format!("{} at {} s", tell(player, change), figure(time))).collect();
        if skipped > 0 {
            told.insert(KEPT - 1, format!("{skipped} more"));
        }
        let position = world.body(id).ok().map(|body| body.pose.position.to_array());
        Fate { name: &named.name, status, position, story: told.join(", ") }
    };
    // A log may take the id of a tree that has gone, so ids give no order. This is tree by tree, and 9 before 10.
    let mut logs: Vec<_> = player.logs().map(|(id, named, _)| (id, named)).collect();
    logs.sort_by_key(|&(_, named)| (named.name.trim_end_matches(char::is_numeric), named.name.len(), &named.name));
    bodies.chain(logs).map(fate).collect()
}

fn tell(player: &Player, change: Change) -> String {
    match change {
        Change::Split { logs, .. } => format!("split into {}", counted(logs.into(), "log", "logs")),
        Change::PickUp { carrier, .. } => format!("taken by {}", player.body_name(carrier).unwrap_or_default()),
        Change::GetUp { face_up, .. } => format!("up from its {}", if face_up { "back" } else { "front" }),
        Change::Freeze => "frozen".to_owned(),
        Change::Wake => "woken".to_owned(),
        Change::Drop => "dropped".to_owned(),
        Change::Ragdoll => "down".to_owned(),
        other => other.name().to_owned(),
    }
}

pub fn describe(fates: &[Fate]) -> String {
    if fates.is_empty() {
        return String::new();
    }
    let rows = fates.iter().take(ROWS).map(|fate| {
        let at = fate.position.map(|at| at.map(|x| format!("{:.1}", (x * 10.0).round() / 10.0 + 0.0)).join(", "));
        vec![fate.name.to_owned(), fate.status.replace('_', " "), at.unwrap_or_default(), fate.story.clone()]
    });
    format!("\nDynamic bodies\n{}{}", columns(&["body", "ends", "at", "story"], rows), more(fates.len()))
}
