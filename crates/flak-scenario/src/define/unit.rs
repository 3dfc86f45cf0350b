//! `unit` and `dodge`

use flak::{Skeleton, Unit};

use super::Loader;
use super::part::Draft;
use super::physics::switch;
use crate::error::Result;
use crate::physics::Dodge;
use crate::read::{Table, Value};
use crate::units::Quantity::{Length, Mass, Speed, Time};

impl Loader<'_> {
    /// The unit that a body is, if it is one.
    pub(super) fn unit(&mut self, body: Table) -> Result<Option<Unit>> {
        let Some(value) = body.get("unit") else { return Ok(None) };
        let (true, table) = switch(value)? else { return Ok(None) };
        let option = |key| table.and_then(|table| table.get(key));
        let mass = option("mass").or(body.get("mass")).map_or(Ok(75.0), |mass| mass.positive(Mass))?;
        let height = option("height").map(|height| height.positive(Length)).transpose()?;
        let skeleton = match option("skeleton").filter(|file| file.as_str() != Some("humanoid")) {
            None => Skeleton::humanoid(height.unwrap_or(1.8), mass),
            Some(file) => {
                let mut bones = self.bones(file)?;
                let own = Skeleton::from_bones(&bones, mass).map_err(|error| file.blame(error))?;
                let scale = height.map_or(1.0, |height| height / own.height());
                for bone in &mut bones {
                    bone.skin.iter_mut().chain([&mut bone.pose.position]).for_each(|point| *point = *point * scale);
                }
                Skeleton::from_bones(&bones, mass)
            }
        };
        let mut unit = Unit::new(skeleton.map_err(|error| value.blame(error))?);
        table.map(|table| table.fill(&mut unit)).transpose()?;
        let id = self.trial.add_body(unit.body(self.stand_in))?;
        self.trial.add_unit(id, unit.clone()).and(self.trial.remove_body(id)).map_err(|error| value.blame(error))?;
        Ok(Some(unit))
    }

    /// A part for each limb, if the body is a unit. A `[[body.part]]` of the same name adds to one.
    pub(super) fn limbs(&mut self, body: Table) -> Result<Option<Vec<Draft>>> {
        let Some(unit) = self.unit(body)? else { return Ok(None) };
        body.forbid(&["shape"], "cannot be given for a unit, whose limbs are its shape")?;
        let limbs = unit.body(self.stand_in).parts.into_iter().zip(unit.skeleton.limbs());
        let mut drafts: Vec<_> = limbs.map(|(part, limb)| Draft::of_node(part, &limb.name)).collect();
        drafts.iter_mut().try_for_each(|draft| self.set_traits(draft, body))?;
        Ok(Some(drafts))
    }
}

pub(super) fn dodge(value: Value) -> Result<Option<Dodge>> {
    let (mut dodge, (on, table)) = (Dodge { speed: 4.0, notice: 1.0 }, switch(value)?);
    if let Some(table) = table {
        table.set("speed", &mut dodge.speed, |speed| Ok(speed.positive(Speed)?.min(100.0)))?;
        table.set("notice", &mut dodge.notice, |notice| notice.positive(Time))?;
    }
    Ok(on.then_some(dodge))
}
