//! Avian's colliders as flak's shapes, and flak's impulses as Avian's.
//!
//! Add [`Hittable`] beside a `Collider`, or on any ancestor of it. Sensors are left out.
//!
//! ```
//! use avian3d::prelude::*;
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn build(mut commands: Commands) {
//!     let head = (Collider::sphere(0.12), HitPart::default().damage(4.0), Transform::from_xyz(0.0, 0.9, 0.0));
//!     commands.spawn((RigidBody::Dynamic, Collider::capsule(0.25, 1.0), Hittable::of("water").health(10.0), children![head]));
//! }
//! ```

mod shapes;

pub(crate) use shapes::collider_of;

use crate::simulation::mirror::Owners;
use crate::simulation::{self, Flak, FlakSystems, HitShape, Hittable, report};
use crate::{ToBevy, ToFlak};
use avian3d::prelude::*;
use bevy::prelude::*;
use flak::{Move, Request};

/// Mirrors the colliders under each [`Hittable`], and pushes the rigid bodies that are hit or steered.
/// Add Avian's `PhysicsPlugins` yourself, in the same schedule as the simulation.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct AvianPlugin;

/// Its [`HitShape`] is its collider's, and not the user's own.
#[derive(Component)]
struct FromCollider;

impl Plugin for AvianPlugin {
    fn build(&self, app: &mut App) {
        let schedule = simulation::require(app);
        app.configure_sets(schedule, FlakSystems::Shapes.after(PhysicsSystems::Writeback))
            .add_systems(schedule, (copy_colliders.in_set(FlakSystems::Shapes), push.in_set(FlakSystems::Apply)))
            .add_observer(|gone: On<Remove, Collider>, copies: Copies, commands: Commands| {
                drop_copy(gone.entity, copies, commands);
            })
            .add_observer(|added: On<Add, Sensor>, copies: Copies, commands: Commands| {
                drop_copy(added.entity, copies, commands);
            });
    }
}

type Copies<'w, 's> = Query<'w, 's, (), With<FromCollider>>;

fn drop_copy(entity: Entity, copies: Copies, mut commands: Commands) {
    if copies.contains(entity) {
        commands.entity(entity).try_remove::<(HitShape, FromCollider)>();
    }
}

fn copy_colliders(
    mut commands: Commands,
    changed: Query<Entity, Changed<Collider>>,
    adopted: Query<Entity, Or<(Added<Hittable>, Changed<ChildOf>)>>,
    mut solid_again: RemovedComponents<Sensor>,
    colliders: Query<(&Collider, Has<HitShape>), (Without<Sensor>, Or<(Without<HitShape>, With<FromCollider>)>)>,
    owners: Owners,
    mut cache: Local<shapes::Cache>,
) {
    let mut todo: Vec<_> = changed.iter().chain(solid_again.read()).collect();
    let adopted =
        adopted.iter().filter(|&entity| owners.of(entity).is_some()).flat_map(|entity| owners.members(entity));
    todo.extend(adopted.filter(|&entity| colliders.get(entity).is_ok_and(|(_, copied)| !copied)));
    todo.sort_unstable();
    todo.dedup();
    for entity in todo {
        if let Ok((collider, _)) = colliders.get(entity)
            && owners.of(entity).is_some()
            && let Some(shapes) =
                report(format_args!("the collider of {entity}"), cache.shapes(collider.shape_scaled()))
        {
            commands.entity(entity).try_insert((HitShape(shapes), FromCollider));
        }
    }
}

/// What Avian knows of a body's motion that its poses do not tell.
pub(crate) type Motion = Option<(&'static LinearVelocity, &'static AngularVelocity)>;

/// Adds that to a move over `dt` seconds.
#[inline]
pub(crate) fn complete(to: Move, motion: Option<(&LinearVelocity, &AngularVelocity)>, dt: f32) -> Move {
    match motion {
        Some((velocity, spin)) if to.teleport => to.velocity(velocity.0.to_flak()).spin(spin.0.to_flak()),
        // Two poses cannot tell half a turn or more from the short way round.
        Some((_, spin)) if spin.length() * dt > 3.0 => to.spin(spin.0.to_flak()),
        _ => to,
    }
}

pub(crate) fn push(
    flak: Res<Flak>,
    attached: Query<&ColliderOf>,
    mut bodies: Query<(&RigidBody, Forces), Without<RigidBodyDisabled>>,
) {
    for request in flak.requests() {
        let (part, owner) = match *request {
            Request::Impulse { target, .. } => (flak.part_entity(target.part), flak.entity(target.part.body())),
            Request::Steer { body, .. } => (None, flak.entity(body)),
            _ => continue,
        };
        let rigid = [part, owner].into_iter().find_map(|entity| attached.get(entity?).ok()).map(|of| of.body);
        let Some(entity) = rigid.or(owner) else { continue };
        let Ok((RigidBody::Dynamic, mut forces)) = bodies.get_mut(entity) else { continue };
        match *request {
            Request::Impulse { position, impulse, .. } => {
                forces.apply_linear_impulse_at_point(impulse.to_bevy(), position.to_bevy());
            }
            Request::Steer { force, torque, .. } => {
                forces.apply_force(force.to_bevy());
                forces.apply_torque(torque.to_bevy());
            }
            _ => {}
        }
    }
}
