//! One method through one scene: the same shots for all, fired again as they end.

use crate::methods::Method;
use crate::scenes::{DT, LIFE_TICKS, Launch, Scene};
use flak::Pose;
use std::time::Instant;

/// Enough for the slots to fill, and for every buffer to reach its size.
const WARM_TICKS: u32 = 2 * LIFE_TICKS;
/// How many measured ticks a method has before the next has its turn.
const TURN: u32 = 60;
/// The ticks before those, in which it wins back its share of the caches. That can take twenty.
const SETTLING: u32 = 30;

/// One method's go. Methods take turns, so that a busy machine slows them alike.
#[derive(Clone, Copy)]
pub struct Turn(u32);

/// The turns in which each method has this many measured ticks.
pub fn turns(ticks: u32) -> impl Iterator<Item = Turn> {
    (0..ticks).step_by(TURN as usize).map(move |done| Turn(TURN.min(ticks - done)))
}

impl Turn {
    /// Runs its ticks, telling each whether it is measured, and gives the results of those that are.
    pub fn measure<T>(self, mut tick: impl FnMut(bool) -> T) -> Vec<T> {
        (0..SETTLING).for_each(|_| _ = tick(false));
        (0..self.0).map(|_| tick(true)).collect()
    }
}

pub struct Trial {
    /// Seconds for each measured tick, sorted.
    seconds: Vec<f64>,
    projectiles: u32,
    pub hits: u64,
    /// In the measured ticks.
    pub allocations: u64,
    /// What the ticks allocated and did not free.
    pub bytes: i64,
}

/// A trial that is going on.
pub struct Runner<'a> {
    scene: &'a Scene,
    method: &'a mut dyn Method,
    trial: Trial,
    tick: u32,
    /// How many shots each slot has had, and the slots that are due another.
    fired: Vec<u32>,
    ended: Vec<u32>,
    shots: Vec<Launch>,
    poses: Vec<(usize, Pose)>,
}

impl<'a> Runner<'a> {
    /// Warms the method up.
    pub fn new(scene: &'a Scene, method: &'a mut dyn Method, projectiles: u32) -> Self {
        let trial = Trial { seconds: Vec::new(), projectiles, hits: 0, allocations: 0, bytes: 0 };
        let (fired, ended) = (vec![0; projectiles as usize], Vec::with_capacity(2 * projectiles as usize));
        let mut runner = Self { scene, method, trial, tick: 0, fired, ended, shots: Vec::new(), poses: Vec::new() };
        (0..WARM_TICKS).for_each(|_| runner.tick(false));
        runner
    }

    fn tick(&mut self, is_measured: bool) {
        let Self { scene, method, trial, fired, ended, shots, poses, .. } = self;
        let tick = self.tick;
        self.tick += 1;
        // The slots open over one lifetime, so that as many end on each tick as on any other.
        let opened = |tick: u32| (fired.len() as u64 * u64::from(tick.min(LIFE_TICKS)) / u64::from(LIFE_TICKS)) as u32;
        let opening = opened(tick)..opened(tick + 1);
        shots.clear();
        shots.extend(ended.drain(..).chain(opening).map(|slot| {
            fired[slot as usize] += 1;
            scene.shot(slot, fired[slot as usize])
        }));
        poses.clear();
        poses.extend(scene.poses(f64::from(tick + 1) * DT));
        method.prepare(poses, tick >= WARM_TICKS);

        let (mut hits, mut seconds) = (0, 0.0);
        let memory = allocation_counter::measure(|| {
            let start = Instant::now();
            hits = method.tick(poses, shots, ended);
            seconds = start.elapsed().as_secs_f64();
        });
        trial.bytes += memory.bytes_current;
        if is_measured {
            trial.seconds.push(method.own_seconds().unwrap_or(seconds));
            trial.hits += hits;
            trial.allocations += memory.count_total;
        }
    }

    fn finish(mut self) -> Trial {
        self.trial.seconds.sort_by(f64::total_cmp);
        self.trial
    }
}

impl Trial {
    pub fn run(scene: &Scene, method: &mut dyn Method, projectiles: u32, ticks: u32) -> Self {
        let mut runner = Runner::new(scene, method, projectiles);
        (0..ticks).for_each(|_| runner.tick(true));
        runner.finish()
    }

    pub fn in_turns(mut runners: Vec<Runner>, ticks: u32) -> Vec<Self> {
        for turn in turns(ticks) {
            for runner in &mut runners {
                turn.measure(|is_measured| runner.tick(is_measured));
            }
        }
        runners.into_iter().map(Runner::finish).collect()
    }

    /// The mean, for one projectile and one tick.
    pub fn nanoseconds(&self) -> f64 {
        1e9 * self.seconds.iter().sum::<f64>() / self.seconds.len() as f64 / f64::from(self.projectiles)
    }

    /// The tick that this share of the ticks are no slower than.
    pub fn milliseconds_at(&self, share: f64) -> f64 {
        1e3 * self.seconds[((self.seconds.len() - 1) as f64 * share).round() as usize]
    }
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
