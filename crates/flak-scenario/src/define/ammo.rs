//! `[ammo.NAME]`

use flak::{Ammo, AmmoId, Drag, Pellets, Travel};

use super::{Loader, named};
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{BallisticCoefficient, Force, Number};

impl Loader<'_> {
    pub(super) fn ammo(&mut self, value: Value) -> Result<Ammo> {
        let table = value.table()?;
        let base = |base| named(base, "ammunition", &self.definitions.ammo, &self.catalogue.ammo).cloned();
        let base = table.maybe("base", base)?;
        let has_base = base.is_some();
        let mut ammo = base.unwrap_or_default();
        table.set("stick", &mut ammo.sticks, Value::boolean)?;
        table.fill(&mut ammo)?;
        table.set("drag", &mut ammo.drag, drag)?;
        table.set("mask", &mut ammo.mask, |mask| self.definitions.labels.layers(mask))?;
        table.maybe("pellets", |value| pellets(value, &mut ammo.pellets))?;
        table.set("layers", &mut ammo.layers, |layers| self.definitions.labels.layers(layers))?;
        self.payload(table, &mut ammo)?;
        travel(table, &mut ammo)?;
        super::shell::warhead(table, &mut ammo)?;
        if ammo.travel == Travel::Ballistic && !has_base {
            ["mass", "diameter", "speed"].into_iter().try_for_each(|key| table.need(key).map(drop))?;
        }
        self.try_ammo(ammo.clone()).map_err(|error| table.blame(error))?;
        Ok(ammo)
    }

    /// Adds ammunition to the trial world, where any payload is of plain bullets.
    pub(super) fn try_ammo(&mut self, mut ammo: Ammo) -> std::result::Result<AmmoId, flak::Error> {
        if let Some(payload) = &mut ammo.payload {
            payload.ammo = self.trial.add_ammo(Ammo::default())?;
        }
        self.trial.add_ammo(ammo)
    }
}

fn travel(table: Table, ammo: &mut Ammo) -> Result<()> {
    let instant = table.maybe("instant", Value::boolean)?;
    match instant {
        Some(true) => ammo.travel = Travel::Instant,
        Some(false) if ammo.travel == Travel::Instant => ammo.travel = Travel::Ballistic,
        _ => {}
    }
    let Some(beam) = table.get("beam") else { return Ok(()) };
    ammo.travel = match (beam.as_bool(), ammo.travel) {
        (Some(false), Travel::Beam(_)) => Travel::Ballistic,
        (Some(false), other) => other,
        _ if instant == Some(true) => return Err(beam.refuse("cannot be given with `instant`: choose one")),
        (Some(true), _) => Travel::Beam(std::mem::replace(&mut ammo.damage, 1.0)),
        // Damage is a momentum, so damage a second is a force.
        (None, _) => Travel::Beam(beam.number(Force)?),
    };
    Ok(())
}

pub(super) fn drag(value: Value) -> Result<Drag> {
    if value.as_bool() == Some(false) || value.as_str().is_some_and(|word| word.eq_ignore_ascii_case("none")) {
        return Ok(Drag::None);
    }
    if value.is_array() {
        return mach_table(value);
    }
    let forms = "{ model = \"G1\", bc = 0.15 }, { cd = 0.47 } or { table = [[mach, cd], …] }";
    if !value.is_table() {
        return Err(value.expected(forms));
    }
    let table = value.table()?;
    let mut given = ["model", "bc", "cd", "table", "mach"].map(|key| table.get(key));
    // Only a standard model has to be named. The others are told by their keys.
    let model = table.maybe("model", |model| model.word())?;
    given[0] = given[0].filter(|_| matches!(model, Some("G1" | "G7")));
    match given {
        [Some(_), _, None, None, None] | [_, Some(_), None, None, None] => {
            if given[0].is_none() {
                return Err(table
                    .get("model")
                    .map_or_else(|| table.missing("model"), |model| model.refuse("must be G1 or G7 to go with `bc`")));
            }
            let law = if model == Some("G1") { Drag::G1 } else { Drag::G7 };
            Ok(law(table.need("bc")?.positive(BallisticCoefficient)?))
        }
        [None, None, Some(cd), None, None] if !cd.is_array() => Ok(Drag::Constant(cd.not_negative(Number)?)),
        [None, None, Some(rows), None, None]
        | [None, None, None, Some(rows), None]
        | [None, None, None, None, Some(rows)] => mach_table(rows),
        [None, None, Some(cd), None, Some(mach)] => {
            if cd.items().len() != mach.items().len() {
                return Err(cd.refuse("must have as many numbers as `mach`"));
            }
            let rows = mach.items().zip(cd.items()).map(|(mach, cd)| Ok([mach.number(Number)?, cd.number(Number)?]));
            rows.collect::<Result<_>>().map(Drag::Table)
        }
        _ => Err(value.refuse(format_args!("must be one of {forms}"))),
    }
}

fn mach_table(rows: Value) -> Result<Drag> {
    rows.items().map(|row| row.numbers(Number)).collect::<Result<_>>().map(Drag::Table)
}

/// A count, or a table with that and the spread.
fn pellets(value: Value, pellets: &mut Option<Pellets>) -> Result<()> {
    if value.is_table() || value.as_bool().is_some() {
        return value.fill_optional(pellets).map(drop);
    }
    pellets.get_or_insert_with(flak::fields::Blank::blank).count = value.count()?;
    Ok(())
}
