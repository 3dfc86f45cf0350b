//! What the C API adds to a tick. Two equal worlds take each tick in turn, one from Rust and one through C's functions.

#![allow(unsafe_code, reason = "it calls the C API")]

use crate::Options;
use crate::methods::{Flak, Method};
use crate::report::Report;
use crate::scenes::{self, DT, Launch, Scene};
use crate::trial::Trial;
use flak_capi::api::{self as c, Give, Status};
use serde_json::json;
use std::hint::black_box;
use std::time::Instant;

/// What [`Flak`] does, as a C program would.
struct ThroughC {
    world: c::Ref<c::World>,
    ammo: c::AmmoId,
    bodies: Vec<c::BodyId>,
    /// It copies every event, and not only the kinds that it reads.
    all_events: bool,
    moves: Vec<c::Move>,
    shots: Vec<c::Shot>,
    events: Vec<c::Event>,
}

impl Method for ThroughC {
    fn tick(&mut self, poses: &[(usize, flak::Pose)], launches: &[Launch], ended: &mut Vec<u32>) -> u64 {
        let Self { world, ammo, ref bodies, all_events, ref mut moves, ref mut shots, ref mut events } = *self;
        let (still, shot) = (c::Move::default(), c::Shot { ammo, ..c::Shot::default() });
        moves.clear();
        moves.extend(poses.iter().map(|(thing, pose)| c::Move {
            body: bodies[*thing],
            pose: Give::give(pose),
            ..still
        }));
        shots.clear();
        shots.extend(launches.iter().map(|launch| c::Shot {
            from: Give::give(&launch.from),
            direction: Give::give(&launch.direction),
            speed: Some(launch.speed).into(),
            user: launch.slot.into(),
            ..shot
        }));
        let (kinds, mut count) = ([c::EventKind::Stop, c::EventKind::Expire], 0);
        let (first, room, size) = (events.as_mut_ptr(), events.len(), size_of::<c::Event>());
        // SAFETY: Each pointer is to an array of the length that goes with it.
        let statuses = unsafe {
            [
                c::flak_world_move_bodies_raw(world, moves.as_ptr(), moves.len(), size_of::<c::Move>()),
                c::flak_world_fire_all_raw(
                    world,
                    shots.as_ptr(),
                    shots.len(),
                    size_of::<c::Shot>(),
                    [].as_mut_ptr(),
                    0,
                ),
                c::flak_world_step(world, DT),
                match all_events {
                    true => c::flak_world_events_raw(world, first, room, &mut count, size),
                    false => c::flak_world_events_of_raw(world, kinds.as_ptr(), 2, 4, first, room, &mut count, size),
                },
            ]
        };
        assert_eq!(statuses, [Status::Ok; 4]);
        let mut hits = 0;
        for event in events[..count].iter().filter(|event| kinds.contains(&event.kind) && event.projectile.ammo == ammo)
        {
            hits += u64::from(event.kind == c::EventKind::Stop);
            ended.push(event.projectile.user as u32);
        }
        hits
    }
}

struct Pair {
    rust: Flak,
    c: ThroughC,
    spare: Vec<u32>,
    measured: bool,
    /// For each measured tick, Rust's seconds and C's.
    seconds: Vec<[f64; 2]>,
}

impl Method for Pair {
    fn prepare(&mut self, _: &[(usize, flak::Pose)], measured: bool) {
        self.measured = measured;
    }

    fn tick(&mut self, poses: &[(usize, flak::Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        self.spare.clear();
        let (mut seconds, mut hits) = ([0.0; 2], [0; 2]);
        // Whichever goes twice running finds its world in the cache, so neither ever does.
        let sides: [(&mut dyn Method, &mut Vec<u32>); 2] = [(&mut self.rust, ended), (&mut self.c, &mut self.spare)];
        for (side, (method, ended)) in sides.into_iter().enumerate() {
            // Each finds the game's own lists in the cache.
            black_box(
                poses.iter().map(|(_, pose)| pose.position.x).chain(shots.iter().map(|shot| shot.speed)).sum::<f64>(),
            );
            let start = Instant::now();
            hits[side] = method.tick(poses, shots, ended);
            seconds[side] = start.elapsed().as_secs_f64();
        }
        assert_eq!(hits[0], hits[1], "both worlds are the same");
        self.seconds.extend(self.measured.then_some(seconds));
        hits[0]
    }
}

/// The median over the ticks of C's time over Rust's, as the per cent that it adds.
fn added(scene: &Scene, all_events: bool, options: &Options) -> f64 {
    let Flak { world, bodies, ammo, .. } = Flak::new(scene, options.threads);
    let c = ThroughC {
        world: c::Ref::wrap(world),
        ammo: Give::give(&ammo),
        bodies: bodies.iter().map(Give::give).collect(),
        all_events,
        moves: Vec::new(),
        shots: Vec::new(),
        events: vec![c::Event::default(); 1000 + options.projectiles as usize],
    };
    let rust = Flak::new(scene, options.threads);
    let mut pair = Pair { rust, c, spare: Vec::new(), measured: false, seconds: Vec::new() };
    Trial::run(scene, &mut pair, options.projectiles, options.ticks.unwrap_or(240));
    c::flak_world_destroy(pair.c.world);
    let mut ratios: Vec<_> = pair.seconds.iter().map(|[rust, c]| c / rust).collect();
    ratios.sort_by(f64::total_cmp);
    100.0 * (ratios[ratios.len() / 2] - 1.0)
}

pub fn run(options: &Options) -> Report {
    let mut fields = json!({ "scene": "capi", "projectiles": options.projectiles });
    for scene in [scenes::ground(), scenes::space()] {
        let chosen = added(&scene, false, options);
        fields["per_cent_added"][scene.name] = json!(chosen);
        fields["with_every_event_copied"][scene.name] = json!(added(&scene, true, options));
    }
    Report { fields, faults: Vec::new() }
}
