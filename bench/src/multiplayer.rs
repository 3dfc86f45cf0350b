//! What rollback, saves, recording and lag compensation cost, in steps of the same world.

use crate::methods::{Flak, Method};
use crate::report::Report;
use crate::scenes::{self, DT, LIFE_TICKS, Scene};
use crate::trial::{median, turns};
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

/// Times a step, a snapshot and a restore. It goes back to the oldest snapshot, and on from the newest.
fn roll_back(game: &mut Game, kept: &mut VecDeque<Snapshot>) -> [f64; 3] {
    let step = game.step();
    let world = &mut game.flak.world;
    let (snapshot, ()) = microseconds(|| {
        kept.truncate(KEPT - 1);
        kept.push_front(world.snapshot());
    });
    let (restore, ()) = microseconds(|| world.restore(&kept[kept.len() - 1]));
    world.restore(&kept[0]);
    [step, snapshot, restore]
}

pub fn run(ticks: u32) -> Report {
    let scene = scenes::space();
    let (nothing, keep) = (|_: &mut World| (), |world: &mut World| world.keep_history(0.5).expect("it is allowed"));
    let [mut plain, mut recorded, mut remembering, mut lagged, mut rolling] =
        [nothing, World::start_recording, keep, keep, nothing].map(|prepare| Game::warm(&scene, prepare));
    let mut rewind = || {
        lagged.fire_rewound();
        lagged.step()
    };
    (0..LIFE_TICKS).for_each(|_| _ = rewind());
    let (mut kept, mut rollbacks, mut steps) = (VecDeque::new(), Vec::new(), [(); 4].map(|()| Vec::new()));
    for turn in turns(ticks) {
        rollbacks.extend(turn.measure(|_| roll_back(&mut rolling, &mut kept)));
        steps[0].extend(turn.measure(|_| plain.step()));
        steps[1].extend(turn.measure(|_| recorded.step()));
        steps[2].extend(turn.measure(|_| remembering.step()));
        steps[3].extend(turn.measure(|_| rewind()));
    }
    let [step, recording, history, rewinding] = steps.map(median);
    let [step_after, snapshot, restore] = [0, 1, 2].map(|part| median(rollbacks.iter().map(|all| all[part]).collect()));

    let recorded_ticks = (recorded.tick - 2 * LIFE_TICKS) as usize;
    let [plain, recorded, lagged] = [&plain, &recorded, &lagged].map(|game| &game.flak.world);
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
            "bytes_per_tick": recorded.recording_size().unwrap_or(0).saturating_sub(bytes.len()) / recorded_ticks,
        },
        "lag": {
            "step_with_history_us": history,
            "rewound_projectiles": rewound,
            "ns_per_rewound_projectile_tick": 1e3 * (rewinding - history) / rewound as f64,
        },
    });
    Report { fields, faults: Vec::new() }
}
