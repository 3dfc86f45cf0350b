//! `[[body.part]]`, and the same keys on a body that has one shape.

use flak::{Blocks, Body, OneWay, Part, Recharge, Role};

use super::labels::Labels;
use super::{Loader, adopt};
use crate::NamedPart;
use crate::error::Result;
use crate::read::{Table, Value};
use crate::units::Quantity::{Force, Number};

/// A part that is being read.
pub(super) struct Draft {
    pub part: Part,
    pub named: NamedPart,
    /// The node of a mesh that it was split from.
    pub node: Option<String>,
    /// Its material comes from the mesh's, so `material` does not set it.
    mapped: bool,
}

impl Draft {
    /// A part that has been read, to change.
    pub fn of(part: Part, named: NamedPart) -> Self {
        Self { part, named, node: None, mapped: false }
    }

    /// A part that is made for the body, and that a `[[body.part]]` of its name adds to.
    pub fn of_node(part: Part, name: &str) -> Self {
        let named = NamedPart { name: name.to_owned(), material: None, mesh: None, burst: None };
        Self { part, named, node: Some(name.to_owned()), mapped: false }
    }
}

impl Loader<'_> {
    /// The parts that the `shape` in `table` makes.
    pub(super) fn drafts(&mut self, table: Table, name: &str) -> Result<Vec<Draft>> {
        let solids = self.shape(table)?;
        let mut nodes: Vec<_> = solids.iter().map(|solid| solid.node.clone()).collect();
        nodes.sort_unstable();
        let drafts = solids.into_iter().map(|solid| {
            let shares_node = nodes.get(nodes.partition_point(|node| *node < solid.node) + 1) == Some(&solid.node);
            let name = solid.node.as_deref().unwrap_or(name);
            let name = match &solid.material {
                Some(material) if shares_node => format!("{name}/{material}"),
                _ => name.to_owned(),
            };
            let mapped = solid.material.is_some();
            let named = NamedPart { name, material: solid.material, mesh: solid.mesh, burst: None };
            Draft { part: Part::new(solid.shape, self.stand_in), named, node: solid.node, mapped }
        });
        Ok(drafts.collect())
    }

    pub(super) fn set_material(&mut self, draft: &mut Draft, table: Table) -> Result<()> {
        let adopt = |value| adopt(value, "material", &mut self.definitions.materials, &self.catalogue.materials);
        if let Some(name) = table.maybe("material", adopt)?.filter(|_| !draft.mapped) {
            draft.named.material = Some(name);
        }
        Ok(())
    }

    /// Gives a part the material and the traits in `table`.
    pub(super) fn set_traits(&mut self, draft: &mut Draft, table: Table) -> Result<()> {
        self.set_material(draft, table).and(self.doubt_kinds(table))?;
        let part = &mut draft.part;
        table.fill(part)?;
        table.set("role", &mut part.role, |role| self.role(role).map(Some))?;
        table.set("one_way", &mut part.one_way, one_way)?;
        table.set("blocks", &mut part.blocks, blocks)?;
        table.maybe("takes", |value| super::material::takes(value, &mut part.takes))?;
        table.set("recharge", &mut part.recharge, recharge)?;
        if let Some((name, ammo)) = table.maybe("burst", |ammo| self.trial_ammo(ammo))? {
            (draft.named.burst, part.burst) = (Some(name), Some(ammo));
        }
        self.try_body(Body::new([unseated(part)]), table)
    }

    pub(super) fn role(&mut self, value: Value) -> Result<Role> {
        let (role, name) = (self.definitions.labels.role(value)?, value.string()?);
        if let (Role::Custom(_), Some(like)) = (role, Labels::role_like(name)) {
            self.warn(value, format_args!("`{name}` is taken as a role of your own; did you mean `{like}`?"));
        }
        Ok(role)
    }
}

/// A part that can be tried by itself.
fn unseated(part: &Part) -> Part {
    let mut part = part.clone();
    part.parent = None;
    part
}

fn blocks(value: Value) -> Result<Blocks> {
    value.items().try_fold(Blocks::NOTHING, |blocks, word| {
        Ok(match word.word()? {
            "shots" => blocks.shots(true),
            "sight" => blocks.sight(true),
            "blast" => blocks.blast(true),
            _ => blocks.fuzes(true),
        })
    })
}

fn one_way(value: Value) -> Result<Option<OneWay>> {
    match value.as_bool() {
        Some(on) => Ok(on.then_some(OneWay::Outward)),
        None if value.is_array() => Ok(Some(OneWay::Along(value.vector(Number)?))),
        None if value.as_str().is_some() => value.word().map(|_| Some(OneWay::Outward)),
        None => Err(value.expected("true, false or a direction")),
    }
}

fn recharge(value: Value) -> Result<Option<Recharge>> {
    if !value.is_table() {
        return Ok(Some(Recharge::new(value.number(Force)?, 0.0)));
    }
    let mut recharge = None;
    value.fill_optional(&mut recharge)?;
    Ok(recharge)
}
