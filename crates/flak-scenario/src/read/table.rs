use toml::de::DeTable;

use super::{Value, near_miss};
use crate::error::{Error, Result};
use crate::units::Quantity;

/// A table whose keys are all known.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub whole: Value<'a>,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    /// Unknown keys are refused before anything is read, so that a misspelt key is not reported as a missing one.
    pub(super) fn new(whole: Value<'a>) -> Result<Self> {
        let entries = whole.value.get_ref().as_table().ok_or_else(|| whole.expected("a table"))?;
        let unknown = entries.keys().filter(|key| whole.inner.find(key.get_ref()).is_none());
        match unknown.min_by_key(|key| key.span().start) {
            Some(key) => {
                // Of two that are as near, a definition's own field is the likelier.
                let mut known = whole.inner.names();
                known.sort_by_key(|name| whole.inner.find(name).is_some_and(|key| key.field.is_none()));
                let error = near_miss::unknown("key", key.get_ref(), known);
                Err(whole.source.locate(error, key.span()))
            }
            None => Ok(Self { whole, entries }),
        }
    }

    pub fn get(self, key: &'a str) -> Option<Value<'a>> {
        self.entries.get(key).map(|value| self.whole.child(key, value))
    }

    pub fn need(self, key: &'a str) -> Result<Value<'a>> {
        self.get(key).ok_or_else(|| self.missing(key))
    }

    pub fn missing(self, key: &str) -> Error {
        self.whole.refuse(format_args!("is missing the key `{key}`"))
    }

    /// Reads a key that may be left out.
    pub fn maybe<T>(self, key: &'a str, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Overwrites the default in `field` if the key is there.
    pub fn set<T>(self, key: &'a str, field: &mut T, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<()> {
        if let Some(value) = self.get(key) {
            *field = read(value)?;
        }
        Ok(())
    }

    pub fn set_number(self, key: &'a str, field: &mut f64, quantity: Quantity) -> Result<()> {
        self.set(key, field, |value| value.number(quantity))
    }

    /// The items under a key that may be left out.
    pub fn list(self, key: &'a str) -> impl Iterator<Item = Value<'a>> {
        self.get(key).into_iter().flat_map(Value::items)
    }

    /// Refuses any of `keys`, which would have no effect here.
    pub fn forbid(self, keys: &[&'a str], why: impl std::fmt::Display) -> Result<()> {
        keys.iter().find_map(|key| self.get(key)).map_or(Ok(()), |value| Err(value.refuse(why)))
    }

    pub fn blame(self, error: flak::Error) -> Error {
        self.whole.blame(error)
    }
}
