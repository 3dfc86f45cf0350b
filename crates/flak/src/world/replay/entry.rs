//! The entries of a replay, read back.

use super::subject::Subject;
use crate::base::{Read, Token, Value};
use crate::model::Event;
use crate::world::replay::Call;
use crate::world::snapshot::Snapshot;

/// The recorded outcome of a step.
pub(super) struct RecordedTick {
    /// When it ended.
    pub time: f64,
    pub events: Vec<Event>,
    pub hashes: Vec<u32>,
}

#[allow(clippy::large_enum_variant, reason = "there is never more than one")]
pub(super) enum ReplayEntry {
    /// The first state, and the names of the parts of it that each tick has a hash of.
    Start(Snapshot, Vec<String>),
    Restore(Snapshot),
    /// The state as the entries before left it.
    Keyframe(Snapshot),
    Tick(RecordedTick),
    Label(Subject, String),
    Call(Call),
}

/// The name of an entry, which takes no reading.
pub(super) fn name_of<'a>(entry: &Value<'a>) -> &'a str {
    if let Token::Record(names, _) = entry.item { &names.name } else { "" }
}

/// A call has the name of its method, which is in lower case.
pub(super) fn is_call(entry: &Value) -> bool {
    name_of(entry).starts_with(char::is_lowercase)
}

impl ReplayEntry {
    pub fn read(value: Value) -> Read<Self> {
        let (mut record, name) = (value.record()?, name_of(&value));
        value.reader.needs.take();
        // A bug report may be about an event that is not finite, and `move_limb` takes a pose that is not.
        value.reader.lax.set(matches!(name, "Tick" | "move_limb"));
        Ok(match name {
            "Start" => Self::Start(record.get("state")?, record.get("hashed")?),
            "Restore" => Self::Restore(record.get("state")?),
            "Keyframe" => Self::Keyframe(record.get("state")?),
            "Label" => Self::Label(record.get("subject")?, record.get("name")?),
            "Tick" => Self::Tick(RecordedTick {
                time: record.get("time")?,
                events: record.get("events")?,
                hashes: record.get("hashes")?,
            }),
            _ => Self::Call(value.read()?),
        })
    }
}
