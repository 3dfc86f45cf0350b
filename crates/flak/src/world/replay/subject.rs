//! What a replay can hold a name for.

use crate::base::{AmmoId, BodyId, MaterialId, PartId, ShooterId, WeaponId, digest_variants};

/// Something to [`label`](crate::World::label) in a recording. Each handle converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// A body.
    Body(BodyId),
    /// A part.
    Part(PartId),
    /// A kind of ammunition.
    Ammo(AmmoId),
    /// A material.
    Material(MaterialId),
    /// A shooter.
    Shooter(ShooterId),
    /// A kind of weapon.
    Weapon(WeaponId),
}
digest_variants!(Subject: Body(body), Part(part), Ammo(ammo), Material(material), Shooter(shooter), Weapon(weapon));

macro_rules! subjects {
    ($($variant:ident: $type:ty),*) => {$(
        impl From<$type> for Subject {
            fn from(handle: $type) -> Self {
                Self::$variant(handle)
            }
        }
    )*};
}
subjects!(Body: BodyId, Part: PartId, Ammo: AmmoId, Material: MaterialId, Shooter: ShooterId, Weapon: WeaponId);
