//! Rapier's ray cast, in `f32`.

use super::rays::{Caster, Segment};
use crate::scenes::{Scene, triangles};
use flak::{Geometry, Shape};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;
use std::collections::HashMap;

pub struct Rapier {
    pub world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

pub fn vector(v: flak::Vec3) -> Vector {
    Vector::from_array(v.into())
}

pub fn pose(pose: flak::Pose) -> Pose {
    Pose::from_parts(vector(pose.position), Rotation::from_array(pose.rotation.into()))
}

fn convert(shape: &Shape, native: bool) -> SharedShape {
    match shape.geometry() {
        Geometry::Cuboid { size, .. } => SharedShape::new(Cuboid::new(vector(size * 0.5))),
        Geometry::Heightfield { columns, heights, size, .. } if native => {
            let heights =
                Array2::from_fn(heights.len() / columns, columns, |row, column| heights[row * columns + column] as f32);
            SharedShape::heightfield(heights, Vector::new(size[0] as f32, 1.0, size[1] as f32))
        }
        _ => {
            let (vertices, faces) = triangles(shape);
            SharedShape::trimesh(vertices.into_iter().map(vector).collect(), faces).expect("the mesh has triangles")
        }
    }
}

impl Rapier {
    /// With heightfields and compounds, and, if the scene has either, with meshes and a collider for each part instead.
    pub fn ways(scene: &Scene) -> impl Iterator<Item = Self> {
        let terrain = |shape: &Shape| matches!(shape.geometry(), Geometry::Heightfield { .. });
        let differs = scene.things.iter().any(|thing| thing.parts.len() > 1 || terrain(&thing.parts[0].0));
        [true, false].into_iter().take(1 + usize::from(differs)).map(|native| Self::new(scene, native))
    }

    pub fn new(scene: &Scene, native: bool) -> Self {
        let (mut world, mut meshes) = (PhysicsWorld::new(), HashMap::new());
        let mut shared = |shape: &Shape| match shape.geometry() {
            Geometry::Mesh { vertices, .. } => {
                meshes.entry(vertices.as_ptr()).or_insert_with(|| convert(shape, native)).clone()
            }
            _ => convert(shape, native),
        };
        let mut bodies = Vec::new();
        for thing in &scene.things {
            let kind =
                if thing.course.is_some() { RigidBodyType::KinematicPositionBased } else { RigidBodyType::Fixed };
            let body = world.insert_body(RigidBodyBuilder::new(kind).pose(pose(thing.start)));
            let mut parts: Vec<_> = thing.parts.iter().map(|(shape, offset)| (pose(*offset), shared(shape))).collect();
            if native && parts.len() > 1 {
                parts = vec![(Pose::IDENTITY, SharedShape::compound(parts))];
            }
            for (offset, shape) in parts {
                world.insert_collider(ColliderBuilder::new(shape).position(offset), Some(body));
            }
            bodies.push(body);
        }
        Self { world, bodies }
    }
}

impl Caster for Rapier {
    fn set_poses(&mut self, poses: &[(usize, flak::Pose)]) {
        poses
            .iter()
            .for_each(|&(thing, to)| self.world.bodies[self.bodies[thing]].set_next_kinematic_position(pose(to)));
        self.world.step();
    }

    fn cast(&self, segments: &[Segment], hits: &mut [bool]) {
        let queries = self.world.query_pipeline();
        for (&[from, step], hit) in segments.iter().zip(hits) {
            let ray = Ray::new(Vector::from_array(from), Vector::from_array(step));
            *hit = std::hint::black_box(queries.cast_ray_and_get_normal(&ray, 1.0, true)).is_some();
        }
    }
}
