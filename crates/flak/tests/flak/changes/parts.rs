use super::*;

fn blob(rig: &mut Rig, at: [f64; 3]) -> Part {
    rig.part(Shape::sphere(0.5).unwrap(), Material::absorb()).pose(at)
}

#[test]
fn a_body_that_is_edited_at_random_is_hit_as_a_fresh_one_of_the_same_parts_is() {
    for seed in rounds(20) {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
        let first = blob(&mut rig, [0.0; 3]);
        let (material, pose) = (first.material, dice.pose(2.0));
        let body = rig.world.add_body(Body::new([first.clone()]).pose(pose)).unwrap();
        let mut parts = vec![Some(first)];
        for _ in 0..60 {
            let new = Part::new(Shape::cuboid(dice.size(0.2, 2.0)).unwrap(), material).pose(dice.pose(4.0));
            let index = dice.below(parts.len());
            match (dice.below(4), &parts[index]) {
                (0, Some(_)) => parts[index] = rig.world.remove_part(body.part(index)).map(|()| None).unwrap(),
                (1, Some(_)) => {
                    parts[index] = rig.world.update_part(body.part(index), new.clone()).map(|()| Some(new)).unwrap()
                }
                _ => parts.push(rig.world.add_part(body, new.clone()).map(|_| Some(new)).unwrap()),
            }
            if dice.chance(0.3) {
                rig.world.step(0.01).unwrap();
            }
            let mut fresh = World::new(0);
            fresh.add_material(Material::absorb()).unwrap();
            fresh.add_body(Body::new(parts.iter().flatten().cloned()).pose(pose)).unwrap();
            for _ in 0..10 {
                let from = dice.vector(1.0).unit().unwrap() * 20.0;
                let way = dice.vector(4.0) - from;
                let [own, plain] = [&rig.world, &fresh].map(|world| distance(world, from, way).unwrap_or(-1.0));
                close(own, plain, 1e-9);
            }
        }
        survives_a_save(&mut rig.world);
    }
}

#[test]
fn a_rider_is_hit_where_its_moving_parent_has_taken_it_at_any_rate() {
    for rate in RATES {
        let mut rig = Rig::space();
        let parts = [blob(&mut rig, [0.0, 0.0, 9.0]), blob(&mut rig, [0.0, 0.0, -9.0]).parent(0)];
        let body = rig.world.add_body(Body::new(parts).pose([180.0, 0.0, 0.0])).unwrap();
        rig.fire(ball(), |shot| shot);
        let mut events = Vec::new();
        for tick in 1..=rate as u32 {
            rig.world.pose_part(body.part(0), [-40.0 * f64::from(tick) / rate, 0.0, 9.0]).unwrap();
            events.extend(rig.run(1.0 / rate, rate).0);
        }
        let hit = Log(events).only("enter");
        assert_eq!(contact(&hit).target.part, body.part(1));
        close(hit.time, 179.5 / 400.0, 1e-7);
    }
}

#[test]
fn a_wing_takes_its_gun_and_its_damage_with_it() {
    let mut rig = Rig::space();
    let wing = blob(&mut rig, [0.0, 0.0, 4.0]).integrity(10.0);
    let parts = [blob(&mut rig, [0.0; 3]), wing, blob(&mut rig, [0.0, 2.0, 0.0]).parent(1).role(Role::Weapon)];
    let ship = rig.world.add_body(Body::new(parts).team(1).velocity([3.0, 0.0, 0.0]).spin([0.0, 0.5, 0.0])).unwrap();
    let ammo = rig.world.add_ammo(ball()).unwrap();
    rig.world.add_turret(ship.part(2), Turret::new(ammo, 1.0)).and(rig.world.damage_part(ship.part(1), 4.0)).unwrap();
    let piece = rig.world.detach_part(ship.part(1)).unwrap();

    let world = &rig.world;
    assert_eq!((world.turrets().count(), world.ability(ship, Role::Weapon).unwrap()), (0, Some(0.0)));
    assert_eq!((world.part(piece.part(0)).unwrap().integrity, world.body(piece).unwrap().team), (Some(6.0), 0));
    near(world.part(piece.part(1)).unwrap().pose.position, v(0.0, 2.0, 4.0), 1e-12);
    near(world.body(piece).unwrap().velocity, v(3.0 + 0.5 * 4.0, 0.0, 0.0), 1e-12);
    assert_eq!(rig.run(0.1, 10.0).only("detach").kind.body(), Some(ship));
    survives_a_save(&mut rig.world);
}

#[test]
fn a_rider_falls_off_with_its_parent_and_comes_back_with_it() {
    let mut rig = Rig::space();
    let parts =
        [blob(&mut rig, [5.0, 3.0, 0.0]).integrity(1.0).falls_off(true), blob(&mut rig, [0.0, -3.0, 0.0]).parent(0)];
    let body = rig.world.add_body(Body::new(parts)).unwrap();
    for (integrity, expected) in [(1.0, Some(4.5)), (0.0, None), (1.0, Some(4.5))] {
        rig.world.set_integrity(body.part(0), integrity).and(rig.world.step(0.1)).unwrap();
        assert_eq!(distance(&rig.world, Vec3::ZERO, Vec3::X), expected);
    }
}

#[test]
fn a_stale_part_a_cycle_or_a_negative_size_is_refused_and_changes_nothing() {
    let mut rig = Rig::space();
    let part = blob(&mut rig, [0.0; 3]);
    let body = rig.world.add_body(Body::new([part.clone(), part.clone().parent(0), part.clone()])).unwrap();
    let (world, gone) = (&mut rig.world, body.part(2));
    world.remove_part(gone).unwrap();
    let before = world.state_hash();
    let refusals = [
        (world.update_part(body.part(0), part.clone().parent(1)), "ride on itself"),
        (world.add_body(Body::new([part.clone().parent(0)])).map(drop), "ride on itself"),
        (world.add_part(body, part.clone().parent(7)).map(drop), "names part 7"),
        (world.add_part(body, part.clone().parent(2)).map(drop), "part"),
        (world.update_part(gone, part.clone()), "part"),
        (world.remove_part(gone), "part"),
        (world.detach_part(gone).map(drop), "part"),
        (world.add_material(Material::absorb().hole(-1.0)).map(drop), "hole"),
        (world.add_ammo(ball().blast(Blast::new(1.0, 1.0, 1.0).crater(-1.0))).map(drop), "crater"),
        (world.update_body(body, Body::default().near_miss(-1.0)), "near_miss"),
        (world.edit_terrain(body.part(0), [0, 0], 1, [0.0]), "heightfield"),
        (world.overlaps(Region::Sphere { centre: Vec3::ZERO, radius: -1.0 }, 1).map(drop), "radius"),
    ];
    for (refusal, cause) in refusals {
        let error = refusal.expect_err(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(world.state_hash(), before);
}

#[test]
fn smoke_stops_sight_and_turrets_but_not_shots() {
    let mut rig = Rig::space();
    let smoke = rig.part(Shape::sphere(5.0).unwrap(), Material::absorb()).blocks(Blocks::NOTHING.sight(true));
    let smoke = rig.world.add_body(Body::new([smoke]).pose([20.0, 0.0, 0.0])).unwrap();
    assert_eq!(rig.world.cast_ray(Ray::between(Vec3::ZERO, [40.0, 0.0, 0.0])).unwrap().unwrap().distance, 15.0);
    assert_eq!(rig.shoot(ball(), 60.0).story(), "");

    let ball_of = || Shape::sphere(0.5).unwrap();
    let gun = rig.add(ball_of(), Material::absorb(), |body| body.team(1));
    rig.add(ball_of(), Material::absorb(), |body| body.team(2).health(1e6).pose([40.0, 0.0, 0.0]));
    let ammo = rig.world.add_ammo(ball()).unwrap();
    rig.world.add_turret(gun.part(0), Turret::new(ammo, 5.0)).unwrap();
    assert!(rig.run(2.0, 60.0).all("fire").is_empty());
    rig.world.remove_body(smoke).unwrap();
    assert!(!rig.run(2.0, 60.0).all("damage").is_empty());
}

#[test]
fn a_rewound_shot_meets_the_parts_that_there_were_where_they_were() {
    for (from_y, expected) in [(0.0, 0), (2.0, 1)] {
        let mut rig = Rig::space();
        let (head, shield) = (blob(&mut rig, [0.0; 3]), blob(&mut rig, [-2.0, 0.0, 0.0]));
        let body = Body::new([head.clone(), head.clone().parent(0).pose([0.0, 2.0, 0.0])]).pose([9.0, 0.0, 0.0]);
        let body = rig.world.keep_history(0.5).and(rig.world.add_body(body)).unwrap();
        rig.run(0.5, 60.0);
        rig.world.add_part(body, shield).and(rig.world.update_part(body.part(0), head.pose([0.0, 1.0, 0.0]))).unwrap();
        rig.run(0.05, 60.0);
        let shot = rig.shot(ball());
        rig.world.fire(Shot::new(shot.ammo, [0.0, from_y, 0.0], Vec3::X).rewind(0.2)).unwrap();
        assert_eq!(contact(&rig.run(0.5, 60.0).only("enter")).target.part, body.part(expected));
    }
}
