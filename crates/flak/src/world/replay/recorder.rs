//! Writing a recording.
//!
//! It is a run of entries: the state at the start, each call, and after each step what came of it.

use std::sync::Arc;

use super::subject::Subject;
use crate::base::{Hasher, Writer, layout};
use crate::model::Event;
use crate::world::replay::Call;
use crate::world::snapshot::WholeState;

/// The state is written again, for a later version to find its way back by, after at least so many ticks and
/// so many times as many bytes as it last took.
const KEYFRAME: (u64, usize) = (60, 8);

/// How far a recording has come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    bytes: usize,
    ticks: u64,
    /// The ticks and bytes from which a keyframe is due.
    keyframe: (u64, usize),
}

/// Where in which recording a snapshot was taken.
#[derive(Clone)]
pub(crate) struct Bookmark {
    recording: Arc<()>,
    place: Cursor,
    /// Of the bytes up to there. They may have been cut since, and perhaps written again alike.
    hash: Option<u64>,
}

/// What a world asks of its [`Recorder`]. It goes through a trait object so that a program that never starts a
/// recording links none of the code that writes one.
pub(crate) trait Recording: Send + Sync {
    /// A call is being made, so any other is flak's own.
    fn is_busy(&self) -> bool;
    fn out(&self) -> &Writer;
    fn into_out(self: Box<Self>) -> Writer;
    /// Writes a call before it is made, so that a recording has the one that panicked. Returns where it starts.
    fn open(&mut self, call: &Call) -> usize;
    /// Ends a call. One that was refused is cut off, from where it starts.
    fn close(&mut self, refused: Option<usize>);
    fn tick(&mut self, state: WholeState, time: f64, events: &[Event]);
    fn label(&mut self, subject: Subject, name: &str);
    fn bookmark(&self) -> Bookmark;
    /// A rollback cuts the recording back to its snapshot. A snapshot that is not on the way there is written whole.
    fn restore(&mut self, state: WholeState, bookmark: Option<&Bookmark>);
}

#[derive(Default)]
pub(crate) struct Recorder {
    busy: bool,
    out: Writer,
    place: Cursor,
    identity: Arc<()>,
    /// Where each tick ends, and the hash of all the bytes up to there.
    ends: Vec<(usize, u64)>,
}

/// The low bits of the hash of each part of a state.
pub(super) fn hashes(state: WholeState) -> (Vec<String>, Vec<u32>) {
    let (mut names, mut hashes) = (Vec::new(), Vec::new());
    state.digest_each(&mut |name, hash| {
        names.push(name.to_owned());
        hashes.push(hash as u32);
    });
    (names, hashes)
}

impl Recorder {
    pub fn new(state: WholeState) -> Self {
        let mut recorder = Self::default();
        recorder.out.record(layout!(Start: state hashed), |out| {
            state.write(out);
            out.add(&hashes(state).0);
        });
        recorder.kept_state(0);
        recorder
    }

    /// Notes that the state was written from byte `start` on.
    fn kept_state(&mut self, start: usize) {
        let end = self.out.bytes.len();
        self.place.keyframe = (self.place.ticks + KEYFRAME.0, end + KEYFRAME.1 * (end - start));
    }

    /// The hash of the bytes up to a place, if the recording has come so far.
    fn hash_to(&self, place: Cursor) -> Option<u64> {
        let (end, hash) = self.ends.get(..place.ticks as usize)?.last().copied().unwrap_or_default();
        let (words, rest) = self.out.bytes.get(end..place.bytes)?.as_chunks();
        let mut hasher = Hasher::default();
        hasher.add(&hash).add(rest);
        words.iter().for_each(|&word| _ = hasher.add(&u64::from_le_bytes(word)));
        Some(hasher.finish())
    }
}

impl Recording for Recorder {
    fn is_busy(&self) -> bool {
        self.busy
    }

    fn out(&self) -> &Writer {
        &self.out
    }

    fn into_out(self: Box<Self>) -> Writer {
        self.out
    }

    fn open(&mut self, call: &Call) -> usize {
        let start = self.out.bytes.len();
        self.out.add(call);
        self.busy = true;
        start
    }

    fn close(&mut self, refused: Option<usize>) {
        self.busy = false;
        if let Some(start) = refused {
            self.out.bytes.truncate(start);
        }
    }

    fn tick(&mut self, state: WholeState, time: f64, events: &[Event]) {
        self.out.record(layout!(Tick: time events hashes), |out| {
            out.add(&time).each(events);
            out.list(|out| state.digest_each(&mut |_, hash| _ = out.add(&(hash as u32))));
        });
        let start = self.out.bytes.len();
        let hash = self.hash_to(Cursor { bytes: start, ..self.place });
        self.ends.push((start, hash.unwrap_or_default()));
        self.place.ticks += 1;
        if self.place.ticks >= self.place.keyframe.0 && start >= self.place.keyframe.1 {
            self.out.record(layout!(Keyframe: state), |out| state.write(out));
            self.kept_state(start);
        }
    }

    fn label(&mut self, subject: Subject, name: &str) {
        self.out.record(layout!(Label: subject name), |out| out.add(&subject).text(name));
    }

    fn bookmark(&self) -> Bookmark {
        let place = Cursor { bytes: self.out.bytes.len(), ..self.place };
        Bookmark { recording: self.identity.clone(), place, hash: self.hash_to(place) }
    }

    fn restore(&mut self, state: WholeState, bookmark: Option<&Bookmark>) {
        self.busy = false;
        let stands =
            |mark: &&Bookmark| Arc::ptr_eq(&mark.recording, &self.identity) && self.hash_to(mark.place) == mark.hash;
        if let Some(&Bookmark { place, .. }) = bookmark.filter(stands) {
            self.out.bytes.truncate(place.bytes);
            self.ends.truncate(place.ticks as usize);
            self.place = place;
        } else {
            let start = self.out.bytes.len();
            self.out.record(layout!(Restore: state), |out| state.write(out));
            self.kept_state(start);
        }
    }
}
