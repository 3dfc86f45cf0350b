//! `[debris]`, and the keys that make a body dynamic, an item or a tree, or have it do something at a time.

use flak::{BodyId, Debris, Felling, Item, Response, Vec3};

use super::Loader;
use super::places::Places;
use crate::NamedBody;
use crate::error::Result;
use crate::physics::{BodyPhysics, Cue, Physics, Rigid, ScriptedAction};
use crate::read::{Table, Value, near_miss};
use crate::units::Quantity::{Length, Mass, Momentum, Number, Speed, Time};

/// A key that is `true`, `false` or a table of options: whether it is on, and that table.
pub(super) fn switch<'a>(value: Value<'a>) -> Result<(bool, Option<Table<'a>>)> {
    match value.as_bool() {
        Some(on) => Ok((on, None)),
        None if value.is_table() => Ok((true, Some(value.table()?))),
        None => Err(value.expected("true, false or a table")),
    }
}

impl Loader<'_> {
    /// It is read after all the bodies, since one may pick up a later one.
    pub(super) fn physics<'v>(
        &mut self,
        files: &[Table],
        values: impl Iterator<Item = Value<'v>>,
        bodies: &[NamedBody],
        duration: Option<f64>,
    ) -> Result<Physics> {
        let (mut physics, keys) = (Physics::default(), crate::grammar::PHYSICS.names());
        for file in files {
            file.maybe("debris", |value| self.debris(value, &mut physics.debris))?;
        }
        let names = Places::bodies(bodies);
        let tables = values.map(|value| value.table()).collect::<Result<Vec<_>>>()?;
        for (&table, named) in tables.iter().zip(bodies) {
            let base = table.maybe("base", |base| Ok(physics.body_physics[names.of(base)?].clone()))?;
            let mut nature = base.unwrap_or_default();
            if keys.iter().any(|key| table.get(key).is_some()) {
                let id = self.trial.add_body(named.body.clone())?;
                self.nature(&mut nature, table, named, id)?;
                self.trial.remove_body(id)?;
            }
            if nature.rigid.is_some() {
                table.forbid(&["pilot"], "cannot be given for a dynamic body, which the engine moves")?;
            }
            physics.body_physics.push(nature);
        }
        for (body, &table) in tables.iter().enumerate() {
            let actions = actions(table, body, bodies, &names, &physics.body_physics)?;
            if let Some(end) = duration
                && let Some((time, _)) = actions.iter().find(|(time, _)| *time >= end)
            {
                self.warn(
                    table.whole,
                    format_args!("what is set for {time} s is not done: the scenario ends at {end} s"),
                );
            }
            physics.cues.extend(actions.into_iter().map(|(time, action)| Cue { time, body, action }));
        }
        physics.cues.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(physics)
    }

    fn debris(&mut self, value: Value, debris: &mut Debris) -> Result<()> {
        let table = value.table()?;
        table.set("budget", &mut debris.budget, |budget| Ok(budget.count()? as usize))?;
        table.set("solid", &mut debris.solid, |solid| self.definitions.labels.layers(solid))
    }

    fn nature(&mut self, nature: &mut BodyPhysics, table: Table, named: &NamedBody, id: BodyId) -> Result<()> {
        table.set("unit", &mut nature.unit, |_| self.unit(table))?;
        table.set("dodge", &mut nature.dodge, super::unit::dodge)?;
        table.set("item", &mut nature.item, |value| item(value, Item::default()))?;
        table.set("fell", &mut nature.felling, |value| felling(value, named).map(Some))?;
        if nature.unit.is_some() {
            table.forbid(&["item", "fell"], "cannot be given for a unit")?;
        } else {
            table.forbid(&["dodge", "knock_back", "walk"], "is only for a body that has `unit = true`")?;
        }
        if let Some((item, value)) = nature.item.zip(table.get("item")) {
            self.trial.add_item(id, item).map_err(|error| value.blame(error))?;
        }
        if let Some(((_, felling), value)) = nature.felling.zip(table.get("fell")) {
            self.trial.fell(id, felling).map_err(|error| value.blame(error))?;
        }

        let dynamic = table.maybe("dynamic", switch)?;
        let options = dynamic.and_then(|(_, options)| options);
        let mass = table.get("mass").or(options.and_then(|options| options.get("mass")));
        let needs_it = nature.item.is_some() || nature.unit.is_some() || nature.felling.is_some() || mass.is_some();
        if !dynamic.map_or(needs_it || nature.rigid.is_some(), |(on, _)| on) {
            nature.rigid = None;
            return if needs_it {
                table.forbid(&["dynamic"], "must be true for an item, a unit, a tree or a body with a mass")
            } else {
                Ok(())
            };
        }
        let is_bounded = |part: &flak::Part| {
            !matches!(part.shape.geometry(), flak::Geometry::Plane { .. } | flak::Geometry::Heightfield { .. })
        };
        if named.body.parts.is_empty() || !named.body.parts.iter().all(is_bounded) {
            return table.forbid(&["dynamic", "mass"], "needs a shape other than a plane or a heightfield");
        }
        let material = named.parts[0].material.as_ref().and_then(|name| self.definitions.materials.get(name));
        let density = match material.map(|material| material.response) {
            Some(Response::Newton { density, .. } | Response::Poncelet { density, .. }) => density,
            _ => 500.0,
        };
        let fresh = Rigid { mass: None, density, friction: 0.6, restitution: 0.0, damping: 0.5, rooted: false };
        let rigid = nature.rigid.get_or_insert(fresh);
        rigid.rooted = nature.felling.is_some();
        let mass = mass.map(|mass| within(mass, mass.positive(Mass)?, 1e-6, 1e12)).transpose()?;
        rigid.mass = nature.unit.as_ref().map(|unit| unit.skeleton.mass()).or(mass).or(rigid.mass);
        if let Some(options) = options {
            let number = |most: f64| move |value: Value| within(value, value.number(Number)?, 0.0, most);
            options.set("friction", &mut rigid.friction, number(100.0))?;
            options.set("restitution", &mut rigid.restitution, number(1.0))?;
            options.set("damping", &mut rigid.damping, number(1000.0))?;
        }
        Ok(())
    }
}

fn within(value: Value, number: f64, least: f64, most: f64) -> Result<f64> {
    let refusal = || value.refuse(format_args!("must be from {least} to {most}, not {number:?}"));
    (least..=most).contains(&number).then_some(number).ok_or_else(refusal)
}

/// A vector of at most this length on each axis.
fn bounded(value: Value, quantity: crate::units::Quantity, most: f64) -> Result<Vec3> {
    let vector = value.vector(quantity)?;
    let is_within = vector.to_array().iter().all(|x| x.abs() <= most);
    is_within.then_some(vector).ok_or_else(|| value.refuse(format_args!("must be at most {most:e} along each axis")))
}

fn item(value: Value, mut item: Item) -> Result<Option<Item>> {
    let (on, table) = switch(value)?;
    table.map(|table| table.fill(&mut item)).transpose()?;
    Ok(on.then_some(item))
}

fn felling(value: Value, named: &NamedBody) -> Result<(Option<f64>, Felling)> {
    let mut felling = Felling::toward(Vec3::X);
    let (true, Some(table)) = switch(value)? else {
        return value
            .as_bool()
            .filter(|&on| on)
            .map(|_| (None, felling))
            .ok_or_else(|| value.expected("true or a table"));
    };
    table.set("direction", &mut felling.toward, |direction| direction.vector(Number))?;
    table.set("trunk", &mut felling.trunk, |trunk| Places::parts(named).of(trunk))?;
    table.fill(&mut felling)?;
    table.set("logs", &mut felling.logs, |logs| Ok(item(logs, Item::default())?.unwrap_or_default()))?;
    Ok((table.maybe("time", |time| time.not_negative(Time))?, felling))
}

/// What a body does, and when.
fn actions(
    body: Table,
    index: usize,
    bodies: &[NamedBody],
    names: &Places,
    body_physics: &[BodyPhysics],
) -> Result<Vec<(f64, ScriptedAction)>> {
    let mut actions = Vec::new();
    actions
        .extend(body_physics[index].felling.and_then(|(time, felling)| Some((time?, ScriptedAction::Fell(felling)))));
    let mut each = |key, read: &dyn Fn(Table) -> Result<ScriptedAction>| {
        body.list(key).try_for_each(|value| {
            let table = value.table()?;
            actions.push((table.maybe("time", |time| time.not_negative(Time))?.unwrap_or(0.0), read(table)?));
            Ok::<_, crate::Error>(())
        })
    };
    let parts = Places::parts(&bodies[index]);
    each("knock_back", &|table| {
        let chest = usize::from(bodies[index].parts.len() > 1);
        let part = table.maybe("part", |part| parts.of(part))?.unwrap_or(chest);
        Ok(ScriptedAction::KnockBack { part, impulse: bounded(table.need("impulse")?, Momentum, 1e30)? })
    })?;
    each("walk", &|table| Ok(ScriptedAction::Walk(bounded(table.need("velocity")?, Speed, 100.0)?)))?;
    each("pick_up", &|table| {
        let item = table.maybe("item", |item| item_name(item, index, bodies, names, body_physics))?;
        Ok(ScriptedAction::PickUp { item, at: table.maybe("at", |at| bounded(at, Length, 1e4))? })
    })?;
    each("drop", &|table| {
        Ok(ScriptedAction::Drop(table.maybe("velocity", |throw| bounded(throw, Speed, 400.0))?.unwrap_or_default()))
    })?;
    actions.extend(body.maybe("defeat", |time| Ok((time.not_negative(Time)?, ScriptedAction::Defeat)))?);
    Ok(actions)
}

/// That of another body that is an item, or of a log such as `pine log 2`.
fn item_name(
    value: Value,
    carrier: usize,
    bodies: &[NamedBody],
    names: &Places,
    body_physics: &[BodyPhysics],
) -> Result<String> {
    let name = value.string()?;
    let tree = name.rsplit_once(" log ").filter(|(_, number)| number.parse::<u32>().is_ok_and(|number| number > 0));
    let is_item = |&body: &usize| body != carrier && body_physics[body].item.is_some();
    let is_log = tree.and_then(|(tree, _)| names.get(tree)).is_some_and(|tree| body_physics[tree].felling.is_some());
    if !is_log && names.get(name).filter(is_item).is_none() {
        let items = (0..bodies.len()).filter(is_item).map(|body| bodies[body].name.as_str());
        return Err(value.locate(near_miss::unknown("item", name, items)));
    }
    Ok(name.to_owned())
}
