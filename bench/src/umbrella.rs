//! The space scene with an umbrella on every other ship, and 200 raiders that fly in and out through them.
//!
//! Rapier's cost is one overlap query for each cloud and tick, and nothing else. flak has two. The whole is all that the
//! umbrellas add to a step: scans, firing, clouds, damage and events. A cloud's own is what is added when clouds last
//! twice as long and all else is the same: the tests that take the place of those queries, and the damage that they find.

use crate::methods::{Caster, Rapier};
use crate::report::Report;
use crate::scenes::{self, DT, Scene, Thing};
use fastrand::Rng;
use flak::{Body, BodyId, Cloud, Material, Part, Pose, Shape, Umbrella, World};
use rapier3d::prelude::{Ball, Vector};
use serde_json::json;
use std::time::{Duration, Instant};

/// Each method runs this many ticks at a time, so that none finds the caches as another left them.
const TURN: u32 = 60;
const WARM_TURNS: u32 = 17;
/// The umbrellas fire on every third tick, so costs are summed over this many before their median is taken.
const WINDOW: usize = 6;

fn scene() -> (Scene, Vec<u32>) {
    let (mut scene, rng) = (scenes::space(), &mut Rng::with_seed(3));
    let mut teams: Vec<u32> = (0..scene.things.len() as u32).map(|ship| 1 + ship % 2).collect();
    for guarded in [(); 2].into_iter().flat_map(|()| scenes::space().things.into_iter().step_by(2)) {
        let (ship, way, phase) = (guarded.course.expect("ships move"), scenes::any_way(rng), rng.f64() * 7.0);
        let course = move |time: f64| Pose::from(ship(time).position + way * (900.0 * (0.4 * time + phase).sin()));
        let parts = vec![(Shape::cuboid([8.0, 2.0, 6.0]).expect("sizes are positive"), Pose::IDENTITY)];
        scene.things.push(Thing { parts, start: course(0.0), course: Some(Box::new(course)) });
        teams.push(2);
    }
    (scene, teams)
}

fn world(scene: &Scene, teams: &[u32], umbrella: Option<Umbrella>) -> Result<(World, Vec<BodyId>), flak::Error> {
    let (mut world, mut bodies) = (World::new(0), Vec::new());
    world.set_environment(scene.environment)?;
    let steel = world.add_material(Material::absorb())?;
    for (thing, &team) in scene.things.iter().zip(teams) {
        let parts = thing.parts.iter().map(|(shape, pose)| Part::new(shape.clone(), steel).pose(*pose));
        bodies.push(world.add_body(Body::new(parts).pose(thing.start).team(team))?);
    }
    for (&ship, _) in bodies.iter().zip(teams).filter(|&(_, &team)| team == 1) {
        umbrella.clone().map(|umbrella| world.add_umbrella(ship, umbrella)).transpose()?;
    }
    Ok((world, bodies))
}

/// The usual nanoseconds for each cloud, from each tick's nanoseconds and clouds.
fn median(ticks: Vec<(f64, usize)>) -> f64 {
    let each = |ticks: &[(f64, usize)]| {
        ticks.iter().map(|tick| tick.0).sum::<f64>() / ticks.iter().map(|tick| tick.1).sum::<usize>() as f64
    };
    let mut values: Vec<f64> = ticks.chunks(WINDOW).map(each).collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// One step of one world.
struct Tick {
    nanoseconds: f64,
    allocations: u64,
    scans: u64,
    hits: usize,
    clouds: Vec<(Vector, f32)>,
}

fn step((world, bodies): &mut (World, Vec<BodyId>), poses: &[(usize, Pose)]) -> Tick {
    let scanned = |world: &World| world.umbrellas().map(|umbrella| umbrella.scans).sum::<u64>();
    poses.iter().for_each(|&(thing, pose)| world.move_body(bodies[thing], pose).expect("the pose is valid"));
    let (before, mut took) = (scanned(world), Duration::ZERO);
    let counted = allocation_counter::measure(|| {
        let start = Instant::now();
        world.step(DT).expect("the tick is valid");
        took = start.elapsed();
    });
    Tick {
        nanoseconds: took.as_secs_f64() * 1e9,
        allocations: counted.count_total,
        scans: scanned(world) - before,
        hits: world.events().iter().filter(|event| event.kind.target().is_some()).count(),
        clouds: world.clouds().map(|cloud| (Vector::from_array(cloud.position.into()), cloud.radius as f32)).collect(),
    }
}

fn query(peer: &mut Rapier, poses: &[(usize, Pose)], clouds: &[(Vector, f32)]) -> (f64, usize) {
    peer.set_poses(poses);
    let (queries, start) = (peer.world.query_pipeline(), Instant::now());
    for &(centre, radius) in clouds {
        let pose = rapier3d::prelude::Pose::from_translation(centre);
        std::hint::black_box(queries.intersect_shape(pose, &Ball::new(radius)).count());
    }
    (start.elapsed().as_secs_f64() * 1e9, clouds.len())
}

pub fn run(ticks: u32) -> Report {
    let (scene, teams) = scene();
    let lasting = Umbrella::default().cloud(Cloud::default().lifetime(2.0 * Cloud::default().lifetime));
    let mut worlds = [None, Some(Umbrella::default()), Some(lasting)]
        .map(|umbrella| world(&scene, &teams, umbrella).expect("the scene is valid"));
    let mut peers: Vec<Rapier> = Rapier::ways(&scene).collect();
    let (mut whole, mut own, mut theirs) = (Vec::new(), Vec::new(), vec![Vec::new(); peers.len()]);
    let mut guarded = Vec::new();

    for turn in 0..WARM_TURNS + ticks.div_ceil(TURN) {
        let poses = (1..=TURN).map(|tick| scene.poses(f64::from(turn * TURN + tick) * DT).collect());
        let poses: Vec<Vec<_>> = poses.collect();
        let [without, with, lasting] =
            worlds.each_mut().map(|world| poses.iter().map(|poses| step(world, poses)).collect::<Vec<_>>());
        if turn < WARM_TURNS {
            continue;
        }
        let added =
            |(more, less): (&Tick, &Tick)| (more.nanoseconds - less.nanoseconds, more.clouds.len() - less.clouds.len());
        whole.extend(with.iter().zip(&without).map(added));
        own.extend(lasting.iter().zip(&with).map(added));
        for (peer, costs) in peers.iter_mut().zip(&mut theirs) {
            costs.extend(poses.iter().zip(&with).map(|(poses, tick)| query(peer, poses, &tick.clouds)));
        }
        guarded.extend(with);
    }

    let (whole, own) = (median(whole), median(own));
    let rapier = theirs.into_iter().map(median).fold(f64::INFINITY, f64::min);
    let mean = |count: fn(&Tick) -> f64| guarded.iter().map(count).sum::<f64>() / guarded.len() as f64;
    let allocations: u64 = guarded.iter().map(|tick| tick.allocations).sum();
    let fields = json!({
        "scene": "umbrella",
        "umbrellas": worlds[1].0.umbrellas().count(),
        "bodies": teams.len(),
        "clouds": mean(|tick| tick.clouds.len() as f64),
        "damage_events_per_tick": mean(|tick| tick.hits as f64),
        "scans_per_tick": { "mean": mean(|tick| tick.scans as f64), "most": guarded.iter().map(|tick| tick.scans).max() },
        "ns_per_cloud_tick": { "flak": whole, "flak_cloud_alone": own, "rapier": rapier },
        "times_cheaper": { "whole": rapier / whole, "cloud_alone": rapier / own },
        "allocations": allocations,
    });
    Report { fields, faults: Vec::new() }
}
