//! Gravity scales, motors and fields, against closed forms and a finely stepped reference.

use super::*;

fn slug(speed: f64) -> Ammo {
    Ammo::new(1.0, 0.05, speed).lifetime(100.0)
}

#[test]
fn gravity_is_scaled() {
    for (rate, scale) in RATES.into_iter().zip([0.0, -0.5, 0.25, 3.0, 0.0]) {
        let mut rig = Rig::with(Environment::default());
        let [own, plain] = [scale, 1.0].map(|scale| rig.fire(slug(50.0).gravity(scale), |shot| shot));
        rig.run(2.0, rate);
        near(rig.projectile(own).position, v(100.0, -2.0 * 9.80665 * scale, 0.0), 1e-9);
        near(rig.projectile(plain).position, v(100.0, -2.0 * 9.80665, 0.0), 1e-9);
    }
}

#[test]
fn a_motor_burns_from_its_delay_for_its_duration() {
    for (rate, speed) in RATES.into_iter().zip([20.0, 0.0, 20.0, 0.0, 20.0]) {
        let mut rig = Rig::space();
        let id = rig.fire(slug(speed).motor(Motor::new(100.0, 0.777).delay(0.123)), |shot| shot.delay(0.05));
        rig.run(2.0, rate);
        let (gain, coasts) = (77.7, 1.95 - 0.9);
        near(rig.projectile(id).velocity, v(speed + gain, 0.0, 0.0), 1e-6);
        near(rig.projectile(id).position, v(speed * 1.95 + gain * (0.5 * 0.777 + coasts), 0.0, 0.0), 1e-6);
    }
}

#[test]
fn rockets_that_share_a_page_each_burn_by_their_own_age_as_others_come_and_go() {
    for rate in RATES {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(rate as u64));
        let kinds = [(100.0, 0.0, 0.777), (40.0, 0.5, 0.3), (0.0, 0.0, 0.0)].map(|(thrust, delay, duration)| {
            let motor = Motor::new(thrust, duration).delay(delay);
            let ammo = if thrust > 0.0 { slug(200.0).motor(motor) } else { slug(200.0) };
            (rig.world.add_ammo(ammo).unwrap(), motor)
        });
        let shots = [(); 400].map(|()| {
            let ((ammo, motor), [delay, life]) =
                (kinds[dice.below(3)], [0.0, 0.1].map(|least| dice.between(least, least + 1.5)));
            let shot = Shot::new(ammo, Vec3::ZERO, Vec3::X).delay(0.5 * delay).lifetime(3.0 * life);
            (rig.world.fire(shot).unwrap(), motor, 2.0 - 0.5 * delay, 3.0 * life)
        });
        rig.run(2.0, rate);
        for (id, motor, age, _) in shots.into_iter().filter(|&(.., age, life)| age < life) {
            let burnt = (age - motor.delay).clamp(0.0, motor.duration);
            let gained = motor.acceleration * burnt * (age - motor.delay - 0.5 * burnt);
            near(rig.projectile(id).position, v(200.0 * age + gained, 0.0, 0.0), 1e-6);
        }
    }
}

#[test]
fn a_rocket_in_air_flies_as_the_reference_does() {
    let (ammo, launch) = (slug(100.0).drag(Drag::Constant(0.4)).motor(Motor::new(150.0, 1.5)), v(100.0, 0.0, 0.0));
    let loss = 0.4 * 0.25 * PI * 0.05 * 0.05 / 2.0 * 1.225;
    let [expected, _] = reference([Vec3::ZERO, launch], 3.0, |time, at, u| {
        let thrust = if time < 1.5 { 150.0 / u.length() } else { 0.0 };
        v(0.0, -9.80665, 0.0) + u * (thrust - loss * (1.0 - 9.6e-5 * at.y) * u.length())
    });
    for rate in RATES {
        let mut rig = Rig::with(Environment::default());
        let id = rig.fire(ammo.clone(), |shot| shot);
        rig.run(3.0, rate);
        near(rig.projectile(id).position, expected, 0.05);
    }
}

#[test]
fn a_circular_orbit_closes() {
    // With many fields, the small one is looked up by place and flown by the solver.
    for (rate, others) in RATES.into_iter().flat_map(|rate| [(rate, 0), (rate, 6)]) {
        let (mut rig, radius, period) = (Rig::space(), 100.0, 10.0);
        let speed = TAU * radius / period;
        rig.field([0.0, radius, 0.0], ForceField::new(500.0).pull(4.0 * speed * speed / radius).at(0.5 * radius));
        (0..others).for_each(|nth| _ = rig.field([0.0, 0.0, 5e3 * f64::from(nth + 1)], ForceField::new(1e3).pull(1.0)));
        let id = rig.fire(slug(speed), |shot| shot);
        rig.run(period, rate);
        near(rig.projectile(id).position, Vec3::ZERO, 0.002 * radius);
    }
}

#[test]
fn a_shot_past_a_moving_well_is_bent_as_the_reference_has_it() {
    for (pull, miss) in [(20.0, 30.0), (-50.0, 10.0), (60.0, 8.0)] {
        let (centre, drift) = (v(150.0, miss, 0.0), v(-10.0, 0.0, 3.0));
        let [expected, _] = reference([Vec3::ZERO, v(120.0, 0.0, 0.0)], 3.0, |time, at, _| {
            let gap = centre + drift * time - at;
            if gap.length() < 80.0 { gap * (pull * 400.0 / gap.length().powi(3)) } else { Vec3::ZERO }
        });
        for rate in RATES {
            let mut rig = Rig::space();
            let well = rig.field(centre, ForceField::new(80.0).pull(pull).at(20.0));
            rig.world.set_velocity(well, drift, Vec3::ZERO).unwrap();
            let id = rig.fire(slug(120.0), |shot| shot);
            rig.run(3.0, rate);
            near(rig.projectile(id).position, expected, 0.3);
        }
    }
}

#[test]
fn a_shot_that_a_field_bends_onto_a_thin_pole_hits_it() {
    let field = ForceField::new(500.0).pull(800.0).at(100.0);
    let pull = |_, at: Vec3, _| (v(0.0, 100.0, 0.0) - at) * (8e6 / (v(0.0, 100.0, 0.0) - at).length().powi(3));
    let [pole, _] = reference([Vec3::ZERO, v(282.0, 0.0, 0.0)], 0.41, pull);
    for rate in RATES {
        let mut rig = Rig::space();
        rig.field([0.0, 100.0, 0.0], field);
        rig.put(cuboid(0.3, 0.3, 5.0), Material::absorb(), pole);
        close(rig.shoot(slug(282.0), rate).only("stop").time, 0.41, 0.002);
    }
}

#[test]
fn a_fields_wind_is_the_same_as_the_worlds() {
    let (wind, ammo) = (v(0.0, 0.0, 12.0), ball().drag(Drag::G1(0.15)));
    for rate in RATES {
        let (mut windy, mut still) = (Rig::with(Environment::default().wind(wind)), Rig::with(Environment::default()));
        still.field(Vec3::ZERO, ForceField::new(1e4).wind(wind));
        let [expected, actual] = [&mut windy, &mut still].map(|rig| {
            rig.shoot(ammo.clone(), rate);
            rig.world.projectiles().next().unwrap().position
        });
        assert!(expected.z > 1.0);
        // Only its first step is begun in still air.
        near(actual, expected, 1e-3);
    }
}

#[test]
fn a_dense_medium_takes_the_same_share_of_the_speed_in_each_metre() {
    for (rate, drag) in RATES.into_iter().flat_map(|rate| [(rate, Drag::None), (rate, Drag::Constant(0.5))]) {
        let mut rig = Rig::space();
        rig.field([33.3, 0.0, 0.0], ForceField::new(2.0).density(1000.0));
        let id = rig.fire(slug(400.0).drag(drag), |shot| shot);
        rig.run(1.0, rate);
        let expected = 400.0 * (-0.5 * 1000.0 * 0.25 * PI * 0.05 * 0.05 / 2.0 * 4.0).exp();
        close(rig.projectile(id).velocity.x, expected, 0.003 * expected);
    }
}

#[test]
fn the_kernel_and_the_solver_agree_in_slowed_time_in_a_medium_and_in_a_wind() {
    let fields = [
        ForceField::new(60.0).time(0.3).pull(5.0),
        ForceField::new(60.0).density(9.0).wind([0.0, 0.0, 20.0]).time(0.7),
    ];
    let kinds = [ball().drag(Drag::G1(0.15)), slug(90.0), slug(90.0).homing(Homing::default())];
    for (field, environment) in
        fields.into_iter().flat_map(|it| [(it, Environment::SPACE), (it, Environment::default())])
    {
        // Larger fields elsewhere leave this one to the solver.
        let [kernel, solver] = [0, 4].map(|others| {
            let mut rig = Rig::with(environment);
            let body = rig.field([70.0, 5.0, 0.0], field);
            rig.world.set_velocity(body, [3.0, 0.0, 4.0], Vec3::ZERO).unwrap();
            (0..others).for_each(|_| _ = rig.field([0.0, 0.0, 1e4], ForceField::new(100.0)));
            rig.plate(110.0, 1.0, Material::absorb());
            rig.enemy(1.0, [200.0, 20.0, 20.0], 1.0);
            let target = rig.world.bodies().last().unwrap().id;
            for ammo in &kinds {
                rig.fire(ammo.clone(), |shot| if ammo.homing.is_some() { shot.target(target) } else { shot });
            }
            rig.run(5.0, 60.0).all("enter")
        });
        assert_eq!((kernel.len(), solver.len()), (3, 3));
        for (kernel, solver) in kernel.iter().zip(&solver) {
            close(kernel.time, solver.time, 1e-3);
            near(kernel.position, solver.position, 0.02);
            near(contact(kernel).velocity, contact(solver).velocity, 0.2);
        }
    }
}

#[test]
fn slowed_time_holds_up_the_flight_and_the_timer_but_not_the_blow() {
    for rate in RATES {
        let mut rig = Rig::space();
        rig.field([50.0, 0.0, 0.0], ForceField::new(5.0).time(0.05));
        let shell = slug(100.0).fuze(Fuze::timed(0.8));
        rig.fire(shell.clone(), |shot| shot);
        let burst = rig.run(3.0, rate).only("detonate");
        close(burst.time, 0.8 + 1.9, 1e-6);
        near(burst.position, v(80.0, 0.0, 0.0), 1e-5);

        let body = rig.enemy(1.0, [51.0, 0.0, 0.0], 1e3);
        rig.fire(slug(100.0), |shot| shot);
        let log = rig.run(2.0, rate);
        close(log.only("stop").time, 3.0 + 0.45 + 1.0, 1e-6);
        close(log.damage_to(body), 100.0, 1e-6);
    }
}

#[test]
fn slowed_time_holds_up_the_timer_of_a_bomb_that_has_stuck() {
    for rate in RATES {
        let mut rig = Rig::space();
        rig.field([50.0, 0.0, 0.0], ForceField::new(5.0).time(0.25));
        rig.plate(50.0, 1.0, Material::absorb());
        rig.fire(slug(100.0).sticks(true).fuze(Fuze::timed(0.83)), |shot| shot);
        close(rig.run(3.0, rate).only("detonate").time, 0.45 + (0.83 - 0.45) / 0.25, 1e-6);
    }
}

#[test]
fn a_field_ends_with_its_body() {
    let mut rig = Rig::space();
    let stasis = rig.field(Vec3::ZERO, ForceField::new(50.0).time(0.001));
    let id = rig.fire(slug(100.0), |shot| shot);
    rig.run(1.0, 60.0);
    rig.world.defeat(stasis).unwrap();
    rig.run(1.0, 60.0);
    near(rig.projectile(id).position, v(100.1, 0.0, 0.0), 1e-6);
}

#[test]
fn the_intercept_solver_knows_of_gravity_scales_motors_and_fields() {
    let rocket = slug(40.0).drag(Drag::Constant(0.3)).motor(Motor::new(200.0, 1.2).delay(0.1));
    let fields = [
        None,
        Some(ForceField::new(300.0).pull(30.0).at(80.0)),
        Some(ForceField::new(150.0).wind([0.0, 0.0, 30.0]).time(0.5)),
    ];
    for (ammo, field) in
        [slug(200.0).gravity(0.3), rocket].into_iter().flat_map(|it| fields.map(|field| (it.clone(), field)))
    {
        let mut rig = Rig::with(Environment::default());
        field.map(|field| rig.field([250.0, 20.0, 90.0], field));
        let (at, velocity, ammo) = (v(500.0, 40.0, 0.0), v(0.0, 0.0, 25.0), rig.world.add_ammo(ammo).unwrap());
        rig.add(Shape::sphere(0.25).unwrap(), Material::absorb(), |body| body.pose(at).velocity(velocity));
        let aim = rig.world.intercept(Intercept::new(ammo, Vec3::ZERO, at).target_velocity(velocity)).unwrap().unwrap();
        rig.world.fire(Shot::new(ammo, Vec3::ZERO, aim.direction)).unwrap();
        close(rig.run(8.0, 60.0).only("stop").time, aim.time, 0.01);
    }
}

#[test]
fn a_rocket_that_starts_from_rest_lands_in_one_place_at_any_tick_rate() {
    let ranges = RATES.map(|rate| {
        let mut rig = Rig::with(Environment::default());
        rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), -Vec3::Y);
        rig.fire_along(slug(0.0).motor(Motor::new(100.0, 1.0)), Vec3::ZERO, v(1.0, 1.0, 0.0));
        rig.run(20.0, rate).only("stop").position.x
    });
    assert!(ranges[0] > 700.0);
    ranges.iter().for_each(|&range| close(range, ranges[4], 0.2));
}
