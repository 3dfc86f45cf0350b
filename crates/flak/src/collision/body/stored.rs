//! The stored form of a body's parts. A file has each part's poses in the part: where it is as the start of a `motion`,
//! and where it will next be in its definition.

use super::layout::Placement;
use super::part::PartState;
use super::parts::Parts;
use super::riders::riding_order;
use crate::base::stored::{Layout, StoredFields, layout};
use crate::base::{Motion, Read, Stored, Value, Writer, error, limits};

/// A part, and its motion.
struct StoredPart(PartState, Motion);

impl Stored for StoredPart {
    fn write(&self, out: &mut Writer) {
        const FIELDS: [&str; PartState::FIELDS.len() + 1] = {
            let mut fields = ["motion"; _];
            fields.split_at_mut(1).1.copy_from_slice(PartState::FIELDS);
            fields
        };
        static LAYOUT: Layout = Layout { name: "PartState", fields: &FIELDS };
        out.record(&LAYOUT, |out| self.0.write_fields(out.add(&self.1)));
    }

    fn read(value: Value) -> Read<Self> {
        let (motion, part): (Motion, PartState) = (value.record()?.get("motion")?, value.read()?);
        part.definition.pose.check_unit()?;
        Ok(Self(part, motion))
    }
}

impl Stored for Parts {
    fn write(&self, out: &mut Writer) {
        let write_list = |out: &mut Writer| {
            for (mut part, Placement { now, next }) in self.placed() {
                part.definition.pose = next;
                StoredPart(part, Motion::still(now)).write(out);
            }
        };
        out.record(layout!(Parts: list), |out| out.list(write_list));
    }

    fn read(value: Value) -> Read<Self> {
        let list: Vec<StoredPart> = value.record()?.get("list")?;
        error::room("parts in a body", list.len(), limits::PARTS + 1)?;
        riding_order(list.iter().map(|part| part.0.definition.parent))?;
        let placed = list.into_iter().map(|StoredPart(part, motion)| {
            let placement = Placement { now: motion.start, next: part.definition.pose };
            (part, placement)
        });
        Ok(Self::of(placed.collect()))
    }
}
