//! Playing a replay on a world of its own.

use super::super::World;
use super::Replay;
use super::compare::{Divergence, other_events, other_hashes};
use super::entry::{RecordedTick, ReplayEntry, name_of};
use super::recorder::hashes;
use crate::base::Reader;
use crate::model::Event;

const SIDES: [&str; 2] = ["in the recording", "when played again"];

/// A [`Replay`] being played: its calls are made again on a new world.
///
/// The [`events`](Self::events) are always those that were recorded. If the simulation has changed since, the world
/// may go another way: [`divergence`](Self::divergence) then says where, and the world is put back on course at each
/// of the states that the replay holds along the way.
#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    world: World,
    /// How many bytes of entries have been played.
    played: usize,
    tick: u64,
    events: Vec<Event>,
    divergence: Option<Divergence>,
}

impl Replay {
    /// Starts to play it. The world has had the calls before the first step.
    pub fn play(&self) -> Playback {
        let mut world = World::new(0);
        world.restore(self.start());
        let (replay, events) = (self.clone(), Vec::new());
        let mut playback = Playback { replay, world, played: 0, tick: 0, events, divergence: None };
        playback.play_until(|entry| matches!(entry, ReplayEntry::Call(call) if call.is_step()));
        playback
    }
}

impl Playback {
    /// Makes the calls up to the next step, and that step. When there is none, it makes the calls that came after the
    /// last, and returns false. If the recording ended in a panic, so will this.
    pub fn step(&mut self) -> bool {
        let before = self.tick;
        self.events.clear();
        self.play_until(|_| false);
        self.tick > before
    }

    /// Plays to the end of a tick, or up to an entry that `stops` it.
    fn play_until(&mut self, stops: impl Fn(&ReplayEntry) -> bool) {
        let replay = self.replay.clone();
        let (reader, mut rest) = (Reader::new(&replay.0.file), &replay.entries()[self.played..]);
        while let Ok(value) = reader.next(&mut rest) {
            let is_astray = self.divergence.is_some() || !replay.is_current();
            let is_wanted = !matches!((name_of(&value), is_astray), ("Start" | "Label", _) | ("Keyframe", false));
            let entry = is_wanted.then(|| ReplayEntry::read(value).ok()).flatten();
            if entry.as_ref().is_some_and(&stops) {
                return;
            }
            self.played = replay.entries().len() - rest.len();
            match entry {
                Some(ReplayEntry::Restore(state) | ReplayEntry::Keyframe(state)) => self.world.restore(&state),
                Some(ReplayEntry::Call(call)) => {
                    let name = call.name();
                    if let Some(error) = call.make(&mut self.world) {
                        self.diverge(self.tick + 1, format!("`{name}` is refused when played again: {error}"));
                    }
                }
                Some(ReplayEntry::Tick(tick)) => return self.end_tick(tick),
                Some(ReplayEntry::Start(..) | ReplayEntry::Label(..)) | None => {}
            }
        }
    }

    fn end_tick(&mut self, recorded: RecordedTick) {
        self.tick += 1;
        if self.divergence.is_none() {
            let in_state = || {
                let (names, hashes) = self.replay.is_current().then(|| hashes(self.world.whole()))?;
                other_hashes([(&self.replay.0.contents.hashed, &recorded.hashes), (&names, &hashes)])
            };
            if let Some(what) = other_events([&recorded.events, self.world.events()], SIDES).or_else(in_state) {
                self.diverge(self.tick, what);
            }
        }
        self.events = recorded.events;
    }

    fn diverge(&mut self, tick: u64, what: String) {
        self.divergence.get_or_insert(Divergence { tick, time: self.world.time(), what });
    }

    /// How many steps have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The events of the last step, as they were recorded.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The world that it plays on.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The same, to give it threads. Any other change makes it go another way than the recording.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The first way in which the world has not done what was recorded.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.divergence.as_ref()
    }

    /// What it plays.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}
