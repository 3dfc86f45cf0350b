//! Reads the fields of a definition by their declared types and units.

use flak::fields::{Blank, Definition, Field, Plain, Slot, Visitor};

use super::{Table, Value};
use crate::error::Result;

impl Table<'_> {
    /// Overwrites each field of a definition that this table gives, other than those that are read by hand.
    pub fn fill(mut self, definition: &mut impl Definition) -> Result<()> {
        definition.visit(&mut self)
    }
}

impl<'a> Table<'a> {
    fn field(self, field: &Field) -> Option<Value<'a>> {
        self.get(field.name).filter(|_| self.whole.inner.find(field.name).is_some_and(|key| key.field.is_some()))
    }
}

impl<'a> Value<'a> {
    /// Reads a definition that may be left out, over what a base gave. `false` takes it away, and `true` gives its
    /// defaults. Returns the table, if there is one.
    pub fn fill_optional<T: Blank>(self, slot: &mut Option<T>) -> Result<Option<Table<'a>>> {
        if let Some(on) = self.as_bool().filter(|&on| !on || T::IS_COMPLETE) {
            *slot = on.then(|| slot.take().unwrap_or_else(T::blank));
            return Ok(None);
        }
        let table = self.table()?;
        if slot.is_none() {
            T::FIELDS.iter().filter(|field| field.required).try_for_each(|field| table.need(field.name).map(drop))?;
        }
        table.fill(slot.get_or_insert_with(T::blank)).map(|()| Some(table))
    }

    fn read_into(self, field: &Field, slot: Slot) -> Result<()> {
        match slot {
            Slot::Number(number) => *number = self.number(field.unit)?,
            Slot::Count(count) => *count = self.count()?,
            Slot::Whole(whole) => *whole = self.whole(u64::MAX)?,
            Slot::Flag(flag) => *flag = self.boolean()?,
            Slot::Text(text) => self.string()?.clone_into(text),
            Slot::Vector(vector) => *vector = self.vector(field.unit)?,
            Slot::Pair(pair) => *pair = self.pair(field.unit)?,
        }
        Ok(())
    }
}

impl Visitor for Table<'_> {
    type Error = crate::Error;

    fn plain<T: Plain>(&mut self, field: &Field, slot: &mut T) -> Result<()> {
        self.field(field).map_or(Ok(()), |value| value.read_into(field, slot.slot()))
    }

    fn optional<T: Plain>(&mut self, field: &Field, slot: &mut Option<T>) -> Result<()> {
        let Some(value) = self.field(field) else { return Ok(()) };
        match slot.get_or_insert_default().slot() {
            inner if matches!(inner, Slot::Flag(_)) || value.as_bool() != Some(false) => {
                value.read_into(field, inner)?
            }
            _ => *slot = None,
        }
        Ok(())
    }

    fn table<T: Definition>(&mut self, field: &Field, slot: &mut T) -> Result<()> {
        self.field(field).map_or(Ok(()), |value| value.table()?.fill(slot))
    }

    fn optional_table<T: Blank>(&mut self, field: &Field, slot: &mut Option<T>) -> Result<()> {
        self.field(field).map_or(Ok(()), |value| value.fill_optional(slot).map(drop))
    }
}
