//! Grenades that bounce, and arrows that stick.

use crate::rig::*;
use flak::*;

const G: f64 = 9.8;

fn throw(ground: Shape, bounce: Bounce, from: Vec3, velocity: Vec3, rate: f64) -> (Log, Rig) {
    let mut rig = Rig::with(Environment::SPACE.gravity(Vec3::Y * -G));
    rig.put(ground, pine(), Vec3::ZERO);
    rig.fire_along(Ammo::new(0.4, 0.06, velocity.length()).bounce(bounce), from, velocity);
    (rig.run(8.0, rate), rig)
}

/// Ground at y = 0, of each kind.
fn grounds() -> [Shape; 3] {
    let (corners, triangles) = box_mesh(v(0.0, -1.0, 0.0), v(200.0, 2.0, 200.0));
    let field = Shape::heightfield(40, [0.0; 1600], [200.0, 200.0]);
    [Shape::plane(Vec3::Y), Shape::mesh(corners, triangles), field].map(Result::unwrap)
}

#[test]
fn a_grenade_bounces_by_its_restitution_until_it_lies_still() {
    for (ground, rate) in grounds().into_iter().flat_map(|ground| RATES.map(|rate| (ground.clone(), rate))) {
        let (log, rig) = throw(ground, Bounce::new(0.5, 0.3), v(0.3, 2.0, 0.1), v(0.0, -1e-9, 0.0), rate);
        let (mut time, mut speed) = ((4.0 / G).sqrt(), (4.0 * G).sqrt());
        assert_eq!(log.all("ricochet").len(), 5);
        for bounce in log.all("ricochet") {
            close(bounce.time, time, 1e-6);
            (time, speed) = (time + speed / G, 0.5 * speed);
            close(velocity_out(&bounce).y, speed, 1e-6);
        }
        close(log.only("stop").time, time, 1e-6);
        near(rig.world.projectiles().next().unwrap().position, v(0.3, 0.0, 0.1), 1e-6);
    }
}

#[test]
fn a_grenade_slides_as_far_as_coulombs_friction_allows() {
    for (ground, rate) in grounds().into_iter().flat_map(|ground| RATES.map(|rate| (ground.clone(), rate))) {
        let (log, _) = throw(ground, Bounce::new(0.0, 0.4), v(0.0, 0.0005, 0.3), v(10.0, 0.0, 0.0), rate);
        assert_eq!(log.story(), "stop");
        close(log.only("stop").position.x, 100.0 / (2.0 * 0.4 * G), 0.1);
    }
}

#[test]
fn a_grenade_never_falls_through_rough_ground() {
    for mut dice in rounds(60).map(Dice::new) {
        let hills = Shape::heightfield(60, (0..3600).map(|_| dice.between(0.0, 1.5)), [200.0, 200.0]).unwrap();
        let bounce = Bounce::new(dice.between(0.0, 0.6), dice.between(0.2, 0.8));
        let (log, rig) = throw(hills, bounce, v(0.0, 3.0, 0.0), dice.vector(8.0), RATES[dice.below(5)]);
        assert!(log.all("enter").is_empty(), "{}", log.story());
        let position = rig.world.projectiles().next().unwrap().position;
        let ground = rig.world.cast_ray(Ray::new(position + Vec3::Y * 10.0, -Vec3::Y, 20.0)).unwrap().unwrap();
        assert!(position.y > ground.position.y - 1e-6);
    }
}

#[test]
fn an_arrow_stays_in_the_parts_frame_and_falls_when_the_part_goes() {
    let mut rig = Rig::space();
    let target = rig.put(cuboid(2.0, 2.0, 2.0), pine(), [10.0, 0.0, 0.0]);
    let arrow = rig.fire(ball().sticks(true).lifetime(3.0), |shot| shot);
    assert_eq!(rig.run(1.0, 60.0).story(), "enter stop");
    let turned = Pose::new([0.0, 5.0, 0.0], Rotation::from_angles([0.0, 0.0, std::f64::consts::FRAC_PI_2]));
    rig.world.move_body(target, turned).unwrap();
    rig.run(0.5, 60.0);
    let stuck = rig.world.projectiles().next().unwrap();
    assert_eq!((stuck.id, stuck.lodged.unwrap().part), (arrow, target.part(0)));
    near(stuck.position, v(0.0, 4.0 + PINE_DEPTH, 0.0), 1e-9);
    near(stuck.lodged.unwrap().heading, Vec3::Y, 1e-9);

    rig.world.set_environment(Environment::SPACE.gravity(Vec3::Y * -G)).unwrap();
    rig.world.remove_body(target).unwrap();
    near(rig.run(2.0, 60.0).only("expire").position, stuck.position - Vec3::Y * (0.5 * G * 2.25), 1e-9);
}

#[test]
fn a_grenade_that_lies_still_can_be_kicked_and_expires_in_time() {
    let (_, mut rig) = throw(grounds()[0].clone(), Bounce::default(), Vec3::Y, Vec3::X, 60.0);
    let id = rig.world.projectiles().next().unwrap().id;
    rig.world.redirect_projectile(id, [3.0, 4.0, 0.0]).unwrap();
    let log = rig.run(25.0, 60.0);
    close(log.all("ricochet")[0].time, 8.0 + 8.0 / G, 1e-6);
    close(log.only("expire").time, 30.0, 1e-9);
    assert_eq!((log.all("stop").len(), rig.world.projectile_count()), (1, 0));
}

#[test]
fn a_grenade_that_rolls_up_a_slope_too_steep_for_its_friction_comes_back_down() {
    for speed in [1.0, 1.7, 2.3, 3.1, 4.4] {
        let mut rig = Rig::with(Environment::default());
        rig.put(Shape::plane([-1.0, 1.0, 0.0]).unwrap(), Material::absorb(), Vec3::ZERO);
        rig.fire_along(Ammo::new(0.4, 0.06, speed).bounce(Bounce::new(0.0, 0.3)), v(0.0, 0.001, 0.0), v(1.0, 1.0, 0.0));
        assert!(rig.run(2.0, 60.0).all("stop").is_empty());
        assert!(rig.world.projectiles().next().unwrap().position.y < -1.0);
    }
}
