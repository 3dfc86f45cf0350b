//! The world's clock.

use crate::base::stored::bounds::TIME;
use crate::base::{digest_fields, max, min};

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

/// A lifetime that ends this soon after a substep, in seconds, ends in it. The clock is a sum of rounded ticks.
const EXPIRY_ALLOWANCE: f64 = 1e-9;

/// One substep of a tick. Times inside a tick are seconds from its start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Substep {
    pub start: f64,
    pub end: f64,
    /// The world's clock at the start and at the end of the tick.
    pub clock: (f64, f64),
}

impl Substep {
    /// A whole tick, cut into equal substeps of at most `longest` seconds.
    pub fn split(self, longest: f64) -> impl Iterator<Item = Self> {
        let (dt, count) = (self.end, (self.end / longest).ceil().max(1.0) as u32);
        let boundary = move |index: u32| if index < count { dt * f64::from(index) / f64::from(count) } else { dt };
        (0..count).map(move |index| Self { start: boundary(index), end: boundary(index + 1), ..self })
    }

    /// A time in the tick, on the world's clock.
    #[inline]
    pub fn on_clock(&self, time: f64) -> f64 {
        min(self.clock.0 + time, self.clock.1)
    }

    /// Projectiles that expire before this time, on the world's clock, do so in this substep.
    #[inline]
    pub fn deadline(&self) -> f64 {
        self.clock.0 + self.end + EXPIRY_ALLOWANCE
    }

    /// When in the substep a projectile expires, if it does, given its expiry on the world's clock.
    #[inline]
    pub fn expiry(&self, expires: f64) -> Option<f64> {
        (expires < self.deadline()).then(|| min(max(expires - self.clock.0, self.start), self.end))
    }
}
