//! Where each shooter's rounds land, and how its muzzle climbs. Memory grows with the shots in flight, not with all.

use std::collections::BTreeMap;

use flak::{Discharge, EventKind, Pose, ProjectileId, Vec3};
use flak_scenario::Player;
use serde::Serialize;

/// Climb is the mean over this many seconds from the first shot.
const CLIMB_SECONDS: f64 = 1.0;

/// What one shooter has done so far.
#[derive(Clone, Default)]
pub struct Group {
    /// Its line of sight when it last fired.
    aim: Option<Pose>,
    first_shot: Option<f64>,
    /// The count and the sum of the pitches of the first second's shots, and the highest of all.
    climb: (f64, f64),
    peak: f64,
    /// Where its projectiles first hit, as (range, up, right) from its line of sight: their count, their mean and the sum
    /// of their squared distances from that across the line (Welford, 1962).
    hits: u64,
    mean: Vec3,
    scatter: f64,
}

/// A group's figures, in metres and degrees.
#[derive(Clone, Copy, Serialize)]
pub struct Figures {
    pub hits: u64,
    /// The mean distance to the hits.
    pub range: Option<f64>,
    /// Of the group, to the right of the aim and above it.
    pub centre: Option<[f64; 2]>,
    /// The root mean square distance of the hits from that.
    pub radius: Option<f64>,
    /// The mean pitch at which the first second's shots left, and the highest of any shot.
    pub climb: Option<f64>,
    pub peak: Option<f64>,
}

impl Group {
    pub fn figures(&self) -> Figures {
        let hit = self.hits > 0;
        Figures {
            hits: self.hits,
            range: hit.then_some(self.mean.x),
            centre: hit.then_some([self.mean.z + 0.0, self.mean.y + 0.0]),
            radius: hit.then(|| (self.scatter.max(0.0) / self.hits as f64).sqrt()),
            climb: self.first_shot.map(|_| (self.climb.1 / self.climb.0).to_degrees() + 0.0),
            peak: self.first_shot.map(|_| self.peak.to_degrees() + 0.0),
        }
    }

    fn fire(&mut self, time: f64, Discharge { pitch, .. }: Discharge) {
        if time - *self.first_shot.get_or_insert(time) < CLIMB_SECONDS - 1e-9 {
            self.climb = (self.climb.0 + 1.0, self.climb.1 + pitch);
        }
        self.peak = self.peak.max(pitch);
    }

    fn hit(&mut self, at: Vec3) {
        let before = at - self.mean;
        self.hits += 1;
        self.mean += before / self.hits as f64;
        self.scatter += Vec3 { x: 0.0, ..before }.dot(at - self.mean);
    }
}

/// What befell one round of a shooter.
#[derive(Clone, Copy)]
pub enum Mark {
    /// It left at this pitch, in radians.
    Left(f64),
    /// It first hit at this (range, up, right).
    Hit(Vec3),
}

#[derive(Default)]
pub struct Groups {
    /// One for each of the player's shooters.
    pub each: Vec<Group>,
    /// The line of sight of each projectile that has yet to hit.
    flying: BTreeMap<ProjectileId, Pose>,
}

impl Groups {
    /// Takes in the tick that was just played, and shows each mark with its shooter and time.
    pub fn add(&mut self, player: &Player, mut show: impl FnMut(usize, f64, Mark)) {
        self.each.resize_with(player.shooters().len(), Group::default);
        for event in player.events() {
            let Some((place, origin)) = player.shooter_of(event).zip(event.projectile) else { continue };
            let group = &mut self.each[place];
            match event.kind {
                EventKind::Fire { velocity, discharge: Some(discharge), .. } => {
                    let flak::Holder::Shooter(id) = discharge.holder else { continue };
                    // A new aim may have come later in the tick than the shot.
                    let aims = group.aim.into_iter().chain(player.world().shooter(id).map(|view| view.aim));
                    let along = |aim: &Pose| (aim.rotation * Vec3::X).dot(velocity);
                    group.aim = aims.max_by(|a, b| along(a).total_cmp(&along(b)));
                    self.flying.extend(group.aim.map(|aim| (origin.id, aim)));
                    if discharge.pellet == 0 {
                        group.fire(event.time, discharge);
                        show(place, event.time, Mark::Left(discharge.pitch));
                    }
                }
                EventKind::Enter { .. } | EventKind::Ricochet { .. } | EventKind::Detonate { .. } => {
                    let Some(aim) = self.flying.remove(&origin.id) else { continue };
                    let at = aim.rotation.inverse() * (event.position - aim.position);
                    group.hit(at);
                    show(place, event.time, Mark::Hit(at));
                }
                EventKind::Expire { .. } | EventKind::ShotDown { .. } => _ = self.flying.remove(&origin.id),
                _ => {}
            }
        }
    }
}
