//! The times at which a scenario's ticks end.

use crate::error::{Error, Result};

const RATES: std::ops::RangeInclusive<f64> = 0.001..=1e6;
const MAX_TICKS: f64 = 1e7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    duration: f64,
    rate: f64,
    pub ticks: u64,
}

pub(crate) fn checked_rate(rate: f64) -> Result<f64> {
    if !RATES.contains(&rate) {
        let (low, high) = RATES.into_inner();
        return Err(Error::new(format!("`tick_rate` must be from {low} to {high} Hz, not {rate:?}")));
    }
    Ok(rate)
}

impl Clock {
    pub fn new(duration: f64, rate: f64) -> Result<Self> {
        let ticks = (duration * checked_rate(rate)?).ceil();
        if duration.is_nan() || duration <= 0.0 {
            return Err(Error::new("`duration` must be positive"));
        }
        if ticks > MAX_TICKS {
            return Err(Error::new(format!("`duration` at {rate} Hz is more than the limit of {MAX_TICKS} ticks")));
        }
        // The product may have been rounded up past a whole number, as 0.55 × 100 is.
        let spare = (ticks - 1.0) / rate >= duration;
        Ok(Self { duration, rate, ticks: (ticks as u64 - u64::from(spare && ticks > 1.0)).max(1) })
    }

    /// For a replay, whose ticks have their own lengths.
    pub fn of(ticks: u64) -> Self {
        Self { duration: ticks as f64, rate: 1.0, ticks }
    }

    /// The time when `ticks` have been played. It is never a running sum, so no rounding builds up.
    pub fn time_after(&self, ticks: u64) -> f64 {
        if ticks < self.ticks { ticks as f64 / self.rate } else { self.duration }
    }
}
