//! Weapons and shooters in a file, with names where a world will have handles.

use flak::{Aim, Input, Refit, Shooter, Weapon};

/// A weapon, with the names that its file gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NamedWeapon {
    /// Its definition. [`Handles::weapon_from`](crate::Handles::weapon_from) gives it the handles of a world of your own.
    pub weapon: Weapon,
    /// Its ammunition.
    pub ammo: String,
    /// The attachments that it comes with.
    pub attachments: Vec<String>,
}

/// One `[[shooter]]`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedShooter {
    /// Its name, which no other shooter has.
    pub name: String,
    /// Its weapon.
    pub weapon: String,
    /// The attachments that it adds to that.
    pub attachments: Vec<String>,
    /// Its handles are filled in when it is played.
    pub(crate) shooter: Shooter,
    pub(crate) source: Option<usize>,
    /// Its own zero and compensation.
    pub(crate) settings: Vec<Refit>,
}

/// What one `input` does.
#[derive(Clone, Debug)]
pub(crate) enum ScriptedAction {
    /// With the name of any ammunition.
    Operate(Input, Option<String>),
    Aim(Aim),
    Attach(String),
    Detach(String),
    Refit(Refit),
}

impl ScriptedAction {
    /// A world takes it only between two steps.
    pub fn splits_the_tick(&self) -> bool {
        !matches!(self, Self::Operate(..) | Self::Aim(_))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timed {
    pub time: f64,
    pub shooter: usize,
    pub action: ScriptedAction,
}

/// A scenario's shooters, and all that they do. Each list of that is in order of time, and then of the file.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShooterScript {
    pub shooters: Vec<NamedShooter>,
    pub inputs: Vec<Timed>,
    pub refits: Vec<Timed>,
}
