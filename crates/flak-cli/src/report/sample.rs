//! A bounded sample of a stream, spread evenly over groups, that is the same on every run.

use std::collections::{BTreeMap, BTreeSet};

/// Holds the items of lowest [`rank`] in each group. When it is full, the largest group gives one up, so a lone shot
/// late in a run outlasts any number fired at once.
pub struct Sample<G, T> {
    capacity: usize,
    /// By rank.
    items: BTreeMap<u64, (G, T)>,
    groups: BTreeMap<G, BTreeSet<u64>>,
    /// Each group's size and highest rank. The last is the next to lose an item.
    crowding: BTreeSet<(usize, u64, G)>,
}

/// Shuffles ids, one to one. This is the output function of SplitMix64.
pub fn rank(id: u64) -> u64 {
    let mixed = id.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

impl<G: Copy + Ord, T> Sample<G, T> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, items: BTreeMap::new(), groups: BTreeMap::new(), crowding: BTreeSet::new() }
    }

    /// Makes and keeps an item if it earns a place, and returns the item that it pushed out.
    pub fn offer(&mut self, group: G, id: u64, make: impl FnOnce() -> T) -> Option<T> {
        let rank = rank(id);
        let mut evicted = None;
        if self.items.len() >= self.capacity {
            let ranks = self.groups.get(&group);
            let highest = ranks.and_then(BTreeSet::last).map_or(rank, |&highest| highest.max(rank));
            let most_crowded = (ranks.map_or(0, BTreeSet::len) + 1, highest, group).max(*self.crowding.last()?);
            if most_crowded.1 == rank {
                return None;
            }
            evicted = self.remove(most_crowded);
        }
        self.change(group, |ranks| ranks.insert(rank));
        self.items.insert(rank, (group, make()));
        evicted
    }

    /// Gives up one item, and its place for good.
    pub fn shrink(&mut self) -> Option<T> {
        let evicted = self.remove(*self.crowding.last()?);
        self.capacity = self.items.len();
        evicted
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut T> {
        self.items.get_mut(&rank(id)).map(|(_, item)| item)
    }

    /// Takes an item out, and leaves its place free.
    pub fn take(&mut self, id: u64) -> Option<T> {
        let &(group, _) = self.items.get(&rank(id))?;
        self.remove((0, rank(id), group))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.items.values().map(|(_, item)| item)
    }

    fn remove(&mut self, (_, rank, group): (usize, u64, G)) -> Option<T> {
        self.change(group, |ranks| ranks.remove(&rank));
        self.items.remove(&rank).map(|(_, item)| item)
    }

    fn change(&mut self, group: G, change: impl FnOnce(&mut BTreeSet<u64>) -> bool) {
        let ranks = self.groups.entry(group).or_default();
        if let Some(&highest) = ranks.last() {
            self.crowding.remove(&(ranks.len(), highest, group));
        }
        change(ranks);
        match ranks.last() {
            Some(&highest) => _ = self.crowding.insert((ranks.len(), highest, group)),
            None => _ = self.groups.remove(&group),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_group_keeps_the_lowest_ranks() {
        let mut sample = Sample::new(50);
        (0..5000).for_each(|id| _ = sample.offer((), id, || id));
        let mut expected: Vec<u64> = (0..5000).collect();
        expected.sort_by_key(|&id| rank(id));
        assert_eq!(sample.values().copied().collect::<Vec<_>>(), expected[..50]);
    }

    #[test]
    fn small_groups_are_kept_whole_and_large_ones_share_the_rest() {
        let mut sample = Sample::new(100);
        let mut id = 0;
        for (group, size) in [(0, 3), (1, 10_000), (2, 1), (3, 500)] {
            for _ in 0..size {
                id += 1;
                sample.offer(group, id, || group);
                assert!(sample.values().count() <= 100);
            }
        }
        assert_eq!([0, 1, 2, 3].map(|group| sample.values().filter(|&&kept| kept == group).count()), [3, 48, 1, 48]);
    }

    #[test]
    fn a_place_given_up_is_not_filled_again() {
        let mut sample = Sample::new(10);
        (0..5).for_each(|id| _ = sample.offer(id % 2, id, || id));
        assert!(sample.shrink().is_some());
        (5..100).for_each(|id| _ = sample.offer(id % 2, id, || id));
        assert_eq!(sample.values().count(), 4);
    }
}
