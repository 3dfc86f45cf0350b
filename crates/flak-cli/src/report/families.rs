//! The projectiles that are followed, in five samples that share one budget of detail.

use std::collections::BTreeMap;

use flak::{AmmoId, ProjectileId};

use super::limits;
use super::sample::Sample;
use super::track::Track;

/// Which sample a shot is in. It moves on as it does more, so that a hail of bullets crowds out no burst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Shot,
    /// Its fuze armed, or it burst.
    Burst,
    /// It burst, and a fragment or the blast hit something.
    Hit,
    Cloud,
    /// It is in the chain of a kill.
    Kill,
}

/// A shot's track, then its fragments'.
type Family = Vec<Track>;

#[derive(Clone, Copy)]
struct Place {
    tier: Tier,
    shot: ProjectileId,
    /// In the family.
    index: usize,
}

pub struct Families {
    /// For each tier, grouped by slice of time and ammunition.
    samples: [Sample<(u32, AmmoId), Family>; 5],
    /// For each tier, the sum of its tracks' [`Track::detail`].
    detail: [usize; 5],
    places: BTreeMap<ProjectileId, Place>,
}

impl Families {
    pub fn new() -> Self {
        let sizes = [limits::SHOTS, limits::BURSTS, limits::BURSTS, limits::CLOUDS, limits::KILLERS];
        Self { samples: sizes.map(Sample::new), detail: [0; 5], places: BTreeMap::new() }
    }

    pub fn has(&self, id: ProjectileId) -> bool {
        self.places.contains_key(&id)
    }

    /// Offers a shot to a tier: with all that is kept of it if it is in a lower one, or else as `start` makes it.
    pub fn offer(&mut self, tier: Tier, group: (u32, AmmoId), shot: ProjectileId, start: impl FnOnce() -> Track) {
        let kept = match self.places.get(&shot).copied() {
            Some(place) if place.tier >= tier || place.index > 0 => return,
            Some(place) => self.samples[place.tier as usize].take(shot.to_bits()).inspect(|family| self.forget(family)),
            None => None,
        };
        let evicted = self.samples[tier as usize].offer(group, shot.to_bits(), || {
            let family = kept.unwrap_or_else(|| vec![start()]);
            for (index, track) in family.iter().enumerate() {
                self.places.insert(track.id, Place { tier, shot, index });
                self.detail[tier as usize] += track.detail();
            }
            family
        });
        evicted.inspect(|family| self.forget(family));
    }

    /// Follows a fragment, if its parent is followed and it is not. False if the family has no room for it.
    pub fn adopt(
        &mut self,
        id: ProjectileId,
        parent: ProjectileId,
        make: impl FnOnce(&Track) -> Option<Track>,
    ) -> bool {
        let Some(&place) = self.places.get(&parent).filter(|_| !self.places.contains_key(&id)) else { return true };
        let Some(family) = self.samples[place.tier as usize].get_mut(place.shot.to_bits()) else { return true };
        if family.len() > limits::FRAGMENTS {
            return false;
        }
        if let Some(fragment) = make(&family[place.index]) {
            self.places.insert(id, Place { index: family.len(), ..place });
            self.detail[place.tier as usize] += fragment.detail();
            family.push(fragment);
        }
        true
    }

    /// Changes a track, if it is followed. Past the budget, the tier that uses the most of it gives up a family.
    pub fn change(&mut self, id: ProjectileId, change: impl FnOnce(&mut Track)) {
        let Some(&Place { tier, shot, index }) = self.places.get(&id) else { return };
        let Some(family) = self.samples[tier as usize].get_mut(shot.to_bits()) else { return };
        self.detail[tier as usize] -= family[index].detail();
        change(&mut family[index]);
        self.detail[tier as usize] += family[index].detail();
        while self.detail.iter().sum::<usize>() > limits::PATH_DETAIL {
            let largest = (0..self.detail.len()).max_by_key(|&tier| self.detail[tier]).unwrap_or(0);
            self.samples[largest].shrink().inspect(|family| self.forget(family));
        }
    }

    fn forget(&mut self, family: &Family) {
        for track in family {
            if let Some(place) = self.places.remove(&track.id) {
                self.detail[place.tier as usize] -= track.detail();
            }
        }
    }

    /// In the order of the shots' ids, each before its fragments.
    pub fn tracks(&self) -> Vec<&Track> {
        let mut families: Vec<_> = self.samples.iter().flat_map(Sample::values).collect();
        families.sort_by_key(|family| family[0].id);
        families.into_iter().flatten().collect()
    }
}
