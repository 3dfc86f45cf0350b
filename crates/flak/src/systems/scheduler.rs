//! Which tasks run at the end of a tick.
//!
//! The lowest steady rate that meets every deadline is the maximum, over the deadlines, of the cost due by then divided
//! by the ticks left. A tick runs that much, earliest deadline first: less when the host is busier than usual, more
//! when it is idler, and always what cannot wait for the next tick.

use super::{Context, System};
use crate::base::stored::bounds::{COUNT, FINITE, TIME};
use crate::base::{ALLOWANCE, BodyId, PartId, TaskId, UmbrellaId, Vec3, digest_fields, digest_variants, max, min};
use crate::model::{Request, Task};

/// The host's usual load, and its longest tick, are those of about this many seconds.
const MEMORY: f64 = 1.0;

/// What a task is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TaskKind {
    Host,
    Scan(UmbrellaId),
    Turret(PartId),
    Pilot(BodyId),
}

#[derive(Clone, Copy, Debug)]
struct QueuedTask {
    id: TaskId,
    chore: TaskKind,
    task: Task,
    /// On the world's clock.
    opens: f64,
    deadline: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    entries: Vec<QueuedTask>,
    added: u64,
    usual_load: f64,
    /// How long the next tick is taken to be: the longest lately, fading toward the last.
    tick: f64,
    ticks: u64,
}
digest_fields!(Queue: entries, added[COUNT], usual_load[FINITE], tick[TIME], ticks[COUNT]);
digest_fields!(QueuedTask as Entry: id, chore, task, opens[TIME], deadline[TIME]);
digest_variants!(TaskKind: Host, Scan(umbrella), Turret(part), Pilot(body));

impl Queue {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add(&mut self, chore: TaskKind, task: Task, now: f64) -> TaskId {
        self.added += 1;
        let opens = if task.repeats { now } else { now + task.window[0] };
        self.entries.push(QueuedTask { id: TaskId(self.added), chore, task, opens, deadline: now + task.window[1] });
        TaskId(self.added)
    }

    /// Returns whether there was such a task, of that kind.
    pub fn remove(&mut self, id: TaskId, chore: TaskKind) -> bool {
        let place = self.entries.iter().position(|entry| (entry.id, entry.chore) == (id, chore));
        place.map(|place| self.entries.remove(place)).is_some()
    }

    /// Drops these tasks, and empties the list.
    pub fn cancel(&mut self, tasks: &mut Vec<TaskId>) {
        if !tasks.is_empty() {
            tasks.sort_unstable();
            self.entries.retain(|entry| tasks.binary_search(&entry.id).is_err());
            tasks.clear();
        }
    }

    /// Runs the tasks of a tick of `dt` that ends at `now`.
    fn run(&mut self, now: f64, dt: f64, load: f64, mut run: impl FnMut(TaskId, TaskKind, u64)) {
        if dt == 0.0 || self.entries.is_empty() {
            return;
        }
        let fading = min(dt / MEMORY, 1.0);
        self.ticks += 1;
        self.tick = max(dt, self.tick + (dt - self.tick) * fading);
        self.usual_load += (load - self.usual_load) * max(fading, 1.0 / self.ticks as f64);

        // Those that ran last are still at the front. Moved to the back, they mostly leave nothing to sort.
        let order = |entry: &QueuedTask| (entry.deadline.to_bits(), entry.id);
        let last = self.entries.last().map(order);
        let ran = self.entries.iter().take_while(|entry| Some(order(entry)) > last).count();
        self.entries[..ran].sort_unstable_by_key(order);
        self.entries.rotate_left(ran);
        self.entries.sort_unstable_by_key(order);
        let per_tick = 1.0 / self.tick;
        let later_ticks = |entry: &QueuedTask| max((entry.deadline + ALLOWANCE - now) * per_tick, 0.0) as u64;
        let (mut due, mut pace) = (0.0, 0.0);
        for entry in &self.entries {
            due += entry.task.cost;
            pace = max(pace, due / (later_ticks(entry) as f64 + 1.0));
        }
        let mut room = pace + (self.usual_load - load);
        self.entries.retain_mut(|entry| {
            let wanted = room > 1e-9 * pace && entry.opens <= now + ALLOWANCE;
            if !wanted && later_ticks(entry) > 0 {
                return true;
            }
            room -= entry.task.cost;
            [entry.opens, entry.deadline] = entry.task.window.map(|seconds| now + seconds);
            run(entry.id, entry.chore, entry.task.user);
            entry.task.repeats
        });
    }
}

impl System for Queue {
    /// Asks the host for its own tasks, and lists the other systems' for them to run.
    fn after_step(&mut self, cx: &mut Context) {
        self.run(cx.sim.state.clock.now(), cx.tick.end, cx.load, |task, kind, user| match kind {
            TaskKind::Host => cx.sim.requests.push(Request::TaskDue { task, user }),
            _ => cx.scratch.due.push((task, kind)),
        });
    }

    fn shift(&mut self, _: Vec3) {}
}
