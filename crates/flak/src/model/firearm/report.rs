//! What events say about guns.

use crate::base::{CueId, PartId, ShooterId, Vec3, WeaponId, digest_fields, digest_variants};

/// Who has a gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Holder {
    /// A shooter.
    Shooter(ShooterId),
    /// The turret on this part.
    Turret(PartId),
}
digest_variants!(Holder: Shooter(shooter), Turret(part));

/// The gun that an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Firearm {
    /// Who has it.
    pub holder: Holder,
    /// Its kind.
    pub weapon: WeaponId,
    /// The host's [`Shooter::user`](crate::Shooter::user) or [`Turret::user`](crate::Turret::user).
    pub user: u64,
}

/// How a shot left a weapon. The event's own position is the breech, from which the shot is swept.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Discharge {
    /// Who fired it.
    pub holder: Holder,
    /// From what.
    pub weapon: WeaponId,
    /// Which pellet of its cartridge it is, from 0. Only the first has a flash, a sound and a kick.
    pub pellet: u32,
    /// Where to draw the flash and start a tracer, in world space.
    pub muzzle: Vec3,
    /// The muzzle flash.
    pub flash: Option<CueId>,
    /// The sound.
    pub sound: Option<CueId>,
    /// How loud it is.
    pub loudness: f64,
    /// The momentum that kicks the gun, in N·s.
    pub kick: f64,
    /// How far above the aim the earlier shots had thrown the gun, in radians.
    pub pitch: f64,
    /// How far to the left of it, in radians.
    pub yaw: f64,
}
digest_fields!(Firearm: holder, weapon, user);
digest_fields!(Discharge: holder, weapon, pellet, muzzle, flash, sound, loudness, kick, pitch, yaw);
