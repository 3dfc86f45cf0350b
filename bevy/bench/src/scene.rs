//! The core benchmark's ground scene: 2 km of rolling terrain, 2,000 boxes and 1,000 people who walk.

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use fastrand::Rng;
use flak::Shape;
use std::f32::consts::TAU;

pub const DT: f64 = 1.0 / 60.0;
pub const LIFE_TICKS: u32 = 120;
pub const MASS: f64 = 0.0095;
pub const DIAMETER: f64 = 0.0078;
pub const DRAG: f64 = 0.3;
const SIDE: f32 = 2000.0;
const SAMPLES: usize = 257;

pub struct Thing {
    pub shape: Shape,
    pub collider: Collider,
    pub pose: Transform,
    pub velocity: Vec3,
}

fn height(x: f32, z: f32) -> f32 {
    8.0 * (x / 90.0).sin() * (z / 70.0).cos()
}

fn anywhere(rng: &mut Rng, up: f32) -> Vec3 {
    let [x, z] = [(); 2].map(|()| (rng.f32() - 0.5) * SIDE);
    Vec3::new(x, height(x, z) + up, z)
}

pub fn things() -> Result<Vec<Thing>> {
    let rng = &mut Rng::with_seed(1);
    let along = |index: usize| (index as f32 / (SAMPLES - 1) as f32 - 0.5) * SIDE;
    let rows = |sample: &dyn Fn(f32, f32) -> f32| -> Vec<Vec<f32>> {
        (0..SAMPLES).map(|row| (0..SAMPLES).map(|column| sample(along(row), along(column))).collect()).collect()
    };
    let shape = Shape::heightfield(SAMPLES, rows(&|z, x| height(x, z)).concat(), [SIDE.into(); 2])?;
    let collider = Collider::heightfield(rows(&height), Vec3::new(SIDE, 1.0, SIDE));
    let mut things = vec![Thing { shape, collider, pose: Transform::IDENTITY, velocity: Vec3::ZERO }];
    for index in 0..3000 {
        let walks = index >= 2000;
        let size = if walks { Vec3::new(0.5, 1.8, 0.5) } else { [(); 3].map(|()| 2.0 + 10.0 * rng.f32()).into() };
        let pose = Transform::from_translation(anywhere(rng, 0.5 * size.y))
            .with_rotation(Quat::from_rotation_y(TAU * rng.f32()));
        let velocity = if walks { pose.rotation * Vec3::X * 1.4 } else { Vec3::ZERO };
        things.push(Thing {
            shape: Shape::cuboid(size.to_flak())?,
            collider: Collider::cuboid(size.x, size.y, size.z),
            pose,
            velocity,
        });
    }
    Ok(things)
}

/// Keeps a number of bullets in the air. Each has a slot, and is fired again when it ends.
#[derive(Resource, Clone)]
pub struct Gunnery {
    /// Where a shot starts, and its velocity.
    table: Vec<[Vec3; 2]>,
    fired: Vec<u32>,
    opened: usize,
    pub due: Vec<u32>,
    pub hits: u64,
}

impl Gunnery {
    pub fn new(bullets: usize) -> Self {
        let rng = &mut Rng::with_seed(2);
        let mut shot = || {
            let way = Quat::from_rotation_y(TAU * rng.f32()) * Vec3::new(1.0, 0.07 * rng.f32() - 0.01, 0.0);
            [anywhere(rng, 1.6), way.normalize() * (400.0 + 500.0 * rng.f32())]
        };
        Self {
            table: (0..65_521).map(|_| shot()).collect(),
            fired: vec![0; bullets],
            opened: 0,
            due: Vec::new(),
            hits: 0,
        }
    }

    /// This tick's shots. The slots open over the first lifetime, so that they do not all end together.
    pub fn shots(&mut self) -> impl Iterator<Item = (u32, [Vec3; 2])> {
        let opened = (self.opened + self.fired.len().div_ceil(LIFE_TICKS as usize)).min(self.fired.len());
        self.due.extend(self.opened as u32..opened as u32);
        self.opened = opened;
        self.due.drain(..).map(|slot| {
            let fired = &mut self.fired[slot as usize];
            *fired += 1;
            (slot, self.table[(slot as usize + *fired as usize * 7919) % self.table.len()])
        })
    }
}
