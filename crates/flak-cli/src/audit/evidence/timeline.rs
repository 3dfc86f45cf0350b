//! A figure over time, in a fixed amount of memory.

/// The most steps that are kept: a little more than the plot has pixels across.
const STEPS: usize = 1024;

/// The greatest value in each step of time. Steps are a millisecond long, and double in length as the clip grows.
#[derive(Default)]
pub struct Timeline {
    /// In seconds.
    origin: Option<f64>,
    doublings: u32,
    pub values: Vec<f64>,
}

impl Timeline {
    /// Raises it to `value` from one time to another. The first call's `start` is the earliest.
    pub fn raise(&mut self, [start, end]: [f64; 2], value: f64) {
        self.origin.get_or_insert(start);
        while self.step_at(end) >= STEPS {
            self.values = self.values.chunks(2).map(|pair| pair[0].max(pair[pair.len() - 1])).collect();
            self.doublings += 1;
        }
        let steps = self.step_at(start)..=self.step_at(end);
        self.values.resize(self.values.len().max(steps.end() + 1), 0.0);
        self.values[steps].iter_mut().for_each(|most| *most = most.max(value));
    }

    /// The time at which a step begins.
    pub fn time_of(&self, step: usize) -> f64 {
        self.origin.unwrap_or(0.0) + ((step as u64) << self.doublings) as f64 / 1000.0
    }

    /// The times at which the steps that hold a stretch of time begin and end.
    pub fn covering(&self, [start, end]: [f64; 2]) -> [f64; 2] {
        [self.time_of(self.step_at(start)), self.time_of(self.step_at(end) + 1)]
    }

    fn step_at(&self, time: f64) -> usize {
        (((time - self.origin.unwrap_or(time)) * 1000.0).round() as u64 >> self.doublings) as usize
    }
}
