//! A shooter's match: one mesh of a building, and players of 15 capsules who walk about in it.

use std::f64::consts::TAU;

use fastrand::Rng;
use flak::{Pose, Rotation, Shape, Vec3};

use super::{between, cuboid, heading, triangles, yaw};

const SIDE: f64 = 300.0;
const STOREYS: u32 = 4;
const STOREY: f64 = 4.0;
const ROOM: f64 = 10.0;
const TRIANGLES: usize = 200_000;

/// The vertices and triangles of floors, walls with doorways, and furniture.
pub fn building() -> (Vec<Vec3>, Vec<[u32; 3]>) {
    let (rng, mut boxes) = (&mut Rng::with_seed(21), Vec::<(Vec3, Pose)>::new());
    let rooms = (SIDE / ROOM) as u32;
    for (storey, x, z) in (0..=STOREYS).flat_map(|y| (0..rooms * rooms).map(move |i| (y, i % rooms, i / rooms))) {
        let corner =
            Vec3::new(f64::from(x) * ROOM - 0.5 * SIDE, f64::from(storey) * STOREY, f64::from(z) * ROOM - 0.5 * SIDE);
        if x % 3 == 0 && z % 3 == 0 {
            boxes.push((
                Vec3::new(3.0 * ROOM, 0.3, 3.0 * ROOM),
                (corner + Vec3::new(1.5 * ROOM, -0.15, 1.5 * ROOM)).into(),
            ));
        }
        for (along, across) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)] {
            if storey < STOREYS && rng.f64() < 0.6 {
                let size = along * (ROOM - 2.0) + across * 0.2 + Vec3::Y * (STOREY - 0.4);
                boxes.push((size, (corner + along * (0.5 * ROOM - 1.0) + Vec3::Y * (0.5 * size.y + 0.01)).into()));
            }
        }
    }
    while 12 * boxes.len() < TRIANGLES {
        let size = Vec3::new(between(rng, 0.5, 2.0), between(rng, 0.5, 1.9), between(rng, 0.4, 1.0));
        boxes.push((size, Pose::new(on_a_floor(rng) + Vec3::Y * (0.5 * size.y + 0.01), yaw(between(rng, 0.0, TAU)))));
    }
    let (mut vertices, mut faces) = (Vec::new(), Vec::new());
    for (size, pose) in boxes {
        let (corners, own) = triangles(&cuboid(size));
        faces.extend(own.into_iter().map(|face| face.map(|corner| corner + vertices.len() as u32)));
        vertices.extend(corners.into_iter().map(|corner| pose * corner));
    }
    (vertices, faces)
}

pub fn on_a_floor(rng: &mut Rng) -> Vec3 {
    let [x, z] = [(); 2].map(|()| between(rng, -0.48, 0.48) * SIDE);
    Vec3::new(x, f64::from(rng.u32(..STOREYS)) * STOREY, z)
}

/// A unit vector that is nearly level.
pub fn nearly_level(rng: &mut Rng) -> Vec3 {
    let way = heading(rng) + Vec3::Y * between(rng, -0.03, 0.03);
    way / way.length()
}

/// Each capsule's radius and height, the joint that it hangs from, how far under that its middle is, and its swing.
#[rustfmt::skip]
const LIMBS: [(f64, f64, [f64; 3], f64, f64); 15] = [
    (0.11, 0.26, [0.0, 1.55, 0.0], -0.12, 0.1), (0.17, 0.42, [0.0, 1.1, 0.0], -0.2, 0.05), (0.16, 0.34, [0.0, 1.0, 0.0], 0.0, 0.05),
    (0.05, 0.32, [0.0, 1.45, 0.22], 0.15, 0.5), (0.04, 0.3, [0.0, 1.45, 0.22], 0.43, 0.6), (0.04, 0.16, [0.0, 1.45, 0.22], 0.64, 0.65),
    (0.05, 0.32, [0.0, 1.45, -0.22], 0.15, -0.5), (0.04, 0.3, [0.0, 1.45, -0.22], 0.43, -0.6), (0.04, 0.16, [0.0, 1.45, -0.22], 0.64, -0.65),
    (0.08, 0.46, [0.0, 0.92, 0.1], 0.22, -0.5), (0.06, 0.44, [0.0, 0.92, 0.1], 0.62, -0.55), (0.05, 0.2, [0.0, 0.92, 0.1], 0.82, -0.6),
    (0.08, 0.46, [0.0, 0.92, -0.1], 0.22, 0.5), (0.06, 0.44, [0.0, 0.92, -0.1], 0.62, 0.55), (0.05, 0.2, [0.0, 0.92, -0.1], 0.82, 0.6),
];

pub fn limb_shapes() -> [Shape; 15] {
    LIMBS.map(|(radius, height, ..)| Shape::capsule(radius, height).expect("sizes are positive"))
}

/// A player's pose at a time, and those of its limbs within that. It runs round a circle at 4.5 m/s.
pub fn player(index: usize, time: f64) -> (Pose, [Pose; 15]) {
    let rng = &mut Rng::with_seed(Rng::with_seed(index as u64).u64(..));
    let (centre, angle) = (on_a_floor(rng), between(rng, 0.0, TAU) + 1.5 * time);
    let limbs = LIMBS.map(|(_, _, joint, under, swing)| {
        let rotation = Rotation::from_scaled_axis(Vec3::Z * (swing * (6.0 * angle).sin()));
        Pose::new(Vec3::from(joint) - rotation * Vec3::Y * under, rotation)
    });
    (Pose::new(centre + yaw(angle) * Vec3::Z * 3.0, yaw(angle)), limbs)
}
