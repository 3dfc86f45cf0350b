//! Adds flak to a game that already runs Rapier.

use flak::{Ammo, Material, Shot, World};
use flak_rapier::Mirror;
use rapier3d::prelude::*;

fn main() -> Result<(), flak_rapier::Error> {
    // The game as it was.
    let mut physics = PhysicsWorld::new();
    let ground = physics.insert_collider(ColliderBuilder::cuboid(50.0, 0.5, 50.0).translation(-0.5 * Vector::Y), None);
    let tin = RigidBodyBuilder::dynamic().translation(Vector::new(10.0, 0.2, 0.0));
    let (tin, _) = physics.insert(tin, ColliderBuilder::cuboid(0.2, 0.2, 0.2).mass(1.0));

    let (mut world, mut mirror) = (World::new(7), Mirror::new());
    let (solid, ball) = (world.add_material(Material::absorb())?, world.add_ammo(Ammo::new(0.008, 0.009, 360.0))?);
    mirror.mark(&mut world, &mut physics, ground, solid)?;
    mirror.mark(&mut world, &mut physics, tin, solid)?;
    world.fire(Shot::toward(ball, [0.0, 0.2, 0.0], [10.0, 0.2, 0.0]))?;

    for _ in 0..120 {
        physics.step();
        mirror.step(&mut world, &mut physics)?; // the one new line in the loop
    }
    println!("the bullet pushed the tin {:.2} m", physics.bodies[tin].translation().x - 10.0);
    Ok(())
}
