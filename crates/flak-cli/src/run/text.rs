//! The summary for people.

use super::battle::{self, fate};
use super::rows::{ROWS, percent};
use super::summary::{BodyState, HitRow, Summary};
use crate::layout::{self, columns, counted, figure};

pub fn describe(summary: &Summary) -> String {
    let Summary { scenario, duration, tick_rate, seed, state_hash, projectile_ticks, .. } = summary;
    let mut text = format!("{}: {duration} s at {tick_rate} Hz, seed {seed}\n", layout::printable(scenario));
    text += &super::shooters::describe(&summary.shooters);
    text += &hits(&summary.hits);
    text += &state(&summary.bodies);
    text += &battle::unfired(&summary.bodies);
    text += &battle::losses(summary);
    text += &super::debris::describe(&summary.dynamic_bodies);
    let counts = summary.events.iter().filter(|(_, count)| *count > 0).map(|(kind, count)| format!("{count} {kind}"));
    let counts = counts.collect::<Vec<_>>().join(", ");
    text += &format!("\nEvents: {}\n", if counts.is_empty() { "none" } else { &counts });
    text += &format!("State hash {state_hash}, after {projectile_ticks} projectile ticks\n");
    if summary.rollback_checked {
        text += &format!("Rollback check passed on {}\n", counted(summary.ticks, "tick", "ticks"));
    }
    text
}

fn hits(hits: &[HitRow]) -> String {
    if hits.is_empty() {
        return "\nNothing was hit.\n".to_owned();
    } else if hits.len() > ROWS {
        return battle::hits(hits);
    }
    let rows = hits.iter().map(|&HitRow { source, ammo, fragments, body, part, in_flight, hits, .. }| {
        let ammo = if fragments { format!("{ammo} fragments") } else { ammo.to_owned() };
        let shooter = source.map_or(ammo.clone(), |source| format!("{ammo} from {source}"));
        let counts = [hits.entered, hits.exited, hits.stopped, hits.ricocheted];
        let counts = counts.map(|count| if count == 0 { "-".to_owned() } else { count.to_string() });
        let target = if in_flight { format!("{body} in flight") } else { layout::part(body, part) };
        [target, shooter].into_iter().chain(counts).chain([figure(hits.damage)]).collect()
    });
    let header = ["target", "hit by", ">entered", ">exited", ">stopped", ">ricocheted", ">damage"];
    format!("\nHits\n{}", columns(&header, rows))
}

/// What is left of everything that can be worn down.
fn state(bodies: &[BodyState]) -> String {
    let mut mortal: Vec<_> = bodies.iter().filter(|body| is_mortal(body)).collect();
    if mortal.is_empty() {
        return String::new();
    }
    mortal.sort_by_key(|body| (!body.out_of_action, !is_hurt(body)));
    let rows: Vec<_> = mortal.iter().copied().flat_map(body_rows).collect();
    if rows.len() > ROWS {
        return battle::state(mortal);
    }
    format!("\nAt the end\n{}", columns(&["body and part", "role", ">left", "state"], rows))
}

fn is_mortal(body: &BodyState) -> bool {
    body.health.is_some() || body.parts.iter().any(|part| part.integrity.is_some())
}

fn is_hurt(body: &BodyState) -> bool {
    body.health != body.full_health || body.parts.iter().any(|part| part.integrity != part.full_integrity)
}

fn body_rows(body: &BodyState) -> Vec<Vec<String>> {
    let left = |left: Option<f64>, full: Option<f64>| {
        left.zip(full).map(|(left, full)| format!("{} of {}", figure(left), figure(full))).unwrap_or_default()
    };
    let mut rows = vec![vec![body.name.to_owned(), String::new(), left(body.health, body.full_health), fate(body)]];
    let handling = battle::handling(body).filter(|_| !body.out_of_action);
    rows.extend(handling.map(|words| vec![String::new(), String::new(), String::new(), words]));
    for part in &body.parts {
        let Some((integrity, full)) = part.integrity.zip(part.full_integrity) else { continue };
        let state = match part.destroyed_at {
            Some(time) if integrity <= 0.0 => format!("destroyed at {} s", figure(time)),
            Some(time) => format!("down at {} s, back to {}", figure(time), percent(integrity / full)),
            None if integrity < full => format!("works at {}", percent(integrity / full)),
            None => "whole".to_owned(),
        };
        let role = part.role.unwrap_or_default().to_owned();
        rows.push(vec![format!("  {}", part.name), role, left(part.integrity, part.full_integrity), state]);
    }
    rows
}
