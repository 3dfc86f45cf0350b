//! The bar on standard error, which shows only on a terminal and only once the work has proved long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::output;

const PATIENCE: Duration = Duration::from_millis(500);
const LOG_EVERY: Duration = Duration::from_secs(10);

pub struct Progress {
    started: Instant,
    /// How many there are, if that is known.
    steps: Option<u64>,
    /// What a step is called.
    step: &'static str,
    bar: Option<ProgressBar>,
    /// How many steps were done before it started, and when the last line was written.
    log: Option<(u64, Instant)>,
}

impl Progress {
    pub fn new(steps: Option<u64>, step: &'static str) -> Self {
        Self { started: Instant::now(), steps, step, bar: None, log: None }
    }

    /// Where there is no terminal, writes a line now and then. `done` steps are done already.
    pub fn logged(self, done: u64) -> Self {
        Self { log: (!io::stderr().is_terminal()).then_some((done, self.started)), ..self }
    }

    pub fn reach(&mut self, done: u64) {
        if let (Some((before, last)), Some(steps)) = (&mut self.log, self.steps) {
            if last.elapsed() > LOG_EVERY {
                *last = Instant::now();
                let left = self.started.elapsed().mul_f64((steps - done) as f64 / (done - *before).max(1) as f64);
                output::remark(&format!("{} {done} of {steps}, {} left\n", self.step, HumanDuration(left)));
            }
        } else if let Some(bar) = &self.bar {
            bar.set_position(done);
        } else if self.started.elapsed() > PATIENCE {
            let (bar, template) = match self.steps {
                Some(steps) => (ProgressBar::new(steps), "{wide_bar} {msg} {pos} of {len}, {eta} left"),
                None => (ProgressBar::no_length(), "{spinner} {msg} {pos}"),
            };
            let bar = bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"));
            let bar = bar.with_message(self.step).with_position(done).with_elapsed(self.started.elapsed());
            bar.reset_eta();
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
    }
}
