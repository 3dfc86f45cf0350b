//! Kinds of damage, flat damage, falloff, burning, the host's harm, and reflection.

use super::*;

const MOMENTUM: f64 = 0.008 * 360.0;

#[test]
fn a_part_takes_each_kind_as_it_says_or_else_as_its_material_does() {
    let plating = Material::absorb().takes([Takes::new("energy", 3.0), Takes::new("acid", 2.0)]);
    for (kind, factor) in [("energy", 1.5), ("kinetic", 0.1), ("acid", 2.0), ("psychic", 1.0)] {
        let bullet = ball().kind(kind);
        let cases = [
            (bullet.clone(), MOMENTUM),
            (bullet.clone().travel(Travel::Instant), MOMENTUM),
            (bullet.clone().travel(Travel::Beam(10.0)).lifetime(0.5), 5.0),
            (bullet.fuze(Fuze::contact(0.0)).blast(Blast::new(1e3, 0.0, 40.0)), 40.0),
        ];
        for (ammo, plain) in cases {
            let mut rig = Rig::space();
            let part = rig.part(Shape::sphere(0.5).unwrap(), plating.clone());
            let part = part.takes([Takes::new("energy", 1.5), Takes::new("kinetic", 0.1)]);
            let body = rig.world.add_body(Body::new([part]).pose([20.0, 0.0, 0.0]).health(1e3)).unwrap();
            rig.fire(ammo, |shot| shot.scale(2.0));
            close(rig.run(1.0, 60.0).damage_to(body), 2.0 * factor * plain, 1e-5);
        }
    }
}

#[test]
fn a_flat_damage_is_done_once_to_each_body_and_falls_with_distance() {
    let ammo = ball().hit_damage(25.0).falloff(Falloff::new(20.0, 120.0, 0.2));
    for rate in RATES {
        let mut rig = Rig::space();
        let slab = rig.part(cuboid(0.01, 1.0, 1.0), pine());
        let at = |x: f64| slab.clone().pose([x + 0.005, 0.0, 0.0]);
        let bodies = [10.0, 69.0, 200.0].map(|x| {
            let parts = [at(0.0).role(Role::Armour).integrity(100.0), at(1.0), at(30.0)];
            rig.world.add_body(Body::new(parts).pose([x, 0.0, 0.0]).health(100.0)).unwrap()
        });
        rig.shoot(ammo.clone(), rate);
        for (body, share) in bodies.into_iter().zip([1.0, 0.6, 0.2]) {
            close(rig.health(body), 100.0 - 25.0 * share, 1e-6);
        }
        close(rig.world.part(bodies[0].part(0)).unwrap().integrity.unwrap(), 75.0, 1e-9);
    }
}

#[test]
fn a_flat_damage_goes_through_a_hull_that_cannot_be_hurt_and_what_a_shield_cannot_take() {
    let mut rig = Rig::space();
    let slab = rig.part(cuboid(0.01, 1.0, 1.0), pine());
    let shield = rig.part(cuboid(0.01, 1.0, 1.0), Material::absorb()).integrity(10.0).recharge(Recharge::new(0.0, 0.0));
    let reactor = slab.clone().pose([2.0, 0.0, 0.0]).integrity(100.0);
    let ship = rig.world.add_body(Body::new([shield, slab.pose(Vec3::X), reactor]).pose([9.0, 0.0, 0.0])).unwrap();
    rig.shoot(ball().hit_damage(25.0), 60.0);
    assert_eq!([0, 2].map(|part| rig.world.part(ship.part(part)).unwrap().integrity), [Some(0.0), Some(75.0)]);
}

#[test]
fn a_fire_does_its_rate_for_its_time_and_its_kill_is_the_shooters() {
    for rate in RATES {
        let mut rig = Rig::space();
        let (gunner, tough, frail) =
            (rig.gunner(), rig.enemy(1.0, [37.0, 0.0, 0.0], 100.0), rig.enemy(1.0, [0.0, 37.0, 0.0], 12.0));
        let shot = rig.shot(ball().damage(0.0).burn(Burn::new(8.0, 2.55))).source(gunner);
        // The second hit starts the fire afresh, and does not double it.
        for shot in [shot, shot.delay(1.03), Shot::new(shot.ammo, Vec3::ZERO, Vec3::Y).source(gunner)] {
            rig.world.fire(shot).unwrap();
        }
        let early = rig.run(1.0, rate);
        assert_eq!((rig.world.burning(tough), early.all("ignite").len()), (Ok(8.0), 2));
        let death = rig.run(4.0, rate).only("out_of_action");
        close(rig.health(tough), 100.0 - 8.0 * (1.03 + 2.55), 1e-9);
        assert_eq!((death.kind.body(), killer(&death), rig.world.burning(tough)), (Some(frail), Some(gunner), Ok(0.0)));
        assert!([1.6, 1.7].iter().any(|time| (death.time - time).abs() < 1e-6), "{}", death.time);
    }
}

#[test]
fn a_blast_and_a_beam_set_fires_and_a_fire_can_be_put_out() {
    let fire = Burn::new(10.0, 2.0);
    let napalm = ball().fuze(Fuze::timed(0.0)).blast(Blast::new(9.0, 0.0, 0.0)).burn(fire);
    for ammo in [napalm, ball().travel(Travel::Beam(0.0)).lifetime(0.5).burn(fire)] {
        let mut rig = Rig::space();
        let body = rig.enemy(1.0, [5.0, 0.0, 0.0], 100.0);
        rig.shoot(ammo, 60.0);
        rig.world.extinguish(body).unwrap();
        rig.run(2.0, 60.0);
        close(rig.health(body), 90.0, 1e-9);
    }
}

#[test]
fn the_hosts_harm_has_a_kind_and_a_killer_even_through_a_magazine_that_it_sets_off() {
    let mut rig = Rig::space();
    let (gunner, bystander) = (rig.gunner(), rig.enemy(1.0, [3.0, 0.0, 0.0], 1.0));
    let charge = rig.world.add_ammo(ball().blast(Blast::new(10.0, 0.0, 100.0))).unwrap();
    let drum = rig.part(cuboid(1.0, 1.0, 1.0), Material::absorb()).takes([Takes::new("fire", 3.0)]);
    let drum = rig.world.add_body(Body::new([drum.integrity(25.0).burst(charge)]).team(1)).unwrap();
    let torch = Harm::new(drum.part(0), 10.0).kind("fire").source(gunner);
    rig.world.set_friendly_fire(FriendlyFire::Block);
    assert_eq!(rig.world.harm(torch.clone()), Ok(0.0));
    rig.world.set_friendly_fire(FriendlyFire::Hurt);
    assert_eq!(rig.world.harm(torch), Ok(30.0));
    let death = rig.run(0.1, 60.0).only("out_of_action");
    assert_eq!((death.kind.body(), killer(&death)), (Some(bystander), Some(gunner)));
}

#[test]
fn what_is_reflected_is_the_reflectors_and_can_kill_whoever_fired_it() {
    let bolt = ball().kind("energy");
    let cases = [(bolt.clone(), 0.5 * MOMENTUM), (bolt.clone().travel(Travel::Beam(4.0)).lifetime(0.5), 1.0)];
    for (rate, (ammo, damage)) in RATES.into_iter().flat_map(|rate| cases.clone().map(|case| (rate, case))) {
        let mut rig = Rig::space();
        let glass = Material::absorb().reflects(Reflection::default().kind("energy").keep(0.5));
        let slanted = Pose::new([20.0, 0.0, 0.0], Rotation::from_scaled_axis([0.0, 0.0, -0.25 * PI]));
        let mirror = rig.add(cuboid(1e-3, 4.0, 4.0), glass, |body| body.pose(slanted).team(3).health(50.0));
        let (gunner, victim) = (rig.gunner(), rig.enemy(1.0, [20.0, 30.0, 0.0], 0.9));
        rig.fire(ammo, |shot| shot.source(gunner));
        let log = rig.run(1.0, rate);
        close(log.damage_to(victim), damage, 1e-9);
        assert_eq!((killer(&log.only("out_of_action")), rig.health(mirror)), (Some(mirror), 50.0));
        close(rig.shoot(ball(), rate).damage_to(mirror), MOMENTUM, 1e-9);
    }
}

#[test]
fn a_reflecting_shield_sends_back_what_it_can_pay_for() {
    for rate in RATES {
        let mut rig = Rig::space();
        let shield =
            rig.part(Shape::sphere(3.0).unwrap(), Material::absorb().reflects(Reflection::default().back(true)));
        let shield = shield.integrity(25.0).recharge(Recharge::new(0.0, 0.0));
        let hull = rig.part(Shape::sphere(1.0).unwrap(), Material::absorb());
        let knight = rig.world.add_body(Body::new([shield, hull]).pose([50.0, 0.5, 0.0]).team(1).health(99.0)).unwrap();
        let gunner = rig.enemy(1.0, Vec3::ZERO, 99.0);
        let shot = rig.shot(ball().hit_damage(10.0)).source(gunner);
        (0..3).for_each(|nth| _ = rig.world.fire(shot.delay(0.01 * f64::from(nth))).unwrap());
        rig.run(1.0, rate);
        assert_eq!([gunner, knight].map(|body| rig.health(body)), [79.0, 89.0]);
    }
}

#[test]
fn a_beam_between_two_mirrors_is_drawn_in_a_few_stretches_and_ends() {
    let mut rig = Rig::space();
    let mirrors = [-5.0, 5.0].map(|x| rig.plate(x, 0.1, Material::absorb().reflects(Reflection::default())));
    rig.shoot(ball().travel(Travel::Beam(1.0)), 60.0);
    let owners: Vec<_> = rig.world.beams().map(|beam| beam.origin.source).collect();
    assert_eq!(owners, [None, Some(mirrors[1]), Some(mirrors[0]), Some(mirrors[1]), Some(mirrors[0])]);
}

#[test]
fn a_flat_damage_counts_by_the_most_tender_part_that_it_meets() {
    for weights in [[0.25, 4.0, 1.0], [4.0, 0.25, 1.0], [0.0, 1.0, 4.0]] {
        let mut rig = Rig::space();
        let slab = rig.part(cuboid(0.01, 1.0, 1.0), pine());
        let parts = (0..3).map(|nth| slab.clone().pose(Vec3::X * (9.0 + nth as f64)).damage(weights[nth]));
        let body = rig.world.add_body(Body::new(parts).health(1e3)).unwrap();
        close(rig.shoot(ball().hit_damage(25.0), 60.0).damage_to(body), 100.0, 1e-9);
    }
}

#[test]
fn a_piercing_round_leaves_its_fire_on_the_most_tender_part_and_not_on_the_armour_behind() {
    for weights in [[0.25, 4.0, 1.0], [4.0, 0.25, 1.0], [0.0, 1.0, 4.0]] {
        let mut rig = Rig::space();
        let slab = rig.part(cuboid(0.01, 1.0, 1.0), pine());
        let parts = (0..3).map(|nth| slab.clone().pose(Vec3::X * (9.0 + nth as f64)).damage(weights[nth]));
        let plates = [8.0, 12.0].map(|x| slab.clone().pose(Vec3::X * x).role(Role::Armour).integrity(1e3));
        let body = rig.world.add_body(Body::new(parts.chain(plates)).health(1e3)).unwrap();
        rig.fire(ball().damage(1e-9).burn(Burn::new(10.0, 2.0)), |shot| shot);
        rig.run(3.0, 60.0);
        // It burns on lesser parts for the few milliseconds before it gets there.
        close(1e3 - rig.health(body), 4.0 * 10.0 * 2.0, 0.1);
    }
}

#[test]
fn a_rocket_that_bursts_on_a_body_does_its_flat_damage_and_its_fire_as_well_as_its_blast() {
    for (rate, shield) in RATES.into_iter().zip([0.0, 0.0, 20.0, 0.0, 20.0]) {
        let mut rig = Rig::space();
        let hull = rig.part(Shape::sphere(1.0).unwrap(), Material::absorb());
        let bubble = rig
            .part(Shape::sphere(1.001).unwrap(), Material::absorb())
            .integrity(20.0)
            .recharge(Recharge::new(0.0, 0.0));
        let body = rig
            .world
            .add_body(Body::new([hull, bubble.enabled(shield > 0.0)]).pose([30.0, 0.0, 0.0]).health(1e3))
            .unwrap();
        let rocket = ball().fuze(Fuze::contact(0.0)).hit_damage(150.0);
        rig.shoot(
            if shield > 0.0 { rocket } else { rocket.burn(Burn::new(10.0, 0.5)) }.blast(Blast::new(1e6, 0.0, 40.0)),
            rate,
        );
        close(rig.health(body), 1e3 - 190.0 + if shield > 0.0 { shield } else { -5.0 }, 1e-3);
    }
}
