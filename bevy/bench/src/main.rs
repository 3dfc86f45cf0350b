//! Measures `bevy_flak` against bare flak, and against an entity and an Avian ray for each bullet.
//!
//! The methods take turns, so that a busy machine slows them alike. An app's cost is the median of its
//! whole frames, less that of the same app with no bullets and no flak.

mod methods;
mod scene;

use bevy::prelude::*;
use methods::{Bare, Method, app};
use std::time::Instant;

const BULLETS: usize = 100_000;
/// As in the core benchmark: the ticks of a turn in which a method wins back its share of the caches, and those after.
const SETTLING: usize = 30;
const TURN: usize = 60;
const WARM_TURNS: usize = 2;
const TURNS: usize = 6;

fn main() -> Result {
    let json = match std::env::args().nth(1).as_deref() {
        None => false,
        Some("--json") => true,
        Some(other) => return Err(format!("the only option is --json, not `{other}`").into()),
    };
    let (things, gunnery) = (scene::things()?, scene::Gunnery::new(BULLETS));
    let mut methods: [Box<dyn Method>; 5] = [
        Box::new(app(&things, &gunnery, |_| ())),
        Box::new(Bare::new(&things, &gunnery)?),
        Box::new(app(&things, &gunnery, methods::by_hand(Bare::new(&things, &gunnery)?))),
        Box::new(app(&things, &gunnery, methods::plugin)),
        Box::new(app(&things, &gunnery, methods::rays)),
    ];
    let mut times = [(); 5].map(|()| Vec::new());
    for turn in 0..WARM_TURNS + TURNS {
        for (method, times) in methods.iter_mut().zip(&mut times) {
            for tick in 0..SETTLING + TURN {
                let start = Instant::now();
                method.tick()?;
                let is_measured = turn >= WARM_TURNS && tick >= SETTLING;
                times.extend(is_measured.then(|| start.elapsed().as_secs_f64() * 1e9 / BULLETS as f64));
            }
        }
    }

    let [empty, bare, by_hand, plugin, rays] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    let [by_hand, plugin, rays] = [by_hand, plugin, rays].map(|whole| whole - empty);
    let hits = [1, 3, 4].map(|index| methods[index].hits());
    if json {
        let costs = serde_json::json!({ "flak": bare, "flak_in_an_app": by_hand, "bevy_flak": plugin, "avian": rays, "empty_app": empty });
        let hits = serde_json::json!({ "flak": hits[0], "bevy_flak": hits[1], "avian": hits[2] });
        let all = serde_json::json!({ "scene": "bevy", "projectiles": BULLETS, "ns_per_projectile_tick": costs, "hits": hits });
        println!("{all}");
    } else {
        println!("{BULLETS} bullets on one thread, in ns for each bullet and tick:");
        println!("  bare flak                    {bare:7.1}  {} hits", hits[0]);
        println!("  bare flak in an app          {by_hand:7.1}");
        let [alone, in_app] = [plugin / bare, plugin / by_hand];
        println!(
            "  bevy_flak                    {plugin:7.1}  {} hits, {alone:.2} and {in_app:.2} times those",
            hits[1]
        );
        println!("  an entity and an Avian ray   {rays:7.1}  {} hits, {:.1} times bevy_flak", hits[2], rays / plugin);
        println!("  an empty app, taken off each {empty:7.1}");
    }
    if hits.iter().any(|other| other.abs_diff(hits[0]) * 50 > hits[0]) {
        return Err("the methods' hits differ by more than 2%".into());
    }
    Ok(())
}
