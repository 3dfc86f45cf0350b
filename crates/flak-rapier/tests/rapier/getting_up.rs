use crate::game::*;
use flak::{Unit, UnitStatus};
use rapier3d::prelude::*;

/// Throws a unit toward +X from `feet` in many ways. Each time it must stand up touching nothing, and stay there.
fn stands_clear(build: fn(&mut Game), feet: [f64; 3], throw: f64) -> Vec<Vector> {
    let stand = |seed| {
        let (mut game, mut random) = (Game::new(), fastrand::Rng::with_seed(seed));
        build(&mut game);
        let unit = game.unit(Unit::default(), feet);
        game.kick(
            unit,
            random.usize(..3),
            [throw * (0.6 + random.f64()), 100.0 * random.f64(), 100.0 * random.f64() - 50.0],
        );
        game.until(unit, "get_up", 12.0);
        let (clearance, at) = (game.clearance(unit), game.rigid(unit).translation());
        assert!(clearance > 0.0 && clearance < 0.03, "seed {seed}: {clearance} at {at}");
        game.play(0.1);
        assert!((game.rigid(unit).translation() - at).length() < 0.06, "seed {seed}");
        at
    };
    (0..soak(12)).map(stand).collect()
}

#[test]
fn a_survivor_stands_clear_on_a_slope() {
    let slope = |game: &mut Game| {
        let tilt = Vector::Z * 25f32.to_radians();
        game.scenery(
            ColliderBuilder::cuboid(30.0, 0.5, 30.0).translation(v(0.0, 9.0, 0.0)).rotation(tilt).friction(0.9),
        );
    };
    assert!(stands_clear(slope, [0.0, 9.7, 0.0], 200.0).iter().all(|at| at.y > 8.0));
}

#[test]
fn a_survivor_stands_clear_on_hills() {
    let hills = |game: &mut Game| {
        let heights = rapier3d::parry::utils::Array2::from_fn(41, 41, |i, j| {
            1.0 + 0.3 * (i as f32).sin() * (0.9 * j as f32).cos()
        });
        game.scenery(ColliderBuilder::heightfield(heights, v(40.0, 1.0, 40.0)));
    };
    assert!(stands_clear(hills, [0.0, 1.4, 0.0], 300.0).iter().all(|at| at.y > 1.5));
}

#[test]
fn a_survivor_stands_clear_on_stairs() {
    let stairs = |game: &mut Game| {
        for step in 0..40 {
            game.block([1.0 + 0.28 * step as f32, 0.0, -3.0], [13.0, 0.17 * (step + 1) as f32, 3.0]);
        }
    };
    assert!(stands_clear(stairs, [5.05, 2.6, 0.0], 200.0).iter().all(|at| at.y > 1.3));
}

#[test]
fn a_survivor_stands_clear_against_a_wall_and_on_its_own_side() {
    let wall = |game: &mut Game| _ = game.block([1.0, 0.0, -9.0], [1.1, 5.0, 9.0]);
    let places = stands_clear(wall, [0.0; 3], 500.0);
    assert!(places.iter().all(|at| at.x < 0.7) && places.iter().any(|at| at.x > 0.4));
}

#[test]
fn a_survivor_stands_clear_beside_a_low_roof() {
    // It slides in under the roof, as far as a wall.
    let roof = |game: &mut Game| {
        game.block([2.6, 1.3, -9.0], [3.7, 1.4, 9.0]);
        game.block([3.6, 0.0, -9.0], [3.7, 1.3, 9.0]);
    };
    let places = stands_clear(roof, [0.0; 3], 330.0);
    assert!(places.iter().any(|at| (2.0..2.3).contains(&at.x) && at.y < 1.0), "{places:?}");
}

#[test]
fn with_no_room_a_unit_waits_until_there_is() {
    let mut game = Game::new();
    let unit = game.unit(Unit::default(), [0.0; 3]);
    game.kick(unit, 1, [200.0, 0.0, 0.0]);
    game.play(1.2);
    let roof = game.block([-20.0, 1.2, -20.0], [20.0, 1.3, 20.0]);
    game.play(15.0);
    assert_eq!(game.status(unit), UnitStatus::Ragdoll);
    game.physics.remove_collider(game.mirror.collider(roof.part(0)).unwrap());
    game.until(unit, "get_up", 0.5);
}

#[test]
fn units_that_fell_in_a_heap_stand_apart() {
    let mut game = Game::new();
    let units = [0.0, 2.0, 4.0, 6.0].map(|y| game.unit(Unit::default(), [0.0, y, 0.0]));
    units.iter().for_each(|&unit| game.kick(unit, 1, [20.0, 0.0, 0.0]));
    for _ in 0..600 {
        let told = game.story.len();
        game.tick();
        for &(_, unit, _) in game.story[told..].iter().filter(|told| told.2.name() == "get_up") {
            let others = units.iter().filter(|&&other| other != unit && game.rigid(other).is_enabled());
            assert!(
                { others }.all(|&other| game.rigid(other).translation().distance(game.rigid(unit).translation()) > 0.6)
            );
        }
    }
    assert!(units.iter().all(|&unit| game.status(unit) == UnitStatus::Standing));
}
