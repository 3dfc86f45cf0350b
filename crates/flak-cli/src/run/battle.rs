//! The summary of a battle too large to tell part by part.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::{ROWS, more, percent};
use super::summary::{BodyState, HitRow, Summary};
use crate::layout::{self, columns, counted, figure};

/// A list of names goes on to a new line at about this many characters, and has at most so many names.
const WIDTH: usize = 100;
const NAMES: usize = 24;

#[derive(Default)]
struct Exchange<'a> {
    ammo: BTreeSet<&'a str>,
    hits: u64,
    damage: f64,
    destroyed: u64,
}

/// One row for each body and each that hit it. Missiles of one kind share theirs.
pub fn hits(hits: &[HitRow]) -> String {
    let mut pairs = BTreeMap::<_, Exchange>::new();
    for row in hits {
        let body = row.missile.unwrap_or(row.body).to_owned() + if row.in_flight { " in flight" } else { "" };
        let pair = pairs.entry((row.source.unwrap_or("-"), body)).or_default();
        pair.ammo.insert(row.ammo);
        pair.hits += row.hits.entered + row.hits.ricocheted;
        (pair.damage, pair.destroyed) = (pair.damage + row.hits.damage, pair.destroyed + row.hits.destroyed);
    }
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_by(|a, b| b.1.damage.total_cmp(&a.1.damage));
    let more = more(pairs.len());
    pairs.truncate(ROWS);
    pairs.sort_by(|a, b| a.0.cmp(&b.0));
    let count = |count: u64| if count == 0 { "-".to_owned() } else { count.to_string() };
    let rows = pairs.into_iter().map(|((source, body), Exchange { ammo, hits, damage, destroyed })| {
        let ammo = ammo.into_iter().collect::<Vec<_>>().join(", ");
        vec![source.to_owned(), body, ammo, count(hits), format!("{damage:.0}"), count(destroyed)]
    });
    let header = ["shooter", "target", "with", ">hits", ">damage", ">parts destroyed"];
    format!("\nWho hit what\n{}{more}", columns(&header, rows))
}

/// A line or a few for each body, survivors first.
pub fn state(mut bodies: Vec<&BodyState>) -> String {
    bodies.sort_by(|a, b| a.out_of_action_at.unwrap_or(-1.0).total_cmp(&b.out_of_action_at.unwrap_or(-1.0)));
    let more = more(bodies.len());
    let rows = bodies.into_iter().take(ROWS).flat_map(|body| {
        let mut lines = vec![fate(body)];
        if !body.out_of_action {
            lines.extend(handling(body));
            let lost = body.parts.iter().filter(|part| part.integrity == Some(0.0));
            lines.extend(list("lost", lost.map(|part| part.name.to_owned()).collect()));
        }
        let names = std::iter::once(body.name).chain(std::iter::repeat(""));
        names.zip(lines).map(|(name, line)| vec![name.to_owned(), line])
    });
    format!("\nAt the end\n{}{more}", columns(&["body", "state"], rows))
}

/// The turrets that never fired, and why.
pub fn unfired(bodies: &[BodyState]) -> String {
    let turrets = bodies.iter().flat_map(|body| body.turrets.iter().map(move |turret| (body.name, turret)));
    let names = turrets.filter_map(|(body, turret)| {
        Some(format!("{} ({})", layout::part(body, turret.part), turret.why_silent?.replace('_', " ")))
    });
    let mut lines = list("Turrets that never fired", names.collect());
    if let Some(body) = bodies.iter().find(|body| body.lacks_enemies) {
        lines.push(format!("  {} has no enemy. A body with no `team` is scenery, which is not attacked.", body.name));
    }
    if lines.is_empty() { String::new() } else { format!("\n{}", layout::lines(&lines)) }
}

/// Who put it out of action, or what it can still do.
pub fn fate(body: &BodyState) -> String {
    let mut state = match (body.out_of_action_at, body.killer) {
        (Some(time), Some(killer)) => format!("put out of action at {} s by {killer}", figure(time)),
        (Some(time), None) => format!("put out of action at {} s", figure(time)),
        (None, _) => "in action".to_owned(),
    };
    let abilities: Vec<_> =
        body.abilities.iter().map(|(role, ability)| format!("{role} {}", percent(*ability))).collect();
    if !body.out_of_action && !abilities.is_empty() {
        state += &format!(": {}", abilities.join(", "));
    }
    state
}

/// How it turns and how many of its turrets can fire, if it has either.
pub fn handling(body: &BodyState) -> Option<String> {
    let ways = ["port", "starboard", "up", "down"].into_iter();
    let ways: Vec<_> = ways.filter_map(|way| Some(format!("{way} {}", percent(*body.turns.get(way)?)))).collect();
    let working = body.turrets.iter().filter(|turret| !turret.silenced).count();
    let turrets = (!body.turrets.is_empty()).then(|| format!("{working} of {} turrets can fire", body.turrets.len()));
    let turns = (!ways.is_empty()).then(|| format!("turns {}", ways.join(", ")));
    turrets.into_iter().chain(turns).reduce(|turrets, turns| format!("{turrets}; {turns}"))
}

fn list(heading: &str, mut names: Vec<String>) -> Vec<String> {
    if names.len() > NAMES {
        let rest = names.split_off(NAMES).len();
        names.push(format!("and {rest} more"));
    }
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines.last_mut() {
            None => lines.push(format!("{heading}: {name}")),
            Some(line) if line.len() + name.len() < WIDTH => *line += &format!(", {name}"),
            Some(line) => {
                line.push(',');
                lines.push(format!("  {name}"));
            }
        }
    }
    lines
}

/// What became of the missiles, which shots were shot down, and what friendly fire cost, where there were any and there were sides.
pub fn losses(summary: &Summary) -> String {
    let (mut lines, missiles, cost) = (Vec::new(), &summary.missiles, &summary.friendly_fire);
    if missiles.launched > 0 {
        let counts = [missiles.launched, missiles.shot_down, missiles.burst, missiles.spent, missiles.flying];
        let counts = counts.into_iter().zip(["launched", "shot down", "burst", "spent", "still flying"]);
        lines.extend(list(
            "Missiles",
            counts.filter(|pair| pair.0 > 0).map(|(n, fate)| format!("{n} {fate}")).collect(),
        ));
    }
    lines.extend(list("Shot down", summary.shot_down.iter().map(|(ammo, count)| format!("{count} {ammo}")).collect()));
    if summary.has_sides && cost.damage == 0.0 {
        lines.push("Friendly fire: none".to_owned());
    } else if summary.has_sides {
        let (damage, share, parts) = (figure(cost.damage), cost.share * 100.0, cost.parts_destroyed);
        let parts = counted(parts, "part", "parts");
        lines.push(format!("Friendly fire: {damage} damage, {share:.1}% of all, and {parts} destroyed"));
        let victims = cost.victims.iter().map(|(name, damage)| format!("{name} ({})", figure(*damage)));
        lines.extend(list("  it hit", victims.collect()));
        lines.extend(list("  it put out of action", cost.out_of_action.iter().map(|&name| name.to_owned()).collect()));
    }
    if lines.is_empty() { String::new() } else { format!("\n{}", layout::lines(&lines)) }
}
