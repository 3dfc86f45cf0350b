//! Tells the reader what a report leaves out.

use std::collections::BTreeMap;

use flak_scenario::Player;
use indicatif::HumanCount;

use super::bodies::all_bodies;
use super::flights::{Flights, is_loss};
use super::limits;
use super::scene::Scene;
use crate::kills::Numbered;

pub fn left_out(
    counts: &BTreeMap<&str, u64>,
    flights: &Flights,
    scene: &Scene,
    events: &[&Numbered],
    player: &Player,
) -> Vec<String> {
    let count = |kind: &str| counts.get(kind).copied().unwrap_or(0);
    let some_of = |kept: usize, all: u64| {
        (all > kept as u64).then(|| format!("{} of {}", HumanCount(kept as u64), HumanCount(all)))
    };
    let kept = |kind: &str| some_of(events.iter().filter(|kept| kept.event.kind.name() == kind).count(), count(kind));
    let fragment_hits = events.iter().filter(|kept| kept.is_fragment_hit());
    let samples = [
        (kept("fire"), "shots"),
        (kept("detonate"), "bursts"),
        (some_of(fragment_hits.count(), flights.fragment_hits), "fragment hits"),
        (kept("cloud"), "clouds"),
    ];
    let samples: Vec<_> = samples.into_iter().filter_map(|(some, what)| Some(format!("{} {what}", some?))).collect();
    let drawn = all_bodies(player).filter(|(id, _)| scene.body_indices.contains_key(id));
    let parts = drawn.map(|(_, named)| named.parts.len() as u64).sum();
    let cut = flights.tracks().iter().filter(|track| track.cut).count();
    let notes = [
        (!samples.is_empty()).then(|| samples.join("; ")).map(|some| {
            format!(
                "The replay, plots and events show {some}, spread over the whole run and its kinds of ammunition. \
                 The counts and the damage are from all of them."
            )
        }),
        flights
            .fragments_dropped
            .then(|| format!("A shot shows at most {} of its fragments and payloads.", limits::FRAGMENTS)),
        (cut > 0).then(|| {
            format!("A projectile shows only its first {} events, which cuts {cut} short.", limits::TRACK_EVENTS)
        }),
        some_of(events.iter().filter(|kept| is_loss(&kept.event)).count(), flights.losses_seen).map(|some| {
            format!("The events list {some} launches, losses of a part or a body, and changes of an item or a unit.")
        }),
        some_of(scene.bodies.len(), all_bodies(player).count() as u64)
            .map(|some| format!("The replay and the damage table show {some} bodies, first those that were hit.")),
        some_of(scene.part_indices.len(), parts)
            .map(|some| format!("Of the parts of the bodies shown, {some} are drawn and listed.")),
        (scene.simplified > 0).then(|| {
            let meshes = if scene.simplified == 1 { "mesh is" } else { "meshes are" };
            format!("{} {meshes} drawn with fewer triangles, so marks may lie off the surface.", scene.simplified)
        }),
    ];
    notes.into_iter().flatten().collect()
}
