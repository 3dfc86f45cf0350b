//! Colliders and parts that change.

use crate::game::*;
use flak::{Ammo, Blast, Body, Vec3};
use rapier3d::prelude::*;

fn distance(game: &Game, y: f64) -> Option<f64> {
    game.world.cast_ray(flak::Ray::new([-9.0, y, 0.0], Vec3::X, 99.0)).unwrap().map(|hit| hit.distance)
}

fn step(game: &mut Game) {
    game.physics.step();
    game.mirror.step(&mut game.world, &mut game.physics).unwrap();
}

#[test]
fn a_body_keeps_its_id_when_a_collider_is_reshaped_or_added() {
    let mut game = Game::empty();
    let body = game.add(RigidBodyBuilder::fixed(), ColliderBuilder::ball(1.0));
    let ball = game.mirror.collider(body.part(0)).unwrap();
    game.physics.colliders[ball].set_shape(SharedShape::ball(2.0));
    let helmet = ColliderBuilder::ball(0.5).translation(v(0.0, 3.0, 0.0));
    let helmet = game.physics.insert_collider(helmet, game.mirror.rigid_body(body));
    let part = game.mirror.mark_part(&mut game.world, &mut game.physics, helmet, game.solid).unwrap();
    step(&mut game);
    assert_eq!((part, game.mirror.collider(part)), (body.part(1), Some(helmet)));
    assert_eq!([0.0, 3.0].map(|y| distance(&game, y)), [Some(7.0), Some(8.5)]);
    assert!(game.world.part(body.part(0)).is_ok());
}

#[test]
fn rapier_s_ground_has_the_crater_too() {
    for is_marked in [true, false] {
        let (mut game, flat) = (Game::empty(), flak::Shape::heightfield(21, [0.0; 21 * 21], [20.0; 2]).unwrap());
        if is_marked {
            game.scenery(ColliderBuilder::new(flak_rapier::convert::shape(&flat).unwrap()));
        } else {
            let ground = game.world.add_body(Body::solid(flat, game.solid)).unwrap();
            game.mirror
                .insert(&game.world, &mut game.physics, ground, RigidBodyBuilder::fixed(), ColliderBuilder::default())
                .unwrap();
        }
        let bomb = game.world.add_ammo(Ammo::default().blast(Blast::new(1.0, 0.0, 0.0).crater(3.0))).unwrap();
        game.world.explode([2.0, 0.0, -4.0], bomb, None).unwrap();
        (0..3).for_each(|_| step(&mut game));
        let down = Ray::new(v(2.001, 1.0, -4.002), -Vector::Y);
        let (_, depth) = game.physics.query_pipeline().cast_ray(&down, 99.0, true).unwrap();
        assert!((depth - 4.0).abs() < 0.01, "{depth}");
    }
}
