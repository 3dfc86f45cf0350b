use crate::game::*;
use flak::{BodyId, Change, Felling, Geometry, ItemStatus, Material, Request, Vec3};
use rapier3d::prelude::*;

fn tree(game: &mut Game, height: f32) -> BodyId {
    let trunk = ColliderBuilder::cylinder(0.5 * height, 0.25).density(500.0);
    game.add(RigidBodyBuilder::fixed().translation(Vector::Y * 0.5 * height), trunk)
}

fn logs(game: &Game) -> Vec<BodyId> {
    game.world.items().map(|item| item.body).collect()
}

#[test]
fn a_tree_yields_its_height_over_the_log_length_and_at_least_one() {
    for (height, length, count) in
        [(8.0, 1.5, 5), (6.6, 1.1, 6), (6.0, 2.0, 3), (1.2, 2.0, 1), (30.0, 1.0, 30), (0.6, 0.25, 2)]
    {
        let mut game = Game::new();
        let tree = tree(&mut game, height);
        game.world.fell(tree, Felling::toward([1.0, 0.0, 0.5]).log_length(length)).unwrap();
        game.until(tree, "split", 12.0);
        assert!(matches!(game.story[0].2, Change::Split { logs, .. } if logs == count), "{height}: {:?}", game.story);
        assert_eq!((logs(&game).len(), game.physics.bodies.len()), (count as usize, count as usize));
        assert!(game.world.body(tree).is_err() && game.mirror.rigid_body(tree).is_none());
    }
}

#[test]
fn logs_lie_along_the_trunk_with_its_material_and_motion_and_pop_up() {
    let mut game = Game::new();
    game.solid = game.world.add_material(Material::newton(420.0)).unwrap();
    let tree = tree(&mut game, 8.0);
    game.world.fell(tree, Felling::toward([1.0, 0.0, 0.0]).pop(2.5)).unwrap();
    let trunk = loop {
        game.physics.step();
        let trunk = game.rigid(tree).clone();
        game.after_physics();
        if !game.story.is_empty() {
            break trunk;
        }
        assert!(game.world.time() < 6.0);
    };
    let axis = *trunk.rotation() * Vector::Y;
    assert!(axis.x > 0.99 && trunk.translation().y < 0.35, "it splits on the ground, where it was pushed: {axis}");
    assert_eq!(game.world.requests().iter().filter(|request| matches!(request, Request::Spawn { .. })).count(), 5);

    let mut places = Vec::new();
    for log in logs(&game) {
        let (part, rigid) = (game.world.part(log.part(0)).unwrap(), game.rigid(log));
        let Geometry::Cylinder { radius, height, .. } = part.shape.geometry() else { panic!() };
        assert!(part.material == game.solid && radius == 0.25 && (1.45..=1.5).contains(&height));
        assert!((f64::from(rigid.mass()) / (420.0 * std::f64::consts::PI * 0.0625 * height) - 1.0).abs() < 1e-4);
        let offset = rigid.translation() - trunk.translation();
        assert!(offset.cross(axis).length() < 1e-4 && (*rigid.rotation() * Vector::Y).dot(axis) > 0.9999);
        places.push(offset.dot(axis));
        let carried = trunk.velocity_at_point(rigid.translation());
        assert!((rigid.linvel() - v(carried.x, carried.y.max(0.0) + 2.5, carried.z)).length() < 1e-3);
        assert!((rigid.angvel() - trunk.angvel()).length() < 1e-4);
    }
    places.sort_by(f32::total_cmp);
    assert!(places.windows(2).all(|pair| pair[1] - pair[0] > 1.5) && places[0] > -3.25 && places[4] < 3.25);

    // v² / 2g is 0.32 m.
    game.play(0.25);
    assert!(logs(&game).iter().all(|&log| game.rigid(log).translation().y > 0.25 + 0.28));
}

#[test]
fn logs_have_no_physics_ten_seconds_after_they_appear() {
    let mut game = Game::new();
    let tree = tree(&mut game, 12.0);
    game.world.fell(tree, Felling::toward([0.0, 0.0, 1.0])).unwrap();
    game.until(tree, "split", 8.0);
    game.play(10.0);
    for log in logs(&game) {
        assert!(game.rigid(log).is_fixed() && game.world.item(log).unwrap().status == ItemStatus::Frozen);
        assert_eq!(game.names(log), ["freeze"]);
        assert!((game.rigid(log).translation().y - 0.25).abs() < 0.02);
    }
    game.play(2.0 * DT);
    assert_eq!(game.physics.islands.active_bodies().count(), 0);
}

#[test]
fn a_tree_that_is_caught_on_a_wall_still_splits() {
    let mut game = Game::new();
    game.block([1.5, 0.0, -5.0], [2.5, 20.0, 5.0]);
    let tree = tree(&mut game, 8.0);
    game.world.fell(tree, Felling::toward([1.0, 0.0, 0.0])).unwrap();
    game.until(tree, "split", 10.1);
    game.play(10.1);
    assert!(logs(&game).iter().all(|&log| !game.is_simulated(log) && game.clearance(log) < 0.03));
}

#[test]
fn a_beam_that_is_a_lone_collider_splits_into_blocks() {
    let mut game = Game::new();
    let beam = game.scenery(ColliderBuilder::cuboid(3.0, 0.1, 0.2).translation(v(0.0, 3.0, 0.0)));
    game.world.fell(beam, Felling::default().log_length(2.0)).unwrap();
    // It falls 2.9 m.
    assert!((game.until(beam, "split", 2.0) - (2.0 * 2.9 / 9.81f64).sqrt()).abs() < 3.0 * DT);
    game.play(3.0);
    let mut places: Vec<Vec3> = game.world.items().map(|item| item.pose.position).collect();
    places.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(places.len(), 3);
    assert!(
        places.iter().zip([-2.0, 0.0, 2.0]).all(|(at, x)| (*at - Vec3::new(x, 0.1, 0.0)).length() < 0.1),
        "{places:?}"
    );
}
