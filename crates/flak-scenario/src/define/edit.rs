//! `[[body.change]]`

use std::collections::{BTreeMap, BTreeSet};

use super::Loader;
use super::part::Draft;
use super::places::Places;
use crate::NamedBody;
use crate::error::Result;
use crate::grammar::{MESH_OPTIONS, TRAITS};
use crate::read::{Table, Value};
use crate::scenario::{Edit, EditKind};
use crate::units::Quantity::Time;

impl Loader<'_> {
    /// Every body's changes, in the order of their times.
    pub(super) fn edits<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
    ) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for (body, (value, named)) in values.zip(bodies).enumerate() {
            let timed =
                |value: Value<'v>| value.table().and_then(|table| Ok((table.need("time")?.not_negative(Time)?, table)));
            let mut changes = value.table()?.list("change").map(timed).collect::<Result<Vec<_>>>()?;
            if changes.is_empty() {
                continue;
            }
            changes.sort_by(|a, b| a.0.total_cmp(&b.0));
            let absent = changes.iter().filter_map(|(_, table)| table.get("add"));
            let places = Places::parts(named);
            let absent = absent.map(|part| places.of(part)).collect::<Result<_>>()?;
            let mut parts = PartsSoFar { named, places, absent, updated: BTreeMap::new() };
            for (time, table) in changes {
                edits.extend(self.edit(table, &mut parts)?.into_iter().map(|kind| Edit { time, body, kind }));
            }
        }
        edits.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(edits)
    }

    fn edit(&mut self, table: Table, parts: &mut PartsSoFar) -> Result<Vec<EditKind>> {
        let mut kinds =
            Vec::from_iter(table.maybe("team", |team| self.definitions.labels.team(team))?.map(EditKind::Team));
        if let Some(value) = table.get("add") {
            let place = parts.places.of(value)?;
            if !parts.absent.remove(&place) || parts.updated.contains_key(&place) {
                return Err(value.refuse("names a part that has been added already"));
            }
            parts.named.body.parts[place].parent.map(|parent| parts.check(parent, value)).transpose()?;
            kinds.push(EditKind::Add(place));
        }
        if let Some(value) = table.get("part") {
            let place = parts.present(value)?;
            let first = || Draft::of(parts.named.body.parts[place].clone(), parts.named.parts[place].clone());
            let mut draft = parts.updated.remove(&place).unwrap_or_else(first);
            if let Some(shape) = table.get("shape") {
                let Ok([new]) = <[Draft; 1]>::try_from(self.drafts(table, &draft.named.name)?) else {
                    return Err(shape.refuse("must make one part"));
                };
                draft.part.shape = new.part.shape;
            }
            self.set_traits(&mut draft, table)?;
            kinds.push(EditKind::Update(place, Box::new((draft.part.clone(), draft.named.clone()))));
            parts.updated.insert(place, draft);
        } else {
            let own = [&["shape", "material"], &TRAITS.names()[..], &MESH_OPTIONS.names()].concat();
            table.forbid(&own, "needs a `part` to change")?;
        }
        for (key, kind) in [("remove", EditKind::Remove as fn(usize) -> EditKind), ("detach", EditKind::Detach)] {
            if let Some(value) = table.get(key) {
                let place = parts.present(value)?;
                parts.absent.insert(place);
                kinds.push(kind(place));
            }
        }
        if kinds.is_empty() {
            return Err(table.whole.refuse("needs one of `team`, `add`, `part`, `remove` and `detach`"));
        }
        Ok(kinds)
    }
}

/// A body's parts, as the changes up to some time have left them.
struct PartsSoFar<'a> {
    named: &'a NamedBody,
    places: Places<'a>,
    absent: BTreeSet<usize>,
    updated: BTreeMap<usize, Draft>,
}

impl PartsSoFar<'_> {
    fn present(&self, value: Value) -> Result<usize> {
        self.places.of(value).and_then(|place| self.check(place, value))
    }

    /// Refuses a part that is not there, or that rides on one that is not.
    fn check(&self, place: usize, blamed: Value) -> Result<usize> {
        let mut line = std::iter::successors(Some(place), |&part| self.named.body.parts[part].parent);
        line.find(|part| self.absent.contains(part)).map_or(Ok(place), |part| {
            Err(blamed.refuse(format_args!(
                "needs the part `{}`, which is not there at that time",
                self.named.parts[part].name
            )))
        })
    }
}
