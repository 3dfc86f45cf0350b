//! The unit that a key's plain numbers are in.

use super::values::{Axis, Decimal};
use crate::input::Source;

/// For each kind of quantity, the unit of a plain number: as a file may write it, and as a plot does.
const PLAIN: [(&str, &str); 14] = [
    ("m", "m"),
    ("s", "s"),
    ("m/s", "m/s"),
    ("kg", "kg"),
    ("deg", "degrees"),
    ("deg/s", "degrees/s"),
    ("Hz", "Hz"),
    ("N s", "N·s"),
    ("m/s2", "m/s²"),
    ("kg/m3", "kg/m³"),
    ("Pa", "Pa"),
    ("C", "°C"),
    ("N", "N"),
    ("lb/in2", "lb/in²"),
];

/// Asks the reader which unit it takes for the key. `changes` make a valid scenario, and give the key its first value.
pub fn of(axis: &Axis, changes: &[(String, String)], source: &Source) -> Option<String> {
    let is_plain = |value: &String| Decimal::parse(value).is_some_and(|it| it.unit.is_empty());
    let number = axis.values.first().filter(|_| axis.values.iter().all(is_plain))?;
    let takes = |unit: &str| {
        let mut changes = changes.to_vec();
        changes
            .iter_mut()
            .filter(|(key, _)| *key == axis.key)
            .for_each(|(_, value)| *value = format!("{number} {unit}"));
        source.load(&changes).is_ok()
    };
    // A key that takes a name takes any unit.
    let found = PLAIN.into_iter().find(|(unit, _)| takes(unit)).filter(|_| !takes("of nothing"));
    // Damage is a momentum, so a file reads a rate of damage or of recharge as a force. Only a thrust is a true one.
    let is_thrust = axis.key.split(['.', '[']).any(|word| word == "thrust");
    found.map(|(unit, shown)| if unit == "N" && !is_thrust { "per s" } else { shown }.to_owned())
}
