//! Plays runs on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::plan::Plan;
use super::score::{self, Run};
use crate::failure::Failure;
use crate::input::Source;

/// Plays the runs in `wanted`, and gives each to `ended` as it ends, in any order.
pub fn play(
    plan: &Plan,
    source: &Source,
    pool: &rayon::ThreadPool,
    wanted: &[u64],
    mut ended: impl FnMut(Run) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(move |_, _| {
            // Runs are taken in order, so a worker reads each point's scenario once at most.
            let mut loaded: Option<(u64, _, Vec<_>)> = None;
            while let Some(&run) = wanted.get(next.fetch_add(1, Ordering::Relaxed)) {
                let mut play = || {
                    let point = run / plan.seeds;
                    let (_, scenario, groups) = match loaded.take().filter(|(last, ..)| *last == point) {
                        Some(same) => loaded.insert(same),
                        None => {
                            let scenario = source.load(&plan.changes(point))?;
                            let groups = plan.groups(&scenario)?;
                            loaded.insert((point, scenario, groups))
                        }
                    };
                    score::play(scenario, groups, run, plan.seed(run))
                };
                if sender.send(play().map_err(|failure| blame(failure, plan, run))).is_err() {
                    break;
                }
            }
        });
        results.into_iter().try_for_each(|run| ended(run?))
    })
}

fn blame(failure: Failure, plan: &Plan, run: u64) -> Failure {
    let Failure::Input(cause) = failure else { return failure };
    let changes: String =
        plan.changes(run / plan.seeds).iter().map(|(key, value)| format!(", `{key} = {value}`")).collect();
    Failure::Input(format!("with seed {}{changes}: {cause}", plan.seed(run)))
}
