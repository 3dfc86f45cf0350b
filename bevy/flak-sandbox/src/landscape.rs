//! A level clearing among wooded hills, and the things that stand in it.

use crate::art::{Art, Paint, Pattern, mesh};
use crate::scene::InScene;
use avian3d::prelude::*;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use fastrand::Rng;
use std::f32::consts::TAU;

pub const TIMBER: Paint = Paint(Pattern::Planks, 0xa9824f);
pub const BARK: Paint = Paint(Pattern::Bark, 0x65492f);
pub const NEEDLES: [Paint; 2] = [Paint(Pattern::Speckled, 0x35603a), Paint(Pattern::Speckled, 0x487040)];
const SIDE: f32 = 1600.0;
const SAMPLES: u32 = 65;
/// The ground is level within this radius.
const LEVEL: f32 = 140.0;

fn height(x: f32, z: f32) -> f32 {
    let rise = ((x.hypot(z) - LEVEL) / 600.0).clamp(0.0, 1.0);
    let ridges = (x / 130.0 + 1.0).sin() * (z / 170.0).cos()
        + 0.5 * (x / 57.0 + z / 83.0).sin()
        + 0.25 * (z / 31.0 - x / 43.0).sin();
    rise * rise.sqrt() * (95.0 + 55.0 * ridges)
}

/// Copies of some triangles, as one mesh.
#[derive(Default)]
struct Scatter(Vec<Vec3>);

impl Scatter {
    /// A cone's sides, without its base.
    fn cone(&mut self, foot: Vec3, radius: f32, height: f32, sides: u32, turn: f32) {
        let rim = |nth: u32| foot + Quat::from_rotation_y(turn + TAU * nth as f32 / sides as f32) * Vec3::X * radius;
        self.0.extend((0..sides).flat_map(|nth| [rim(nth), rim(nth + 1), foot + Vec3::Y * height]));
    }

    fn mesh(self) -> Mesh {
        let triangles: Vec<_> = (0..self.0.len() as u32 / 3).map(|nth| [3 * nth, 3 * nth + 1, 3 * nth + 2]).collect();
        mesh::faceted(mesh::of_triangles(self.0, &triangles))
    }
}

/// `clear` says where no wood grows, and `bare` where no grass does. The sample at the origin is `sunk`.
pub fn build(
    commands: &mut Commands,
    art: &mut Art,
    clear: impl Fn(Vec2) -> bool,
    bare: impl Fn(Vec2) -> bool,
    sunk: f32,
) -> Result {
    let along = |index: u32| (index as f32 / (SAMPLES - 1) as f32 - 0.5) * SIDE;
    let point = |x, z| Vec3::new(x, height(x, z), z);
    let mut points: Vec<_> = (0..SAMPLES * SAMPLES).map(|i| point(along(i % SAMPLES), along(i / SAMPLES))).collect();
    points[(SAMPLES * SAMPLES / 2) as usize].y -= sunk;
    let halves: Vec<_> = mesh::grid(SAMPLES).collect();
    let hills = flak::Shape::heightfield(SAMPLES as usize, points.iter().map(|point| point.y), [SIDE.into(); 2])?;
    let turf = art.model(mesh::faceted(mesh::of_triangles(points, &halves)), Paint(Pattern::Grass, 0x66853f));
    commands.spawn((InScene, turf, NotShadowCaster, Hittable::of("sand"), HitShape::from(hills)));
    commands.spawn((
        InScene,
        RigidBody::Static,
        Collider::cuboid(600.0, 10.0, 600.0),
        Transform::from_xyz(0.0, -5.0, 0.0),
    ));

    let rng = &mut Rng::with_seed(3);
    let [mut trunks, mut dark, mut light, mut tufts] = [(); 4].map(|()| Scatter::default());
    for _ in 0..620 {
        let at = Vec2::from_angle(TAU * rng.f32()) * (24.0 + 300.0 * rng.f32().powf(2.2));
        if clear(at) {
            continue;
        }
        let (foot, size) = (point(at.x, at.y), 0.8 + 0.7 * rng.f32() + at.length() / 400.0);
        let crown = if rng.bool() { &mut dark } else { &mut light };
        trunks.cone(foot - Vec3::Y, 0.3 * size, 9.0 * size, 4, 0.0);
        for tier in [0.0, 1.0, 2.0] {
            crown.cone(
                foot + Vec3::Y * (1.7 + 1.9 * tier) * size,
                (2.2 - 0.5 * tier) * size,
                3.8 * size,
                6,
                TAU * rng.f32(),
            );
        }
    }
    for _ in 0..900 {
        let at = Vec2::from_angle(TAU * rng.f32()) * 30.0 * rng.f32().powf(0.7);
        for _ in 0..if bare(at) { 0 } else { 4 } {
            let (foot, way) = (Vec3::new(at.x, 0.0, at.y), Quat::from_rotation_y(TAU * rng.f32()));
            let [left, right, tip] = [[0.03, 0.0, -0.022], [0.03, 0.0, 0.022], [0.12, 0.14 + 0.16 * rng.f32(), 0.0]]
                .map(|it| foot + way * Vec3::from(it));
            tufts.0.extend([left, right, tip, right, left, tip]);
        }
    }
    for (scatter, paint) in [(trunks, BARK), (dark, NEEDLES[0]), (light, NEEDLES[1])] {
        commands.spawn((InScene, art.model(scatter.mesh(), paint)));
    }
    let upward = vec![Vec3::Y; tufts.0.len()];
    let tufts = tufts.mesh().with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, upward);
    commands.spawn((InScene, art.model(tufts, Paint(Pattern::Plain, 0x83a04c)), NotShadowCaster));
    Ok(())
}

/// A box that stays where it is, with the middle of its underside at `foot`.
pub fn slab(
    art: &mut Art,
    size: [f32; 3],
    foot: [f32; 3],
    material: &'static str,
    paint: Paint,
) -> impl Bundle + use<> {
    let place = Transform::from_translation(Vec3::from(foot) + Vec3::Y * 0.5 * size[1]);
    (
        InScene,
        art.block(size, paint),
        place,
        RigidBody::Static,
        Collider::cuboid(size[0], size[1], size[2]),
        Hittable::of(material),
    )
}

/// What makes a collider a loose item that is drawn smoothly.
pub fn loose(mass: f32) -> impl Bundle {
    (RigidBody::Dynamic, Mass(mass), Loose::default(), TransformInterpolation)
}

/// A pyramid of light crates.
pub fn crates(commands: &mut Commands, art: &mut Art, foot: Vec3, rows: u8) {
    for (row, nth) in (0..rows).flat_map(|row| (0..rows - row).map(move |nth| (f32::from(row), f32::from(nth)))) {
        let at = foot + Vec3::new((nth + 0.5 * row) * 0.56, row * 0.501, 0.0);
        let battens = [-0.2, 0.2]
            .map(|y| (art.block([0.52, 0.07, 0.52], Paint(Pattern::Bark, 0x7c5a34)), Transform::from_xyz(0.0, y, 0.0)));
        let mut entity = commands.spawn(slab(art, [0.5; 3], at.into(), "plywood", TIMBER));
        entity.insert((loose(3.0), Children::spawn(SpawnIter(battens.into_iter()))));
    }
}
