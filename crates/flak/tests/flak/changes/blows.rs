use super::*;

#[test]
fn a_near_miss_is_told_once_at_the_closest_approach_to_a_moving_body_at_any_rate() {
    for (seed, rate) in rounds(10).flat_map(|seed| RATES.map(|rate| (seed, rate))) {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
        let (at, velocity) = (v(100.0, 0.0, 0.0) + dice.vector(2.5), dice.vector(3.0));
        rig.add(Shape::sphere(0.5).unwrap(), Material::absorb(), |body| {
            body.pose(at).velocity(velocity).near_miss(2.0)
        });
        let closing = v(360.0, 0.0, 0.0) - velocity;
        let time = at.dot(closing) / closing.dot(closing);
        let (gap, log) = ((at - closing * time).length() - 0.5, rig.shoot(ball(), rate));
        assert_eq!(log.all("near_miss").len(), usize::from(gap > 0.0 && gap < 2.0), "seed {seed} at {rate} Hz");
        for event in log.all("near_miss") {
            close(event.time, time, 1e-7);
            assert!(matches!(event.kind, EventKind::NearMiss { distance, .. } if (distance - gap).abs() < 1e-6));
        }
    }
}

#[test]
fn what_overlaps_a_region_is_what_lies_within_a_ball_s_radius_of_it() {
    for seed in rounds(10) {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
        let balls = Vec::from_iter((0..200).map(|_| {
            let (at, radius) = (dice.vector(8.0), dice.between(0.1, 2.0));
            (rig.put(Shape::sphere(radius).unwrap(), Material::absorb(), at), at, radius)
        }));
        let (pose, size, half_angle) = (dice.pose(3.0), dice.size(1.0, 9.0), dice.between(0.1, 1.5));
        let to_box = |at: Vec3| {
            let (at, size) = (at.to_array(), size.to_array());
            Vec3::from([0, 1, 2].map(|axis| (at[axis].abs() - 0.5 * size[axis]).max(0.0))).length()
        };
        let to_cone = |at: Vec3| {
            let outside = ((at.x / at.length()).acos() - half_angle).max(0.0);
            let (along, across) = (at.length() * outside.cos(), at.length() * outside.sin());
            (along - along.clamp(0.0, 7.0)).hypot(across)
        };
        let regions: [(Region, &dyn Fn(Vec3) -> f64); 3] = [
            (Region::Sphere { centre: pose.position, radius: 4.0 }, &|at| at.length() - 4.0),
            (Region::Cuboid { pose, size }, &to_box),
            (
                Region::Cone { from: pose.position, direction: pose.rotation * Vec3::X, half_angle, range: 7.0 },
                &to_cone,
            ),
        ];
        for (region, gap) in regions {
            let inside = balls
                .iter()
                .filter(|&&(_, at, radius)| gap(pose.rotation.inverse() * (at - pose.position)) < radius)
                .map(|ball| ball.0);
            let found = rig.world.overlaps(region, 1).unwrap().into_iter().map(|target| target.part.body());
            assert_eq!(Vec::from_iter(found), Vec::from_iter(inside), "seed {seed}: {region:?}");
        }
    }
}

#[test]
fn a_swing_hurts_each_body_once_in_any_number_of_steps_and_has_its_killer() {
    for rate in RATES {
        let mut rig = Rig::space();
        let part = |rig: &mut Rig, z: f64| rig.part(cuboid(0.4, 1.0, 0.4), Material::absorb()).pose([1.0, 0.0, z]);
        let source = rig.put(Shape::sphere(0.4).unwrap(), Material::absorb(), Vec3::ZERO);
        let [tough, frail] = [(-1.0, 99.0), (1.0, 5.0)].map(|(z, health)| {
            let parts = [part(&mut rig, z), part(&mut rig, z + 0.5)];
            rig.world.add_body(Body::new(parts).health(health)).unwrap()
        });
        let blade = |tick: u32| [0.0, 1.5].map(|x| v(x, 0.0, -2.0 + 4.0 * f64::from(tick) / rate));
        let mut events = Vec::new();
        for tick in 0..rate as u32 {
            rig.world.melee(Melee::new(source, blade(tick), blade(tick + 1)).damage(7.0).continues(tick > 0)).unwrap();
            events.extend(rig.run(1.0 / rate, rate).0);
        }
        let log = Log(events);
        assert_eq!([source, tough, frail].map(|body| log.damage_to(body)), [0.0, 7.0, 7.0]);
        assert!(
            matches!(log.only("out_of_action").kind, EventKind::OutOfAction { killer, .. } if killer == Some(source))
        );
    }
}

#[test]
fn many_rays_and_many_poses_in_one_call_give_what_one_at_a_time_do() {
    let (mut dice, mut rig) = (Dice::new(3), Rig::space());
    let part = rig.part(Shape::capsule(0.3, 2.0).unwrap(), Material::absorb());
    let body = rig.world.add_body(Body::new(vec![part; 15])).unwrap();
    let (mut single, poses) = (World::new(0), Vec::from_iter((0..15).map(|_| dice.pose(3.0))));
    single.restore(&rig.world.snapshot());
    poses.iter().enumerate().for_each(|(index, &pose)| single.pose_part(body.part(index), pose).unwrap());
    rig.world
        .pose_parts(body, &poses)
        .and(rig.world.set_threads(2))
        .and(rig.world.step(0.1))
        .and(single.step(0.1))
        .unwrap();
    let rays = Vec::from_iter((0..3000).map(|_| Ray::new(dice.vector(4.0), dice.vector(1.0), 9.0)));
    let mut hits = vec![None; rays.len()];
    rig.world.cast_rays(&rays, &mut hits).unwrap();
    assert!(hits.iter().flatten().count() > 100);
    assert_eq!(hits, Vec::from_iter(rays.iter().map(|&ray| single.cast_ray(ray).unwrap())));
}

#[test]
fn a_blade_does_not_reach_through_a_wall() {
    let mut rig = Rig::space();
    let [source, _] = [0.0, 1.2]
        .map(|x| rig.add(Shape::sphere(0.3).unwrap(), Material::absorb(), |body| body.pose([x, 0.0, 0.0]).health(9.0)));
    let wall = rig.plate(0.6, 0.1, Material::absorb());
    let blade = |z: f64| [v(0.0, 0.0, z), v(1.5, 0.0, z)];
    let hits = rig.world.melee(Melee::new(source, blade(-1.0), blade(1.0))).unwrap();
    assert_eq!(Vec::from_iter(hits.iter().map(|hit| hit.target.part.body())), [wall]);
}
