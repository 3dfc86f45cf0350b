use super::*;

fn launch(rig: &mut Rig, position: Vec3, velocity: Vec3, missile: Missile) -> BodyId {
    let warhead = Ammo::new(5.0, 0.2, 0.0).fuze(Fuze::proximity(1.0, 10.0)).fragments(Fragments::default());
    let (warhead, airframe) =
        (rig.world.add_ammo(warhead).unwrap(), rig.piece(Vec3::ZERO, Role::Armour).integrity(2.0));
    let body = Body::new([airframe]).team(THEIRS).pose(position).velocity(velocity);
    rig.world.launch_missile(body, missile.warhead(warhead)).unwrap()
}

#[test]
fn a_missile_meets_a_crossing_target_from_any_heading_bursts_and_is_removed() {
    for (seed, rate) in rounds(20).zip([20.0, 60.0, 240.0].into_iter().cycle()) {
        let (mut rig, mut dice) = (Rig::space(), Dice::new(seed));
        let target = rig.ball(2.0, OURS, v(2500.0, 0.0, 0.0), dice.vector(150.0));
        let missile = launch(&mut rig, Vec3::ZERO, dice.vector(100.0), Missile::new(600.0));
        let log = rig.run(14.0, rate);
        assert!(
            matches!(log.only("detonate").kind, EventKind::Detonate { cause: Cause::Proximity, .. }),
            "seed {seed}"
        );
        assert!(log.damage_to(target) > 0.0 && rig.world.body(missile).is_err());
    }
}

#[test]
fn a_missile_keeps_within_its_turn_limit_and_is_spent_at_its_lifetime() {
    let mut rig = Rig::space();
    rig.ball(2.0, OURS, v(0.0, 0.0, 5000.0), Vec3::ZERO);
    let missile = launch(&mut rig, Vec3::ZERO, v(500.0, 0.0, 0.0), Missile::new(500.0).turn_rate(0.25).lifetime(3.0));
    rig.run(2.0, 60.0);
    near(rig.world.missiles().next().unwrap().velocity, v(0.5f64.cos(), 0.0, 0.5f64.sin()) * 500.0, 1e-6);
    near(rig.world.body(missile).unwrap().pose.rotation * Vec3::X, v(0.5f64.cos(), 0.0, 0.5f64.sin()), 1e-6);
    close(rig.run(2.0, 60.0).only("out_of_action").time, 3.0, 1e-9);
    assert!(rig.world.body(missile).is_err());
}

#[test]
fn a_missile_that_is_shot_down_does_not_burst() {
    let mut rig = Rig::space();
    let ship = rig.battery(&[Vec3::ZERO], slug(), |turret| turret);
    launch(&mut rig, v(1800.0, 0.0, 0.0), v(-400.0, 0.0, 0.0), Missile::new(400.0));
    let log = rig.run(6.0, 60.0);
    assert_eq!(log.only("out_of_action").projectile.unwrap().source, Some(ship));
    assert!(log.all("detonate").is_empty() && rig.world.missiles().count() == 0);
}

#[test]
fn a_hosted_missile_is_flown_onto_its_target_by_the_forces_that_it_asks_for() {
    let mut rig = Rig::space();
    rig.ball(2.0, OURS, v(2000.0, 0.0, 0.0), v(0.0, 100.0, 0.0));
    let missile =
        launch(&mut rig, Vec3::ZERO, v(100.0, 0.0, 0.0), Missile::new(500.0).helm(Helm::new(80.0).hosted(true)));
    let (mut position, mut velocity, mut bursts) = (Vec3::ZERO, v(100.0, 0.0, 0.0), 0);
    while rig.world.time() < 8.0 && rig.world.missiles().count() == 1 {
        if let Some(Request::Steer { force, .. }) = rig.world.requests().first() {
            velocity += *force / 80.0 / 60.0;
        }
        position += velocity / 60.0;
        rig.world.move_body(missile, position).unwrap();
        bursts += rig.run(1.0 / 60.0, 60.0).all("detonate").len();
    }
    assert_eq!(bursts, 1);
}

#[test]
fn impossible_missiles_are_refused_and_leave_no_body() {
    let mut rig = Rig::space();
    let dud = rig.world.add_ammo(slug()).unwrap();
    refused(rig.world.launch_missile(Body::default(), Missile::new(0.0)), "speed");
    refused(rig.world.launch_missile(Body::default(), Missile::new(1.0).turn_rate(-1.0)), "turn_rate");
    refused(rig.world.launch_missile(Body::default(), Missile::new(1.0).warhead(dud)), "warhead");
    assert_eq!(rig.world.bodies().count(), 0);
}

#[test]
fn a_spent_missile_that_was_an_item_gives_up_its_place_in_the_budget() {
    let mut rig = Rig::space();
    rig.world.set_debris(Debris::default().budget(1));
    let missile = launch(&mut rig, Vec3::ZERO, v(100.0, 0.0, 0.0), Missile::new(100.0).lifetime(0.1));
    rig.world.add_item(missile, Item::default()).unwrap();
    rig.run(0.2, 60.0);
    let drifting = rig.ball(1.0, OURS, Vec3::ZERO, Vec3::X);
    rig.world.add_item(drifting, Item::default()).unwrap();
    rig.run(0.2, 60.0);
    assert_eq!(rig.world.item(drifting).unwrap().status, ItemStatus::Awake);
}

#[test]
fn a_missile_ends_at_a_wall_whatever_its_fuze() {
    let fuzes = [
        (Some(Fuze::contact(0.0)), true),
        (Some(Fuze::contact(1.0)), true),
        (Some(Fuze::timed(2.0)), true),
        (Some(Fuze::barometric(900.0)), true),
        (Some(Fuze::proximity(1.0, 5.0)), true),
        (Some(Fuze::contact(0.0).window([0.71, 9.0])), false),
        (None, false),
    ];
    for (rate, (fuze, bursts)) in RATES.into_iter().flat_map(|rate| fuzes.map(|fuze| (rate, fuze))) {
        let mut rig = Rig::space();
        rig.add(cuboid(50.0, 900.0, 900.0), Material::absorb(), |body| {
            body.pose([236.0, 0.0, 0.0]).triggers_fuzes(false)
        });
        let (behind, mut missile) = (rig.ball(2.0, OURS, v(263.0, 0.0, 0.0), Vec3::ZERO), Missile::new(300.0));
        let blast = Blast::new(100.0, 0.0, 9.0);
        missile.warhead = fuze.map(|fuze| rig.world.add_ammo(slug().fuze(fuze).blast(blast)).unwrap());
        rig.world.launch_missile(Body::default().team(THEIRS).velocity([300.0, 0.0, 0.0]), missile).unwrap();
        let log = rig.run(3.0, rate);
        near(log.only("out_of_action").position, v(211.0, 0.0, 0.0), 0.002);
        assert_eq!((log.all("detonate").len(), log.damage_to(behind)), (usize::from(bursts), 0.0), "{fuze:?}");
    }
}

#[test]
fn a_missile_reaches_a_target_inside_its_turning_circle_from_any_side() {
    // In the last four, the target moves into the circle while the missile flies round it.
    for seed in rounds(40).chain([101, 109, 431, 467]) {
        let rate = [20.0, 60.0, 144.0][seed as usize % 3];
        let (mut rig, mut dice) = (Rig::space(), Dice::new(seed));
        let target = rig.ball(2.0, OURS, dice.vector(300.0), dice.vector([0.0, 40.0, 0.0, 100.0][seed as usize % 4]));
        launch(&mut rig, Vec3::ZERO, v(300.0, 0.0, 0.0), Missile::new(300.0));
        assert!(rig.run(20.0, rate).damage_to(target) > 0.0, "seed {seed}");
    }
}

#[test]
fn a_missile_flies_at_a_solid_point_and_is_not_set_off_by_its_launcher_or_its_own_sides_missiles() {
    let mut rig = Rig::space();
    let hulls = [-30.0, 30.0].map(|z| rig.part(cuboid(20.0, 6.0, 6.0), Material::absorb()).pose([0.0, 0.0, z]));
    let target = rig.world.add_body(Body::new(hulls).team(OURS).pose([900.0, 0.0, 0.0])).unwrap();
    let launcher = rig.ball(2.0, THEIRS, v(8.0, 5.0, 0.0), Vec3::ZERO);
    for z in [-2.0, 2.0] {
        launch(&mut rig, v(0.0, 0.0, z), v(300.0, 0.0, -z), Missile::new(300.0).source(launcher));
    }
    let bursts = rig.run(4.0, 60.0).all("detonate");
    assert!(!bursts.is_empty());
    assert!(bursts.iter().all(|burst| matches!(burst.kind, EventKind::Detonate { body, .. } if body == Some(target))));
}

#[test]
fn a_missile_is_lost_on_a_friend_that_its_fuze_ignores_and_passes_one_that_its_sides_shots_pass() {
    for (fuze, passes) in
        [Fuze::contact(0.0), Fuze::proximity(1.0, 10.0)].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut rig = Rig::space();
        rig.world.set_friendly_fire(if passes { FriendlyFire::Pass } else { FriendlyFire::Hurt });
        let [source, friend] = [-10.0, 200.0].map(|x| rig.ball(5.0, THEIRS, v(x, 0.0, 0.0), Vec3::ZERO));
        let foe = rig.ball(5.0, OURS, v(600.0, 0.0, 0.0), Vec3::ZERO);
        let warhead = Ammo::new(5.0, 0.2, 0.0).fuze(fuze.ignore_friends(true)).blast(Blast::new(10.0, 0.0, 500.0));
        let missile = Missile::new(300.0).warhead(rig.world.add_ammo(warhead).unwrap()).source(source).target(foe);
        let airframe = Body::new([rig.piece(Vec3::ZERO, Role::Armour)]).team(THEIRS).velocity([300.0, 0.0, 0.0]);
        rig.world.launch_missile(airframe, missile).unwrap();
        let log = rig.run(3.0, 60.0);
        assert_eq!((log.damage_to(friend), log.damage_to(foe) > 0.0), (0.0, passes));
        assert_eq!((log.all("detonate").len(), rig.world.missiles().count()), (usize::from(passes), 0));
    }
}
