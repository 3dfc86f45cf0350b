//! A map sorted by handle, so that every machine iterates in the same order.

use crate::base::{BodyId, Digest, Hasher, Read, Stored, Value, Writer, flaw};
use crate::collision::{Bodies, Stage};

/// A list that is shorter than this stays in the cache, with the bodies that it reads.
const CACHED: usize = 500;
/// Each stage is prefetched this many items ahead.
const AHEAD: [(usize, Stage); 3] = [(6, Stage::First), (4, Stage::Second), (2, Stage::Third)];

#[derive(Clone, Debug)]
pub(crate) struct SortedMap<K, T> {
    items: Vec<(K, T)>,
    /// The same handles, close together for a search.
    keys: Vec<K>,
}

impl<K, T> Default for SortedMap<K, T> {
    fn default() -> Self {
        Self { items: Vec::new(), keys: Vec::new() }
    }
}

impl<K: Ord + Copy, T> SortedMap<K, T> {
    fn place(&self, key: K) -> Result<usize, usize> {
        self.keys.binary_search(&key)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn get(&self, key: K) -> Option<&T> {
        self.place(key).ok().map(|place| &self.items[place].1)
    }

    pub fn get_mut(&mut self, key: K) -> Option<&mut T> {
        self.place(key).ok().map(|place| &mut self.items[place].1)
    }

    /// The first whose handle is no lower than `key`.
    pub fn first_from(&self, key: K) -> Option<&T> {
        self.items.get(self.place(key).unwrap_or_else(|place| place)).map(|(_, item)| item)
    }

    /// Returns the one that it replaces.
    pub fn insert(&mut self, key: K, item: T) -> Option<T> {
        let old = self.remove(key);
        let place = self.keys.partition_point(|other| *other < key);
        self.items.insert(place, (key, item));
        self.keys.insert(place, key);
        old
    }

    pub fn remove(&mut self, key: K) -> Option<T> {
        let place = self.place(key).ok()?;
        self.keys.remove(place);
        Some(self.items.remove(place).1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter().map(|(_, item)| item)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().map(|(_, item)| item)
    }

    /// Visits each. In a long list, `prefetch` has been called for it before, once with each [`Stage`].
    #[inline]
    pub fn each_prefetched(&mut self, prefetch: impl Fn(Stage, &T), mut visit: impl FnMut(&mut T)) {
        for place in 0..self.items.len() {
            if self.items.len() > CACHED {
                for (turns, stage) in AHEAD {
                    self.items.get(place + turns).into_iter().for_each(|(_, item)| prefetch(stage, item));
                }
            }
            visit(&mut self.items[place].1);
        }
    }

    /// Visits each, having prefetched the bodies that it `reads`. In an army those are far apart in memory.
    #[inline]
    pub fn each_reading(
        &mut self,
        bodies: &Bodies,
        reads: impl Fn(&T) -> [Option<BodyId>; 2],
        visit: impl FnMut(&mut T),
    ) {
        let prefetch =
            |stage, item: &T| reads(item).into_iter().flatten().for_each(|body| bodies.prefetch(body.slot, stage));
        self.each_prefetched(prefetch, visit);
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(|(_, item)| keep(item));
        if self.items.len() < self.keys.len() {
            self.keys.clear();
            self.keys.extend(self.items.iter().map(|&(key, _)| key));
        }
    }
}

/// Each item holds its own handle.
impl<K, T: Digest> Digest for SortedMap<K, T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.items.len());
        self.items.iter().for_each(|(_, item)| item.digest(hasher));
    }
}

impl<K: Stored + Ord + Copy, T: Stored> Stored for SortedMap<K, T> {
    fn write(&self, out: &mut Writer) {
        self.items.write(out);
    }

    fn read(value: Value) -> Read<Self> {
        let items: Vec<(K, T)> = value.read()?;
        let keys: Vec<K> = items.iter().map(|&(key, _)| key).collect();
        if keys.is_sorted_by(|a, b| a < b) { Ok(Self { items, keys }) } else { Err(flaw("handles are out of order")) }
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}
