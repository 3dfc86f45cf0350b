//! A recording in the making.
//!
//! It is a run of entries: the state at the start, each call, and after each step what came of it.

use super::{Call, Subject};
use crate::Event;
use crate::digest::Digest;
use crate::stored::{Stored, Writer, layout};
use std::sync::Arc;

/// The state is written again, for a later version to find its way back by, after at least so many ticks and
/// so many times as many bytes as it last took.
const KEYFRAME: (u64, usize) = (60, 8);

/// How far a recording has come.
#[derive(Clone, Copy, Default)]
struct Place {
    bytes: usize,
    ticks: u64,
    /// The ticks and bytes from which a keyframe is due.
    keyframe: (u64, usize),
}

/// Where in which recording a snapshot was taken.
#[derive(Clone)]
pub(crate) struct Bookmark {
    recording: Arc<()>,
    /// How often the recording had been cut by then.
    cuts: u64,
    place: Place,
}

#[derive(Default)]
pub(crate) struct Recorder {
    /// A call is being made, so any other is flak's own.
    pub busy: bool,
    pub out: Writer,
    place: Place,
    identity: Arc<()>,
    cuts: u64,
    /// The number of each cut and the bytes that it left, but for those that a later one went past.
    lowest: Vec<(u64, usize)>,
}

/// The low bits of the hash of each part of a state.
pub(super) fn hashes(state: &impl Digest) -> (Vec<String>, Vec<u32>) {
    let (mut names, mut hashes) = (Vec::new(), Vec::new());
    state.digest_each(&mut |name, hash| {
        names.push(name.to_owned());
        hashes.push(hash as u32);
    });
    (names, hashes)
}

impl Recorder {
    pub fn new(state: &(impl Digest + Stored)) -> Self {
        let mut recorder = Self::default();
        recorder.out.record(layout!(Start: state hashed), |out| _ = out.add(state).add(&hashes(state).0));
        recorder.kept_state(0);
        recorder
    }

    /// Notes that the state was written from byte `start` on.
    fn kept_state(&mut self, start: usize) {
        let end = self.out.bytes.len();
        self.place.keyframe = (self.place.ticks + KEYFRAME.0, end + KEYFRAME.1 * (end - start));
    }

    /// Writes a call before it is made, so that a recording has the one that panicked. Returns where it starts.
    pub fn open(&mut self, call: &Call) -> usize {
        let start = self.out.bytes.len();
        self.out.add(call);
        self.busy = true;
        start
    }

    pub fn tick(&mut self, state: &(impl Digest + Stored), time: f64, events: &[Event]) {
        self.out.record(layout!(Tick: time events hashes), |out| {
            out.add(&time).each(events);
            out.list(|out| state.digest_each(&mut |_, hash| _ = out.add(&(hash as u32))));
        });
        self.place.ticks += 1;
        let start = self.out.bytes.len();
        if self.place.ticks >= self.place.keyframe.0 && start >= self.place.keyframe.1 {
            self.out.record(layout!(Keyframe: state), |out| _ = out.add(state));
            self.kept_state(start);
        }
    }

    pub fn label(&mut self, subject: Subject, name: &str) {
        self.out.record(layout!(Label: subject name), |out| out.add(&subject).text(name));
    }

    pub fn bookmark(&self) -> Bookmark {
        let place = Place { bytes: self.out.bytes.len(), ..self.place };
        Bookmark { recording: self.identity.clone(), cuts: self.cuts, place }
    }

    /// A rollback cuts the recording back to its snapshot. A snapshot that is not on the way there is written whole.
    pub fn restore(&mut self, state: &(impl Digest + Stored), bookmark: Option<&Bookmark>) {
        self.busy = false;
        let stands = |mark: &&Bookmark| {
            let lowest = self.lowest.get(self.lowest.partition_point(|&(cut, _)| cut < mark.cuts));
            Arc::ptr_eq(&mark.recording, &self.identity) && lowest.is_none_or(|&(_, left)| left >= mark.place.bytes)
        };
        if let Some(&Bookmark { place, .. }) = bookmark.filter(stands) {
            self.lowest.truncate(self.lowest.partition_point(|&(_, left)| left < place.bytes));
            self.lowest.push((self.cuts, place.bytes));
            self.out.bytes.truncate(place.bytes);
            (self.place, self.cuts) = (place, self.cuts + 1);
        } else {
            let start = self.out.bytes.len();
            self.out.record(layout!(Restore: state), |out| _ = out.add(state));
            self.kept_state(start);
        }
    }
}
