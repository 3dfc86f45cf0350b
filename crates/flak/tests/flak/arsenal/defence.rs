//! Shots that are shot down, and turrets that fire what bends.

use super::*;

fn rocket() -> Ammo {
    let warhead = Ammo::new(2.0, 0.08, 200.0).fuze(Fuze::contact(0.0)).blast(Blast::new(3.0, 0.0, 500.0));
    warhead.radius(0.15).integrity(2.0).gravity(0.2)
}

impl Rig {
    /// A tank of team 1 at the origin, whose part 1 is a mount.
    fn tank(&mut self) -> BodyId {
        let hull = self.part(cuboid(6.0, 2.0, 3.0), Material::absorb());
        let mount = self.part(Shape::sphere(0.2).unwrap(), Material::absorb()).pose([0.0, 1.6, 0.0]);
        self.world.add_body(Body::new([hull, mount]).team(1).health(100.0)).unwrap()
    }

    /// An enemy with no parts fires at a point.
    fn attack(&mut self, ammo: Ammo, from: Vec3, at: Vec3) -> ProjectileId {
        let (ammo, enemy) =
            (self.world.add_ammo(ammo).unwrap(), self.world.add_body(Body::default().team(2).layers(0)).unwrap());
        let aim = self.world.intercept(Intercept::new(ammo, from, at)).unwrap().unwrap();
        self.world.fire(Shot::new(ammo, from, aim.direction).source(enemy)).unwrap()
    }
}

#[test]
fn a_rocket_that_is_shot_down_a_moment_before_it_lands_does_not_land() {
    for (rate, ammo) in
        RATES.into_iter().flat_map(|rate| [ball(), ball().travel(Travel::Beam(2e3))].map(|it| (rate, it)))
    {
        let mut rig = Rig::space();
        let tank = rig.tank();
        let id = rig.attack(rocket(), v(110.0, 0.0, 0.0), Vec3::ZERO);
        let is_beam = ammo.travel != Travel::Ballistic;
        rig.fire(ammo.lifetime(0.1), |shot| shot.source(tank).delay(0.517));
        let log = rig.run(1.0, rate);
        let downed = log.only("shot_down");
        assert_eq!((downed.projectile.unwrap().id, killer(&downed), rig.health(tank)), (id, Some(tank), 100.0));
        close(downed.time, if is_beam { 0.517 } else { (109.85 + 360.0 * 0.517) / 560.0 }, 1e-9);
        near(downed.position, v(110.0 - 200.0 * downed.time, 0.0, 0.0), 1e-6);
        assert!(log.all("detonate").is_empty() && log.all("out_of_action").is_empty());
        assert_eq!((rig.world.hitbox(id), rig.world.bodies().count()), (None, 2));
    }
}

#[test]
fn a_rocket_that_the_host_harms_between_steps_ends_there() {
    for rate in RATES {
        let mut rig = Rig::space();
        let tank = rig.tank();
        let id = rig.attack(rocket(), v(103.5, 0.0, 0.0), Vec3::ZERO);
        rig.run(0.5, rate);
        let hitbox = rig.world.hitbox(id).unwrap();
        rig.world.harm(Harm::new(hitbox.part(0), 5.0).source(tank)).unwrap();
        let log = rig.run(0.5, rate);
        let downed = log.only("shot_down");
        assert_eq!((killer(&downed), log.all("detonate").len(), rig.health(tank)), (Some(tank), 0, 100.0));
        near(downed.position, v(3.5, 0.0, 0.0), 1e-6);
    }
}

#[test]
fn a_reflected_rocket_flies_back_and_bursts_on_whoever_fired_it() {
    for rate in RATES {
        let mut rig = Rig::space();
        let glass = Material::absorb().reflects(Reflection::default());
        let mirror = rig.add(cuboid(0.1, 4.0, 4.0), glass, |body| body.team(1).health(50.0));
        let enemy = rig.enemy(1.0, [73.0, 0.0, 0.0], 100.0);
        let ammo = rig.world.add_ammo(rocket()).unwrap();
        rig.world.fire(Shot::new(ammo, [71.0, 0.0, 0.0], -Vec3::X).source(enemy)).unwrap();
        let log = rig.run(1.0, rate);
        near(log.only("detonate").position, v(72.0 - 0.15, 0.0, 0.0), 1e-2);
        assert_eq!((killer(&log.only("out_of_action")), rig.health(mirror)), (Some(mirror), 50.0));
    }
}

#[test]
fn a_hit_that_is_too_weak_leaves_it_to_burst_and_its_own_side_cannot_hit_it() {
    for rate in RATES {
        let mut rig = Rig::space();
        let (tank, enemy) = (rig.tank(), rig.enemy(0.1, [200.0, 0.0, 0.0], 1.0));
        let [rocket, bullet] = [rocket().integrity(5.0), ball()].map(|ammo| rig.world.add_ammo(ammo).unwrap());
        for (ammo, delay) in [(rocket, 0.0), (rocket, 0.0005), (bullet, 0.2)] {
            rig.world.fire(Shot::new(ammo, [110.0, 0.0, 0.0], -Vec3::X).source(enemy).delay(delay)).unwrap();
        }
        rig.world.fire(Shot::new(bullet, Vec3::ZERO, Vec3::X).source(tank).delay(0.2)).unwrap();
        let mut log = rig.run(0.5, rate);
        assert!(rig.world.cast_ray(Ray::new([4.0, 0.0, 0.0], Vec3::X, 100.0)).unwrap().is_none());
        log.0.extend(rig.run(0.5, rate).0);
        assert_eq!((log.all("detonate").len(), log.all("shot_down").len()), (2, 0));
        // Each bursts its own radius from the hull, and its side's bullet has gone through both.
        close(log.damage_to(tank), 2.0 * 500.0 * 0.95 * 0.95 + 0.008 * 360.0, 1e-3);
    }
}

#[test]
fn a_turret_and_an_umbrella_shoot_down_what_closes_and_let_the_rest_go() {
    for (rate, has_turret) in RATES.into_iter().flat_map(|rate| [(rate, true), (rate, false)]) {
        let mut rig = Rig::with(Environment::default());
        let (tank, bullet) = (rig.tank(), rig.world.add_ammo(Ammo::new(0.05, 0.013, 900.0).lifetime(1.0)).unwrap());
        if has_turret {
            rig.world.add_turret(tank.part(1), Turret::new(bullet, 20.0).slew(8.0).range(300.0)).unwrap();
        } else {
            rig.world.add_umbrella(tank, Umbrella::default().perimeter(60.0)).unwrap();
        }
        rig.attack(rocket(), v(30.0, 20.0, 0.0), v(900.0, 20.0, 0.0));
        assert_eq!(rig.run(1.0, rate).all("fire").len(), 1);
        let id = rig.attack(rocket(), v(-400.0, 30.0, 200.0), Vec3::ZERO);
        let downed = rig.run(3.0, rate).only("shot_down");
        assert_eq!((downed.projectile.unwrap().id, killer(&downed), rig.health(tank)), (id, Some(tank), 100.0));
    }
}

#[test]
fn a_turret_hits_with_a_rocket_a_homing_shot_or_through_a_field() {
    let slug = Ammo::new(1.0, 0.05, 150.0);
    let cases = [
        (rocket().motor(Motor::new(150.0, 1.0)), None),
        (Ammo::new(1.0, 0.05, 0.0).motor(Motor::new(150.0, 1.0)), None),
        (Ammo::new(1.0, 0.05, 30.0).motor(Motor::new(150.0, 1.0)).homing(Homing::default()), None),
        (Ammo::new(1.0, 0.05, 40.0).homing(Homing::default().cone(0.0)), None),
        (slug, Some(ForceField::new(200.0).pull(20.0).at(60.0))),
    ];
    for (rate, (ammo, field)) in [10.0, 60.0, 240.0].into_iter().flat_map(|rate| cases.clone().map(|case| (rate, case)))
    {
        let mut rig = Rig::with(Environment::default());
        let (tank, enemy, ammo) =
            (rig.tank(), rig.enemy(0.5, [300.0, 30.0, 0.0], 10.0), rig.world.add_ammo(ammo).unwrap());
        rig.world.set_velocity(enemy, [0.0, 0.0, 10.0], Vec3::ZERO).unwrap();
        field.map(|field| rig.field([150.0, 20.0, -70.0], field));
        rig.world.add_turret(tank.part(1), Turret::new(ammo, 0.05)).unwrap();
        let log = rig.run(12.0, rate);
        assert_eq!((log.all("fire").len(), killer(&log.only("out_of_action"))), (1, Some(tank)));
    }
}

#[test]
fn a_turret_of_short_range_is_ready_for_a_rocket_from_far_or_near() {
    for (rate, from) in RATES.into_iter().flat_map(|rate| [(rate, 90.0), (rate, 333.0), (rate, 470.0)]) {
        let mut rig = Rig::with(Environment::default());
        let (tank, bullet) = (rig.tank(), rig.world.add_ammo(Ammo::new(0.05, 0.013, 900.0)).unwrap());
        rig.world.add_turret(tank.part(1), Turret::new(bullet, 20.0).slew(20.0).range(30.0)).unwrap();
        rig.run(1.0, rate);
        rig.attack(rocket(), v(-from, 9.0, 0.0), Vec3::Y);
        assert_eq!(rig.run(3.0, rate).all("shot_down").len(), 1, "from {from} m at {rate} Hz");
    }
}

#[test]
fn a_turret_holds_a_homing_round_that_would_turn_into_a_friend() {
    for (height, fires) in [(1.6, false), (-20.0, true)] {
        let mut rig = Rig::space();
        let (tank, enemy) = (rig.tank(), rig.enemy(6.0, [200.0, 1.6, 0.0], 1.0));
        // It hides the enemy's middle, which is what the round goes for, but not its edges.
        let friend = rig
            .add(cuboid(1.0, 2.0, 2.0), Material::absorb(), |body| body.pose([150.0, height, 0.0]).team(1).health(1e3));
        let ammo = rig.world.add_ammo(Ammo::new(1.0, 0.05, 100.0).homing(Homing::default())).unwrap();
        rig.world.add_turret(tank.part(1), Turret::new(ammo, 1.0)).unwrap();
        let log = rig.run(5.0, 60.0);
        assert_eq!((log.damage_to(friend), log.damage_to(enemy) > 0.0), (0.0, fires));
    }
}

#[test]
fn a_turret_holds_over_for_foliage_by_the_weight_of_its_round() {
    let slug = Ammo::new(1.0, 0.05, 100.0);
    for ammo in [slug.clone().gravity(0.0), slug.clone().gravity(2.0), slug.homing(Homing::default())] {
        let mut rig = Rig::with(Environment::default());
        let (tank, enemy) = (rig.tank(), rig.enemy(0.4, [120.0, 1.6, 0.0], 1.0));
        rig.put(cuboid(0.01, 60.0, 60.0), Material::thin(1.0, 0.8), [20.0, 0.0, 0.0]);
        let ammo = rig.world.add_ammo(ammo).unwrap();
        rig.world.add_turret(tank.part(1), Turret::new(ammo, 1.0)).unwrap();
        assert!(rig.run(5.0, 60.0).damage_to(enemy) > 0.0);
    }
}

#[test]
fn a_turret_sets_a_timer_for_the_slowed_time_on_the_way() {
    let mut rig = Rig::space();
    let tank = rig.tank();
    // The shell would pass through it, so only the timer says where it bursts.
    rig.enemy(1.0, [200.0, 1.6, 0.0], 1e6);
    rig.field([100.0, 1.6, 0.0], ForceField::new(20.0).time(0.5));
    let ammo = rig.world.add_ammo(Ammo::new(1.0, 0.05, 100.0).fuze(Fuze::timed(9.0)).mask(0)).unwrap();
    rig.world.add_turret(tank.part(1), Turret::new(ammo, 0.1).range_error(0.0)).unwrap();
    near(rig.run(5.0, 60.0).only("detonate").position, v(200.0, 1.6, 0.0), 0.05);
}

#[test]
fn slowed_time_does_not_widen_the_error_of_a_range_finder() {
    let [plain, slowed] = [1.0, 0.1].map(|time| {
        let mut rig = Rig::space();
        let tank = rig.tank();
        rig.enemy(1.0, [500.0, 1.6, 0.0], 1e6);
        rig.field([250.0, 1.6, 0.0], ForceField::new(100.0).time(time));
        let ammo = rig.world.add_ammo(Ammo::new(1.0, 0.05, 500.0).fuze(Fuze::timed(9.0)).mask(0)).unwrap();
        rig.world.add_turret(tank.part(1), Turret::new(ammo, 0.1)).unwrap();
        rig.run(7.0, 60.0).only("detonate").position
    });
    near(slowed, plain, 0.05);
}

#[test]
fn a_mortar_whose_shell_would_not_last_to_a_near_enemy_fires_at_a_far_one() {
    // With no drag, the high arcs to 100 m and to 220 m take 10.4 s and 9.5 s.
    let mut rig = Rig::with(Environment::default());
    let tank = rig.tank();
    let [_, far] = [100.0, 220.0].map(|x| rig.enemy(0.5, [x, 1.6, 0.0], 1.0));
    let ammo = rig.world.add_ammo(Ammo::new(1.0, 0.05, 52.0).lifetime(10.0)).unwrap();
    rig.world.add_turret(tank.part(1), Turret::new(ammo, 0.1).high_arc(true)).unwrap();
    assert!(rig.run(15.0, 30.0).damage_to(far) > 0.0);
}

#[test]
fn a_turret_on_a_fast_vehicle_hits_with_a_homing_rocket_in_any_direction() {
    let places = [v(0.0, 0.0, 200.0), v(-200.0, 0.0, 0.0), v(-200.0, 5.0, 0.0), v(-100.0, -50.0, 100.0)];
    for (rate, place, speed) in
        [20.0, 144.0].into_iter().flat_map(|rate| places.map(|it| [(rate, it, 35.0), (rate, it, 60.0)])).flatten()
    {
        let mut rig = Rig::with(Environment::default());
        let own =
            rig.add(Shape::sphere(0.2).unwrap(), Material::absorb(), |body| body.team(1).velocity(Vec3::X * speed));
        let enemy = rig.enemy(3.0, place, 1.0);
        rig.world.set_velocity(enemy, Vec3::X * speed, Vec3::ZERO).unwrap();
        let rocket = Ammo::new(2.5, 0.08, 30.0).motor(Motor::new(200.0, 0.8).delay(0.1)).homing(Homing::default());
        let rocket = rig.world.add_ammo(rocket).unwrap();
        rig.world.add_turret(own.part(0), Turret::new(rocket, 0.01).slew(100.0)).unwrap();
        // The burn, a flight out to have room and back, and at most one circle.
        assert!(rig.run(8.0, rate).damage_to(enemy) > 0.0, "{place:?} at {speed} m/s and {rate} Hz");
    }
}

#[test]
fn a_shell_that_sticks_in_the_missile_that_it_kills_does_not_fly_back_with_it() {
    for (rate, is_missile) in RATES.into_iter().flat_map(|rate| [(rate, true), (rate, false)]) {
        let mut rig = Rig::space();
        let tank = rig.tank();
        if is_missile {
            let airframe = rig.part(Shape::sphere(0.4).unwrap(), Material::absorb());
            let airframe =
                Body::new([airframe]).health(10.0).team(2).pose([200.0, 0.0, 0.0]).velocity([-200.0, 0.0, 0.0]);
            rig.world.launch_missile(airframe, Missile::new(200.0).target(tank)).unwrap();
        } else {
            rig.attack(rocket(), v(200.0, 0.0, 0.0), Vec3::ZERO);
        }
        let shell = Ammo::new(1.0, 0.04, 1000.0).fuze(Fuze::timed(1.5)).blast(Blast::new(10.0, 0.0, 50.0));
        rig.fire(shell, |shot| shot.source(tank).delay(0.22));
        let log = rig.run(2.0, rate);
        assert_eq!((log.all("stop").len(), log.all("expire").len(), log.all("detonate").len()), (1, 1, 0));
        assert_eq!((rig.health(tank), rig.world.projectile_count()), (100.0, 0));
    }
}
