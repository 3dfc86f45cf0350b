//! The host's side of replays.

use super::World;
use super::replay::{CallResult, Recorder, Subject};
use super::snapshot::WholeState;
use crate::base::FileKind;
use crate::world::replay::Call;

impl World {
    /// Starts to record, from the world as it is now, and drops any earlier recording. See [`Replay`](crate::Replay).
    ///
    /// It holds each call that changes the world, and the events of each step, and grows until it is stopped.
    /// A rollback cuts it back, so it holds each tick as that was last played.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Box::new(Recorder::new(self.whole())));
    }

    /// The recording so far, as the bytes of a file. It goes on. After a panic in a call, it ends with that call.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.recorder.as_ref().map(|recorder| recorder.out().clone().finish(FileKind::Replay, |_| false))
    }

    /// Ends the recording, and gives it as the bytes of a file.
    pub fn stop_recording(&mut self) -> Option<Vec<u8>> {
        self.recorder.take().map(|recorder| recorder.into_out().finish(FileKind::Replay, |_| false))
    }

    /// How many bytes the recording holds, besides its shapes, or `None` if there is no recording.
    pub fn recording_size(&self) -> Option<usize> {
        self.recorder.as_ref().map(|recorder| recorder.out().bytes.len())
    }

    /// Gives the recording, if there is one, a name to show for a body, a part, ammunition or the like.
    pub fn label(&mut self, subject: impl Into<Subject>, name: &str) {
        if let Some(recorder) = &mut self.recorder {
            recorder.label(subject.into(), name);
        }
    }

    /// Makes a call and writes it down. One that is refused has changed nothing, and is left out.
    #[cold]
    #[inline(never)]
    pub(super) fn record<T: CallResult>(&mut self, call: Call, make: impl FnOnce(&mut Self, Call) -> T) -> T {
        let (start, is_step) = (self.recorder.as_mut().map_or(0, |recorder| recorder.open(&call)), call.is_step());
        let outcome = make(self, call);
        self.close_call(outcome.error().map(|_| start), is_step);
        outcome
    }

    /// `refused` is where the call was written, if it is to be taken out again.
    fn close_call(&mut self, refused: Option<usize>, is_step: bool) {
        let Some(recorder) = &mut self.recorder else { return };
        recorder.close(refused);
        if is_step && refused.is_none() {
            recorder.tick(WholeState(&self.sim.state, &self.systems), self.sim.state.clock.now(), &self.sim.events);
        }
    }
}
