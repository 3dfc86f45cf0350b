//! Keeps each collider's [`HitShape`] as the collider is: its shape, its scale, and whether it is disabled.

use super::Log;
use super::shapes::{self, is_same_scale};
use crate::simulation::mirror::Owners;
use crate::simulation::{HitShape, Hittable, SwitchedOff};
use avian3d::parry::shape::SharedShape;
use avian3d::prelude::*;
use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use std::sync::Arc;

/// Its [`HitShape`] is not the user's own, but was made from its collider when that had this shape and this scale.
#[derive(Component)]
pub(super) struct FromCollider(SharedShape, Vec3);

/// flak has disabled this collider, and the game has not.
#[derive(Component)]
pub(crate) struct Lifted;

pub(super) fn observe(app: &mut App) {
    app.add_observer(|gone: On<Remove, Collider>, copies: Copies, commands: Commands| {
        drop_copy(gone.entity, copies, commands);
    })
    .add_observer(|added: On<Add, Sensor>, copies: Copies, commands: Commands| {
        drop_copy(added.entity, copies, commands);
    })
    // flak inserts `Lifted` afterwards, so one that is there now means that the game has disabled it as well.
    .add_observer(
        |disabled: On<Insert, ColliderDisabled>, lifted: Query<(), With<Lifted>>, mut commands: Commands| {
            if lifted.contains(disabled.entity) {
                commands.entity(disabled.entity).try_remove::<Lifted>();
            }
        },
    );
}

type Copies<'w, 's> = Query<'w, 's, (), (With<FromCollider>, Allow<Disabled>)>;

fn drop_copy(entity: Entity, copies: Copies, mut commands: Commands) {
    if copies.contains(entity) {
        commands.entity(entity).try_remove::<(HitShape, FromCollider, SwitchedOff)>();
    }
}

pub(super) fn copy(
    mut commands: Commands,
    changed: Query<Entity, (Changed<Collider>, Allow<Disabled>)>,
    adopted: Query<Entity, (Or<(Added<Hittable>, Changed<ChildOf>)>, Allow<Disabled>)>,
    mut solid_again: RemovedComponents<Sensor>,
    colliders: Query<
        (&Collider, Option<&FromCollider>),
        (Without<Sensor>, Or<(Without<HitShape>, With<FromCollider>)>, Allow<Disabled>),
    >,
    owners: Owners,
    mut cache: Local<shapes::Cache>,
) {
    let mut todo: Vec<_> = changed.iter().chain(solid_again.read()).collect();
    todo.extend(adopted.iter().filter(|&entity| owners.of(entity).is_some()).flat_map(|entity| owners.members(entity)));
    todo.sort_unstable();
    todo.dedup();
    for entity in todo {
        let Ok((collider, copied)) = colliders.get(entity) else { continue };
        let is_current = |FromCollider(shape, scale): &FromCollider| {
            Arc::ptr_eq(&shape.0, &collider.shape().0) && is_same_scale(*scale, collider.scale())
        };
        if !copied.is_some_and(is_current) && owners.of(entity).is_some() {
            let refuse = |why: &dyn std::fmt::Display| error!("flak refused the collider of {entity}: {why}");
            let shapes = HitShape(cache.shapes(&shapes::steady_shape(collider), &refuse));
            commands.entity(entity).try_insert((shapes, FromCollider(collider.shape().clone(), collider.scale())));
        }
    }
}

/// A game's own [`HitShape`] and a unit's limbs are hitboxes, and are hit whether or not the collider beside them is on.
pub(super) fn switch(
    mut commands: Commands,
    newly_off: Query<
        Entity,
        (With<ColliderDisabled>, Without<Lifted>, Without<SwitchedOff>, Or<(With<FromCollider>, With<Log>)>),
    >,
    on_again: Query<Entity, (With<SwitchedOff>, Without<ColliderDisabled>)>,
) {
    for entity in &newly_off {
        commands.entity(entity).try_insert(SwitchedOff);
    }
    for entity in &on_again {
        commands.entity(entity).try_remove::<SwitchedOff>();
    }
}
