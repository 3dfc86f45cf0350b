//! What rollback, saves, recording and lag compensation cost, in steps of the same world.

use crate::methods::{Flak, Method};
use crate::report::Report;
use crate::scenes::{self, DT, LIFE_TICKS, Scene};
use flak::{Shot, Snapshot, World};
use serde_json::json;
use std::collections::VecDeque;
use std::time::Instant;

const PROJECTILES: u32 = 10_000;
/// How many snapshots a rollback game keeps.
const KEPT: usize = 8;
/// How many shots are rewound in each tick, and by how many seconds at most.
const REWOUND: (u32, f64) = (8, 0.2);

fn microseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1e6, result)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The space scene, with its projectiles fired again as they end.
struct Game<'a> {
    scene: &'a Scene,
    flak: Flak,
    ended: Vec<u32>,
    tick: u32,
}

impl<'a> Game<'a> {
    fn warm(scene: &'a Scene, prepare: impl FnOnce(&mut World)) -> Self {
        let mut game = Self { scene, flak: Flak::new(scene, 1), ended: Vec::new(), tick: 0 };
        (0..2 * LIFE_TICKS).for_each(|_| _ = game.step());
        prepare(&mut game.flak.world);
        game
    }

    /// Times the host's calls and the step.
    fn step(&mut self) -> f64 {
        let opened = |tick: u32| PROJECTILES * tick.min(LIFE_TICKS) / LIFE_TICKS;
        let slots =
            self.ended.drain(..).filter(|&slot| slot < PROJECTILES).chain(opened(self.tick)..opened(self.tick + 1));
        let shots: Vec<_> = slots.map(|slot| self.scene.shot(slot, self.tick)).collect();
        self.tick += 1;
        let poses: Vec<_> = self.scene.poses(f64::from(self.tick) * DT).collect();
        microseconds(|| self.flak.tick(&poses, &shots, &mut self.ended)).0
    }

    fn fire_rewound(&mut self) {
        let ammo = self.flak.world.projectiles().next().expect("some are in flight").ammo;
        for nth in 1..=REWOUND.0 {
            let (shot, rewind) =
                (self.scene.shot(PROJECTILES + nth, self.tick), REWOUND.1 * f64::from(nth) / f64::from(REWOUND.0));
            let shot = Shot::new(ammo, shot.from, shot.direction).rewind(rewind).user(shot.slot.into());
            self.flak.world.fire(shot).expect("the shot is valid");
        }
    }
}

/// The medians of a step, a snapshot and a restore. Each tick goes back to the oldest snapshot, and on from the newest.
fn rollback(scene: &Scene, ticks: u32) -> [f64; 3] {
    let (mut game, mut kept, mut times) = (Game::warm(scene, |_| ()), VecDeque::new(), [(); 3].map(|()| Vec::new()));
    for _ in 0..ticks {
        times[0].push(game.step());
        let world = &mut game.flak.world;
        let snapshot = microseconds(|| {
            kept.truncate(KEPT - 1);
            kept.push_front(world.snapshot());
        });
        times[1].push(snapshot.0);
        times[2].push(microseconds(|| world.restore(&kept[kept.len() - 1])).0);
        world.restore(&kept[0]);
    }
    times.map(median)
}

pub fn run(ticks: u32) -> Report {
    let scene = scenes::space();
    let keep = |world: &mut World| world.keep_history(0.5).expect("that is within the limit");
    let mut games = [|_: &mut World| (), World::start_recording, keep, keep].map(|prepare| Game::warm(&scene, prepare));
    let [step, recording, history, rewinding] = [0, 1, 2, 3].map(|index| {
        let mut tick = || {
            (index == 3).then(|| games[index].fire_rewound());
            games[index].step()
        };
        median((0..LIFE_TICKS + ticks).map(|_| tick()).skip(LIFE_TICKS as usize).collect())
    });
    let [step_after, snapshot, restore] = rollback(&scene, ticks);

    let [plain, recorded, _, lagged] = games.each_ref().map(|game| &game.flak.world);
    let (saved, often) = (plain.snapshot(), |work: &dyn Fn()| median((0..9).map(|_| microseconds(work).0).collect()));
    let bytes = saved.to_bytes();
    let rewound = lagged.projectiles().filter(|projectile| projectile.user > PROJECTILES.into()).count();
    let fields = json!({
        "scene": "multiplayer",
        "projectiles": plain.projectile_count(),
        "ships": plain.bodies().count(),
        "step_us": step,
        "rollback": {
            "snapshot_us": snapshot,
            "restore_us": restore,
            "snapshot_and_restore_in_steps": (snapshot + restore) / step,
            "next_step_in_steps": step_after / step,
        },
        "state_hash_us": often(&|| _ = std::hint::black_box(plain.state_hash())),
        "bytes": {
            "size": bytes.len(),
            "write_us": often(&|| drop(saved.to_bytes())),
            "read_us": often(&|| drop(Snapshot::from_bytes(&bytes))),
        },
        "recording": {
            "step_us": recording,
            "bytes_per_tick": recorded.recording_size().unwrap_or(0).saturating_sub(bytes.len()) / (LIFE_TICKS + ticks) as usize,
        },
        "lag": {
            "step_with_history_us": history,
            "rewound_projectiles": rewound,
            "ns_per_rewound_projectile_tick": 1e3 * (rewinding - history) / rewound as f64,
        },
    });
    Report { fields, faults: Vec::new() }
}
