//! Looks up an index in a list by name.

use std::collections::BTreeMap;

use crate::NamedBody;
use crate::error::Result;
use crate::read::{Value, near_miss};

pub(super) struct Places<'a> {
    what: &'static str,
    places: BTreeMap<&'a str, usize>,
}

impl<'a> Places<'a> {
    pub fn new(what: &'static str, names: impl Iterator<Item = &'a String>) -> Self {
        Self { what, places: names.map(String::as_str).zip(0..).collect() }
    }

    pub fn bodies(bodies: &'a [NamedBody]) -> Self {
        Self::new("body", bodies.iter().map(|body| &body.name))
    }

    pub fn parts(body: &'a NamedBody) -> Self {
        Self::new("part", body.parts.iter().map(|part| &part.name))
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.places.get(name).copied()
    }

    /// The place of what `value` names.
    pub fn of(&self, value: Value) -> Result<usize> {
        let name = value.string()?;
        self.get(name).ok_or_else(|| value.locate(near_miss::unknown(self.what, name, self.places.keys().copied())))
    }
}
