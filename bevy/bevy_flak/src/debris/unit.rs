//! The component that makes a unit.

use crate::ToFlak;
use crate::simulation::{Flak, FlakBody, MadeOf, Poses, report};
use avian3d::prelude::*;
use bevy::prelude::*;
use flak::{ForceField, Takes, Unit};

/// Makes an entity a unit: one capsule while it stands, and a ragdoll when it is knocked down. Its origin is the middle
/// of the capsule, and its face is toward +Z, so put its model on a child that is half its height lower.
///
/// It keeps any rigid body and capsule collider that you give it, and otherwise gets a dynamic one that stays upright.
/// Descendants whose `Name`s are its limbs' are its bones: hits follow them as you animate them, and the ragdoll
/// takes them over when it falls. It is read once, when its body is made, and needs no [`Hittable`](crate::Hittable).
#[derive(Component, Clone, Debug)]
#[require(Transform)]
#[non_exhaustive]
pub struct FlakUnit {
    /// Its skeleton and its timings. By default a person of 1.8 m and 75 kg.
    pub unit: Unit,
    /// What its limbs are made of. By default they are as dense as water.
    pub material: MadeOf,
    /// At 0 it is defeated. By default it has no pool, and only [`defeat`](flak::World::defeat) does that.
    pub health: Option<f64>,
    /// Whose side it is on. By default 0.
    pub team: u32,
    /// What it does to the projectiles round it. By default nothing.
    pub field: Option<ForceField>,
    /// How strongly it draws homing shots. By default 1.
    pub signature: f64,
    /// How much its limbs take of each kind of damage. For a kind that is not listed, their material says.
    pub takes: Vec<Takes>,
    /// Its mass, while its skeleton has yet to come from its skin.
    pub(super) unfitted: Option<f64>,
}

impl Default for FlakUnit {
    fn default() -> Self {
        Self::new(Unit::default())
    }
}

impl FlakUnit {
    /// With this skeleton and these timings.
    pub fn new(unit: Unit) -> Self {
        Self {
            unit,
            material: "water".into(),
            health: None,
            team: 0,
            field: None,
            signature: 1.0,
            takes: Vec::new(),
            unfitted: None,
        }
    }

    /// A unit of `mass` kg whose skeleton is made from the skinned model under it, such as a glTF scene, as soon as that
    /// has loaded. The pose in which it is first seen is taken as its pose at rest.
    #[cfg(feature = "skins")]
    pub fn skinned(mass: f64) -> Self {
        Self { unfitted: Some(mass), ..Self::default() }
    }

    setters! {
        material: MadeOf, health: f64, team: u32, field: ForceField, signature: f64, takes: impl Into<Vec<Takes>>,
    }
}

/// It has been made a unit, or refused, since this many [`Flak::resets`].
#[derive(Component)]
pub(super) struct Enlisted(u32);

/// The radius and the height of a unit's own capsule.
pub(super) fn capsule(collider: Option<&Collider>) -> Option<[f64; 2]> {
    let shape = crate::avian::steady_shape(collider?);
    let capsule = shape.as_capsule()?;
    Some([capsule.radius, capsule.height() + 2.0 * capsule.radius].map(f64::from))
}

pub(super) fn enlist(
    mut commands: Commands,
    mut flak: ResMut<Flak>,
    units: Query<(Entity, &FlakUnit, Option<&Enlisted>, Option<&Collider>, Has<RigidBody>)>,
    poses: Poses,
) {
    for (entity, wanted, enlisted, collider, is_rigid) in &units {
        if wanted.unfitted.is_some() || enlisted.is_some_and(|since| since.0 == flak.resets()) {
            continue;
        }
        let mut commands = commands.entity(entity);
        commands.insert(Enlisted(flak.resets()));
        let mut unit = wanted.unit.clone();
        [unit.radius, unit.height] = capsule(collider).unwrap_or([unit.radius, unit.height]);
        let material = flak.resolve(&wanted.material);
        let material = report(format_args!("the material of {entity}"), material).unwrap_or(flak.absorb());
        let mut body = unit.body(material).pose(poses.global(entity).to_flak()).team(wanted.team).size(0.0);
        (body.health, body.user) = (wanted.health, entity.to_bits());
        (body.field, body.signature) = (wanted.field, wanted.signature);
        body.parts.iter_mut().for_each(|limb| limb.takes.clone_from(&wanted.takes));
        let (radius, height, mass) = (unit.radius as f32, unit.height as f32, unit.skeleton.mass() as f32);
        let added = flak.add_body(body).and_then(|body| {
            flak.add_unit(body, unit).inspect_err(|_| _ = flak.remove_body(body))?;
            Ok(body)
        });
        let Some(body) = report(format_args!("the unit {entity}"), added) else { continue };

        commands.remove::<super::ragdoll::Ragdoll>().insert((FlakBody(body), super::bones::Bones::default()));
        if collider.is_none() {
            commands.insert(Collider::capsule(radius, (height - 2.0 * radius).max(0.0)));
        }
        if !is_rigid {
            commands.insert_if_new((LockedAxes::ROTATION_LOCKED, Mass(mass), RigidBody::Dynamic));
        }
        // One that was down when the world was reset stands again.
        commands.queue(|mut unit: EntityWorldMut| super::requests::resume(&mut unit));
    }
}
