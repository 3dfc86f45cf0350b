//! Between Bevy's `f32` maths and flak's `f64`.

use bevy::prelude::*;

/// Turns a Bevy vector, rotation or transform into flak's. A transform's scale is dropped.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_flak::prelude::*;
///
/// assert_eq!(Vec3::Y.to_flak().to_bevy(), Vec3::Y);
/// ```
pub trait ToFlak {
    /// flak's type.
    type Flak;
    /// The same in flak's type.
    fn to_flak(&self) -> Self::Flak;
}

/// Turns a flak vector, rotation or pose into Bevy's.
pub trait ToBevy {
    /// Bevy's type.
    type Bevy;
    /// The same in Bevy's type.
    fn to_bevy(&self) -> Self::Bevy;
}

macro_rules! pair {
    ($bevy:ty, $flak:ty, |$b:ident| $to_flak:expr, |$f:ident| $to_bevy:expr) => {
        impl ToFlak for $bevy {
            type Flak = $flak;
            #[inline]
            fn to_flak(&self) -> $flak {
                let $b = self;
                $to_flak
            }
        }

        impl ToBevy for $flak {
            type Bevy = $bevy;
            #[inline]
            fn to_bevy(&self) -> $bevy {
                let $f = self;
                $to_bevy
            }
        }
    };
}

pair!(Vec3, flak::Vec3, |v| v.to_array().into(), |v| Vec3::new(v.x as f32, v.y as f32, v.z as f32));
pair!(Quat, flak::Rotation, |q| q.to_array().into(), |q| Quat::from_array((*q).into()));
pair!(Transform, flak::Pose, |t| flak::Pose::new(t.translation.to_flak(), t.rotation.to_flak()), |pose| Transform {
    translation: pose.position.to_bevy(),
    rotation: pose.rotation.to_bevy(),
    scale: Vec3::ONE,
});
