//! Where each unit's limbs were, in the world. Limbs that are still cost nothing.

use std::collections::BTreeMap;

use flak::{PartId, Pose};
use flak_scenario::Player;

use super::timelines::{Timed, Timelines};
use super::{data, limits};

/// Seconds between two samples of a limb that moves.
const INTERVAL: f64 = 0.033;

impl Timed for data::Sample {
    fn time(&self) -> f64 {
        self[0]
    }
}

/// To a millimetre, and about a tenth of a degree.
fn sample(time: f64, pose: Pose) -> data::Sample {
    let ([x, y, z], [i, j, k, w]) = (pose.position.to_array(), pose.rotation.to_array());
    let mut sample = [time, x, y, z, i, j, k, w].map(|number| data::rounded(number, 1e3));
    sample[0] = data::rounded(time, 1e4);
    sample
}

pub struct Limbs {
    samples: Timelines<PartId, data::Sample>,
    /// The last sample of each limb, and whether it is among those kept.
    latest: BTreeMap<PartId, (data::Sample, bool)>,
    time: f64,
}

impl Limbs {
    pub fn new(player: &Player) -> Self {
        let (samples, mut latest) = (Timelines::new(limits::LIMB_SAMPLES), BTreeMap::new());
        let limbs = player.bodies().filter_map(|(id, _)| player.world().limbs(id).ok()).flatten();
        latest.extend(limbs.map(|limb| (limb.part, (sample(0.0, limb.pose), false))));
        Self { samples, latest, time: 0.0 }
    }

    pub fn add_tick(&mut self, player: &Player) {
        let time = player.world().time();
        if time < self.time + INTERVAL && !player.done() {
            return;
        }
        self.time = time;
        for (&part, (last, is_kept)) in &mut self.latest {
            let Ok(now) = player.world().part(part).map(|part| sample(time, part.pose)) else { continue };
            let has_moved = now[1..] != last[1..];
            if has_moved && !*is_kept {
                self.samples.push(part, *last);
            }
            if has_moved {
                self.samples.push(part, now);
            }
            (*last, *is_kept) = (now, has_moved);
        }
    }

    pub fn thinned(&self) -> bool {
        self.samples.thinned()
    }

    pub fn of(&self, part: PartId) -> Vec<data::Sample> {
        self.samples.get(&part).to_vec()
    }
}
