//! What is bolted onto a weapon, and the places where it is mounted, held and sighted.

use flak_derive::Definition;

use crate::base::{Result, TINY, Vec3, error, limits};

/// The bounds on a weapon's masses in kg, lengths in metres and factors, which keep its recoil finite.
pub(crate) const HEAVIEST: f64 = 1e15;
pub(crate) const LONGEST: f64 = 1e3;
pub(crate) const FACTOR: f64 = 100.0;
const STIFFEST: f64 = 1e18;

/// A place on a weapon or an attachment that takes one attachment.
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(prefix = "mounts", check)]
#[non_exhaustive]
pub struct Mount {
    /// Its kind, such as `"rail"`. An attachment that [`fits`](Attachment::fits) the same word can go on it.
    pub kind: String,
    /// Where it is.
    #[flak(Length, ..=LONGEST, default = Vec3::ZERO)]
    pub at: Vec3,
}

impl Mount {
    fn check(&self) -> Result {
        word("mounts.kind", &self.kind)
    }

    /// A mount of a kind, at a place.
    pub fn new(kind: impl Into<String>, at: impl Into<Vec3>) -> Self {
        Self { kind: kind.into(), at: at.into() }
    }
}

/// A contact point: a hand, a stock, a foregrip or a bipod. The gains and the randomness of those that are held add up.
///
/// A gain that is left out grows with the mass of the whole weapon and with the grip's weight, since a heavier gun is
/// held harder.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "grip")]
#[non_exhaustive]
pub struct Grip {
    /// Where it is.
    #[flak(Length, ..=LONGEST, default = Vec3::ZERO)]
    pub at: Vec3,
    /// Its share in the pivot, which is the weighted mean of the contact points. By default 1.
    #[flak(0.0..=1e3, default = 1.0)]
    pub weight: f64,
    /// The proportional gain, in N·m/rad. By default 8 for each kg.
    #[flak(0.0..=STIFFEST)]
    pub kp: Option<f64>,
    /// The integral gain, in N·m/(rad·s). By default 16 for each kg if the weapon has an automatic mode, and otherwise
    /// 0, since after a single shot it only pulls the gun under the aim.
    #[flak(0.0..=STIFFEST)]
    pub ki: Option<f64>,
    /// The derivative gain, in N·m·s/rad. By default 1 for each kg.
    #[flak(0.0..=STIFFEST)]
    pub kd: Option<f64>,
    /// The standard deviation, in metres, of a random lever on which each shot kicks in pitch and in yaw. A negative one
    /// steadies the gun. By default 0.
    #[flak(Length, -LONGEST..=LONGEST, default = 0.0)]
    pub randomness: f64,
    /// It is held to begin with. By default true.
    #[flak(default = true)]
    pub held: bool,
}

impl Grip {
    /// A contact point at a place.
    pub fn new(at: impl Into<Vec3>) -> Self {
        Self::from_required().at(at)
    }

    /// Kp, Ki and Kd, on a weapon of this mass. The defaults make Kd·s² + Kp·s + Ki critically damped at 4/s, which
    /// brings a climbing muzzle back in about a second.
    pub(crate) fn gains(&self, mass: f64, automatic: bool) -> [f64; 3] {
        [(self.kp, 8.0), (self.ki, if automatic { 16.0 } else { 0.0 }), (self.kd, 1.0)]
            .map(|(gain, each)| gain.unwrap_or(each * mass * self.weight))
    }

    /// The hand alone must hold the gun still.
    pub(crate) fn validate_as_hand(&self) -> Result {
        error::vector("hand.at", self.at, LONGEST)?;
        error::within("hand.weight", self.weight, 1e-3, 1e3)?;
        for (field, gain, least) in [("hand.kp", self.kp, 1e-6), ("hand.ki", self.ki, 0.0), ("hand.kd", self.kd, 1e-6)]
        {
            gain.map_or(Ok(()), |gain| error::within(field, gain, least, STIFFEST))?;
        }
        error::within("hand.randomness", self.randomness, -LONGEST, LONGEST)?;
        if self.held { Ok(()) } else { Err(error::invalid("hand.held", "must be true: the firing hand cannot let go")) }
    }
}

/// What a weapon is aimed through. The [`Aim`](crate::Aim) is then the line of sight, and the bore lies under it.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "sight")]
#[non_exhaustive]
pub struct Sight {
    /// Metres over the bore.
    #[flak(Length, -LONGEST..=LONGEST, default = 0.0)]
    pub height: f64,
    /// The range in metres at which a level shot in still air crosses the line of sight. By default the bore is
    /// parallel to that.
    #[flak(Length, 1e-3..=limits::SIZE)]
    pub zero: Option<f64>,
    /// Its magnification, for the host's camera. By default 1.
    #[flak(TINY..=1e6, default = 1.0)]
    pub zoom: f64,
}

impl Sight {
    /// A sight this many metres over the bore.
    pub fn new(height: f64) -> Self {
        Self::from_required().height(height)
    }
}

/// A part that goes on a [`Mount`]. Its places are measured from that mount, along the weapon's axes.
///
/// ```
/// use flak::{Action, Aim, Ammo, Attachment, Mount, Refit, Shooter, Sight, Weapon, World};
///
/// let mut world = World::new(0);
/// let ball = world.add_ammo(Ammo::default())?;
/// let carbine = Weapon::new(ball, Action::Semi, 5.0).mounts([Mount::new("dovetail", [0.0, 0.02, 0.0])]);
/// let carbine = world.add_weapon(carbine)?;
/// let rail = world.add_attachment(Attachment::new("rail", "dovetail").mounts([Mount::new("rail", [0.0, 0.01, 0.0])]))?;
/// let scope = world.add_attachment(Attachment::new("scope", "rail").mass(0.5).sight(Sight::new(0.06).zero(100.0)))?;
/// let player = world.add_shooter(Shooter::new(carbine, Aim::default()))?;
///
/// let misfit = world.refit(player, Refit::Attach(scope)).unwrap_err();
/// assert!(misfit.to_string().contains("fit `rail` first"));
/// world.refit(player, Refit::Attach(rail))?;
/// world.refit(player, Refit::Attach(scope))?;
/// assert_eq!(world.shooter(player)?.assembly.mass, 3.5);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Attachment {
    /// What errors call it.
    pub name: String,
    /// The kind of mount that it goes on.
    pub fits: String,
    /// The mounts that it offers in turn. One that has any is an adapter.
    #[flak(nested)]
    pub mounts: Vec<Mount>,
    /// Its mass, in kg. By default 0.
    #[flak(Mass, 0.0..=HEAVIEST, default = 0.0)]
    pub mass: f64,
    /// Its centre of mass.
    #[flak(Length, ..=LONGEST, default = Vec3::ZERO)]
    pub at: Vec3,
    /// It multiplies the weapon's accuracy, so less than 1 is tighter. By default 1.
    #[flak(0.0..=FACTOR, default = 1.0)]
    pub accuracy: f64,
    /// It multiplies the round's momentum, and so its speed. By default 1.
    #[flak(1.0 / FACTOR..=FACTOR, default = 1.0)]
    pub impulse: f64,
    /// It multiplies the kick alone, as a muzzle brake does. By default 1.
    #[flak(0.0..=FACTOR, default = 1.0)]
    pub recoil: f64,
    /// It multiplies the weapon's loudness. By default 1.
    #[flak(0.0..=FACTOR, default = 1.0)]
    pub loudness: f64,
    /// How many metres it adds to the barrel. By default 0.
    #[flak(Length, 0.0..=LONGEST, default = 0.0)]
    pub barrel: f64,
    /// How many rounds the magazine holds with it.
    pub magazine: Option<u32>,
    /// A muzzle flash in place of the weapon's.
    pub flash: Option<String>,
    /// A sound in place of the weapon's.
    pub sound: Option<String>,
    /// A sight in place of the weapon's, and of those that were fitted before it.
    #[flak(nested)]
    pub sight: Option<Sight>,
    /// A contact point.
    #[flak(nested)]
    pub grip: Option<Grip>,
}

impl Attachment {
    /// An attachment that fits a kind of mount and changes nothing.
    pub fn new(name: impl Into<String>, fits: impl Into<String>) -> Self {
        Self::from_required(name.into(), fits.into())
    }

    fn check(&self) -> Result {
        word("name", &self.name)?;
        word("fits", &self.fits)?;
        few("mounts", &self.mounts)?;
        check_cues(&self.flash, &self.sound)
    }
}

pub(crate) fn few<T>(field: &'static str, list: &[T]) -> Result {
    error::count(field, list.len(), limits::FITTINGS)
}

fn word(field: &'static str, word: &str) -> Result {
    match word.len() {
        0 => Err(error::invalid(field, "must not be empty")),
        1..=limits::NAME => Ok(()),
        _ => Err(error::invalid(field, format_args!("must be at most {} bytes long", limits::NAME))),
    }
}

pub(crate) fn check_cues(flash: &Option<String>, sound: &Option<String>) -> Result {
    flash.iter().try_for_each(|flash| word("flash", flash))?;
    sound.iter().try_for_each(|sound| word("sound", sound))
}
