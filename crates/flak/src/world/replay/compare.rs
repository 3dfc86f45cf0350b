//! Where two runs first differ, and in what.

use std::fmt;

use super::Replay;
use super::entry::{RecordedTick, ReplayEntry, is_call, name_of};
use crate::base::{Reader, Value, difference, difference_of};
use crate::model::Event;
use crate::world::snapshot::Snapshot;

const SIDES: [&str; 2] = ["in the first", "in the second"];

/// Where two runs first differ.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Divergence {
    /// In which step of the replay, from 1. It is 0 if they start differently.
    pub tick: u64,
    /// The world's time then.
    pub time: f64,
    /// In what, in words, which may change from version to version: one line for each of a call, an event and the state.
    pub what: String,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at tick {} ({:.4} s), {}", self.tick, self.time, self.what)
    }
}

pub(super) fn other_events(events: [&[Event]; 2], sides: [&str; 2]) -> Option<String> {
    let longest = events[0].len().max(events[1].len());
    (0..longest).filter(|&index| events[0].get(index) != events[1].get(index)).find_map(|index| {
        let pair = events.map(|events| events.get(index));
        let [first, second] = pair.map(|event| event.map_or("missing", |event| event.kind.name()));
        let (number, [here, there]) = (index + 1, sides);
        match pair {
            [Some(a), Some(b)] if first == second => {
                Some(format!("in event {number}, {first}: {}", difference_of([a, b], sides)?))
            }
            _ => Some(format!("event {number} is {first} {here} and {second} {there}")),
        }
    })
}

/// Each side gives the names of its state's parts, and their hashes.
pub(super) fn other_hashes(sides: [(&[String], &[u32]); 2]) -> Option<String> {
    let [ours, theirs] = sides.map(|(names, hashes)| names.iter().zip(hashes));
    let differs = |(name, hash): &(&String, &u32)| theirs.clone().any(|other| other.0 == *name && other.1 != *hash);
    let names: Vec<String> = ours.take(100).filter(differs).map(|(name, _)| format!("`{name}`")).collect();
    (!names.is_empty()).then(|| format!("the state differs in {}", names.join(", ")))
}

fn other_calls(calls: [&[Value]; 2]) -> Option<String> {
    (0..calls[0].len().max(calls[1].len())).find_map(|index| {
        let pair = calls.map(|calls| calls.get(index));
        let [first, second] = pair.map(|call| call.map_or("missing".to_owned(), |call| format!("`{}`", name_of(call))));
        let (number, [here, there]) = (index + 1, SIDES);
        match pair {
            [Some(&a), Some(&b)] if first == second => {
                Some(format!("in call {number}, {first}: {}", difference([a, b], SIDES)?))
            }
            _ => Some(format!("call {number} is {first} {here} and {second} {there}")),
        }
    })
}

/// The calls of each tick, and what came of them.
fn ticks<'a>(reader: &'a Reader<'a>, replay: &'a Replay) -> impl Iterator<Item = (Vec<Value<'a>>, RecordedTick)> {
    let mut entries = reader.values(replay.entries()).flatten();
    std::iter::from_fn(move || {
        let mut calls = Vec::new();
        loop {
            let entry = entries.next()?;
            match name_of(&entry) {
                "Tick" => {
                    return if let Ok(ReplayEntry::Tick(tick)) = ReplayEntry::read(entry) {
                        Some((calls, tick))
                    } else {
                        None
                    };
                }
                name if name == "Restore" || is_call(&entry) => calls.push(entry),
                _ => {}
            }
        }
    })
}

impl Replay {
    /// The first tick at which two recordings differ in their events or their state, or at which one has ended.
    /// If one began earlier, it is taken up where the other begins. Recordings from two versions of flak are compared
    /// by their events alone.
    pub fn compare(&self, other: &Self) -> Option<Divergence> {
        let replays = [self, other];
        let begins = self.start().time().max(other.start().time());
        let skipped = replays.map(|replay| {
            let times = replay.0.contents.times.iter();
            if replay.start().time() < begins { times.take_while(|&&time| time <= begins + 1e-9).count() } else { 0 }
        });
        let is_one_version = self.version() == other.version();
        let at_start = (skipped == [0, 0] && is_one_version).then(|| self.start().difference(other.start())).flatten();
        let readers = replays.map(|replay| Reader::new(&replay.0.file));
        let [mut ours, mut theirs] = [0, 1].map(|side| ticks(&readers[side], replays[side]).skip(skipped[side]));
        for count in 1.. {
            let tick = (skipped[0] + count) as u64;
            let (first, second) = match (ours.next(), theirs.next()) {
                (None, None) => break,
                (Some(first), Some(second)) => (first, second),
                (first, second) => {
                    let what = format!("the {} has ended", if first.is_none() { "first" } else { "second" });
                    return Some(Divergence { tick, time: first.or(second)?.1.time, what });
                }
            };
            let hashes =
                [(&self.0.contents.hashed[..], &first.1.hashes[..]), (&other.0.contents.hashed, &second.1.hashes)];
            let in_state = is_one_version.then(|| other_hashes(hashes)).flatten();
            let in_events = other_events([&first.1.events, &second.1.events], SIDES);
            if in_state.is_none() && in_events.is_none() {
                continue;
            } else if let Some(what) = at_start {
                return Some(Divergence { tick: 0, time: begins, what });
            }
            let exactly = || {
                let [ours, theirs] = [0, 1].map(|side| replays[side].state_after(skipped[side] + count));
                Some(format!("in the state, {}", ours?.difference(&theirs?)?))
            };
            let in_state = in_state.map(|roughly| exactly().unwrap_or(roughly));
            let lines: Vec<_> =
                [other_calls([&first.0, &second.0]), in_events, in_state].into_iter().flatten().collect();
            return Some(Divergence { tick, time: first.1.time, what: lines.join("\n") });
        }
        at_start.filter(|_| self.ticks() == 0).map(|what| Divergence { tick: 0, time: begins, what })
    }

    /// If it plays here as it was recorded.
    fn state_after(&self, ticks: usize) -> Option<Snapshot> {
        let mut playback = self.play();
        (0..ticks).for_each(|_| _ = playback.step());
        playback.divergence().is_none().then(|| playback.world().snapshot())
    }
}

impl Snapshot {
    /// The first thing in which two snapshots differ, in words, or `None` if their hashes are the same.
    /// When two peers' hashes disagree, have one send its snapshot of that tick, and log this.
    ///
    /// ```
    /// let [ours, theirs] = [1, 2].map(|seed| flak::World::new(seed).snapshot());
    /// assert_eq!(ours.difference(&theirs).unwrap(), "`seed` is 1 in the first and 2 in the second");
    /// ```
    pub fn difference(&self, other: &Self) -> Option<String> {
        (self.state_hash() != other.state_hash())
            .then(|| difference_of([self, other], SIDES).unwrap_or_else(|| "their hashes differ".to_owned()))
    }
}
