//! The world's clock.

use crate::digest::digest_fields;
use crate::stored::bounds::TIME;

/// The clock is a sum of rounded ticks, so times this close, in seconds, are one. A tick that is shorter takes no
/// time: nothing steers in it, and a new pose is a jump.
pub(crate) const ALLOWANCE: f64 = 1e-9;

/// A sum of ticks that carries its rounding error along (Kahan, 1965), so that 3,600 sixtieths make a minute.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    sum: f64,
    error: f64,
}
digest_fields!(Clock: sum[0.0..=*TIME.end()], error[-1e-3..=1e-3] => |clock, reader| {
    reader.now.set(clock.sum);
    Ok(())
});

impl Clock {
    pub fn now(&self) -> f64 {
        self.sum
    }

    pub fn after(self, dt: f64) -> Self {
        let step = dt - self.error;
        let sum = (self.sum + step).max(self.sum);
        Self { sum, error: (sum - self.sum) - step }
    }
}
