//! Avian's colliders as flak's shapes, and flak's impulses as Avian's.
//!
//! Add [`Hittable`](crate::Hittable) beside a `Collider`, or on any ancestor of it. Sensors and disabled colliders stop
//! no shot, and flak keeps the time of `Time<Physics>`.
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

mod colliders;
mod shapes;

pub(crate) use colliders::Lifted;
pub(crate) use shapes::{collider_of, steady_shape};

use crate::simulation::{self, Flak, FlakSystems};
use crate::{ToBevy, ToFlak};
use avian3d::prelude::*;
use bevy::prelude::*;
use flak::{Move, Request};
use std::time::Duration;

/// Mirrors the colliders under each [`Hittable`](crate::Hittable), and pushes the rigid bodies that are hit or steered.
/// Add Avian's `PhysicsPlugins` yourself, in the same schedule as the simulation.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct AvianPlugin;

impl Plugin for AvianPlugin {
    fn build(&self, app: &mut App) {
        let schedule = simulation::require(app);
        let copy = (follow_clock, (colliders::copy, colliders::switch).chain());
        app.configure_sets(schedule, FlakSystems::Shapes.after(PhysicsSystems::Writeback))
            .add_systems(schedule, (copy.in_set(FlakSystems::Shapes), push.in_set(FlakSystems::Apply)))
            .add_plugins(colliders::observe);
    }
}

/// Gives flak the tick that Avian has just taken. A game steps paused physics by advancing its clock by hand.
fn follow_clock(
    mut flak: ResMut<Flak>,
    time: Res<Time>,
    physics: Option<Res<Time<Physics>>>,
    mut last: Local<Option<Duration>>,
) {
    flak.physics_step = physics.map(|physics| {
        let before = last.replace(physics.elapsed()).unwrap_or(physics.elapsed());
        match physics.is_paused() {
            true => physics.elapsed().saturating_sub(before).as_secs_f64(),
            false => time.delta_secs_f64() * physics.relative_speed_f64(),
        }
    });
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

/// A log of a [felled](flak::World::fell) tree, which is spawned with a collider as the tree is despawned.
/// Give it a model when it is `Added`.
#[derive(Component, Clone, Debug)]
#[non_exhaustive]
pub struct Log {
    /// The entity that the tree was.
    pub tree: Entity,
    /// Its shape.
    pub shape: flak::Shape,
}
