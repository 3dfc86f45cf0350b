//! Nothing tunnels, and hits are where the formula puts them at any tick rate.

use crate::rig::*;
use flak::*;
use std::f64::consts::PI;

#[test]
fn a_one_millimetre_sheet_is_met_at_3000_metres_a_second_wherever_the_ticks_fall() {
    for rate in RATES {
        // The first three are exactly on a tick's end.
        for x in [3000.0 / rate, 6000.0 / rate, 9000.0 / rate - 0.001, 77.7] {
            for shape in box_three_ways(v(0.001, 1.0, 1.0)) {
                let mut rig = Rig::space();
                rig.put(shape, pine(), [x + 0.0005, 0.0, 0.0]);
                rig.fire(ball(), |shot| shot.speed(3000.0));
                let log = rig.run(0.5, rate);
                assert_eq!(log.story(), "enter exit", "at {x} m and {rate} Hz");
                close(log.speed_left(), 3000.0 * (1.0 - 0.001 / PINE_DEPTH), 1e-6);
            }
        }
    }
}

#[test]
fn a_plate_that_crosses_the_path_between_two_ticks_is_hit() {
    for (rate, by_host) in RATES.into_iter().flat_map(|rate| [(rate, false), (rate, true)]) {
        let (time, speed) = (10.0 / 360.0, 900.0);
        let place = |now: f64| v(10.005, speed * (now - time), 0.0);
        let mut rig = Rig::space();
        let coast = if by_host { Vec3::ZERO } else { Vec3::Y * speed };
        let plate = rig.add(cuboid(0.01, 0.3, 0.3), Material::absorb(), |body| body.pose(place(0.0)).velocity(coast));
        rig.fire(ball(), |shot| shot);
        let mut log = Log(Vec::new());
        for tick in 1..=(0.1 * rate) as u32 {
            if by_host {
                rig.world.move_body(plate, place(f64::from(tick) / rate)).unwrap();
            }
            log.0.extend(rig.run(1.0 / rate, rate).0);
        }
        close(log.only("enter").time, time, 1e-12);
        close(log.damage_to(plate), 0.008 * v(360.0, -speed, 0.0).length(), 1e-9);
    }
}

/// A blade along Y that turns about Z strikes a slow ball that floats on the X axis.
#[test]
fn a_spinning_blade_is_met_at_the_solved_time_whoever_turns_it() {
    for (rate, driver) in RATES.into_iter().flat_map(|rate| [(rate, "flak"), (rate, "host"), (rate, "part")]) {
        let spin = if driver == "part" { -20.0 } else { -200.0 };
        let mut rig = Rig::space();
        let coast = if driver == "flak" { Vec3::Z * spin } else { Vec3::ZERO };
        let blade = rig.add(cuboid(0.002, 4.0, 1.0), Material::absorb(), |body| body.spin(coast));
        let shot = rig.shot(ball());
        rig.world.fire(Shot::new(shot.ammo, [1.0, 0.0, 0.0], Vec3::X).speed(0.0)).unwrap();
        let mut log = Log(Vec::new());
        for tick in 1..=(0.2 * rate) as u32 {
            let pose = Pose::new(Vec3::ZERO, Rotation::from_angles([0.0, 0.0, spin * f64::from(tick) / rate]));
            match driver {
                "host" => rig.world.move_body(blade, Move::to(pose).spin(Vec3::Z * spin)).unwrap(),
                "part" => rig.world.pose_part(blade.part(0), pose).unwrap(),
                _ => {}
            }
            log.0.extend(rig.run(1.0 / rate, rate).0);
        }
        close(log.only("enter").time, (PI / 2.0 - 0.001f64.asin()) / -spin, 1e-9);
        near(log.only("enter").position, Vec3::X, 1e-7);
        close(log.damage_to(blade), 0.008 * -spin, 1e-6);
    }
}

#[test]
fn a_teleport_sweeps_nothing_and_a_move_sweeps_all() {
    for (how, story) in [("move", "enter stop"), ("teleport", ""), ("marked", "")] {
        let mut rig = Rig::space();
        let wall = rig.put(cuboid(0.1, 5.0, 5.0), Material::absorb(), [50.0, 0.0, 0.0]);
        rig.fire(ball(), |shot| shot);
        rig.world.step(0.01).unwrap();
        match how {
            "teleport" => rig.world.teleport(wall, [-50.0, 0.0, 0.0]).unwrap(),
            _ => rig.world.move_body(wall, Move::to([-50.0, 0.0, 0.0]).teleport(how == "marked")).unwrap(),
        }
        assert_eq!(rig.run(1.0, 60.0).story(), story);
        assert_eq!(rig.world.body(wall).unwrap().pose.position, v(-50.0, 0.0, 0.0));
    }
}

#[test]
fn a_body_teleported_onto_a_projectile_holds_it_from_there() {
    let mut rig = Rig::space();
    let block = rig.put(cuboid(0.2, 1.0, 1.0), pine(), [0.0, 50.0, 0.0]);
    rig.fire(ball(), |shot| shot);
    rig.world.step(0.01).unwrap();
    rig.world.teleport(block, [3.6, 0.0, 0.0]).unwrap();
    close(rig.run(0.1, 60.0).speed_left(), 360.0 * (1.0 - 0.1 / PINE_DEPTH), 1e-9);
}

#[test]
fn inside_a_moving_part_the_path_is_straight_in_its_frame() {
    for rate in RATES {
        let mut rig = Rig::space();
        let drift = v(0.0, 30.0, 0.0);
        rig.add(cuboid(0.1, 50.0, 50.0), pine(), |body| body.pose([10.05, 0.0, 0.0]).velocity(drift));
        let relative = v(360.0, -30.0, 0.0);
        let kept = 1.0 - 0.1 * relative.length() / 360.0 / PINE_DEPTH;
        near(contact(&rig.shoot(ball(), rate).only("exit")).velocity, drift + relative * kept, 1e-9);
    }
}

#[test]
fn a_lob_meets_what_its_curve_meets_and_not_what_its_chord_would() {
    // In one step of 1/30 s under this gravity, the curve rises 14 cm over its chord.
    let lob = |height: f64| {
        let mut rig = Rig::with(Environment::SPACE.gravity([0.0, -1000.0, 0.0]));
        rig.put(cuboid(0.01, 0.01, 1.0), Material::absorb(), [0.5, height, 0.0]);
        let velocity = v(30.0, 1000.0 / 60.0, 0.0);
        rig.fire_along(Ammo::new(1.0, 0.01, velocity.length()), Vec3::ZERO, velocity);
        rig.run(1.0 / 30.0, 30.0).story()
    };
    assert_eq!((lob(1000.0 / 7200.0), lob(0.0)), ("enter stop".to_owned(), String::new()));
}

#[test]
fn layers_and_masks_choose_what_is_hit() {
    let mut rig = Rig::space();
    let (ghost, wall) = (rig.plate(5.0, 1.0, Material::absorb()), rig.plate(9.0, 1.0, Material::absorb()));
    rig.world.set_layers(ghost, 0b100).unwrap();
    assert_eq!(body_of(&rig.shoot(ball().mask(0b011), 60.0).only("stop")), wall);
    assert_eq!(body_of(&rig.shoot(ball(), 60.0).only("stop")), ghost);
}

#[test]
fn a_shooter_is_safe_from_its_own_shot_until_it_has_ricocheted() {
    let mut rig = Rig::with(Environment::SPACE);
    let shooter = rig.put(cuboid(1.0, 50.0, 50.0), Material::absorb(), Vec3::ZERO);
    rig.plate(5.0, 1.0, mirror(1.0));
    let ammo = rig.world.add_ammo(ball()).unwrap();
    rig.world.fire(Shot::new(ammo, Vec3::ZERO, [1.0, 1.0, 0.0]).source(shooter)).unwrap();
    let log = rig.run(1.0, 60.0);
    assert_eq!((log.story().as_str(), body_of(&log.only("stop"))), ("ricochet enter stop", shooter));
}

#[test]
fn small_turns_are_as_exact_as_large_ones() {
    for angle in (0..400).map(|step| 0.001 * f64::from(step)) {
        let turn = Rotation::from_scaled_axis(Vec3::Y * angle);
        close(turn.to_array()[1], libm::sin(0.5 * angle), 1e-16);
        close(turn.to_array()[3], libm::cos(0.5 * angle), 3e-16);
        for sign in [1.0, -1.0] {
            let mut rig = Rig::space();
            let body = rig.put(cuboid(1.0, 1.0, 1.0), pine(), Vec3::ZERO);
            rig.world.move_body(body, Pose::new(Vec3::ZERO, turn.to_array().map(|value| sign * value))).unwrap();
            rig.world.step(1.0).unwrap();
            near(rig.world.body(body).unwrap().spin, Vec3::Y * angle, 1e-15);
        }
    }
}

#[test]
fn a_body_that_climbs_or_dives_far_from_all_the_others_is_still_hit() {
    for climb in [3000.0, -3000.0] {
        let mut rig = Rig::space();
        rig.put(cuboid(50.0, 1.0, 50.0), pine(), [0.0, 0.0, 100.0]);
        let rocket = rig.add(cuboid(1.0, 8.0, 1.0), Material::absorb(), |body| body.velocity([0.0, climb, 0.0]));
        let ammo = rig.world.add_ammo(ball()).unwrap();
        for _ in 0..300 {
            let from = rig.world.body(rocket).unwrap().pose.position - Vec3::X;
            rig.world.fire(Shot::new(ammo, from, Vec3::X).speed(400.0)).unwrap();
            assert_eq!(rig.run(1.0 / 240.0, 240.0).story(), "enter stop", "at {from:?}");
        }
    }
}
