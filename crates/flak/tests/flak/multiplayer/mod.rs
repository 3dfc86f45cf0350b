//! Saves, replays, rollback, lag compensation and prediction.

mod lag;
mod prediction;
mod replays;

use crate::battle::Battle;
use crate::rig::*;
use flak::*;

const TICK: f64 = 1.0 / 60.0;
