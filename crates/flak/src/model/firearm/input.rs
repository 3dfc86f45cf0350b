//! What the host does with a gun.

use flak_derive::{Definition, Variants};

use super::weapon::FireMode;
use crate::base::{AmmoId, AttachmentId, Pose, Result, Rotation, Vec3, digest_variants, error, limits};

/// Something that a shooter's hands do, for [`World::operate`](crate::World::operate).
///
/// Cocking and loading take their turns: each starts when the one before it ends, and the gun does not fire meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Variants)]
#[non_exhaustive]
pub enum Input {
    /// Pulls the trigger. If the gun is not ready, it fires when it is, unless the trigger has been let go by then.
    Pull,
    /// Lets the trigger go.
    Release,
    /// Works the action: ejects the spent cases and fills the chambers from the magazine. A gun that was ready loses a
    /// live round.
    Cock,
    /// Fills the magazine from the reserve, with the kind of round that was last loaded.
    Reload,
    /// Takes the magazine out, at once. Its rounds go back to the reserve, and the chambers keep theirs.
    RemoveMagazine,
    /// Puts in a magazine from the reserve, at once, in place of any that is there.
    InsertMagazine {
        /// The kind of its rounds. `None` is the kind that was last loaded.
        ammo: Option<AmmoId>,
        /// How many it holds. `None` is as many as fit.
        rounds: Option<u32>,
    },
    /// Loads one round from the reserve, of this kind or else the last, to be the next out of the magazine.
    #[flak(ammo)]
    LoadRound(Option<AmmoId>),
    /// Stops the cocking or loading that is under way, and all that waits behind it.
    Cancel,
    /// Turns the selector to one of the weapon's modes, and lets the trigger go.
    #[flak(mode)]
    Mode(FireMode),
    /// Sets how many rounds of a kind the shooter has to spare.
    SetReserve {
        /// The kind. `None` is the kind that was last loaded.
        ammo: Option<AmmoId>,
        /// How many.
        rounds: u32,
    },
}

impl Input {
    pub(crate) fn ammo(&self) -> Option<AmmoId> {
        match *self {
            Self::InsertMagazine { ammo, .. } | Self::LoadRound(ammo) | Self::SetReserve { ammo, .. } => ammo,
            _ => None,
        }
    }
}

/// A change to how a gun is built or held, for [`World::refit`](crate::World::refit).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refit {
    /// Puts an attachment on the first free mount that it fits.
    Attach(AttachmentId),
    /// Puts an attachment on one mount.
    AttachAt {
        /// Which attachment.
        attachment: AttachmentId,
        /// The mount's place among [`World::mounts`](crate::World::mounts).
        mount: usize,
    },
    /// Takes off the attachment of this kind that was fitted last, with all that it carries.
    Detach(AttachmentId),
    /// Takes off what is on the mount at this place among [`World::mounts`](crate::World::mounts), with all that it
    /// carries.
    Clear(usize),
    /// Takes hold of a contact point, or lets it go.
    Grip {
        /// Its place among [`World::grips`](crate::World::grips).
        grip: usize,
        /// Whether it is held.
        held: bool,
    },
    /// Zeroes the gun at this many metres, whatever its sights say. `None` goes back to theirs.
    Zero(Option<f64>),
    /// Sets the shooter's [`compensation`](crate::Weapon::compensation). `None` goes back to the weapon's.
    Compensation(Option<f64>),
}

/// Where a gun is and what it is pointed at: the line of sight, from the point of it that is over the breech.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Aim {
    /// Where the line starts. In a first-person game, the eye.
    #[flak(default = Vec3::ZERO, no_setter)]
    pub from: Vec3,
    /// Which way it goes. It need not be a unit vector.
    #[flak(default = Vec3::X)]
    pub direction: Vec3,
    /// Which way the top of the gun faces, as nearly as it can. By default +Y.
    #[flak(default = Vec3::Y)]
    pub up: Vec3,
}

digest_variants!(Refit: Attach(attachment), AttachAt { attachment, mount }, Detach(attachment), Clear(mount),
    Grip { grip, held }, Zero(range), Compensation(share));

/// Along a pose's +X, with its +Y up.
impl From<Pose> for Aim {
    fn from(pose: Pose) -> Self {
        Self::new(pose.position, pose.rotation * Vec3::X).up(pose.rotation * Vec3::Y)
    }
}

impl Aim {
    /// From a point along a direction.
    pub fn new(from: impl Into<Vec3>, direction: impl Into<Vec3>) -> Self {
        Self { from: from.into(), direction: direction.into(), up: Vec3::Y }
    }

    /// From one point toward another.
    pub fn toward(from: impl Into<Vec3>, toward: impl Into<Vec3>) -> Self {
        let from = from.into();
        Self::new(from, toward.into() - from)
    }

    /// The pose whose +X is its direction, if it makes sense.
    pub(crate) fn pose(&self) -> Result<Pose> {
        error::vector("from", self.from, limits::COORDINATE)?;
        Ok(Pose::new(
            self.from,
            Rotation::facing(error::direction("direction", self.direction)?, error::direction("up", self.up)?),
        ))
    }
}
