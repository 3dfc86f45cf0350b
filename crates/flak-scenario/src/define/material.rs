//! `[material.NAME]`

use flak::{Material, Response, Takes};

use super::{Loader, named};
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{self, Density, Number, Pressure};

const FIGURES: [(&str, Quantity); 4] =
    [("density", Density), ("strength", Pressure), ("chance", Number), ("keep", Number)];

impl Loader<'_> {
    pub(super) fn material(&mut self, value: Value) -> Result<Material> {
        let table = value.table()?;
        let base = |base| named(base, "material", &self.definitions.materials, &self.catalogue.materials).cloned();
        let mut material = table.maybe("base", base)?.unwrap_or_default();
        material.response = self.response(table, material.response)?;
        if let Some(drag) = table.get("drag").filter(|_| !matches!(material.response, Response::Poncelet { .. })) {
            self.warn(drag, format_args!("`drag` has an effect only on the response `poncelet`"));
        }
        // A liquid `base` that is given a response with no density is liquid no more.
        material.liquid &= matches!(material.response, Response::Newton { .. } | Response::Poncelet { .. });
        table.fill(&mut material)?;
        table.maybe("takes", |value| takes(value, &mut material.takes))?;
        self.trial.add_material(material.clone()).map_err(|error| table.blame(error))?;
        Ok(material)
    }

    fn response(&mut self, table: Table, base: Response) -> Result<Response> {
        // In the order of `FIGURES`.
        let (base_name, mut figures) = match base {
            Response::Thin { chance, keep, .. } => ("thin", [None, None, Some(chance), Some(keep)]),
            Response::Newton { density, .. } => ("newton", [Some(density), None, None, None]),
            Response::Poncelet { density, strength, .. } => ("poncelet", [Some(density), Some(strength), None, None]),
            _ => ("absorb", [None; 4]),
        };
        for ((key, quantity), figure) in FIGURES.into_iter().zip(&mut figures) {
            table.set(key, figure, |value| value.not_negative(quantity).map(Some))?;
        }
        let [density, strength, chance, keep] = figures;
        let name = table.maybe("response", |value| value.word())?;
        if name.is_none() && base == Response::Absorb && figures != [None; 4] {
            let hint = "newton uses `density`, poncelet `density` and `strength`, and thin `chance` and `keep`";
            return Err(table.missing("response").with_hint(hint.to_owned()));
        }
        let name = name.unwrap_or(base_name);
        let need = |figure: Option<f64>, key| figure.ok_or_else(|| table.missing(key));
        let (response, used): (_, &[_]) = match name {
            "thin" => (Material::thin(chance.unwrap_or(1.0), keep.unwrap_or(1.0)).response, &["chance", "keep"]),
            "newton" => (Material::newton(need(density, "density")?).response, &["density"]),
            "poncelet" => {
                let (density, strength) = (need(density, "density")?, need(strength, "strength")?);
                (Material::poncelet(density, strength).response, &["density", "strength"])
            }
            _ => (Response::Absorb, &[]),
        };
        for unused in FIGURES.iter().filter(|(key, _)| !used.contains(key)).filter_map(|(key, _)| table.get(key)) {
            self.warn(unused, format_args!("`{}` has no effect on the response `{name}`", unused.key));
        }
        Ok(response)
    }
}

/// Reads a table of factors by kind of damage, over those of a base.
pub(super) fn takes(value: Value, list: &mut Vec<Takes>) -> Result<()> {
    let entries = value.entries()?;
    value.keeps_within(entries.len() as u64, flak::limits::KINDS, "kinds of damage for one part or material")?;
    for entry in entries {
        list.retain(|takes| takes.kind != entry.key);
        list.push(Takes::new(entry.key, entry.not_negative(Number)?));
    }
    Ok(())
}
