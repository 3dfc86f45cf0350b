//! Chooses the bodies and parts to draw, and describes them.

use std::collections::{BTreeMap, BTreeSet};

use flak::{BodyId, Event, Geometry, MaterialId, PartId, Pose};
use flak_scenario::{NamedBody, Player};

use super::bodies::all_bodies;
use super::damage::{Damage, Harm, Pool};
use super::sample::rank;
use super::shapes::Shapes;
use super::{Recorder, data, limits};
use crate::firer::ammo_name;

#[derive(Default)]
pub struct Scene {
    pub bodies: Vec<data::Body>,
    pub materials: Vec<String>,
    pub shapes: Vec<data::Shape>,
    /// How many shapes were simplified.
    pub simplified: usize,
    pub body_indices: BTreeMap<BodyId, usize>,
    /// Among their bodies' parts.
    pub part_indices: BTreeMap<PartId, usize>,
}

/// What the page's events, kills and turrets refer to.
pub struct Named {
    parts: BTreeSet<PartId>,
    bodies: BTreeSet<BodyId>,
}

impl Named {
    pub fn new(events: &[&Event], parts: impl Iterator<Item = PartId>, bodies: impl Iterator<Item = BodyId>) -> Self {
        let struck = events.iter().filter_map(|event| Some(event.kind.target()?.part));
        let parts: BTreeSet<PartId> = struck.chain(parts).collect();
        let bodies =
            bodies.chain(parts.iter().map(|part| part.body())).chain(events.iter().filter_map(|it| it.kind.body()));
        Self { bodies: bodies.collect(), parts }
    }
}

impl Scene {
    pub fn new(
        player: &Player,
        Recorder { motions, limbs, damage, fires, refits, .. }: &Recorder,
        wanted: &Named,
    ) -> Self {
        let mut scene = Self::default();
        let (mut shapes, mut materials) = (Shapes::default(), BTreeMap::new());
        let turrets = player.world().turrets().map(|turret| turret.part.body());
        let armed: BTreeSet<BodyId> = turrets.chain(player.world().umbrellas().map(|umbrella| umbrella.body)).collect();
        for (id, (named, chosen)) in choose(player, damage, wanted) {
            let mut parts = Vec::new();
            for index in chosen {
                let (part, names, toll) = (&named.body.parts[index], &named.parts[index], damage.toll(id.part(index)));
                let parents = std::iter::successors(part.parent, |&parent| named.body.parts[parent].parent);
                let pose = parents.fold(part.pose, |pose, parent| named.body.parts[parent].pose * pose);
                let mut material_index =
                    |name| data::index_of(&mut materials, name, || scene.materials.push(data::name(name)));
                let (shape, material) =
                    (shapes.add(&part.shape), material_index(names.material.as_deref().unwrap_or_default()));
                let refits = refits.of(id.part(index)).iter().map(|refit| {
                    (
                        data::seconds(refit.time),
                        shapes.add(&refit.shape),
                        material_index(material_name(refit.material, player)),
                    )
                });
                let refits = refits.collect();
                scene.part_indices.insert(id.part(index), parts.len());
                parts.push(data::Part {
                    name: data::name(&names.name),
                    shape,
                    material,
                    refits,
                    pose: (pose != Pose::IDENTITY).then(|| pose.into()),
                    path: limbs.of(id.part(index)),
                    shield: part.one_way.is_some() || part.recharge.is_some(),
                    integrity: part.integrity,
                    hits: toll.hits,
                    damage: data::rounded(toll.damage, 1e6),
                    conditions: damage.history(Pool::Integrity(id.part(index)), player),
                    fires: fires.of(id.part(index)),
                });
            }
            let toll = damage.body_toll(id);
            scene.body_indices.insert(id, scene.bodies.len());
            scene.bodies.push(data::Body {
                name: data::name(&named.name),
                motion: motions.of(id),
                parts,
                hits: toll.hits,
                damage: data::rounded(toll.damage, 1e6),
                health: damage.history(Pool::Health(id), player),
                harms: Vec::new(),
                out_of_action: damage.out_of_action(id).map(data::seconds),
                team: named.body.team,
                team_name: player.scenario().definitions().team_name(named.body.team).map(data::name),
                armed: armed.contains(&id),
                dynamic: player.is_dynamic(id),
                field: named.body.field.map(data::Field::from),
                added: motions.added(id).map(data::seconds),
                removed: motions.removed(id).map(|time| {
                    data::seconds(damage.out_of_action(id).filter(|_| !player.is_dynamic(id)).unwrap_or(time))
                }),
            });
        }
        // An attacker may come later among the bodies than its victim.
        for (&id, &index) in &scene.body_indices {
            let describe = |harm: Harm| data::Harm {
                by: harm.by.and_then(|by| by.name(player)).map(data::name),
                body: harm.by.and_then(|by| scene.body_indices.get(&by.body()?).copied()),
                ammo: harm.ammo.map(|ammo| data::name(ammo_name(player, ammo))),
                damage: data::rounded(harm.damage, 1e6),
                since: data::seconds(harm.since),
            };
            scene.bodies[index].harms = damage.harms(id).into_iter().take(limits::HARMS).map(describe).collect();
        }
        (scene.shapes, scene.simplified) = shapes.finish();
        scene
    }
}

/// The name of the first of the scenario's materials that is the same as this one. The default has none.
fn material_name(id: MaterialId, player: &Player) -> &str {
    let mut all = player.scenario().definitions().all_materials();
    all.find(|&(_, material)| player.world().material(id).is_ok_and(|own| own == material)).map_or("", |(name, _)| name)
}

/// The ground comes first, then what the page names, then what was hurt most, then any.
fn choose<'a>(player: &'a Player, damage: &Damage, wanted: &Named) -> BTreeMap<BodyId, (&'a NamedBody, Vec<usize>)> {
    let is_ground =
        |part: &flak::Part| matches!(part.shape.geometry(), Geometry::Plane { .. } | Geometry::Heightfield { .. });
    // The bits of numbers that are not negative sort as the numbers do.
    let worst_first = |damage: f64| !damage.to_bits();

    let mut bodies: Vec<_> = all_bodies(player).collect();
    bodies.sort_by_cached_key(|&(id, named)| {
        let ground = named.body.parts.iter().any(is_ground);
        (!ground, !wanted.bodies.contains(&id), worst_first(damage.body_toll(id).damage), rank(id.index() as u64))
    });
    bodies.truncate(limits::BODIES);

    // One body of countless parts leaves room for a part of each body after it.
    let mut room = limits::PARTS;
    let mut chosen = BTreeMap::new();
    for (place, &(id, named)) in bodies.iter().enumerate() {
        let mut parts: Vec<usize> = (0..named.parts.len()).collect();
        if parts.len() > room {
            parts.sort_by_cached_key(|&index| {
                let part = id.part(index);
                (!wanted.parts.contains(&part), worst_first(damage.toll(part).damage), rank(index as u64))
            });
            parts.truncate(room - (bodies.len() - place - 1).min(room / 2));
            parts.sort_unstable();
        }
        room -= parts.len();
        if !parts.is_empty() || named.parts.is_empty() {
            chosen.insert(id, (named, parts));
        }
    }
    chosen
}
