//! `[environment]`

use flak::{Air, Environment, Vec3};

use super::Loader;
use crate::error::Result;
use crate::read::Value;
use crate::units::Quantity;

impl Loader<'_> {
    pub(super) fn environment(&mut self, value: Value, environment: &mut Environment) -> Result<()> {
        let table = value.table()?;
        table.set("gravity", &mut environment.gravity, |gravity| self.gravity(gravity))?;
        table.set("air", &mut environment.air, |air| self.air(air))?;
        table.fill(environment)?;
        self.trial.set_environment(*environment).map_err(|error| table.blame(error))
    }

    fn gravity(&mut self, value: Value) -> Result<Vec3> {
        if value.is_array() {
            return value.vector(Quantity::Acceleration);
        }
        let pull = value.number(Quantity::Acceleration)?;
        if pull < 0.0 {
            self.warn(value, "a number for `gravity` pulls along -Y, so a negative one pulls upward");
        }
        Ok(Vec3::new(0.0, 0.0 - pull, 0.0))
    }

    fn air(&mut self, value: Value) -> Result<Air> {
        if !value.is_table() {
            return Ok(if value.word()? == "vacuum" { Air::Vacuum } else { Air::STANDARD });
        }
        let table = value.table()?;
        let mut air = Air::STANDARD;
        if let Air::Dry { temperature, pressure } = &mut air {
            table.set_number("temperature", temperature, Quantity::Temperature)?;
            table.set_number("pressure", pressure, Quantity::Pressure)?;
            let plain = table.get("pressure").filter(|value| value.as_str().is_none());
            if let Some(plain) = plain.filter(|_| (700.0..1100.0).contains(pressure)) {
                self.warn(plain, format_args!("`pressure` is in pascals; for Earth's air write \"{pressure} hPa\""));
            }
        }
        Ok(air)
    }
}
