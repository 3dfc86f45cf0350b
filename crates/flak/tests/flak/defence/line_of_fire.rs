//! What a turret fires through, what it holds fire for, and what it says when it does not fire.

use super::*;

const ONE: &[Vec3] = &[Vec3::ZERO];

fn status(rig: &Rig) -> TurretStatus {
    rig.world.turrets().next().unwrap().status
}

fn mortal(rig: &mut Rig, radius: f64, position: Vec3, health: f64) -> BodyId {
    rig.add(Shape::sphere(radius).unwrap(), Material::absorb(), |body| body.team(THEIRS).pose(position).health(health))
}

#[test]
fn scenery_is_attacked_only_on_an_order_or_once_team_0_is_declared_hostile() {
    let mut rig = Rig::space();
    let (ship, rock) = (rig.battery(ONE, slug(), |turret| turret), rig.ball(1.0, 0, v(99.0, 0.0, 0.0), Vec3::ZERO));
    for (orders, hostile, is_hit) in [
        (Orders::default(), None, false),
        (Orders::default().target(rock), None, true),
        (Orders::default(), Some(true), true),
        (Orders::default(), Some(false), false),
    ] {
        rig.world.order_turret(ship.part(0), orders).unwrap();
        hostile.into_iter().for_each(|hostile| rig.world.set_hostile(0, OURS, hostile));
        rig.run(0.5, 60.0);
        assert_eq!(rig.run(0.5, 60.0).damage_to(rock) > 0.0, is_hit);
    }
    assert!(rig.world.is_hostile(0, THEIRS) && !rig.world.is_hostile(THEIRS, 0));
}

#[test]
fn it_fires_through_a_pane_that_the_round_would_pass_and_makes_up_for_the_speed_lost() {
    let depth = PINE_DEPTH;
    for (thickness, material, team, fires) in [
        (0.25 * depth, pine(), 0, true),
        (0.25 * depth, pine(), OURS, false),
        (0.9 * depth, pine(), 0, false),
        (0.01, Material::absorb(), 0, false),
        (3.0, Material::thin(1.0, 0.7), 0, true),
        (3.0, Material::thin(0.2, 0.9), 0, false),
    ] {
        let mut rig = Rig::with(Environment::default().air(Air::Vacuum));
        rig.battery(ONE, ball(), |turret| turret);
        rig.add(cuboid(thickness, 40.0, 40.0), material, |body| body.team(team).pose([20.0, 0.0, 0.0]));
        // A round that keeps three quarters of its speed would pass 1 m under it.
        let target = rig.ball(0.3, THEIRS, v(200.0, 0.0, 0.0), Vec3::Z);
        let log = rig.run(2.0, 60.0);
        let hits = log.all("enter").iter().filter(|event| body_of(event) == target).count();
        assert!(
            if fires { hits >= 12 } else { log.0.is_empty() && status(&rig) == TurretStatus::Blocked },
            "{thickness}: {hits}"
        );
    }
}

#[test]
fn it_fires_at_the_end_of_a_long_target_that_is_in_its_arc_or_its_range() {
    for change in [(|turret| turret.traverse([-0.05, 0.05])) as fn(Turret) -> Turret, |turret| turret.range(120.0)] {
        let mut rig = Rig::space();
        rig.battery(ONE, slug(), change);
        let ship =
            rig.add(cuboid(10.0, 10.0, 400.0), Material::absorb(), |body| body.team(THEIRS).pose([100.0, 0.0, 190.0]));
        assert!(rig.run(1.0, 60.0).damage_to(ship) >= 7.0);
    }
}

#[test]
fn it_aims_past_armour_that_nothing_wears_down_at_a_part_that_can_be_destroyed() {
    let mut rig = Rig::space();
    rig.battery(ONE, slug(), |turret| turret);
    let hull = rig.part(cuboid(6.0, 2.0, 3.0), Material::absorb());
    let engine = rig.piece(v(0.0, 1.2, 0.0), Role::Power).integrity(4.5);
    let tank = rig.world.add_body(Body::new([hull, engine]).team(THEIRS).pose([600.0, 0.0, 0.0])).unwrap();
    assert_eq!(rig.run(3.0, 60.0).all("fire").len(), 5);
    assert!(rig.world.body(tank).unwrap().out_of_action);
}

#[test]
fn turrets_together_fire_no_more_than_will_do_and_more_when_rounds_may_miss() {
    let fired = |spread: f64| {
        let mut rig = Rig::space();
        rig.battery(&[0.0, 3.0, 6.0].map(|y| v(0.0, y, 0.0)), slug(), |turret| turret.spread(spread));
        mortal(&mut rig, 1.0, v(1500.0, 0.0, 0.0), 4.5);
        (rig.run(1.0, 60.0).all("fire").len(), status(&rig))
    };
    assert_eq!(fired(0.0), (5, TurretStatus::Waiting));
    assert_eq!(fired(0.003), (30, TurretStatus::Firing));
}

#[test]
fn with_clearance_it_holds_fire_for_a_friend_that_a_miss_or_the_burst_would_reach() {
    let shell = slug().fuze(Fuze::contact(0.0)).blast(Blast::new(10.0, 0.0, 1.0));
    for (ammo, spread, friend, wall, fires) in [
        (slug(), 0.0, v(150.0, 0.0, 0.0), false, true),
        (slug(), 0.01, v(150.0, 0.0, 0.0), false, false),
        (slug(), 0.01, v(150.0, 0.0, 0.0), true, true),
        (slug(), 0.01, v(150.0, 0.0, 20.0), false, true),
        (slug(), 0.0, v(50.0, 0.0, 1.5), false, false),
        (shell.clone(), 0.0, v(100.0, 0.0, 8.0), false, false),
        (shell, 0.0, v(100.0, 0.0, 14.0), false, true),
    ] {
        let mut rig = Rig::space();
        rig.battery(ONE, ammo, |turret| turret.clearance(1.0).spread(spread));
        rig.ball(1.0, THEIRS, v(100.0, 0.0, 0.0), Vec3::ZERO);
        let friend = rig.ball(1.0, OURS, friend, Vec3::ZERO);
        wall.then(|| rig.plate(120.0, 1.0, Material::absorb()));
        let log = rig.run(1.0, 60.0);
        assert_eq!(
            status(&rig),
            if fires { TurretStatus::Firing } else { TurretStatus::NoClearance },
            "{spread}, {wall}"
        );
        assert_eq!((log.all("fire").len(), log.damage_to(friend)), (if fires { 10 } else { 0 }, 0.0));
    }
}

#[test]
fn it_says_when_its_rounds_would_not_last_the_flight() {
    for (ammo, high_arc, expected) in [
        (slug().lifetime(0.3), false, TurretStatus::LifetimeTooShort),
        (slug().fuze(Fuze::contact(0.0).self_destruct(0.3)), false, TurretStatus::LifetimeTooShort),
        (Ammo::new(3.0, 0.08, 200.0).drag(Drag::Constant(0.2)), true, TurretStatus::LifetimeTooShort),
        (Ammo::new(3.0, 0.08, 60.0).drag(Drag::Constant(0.2)), true, TurretStatus::NoSolution),
        (slug().travel(Travel::Instant).range(400.0), false, TurretStatus::OutOfRange),
    ] {
        let mut rig = Rig::with(Environment::default());
        rig.battery(ONE, ammo, |turret| turret.high_arc(high_arc));
        rig.ball(1.0, THEIRS, v(500.0, 0.0, 0.0), Vec3::ZERO);
        assert!(rig.run(1.0, 60.0).0.is_empty());
        assert_eq!(status(&rig), expected);
    }
}

#[test]
fn a_mortar_with_drag_and_wind_hits_a_target_that_moves() {
    for rate in [30.0, 60.0, 144.0] {
        let mut rig = Rig::with(Environment::default().wind([3.0, 0.0, 6.0]));
        rig.battery(ONE, Ammo::new(3.0, 0.081, 150.0).drag(Drag::Constant(0.2)), |turret| {
            Turret::new(turret.ammo, 1.0).high_arc(true)
        });
        rig.ball(0.5, THEIRS, v(1000.0, 20.0, 0.0), v(-4.0, 0.0, 5.0));
        let log = rig.run(34.0, rate);
        assert!(log.all("enter").len() >= 5 && log.all("expire").is_empty());
    }
}

#[test]
fn a_beam_stays_on_a_small_target_and_ends_with_its_turret_or_for_a_friend() {
    let ray = Ammo::default().travel(Travel::Beam(50.0)).lifetime(5.0);
    let endings: [fn(&mut Rig, BodyId); 4] = [
        |rig, ship| rig.world.set_integrity(ship.part(0), 0.0).unwrap(),
        |rig, ship| rig.world.remove_turret(ship.part(0)).unwrap(),
        |rig, ship| rig.world.order_turret(ship.part(0), Orders::default().hold_fire(true)).unwrap(),
        |rig, _| _ = rig.ball(30.0, OURS, v(100.0, 0.0, 20.0), Vec3::ZERO),
    ];
    for (rate, end) in RATES.into_iter().zip(endings.into_iter().cycle()) {
        let mut rig = Rig::space();
        let ship = rig.battery(ONE, ray.clone(), |turret| Turret::new(turret.ammo, 0.2));
        let target = rig.ball(0.2, THEIRS, v(200.0, 0.0, 0.0), v(0.0, 0.0, 40.0));
        close(rig.run(1.0, rate).damage_to(target), 50.0, 1e-6);
        end(&mut rig, ship);
        let log = rig.run(1.0, rate);
        assert_eq!(["expire", "damage", "fire"].map(|kind| log.all(kind).len()), [1, 0, 0]);
    }
}

#[test]
fn a_timed_fuze_is_out_by_the_range_finders_error() {
    let mut rig = Rig::space();
    rig.battery(ONE, slug().fuze(Fuze::timed(1.0)).mask(1), |turret| Turret::new(turret.ammo, 500.0));
    let target = rig.ball(1.0, THEIRS, v(1000.0, 0.0, 0.0), Vec3::ZERO);
    rig.world.set_layers(target, 2).unwrap();
    let errors: Vec<f64> =
        rig.run(5.5, 60.0).all("detonate")[..2000].iter().map(|burst| burst.position.x - 1000.0).collect();
    close(errors.iter().sum::<f64>() / 2000.0, 0.0, 1.5);
    close((errors.iter().map(|error| error * error).sum::<f64>() / 2000.0).sqrt(), 20.0, 1.0);
}

#[test]
fn it_names_the_wall_that_blocks_it_and_not_the_hedge_that_it_would_fire_through() {
    let mut rig = Rig::space();
    let gun = rig.battery(ONE, ball(), |turret| turret).part(0);
    rig.plate(5.0, 1.0, Material::thin(1.0, 0.9));
    let wall = rig.plate(15.0, 1.0, Material::absorb());
    rig.ball(0.3, THEIRS, v(50.0, 0.0, 0.0), Vec3::ZERO);
    let obstacle = |world: &World| world.turret(gun).unwrap().obstacle;
    rig.run(1.0, 60.0);
    assert_eq!((status(&rig), obstacle(&rig.world)), (TurretStatus::Blocked, Some(wall.part(0))));
    let mut saved = World::new(0);
    saved.restore(&Snapshot::from_bytes(&rig.world.snapshot().to_bytes()).unwrap());
    assert_eq!(obstacle(&saved), Some(wall.part(0)));

    rig.world.remove_body(wall).unwrap();
    Snapshot::from_bytes(&rig.world.snapshot().to_bytes()).unwrap();
    rig.run(1.0, 60.0);
    assert_eq!((status(&rig), obstacle(&rig.world)), (TurretStatus::Firing, None));
}
