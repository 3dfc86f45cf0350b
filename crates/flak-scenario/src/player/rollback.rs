//! The rollback self-test: restoring a snapshot and playing again must change nothing.

use std::collections::VecDeque;
use std::fmt;

use flak::Event;

use super::{Player, Snapshot};
use crate::Error;

/// Steps a [`Player`], and after every tick rolls it back and plays the last few ticks again.
///
/// ```
/// use flak_scenario::{Player, RollbackCheck, Scenario};
///
/// let mut player = Player::new(&Scenario::built_in("range")?)?;
/// let mut check = RollbackCheck::new(4);
/// for _ in 0..30 {
///     assert_eq!(check.step(&mut player)?, None);
/// }
/// # Ok::<(), flak_scenario::Error>(())
/// ```
pub struct RollbackCheck {
    depth: usize,
    played: VecDeque<Played>,
}

/// A tick, as it first went.
struct Played {
    before: Snapshot,
    hash_before: u64,
    events: Vec<Event>,
    hash: u64,
}

/// How a tick went otherwise when it was played again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The tick that differed, from 1.
    pub tick: u64,
    /// How many ticks had been played at the snapshot that was restored.
    pub rolled_back_to: u64,
    /// What differed.
    pub what: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "tick {} differs after a rollback to the end of tick {}: {}",
            self.tick, self.rolled_back_to, self.what
        )
    }
}

impl RollbackCheck {
    /// A check that goes back `depth` ticks, and at least one.
    pub fn new(depth: usize) -> Self {
        Self { depth: depth.max(1), played: VecDeque::new() }
    }

    /// Plays the next tick, rolls back and plays up to it again. The player goes on from the second playing.
    pub fn step(&mut self, player: &mut Player) -> Result<Option<Difference>, Error> {
        let (before, hash_before) = (player.snapshot(), player.world().state_hash());
        player.step()?;
        if self.played.len() == self.depth {
            self.played.pop_front();
        }
        let (events, hash) = (player.events().to_vec(), player.world().state_hash());
        self.played.push_back(Played { before, hash_before, events, hash });

        player.restore(&self.played[0].before);
        let rolled_back_to = player.tick();
        let difference = |player: &Player, what| Some(Difference { tick: player.tick(), rolled_back_to, what });
        if let Some(what) = other_hash(self.played[0].hash_before, player) {
            return Ok(difference(player, what));
        }
        for played in &self.played {
            player.step()?;
            if let Some(what) = other_event(&played.events, player.events()).or_else(|| other_hash(played.hash, player))
            {
                return Ok(difference(player, what));
            }
        }
        Ok(None)
    }
}

fn other_hash(first: u64, player: &Player) -> Option<String> {
    let again = player.world().state_hash();
    (again != first).then(|| format!("the state hash was {first:016x} and is now {again:016x}"))
}

fn other_event(first: &[Event], again: &[Event]) -> Option<String> {
    let index = (0..first.len().max(again.len())).find(|&i| first.get(i) != again.get(i))?;
    let describe = |events: &[Event]| events.get(index).map_or("missing".to_owned(), |event| format!("{event:?}"));
    Some(format!("event {} was {} and is now {}", index + 1, describe(first), describe(again)))
}
