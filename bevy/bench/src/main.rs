//! Measures `bevy_flak` against bare flak, and against an entity and an Avian ray for each bullet.
//!
//! The methods take turns, 20 ticks each, so that a busy machine slows them alike. An app's cost is the median of its
//! whole frames, less that of the same app with no bullets and no flak.

mod methods;
mod scene;

use bevy::prelude::*;
use methods::{Bare, Method, app};
use std::time::Instant;

const BULLETS: usize = 100_000;
const TURN: usize = 20;
const WARM_TURNS: usize = 7;
const TURNS: usize = 6;

fn main() -> Result {
    let json = match std::env::args().nth(1).as_deref() {
        None => false,
        Some("--json") => true,
        Some(other) => return Err(format!("the only option is --json, not `{other}`").into()),
    };
    let (things, gunnery) = (scene::things()?, scene::Gunnery::new(BULLETS));
    let mut methods: [Box<dyn Method>; 4] = [
        Box::new(app(&things, &gunnery, |_| ())),
        Box::new(Bare::new(&things, &gunnery)?),
        Box::new(app(&things, &gunnery, methods::plugin)),
        Box::new(app(&things, &gunnery, methods::rays)),
    ];
    let mut times = [(); 4].map(|()| Vec::new());
    for turn in 0..WARM_TURNS + TURNS {
        for (method, times) in methods.iter_mut().zip(&mut times) {
            for _ in 0..TURN {
                let start = Instant::now();
                method.tick()?;
                times.extend((turn >= WARM_TURNS).then(|| start.elapsed().as_secs_f64() * 1e9 / BULLETS as f64));
            }
        }
    }

    let [empty, bare, plugin, rays] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    let (plugin, rays) = (plugin - empty, rays - empty);
    let hits = [1, 2, 3].map(|index| methods[index].hits());
    if json {
        let costs = serde_json::json!({ "flak": bare, "bevy_flak": plugin, "avian": rays, "empty_app": empty });
        let hits = serde_json::json!({ "flak": hits[0], "bevy_flak": hits[1], "avian": hits[2] });
        let all = serde_json::json!({ "scene": "bevy", "projectiles": BULLETS, "ns_per_projectile_tick": costs, "hits": hits });
        println!("{all}");
    } else {
        println!("{BULLETS} bullets on one thread, in ns for each bullet and tick:");
        println!("  bare flak                    {bare:7.1}  {} hits", hits[0]);
        println!("  bevy_flak                    {plugin:7.1}  {} hits, {:.2} times bare flak", hits[1], plugin / bare);
        println!("  an entity and an Avian ray   {rays:7.1}  {} hits, {:.1} times bevy_flak", hits[2], rays / plugin);
        println!("  the app alone, taken off both{empty:7.1}");
    }
    if hits.iter().any(|other| other.abs_diff(hits[0]) * 50 > hits[0]) {
        return Err("the methods' hits differ by more than 2%".into());
    }
    Ok(())
}
