//! A map from bodies to values, indexed by slot.

use crate::base::{BodyId, Digest, Hashed, Hasher, Read, Stored, Value, Writer, flaw};

/// Entries are shared with snapshots until they change, so a frozen one is never copied or hashed again.
#[derive(Clone, Debug)]
pub(crate) struct BodyMap<T>(Vec<Option<(BodyId, Hashed<T>)>>);

impl<T> Default for BodyMap<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> BodyMap<T> {
    /// It has never held anything.
    pub fn is_unused(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, body: BodyId) -> Option<&T> {
        self.0.get(body.index())?.as_ref().filter(|(id, _)| *id == body).map(|(_, entry)| &**entry)
    }

    pub fn get_mut(&mut self, body: BodyId) -> Option<&mut T> {
        self.0.get_mut(body.index())?.as_mut().filter(|(id, _)| *id == body).map(|(_, entry)| entry.edit())
    }

    pub fn insert(&mut self, body: BodyId, entry: T) {
        self.0.resize(self.0.len().max(body.index() + 1), None);
        self.0[body.index()] = Some((body, Hashed::new(entry)));
    }

    pub fn remove(&mut self, body: BodyId) -> Option<Hashed<T>> {
        self.0.get_mut(body.index())?.take_if(|(id, _)| *id == body).map(|(_, entry)| entry)
    }

    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &T)> {
        self.0.iter().flatten().map(|(body, entry)| (*body, &**entry))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten().map(|(_, entry)| entry.edit())
    }
}

impl<T: Digest> Digest for BodyMap<T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.0);
    }
}

impl<T: Stored> Stored for BodyMap<T> {
    fn write(&self, out: &mut Writer) {
        self.0.write(out);
    }

    fn read(value: Value) -> Read<Self> {
        let slots: Vec<Option<(BodyId, Hashed<T>)>> = value.read()?;
        let is_in_place =
            slots.iter().enumerate().all(|(slot, entry)| entry.as_ref().is_none_or(|(body, _)| body.index() == slot));
        if is_in_place { Ok(Self(slots)) } else { Err(flaw("an item or a unit is in another's slot")) }
    }
}
