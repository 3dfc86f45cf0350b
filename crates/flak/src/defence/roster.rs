//! A list in order of handle, so that every machine goes through it alike.

use crate::digest::{Digest, Hasher};
use crate::stored::{Read, Stored, Value, Writer, flaw};

#[derive(Clone, Debug)]
pub(crate) struct Roster<K, T>(Vec<(K, T)>);

impl<K, T> Default for Roster<K, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Copy, T> Roster<K, T> {
    fn place(&self, key: K) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(key, _)| key)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, key: K) -> Option<&T> {
        self.place(key).ok().map(|place| &self.0[place].1)
    }

    pub fn get_mut(&mut self, key: K) -> Option<&mut T> {
        self.place(key).ok().map(|place| &mut self.0[place].1)
    }

    /// The first whose handle is no lower than `key`.
    pub fn first_from(&self, key: K) -> Option<&T> {
        self.0.get(self.place(key).unwrap_or_else(|place| place)).map(|(_, item)| item)
    }

    /// Returns the one that it replaces.
    pub fn insert(&mut self, key: K, item: T) -> Option<T> {
        let old = self.remove(key);
        self.0.insert(self.0.partition_point(|(other, _)| *other < key), (key, item));
        old
    }

    pub fn remove(&mut self, key: K) -> Option<T> {
        self.place(key).ok().map(|place| self.0.remove(place).1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, item)| item)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, item)| item)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        self.0.retain_mut(|(_, item)| keep(item));
    }
}

/// Each item holds its own handle.
impl<K, T: Digest> Digest for Roster<K, T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.0.len());
        self.0.iter().for_each(|(_, item)| item.digest(hasher));
    }
}

impl<K: Stored + Ord, T: Stored> Stored for Roster<K, T> {
    fn write(&self, out: &mut Writer) {
        self.0.write(out);
    }

    fn read(value: Value) -> Read<Self> {
        let items: Vec<(K, T)> = value.read()?;
        if items.is_sorted_by(|a, b| a.0 < b.0) { Ok(Self(items)) } else { Err(flaw("handles are out of order")) }
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}
