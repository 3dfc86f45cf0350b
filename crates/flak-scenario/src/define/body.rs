//! `[[body]]`

use std::collections::{BTreeMap, BTreeSet};

use flak::{Body, Pose, Rotation};

use super::Loader;
use super::part::Draft;
use super::places::Places;
use crate::error::{Error, Result};
use crate::grammar::{MESH_OPTIONS, TRAITS};
use crate::read::{Table, Value, near_miss};
use crate::scenario::Jump;
use crate::units::Quantity::{Angle, Length, Speed, Spin, Time};
use crate::{NamedBody, limits};

impl Loader<'_> {
    pub(super) fn bodies<'v>(
        &mut self,
        values: impl Iterator<Item = Value<'v>>,
    ) -> Result<(Vec<NamedBody>, Vec<Jump>)> {
        let (mut bodies, mut jumps, mut places) = (Vec::new(), Vec::new(), BTreeMap::<_, usize>::new());
        for (index, value) in values.enumerate() {
            let table = value.table()?;
            let name = name(table, "body", index)?;
            if places.contains_key(&name) {
                return Err(taken(table, "body", &name));
            }
            let earlier = |base: Value| {
                let (wanted, names) = (base.string()?, places.keys().map(String::as_str));
                places
                    .get(wanted)
                    .copied()
                    .ok_or_else(|| base.locate(near_miss::unknown("earlier body", wanted, names)))
            };
            bodies.push(match table.maybe("base", earlier)? {
                Some(base) => self.copy(table, name.clone(), &bodies[base])?,
                None => self.named_body(table, name.clone())?,
            });
            places.insert(name, index);
            for jump in table.list("jump") {
                jumps.push(self.jump(jump, index)?);
            }
        }
        Ok((bodies, jumps))
    }

    pub(super) fn named_body(&mut self, table: Table, name: String) -> Result<NamedBody> {
        let (parts, named) =
            self.parts(table, &name)?.into_iter().map(|d| (d.part, d.named)).unzip::<_, _, Vec<_>, _>();
        Ok(NamedBody { name, body: self.body(table, Body::new(parts))?, parts: named })
    }

    /// A body that takes its parts, and whatever else it leaves out, from an earlier one.
    fn copy(&mut self, table: Table, name: String, base: &NamedBody) -> Result<NamedBody> {
        let own = [&["shape", "material", "part", "unit"], &TRAITS.names()[..], &MESH_OPTIONS.names()].concat();
        table.forbid(&own, "cannot be given with `base`, whose parts this body has")?;
        let mut parts = base.parts.clone();
        if let [only] = &mut parts[..]
            && only.name == base.name
        {
            only.name.clone_from(&name);
        }
        Ok(NamedBody { name, body: self.body(table, base.body.clone())?, parts })
    }

    fn body(&mut self, table: Table, mut body: Body) -> Result<Body> {
        self.part_count += body.parts.len() as u64;
        table.whole.keeps_within(self.part_count, limits::PARTS, "parts")?;
        place(table, &mut body.pose)?;
        table.fill(&mut body)?;
        table.set("team", &mut body.team, |team| self.definitions.labels.team(team))?;
        table.set("layers", &mut body.layers, |layers| self.definitions.labels.layers(layers))?;
        table.set("vital", &mut body.vital, |vital| {
            vital.keeps_within(vital.items().len() as u64, limits::VITAL, "vital roles for a body")?;
            vital.items().map(|role| self.role(role)).collect()
        })?;
        self.try_body(body.clone(), table)?;
        Ok(body)
    }

    fn parts(&mut self, body: Table, body_name: &str) -> Result<Vec<Draft>> {
        let mut drafts = Vec::new();
        if let Some(limbs) = self.limbs(body)? {
            drafts = limbs;
        } else if body.get("shape").is_some() {
            drafts = self.drafts(body, body_name)?;
            drafts.iter_mut().try_for_each(|draft| self.set_traits(draft, body))?;
            if drafts.iter().all(|draft| draft.node.is_none()) {
                body.forbid(&["part"], "cannot be given for a body that has a `shape`: make that shape a part too")?;
            }
        } else if body.get("part").is_some() {
            body.forbid(&[&TRAITS.names()[..], &MESH_OPTIONS.names()].concat(), "belongs on one of this body's parts")?;
        } else {
            body.forbid(
                &[&["material"], &TRAITS.names()[..], &MESH_OPTIONS.names()].concat(),
                "needs a `shape`, and this body has none",
            )?;
        }

        let mut names: BTreeSet<String> = drafts.iter().map(|draft| draft.named.name.clone()).collect();
        let mut nodes = Nodes::new();
        let mut riders = Vec::new();
        drafts.iter().enumerate().for_each(|(place, draft)| note_node(&mut nodes, place, draft));
        for (index, value) in body.list("part").enumerate() {
            let table = value.table()?;
            let name = name(table, "part", index)?;
            if table.get("shape").is_none() && !nodes.is_empty() {
                self.amend(&mut drafts, &nodes, table, &name)?;
                riders.extend(
                    table
                        .get("parent")
                        .iter()
                        .flat_map(|&parent| nodes[&name].iter().map(move |&place| (place, parent))),
                );
                continue;
            }
            for mut draft in self.drafts(table, &name)? {
                if !names.insert(draft.named.name.clone()) {
                    return Err(taken(table, "part", &draft.named.name));
                }
                // A shield is not made of what its wearer is.
                if table.get("recharge").is_none() {
                    self.set_material(&mut draft, body)?;
                }
                self.finish(&mut draft, table)?;
                note_node(&mut nodes, drafts.len(), &draft);
                riders.extend(table.get("parent").map(|parent| (drafts.len(), parent)));
                drafts.push(draft);
            }
            value.keeps_within(drafts.len() as u64, flak::limits::PARTS, "parts for a body")?;
        }
        let places = Places::new("part", drafts.iter().filter(|_| !riders.is_empty()).map(|draft| &draft.named.name));
        let seats: Vec<_> =
            riders.iter().map(|&(rider, parent)| Ok((rider, places.of(parent)?))).collect::<Result<_>>()?;
        seats.into_iter().for_each(|(rider, parent)| drafts[rider].part.parent = Some(parent));
        Ok(drafts)
    }

    /// A part with no shape adds to the parts that were split from the node of its name.
    fn amend(&mut self, drafts: &mut [Draft], nodes: &Nodes, table: Table, name: &str) -> Result<()> {
        table.forbid(&MESH_OPTIONS.names(), "needs a `shape`, and this part has none")?;
        let Some(places) = nodes.get(name) else {
            let nodes = drafts.iter().filter_map(|draft| draft.node.as_deref());
            return Err(table.need("name")?.locate(near_miss::unknown("node", name, nodes)));
        };
        places.iter().try_for_each(|&place| self.finish(&mut drafts[place], table))
    }

    fn finish(&mut self, draft: &mut Draft, table: Table) -> Result<()> {
        place(table, &mut draft.part.pose)?;
        table.set("user", &mut draft.part.user, |user| user.whole(u64::MAX))?;
        self.set_traits(draft, table)
    }

    fn jump(&mut self, value: Value, body: usize) -> Result<Jump> {
        let table = value.table()?;
        let jump = Jump {
            body,
            time: table.need("time")?.not_negative(Time)?,
            at: table.maybe("at", |at| at.vector(Length))?,
            rotation: table.maybe("rotation", rotation)?,
            velocity: table.maybe("velocity", |velocity| velocity.vector(Speed))?,
            spin: table.maybe("spin", |spin| spin.vector(Spin))?,
        };
        if let (None, None, None, None) = (jump.at, jump.rotation, jump.velocity, jump.spin) {
            return Err(table.missing("at"));
        }
        let [at, velocity, spin] = [jump.at, jump.velocity, jump.spin].map(Option::unwrap_or_default);
        self.try_body(Body::default().pose(at).velocity(velocity).spin(spin), table)?;
        Ok(jump)
    }

    pub(super) fn try_body(&mut self, body: Body, table: Table) -> Result<()> {
        self.trial.add_body(body).and_then(|id| self.trial.remove_body(id)).map_err(|error| table.blame(error))
    }
}

/// The places of a body's parts that were split from nodes, by their own names and by those of the nodes.
type Nodes = BTreeMap<String, BTreeSet<usize>>;

fn note_node(nodes: &mut Nodes, place: usize, draft: &Draft) {
    for name in draft.node.iter().flat_map(|node| [node, &draft.named.name]) {
        nodes.entry(name.clone()).or_default().insert(place);
    }
}

pub(super) fn name(table: Table, what: &str, index: usize) -> Result<String> {
    let Some(value) = table.get("name") else { return Ok(format!("{what} {}", index + 1)) };
    match value.string()? {
        name if name.trim().is_empty() => Err(value.refuse("must not be empty")),
        name => Ok(name.to_owned()),
    }
}

fn taken(table: Table, what: &str, name: &str) -> Error {
    table.get("name").unwrap_or(table.whole).locate(Error::new(format!("another {what} is already named `{name}`")))
}

fn place(table: Table, pose: &mut Pose) -> Result<()> {
    table.set("at", &mut pose.position, |at| at.vector(Length))?;
    table.set("rotation", &mut pose.rotation, rotation)
}

fn rotation(value: Value) -> Result<Rotation> {
    value.vector(Angle).map(Rotation::from_angles)
}
