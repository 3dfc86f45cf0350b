//! Kinds of damage are any words, so a misspelt one is no error. But it gets a warning.

use std::collections::BTreeSet;

use super::Loader;
use crate::error::Result;
use crate::read::{Table, Value, near_miss};

impl Loader<'_> {
    /// Warns of each kind in a table's `takes` or `reflects` that no ammunition has, if one has nearly that.
    pub(super) fn doubt_kinds(&mut self, table: Table) -> Result<()> {
        let mut named: Vec<_> =
            table.maybe("takes", Value::entries)?.into_iter().flatten().map(|it| (it, it.key)).collect();
        if let Some(reflects) = table.get("reflects").filter(|value| value.is_table()) {
            named.extend(reflects.table()?.get("kind").and_then(|kind| Some((kind, kind.as_str()?))));
        }
        if named.is_empty() {
            return Ok(());
        }
        let kinds: BTreeSet<_> = self.definitions.ammo.values().map(|ammo| ammo.kind.clone()).collect();
        let kinds: Vec<&str> = kinds.iter().map(String::as_str).chain(["kinetic"]).collect();
        for (value, kind) in named.into_iter().filter(|(_, kind)| !kinds.contains(kind)) {
            if let Some(like) = near_miss::nearest(kind, &kinds) {
                self.warn(value, format_args!("no ammunition is of the kind `{kind}`; did you mean `{like}`?"));
            }
        }
        Ok(())
    }
}
