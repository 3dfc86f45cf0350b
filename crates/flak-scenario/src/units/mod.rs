//! Numbers with units, as scenario files and the command line take them.
//!
//! A plain number is SI, except that angles are degrees and temperatures Celsius. The result is always SI, with
//! angles in radians and temperatures in kelvin.
//!
//! ```
//! use flak_scenario::units::{Quantity, parse};
//!
//! assert_eq!(parse("7.62mm", Quantity::Length)?, 0.00762);
//! assert_eq!(parse("2750 fps", Quantity::Speed)?, parse("2750 feet per second", Quantity::Speed)?);
//! assert!(parse("8 mm", Quantity::Mass).is_err());
//! # Ok::<(), flak_scenario::Error>(())
//! ```

mod names;
mod numeral;

use std::f64::consts::PI;

use crate::error::{Error, Result};
use crate::read::near_miss;
use names::Unit;
use numeral::Numeral;

#[doc(inline)]
pub use flak::fields::Quantity;

const ZERO_CELSIUS: f64 = 273.15;

const ALL: [Quantity; 15] = [
    Quantity::Length,
    Quantity::Mass,
    Quantity::Time,
    Quantity::Speed,
    Quantity::Angle,
    Quantity::Frequency,
    Quantity::Spin,
    Quantity::Density,
    Quantity::Pressure,
    Quantity::Temperature,
    Quantity::Force,
    Quantity::Momentum,
    Quantity::Acceleration,
    Quantity::BallisticCoefficient,
    Quantity::Number,
];

/// How a quantity is written.
pub(crate) trait Written: Copy {
    /// Its name, and its usual units.
    fn description(self) -> (&'static str, &'static [&'static str]);

    fn name(self) -> &'static str {
        self.description().0
    }

    fn plain(self, number: f64) -> f64;
}

impl Written for Quantity {
    /// What it is called, and its most usual units.
    fn description(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Length => ("a length", &["m", "mm", "cm", "km", "in", "ft", "yd"]),
            Self::Mass => ("a mass", &["kg", "g", "gr", "oz", "lb", "tonne"]),
            Self::Time => ("a time", &["s", "ms", "min"]),
            Self::Speed => ("a speed", &["m/s", "km/h", "fps", "ft/s", "mph", "knots"]),
            Self::Acceleration => ("an acceleration", &["m/s2", "ft/s2", "g"]),
            Self::Angle => ("an angle", &["deg", "rad", "mrad", "MOA"]),
            Self::Spin => ("a rate of turn", &["deg/s", "rad/s", "rpm"]),
            Self::Frequency => ("a frequency", &["Hz", "rpm"]),
            Self::Density => ("a density", &["kg/m3", "g/cm3", "lb/ft3"]),
            Self::Pressure => ("a pressure", &["Pa", "hPa", "MPa", "bar", "psi", "inHg"]),
            Self::Temperature => ("a temperature", &["C", "F", "K"]),
            Self::Force => ("a force", &["N", "kN", "lbf"]),
            Self::Momentum => ("a momentum", &["N s", "kg m/s"]),
            Self::BallisticCoefficient => ("a ballistic coefficient", &["lb/in2", "kg/m2"]),
            _ => ("a number", &["%"]),
        }
    }

    /// The SI value of a number that has no unit.
    fn plain(self, number: f64) -> f64 {
        match self {
            Self::Angle | Self::Spin => number * (PI / 180.0),
            Self::Temperature => number + ZERO_CELSIUS,
            _ => number,
        }
    }
}

/// Reads a number and its unit, if it has one, as a finite value in SI units.
pub fn parse(text: &str, quantity: Quantity) -> std::result::Result<f64, Error> {
    let (numeral, unit) = Numeral::split(text)?;
    let value = if unit.is_empty() {
        quantity.plain(numeral.value(0))
    } else {
        let Unit { factor, power, zero } = unit_of(unit, quantity)?;
        (numeral.value(power) + zero) * factor
    };
    if value.is_finite() { Ok(value) } else { Err(Error::new(format!("\"{text}\" is not a finite number"))) }
}

fn unit_of(unit: &str, quantity: Quantity) -> Result<Unit> {
    let (name, usual) = quantity.description();
    if let Some(found) = names::find(unit, quantity) {
        // Case is forgiven, except where it has turned milli into mega or back.
        return match [("Mm", "mm"), ("Mg", "mg"), ("Ms", "ms"), ("mPa", "MPa")].iter().find(|pair| pair.0 == unit) {
            Some((_, meant)) => Err(Error::new(format!("the unit `{unit}` is ambiguous: m is milli and M is mega"))
                .with_hint(format!("did you mean `{meant}`?"))),
            None => Ok(found),
        };
    }
    let list = format!("{name} takes units such as {}", usual.join(", "));
    Err(match ALL.into_iter().find(|&other| names::find(unit, other).is_some()) {
        Some(other) => {
            Error::new(format!("wrong unit: `{unit}` measures {}, not {name}", other.name())).with_hint(list)
        }
        None => {
            let spellings: Vec<&str> = usual.iter().copied().chain(names::spellings(quantity)).collect();
            let near = near_miss::nearest(unit, &spellings).map(|near| format!("did you mean `{near}`? "));
            Error::new(format!("unknown unit `{unit}`")).with_hint(near.unwrap_or_default() + &list)
        }
    })
}
