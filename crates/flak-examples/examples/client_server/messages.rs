//! What the two say to each other. Each repeats itself until it is answered, since packets are lost.

use serde::{Deserialize, Serialize};

/// How far behind its own time the client draws the runner, in seconds. It falls between two ticks.
pub const VIEW_DELAY: f64 = 0.205;

/// Something that the player did, at a time on the clock that both share.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Command {
    Shoot { time: f64, direction: [f64; 3] },
    Reload { time: f64 },
}

#[derive(Serialize, Deserialize)]
pub struct ToServer {
    /// The commands from this one on, which are all that the server has not been heard to have.
    pub first: usize,
    pub commands: Vec<Command>,
}

#[derive(Serialize, Deserialize)]
pub enum ToClient {
    /// A snapshot, for a client that joins late.
    Welcome(Vec<u8>),
    State {
        tick: u32,
        runner: [f64; 3],
        /// How many commands the server has taken, and the client's gun after them.
        taken: usize,
        weapon: Vec<u8>,
        effects: Vec<Effect>,
    },
}

/// A muzzle flash, a spark or a hit.
#[derive(Clone, Serialize, Deserialize)]
pub struct Effect {
    pub id: u128,
    pub shot: u64,
    pub kind: String,
    pub position: [f64; 3],
    pub on_runner: bool,
}

impl Effect {
    pub fn of(event: &flak::Event) -> Option<Self> {
        let kind = Some(event.kind.name()).filter(|kind| ["fire", "ricochet", "enter", "expire"].contains(kind))?;
        Some(Self {
            id: event.id.to_bits(),
            shot: event.projectile?.id.to_bits(),
            kind: kind.to_owned(),
            position: event.position.to_array(),
            on_runner: event.kind.target().is_some_and(|target| target.body_user == RUNNER),
        })
    }
}

/// The runner's user number.
pub const RUNNER: u64 = 1;

impl Command {
    /// Both give a command to their gun in the same way. One that is in the past has a negative delay.
    pub fn give(self, world: &mut flak::World, gun: flak::ShooterId) -> Result<(), flak::Error> {
        match self {
            Self::Shoot { time, direction } => {
                let delay = time - world.time();
                world.aim(gun, flak::Aim::new(flak::Vec3::ZERO, direction), delay)?;
                world.operate(gun, flak::Input::Pull, delay)?;
                world.operate(gun, flak::Input::Release, delay)
            }
            Self::Reload { time } => world.operate(gun, flak::Input::Reload, time - world.time()),
        }
    }
}
