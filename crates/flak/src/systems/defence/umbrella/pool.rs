//! An umbrella's rounds and clouds, kept so that a tick reads only those that have something to do.

use super::cloud::CloudRound;
use crate::base::{Aabb, Vec3, digest_fields, max, min};
use crate::model::Umbrella;

#[derive(Clone, Debug, Default)]
pub(super) struct Pool {
    rounds: Vec<CloudRound>,
    /// When each reaches its next stage, and the soonest of those, on the world's clock.
    dues: Vec<f64>,
    soonest: f64,
    /// Holds every cloud all its life.
    cover: Aabb,
    /// No cloud drifts faster than the root of this.
    squared_drift: f64,
}
digest_fields!(Pool: rounds | dues, soonest, cover, squared_drift);

impl Pool {
    pub fn with_capacity(rounds: usize) -> Self {
        Self { rounds: Vec::with_capacity(rounds), dues: Vec::with_capacity(rounds), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &CloudRound> {
        self.rounds.iter()
    }

    pub fn push(&mut self, round: CloudRound, umbrella: &Umbrella) {
        self.rounds.push(round);
        self.note(&round, umbrella);
    }

    #[inline]
    fn note(&mut self, round: &CloudRound, umbrella: &Umbrella) {
        self.cover = self.cover.union(&round.cover(umbrella));
        self.squared_drift = max(self.squared_drift, round.drift.dot(round.drift));
        self.soonest = min(self.soonest, round.due(umbrella));
        self.dues.push(round.due(umbrella));
    }

    /// Works out again all that follows from the rounds.
    pub fn tighten(&mut self, umbrella: &Umbrella) {
        let rounds = std::mem::take(&mut self.rounds);
        (self.cover, self.squared_drift, self.soonest) = (Aabb::EMPTY, 0.0, f64::INFINITY);
        self.dues.clear();
        rounds.iter().for_each(|round| self.note(round, umbrella));
        self.rounds = rounds;
    }

    pub fn cover(&self) -> Aabb {
        self.cover
    }

    /// No cloud drifts faster.
    pub fn fastest(&self) -> f64 {
        self.squared_drift.sqrt()
    }

    pub fn shift(&mut self, by: Vec3, umbrella: &Umbrella) {
        self.rounds.iter_mut().for_each(|round| round.burst += by);
        self.tighten(umbrella);
    }

    /// Whether any reaches a stage by this time on the world's clock.
    #[inline]
    pub fn is_due(&self, time: f64) -> bool {
        self.soonest <= time
    }

    /// The rounds, unless none of their clouds can ever touch this box.
    #[inline]
    pub fn near(&mut self, bounds: &Aabb) -> &mut [CloudRound] {
        if self.cover.overlaps(bounds) { &mut self.rounds } else { &mut [] }
    }

    /// Visits those that reach a stage by `time`. Each visit says whether to keep the round.
    #[inline]
    pub fn each_due(&mut self, time: f64, umbrella: &Umbrella, mut visit: impl FnMut(&mut CloudRound) -> bool) {
        self.soonest = f64::INFINITY;
        for index in (0..self.dues.len()).rev() {
            if self.dues[index] <= time {
                if !visit(&mut self.rounds[index]) {
                    self.rounds.swap_remove(index);
                    self.dues.swap_remove(index);
                    continue;
                }
                self.dues[index] = self.rounds[index].due(umbrella);
            }
            self.soonest = min(self.soonest, self.dues[index]);
        }
    }
}
