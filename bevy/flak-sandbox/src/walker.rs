//! The player on foot.

use crate::controls::Controls;
use crate::scene::{InScene, Stage};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;

const SPEED: f32 = 4.2;
/// From the middle of the capsule.
const EYE: Vec3 = Vec3::new(0.0, 0.75, 0.0);
/// The player keeps within this many metres of the middle of the scene.
const BOUNDS: f32 = 115.0;

#[derive(Component)]
pub struct Walker;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, walk).add_systems(Update, view.in_set(Stage::Camera));
}

pub fn at(x: f32, z: f32) -> impl Bundle {
    let layers = CollisionLayers::new(LayerMask::DEFAULT, !(FROZEN_LAYER | LIMB_LAYER));
    let slippery = Friction::ZERO.with_combine_rule(CoefficientCombine::Min);
    let capsule =
        (RigidBody::Dynamic, Collider::capsule(0.3, 1.2), Mass(80.0), LockedAxes::ROTATION_LOCKED, layers, slippery);
    // It fires and carries, but is on no layer that can be hit.
    (
        InScene,
        Walker,
        capsule,
        SleepingDisabled,
        TransformInterpolation,
        Hittable::default().layers(0),
        Transform::from_xyz(x, 0.92, z),
    )
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    controls: Res<Controls>,
    time: Res<Time>,
    walker: Single<(&Position, &mut LinearVelocity), With<Walker>>,
) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyD, KeyS, KeyW, ShiftLeft};
    let (position, mut velocity) = walker.into_inner();
    let held = |these: [KeyCode; 2]| f32::from(keys.any_pressed(these));
    let ahead = controls.forward().xz().normalize_or_zero();
    let mut way = ahead * (held([KeyW, ArrowUp]) - held([KeyS, ArrowDown]))
        + ahead.perp() * (held([KeyD, ArrowRight]) - held([KeyA, ArrowLeft]));
    if position.xz().length() > BOUNDS {
        way = -position.xz();
    }
    let mut level = velocity.xz();
    level.smooth_nudge(
        &(way.normalize_or_zero() * SPEED * if keys.pressed(ShiftLeft) { 1.8 } else { 1.0 }),
        14.0,
        time.delta_secs(),
    );
    velocity.0 = Vec3::new(level.x, velocity.y, level.y);
}

pub fn view(
    controls: Res<Controls>,
    walker: Single<&Transform, With<Walker>>,
    mut camera: Single<&mut Transform, (With<FlakCamera>, Without<Walker>)>,
) {
    **camera = Transform::from_translation(walker.translation + EYE).with_rotation(controls.look());
}
