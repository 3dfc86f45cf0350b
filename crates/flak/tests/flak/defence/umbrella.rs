use super::*;

fn guarded(umbrella: Umbrella, velocity: Vec3) -> (Rig, BodyId, UmbrellaId) {
    let mut rig = Rig::space();
    let ship = rig.ball(10.0, OURS, Vec3::ZERO, velocity);
    let umbrella = rig.world.add_umbrella(ship, umbrella).unwrap();
    (rig, ship, umbrella)
}

#[test]
fn damage_is_the_same_at_any_tick_rate_for_slow_fast_and_many_threats() {
    for seed in rounds(12) {
        let damage = |rate: f64| {
            let (dice, cloud) = (&mut Dice::new(seed), Cloud::default().damage([30.0, 50.0]));
            let drift = if seed % 2 == 0 { Vec3::ZERO } else { dice.vector(60.0) };
            let (mut rig, ..) = guarded(Umbrella::default().cloud(cloud), drift);
            let mut threat = |speed: f64| {
                let way = if seed < 3 { Vec3::X } else { dice.vector(1.0).unit().unwrap() };
                let start = way * (1000.0 + speed) + if seed < 3 { Vec3::ZERO } else { dice.vector(50.0) };
                rig.ball(1.0, THEIRS, start, drift - way * speed)
            };
            let threats: Vec<_> =
                [2000.0, 200.0, 600.0][..=seed as usize % 3].iter().map(|&speed| threat(speed)).collect();
            let log = rig.run(8.0, rate);
            threats.into_iter().map(|threat| log.damage_to(threat)).collect::<Vec<_>>()
        };
        let expected = damage(60.0);
        assert!(expected.iter().all(|&damage| damage > 0.0), "seed {seed}: {expected:?}");
        for rate in [1.0, 20.0, 47.0, 144.0, 240.0] {
            damage(rate)
                .into_iter()
                .zip(&expected)
                .for_each(|(damage, &expected)| close(damage, expected, 1e-6 * expected));
        }
    }
}

#[test]
fn damage_is_the_time_spent_in_each_cloud_as_small_steps_find_it() {
    let (mut rig, ..) = guarded(Umbrella::default(), v(0.0, 0.0, 30.0));
    let (start, velocity) = (v(700.0, 40.0, 0.0), v(-250.0, 0.0, 30.0));
    let threat = rig.ball(1.0, THEIRS, start, velocity);
    let log = rig.run(5.0, 30.0);
    let mut seconds = 0.0;
    for cloud in log.all("cloud") {
        let fired = log.all("fire").into_iter().find(|fire| fire.projectile == cloud.projectile).unwrap();
        let EventKind::Fire { velocity: thrown, .. } = fired.kind else { unreachable!() };
        close((cloud.position - v(0.0, 0.0, 30.0) * cloud.time).length(), 120.0, 1e-9);
        near(fired.position + thrown * (cloud.time - fired.time), cloud.position, 1e-9);
        let gap = |age: f64| start + velocity * (cloud.time + age) - cloud.position - thrown * (0.05 * age);
        seconds +=
            1e-5 * (0..80_000).filter(|&step| gap((f64::from(step) + 0.5) * 1e-5).length() < 15.0 + 1.0).count() as f64;
    }
    assert!(seconds > 1.5, "most of the 16 clouds at each crossing lie on its path: {seconds}");
    close(log.damage_to(threat), 40.0 * seconds, 0.02);
}

#[test]
fn fire_starts_at_the_solved_time_keeps_its_rate_and_stops_with_the_threat() {
    for rate in RATES {
        let (mut rig, ..) = guarded(Umbrella::default(), Vec3::ZERO);
        rig.ball(1.0, THEIRS, v(3967.0, 900.6, 0.0), v(-2000.0, 0.0, 0.0));
        let log = rig.run(5.0, rate);
        // Its surface is within 1,500 m while its centre is within 1,501 m: for 1,200.8 m each side of its nearest.
        assert_eq!(["fire", "cloud", "bomblets", "expire"].map(|kind| log.all(kind).len()), [25; 4]);
        for (nth, (fire, bomblets)) in log.all("fire").iter().zip(log.all("bomblets")).enumerate() {
            close(fire.time, 2766.2 / 2000.0 + nth as f64 / 20.0, 1e-8);
            close(bomblets.time, fire.time + 0.3 + 0.15, 1e-8);
        }
    }
}

#[test]
fn a_threat_that_jumps_in_between_scans_is_fired_at_at_once() {
    let (mut rig, ..) = guarded(Umbrella::default(), Vec3::ZERO);
    let threat = rig.ball(1.0, THEIRS, v(1e6, 0.0, 0.0), Vec3::ZERO);
    assert!(rig.run(1.1, 60.0).0.is_empty());
    rig.world.teleport(threat, [125.0, 0.0, 0.0]).unwrap();
    let log = rig.run(1.0, 60.0);
    close(log.all("fire")[0].time, 1.1, 1e-9);
    assert!(log.damage_to(threat) > 0.0 && rig.world.clouds().count() + rig.world.umbrella_rounds().count() == 20);
}

#[test]
fn clouds_spare_friends_allies_neutrals_and_the_ground() {
    let (mut rig, ..) = guarded(Umbrella::default(), Vec3::ZERO);
    let spared = [OURS, 3, 4].map(|team| rig.ball(1.0, team, v(122.0, 0.0, 0.0), Vec3::ZERO));
    let ground = rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), [122.0, -2.0, 0.0]);
    rig.world.set_hostile(3, OURS, false);
    rig.world.set_neutral(4, true);
    assert!(rig.run(1.0, 60.0).0.is_empty());
    let threat = rig.ball(1.0, THEIRS, v(122.0, 0.0, 0.0), Vec3::ZERO);
    let log = rig.run(2.0, 60.0);
    assert!(log.damage_to(threat) > 100.0);
    assert!(spared.into_iter().chain([ground]).all(|body| log.damage_to(body) == 0.0));
}

#[test]
fn damage_goes_to_the_part_whose_surface_is_nearest_the_clouds_centre() {
    let (mut rig, ..) = guarded(Umbrella::default().scatter(0.0).cloud(Cloud::default().inherit(0.0)), Vec3::ZERO);
    let parts = [(1.0, -5.0), (6.0, -2.0)].map(|(radius, x)| {
        rig.part(Shape::sphere(radius).unwrap(), Material::absorb()).pose([x, 0.0, 0.0]).damage(radius)
    });
    let threat = rig.world.add_body(Body::new(parts).team(THEIRS).pose([130.0, 0.0, 0.0])).unwrap();
    let log = rig.run(0.35, 60.0);
    assert!(log.all("damage").iter().all(|event| event.kind.target().unwrap().part == threat.part(1)));
    close(log.damage_to(threat), 0.05 * 40.0 * 6.0, 1e-9);
}

#[test]
fn it_fires_from_its_parts_slows_with_them_and_stops_with_the_last() {
    let mut rig = Rig::space();
    let parts = [-5.0, 5.0].map(|z| rig.piece(v(0.0, 0.0, z), Role::Weapon));
    let ship = rig.world.add_body(Body::new(parts).team(OURS)).unwrap();
    rig.world.add_umbrella(ship, Umbrella::default().parts([0, 1])).unwrap();
    rig.ball(1.0, THEIRS, v(500.0, 0.0, 0.0), Vec3::ZERO);
    for (lost, expected) in [(None, [10, 10]), (Some(0), [0, 9]), (Some(1), [0, 0])] {
        lost.into_iter().for_each(|part| rig.world.set_integrity(ship.part(part), 0.0).unwrap());
        let fires = rig.run(0.95 + f64::from(lost.is_none()) * 0.05, 60.0).all("fire");
        assert_eq!([-5.0, 5.0].map(|z| fires.iter().filter(|fire| fire.position.z == z).count()), expected);
    }
}

#[test]
fn it_follows_orders() {
    let (mut rig, _, umbrella) = guarded(Umbrella::default().scatter(0.0), Vec3::ZERO);
    let [_, above] = [Vec3::X, Vec3::Y].map(|way| rig.ball(1.0, THEIRS, way * 500.0, Vec3::ZERO));
    rig.world.set_layers(above, 2).unwrap();
    let free = Orders::default();
    for (orders, expected) in [
        (free, v(10.0, 10.0, 0.0)),
        (free.target(above), v(0.0, 20.0, 0.0)),
        (free.mask(1), v(20.0, 0.0, 0.0)),
        (free.aim([0.0, 0.0, 3.0]), v(0.0, 0.0, 20.0)),
        (free.hold_fire(true), Vec3::ZERO),
    ] {
        rig.world.order_umbrella(umbrella, orders).unwrap();
        let way = |event: Event| {
            if let EventKind::Fire { velocity, .. } = event.kind { velocity / 400.0 } else { Vec3::ZERO }
        };
        near(rig.run(1.0, 60.0).0.into_iter().map(way).fold(Vec3::ZERO, |sum, way| sum + way), expected, 1e-9);
    }
}

#[test]
fn impossible_umbrellas_are_refused() {
    let (mut rig, ship, _) = guarded(Umbrella::default(), Vec3::ZERO);
    let (plain, cloud, hash) = (Umbrella::default, Cloud::default(), rig.world.state_hash());
    for (umbrella, field) in [
        (plain().rate(1e9), "rate"),
        (plain().rate(1e4).cloud(cloud.lifetime(100.0)), "rate"),
        (plain().perimeter(-1.0), "perimeter"),
        (plain().speed(0.0), "speed"),
        (plain().cloud(cloud.radius(f64::NAN)), "cloud.radius"),
        (plain().cloud(cloud.damage([50.0, 30.0])), "cloud.damage"),
        (plain().scan(Scan::default().every([0.33, 0.25])), "scan.every"),
        (plain().scan(Scan::default().every([0.0, 0.0])), "scan.every"),
        (plain().bomblets(Bomblets::default().count(1_000_000_000)), "bomblets.count"),
        (plain().parts([1]), "parts"),
    ] {
        refused(rig.world.add_umbrella(ship, umbrella), field);
    }
    assert_eq!(rig.world.state_hash(), hash);
}

#[test]
fn clouds_hurt_what_shows_over_cover_and_nothing_that_is_behind_it() {
    for (height, is_hurt) in [(0.5, true), (60.0, false)] {
        let (mut rig, ..) = guarded(Umbrella::default(), Vec3::ZERO);
        rig.put(cuboid(1.0, 60.0 + height, 60.0), Material::absorb(), [122.0, 0.5 * height - 30.0, 0.0]);
        let tank = rig.add(cuboid(4.0, 6.0, 4.0), Material::absorb(), |body| body.team(THEIRS).pose([126.0, 0.0, 0.0]));
        assert_eq!(rig.run(2.0, 60.0).damage_to(tank) > 0.0, is_hurt);
    }
}

#[test]
fn it_fires_at_a_body_whose_parts_are_near_though_its_origin_is_beyond_the_scan() {
    let (mut rig, ..) = guarded(Umbrella::default(), Vec3::ZERO);
    let part = rig.part(Shape::sphere(1.0).unwrap(), Material::absorb()).pose([0.0, -5000.0, 0.0]);
    let threat = rig.world.add_body(Body::new([part]).team(THEIRS).pose([125.0, 5000.0, 0.0])).unwrap();
    assert!(rig.run(1.0, 60.0).damage_to(threat) > 100.0);
}

#[test]
fn clouds_that_outlast_their_ship_hurt_what_comes_into_them_later() {
    let mut rig = Rig::space();
    let ship = rig.ball(5.0, OURS, Vec3::ZERO, Vec3::ZERO);
    rig.ball(1.0, THEIRS, v(400.0, 0.0, 0.0), v(-100.0, 0.0, 0.0));
    rig.world.add_umbrella(ship, Umbrella::default()).unwrap();
    while rig.world.clouds().count() < 2 {
        assert!(rig.world.time() < 4.0);
        rig.run(1.0 / 60.0, 60.0);
    }
    rig.world.remove_body(ship).unwrap();
    let newcomer = rig.ball(1.0, THEIRS, rig.world.clouds().last().unwrap().position, Vec3::ZERO);
    assert!(rig.run(1.0, 60.0).damage_to(newcomer) > 0.0);
}
