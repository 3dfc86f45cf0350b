//! Heat, charged shots and spin-up.

use super::*;

#[track_caller]
fn assert_times(log: &Log, expected: &[f64]) {
    let times: Vec<f64> = log.shots().iter().map(|shot| shot.time).collect();
    assert_eq!(times.len(), expected.len(), "{times:?}");
    times.iter().zip(expected).for_each(|(&time, &expected)| close(time, expected, 1e-8));
}

/// Ten a second. It is at 0.3, 0.55, 0.8 and 1.05 after four shots, and takes 1.3 s to get down to 0.4.
fn hot(weapon: Weapon) -> Weapon {
    with_action(weapon, Action::Automatic, 10.0).heat(Heat::new(0.3, 0.5, 0.4))
}

/// After that it is at 0.7, 0.95 and 1.2, and takes 1.6 s.
const HOT: [f64; 10] = [0.0, 0.1, 0.2, 0.3, 1.6, 1.7, 1.8, 3.4, 3.5, 3.6];

#[test]
fn a_gun_that_reaches_a_heat_of_1_waits_until_it_is_down_to_resume() {
    for rate in RATES {
        let (log, view) = outcome(hot, &held(4.9), rate);
        assert_times(&log, &HOT);
        assert_eq!((log.all("overheat").len(), view.overheated), (3, true));
        close(view.heat, 1.2 - 0.5 * 1.4, 1e-9);
    }
}

#[test]
fn a_gun_spins_up_before_it_fires_and_runs_down_as_fast() {
    let inputs = [
        (0.0, Input::Pull),
        (0.5, Input::Release),
        (0.7, Input::Pull),
        (1.55, Input::Release),
        (1.8, Input::Pull),
        (2.1, Input::Release),
    ];
    for rate in RATES {
        let (log, _) = outcome(|weapon| with_action(weapon, Action::Automatic, 10.0).spin_up(1.0), &inputs, rate);
        assert_times(&log, &[1.4, 1.5, 2.05]);
    }
}

#[test]
fn a_charged_shot_leaves_on_release_with_its_share_of_the_charge() {
    let pulls = [(0.0, 0.1), (0.5, 1.0), (1.5, 4.0)];
    let inputs: Vec<_> = pulls.into_iter().flat_map(|(from, to)| [(from, Input::Pull), (to, Input::Release)]).collect();
    for rate in RATES {
        let mut rig = Rig::space();
        let wall = rig.plate(5.0, 1.0, Material::absorb());
        let weapon = rig.smg().recoil(0.0).charge(Charging::new(1.0).damage(5.0).speed(2.0).least(0.2));
        let shooter = rig.arm(weapon, |shooter| shooter);
        let log = rig.play(shooter, &inputs, 5.0, rate);
        assert_times(&log, &[1.0, 4.0]);
        close(log.damage_to(wall), 0.008 * 360.0 * (1.5 * 3.0 + 2.0 * 5.0), 1e-5);
    }
}

#[test]
fn a_charge_begins_while_the_last_shot_waits_and_is_lost_with_its_holder() {
    let mut rig = Rig::space();
    let holder = rig.world.add_body(Body::default().health(1.0)).unwrap();
    let weapon = with_action(rig.smg().recoil(0.0), Action::Semi, 1.0).charge(Charging::new(1.0));
    let shooter = rig.arm(weapon, |shooter| shooter.source(holder));
    // The second shot waits for the gun's rate, until 1.1 s.
    let pulls = [(0.0, 0.1), (0.2, 0.3), (0.5, 2.5)];
    let inputs: Vec<_> = pulls.into_iter().flat_map(|(from, to)| [(from, Input::Pull), (to, Input::Release)]).collect();
    assert_times(&rig.play(shooter, &inputs, 3.0, 60.0), &[0.1, 1.1, 2.5]);

    rig.play(shooter, &[(0.0, Input::Pull)], 1.5, 60.0);
    assert_eq!(rig.view(shooter).charge, 1.0);
    rig.world.set_health(holder, 0.0).unwrap();
    rig.play(shooter, &[(0.1, Input::Release)], 0.5, 60.0);
    rig.world.revive(holder).unwrap();
    assert_eq!(rig.view(shooter).charge, 0.0);
}

#[test]
fn a_trigger_that_is_let_go_during_a_burst_leaves_no_charge() {
    let mut rig = Rig::space();
    let weapon = with_action(rig.smg().recoil(0.0), Action::Automatic, 1.0).modes([FireMode::Burst(2)]);
    let shooter = rig.arm(weapon.charge(Charging::new(1.0)), |shooter| shooter);
    // The second burst waits for the gun's rate, and the third pull begins before it and ends within it.
    let pulls = [(0.0, 0.1), (1.2, 1.3), (1.5, 2.5)];
    let inputs: Vec<_> = pulls.into_iter().flat_map(|(from, to)| [(from, Input::Pull), (to, Input::Release)]).collect();
    assert_times(&rig.play(shooter, &inputs, 5.0, 60.0), &[0.1, 1.1, 2.1, 3.1]);
    assert_eq!(rig.view(shooter).charge, 0.0);
}

#[test]
fn a_turret_heats_spins_up_and_charges_too() {
    let steady = |weapon| with_action(weapon, Action::Automatic, 1.0);
    type Case<'a> = (&'a dyn Fn(Weapon) -> Weapon, &'a [f64], TurretStatus);
    let cases: [Case; 3] = [
        (&hot, &HOT, TurretStatus::Overheated),
        (&|weapon| steady(weapon).spin_up(1.25), &[1.25, 2.25, 3.25], TurretStatus::Charging),
        (&|weapon| steady(weapon).charge(Charging::new(1.5)), &[1.5, 3.0], TurretStatus::Charging),
    ];
    for (rate, (change, times, status)) in RATES.into_iter().flat_map(|rate| cases.map(|case| (rate, case))) {
        let mut rig = Rig::space();
        let weapon = change(rig.smg().recoil(0.0));
        let (weapon, mount) =
            (rig.world.add_weapon(weapon).unwrap(), rig.put(cuboid(0.1, 0.1, 0.1), pine(), Vec3::ZERO).part(0));
        rig.world.add_turret(mount, Turret::armed(weapon)).unwrap();
        rig.world.order_turret(mount, Orders::default().aim(Vec3::X)).unwrap();
        let mut log = rig.run(1.0, rate);
        assert_eq!(rig.world.turret(mount).unwrap().status, status);
        log.0.extend(rig.run(3.0, rate).0);
        assert_times(&log, times);
        if times == [1.5, 3.0] {
            assert_eq!(rig.world.turret(mount).unwrap().status, status);
        }
    }
}
