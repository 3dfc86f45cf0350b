//! The table of bodies that act on projectiles from afar: fields and decoys.

use flak::{ForceField, Vec3};
use flak_scenario::Scenario;

use super::section::Section;
use crate::layout::{self, figure};

pub fn section(scenario: &Scenario) -> Section {
    let rows = scenario.bodies().iter().filter_map(|named| {
        let signature = (named.body.signature != 1.0).then(|| format!("signature {}", figure(named.body.signature)));
        let words = named.body.field.map(describe).into_iter().chain(signature).reduce(|a, b| format!("{a}; {b}"))?;
        Some(vec![named.name.clone(), words])
    });
    (&["body", "what it does to projectiles"], rows.collect())
}

fn describe(ForceField { radius, pull, at, wind, density, time, .. }: ForceField) -> String {
    let way = if pull > 0.0 { "pulls" } else { "repels" };
    let effects = [
        (pull != 0.0).then(|| format!("{way} {} m/s² at {} m", figure(pull.abs()), figure(at.unwrap_or(radius)))),
        (wind != Vec3::ZERO).then(|| format!("wind {} m/s", layout::vector(wind))),
        density.map(|density| format!("density {} kg/m³", figure(density))),
        (time != 1.0).then(|| format!("time × {}", figure(time))),
    ];
    let effects = effects.into_iter().flatten().reduce(|a, b| format!("{a}, {b}"));
    format!("within {} m: {}", figure(radius), effects.as_deref().unwrap_or("nothing"))
}
