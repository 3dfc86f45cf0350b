//! Payloads, and fuzes with several triggers.

use super::*;

#[test]
fn a_payload_leaves_at_the_burst_in_its_cone_and_has_its_own_fuze_and_payload() {
    let mut outcomes = Vec::new();
    for rate in RATES {
        let mut rig = Rig::space();
        let dart = rig.world.add_ammo(Ammo::new(0.01, 0.005, 30.0)).unwrap();
        let bomblet = Ammo::new(0.1, 0.03, 50.0).fuze(Fuze::timed(0.013)).payload(Payload::new(dart, 2).speed(0.0));
        let bomblets = Payload::new(rig.world.add_ammo(bomblet).unwrap(), 200).cone(0.3).inherit(0.5);
        let (gunner, shell) = (rig.gunner(), Ammo::new(9.0, 0.1, 200.0).fuze(Fuze::timed(0.456)).payload(bomblets));
        let shell = rig.fire(shell, |shot| shot.source(gunner).user(7));
        let bursts = rig.run(1.0, rate).all("detonate");
        assert_eq!((bursts.len(), rig.world.projectile_count()), (201, 400));
        let mut mean_cos = 0.0;
        for burst in &bursts[1..] {
            let (origin, own) =
                (burst.projectile.unwrap(), (burst.position - v(91.2, 0.0, 0.0)) / 0.013 - v(100.0, 0.0, 0.0));
            assert_eq!((origin.parent, origin.source, origin.user), (Some(shell), Some(gunner), 7));
            close(burst.time, 0.469, 1e-9);
            close(own.length(), 50.0, 1e-6);
            assert!(own.x / 50.0 >= 0.3f64.cos() - 1e-6);
            mean_cos += own.x / 50.0 / 200.0;
        }
        close(mean_cos, 0.5 * (1.0 + 0.3f64.cos()), 0.003);
        let mut darts: Vec<_> = rig.world.projectiles().map(|dart| (dart.id, dart.position)).collect();
        darts.sort_by_key(|dart| dart.0);
        outcomes.push(darts);
    }
    for (dart, first) in outcomes.iter().flat_map(|darts| darts.iter().zip(&outcomes[0])) {
        assert_eq!(dart.0, first.0);
        near(dart.1, first.1, 1e-9);
    }
}

#[test]
fn a_shaped_charges_jet_goes_as_deep_as_newton_says_and_throws_spall() {
    let depth = 0.3 * 8960.0 / 7850.0;
    for (rate, thickness) in RATES.into_iter().flat_map(|rate| [(rate, depth - 0.01), (rate, depth + 0.01)]) {
        let mut rig = Rig::space();
        // Bursting on a part that can break is resolved in order of time, and its payload with it.
        let skirt = rig.part(cuboid(0.001, 9.0, 9.0), Material::thin(1.0, 1.0)).integrity(1.0).falls_off(true);
        rig.world.add_body(Body::new([skirt]).pose([19.0, 0.0, 0.0])).unwrap();
        rig.plate(20.0, thickness, Material::newton(7850.0).spall(Spall::new(20, 1e-4)));
        let jet = Ammo::new(0.02, 0.003, 7000.0).length(0.3).density(8960.0).falloff(Falloff::new(0.0, 10.0, 0.0));
        let jet = rig.world.add_ammo(jet.lifetime(0.01)).unwrap();
        let log = rig.shoot(Ammo::new(2.0, 0.08, 200.0).fuze(Fuze::contact(0.0)).payload(Payload::new(jet, 1)), rate);
        let is_spall = |event: &&Event| event.projectile.is_some_and(|origin| origin.ammo < jet);
        assert_eq!(
            (log.all("stop").is_empty(), log.0.iter().filter(is_spall).count() > 0),
            (thickness < depth, thickness < depth)
        );
    }
}

#[test]
fn a_payload_that_contains_itself_or_multiplies_too_far_is_refused() {
    let mut world = World::new(0);
    let carrier = |of: AmmoId, count| ball().fuze(Fuze::timed(0.1)).payload(Payload::new(of, count));
    let inner = world.add_ammo(ball()).unwrap();
    let middle = world.add_ammo(carrier(inner, 99)).unwrap();
    let outer = world.add_ammo(carrier(middle, 100)).unwrap();
    let hash = world.state_hash();
    let refusals = [
        (world.update_ammo(inner, carrier(inner, 1)), "itself"),
        (world.update_ammo(inner, carrier(outer, 1)), "itself"),
        (world.add_ammo(carrier(outer, 2)).map(drop), "20002 projectiles"),
        (world.update_ammo(middle, carrier(inner, 100)), "10100 projectiles"),
        (world.update_ammo(inner, ball().fragments(Fragments::new(200, 0.001, 9.0))), "1980000 fragments"),
        (world.update_ammo(inner, ball().travel(Travel::Beam(1.0))), "beam"),
        (world.add_ammo(carrier(AmmoId::from_bits(9).unwrap(), 1)).map(drop), "stale"),
    ];
    for (result, words) in refusals {
        assert!(result.as_ref().is_err_and(|error| error.to_string().contains(words)), "{result:?} lacks {words}");
    }
    assert_eq!(world.state_hash(), hash);
    let deepest = (0..limits::PAYLOAD_DEPTH).fold(inner, |of, _| world.add_ammo(carrier(of, 1)).unwrap());
    assert!(world.add_ammo(carrier(deepest, 1)).unwrap_err().to_string().contains("deep"));
}

#[test]
fn a_payload_of_a_shot_that_is_for_show_does_no_harm() {
    let mut rig = Rig::space();
    let body = rig.enemy(5.0, [60.0, 0.0, 0.0], 1.0);
    let bomblet = ball().fuze(Fuze::timed(0.1)).fragments(Fragments::new(300, 0.01, 50.0)).burn(Burn::new(9.0, 1.0));
    let bomblets = Payload::new(rig.world.add_ammo(bomblet).unwrap(), 3);
    rig.fire(ball().fuze(Fuze::timed(0.02)).payload(bomblets), |shot| shot.for_show(true));
    assert!(!rig.run(1.0, 60.0).all("stop").is_empty());
    assert_eq!(rig.health(body), 1.0);
}

#[test]
fn the_first_of_a_fuzes_triggers_sets_it_off() {
    let fuze = Fuze::proximity(2.0, 2.0).or_contact(0.0).or_timed(0.9).or_barometric(30.0);
    let cases = [
        (Vec3::X, Cause::Proximity, 47.0),
        (-Vec3::Y, Cause::Contact, 20.0),
        (Vec3::Y, Cause::Barometric, 30.0),
        (Vec3::Z, Cause::Timed, 90.0),
    ];
    for (rate, (way, expected, distance)) in RATES.into_iter().flat_map(|rate| cases.map(|case| (rate, case))) {
        let mut rig = Rig::space();
        rig.enemy(1.0, [50.0, 0.0, 0.0], 1.0);
        rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), [0.0, -20.0, 0.0]);
        rig.fire_along(Ammo::new(1.0, 0.05, 100.0).fuze(fuze), Vec3::ZERO, way);
        let burst = rig.run(1.0, rate).only("detonate");
        assert!(matches!(burst.kind, EventKind::Detonate { cause, .. } if cause == expected), "{burst:?}");
        near(burst.position, way * distance, 1e-5);
    }
}

#[test]
fn a_fuze_that_ignores_friends_goes_past_and_through_them() {
    for (rate, fuze) in
        RATES.into_iter().flat_map(|rate| [(rate, Fuze::proximity(2.0, 9.0)), (rate, Fuze::contact(0.0))])
    {
        let mut rig = Rig::space();
        let (gunner, enemy) = (rig.gunner(), rig.enemy(1.0, [80.0, 0.0, 0.0], 1e3));
        rig.add(cuboid(0.01, 1.0, 1.0), pine(), |friend| friend.pose([30.0, 0.0, 0.0]).team(1));
        rig.fire(ball().fuze(fuze.ignore_friends(true)), |shot| shot.source(gunner));
        assert_eq!(rig.run(1.0, rate).only("detonate").kind.body(), Some(enemy));
    }
}

#[test]
fn bomblets_from_a_shell_that_bursts_on_the_ground_scatter_before_they_burst() {
    let mut rig = Rig::with(Environment::default());
    rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), -Vec3::Y * 5.0);
    let bomblet = rig.world.add_ammo(Ammo::new(0.1, 0.03, 10.0).fuze(Fuze::contact(0.0))).unwrap();
    rig.fire_along(
        ball().fuze(Fuze::contact(0.0)).payload(Payload::new(bomblet, 20).cone(0.6)),
        Vec3::ZERO,
        v(1.0, -1.0, 0.0),
    );
    let bursts = rig.run(3.0, 60.0).all("detonate");
    assert_eq!(bursts.len(), 21);
    assert!(bursts[1..].iter().all(|burst| burst.time > bursts[0].time + 0.3));
}

#[test]
fn a_bomb_that_sticks_in_a_wall_is_not_smothered_by_it() {
    let damage = [Material::absorb(), Material::poncelet(600.0, 25e6)].map(|material| {
        let mut rig = Rig::space();
        rig.plate(5.0, 0.3, material);
        let man = rig.enemy(0.3, [4.0, 1.0, 0.0], 1e3);
        let bomb = Ammo::new(0.5, 0.06, 20.0).sticks(true).fuze(Fuze::timed(0.9)).blast(Blast::new(5.0, 0.0, 300.0));
        rig.shoot(bomb, 60.0).damage_to(man)
    });
    damage.iter().for_each(|&damage| close(damage, 300.0 * (1.0 - (2f64.sqrt() - 0.3) / 5.0).powi(2), 0.2));
}

#[test]
fn a_turret_does_not_put_off_canister() {
    let mut rig = Rig::space();
    let balls = Payload::new(rig.world.add_ammo(ball()).unwrap(), 3);
    let canister = rig.world.add_ammo(ball().fuze(Fuze::timed(0.01)).payload(balls)).unwrap();
    let gun = rig.add(cuboid(0.1, 0.1, 0.1), Material::absorb(), |body| body.team(1));
    rig.enemy(1.0, [100.0, 0.0, 0.0], 1e3);
    rig.world.add_turret(gun.part(0), Turret::new(canister, 0.5)).unwrap();
    close(rig.run(1.0, 60.0).only("detonate").position.x, 3.6, 1e-6);
}
