//! The scenes. Each runs at 60 Hz, with rifle bullets that leave at 400 to 900 m/s and last until they hit or for 2 s.

mod building;
mod ground;
mod room;
mod space;
mod town;

pub use building::{building, limb_shapes, nearly_level, on_a_floor, player};
use fastrand::Rng;
use flak::{Environment, Geometry, Pose, Rotation, Shape, Vec3};
pub use {ground::ground, room::room, space::space, town::buildings, town::town};

pub const DT: f64 = 1.0 / 60.0;
pub const LIFE_TICKS: u32 = 120;
/// The bullets' G7 ballistic coefficient.
pub const BC: f64 = 0.2;

pub struct Scene {
    pub name: &'static str,
    pub environment: Environment,
    pub things: Vec<Thing>,
    /// Where a shot starts, and which way it goes.
    pub aim: fn(&mut Rng) -> (Vec3, Vec3),
}

/// Where something is at a time.
pub type Course = Box<dyn Fn(f64) -> Pose>;

pub struct Thing {
    pub parts: Vec<(Shape, Pose)>,
    pub start: Pose,
    pub course: Option<Course>,
}

impl Thing {
    fn still(shape: Shape, pose: impl Into<Pose>) -> Self {
        Self { parts: vec![(shape, Pose::IDENTITY)], start: pose.into(), course: None }
    }

    fn moving(parts: Vec<(Shape, Pose)>, course: impl Fn(f64) -> Pose + 'static) -> Self {
        Self { parts, start: course(0.0), course: Some(Box::new(course)) }
    }
}

#[derive(Clone, Copy)]
pub struct Launch {
    pub slot: u32,
    pub from: Vec3,
    pub direction: Vec3,
    pub speed: f64,
}

impl Scene {
    /// A slot's nth shot.
    pub fn shot(&self, slot: u32, nth: u32) -> Launch {
        let mut rng = Rng::with_seed(Rng::with_seed(u64::from(slot) << 32 | u64::from(nth)).u64(..));
        let (from, direction) = (self.aim)(&mut rng);
        Launch { slot, from, direction: direction / direction.length(), speed: between(&mut rng, 400.0, 900.0) }
    }

    /// Where each thing that moves is at a time.
    pub fn poses(&self, time: f64) -> impl Iterator<Item = (usize, Pose)> {
        self.things.iter().enumerate().filter_map(move |(index, thing)| Some((index, thing.course.as_ref()?(time))))
    }

    pub fn triangles(&self) -> usize {
        self.things.iter().flat_map(|thing| &thing.parts).map(|(shape, _)| triangles(shape).1.len()).sum()
    }
}

/// A box, heightfield or mesh as vertices and triangles.
pub fn triangles(shape: &Shape) -> (Vec<Vec3>, Vec<[u32; 3]>) {
    match shape.geometry() {
        Geometry::Mesh { vertices, triangles, .. } => (vertices.to_vec(), triangles.to_vec()),
        Geometry::Cuboid { size, .. } => {
            let side = |i: u32, bit: u32| f64::from(i >> bit & 1) - 0.5;
            let corners = (0..8).map(|i| Vec3::new(side(i, 0) * size.x, side(i, 1) * size.y, side(i, 2) * size.z));
            let quads = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
            (corners.collect(), quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect())
        }
        Geometry::Heightfield { columns, heights, size, .. } => {
            let (across, rows) = (columns as u32, (heights.len() / columns) as u32);
            let place = |index: u32, count: u32, size: f64| (f64::from(index) / f64::from(count - 1) - 0.5) * size;
            let vertex = |(i, &y): (u32, &f64)| {
                Vec3::new(place(i % across, across, size[0]), y, place(i / across, rows, size[1]))
            };
            let squares = (0..across * (rows - 1)).filter(|i| i % across < across - 1);
            let halves = squares.flat_map(|i| [[i, i + across, i + 1], [i + 1, i + across, i + across + 1]]);
            ((0..).zip(heights).map(vertex).collect(), halves.collect())
        }
        other => unreachable!("no scene has a {other:?}"),
    }
}

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

fn vector(rng: &mut Rng, low: f64, high: f64) -> Vec3 {
    Vec3::from([(); 3].map(|()| between(rng, low, high)))
}

/// A unit vector, any way.
pub fn any_way(rng: &mut Rng) -> Vec3 {
    let y = between(rng, -1.0, 1.0);
    heading(rng) * (1.0 - y * y).sqrt() + Vec3::Y * y
}

/// A level unit vector, any way.
fn heading(rng: &mut Rng) -> Vec3 {
    yaw(between(rng, 0.0, std::f64::consts::TAU)) * Vec3::X
}

fn yaw(angle: f64) -> Rotation {
    Rotation::from_scaled_axis(Vec3::Y * angle)
}

fn cuboid(size: Vec3) -> Shape {
    Shape::cuboid(size).expect("sizes are positive")
}
