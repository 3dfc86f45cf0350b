//! A scenario's sweep settings, and its expectations over many seeds.

/// A scenario's `[sweep]` and `[[expect]]` tables.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// How many seeds to play, if the file says.
    pub seeds: Option<u64>,
    /// The bodies whose deaths are kills, as places in [`Scenario::bodies`](crate::Scenario::bodies), in rising order.
    /// It is empty if the file names none.
    pub targets: Vec<usize>,
    /// The team of the first body that shoots, whose enemies are the targets where none are named.
    pub side: Option<u32>,
    /// What the measures should come to.
    pub expectations: Vec<Expectation>,
}

/// The bounds within which a measure should lie. It has one at least.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expectation {
    /// What is measured.
    pub measure: Measure,
    /// The least that it may be.
    pub min: Option<f64>,
    /// The most.
    pub max: Option<f64>,
    /// Its own targets, or none for those of [`Balance::targets`].
    pub targets: Vec<usize>,
}

/// A figure that is taken over many runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The share of the targets that are killed.
    KillProbability,
    /// The mean time of the kills, in seconds from the start.
    TimeToKill,
    /// All the rounds fired, over all the kills.
    RoundsPerKill,
    /// The damage to the targets in a run.
    Damage,
    /// The damage in a run that bodies do to those that are not hostile to them.
    FriendlyFire,
    /// That damage as a share of all that bodies do to each other.
    FriendlyFireShare,
    /// The bodies that it puts out of action in a run.
    FriendlyKills,
}

impl Measure {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::KillProbability,
        Self::TimeToKill,
        Self::RoundsPerKill,
        Self::Damage,
        Self::FriendlyFire,
        Self::FriendlyFireShare,
        Self::FriendlyKills,
    ];

    /// Its key in a file, such as `"time_to_kill"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::KillProbability => "kill_probability",
            Self::TimeToKill => "time_to_kill",
            Self::RoundsPerKill => "rounds_per_kill",
            Self::Damage => "damage",
            Self::FriendlyFire => "friendly_fire",
            Self::FriendlyFireShare => "friendly_fire_share",
            Self::FriendlyKills => "friendly_kills",
        }
    }

    /// Whether it runs from 0 to 1.
    pub fn is_share(self) -> bool {
        matches!(self, Self::KillProbability | Self::FriendlyFireShare)
    }
}
