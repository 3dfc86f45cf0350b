use super::*;

/// In [`Rig::fighter`], the thruster on the nose that pushes it to port.
const TO_PORT: usize = 2;

fn pilot() -> Pilot {
    Pilot::new(Helm::new(8000.0), 200.0)
}

/// How far it has turned after a second, when told to fly abeam.
fn turn(side: f64, integrity: f64) -> f64 {
    let mut rig = Rig::space();
    let fighter = rig.fighter(Vec3::ZERO);
    rig.world.add_pilot(fighter, pilot()).unwrap();
    rig.world.set_integrity(fighter.part(TO_PORT), integrity).unwrap();
    rig.world.order_pilot(fighter, Orders::default().aim([0.0, 0.0, side])).unwrap();
    rig.run(1.0, 60.0);
    ((rig.world.body(fighter).unwrap().pose.rotation * Vec3::X).z * side).asin()
}

#[test]
fn a_ship_that_loses_the_thrusters_for_a_turn_to_port_turns_worse_that_way_alone() {
    let (port, starboard, whole) = (-1.0, 1.0, turn(1.0, 100.0));
    close(whole, 1.0, 0.05);
    close(turn(port, 100.0), whole, 1e-9);
    close(turn(port, 40.0), 0.4 * whole, 1e-3);
    close(turn(port, 0.0), 0.0, 1e-9);
    close(turn(starboard, 40.0), whole, 1e-9);
    close(turn(starboard, 0.0), whole, 0.02);
}

#[test]
fn a_ship_accelerates_as_its_engine_and_power_allow_and_drifts_without_power() {
    let mut rig = Rig::space();
    let fighter = rig.fighter(Vec3::ZERO);
    rig.world.add_pilot(fighter, pilot().evade(0.0)).unwrap();
    // 400 kN on 8 t
    for (part, integrity, gain) in [(1, 100.0, 50.0), (1, 50.0, 25.0), (0, 2e8, 10.0)] {
        rig.world.set_integrity(fighter.part(part), integrity).unwrap();
        let before = rig.world.body(fighter).unwrap().velocity;
        rig.run(1.0, 60.0);
        near(rig.world.body(fighter).unwrap().velocity - before, Vec3::X * gain, 1e-9);
    }
    rig.ball(10.0, OURS, v(0.0, 0.0, 2000.0), Vec3::ZERO);
    rig.run(1.0, 60.0);
    rig.world.set_integrity(fighter.part(0), 0.0).unwrap();
    let before = rig.world.body(fighter).unwrap();
    rig.run(3.0, 60.0);
    let after = rig.world.body(fighter).unwrap();
    assert!(before.spin != Vec3::ZERO && (after.velocity, after.spin) == (before.velocity, before.spin));
    near(after.pose.position, before.pose.position + before.velocity * 3.0, 1e-9);
}

#[test]
fn a_pilot_makes_run_after_run_with_guns_and_missiles_and_stays_clear_of_its_target() {
    for rate in [20.0, 60.0, 240.0] {
        let mut rig = Rig::space();
        let target = rig.ball(30.0, OURS, v(-1200.0, 300.0, 900.0), v(20.0, 0.0, 0.0));
        let (fighter, ammo) = (rig.fighter(Vec3::ZERO), rig.world.add_ammo(slug()).unwrap());
        let fixed = Turret::new(ammo, 10.0).traverse([-0.1, 0.1]).elevation([-0.1, 0.1]).barrel(4.0).range(900.0);
        rig.world.add_turret(fighter.part(0), fixed).unwrap();
        rig.world.add_pilot(fighter, pilot().break_off(500.0).missiles(Rack::new(3))).unwrap();
        let (mut nearest, mut launches, mut scoring) = (f64::MAX, 0, std::collections::BTreeSet::new());
        for _ in 0..90 * rate as u32 {
            if rig.run(1.0 / rate, rate).damage_to(target) > 0.0 {
                scoring.insert(rig.world.pilot(fighter).unwrap().runs);
            }
            let [own, other] = [fighter, target].map(|body| rig.world.body(body).unwrap().pose.position);
            nearest = nearest.min((own - other).length());
            launches += rig.world.requests().iter().filter(|request| matches!(request, Request::Launch { .. })).count();
        }
        assert!(scoring.len() >= 4 && nearest > 50.0 && launches == 3, "{scoring:?}, {nearest} m, {launches}");
    }
}

#[test]
fn evading_lowers_the_share_of_rounds_that_hit() {
    let share = |evade: f64| {
        let (mut fired, mut hit) = (0, 0);
        for seed in rounds(10) {
            let mut rig = Rig { world: World::new(seed) };
            rig.world.set_environment(Environment::SPACE).unwrap();
            rig.battery(&[Vec3::ZERO], slug(), |turret| turret.spread(0.001));
            let fighter = rig.fighter([-1500.0, 0.0, 0.0]);
            rig.world.set_velocity(fighter, [200.0, 0.0, 0.0], Vec3::ZERO).unwrap();
            rig.world.add_pilot(fighter, pilot().evade(evade)).unwrap();
            let log = rig.run(5.0, 60.0);
            (fired, hit) = (fired + log.all("fire").len(), hit + log.all("stop").len());
        }
        hit as f64 / fired as f64
    };
    let (steady, evading) = (share(0.0), share(1.0));
    println!("steady {steady:.3}, evading {evading:.3}");
    assert!(steady > 0.6 && evading < 0.5 * steady, "{steady} and {evading}");
}

#[test]
fn a_hosted_body_is_left_alone_and_flies_by_its_requests_as_flak_would_fly_it() {
    let [mut own, mut hosted] = [false, true].map(|hosted| {
        let mut rig = Rig::space();
        let fighter = rig.fighter(Vec3::ZERO);
        rig.ball(10.0, OURS, v(500.0, 800.0, 2000.0), Vec3::ZERO);
        rig.world.add_pilot(fighter, Pilot::new(Helm::new(8000.0).inertia(5e4).hosted(hosted), 200.0)).unwrap();
        (rig.world, fighter)
    });
    hosted.0.step(1.0 / 60.0).unwrap();
    assert_eq!(hosted.0.body(hosted.1).unwrap().pose, Pose::IDENTITY);
    for _ in 0..300 {
        let (body, request) = (hosted.0.body(hosted.1).unwrap(), hosted.0.requests()[0]);
        let Request::Steer { force, torque, .. } = request else { panic!("{request:?}") };
        hosted.0.set_velocity(body.id, body.velocity + force / 8000.0 / 60.0, body.spin + torque / 5e4 / 60.0).unwrap();
        [&mut own.0, &mut hosted.0].into_iter().for_each(|world| world.step(1.0 / 60.0).unwrap());
    }
    let [own, hosted] = [own, hosted].map(|(world, fighter)| world.body(fighter).unwrap().pose.position);
    assert!(own.z > 300.0);
    near(hosted, own, 1e-6);
}

#[test]
fn impossible_pilots_are_refused() {
    let mut rig = Rig::space();
    let (fighter, rock) = (rig.fighter(Vec3::ZERO), rig.ball(1.0, OURS, Vec3::ZERO, Vec3::ZERO));
    refused(rig.world.add_pilot(rock, pilot()), "pilot");
    refused(rig.world.add_pilot(fighter, pilot().turn_back(100.0)), "turn_back");
    refused(rig.world.add_pilot(fighter, pilot().evade(2.0)), "evade");
    refused(rig.world.add_pilot(fighter, Pilot::new(Helm::new(0.0), 200.0)), "mass");
}

#[test]
fn pilots_that_attack_each_other_keep_to_their_speed_and_keep_meeting() {
    let mut rig = Rig::space();
    let fighters = [v(-1000.0, 0.0, 0.0), v(1000.0, 0.0, 100.0)].map(|at| rig.fighter(at));
    rig.world.set_team(fighters[0], OURS).unwrap();
    fighters.into_iter().for_each(|fighter| rig.world.add_pilot(fighter, pilot()).unwrap());
    for _ in 0..120 {
        rig.run(1.0, 30.0);
        let speeds = fighters.map(|fighter| rig.world.body(fighter).unwrap().velocity.length());
        assert!(speeds.iter().all(|&speed| speed < 1.25 * pilot().speed), "{speeds:?}");
    }
    assert!(rig.world.pilot(fighters[0]).unwrap().runs > 2);
}
