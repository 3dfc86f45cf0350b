//! What a few projectiles must remember of their flight. It is kept beside them, so that a plain bullet has none of it.

use std::collections::BTreeMap;

use crate::ballistics::Round;
use crate::base::stored::bounds::{POSITION, TIME, UNIT};
use crate::base::{ProjectileId, Vec3, digest_fields, max};
use crate::model::Ammo;

/// How a projectile with a motor or a falloff began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub from: Vec3,
    /// The unit vector along which it was fired.
    pub heading: Vec3,
    /// When it was fired, and when it was to expire, on the world's clock.
    time: f64,
    expires: f64,
}

digest_fields!(Start: from[POSITION], heading[UNIT], time[TIME], expires[TIME]);

impl Start {
    /// That of a round which leaves at `time`, if its ammunition needs one.
    #[inline]
    pub fn new(ammo: &Ammo, round: &Round, from: Vec3, heading: Vec3, time: f64) -> Option<Self> {
        (ammo.motor.is_some() || ammo.falloff.is_some()).then_some(Self { from, heading, time, expires: round.expires })
    }

    /// Its own age at a time on the world's clock. Slowed time puts its expiry off by as much as it has been held up.
    pub fn age(&self, round: &Round, time: f64) -> f64 {
        time - self.time - max(round.expires - self.expires, 0.0)
    }

    /// The age at which it expires, unless that has been brought forward. Slowed time leaves it as it is.
    pub fn lifetime(&self, round: &Round) -> Option<f64> {
        (round.expires >= self.expires).then_some(self.expires - self.time)
    }
}

/// Those of projectiles that have ended stay until the next weeding.
#[derive(Clone, Debug, Default)]
pub(crate) struct Courses {
    pub starts: BTreeMap<ProjectileId, Start>,
    /// The points that the host steers some to.
    pub points: BTreeMap<ProjectileId, Vec3>,
    /// How many the last weeding left.
    kept: usize,
}

digest_fields!(Courses: starts, points, kept[0.0..=1e9]);

impl Courses {
    fn len(&self) -> usize {
        self.starts.len() + self.points.len()
    }

    /// Whether it is worth going through all of the `held` projectiles for.
    pub fn needs_weeding(&self, held: usize) -> bool {
        self.len() > 2 * self.kept + 64 + held / 8 || (held == 0 && self.len() > 0)
    }

    /// Only those of these projectiles.
    pub fn weeded(&self, alive: impl Iterator<Item = ProjectileId>) -> Self {
        let mut left = Self::default();
        for id in alive {
            left.starts.extend(self.starts.get_key_value(&id));
            left.points.extend(self.points.get_key_value(&id));
        }
        Self { kept: left.len(), ..left }
    }

    pub fn shift(&mut self, by: Vec3) {
        let starts = self.starts.values_mut().map(|start| &mut start.from);
        starts.chain(self.points.values_mut()).for_each(|point| *point += by);
    }
}
