//! A world that changes.

mod blows;
mod holes;
mod parts;
mod teams;

use flak::*;

use crate::rig::*;

fn distance(world: &World, from: impl Into<Vec3>, direction: Vec3) -> Option<f64> {
    world.cast_ray(Ray::new(from, direction, 1e3)).unwrap().map(|hit| hit.distance)
}

/// The world comes back from a save as it is, and goes on in the same way.
fn survives_a_save(world: &mut World) {
    let mut copy = World::new(0);
    copy.restore(&Snapshot::from_bytes(&world.snapshot().to_bytes()).unwrap());
    for _ in 0..3 {
        assert_eq!(copy.state_hash(), world.state_hash());
        copy.step(0.01).and(world.step(0.01)).unwrap();
        assert_eq!(copy.events(), world.events());
    }
}
