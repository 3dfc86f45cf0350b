//! flak and each peer through one scene.

use crate::Options;
use crate::methods::{Apart, Caster, Embree, Flak, Method, Rapier, Rays};
use crate::report::Report;
use crate::scenes::Scene;
use crate::trial::{Runner, Trial};
use serde_json::json;

/// What a method is measured for.
#[derive(Clone, Copy)]
enum Role {
    Ours,
    OneThread,
    Apart,
    NothingToHit,
    Peer(&'static str),
}

/// Tries a peer briefly in each of its ways, and gives the fastest.
fn best<I: Iterator<Item: Caster + 'static>>(
    scene: &Scene,
    ways: impl Fn() -> I,
    projectiles: u32,
) -> Option<Box<dyn Method>> {
    let few = projectiles.min(10_000);
    let mut tried: Vec<_> = ways().map(|caster| Rays::new(scene, caster, few)).collect();
    let heats = Trial::in_turns(tried.iter_mut().map(|way| Runner::new(scene, way, few)).collect(), 20);
    let (fastest, _) =
        heats.iter().map(|heat| heat.milliseconds_at(0.5)).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Box::new(Rays::new(scene, ways().nth(fastest)?, projectiles)))
}

/// A ray sees a moving target where it ends the tick, so single shots differ. The counts of hits must not.
pub fn counts_differ(here: u64, there: u64) -> bool {
    here.abs_diff(there) as f64 > 0.01 * here as f64 + 2.0 * (here as f64 + 1.0).sqrt()
}

pub fn run(scene: &Scene, options: &Options) -> Report {
    let projectiles = options.projectiles;
    let ticks = options.ticks.unwrap_or(if projectiles < 10_000 { 600 } else { 240 });
    let empty = Scene { things: Vec::new(), ..*scene };
    let flak = |scene: &Scene, threads| -> Box<dyn Method> { Box::new(Flak::new(scene, threads).firing(options)) };
    let mut methods = vec![(Role::Ours, scene, flak(scene, options.threads))];
    if options.threads > 1 {
        methods.push((Role::OneThread, scene, flak(scene, 1)));
        methods.push((Role::Apart, scene, Box::new(Apart::new(scene, options))));
    }
    if !options.no_peers {
        methods.push((Role::NothingToHit, &empty, flak(&empty, options.threads)));
        methods.extend(
            best(scene, || Rapier::ways(scene), projectiles).map(|method| (Role::Peer("rapier"), scene, method)),
        );
        methods.extend(
            best(scene, || Embree::ways(scene), projectiles).map(|method| (Role::Peer("embree"), scene, method)),
        );
    }
    let runners = methods.iter_mut().map(|(_, scene, method)| Runner::new(scene, &mut **method, projectiles));
    let mut others = Trial::in_turns(runners.collect(), ticks);
    let ours = others.remove(0);

    let mut faults = Vec::new();
    let mut fields = json!({
        "scene": scene.name,
        "triangles": scene.triangles(),
        "projectiles": projectiles,
        "ticks": ticks,
        "threads": options.threads,
        "lanes": flak::World::new(0).lanes().to_string(),
        "ns_per_projectile_tick": { "flak": ours.nanoseconds() },
        "hits": { "flak": ours.hits },
        "tick_ms": { "median": ours.milliseconds_at(0.5), "p99": ours.milliseconds_at(0.99) },
    });
    if options.threads == 1 && projectiles >= 10_000 {
        // The difference leaves out what the scene's index takes. With few projectiles, that would swamp it.
        let tenth = Trial::run(scene, &mut Flak::new(scene, 1).firing(options), projectiles / 10 + 1, ticks);
        let bytes = (ours.bytes - tenth.bytes) as f64 / f64::from(projectiles - projectiles / 10);
        fields["bytes_per_projectile"] = json!(bytes);
        fields["allocations_in_warm_ticks"] = json!(ours.allocations);
    }
    let mut one_thread = ours.nanoseconds();
    for (&(role, ..), other) in methods[1..].iter().zip(others) {
        let times = other.nanoseconds() / ours.nanoseconds();
        match role {
            Role::Ours => {}
            Role::NothingToHit => fields["ns_with_nothing_to_hit"] = json!(other.nanoseconds()),
            Role::OneThread => {
                (fields["times_faster_than_one_thread"], one_thread) = (json!(times), other.nanoseconds())
            }
            Role::Apart => fields["a_world_for_each_thread_over_one_thread"] = json!(one_thread / other.nanoseconds()),
            Role::Peer(peer) => {
                fields["ns_per_projectile_tick"][peer] = json!(other.nanoseconds());
                fields["times_faster_than"][peer] = json!(times);
                fields["hits"][peer] = json!(other.hits);
                let (here, there) = (ours.hits, other.hits);
                if counts_differ(here, there) {
                    faults.push(format!("{}: flak counted {here} hits, but {peer} counted {there}", scene.name));
                }
            }
        }
    }
    Report { fields, faults }
}
