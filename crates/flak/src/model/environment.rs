//! Gravity, wind and the air at sea level.

use flak_derive::Definition;

use crate::base::stored::bounds::POSITION;
use crate::base::{Result, Vec3, digest_variants, error, limits};

/// What projectiles fly through. The default is a still day at sea level on Earth.
///
/// ```
/// use flak::{Air, Environment, World};
///
/// let hot_and_high = Air::Dry { temperature: 308.15, pressure: 85_000.0 };
/// World::new(0).set_environment(Environment::default().air(hot_and_high).wind([0.0, 0.0, 4.5]))?;
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[flak(default, on_read = |it, _| Ok(it.check_stored()?), check)]
#[non_exhaustive]
pub struct Environment {
    /// In m/s².
    #[flak(Acceleration, ..=limits::GRAVITY, default = Vec3::new(0.0, -STANDARD_GRAVITY, 0.0))]
    pub gravity: Vec3,
    /// The air at `sea_level`.
    #[flak(default = Air::STANDARD)]
    pub air: Air,
    /// In m/s.
    #[flak(Speed, ..=1e4, default = Vec3::ZERO)]
    pub wind: Vec3,
    /// The Y at which `air` holds. By default 0.
    #[flak(Length, -limits::COORDINATE..=limits::COORDINATE, default = 0.0)]
    pub sea_level: f64,
}

/// The air at sea level. It cools by 6.5 K a kilometre up to 11 km, and follows the standard atmosphere above that.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Air {
    /// None.
    Vacuum,
    /// Dry air.
    Dry {
        /// In kelvin.
        temperature: f64,
        /// In Pa.
        pressure: f64,
    },
}

impl Air {
    /// 15 °C and 1013.25 hPa.
    pub const STANDARD: Self = Self::Dry { temperature: 288.15, pressure: 101_325.0 };
}

digest_variants!(Air: Vacuum, Dry { temperature, pressure });

pub(crate) const STANDARD_GRAVITY: f64 = 9.80665;

impl Environment {
    /// No gravity and no air.
    pub const SPACE: Self = Self { gravity: Vec3::ZERO, air: Air::Vacuum, wind: Vec3::ZERO, sea_level: 0.0 };

    fn check(&self) -> Result {
        if let Air::Dry { temperature, pressure } = self.air {
            if !(150.0..=2000.0).contains(&temperature) {
                let problem = format_args!("must be from 150 K (−123 °C) to 2000 K, not {temperature:.2} K");
                return Err(error::invalid("temperature", problem));
            }
            error::within("pressure", pressure, 0.0, 1e7)?;
        }
        Ok(())
    }

    /// A world's sea level moves with its origin, so it may be farther out than a host could set it.
    fn check_stored(&self) -> Result {
        error::within("sea_level", self.sea_level, *POSITION.start(), *POSITION.end())?;
        self.sea_level(0.0).validate()
    }
}
