//! Trees, tents and the fire.

use crate::art::{Art, Paint, Pattern, mesh};
use crate::landscape::{self, BARK, NEEDLES};
use crate::scene::InScene;
use avian3d::prelude::*;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Geometry, Shape};
use std::f32::consts::TAU;

pub const FIRE: Vec3 = Vec3::new(2.0, 0.0, -7.0);
const HEARTWOOD: Paint = Paint(Pattern::Speckled, 0xd9b678);
const STUMP: f32 = 0.25;

/// How many more blows it takes.
#[derive(Component)]
pub struct Tree(pub u32);

/// Its phase.
#[derive(Component)]
pub struct Flame(f32);

fn tree(commands: &mut Commands, art: &mut Art, x: f32, z: f32, height: f32) {
    let stump = (
        art.rod(0.2, STUMP, BARK),
        children![art.rod(0.175, STUMP + 0.004, HEARTWOOD)],
        Collider::cylinder(0.2, STUMP),
    );
    commands.spawn((InScene, stump, RigidBody::Static, Hittable::of("pine"), Transform::from_xyz(x, 0.5 * STUMP, z)));
    let trunk =
        (art.rod(0.18, height, BARK), Collider::cylinder(0.18, height), ColliderDensity(600.0), RigidBody::Static);
    let mut tree = commands.spawn((
        InScene,
        Tree(3),
        trunk,
        TransformInterpolation,
        Hittable::of("pine"),
        Transform::from_xyz(x, STUMP + 0.5 * height, z),
    ));
    for tier in 0..4_u8 {
        let share = f32::from(tier) / 3.0;
        let boughs = mesh::faceted(Cone::new(1.7 - 0.95 * share, 2.6 - 0.5 * share).mesh().resolution(7));
        let place = Transform::from_xyz(0.0, height * 0.5 * share + 0.1, 0.0)
            .with_rotation(Quat::from_rotation_y(x + f32::from(tier)));
        tree.with_child((art.model(boughs, NEEDLES[usize::from(tier % 2)]), place));
    }
}

fn tent(commands: &mut Commands, art: &mut Art, at: Vec3, paint: u32) -> Result {
    let prism = |width: f32, height: f32, length: f32| {
        [-length, length].map(|z| [[-width, 0.0, z], [width, 0.0, z], [0.0, height, z]]).concat()
    };
    let canvas = art.model(mesh::of_shape(&Shape::hull(prism(1.6, 2.1, 1.8))?), Paint(Pattern::Speckled, paint));
    let door = art.model(mesh::of_shape(&Shape::hull(prism(0.6, 1.75, 1.81))?), Paint(Pattern::Plain, 0x2a241c));
    let poles = [-1.85, 1.85].map(|z| (art.rod(0.03, 2.4, BARK), Transform::from_xyz(0.0, 1.2, z)));
    let collider =
        Collider::convex_hull(prism(1.6, 2.1, 1.8).into_iter().map(Vec3::from).collect()).ok_or("a tent is flat")?;
    let place = Transform::from_translation(at).looking_at(FIRE, Vec3::Y);
    let fittings = Children::spawn((Spawn(door), SpawnIter(poles.into_iter())));
    commands.spawn((InScene, canvas, place, RigidBody::Static, collider, Hittable::of("plywood"), fittings));
    Ok(())
}

pub fn build(commands: &mut Commands, art: &mut Art) -> Result {
    for (x, z, height) in [
        (-3.0, -1.0, 6.4),
        (-8.0, 1.0, 7.6),
        (-10.5, -9.0, 6.6),
        (10.0, -2.0, 7.8),
        (7.0, 4.0, 6.2),
        (12.5, -11.0, 7.0),
        (-5.5, -17.0, 8.0),
    ] {
        tree(commands, art, x, z, height);
    }
    for (at, paint) in [([-2.5, 0.0, -13.5], 0xd8c9a3), ([3.5, 0.0, -15.0], 0xb5583c), ([9.0, 0.0, -12.0], 0xd8c9a3)] {
        tent(commands, art, at.into(), paint)?;
    }
    landscape::crates(commands, art, Vec3::new(5.6, 0.0, -6.0), 3);

    for nth in 0..9_u8 {
        let turn = Quat::from_rotation_y(TAU * f32::from(nth) / 9.0);
        let stone = art.model(mesh::faceted(Sphere::new(0.17).mesh().ico(0)?), Paint(Pattern::Speckled, 0x8a8a88));
        commands.spawn((
            InScene,
            stone,
            Transform::from_translation(FIRE + turn * Vec3::new(0.6, 0.06, 0.0)).with_rotation(turn * turn),
        ));
        let stick = Transform::from_translation(FIRE + turn * Vec3::new(0.2, 0.18, 0.0))
            .with_rotation(turn * Quat::from_rotation_z(0.75));
        commands.spawn((InScene, art.rod(0.04, 0.6, Paint(Pattern::Bark, 0x3a2a1e)), stick));
        let flame = art.model(
            mesh::faceted(Cone::new(0.13, 0.6).mesh().resolution(5).anchor(bevy::mesh::ConeAnchor::Base)),
            Paint(Pattern::Glowing, [0xd8601c, 0xd8922c][usize::from(nth % 2)]),
        );
        let place = Transform::from_translation(FIRE + turn * Vec3::new(0.02 * f32::from(nth), 0.12, 0.0));
        commands.spawn((InScene, Flame(f32::from(nth)), flame, NotShadowCaster, place));
    }
    Ok(())
}

pub fn burn(time: Res<Time>, mut flames: Query<(&Flame, &mut Transform)>) {
    for (flame, mut transform) in &mut flames {
        transform.scale.y =
            1.15 - 0.06 * flame.0 + 0.22 * (time.elapsed_secs_wrapped() * (5.0 + 0.6 * flame.0) + flame.0).sin();
    }
}

pub fn dress_logs(mut commands: Commands, mut art: Art, logs: Query<(Entity, &Log), Added<Log>>) {
    for (entity, log) in &logs {
        let mut entity = commands.entity(entity);
        entity.insert((InScene, art.model(mesh::of_shape(&log.shape), BARK)));
        if let Geometry::Cylinder { radius, height, .. } = log.shape.geometry() {
            entity.with_child(art.rod(0.86 * radius as f32, height as f32 + 0.006, HEARTWOOD));
        }
    }
}
