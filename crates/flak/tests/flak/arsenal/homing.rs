//! Homing shots, wires and decoys.

use super::*;

fn seeker() -> Ammo {
    Ammo::new(1.0, 0.05, 100.0).lifetime(20.0).homing(Homing::new(1.0, 0.6, 1000.0))
}

#[test]
fn it_turns_on_a_circle_at_its_turn_rate_and_keeps_its_speed() {
    for rate in RATES {
        let mut rig = Rig::space();
        let id = rig.fire(seeker(), |shot| shot.steer_to([-1e6, 1e6, 0.0]));
        rig.run(2.0, rate);
        near(rig.projectile(id).velocity, v(2f64.cos(), 2f64.sin(), 0.0) * 100.0, 1e-6);
        near(rig.projectile(id).position, v(2f64.sin(), 1.0 - 2f64.cos(), 0.0) * 100.0, 0.05);
    }
}

#[test]
fn it_leads_a_crossing_target_whose_origin_is_at_its_feet() {
    for rate in RATES {
        let mut rig = Rig::with(Environment::default());
        let torso = rig.part(Shape::sphere(0.3).unwrap(), Material::absorb()).pose([0.0, 1.5, 0.0]);
        rig.world.add_body(Body::new([torso]).team(2).pose([400.0, -1.5, 0.0]).velocity([0.0, 0.0, 60.0])).unwrap();
        rig.fire(seeker(), |shot| shot);
        // On a collision course it closes at 80 m/s. A chase from behind would take 6.25 s.
        close(rig.run(7.0, rate).only("stop").time, 5.0, 0.15);
    }
}

#[test]
fn it_reaches_a_target_behind_it_and_one_inside_its_turning_circle() {
    for (rate, at) in RATES
        .into_iter()
        .flat_map(|rate| [v(-300.0, 0.0, 0.0), v(0.0, 60.0, 0.0), v(30.0, 0.0, 100.0)].map(|at| (rate, at)))
    {
        let mut rig = Rig::space();
        let target = rig.enemy(0.5, at, 1.0);
        rig.fire(seeker(), |shot| shot.target(target));
        assert_eq!(rig.run(20.0, rate).story(), "enter stop out_of_action", "{at:?} at {rate} Hz");
    }
}

#[test]
fn it_reaches_a_target_that_moves_about_inside_its_turning_circle() {
    for seed in rounds(40) {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(seed));
        let target = rig.enemy(2.0, dice.vector(300.0), 1.0);
        rig.world.set_velocity(target, dice.vector([40.0, 100.0][seed as usize % 2]), Vec3::ZERO).unwrap();
        let ammo = Ammo::new(1.0, 0.05, 300.0).homing(Homing::default().turn_rate(1.0)).lifetime(30.0);
        rig.fire(ammo, |shot| shot.target(target));
        assert!(rig.run(20.0, [20.0, 60.0, 144.0][seed as usize % 3]).damage_to(target) > 0.0, "seed {seed}");
    }
}

#[test]
fn it_takes_the_enemy_that_it_sees_nearest_its_course() {
    for rate in RATES {
        let mut rig = Rig::space();
        let gunner = rig.gunner();
        let sphere = || Shape::sphere(1.0).unwrap();
        rig.add(sphere(), Material::absorb(), |friend| friend.pose([100.0, 4.0, 0.0]).team(1));
        rig.put(sphere(), Material::absorb(), [100.0, -4.0, 0.0]);
        let wreck = rig.enemy(1.0, [100.0, 0.0, -4.0], 1.0);
        rig.world.defeat(wreck).unwrap();
        let [_behind, _aside, _hidden, best] =
            [v(-20.0, 0.0, 0.0), v(150.0, 0.0, -95.0), v(200.0, -8.0, 0.0), v(300.0, 0.0, 30.0)]
                .map(|at| rig.enemy(1.0, at, 1.0));
        rig.fire(seeker(), |shot| shot.source(gunner));
        assert_eq!(body_of(&rig.run(4.0, rate).only("stop")), best);
    }
}

#[test]
fn it_flies_straight_until_a_target_comes_in_range_and_gives_up_a_wreck() {
    for rate in RATES {
        let mut rig = Rig::space();
        let [first, second] = [100.0, -150.0].map(|z| rig.enemy(1.0, [1200.0, 0.0, z], 1.0));
        let id = rig.fire(seeker(), |shot| shot);
        rig.run(2.0, rate);
        assert_eq!((rig.projectile(id).target, rig.projectile(id).position.z), (None, 0.0));
        rig.run(1.0, rate);
        assert_eq!(rig.projectile(id).target, Some(first));
        rig.world.defeat(first).unwrap();
        assert_eq!(body_of(&rig.run(12.0, rate).only("stop")), second);
    }
}

#[test]
fn the_host_steers_it_past_enemies_and_decoys_to_a_point() {
    for rate in RATES {
        let mut rig = Rig::space();
        let wall = rig.plate(500.0, 1.0, Material::absorb());
        rig.add(cuboid(1.0, 1.0, 1.0), Material::absorb(), |decoy| {
            decoy.pose([200.0, 0.0, -20.0]).team(2).signature(50.0)
        });
        let id = rig.fire(seeker(), |shot| shot.steer_to([500.0, -20.0, 0.0]));
        rig.run(2.0, rate);
        rig.world.steer_projectile(id, [500.0, 30.0, 10.0]).unwrap();
        let stop = rig.run(4.0, rate).only("stop");
        assert_eq!(body_of(&stop), wall);
        near(stop.position, v(500.0, 30.0, 10.0), 1e-3);
        let plain = rig.fire(ball(), |shot| shot);
        assert_eq!(rig.world.steer_projectile(plain, Vec3::X).unwrap_err().field(), Some("id"));
    }
}

#[test]
fn a_flare_draws_off_a_shot_and_a_missile_only_if_it_outshines_their_target() {
    // The flare is half as far again as the target, so it needs a signature of about 2.25.
    for (rate, (signature, is_drawn)) in RATES.into_iter().flat_map(|rate| [(rate, (1.5, false)), (rate, (8.0, true))])
    {
        let mut rig = Rig::space();
        let (gunner, jet) = (rig.gunner(), rig.enemy(1.0, [600.0, 0.0, 0.0], 1e6));
        let flare = rig.world.add_ammo(Ammo::new(0.2, 0.03, 0.0).signature(signature)).unwrap();
        let flare = rig.world.fire(Shot::new(flare, [880.0, 190.0, 0.0], Vec3::Y).source(jet)).unwrap();
        let id = rig.fire(seeker(), |shot| shot.source(gunner).target(jet));
        let airframe = Body::new([rig.part(Shape::sphere(0.2).unwrap(), Material::absorb())]).team(1);
        rig.world
            .launch_missile(airframe.pose([0.0, 0.0, 5.0]).velocity([100.0, 0.0, 0.0]), Missile::new(100.0).target(jet))
            .unwrap();
        rig.run(1.0, rate);
        let expected = if is_drawn { rig.world.hitbox(flare) } else { Some(jet) };
        assert_eq!([rig.projectile(id).target, rig.world.missiles().next().unwrap().target], [expected; 2]);
        assert_eq!(rig.world.bodies().count(), 3);
    }
}

#[test]
fn a_bystander_that_notes_near_misses_does_not_change_what_it_homes_on() {
    // The jet is dead ahead, and the flare that outshines it is at the edge of the cone.
    let targets = [None, Some(50.0)].map(|near_miss| {
        let mut rig = Rig::space();
        let gunner = rig.gunner();
        rig.add(cuboid(1.0, 1.0, 1.0), Material::absorb(), |mut body| {
            body.near_miss = near_miss;
            body.pose([0.0, 0.0, -10.0])
        });
        let id = rig.fire(seeker(), |shot| shot.source(gunner));
        rig.run(0.05, 60.0);
        rig.enemy(1.0, [600.0, 0.0, 0.0], 1e6);
        let flare = rig.add(cuboid(1.0, 1.0, 1.0), Material::absorb(), |flare| {
            flare.pose([500.0, 320.0, 0.0]).team(2).signature(2.0)
        });
        rig.run(0.1, 60.0);
        rig.projectile(id).target == Some(flare)
    });
    assert_eq!(targets, [true; 2]);
}

impl Rig {
    /// Ground, a soldier who stands on it at each of these places, and a slow homing round.
    fn field_of(places: &[[f64; 2]]) -> (Self, Vec<BodyId>, AmmoId) {
        let mut rig = Self::with(Environment::default());
        rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), Vec3::ZERO);
        let trunk = rig.part(Shape::capsule(0.25, 1.8).unwrap(), Material::absorb()).pose([0.0, 0.9, 0.0]);
        let soldier = |&[x, z]: &[f64; 2]| Body::new([trunk.clone()]).pose([x, 0.0, z]).team(2).health(1e6);
        let soldiers = places.iter().map(|place| rig.world.add_body(soldier(place)).unwrap()).collect();
        let ammo = rig.world.add_ammo(Ammo::new(1.0, 0.05, 60.0).homing(Homing::default())).unwrap();
        (rig, soldiers, ammo)
    }
}

#[test]
fn near_the_ground_it_turns_hard_without_diving() {
    for (rate, place) in RATES
        .into_iter()
        .flat_map(|rate| [[40.0, 40.0], [0.0, 150.0], [-100.0, 0.0], [-90.0, 1.0]].map(|it| (rate, it)))
    {
        let (mut rig, soldiers, ammo) = Rig::field_of(&[place]);
        rig.world.fire(Shot::new(ammo, [0.0, 1.5, 0.0], Vec3::X).target(soldiers[0])).unwrap();
        assert_eq!(body_of(&rig.run(10.0, rate).only("stop")), soldiers[0], "{place:?} at {rate} Hz");
    }
}

#[test]
fn it_goes_for_what_shows_over_low_cover() {
    for (rate, is_given) in RATES.into_iter().flat_map(|rate| [(rate, false), (rate, true)]) {
        let (mut rig, soldiers, ammo) = Rig::field_of(&[[60.0, 3.0]]);
        rig.put(cuboid(0.3, 1.3, 20.0), Material::absorb(), [58.0, 0.65, 0.0]);
        let shot = Shot::new(ammo, [0.0, 1.5, 0.0], Vec3::X);
        rig.world.fire(if is_given { shot.target(soldiers[0]) } else { shot }).unwrap();
        assert_eq!(body_of(&rig.run(2.0, rate).only("stop")), soldiers[0]);
    }
}

#[test]
fn it_gives_up_a_body_that_is_switched_off_and_goes_for_a_decoy_with_no_parts() {
    let mut rig = Rig::space();
    let (gunner, [pooled, other]) =
        (rig.gunner(), [300.0, 500.0].map(|x| rig.enemy(1.0, [x, 0.1 * x - 30.0, 0.0], 1.0)));
    let id = rig.fire(seeker(), |shot| shot.source(gunner));
    rig.run(0.25, 60.0);
    assert_eq!(rig.projectile(id).target, Some(pooled));
    rig.world.set_part_enabled(pooled.part(0), false).unwrap();
    rig.run(0.25, 60.0);
    assert_eq!(rig.projectile(id).target, Some(other));
    let flare = rig.world.add_body(Body::default().pose([400.0, 0.0, 50.0]).team(2).signature(10.0)).unwrap();
    rig.run(0.25, 60.0);
    assert_eq!(rig.projectile(id).target, Some(flare));
}

#[test]
fn smoke_hides_an_enemy_whoever_lays_it() {
    for (team, is_in_the_way) in [(0, true), (1, true), (2, true), (2, false)] {
        let mut rig = Rig::space();
        let (gunner, enemy) = (rig.gunner(), rig.enemy(1.0, [300.0, 0.0, 0.0], 1.0));
        let smoke = rig.part(Shape::sphere(20.0).unwrap(), Material::absorb()).blocks(Blocks::NOTHING.sight(true));
        let at = [200.0, if is_in_the_way { 0.0 } else { 50.0 }, 0.0];
        rig.world.add_body(Body::new([smoke]).pose(at).team(team).signature(0.0)).unwrap();
        let id = rig.fire(seeker(), |shot| shot.source(gunner));
        rig.run(0.5, 60.0);
        assert_eq!(rig.projectile(id).target, (!is_in_the_way).then_some(enemy));
    }
}

#[test]
fn it_keeps_to_the_enemy_ahead_and_not_to_a_nearer_one_that_it_cannot_turn_for() {
    let (mut rig, soldiers, ammo) = Rig::field_of(&[[80.0, 0.0], [20.0, 8.0]]);
    rig.world.fire(Shot::new(ammo, [0.0, 1.5, 0.0], Vec3::X)).unwrap();
    assert_eq!(body_of(&rig.run(2.0, 60.0).only("stop")), soldiers[0]);
}

#[test]
fn a_swarm_spreads_over_a_squad() {
    let (mut rig, soldiers, ammo) = Rig::field_of(&[[150.0, -9.0], [152.0, -3.0], [149.0, 3.0], [155.0, 9.0]]);
    rig.fire_along(
        ball().fuze(Fuze::timed(0.01)).payload(Payload::new(ammo, 40).cone(0.02)),
        v(0.0, 2.0, 0.0),
        Vec3::X,
    );
    let log = rig.run(4.0, 60.0);
    assert!(soldiers.iter().all(|&soldier| log.damage_to(soldier) > 0.0));
}
