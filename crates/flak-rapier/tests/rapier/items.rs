use crate::game::*;
use flak::{Ammo, Blast, Body, BodyId, Debris, Fuze, Item, ItemStatus, Move, Ray, Unit};
use rapier3d::prelude::*;

/// A ball that would roll for ever.
fn roller(game: &mut Game) -> BodyId {
    let rigid = RigidBodyBuilder::dynamic().translation(v(0.0, 0.2, 0.0)).linvel(v(2.0, 0.0, 0.0));
    game.item(rigid, ColliderBuilder::ball(0.2), Item::default())
}

fn count(game: &Game, status: ItemStatus) -> usize {
    game.world.items().filter(|item| item.status == status).count()
}

#[test]
fn an_item_that_keeps_moving_has_exactly_ten_seconds() {
    let mut game = Game::new();
    let ball = roller(&mut game);
    game.play(10.0 - DT);
    assert!(game.is_simulated(ball));
    game.tick();
    assert!(!game.is_simulated(ball) && (game.times(ball, "freeze")[0] - 10.0).abs() < 1e-9);
}

#[test]
fn picking_up_ends_physics_and_dropping_gives_ten_seconds_more() {
    let mut game = Game::new();
    let (ball, carrier) = (roller(&mut game), game.world.add_body(Body::default().pose([0.0, 0.0, 5.0])).unwrap());
    let wall =
        game.add(RigidBodyBuilder::dynamic().translation(v(6.0, 1.0, 5.0)), ColliderBuilder::cuboid(0.5, 1.0, 1.0));
    game.play(7.0);
    game.world.pick_up(ball, carrier, [0.0, 1.0, 0.0]).unwrap();
    game.world.set_velocity(carrier, [1.0, 0.0, 0.0], [0.0; 3]).unwrap();
    for tick in 1..=12 * 60 {
        let at = game.world.item(ball).unwrap().pose.position;
        assert!(
            game.world.cast_ray(Ray::new(at - flak::Vec3::Z * 3.0, flak::Vec3::Z, 6.0).ignore(wall)).unwrap().is_none()
        );
        game.tick();
        assert!(!game.is_simulated(ball));
        assert!((game.rigid(ball).translation() - v(tick as f32 / 60.0, 1.0, 5.0)).length() < 1e-4);
    }
    assert!((game.rigid(wall).translation().x - 6.0).abs() < 1e-3, "it has been carried through the wall");

    game.world.drop_item(ball, [0.5, 0.0, 0.0]).unwrap();
    game.tick();
    assert!(game.is_simulated(ball) && (game.rigid(ball).linvel() - v(1.5, 0.0, 0.0)).length() < 1e-5);
    assert!((game.until(ball, "freeze", 11.0) - 29.0).abs() < 1e-6);
    assert_eq!(game.names(ball), ["pick_up", "drop", "freeze"]);
    assert!(game.clearance(ball).abs() < 0.01);
}

#[test]
fn an_item_is_dropped_when_its_carrier_is_removed() {
    let mut game = Game::new();
    let chest = game.chest(v(0.0, 0.2, 0.0), Item::default());
    let carrier = game.world.add_body(Body::default()).unwrap();
    game.world.pick_up(chest, carrier, [0.0, 2.0, 0.0]).unwrap();
    assert!(game.world.pick_up(chest, chest, [0.0; 3]).is_err());
    game.play(1.0);
    game.world.remove_body(carrier).unwrap();
    game.until(chest, "freeze", 3.0);
    assert_eq!(game.names(chest), ["pick_up", "drop", "freeze"]);
    assert!(game.world.drop_item(chest, [0.0; 3]).is_err() && game.clearance(chest).abs() < 0.01);
}

#[test]
fn an_item_thrown_off_a_cliff_never_hangs_in_the_air() {
    // It lands before 10 s, soon after, and long after the hard limit. Each of the last two brushes the cliff's face.
    for (depth, speed, ends) in [(100.0, 3.0, 4.0..10.0), (700.0, 0.0, 11.9..30.0), (20_000.0, 0.0, 29.99..30.01)] {
        let mut game = Game::empty();
        game.block([-10.0, -depth, -10.0], [-0.21, 0.0, 10.0]);
        game.block([-500.0, -depth - 50.0, -500.0], [500.0, -depth, 500.0]);
        let chest = game.chest(Vector::ZERO, Item::default());
        game.rigid_mut(chest).set_linvel(v(speed, 0.0, 0.0), true);
        let time = game.until(chest, "freeze", 31.0);
        assert!(ends.contains(&time), "{depth}: {time}");
        assert!((game.rigid(chest).translation().y + depth - 0.2).abs() < 0.03 && !game.is_simulated(chest), "{depth}");
    }
}

#[test]
fn an_item_with_nothing_below_it_is_lost() {
    let mut game = Game::empty();
    let chest = game.chest(Vector::ZERO, Item::default());
    assert!((game.until(chest, "lost", 31.0) - 30.0).abs() < 1e-6);
    assert!(game.world.body(chest).is_err() && game.physics.bodies.is_empty());
}

/// Three, two and one, between two chocks, and one that lies apart.
fn pile(game: &mut Game) -> Vec<BodyId> {
    game.block([-1.0, 0.0, -1.0], [-0.77, 0.3, 1.0]);
    game.block([0.77, 0.0, -1.0], [1.0, 0.3, 1.0]);
    let places = [[-0.51, 0.25], [0.0, 0.25], [0.51, 0.25], [-0.255, 0.69], [0.255, 0.69], [0.0, 1.13], [3.0, 0.25]];
    let logs = places.map(|[x, y]| {
        let rigid =
            RigidBodyBuilder::dynamic().translation(v(x, y, 0.0)).rotation(Vector::X * std::f32::consts::FRAC_PI_2);
        game.item(rigid.angular_damping(2.0), ColliderBuilder::cylinder(0.75, 0.25).density(500.0), Item::default())
    });
    game.play(4.0);
    assert_eq!(count(game, ItemStatus::Frozen), 7, "{:?}", game.story);
    logs.into()
}

#[test]
fn a_pile_falls_when_its_bottom_log_is_taken() {
    let takers: [fn(&mut Game, BodyId); 3] = [
        |game, log| {
            let carrier = game.world.add_body(Body::default()).unwrap();
            game.world.pick_up(log, carrier, [20.0, 1.0, 0.0]).unwrap();
        },
        |game, log| _ = game.physics.remove_body(game.mirror.rigid_body(log).unwrap()),
        |game, log| game.rigid_mut(log).set_translation(v(20.0, 0.25, 0.0), false),
    ];
    for take in takers {
        let mut game = Game::new();
        let logs = pile(&mut game);
        let height = |game: &Game| logs[3..6].iter().map(|&log| game.rigid(log).translation().y).sum::<f32>();
        let before = height(&game);
        take(&mut game, logs[1]);
        game.tick();
        assert!(logs[3..6].iter().all(|&log| game.is_simulated(log)));
        assert!([0, 2, 6].iter().all(|&log| game.names(logs[log]) == ["freeze"]));
        game.play(10.0);
        assert!(height(&game) < before - 0.3, "{before} to {}", height(&game));
        assert!(logs[3..6].iter().all(|&log| !game.is_simulated(log) && game.clearance(log) < 0.02));
    }
}

#[test]
fn an_item_falls_when_the_table_under_it_goes_or_moves() {
    for moves in [false, true] {
        let mut game = Game::new();
        let table = RigidBodyBuilder::kinematic_velocity_based().translation(v(0.0, 1.0, 0.0));
        let table = game.add(table, ColliderBuilder::cuboid(0.5, 0.05, 0.5).friction(0.0));
        let chest = game.chest(v(0.0, 1.25, 0.0), Item::default());
        game.until(chest, "freeze", 2.0);
        match moves {
            true => game.rigid_mut(table).set_linvel(v(8.0, 0.0, 0.0), true),
            false => _ = game.physics.remove_body(game.mirror.rigid_body(table).unwrap()),
        }
        game.until(chest, "freeze", 4.0);
        assert_eq!(game.names(chest), ["freeze", "wake", "freeze"]);
        assert!((game.rigid(chest).translation().y - 0.2).abs() < 0.01);
    }
}

#[test]
fn a_hit_wakes_a_frozen_item_with_all_its_momentum_and_so_does_a_blast() {
    let mut game = Game::new();
    let chest = game.chest(v(0.0, 0.2, 0.0), Item::default());
    game.until(chest, "freeze", 2.0);
    game.shoot(Ammo::new(0.1, 0.02, 300.0), [-1.0, 0.2, 0.0], [0.0, 0.2, 0.0]);
    game.tick();
    assert!((game.rigid(chest).linvel().x - 0.1 * 300.0 / 10.0).abs() < 1e-3);

    game.until(chest, "freeze", 5.0);
    let at = game.world.item(chest).unwrap().pose.position;
    let grenade = Ammo::new(0.4, 0.06, 1.0).fuze(Fuze::timed(0.01)).blast(Blast::new(4.0, 100.0, 1.0));
    game.shoot(grenade, at + flak::Vec3::Z, at + flak::Vec3::Z * 2.0);
    game.until(chest, "freeze", 6.0);
    assert_eq!(game.names(chest), ["freeze", "wake", "freeze", "wake", "freeze"]);
    assert!(game.rigid(chest).translation().z < -1.0);
}

#[test]
fn a_frozen_item_blocks_units_only_if_asked_to() {
    for blocks in [false, true] {
        let mut game = Game::new();
        let rigid = RigidBodyBuilder::dynamic().translation(v(2.0, 0.5, 0.0));
        let chest = game.item(rigid, ColliderBuilder::cuboid(0.5, 0.5, 0.5), Item::default().blocks(blocks));
        let unit = game.unit(Unit::default(), [0.0; 3]);
        game.until(chest, "freeze", 2.0);
        for _ in 0..180 {
            game.rigid_mut(unit).set_linvel(v(1.5, 0.0, 0.0), true);
            game.tick();
        }
        assert_eq!(game.rigid(unit).translation().x < 1.25, blocks);
        assert_eq!(game.names(chest), ["freeze"]);
    }
}

#[test]
fn the_budget_caps_those_that_are_awake_and_takes_the_calmest_and_oldest() {
    let mut game = Game::new();
    game.world.set_debris(Debris::default().budget(3));
    let ball = |game: &mut Game, z: f32, speed: f32| {
        let rigid = RigidBodyBuilder::dynamic().translation(v(0.0, 0.2, z)).linvel(v(speed, 0.0, 0.0));
        let ball = game.item(rigid, ColliderBuilder::ball(0.2), Item::default());
        game.play(0.5);
        ball
    };
    let balls =
        [(0.0, 4.0), (1.0, 4.0), (2.0, 0.3), (3.0, 4.0), (4.0, 4.0)].map(|(z, speed)| ball(&mut game, z, speed));
    assert_eq!(game.story.iter().map(|told| told.1).collect::<Vec<_>>(), [balls[2], balls[0]]);

    // Those that must freeze in the air are laid on the ground.
    let rain = (0..40).map(|i| {
        let rigid = RigidBodyBuilder::dynamic().translation(v(-3.0 * (i % 20 + 1) as f32, 5.0 + i as f32, 0.0));
        game.item(rigid.rotation(v(0.3 * i as f32, 1.0, 0.7)), ColliderBuilder::cylinder(0.75, 0.25), Item::default())
    });
    let rain: Vec<_> = rain.collect();
    game.tick();
    assert_eq!(count(&game, ItemStatus::Awake), 3);
    game.play(2.0 * DT);
    for log in rain.into_iter().filter(|&log| !game.is_simulated(log)) {
        assert!(game.clearance(log).abs() < 0.05 && game.rigid(log).translation().y < 0.8, "{}", game.clearance(log));
    }
}

#[test]
fn moving_the_ground_to_where_it_is_wakes_nothing() {
    let mut game = Game::empty();
    let ground = game.block([-5.0, -1.0, -5.0], [5.0, 0.0, 5.0]);
    let chest = game.chest(v(0.0, 0.2, 0.0), Item::default());
    for _ in 0..120 {
        game.world.move_body(ground, Move::to([0.0, -0.5, 0.0])).unwrap();
        game.tick();
    }
    assert_eq!(game.names(chest), ["freeze"]);
}
