//! Shells: one burst beside 300 rays, and a barrage of proximity shells.

use crate::Options;
use crate::methods::{Caster, Flak, Method, Rapier};
use crate::report::Report;
use crate::scenes::{self, DT, LIFE_TICKS, Launch, Scene, Thing, any_way, between};
use crate::trial::Trial;
use fastrand::Rng;
use flak::{Ammo, AmmoId, EventKind, Fragments, Fuze, Pose, Shape, Shot, Vec3};
use serde_json::{Value, json};
use std::time::Instant;

const FRAGMENTS: u32 = 300;
const SHELLS: u32 = 20_000;
const BURSTS_A_TICK: usize = 100;

fn shell(fuze: Fuze) -> Ammo {
    let fragments = Fragments::new(FRAGMENTS, 0.003, 1200.0);
    Ammo::new(1.0, 0.04, 800.0).lifetime(f64::from(LIFE_TICKS) * DT).fuze(fuze).fragments(fragments)
}

/// Ten boxes, 10 m long and 8 m across, at the origin.
fn fighter() -> Thing {
    let middle = [([7.0, 1.4, 1.4], [0.0; 3]), ([1.5, 0.8, 0.8], [4.25, 0.0, 0.0])];
    let side = |z: f64| {
        [
            ([2.5, 0.2, 3.3], [-0.5, 0.0, 2.35 * z]),
            ([2.0, 0.9, 0.9], [-4.0, 0.0, 0.6 * z]),
            ([1.2, 1.5, 0.1], [-3.0, 1.2, 0.7 * z]),
            ([1.8, 0.2, 0.2], [1.0, -0.2, 2.0 * z]),
        ]
    };
    let part = |(size, at): ([f64; 3], [f64; 3])| (Shape::cuboid(size).expect("sizes are positive"), Pose::from(at));
    let parts = middle.into_iter().chain(side(1.0)).chain(side(-1.0)).map(part).collect();
    Thing { parts, start: Pose::IDENTITY, course: None }
}

/// Bursts 30 m from a fighter, first among the ships of the space scene and then with nothing else in the world.
/// flak's time is all that a shell costs: firing it, its burst, its fragments' whole flight, and their events.
pub fn burst(options: &Options) -> Report {
    let (ticks, mut faults) = (options.ticks.unwrap_or(240) as usize, Vec::new());
    let mut scene = scenes::space();
    scene.things.iter_mut().for_each(|ship| ship.course = None);
    scene.things.retain(|ship| ship.start.position.length() > 250.0);
    scene.things.push(fighter());
    let mut fields = bursts(&scene, ticks, options, &mut faults);
    fields["fighter_alone"] = bursts(&Scene { things: vec![fighter()], ..scene }, ticks, options, &mut faults);
    (fields["scene"], fields["bursts"]) = (json!("burst"), json!(ticks * BURSTS_A_TICK));
    Report { fields, faults }
}

fn bursts(scene: &Scene, ticks: usize, options: &Options, faults: &mut Vec<String>) -> Value {
    let rng = &mut Rng::with_seed(3);
    let places: Vec<Vec3> = (0..ticks * BURSTS_A_TICK).map(|_| any_way(rng) * 30.0).collect();
    let world = &mut Flak::new(scene, options.threads).world;
    let ammo = world.add_ammo(shell(Fuze::timed(0.0))).expect("the shell is valid");
    // The fragments of the first pass are still landing when the second begins, as its own are when it ends.
    let [_, (seconds, hits)] = [(); 2].map(|()| {
        let (start, mut hits) = (Instant::now(), 0);
        for places in places.chunks(BURSTS_A_TICK) {
            places.iter().for_each(|&at| _ = world.fire(Shot::new(ammo, at, Vec3::X)).expect("the shot is valid"));
            world.step(DT).expect("the tick is valid");
            hits += world.events().iter().filter(|event| matches!(event.kind, EventKind::Stop { .. })).count();
        }
        (start.elapsed().as_secs_f64(), hits)
    });
    let each = |seconds: f64| 1e9 * seconds / places.len() as f64;
    let mut fields = json!({ "ns_per_burst": { "flak": each(seconds) }, "hits": { "flak": hits } });
    if options.no_peers {
        return fields;
    }

    // Rapier is timed on its rays alone, and its best way counts.
    let ways = Rapier::ways(scene).map(|mut rapier| {
        rapier.set_poses(&[]);
        let (mut seconds, mut hits, mut found) = (0.0, 0, [false; FRAGMENTS as usize]);
        for &at in &places {
            let rays = [(); FRAGMENTS as usize].map(|()| [at.into(), (any_way(rng) * 150.0).into()]);
            let start = Instant::now();
            rapier.cast(&rays, &mut found);
            seconds += start.elapsed().as_secs_f64();
            hits += found.iter().filter(|&&hit| hit).count();
        }
        (seconds, hits)
    });
    let (their_seconds, their_hits) = ways.min_by(|a, b| a.0.total_cmp(&b.0)).expect("Rapier has a way");
    fields["ns_per_burst"]["rapier"] = json!(each(their_seconds));
    fields["times_faster_than"]["rapier"] = json!(their_seconds / seconds);
    fields["hits"]["rapier"] = json!(their_hits);
    if their_hits.abs_diff(hits) as f64 > 4.0 * ((hits + their_hits + 1) as f64).sqrt() {
        faults.push(format!("burst: flak counted {hits} hits, but rapier counted {their_hits}"));
    }
    fields
}

/// Each shell is aimed at where a ship is, from 300 to 1,500 m away, with no lead.
struct Barrage {
    flak: Flak,
    ammo: AmmoId,
    rng: Rng,
    bursts: u64,
}

impl Method for Barrage {
    fn tick(&mut self, poses: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        let world = &mut self.flak.world;
        for &(thing, pose) in poses {
            world.move_body(self.flak.bodies[thing], pose).expect("the pose is valid");
        }
        for shot in shots {
            let ship = poses[self.rng.usize(..poses.len())].1.position;
            let from = ship - shot.direction * between(&mut self.rng, 300.0, 1500.0);
            let shot = Shot::new(self.ammo, from, shot.direction).speed(shot.speed).user(shot.slot.into());
            world.fire(shot).expect("the shot is valid");
        }
        world.step(DT).expect("the tick is valid");
        let mut hits = 0;
        for (event, origin) in world.events().iter().filter_map(|event| Some((event, event.projectile?))) {
            match event.kind {
                EventKind::Stop { .. } if origin.parent.is_some() => hits += 1,
                EventKind::Stop { .. } | EventKind::Expire { .. } | EventKind::Detonate { .. }
                    if origin.parent.is_none() =>
                {
                    self.bursts += u64::from(matches!(event.kind, EventKind::Detonate { .. }));
                    ended.push(origin.user as u32);
                }
                _ => {}
            }
        }
        hits
    }
}

/// The space scene with 20,000 proximity shells of 300 fragments in flight.
pub fn barrage(options: &Options) -> Report {
    let (scene, ticks) = (scenes::space(), options.ticks.unwrap_or(240));
    let mut flak = Flak::new(&scene, options.threads);
    let ammo = flak.world.add_ammo(shell(Fuze::proximity(3.0, 50.0).window([0.1, 4.0]))).expect("the shell is valid");
    let mut barrage = Barrage { flak, ammo, rng: Rng::with_seed(4), bursts: 0 };
    let trial = Trial::run(&scene, &mut barrage, SHELLS, ticks);
    let world = &barrage.flak.world;
    let fields = json!({
        "scene": "barrage",
        "shells": SHELLS,
        "fragments_in_flight": world.projectiles().filter(|projectile| projectile.parent.is_some()).count(),
        "ticks": ticks,
        "threads": options.threads,
        "bursts_a_tick": barrage.bursts as f64 * DT / world.time(),
        "ns_per_projectile_tick": { "flak": trial.nanoseconds() },
        "hits": { "flak": trial.hits },
        "tick_ms": { "median": trial.milliseconds_at(0.5), "p99": trial.milliseconds_at(0.99) },
        "allocations_in_warm_ticks": trial.allocations,
    });
    Report { fields, faults: Vec::new() }
}
