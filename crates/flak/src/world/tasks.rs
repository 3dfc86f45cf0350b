//! The host's own tasks.

use super::World;
use super::replay::record;
use crate::base::{Error, HUGE, Result, TaskId, error, limits};
use crate::model::Task;
use crate::systems::TaskKind;

impl World {
    /// Adds a task of the host's, which comes back as a [`Request::TaskDue`](crate::Request::TaskDue).
    pub fn add_task(&mut self, task: Task) -> Result<TaskId> {
        record!(self.add_task(task));
        task.validate()?;
        self.schedule(TaskKind::Host, task)
    }

    /// Removes a task of the host's.
    pub fn remove_task(&mut self, task: TaskId) -> Result {
        record!(self.remove_task(task));
        self.systems.tasks.remove(task, TaskKind::Host).then_some(()).ok_or(Error::Stale { kind: "task" })
    }

    /// As [`step`](Self::step), with the host's own load in this tick, in the unit of [`Task::cost`]. When that is above
    /// its usual, the tasks that can wait are put off. A lockstep game must give the same load on every machine.
    pub fn step_with_load(&mut self, dt: f64, load: f64) -> Result {
        record!(self.step_with_load(dt, load));
        error::within("load", load, 0.0, HUGE)?;
        self.tick(dt, load)
    }

    pub(super) fn schedule(&mut self, chore: TaskKind, task: Task) -> Result<TaskId> {
        error::room("tasks", self.systems.tasks.len(), limits::TASKS)?;
        Ok(self.systems.tasks.add(chore, task, self.sim.state.clock.now()))
    }
}
