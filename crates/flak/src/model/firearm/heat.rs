//! What holds a gun back besides its rate: heat, and charging.

use flak_derive::Definition;

use crate::base::limits;

/// How a gun heats up. One whose heat reaches 1 does not fire again until that is down to `resume`.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "heat")]
#[non_exhaustive]
pub struct Heat {
    /// What each shot adds, from 0 to 1.
    #[flak(0.0..=1.0)]
    pub per_shot: f64,
    /// What it loses in a second, firing or not.
    #[flak(Frequency, 1e-3..=1e6)]
    pub cooling: f64,
    /// The heat at which it fires again, from 0 to 1. By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub resume: f64,
}

/// A gun that charges while its trigger is held, and fires when that is let go. Its damage and speed rise evenly with
/// the charge. A turret always waits for a full one.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "charge")]
#[non_exhaustive]
pub struct Charging {
    /// Seconds to a full charge.
    #[flak(Time, 1e-6..=limits::TIME)]
    pub time: f64,
    /// What a full charge multiplies the shot's damage by, as [`Shot::scale`](crate::Shot::scale) does. By default 1.
    #[flak(0.0..=1e6, default = 1.0)]
    pub damage: f64,
    /// What it multiplies the shot's speed by. By default 1.
    #[flak(1e-3..=1e3, default = 1.0)]
    pub speed: f64,
    /// With less than this share of a full charge, letting go fires nothing. By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub least: f64,
}

impl Heat {
    /// Each shot adds `per_shot`, each second takes off `cooling`, and an overheated gun waits for `resume`.
    pub fn new(per_shot: f64, cooling: f64, resume: f64) -> Self {
        Self { per_shot, cooling, resume }
    }
}

impl Charging {
    /// A charge that is full after `time` seconds.
    pub fn new(time: f64) -> Self {
        Self::from_required(time)
    }
}
