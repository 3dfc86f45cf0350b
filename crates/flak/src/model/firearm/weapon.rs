//! A weapon as a designer describes it.

use flak_derive::Definition;

use super::attachment::{FACTOR, Grip, HEAVIEST, LONGEST, Mount, Sight, check_cues, few};
use super::heat::{Charging, Heat};
use crate::base::{AmmoId, AttachmentId, Result, TINY, Vec3, digest_variants, error, limits};

/// What readies a weapon for its next shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A pull fires one loaded chamber. [`Input::Cock`](crate::Input::Cock) ejects the case and loads the next round.
    Manual,
    /// A pull fires once, and the shot loads the next round.
    #[default]
    Semi,
    /// It fires until the trigger is let go.
    Automatic,
}

/// What one pull of the trigger fires.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FireMode {
    /// One round.
    Single,
    /// This many. Once begun, a burst goes on when the trigger is let go.
    Burst(u32),
    /// Rounds until the trigger is let go.
    Automatic,
}

impl FireMode {
    pub(crate) fn words(self) -> String {
        match self {
            Self::Single => "single".into(),
            Self::Burst(rounds) => format!("a burst of {rounds}"),
            Self::Automatic => "automatic".into(),
        }
    }
}

/// The shot in a cartridge. The [`Ammo`](crate::Ammo) then describes one pellet.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[flak(prefix = "pellets")]
#[non_exhaustive]
pub struct Pellets {
    /// How many.
    #[flak(1..=limits::PELLETS, default = 9)]
    pub count: u32,
    /// The mean angle between a pellet and the middle of the pattern, in radians.
    #[flak(Angle, 0.0..=180.0, default = 0.6f64.to_radians())]
    pub spread: f64,
}

impl Pellets {
    /// `count` pellets that stray by a mean of `spread` radians.
    pub fn new(count: u32, spread: f64) -> Self {
        Self { count, spread }
    }
}

/// A kind of gun or bow. A [`Shooter`](crate::Shooter) holds one.
///
/// Places are in the weapon's own frame, in metres from the breech: +X is along the bore, +Y is up and +Z is to the
/// right.
///
/// ```
/// use flak::{Action, Aim, Ammo, Input, Shooter, Weapon, World};
///
/// let mut world = World::new(0);
/// let ball = world.add_ammo(Ammo::default())?;
/// let smg = world.add_weapon(Weapon::new(ball, Action::Automatic, 800.0 / 60.0).magazine(50).mass(2.5))?;
/// let player = world.add_shooter(Shooter::new(smg, Aim::toward([0.0, 1.6, 0.0], [25.0, 1.6, 0.0])))?;
///
/// world.operate(player, Input::Pull, 0.0)?;
/// world.operate(player, Input::Release, 3.0)?;
/// for _ in 0..240 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert_eq!(world.shooter(player)?.fired, 40);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Weapon {
    /// What it starts loaded with, and what its sights are zeroed for.
    pub ammo: AmmoId,
    /// What readies it.
    pub action: Action,
    /// The most rounds a second. No input beats it.
    #[flak(Frequency, 1e-6..=limits::RATE)]
    pub rate: f64,
    /// What its selector offers. It starts on the first. By default, the one that goes with its action.
    pub modes: Vec<FireMode>,
    /// How many rounds its magazine holds. With 0, rounds are loaded straight into the chambers. By default 30.
    #[flak(default = 30)]
    pub magazine: u32,
    /// How many chambers it has. By default 1.
    #[flak(1..=limits::CHAMBERS, default = 1)]
    pub chambers: u32,
    /// It must be cocked at the start and after running dry. With a magazine, its chambers start empty.
    #[flak(default = false)]
    pub needs_cocking: bool,
    /// Seconds to cock it. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub cock_time: f64,
    /// Seconds to reload it, unless it has a tube. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub reload_time: f64,
    /// Seconds to load one round. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub load_time: f64,
    /// A reload goes round by round, and a pull cuts it short.
    #[flak(default = false)]
    pub tube: bool,
    /// A fired round leaves a case to eject. By default true. A bow's does not.
    #[flak(default = true)]
    pub cases: bool,
    /// The mean angle between a shot and the bore, in radians. By default 0.
    #[flak(Angle, 0.0..=180.0, default = 0.0)]
    pub accuracy: f64,
    /// The momentum that it gives a round, in N·s, so that a heavier one leaves slower. By default the ammunition's
    /// speed holds.
    #[flak(Momentum, TINY..=1e20)]
    pub impulse: Option<f64>,
    /// Its mass, in kg. By default 3.
    #[flak(Mass, 1e-3..=HEAVIEST, default = 3.0)]
    pub mass: f64,
    /// Its length, in metres. Its mass is spread evenly along that. By default 0.6.
    #[flak(Length, 1e-3..=LONGEST, default = 0.6)]
    pub length: f64,
    /// Its centre of mass. By default 5 cm ahead of the breech and 2 cm under it.
    #[flak(Length, ..=LONGEST, default = Vec3::new(0.05, -0.02, 0.0))]
    pub centre: Vec3,
    /// Metres from the breech to the muzzle. By default 0.3.
    #[flak(Length, 0.0..=LONGEST, default = 0.3)]
    pub barrel: f64,
    /// The firing hand. By default 5 cm behind the breech and 8 cm under it, with a randomness of 2 cm.
    #[flak(default = Grip::new([-0.05, -0.08, 0.0]).randomness(0.02))]
    pub hand: Grip,
    /// The other contact points that are part of it, such as a fixed stock.
    #[flak(nested)]
    pub grips: Vec<Grip>,
    /// The share of a shot's momentum, with its [powder's](crate::Ammo::powder), that kicks it. By default 1. With 0 it
    /// does not move.
    #[flak(0.0..=FACTOR, default = 1.0)]
    pub recoil: f64,
    /// The share of each shot's climb that the shooter foresees and takes out before the next, from 0 to 1.
    /// By default 0.
    #[flak(0.0..=1.0, default = 0.0)]
    pub compensation: f64,
    /// Its own sight. With none, it is aimed along its bore.
    #[flak(nested)]
    pub sight: Option<Sight>,
    /// Where attachments can go.
    #[flak(nested)]
    pub mounts: Vec<Mount>,
    /// The attachments that it comes with.
    pub attachments: Vec<AttachmentId>,
    /// The host's name for its muzzle flash.
    pub flash: Option<String>,
    /// The host's name for its sound.
    pub sound: Option<String>,
    /// How loud it is, in the host's own measure. By default 1.
    #[flak(0.0..=1e6, default = 1.0)]
    pub loudness: f64,
    /// How it heats up. By default it does not.
    #[flak(nested)]
    pub heat: Option<Heat>,
    /// It charges while the trigger is held, and fires when that is let go.
    #[flak(nested)]
    pub charge: Option<Charging>,
    /// Seconds for which the trigger must be held before it fires. It runs down again as fast. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub spin_up: f64,
}

digest_variants!(Action: Manual, Semi, Automatic);
digest_variants!(FireMode: Single, Burst(rounds), Automatic);

impl Weapon {
    /// A weapon of 3 kg that holds 30 rounds and one more in its chamber, and fires at most `rate` of them a second.
    pub fn new(ammo: AmmoId, action: Action, rate: f64) -> Self {
        Self::from_required(ammo, action, rate)
    }

    /// What its selector offers: its [`modes`](Self#structfield.modes), or else the one that goes with its action.
    pub fn modes_or_default(&self) -> &[FireMode] {
        match self.action {
            _ if !self.modes.is_empty() => &self.modes,
            Action::Automatic => &[FireMode::Automatic],
            Action::Manual | Action::Semi => &[FireMode::Single],
        }
    }

    fn check(&self) -> Result {
        few("modes", &self.modes)?;
        if self.charge.is_some() && self.spin_up > 0.0 {
            return Err(error::invalid("spin_up", "cannot be given with `charge`: choose one"));
        }
        if self.modes.contains(&FireMode::Burst(0)) {
            return Err(error::invalid("modes", "must not have a burst of 0 rounds"));
        }
        self.hand.validate_as_hand()?;
        few("grips", &self.grips)?;
        few("mounts", &self.mounts)?;
        check_cues(&self.flash, &self.sound)
    }
}
