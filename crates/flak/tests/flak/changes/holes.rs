use super::*;

#[test]
fn a_second_round_goes_through_the_first_one_s_hole_in_a_moving_wall_at_any_rate() {
    for rate in RATES {
        let mut rig = Rig::space();
        rig.add(cuboid(0.05, 50.0, 50.0), pine().hole(3.0), |body| {
            body.pose([36.0, 0.0, 0.0]).velocity([0.0, 2.0, 0.0])
        });
        assert_eq!(rig.shoot(ball(), rate).story(), "enter exit hole");
        // The wall is 2 m higher for each second, and the hole's radius is 13.5 mm.
        for (second, aside, is_met) in [(1.0, 0.013, false), (2.0, 0.0, false), (3.0, 0.014, true)] {
            rig.fire_along(ball(), v(0.0, 2.0 * second, aside), Vec3::X);
            assert_eq!(!rig.run(1.0, rate).all("enter").is_empty(), is_met, "{rate} Hz, {aside} m aside");
        }
        survives_a_save(&mut rig.world);
    }
}

#[test]
fn a_ray_meets_a_holed_block_where_small_steps_find_it_solid() {
    let is_in = |hole: &Hole, point: Vec3, slack: f64| {
        let axis = hole.to - hole.from;
        let along = ((point - hole.from).dot(axis) / axis.dot(axis)).clamp(0.0, 1.0);
        (point - hole.from - axis * along).length() < hole.radius + slack
    };
    for seed in rounds(6) {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
        let pose = dice.pose(1.0);
        let block = rig.put(cuboid(0.2, 1.0, 1.0), Material::newton(10.0).hole(15.0), pose);
        let line = |dice: &mut Dice| {
            let from = v(-1.0, dice.between(-0.6, 0.6), dice.between(-0.6, 0.6));
            (from, (dice.vector(0.4) - from).unit().unwrap())
        };
        for _ in 0..40 {
            let (from, way) = line(&mut dice);
            rig.fire_along(ball().lifetime(0.05), pose.position + pose.rotation * from, pose.rotation * way);
            rig.run(0.1, 10.0);
        }
        let holes: Vec<_> = rig.world.holes(block.part(0)).unwrap().collect();
        assert!(holes.len() > 15);
        let is_solid = |at: Vec3, slack: f64| {
            at.x.abs() < 0.1 - slack
                && at.y.abs().max(at.z.abs()) < 0.5 - slack
                && !holes.iter().any(|hole| is_in(hole, at, slack))
        };
        for _ in 0..100 {
            let (from, way) = line(&mut dice);
            let met = distance(&rig.world, pose.position + pose.rotation * from, pose.rotation * way);
            let steps = (0..3000).map(|step| f64::from(step) * 1e-3).take_while(|&gone| gone < met.unwrap_or(3.0));
            assert!(!steps.into_iter().any(|gone| is_solid(from + way * gone, 1e-5)), "seed {seed}");
            assert!(met.is_none_or(|gone| is_solid(from + way * gone, -1e-5)), "seed {seed}");
        }
    }
}

#[test]
fn past_the_limit_holes_merge_and_keep_their_area() {
    let (mut dice, mut rig) = (Dice::new(1), Rig::space());
    let wall = rig.put(cuboid(0.01, 40.0, 40.0), Material::newton(10.0).hole(1.0), [1.0, 0.0, 0.0]);
    let ammo = rig.world.add_ammo(ball().lifetime(0.01)).unwrap();
    let places: Vec<_> =
        (0..limits::HOLES * 3 / 2).map(|_| v(0.0, dice.between(-19.0, 19.0), dice.between(-19.0, 19.0))).collect();
    for volley in places.chunks(1000) {
        volley.iter().for_each(|&from| _ = rig.world.fire(Shot::new(ammo, from, Vec3::X)).unwrap());
        rig.world.step(0.02).unwrap();
        assert!(rig.world.holes(wall.part(0)).unwrap().count() <= limits::HOLES);
    }
    // A few rounds find an earlier one's hole, and leave none.
    let area: f64 = rig.world.holes(wall.part(0)).unwrap().map(|hole| (hole.radius / 0.0045).powi(2)).sum();
    close(area, places.len() as f64, 0.002 * places.len() as f64);
    assert!(rig.world.snapshot().to_bytes().len() < 50 * limits::HOLES);
}

#[test]
fn a_worn_plate_takes_its_share_of_the_speed_that_a_whole_one_takes() {
    let lost = |left: f64| {
        let mut rig = Rig::space();
        let plate = rig.part(cuboid(0.1, 9.0, 9.0), pine()).integrity(1e6).wears(true);
        let body = rig.world.add_body(Body::new([plate]).pose([5.0, 0.0, 0.0])).unwrap();
        rig.world.set_integrity(body.part(0), left * 1e6).unwrap();
        rig.shoot(ball(), 60.0).speed_left()
    };
    let mut thinner = Rig::space();
    thinner.plate(5.0, 0.025, pine());
    close(lost(0.25), thinner.shoot(ball(), 60.0).speed_left(), 1e-6);
    assert!(lost(1.0) < lost(0.25) - 10.0);
}

#[test]
fn a_crater_is_a_bowl_that_rolls_back_and_saves_only_itself() {
    for rate in RATES {
        let mut rig = Rig::space();
        let ground =
            rig.put(Shape::heightfield(101, [0.0; 101 * 101], [50.0, 50.0]).unwrap(), Material::absorb(), Vec3::ZERO);
        let bomb = rig.world.add_ammo(ball().blast(Blast::new(5.0, 0.0, 0.0).crater(3.0))).unwrap();
        let before = rig.world.snapshot();
        rig.world.explode([4.0, 0.0, -2.0], bomb, None).unwrap();
        assert_eq!(rig.run(1.0 / rate, rate).story(), "detonate crater");
        assert!(matches!(rig.world.requests(), [Request::Reshape { target, .. }] if target.part == ground.part(0)));
        let depth = |world: &World, aside: f64| distance(world, [4.0 + aside, 1.0, -2.0], -Vec3::Y).unwrap() - 1.0;
        for aside in [0.0, 1.0, -2.5, 3.5] {
            close(depth(&rig.world, aside), f64::max(9.0 - aside * aside, 0.0).sqrt(), 1e-9);
        }
        assert!(rig.world.snapshot().to_bytes().len() < before.to_bytes().len() + 113 * 20);
        survives_a_save(&mut rig.world);
        rig.world.restore(&before);
        close(depth(&rig.world, 0.0), 0.0, 1e-9);
        rig.world.edit_terrain(ground.part(0), [58, 46], 1, [0.5]).unwrap();
        close(depth(&rig.world, 0.0), -0.5, 1e-9);
    }
}

#[test]
fn a_blast_opens_a_wall_that_has_holes_and_the_next_reaches_through() {
    let mut rig = Rig::space();
    rig.plate(1.0, 0.2, Material::absorb().hole(1.0));
    let behind =
        rig.add(Shape::sphere(0.2).unwrap(), Material::absorb(), |body| body.pose([3.0, 0.0, 0.0]).health(1e6));
    let bomb = rig.world.add_ammo(ball().blast(Blast::new(9.0, 0.0, 100.0).crater(1.0))).unwrap();
    let harm = [(); 2].map(|()| {
        rig.world.explode([0.9, 0.0, 0.0], bomb, None).unwrap();
        rig.run(0.1, 10.0).damage_to(behind)
    });
    assert!(harm[0] == 0.0 && harm[1] > 0.0, "{harm:?}");
}

#[test]
fn a_ball_goes_through_an_opening_of_holes_that_are_each_too_small_for_it() {
    for rate in RATES {
        let mut rig = Rig::space();
        rig.plate(1.0, 0.02, Material::newton(10.0).hole(4.0));
        for place in 0..400 {
            rig.fire_along(ball().lifetime(0.01), v(0.0, f64::from(place % 20), f64::from(place / 20)) * 0.02, Vec3::X);
        }
        rig.run(0.1, 10.0);
        for (z, is_met) in [(0.2, false), (0.36, true)] {
            rig.fire_along(Ammo::new(0.4, 0.1, 3.0).radius(0.05).lifetime(0.9), v(0.0, 0.2, z), Vec3::X);
            assert_eq!(!rig.run(1.0, rate).all("enter").is_empty(), is_met, "{z} at {rate} Hz");
        }
    }
}

#[test]
fn a_grenade_at_rest_falls_when_the_ground_under_it_goes() {
    for is_blasted in [true, false] {
        let mut rig = Rig::with(Environment::default());
        let ground = rig.put(Shape::heightfield(21, [0.0; 441], [10.0; 2]).unwrap(), Material::absorb(), Vec3::ZERO);
        rig.fire_along(Ammo::new(0.4, 0.06, 0.1).radius(0.03).bounce(Bounce::default()), v(0.1, 0.1, 0.2), -Vec3::Y);
        let bomb = rig.world.add_ammo(ball().blast(Blast::new(1.0, 0.0, 0.0).crater(1.5))).unwrap();
        rig.run(1.0, 60.0).only("stop");
        if is_blasted {
            rig.world.explode(Vec3::ZERO, bomb, None).unwrap();
        } else {
            rig.world.edit_terrain(ground.part(0), [9, 9], 4, [-1.5; 16]).unwrap();
        }
        survives_a_save(&mut rig.world);
        rig.run(2.0, 60.0);
        close(rig.world.projectiles().next().unwrap().position.y, -1.4, 0.1);
    }
}
