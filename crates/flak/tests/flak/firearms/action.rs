use super::*;
use Input::*;

fn times(log: &Log) -> Vec<f64> {
    log.shots().iter().map(|shot| (shot.time * 1e6).round() / 1e6).collect()
}

fn in_turn(inputs: &[Input]) -> Vec<(f64, Input)> {
    (0..).map(|step| f64::from(step) * 0.25).zip(inputs.iter().copied()).collect()
}

#[test]
fn rate_of_fire_does_not_depend_on_the_frame_rate() {
    for (rounds, count) in [(13.3, 40), (800.0 / 60.0, 40), (100.0, 300), (1.0, 3)] {
        for (rate, start) in RATES.into_iter().flat_map(|rate| [(rate, 1.0), (rate, 0.123)]) {
            let burst = [(start, Pull), (start + 3.0, Release)];
            let shots = outcome(|smg| with_action(smg, Action::Automatic, rounds), &burst, rate).0.shots();
            assert_eq!(shots.len(), count, "{rounds} a second at {rate} Hz");
            (0..).zip(shots).for_each(|(k, shot)| close(shot.time, start + f64::from(k) / rounds, 1e-12));
        }
    }
}

#[test]
fn gun_that_needs_cocking_is_cocked_once_and_again_after_running_dry() {
    let inputs = in_turn(&[Pull, Cock, Pull, Reload, Pull, Cock, Pull]);
    let (log, view) = outcome(|smg| smg.magazine(2).needs_cocking(true), &inputs, 60.0);
    let magazine = "cock fire eject fire eject dry_fire";
    assert_eq!(log.handling(), format!("dry_fire {magazine} reload dry_fire {magazine}"));
    assert_eq!((view.fired, view.magazine, view.chambered), (4, Some(0), 0));
}

#[test]
fn gun_that_needs_no_cocking_starts_with_a_round_chambered_and_chambers_one_on_reloading() {
    let (log, _) = outcome(|smg| smg.magazine(2).cases(false), &in_turn(&[Pull, Reload, Pull]), 60.0);
    assert_eq!(log.handling(), "fire fire fire dry_fire reload fire fire dry_fire");
}

#[test]
fn manual_action_fires_once_for_each_cock_and_loses_a_live_round_to_a_spare_one() {
    let inputs = in_turn(&[Pull, Pull, Cock, Cock, Pull]);
    let (log, view) = outcome(|smg| with_action(smg, Action::Manual, 10.0).magazine(5), &inputs, 60.0);
    assert_eq!(log.handling(), "fire dry_fire cock eject cock eject fire");
    let live = |event: &Event| matches!(event.kind, EventKind::Eject { live: true, .. });
    assert_eq!(log.all("eject").iter().map(live).collect::<Vec<_>>(), [false, true]);
    assert_eq!((view.fired, view.ejected, view.magazine, view.spent), (2, 1, Some(3), 1));
}

#[test]
fn inputs_at_one_time_are_taken_and_told_in_the_order_given() {
    let inputs = [Cock, Pull, Release, Cock].map(|input| (0.5, input));
    let (log, _) = outcome(|smg| with_action(smg, Action::Manual, 10.0).needs_cocking(true), &inputs, 60.0);
    assert_eq!(log.handling(), "cock fire cock eject");
}

#[test]
fn double_barrel_fires_twice_and_is_loaded_straight_into_its_chambers() {
    let double = |smg| with_action(smg, Action::Manual, 10.0).magazine(0).chambers(2);
    let (log, view) = outcome(double, &in_turn(&[Pull, Pull, Pull, Reload, Pull, LoadRound(None)]), 60.0);
    assert_eq!(log.handling(), "fire fire dry_fire eject eject reload fire eject reload");
    assert_eq!((view.chambered, view.spent), (2, 0));
}

#[test]
fn early_pull_of_a_semi_automatic_waits_for_the_rate_unless_it_is_let_go() {
    let inputs = [(0.0, Pull), (0.1, Pull), (0.2, Release), (0.3, Pull), (2.0, Pull), (2.0, Release)];
    assert_eq!(times(&outcome(|smg| with_action(smg, Action::Semi, 2.0), &inputs, 60.0).0), [0.0, 0.5, 2.0]);
}

#[test]
fn burst_runs_to_its_end_and_the_selector_offers_only_the_weapons_modes() {
    let modes = [FireMode::Burst(3), FireMode::Single];
    let inputs = [(0.0, Pull), (0.01, Release), (1.0, Mode(FireMode::Single)), (2.0, Pull)];
    let (log, view) = outcome(|smg| with_action(smg, Action::Automatic, 10.0).modes(modes), &inputs, 30.0);
    assert_eq!((times(&log), view.mode), (vec![0.0, 0.1, 0.2, 2.0], FireMode::Single));

    let mut rig = Rig::space();
    let smg = rig.smg();
    let shooter = rig.arm(smg, |shooter| shooter);
    assert_eq!(rig.world.operate(shooter, Mode(FireMode::Burst(3)), 0.0).unwrap_err().field(), Some("mode"));
}

#[test]
fn cocking_waits_for_the_reload_and_the_trigger_for_both() {
    let slow = |smg: Weapon| with_action(smg, Action::Semi, 10.0).magazine(1).needs_cocking(true).cock_time(0.5);
    let inputs = [(0.0, Cock), (0.1, Cock), (0.2, Pull), (1.0, Reload), (1.0, Cock), (1.0, Pull)];
    let (log, view) = outcome(|smg| slow(smg).reload_time(2.0), &inputs, 10.0);
    assert_eq!(log.handling(), "begin cock fire eject begin reload begin cock fire eject");
    assert_eq!((times(&log), view.ejected), (vec![0.5, 3.5], 0));
}

#[test]
fn tube_is_loaded_round_by_round_until_it_is_full_cancelled_or_fired() {
    let tube = |smg: Weapon| with_action(smg, Action::Semi, 10.0).magazine(5).tube(true).load_time(0.5);
    let left_after = |input: Input| {
        let (log, view) = outcome(tube, &[(0.0, RemoveMagazine), (0.0, Reload), (1.2, input)], 60.0);
        (log.all("reload").len(), view.magazine, times(&log))
    };
    assert_eq!(left_after(Release), (5, Some(5), vec![]));
    assert_eq!(left_after(Cancel), (2, Some(2), vec![]));
    assert_eq!(left_after(Pull), (2, Some(1), vec![1.2]));
}

#[test]
fn magazine_brings_its_own_kind_from_the_reserve_and_the_chamber_keeps_its_round() {
    let mut rig = Rig::space();
    let (smg, tracer) = (rig.smg().magazine(30), rig.world.add_ammo(ball()).unwrap());
    let (plain, shooter) = (smg.ammo, rig.arm(smg, |shooter| shooter.reserve(0)));
    let swap = [
        SetReserve { ammo: Some(tracer), rounds: 2 },
        InsertMagazine { ammo: Some(tracer), rounds: Some(10) },
        LoadRound(Some(plain)),
        Pull,
    ];
    let log = rig.play(shooter, &in_turn(&swap), 2.0, 60.0);
    assert_eq!(log.shots().iter().map(|shot| shot.ammo).collect::<Vec<_>>(), [plain, plain, tracer, tracer]);
    assert!(matches!(log.only("unload").kind, EventKind::Unload { rounds: 30, .. }));
    assert_eq!(rig.view(shooter).reserve, Some(29));
}

#[test]
fn shooter_whose_body_is_out_of_action_lets_go() {
    let mut rig = Rig::space();
    let (smg, body) = (rig.smg(), rig.put(cuboid(1.0, 1.0, 1.0), pine(), Vec3::ZERO));
    let shooter = rig.arm(smg, |shooter| shooter.source(body));
    assert_eq!(rig.play(shooter, &[(0.0, Pull)], 1.0, 60.0).shots().len(), 14);
    rig.world.defeat(body).unwrap();
    assert!(rig.play(shooter, &[(0.5, Pull)], 1.0, 60.0).shots().is_empty());
}

#[test]
fn removed_shooter_is_stale_even_when_another_takes_its_slot() {
    let mut rig = Rig::space();
    let smg = rig.smg();
    let first = rig.arm(smg.clone(), |shooter| shooter);
    rig.world.operate(first, Pull, 0.0).unwrap();
    rig.world.remove_shooter(first).unwrap();
    let second = rig.arm(smg, |shooter| shooter);
    assert!(matches!(rig.world.operate(first, Pull, 0.0), Err(Error::Stale { kind: "shooter", .. })));
    assert!(rig.run(1.0, 60.0).0.is_empty());
    assert_eq!(rig.play(second, &held(1.0), 2.0, 60.0).shots().len(), 14);
}

#[test]
fn warm_step_of_firing_shooters_allocates_nothing() {
    let mut rig = Rig::space();
    let smg = rig.smg().accuracy(0.001);
    for _ in 0..50 {
        let shooter = rig.arm(smg.clone(), |shooter| shooter);
        rig.world.operate(shooter, Pull, 0.0).unwrap();
    }
    let mut second = || (0..60).for_each(|_| rig.world.step(1.0 / 60.0).unwrap());
    second();
    assert_eq!(allocation_counter::measure(second).count_total, 0);
}

#[test]
fn gun_with_no_magazine_that_needs_cocking_starts_loaded_and_loses_no_round_to_an_empty_cock() {
    let double = |gun: Weapon| with_action(gun, Action::Manual, 10.0).magazine(0).chambers(2).needs_cocking(true);
    let both = [Cock, Pull, Release, Pull, Release];
    let inputs = in_turn(&[&[Pull, Release], &both[..], &[Cock, Reload], &both].concat());
    let inputs: Vec<_> = inputs.into_iter().map(|(time, input)| (0.5 * time, input)).collect();
    let (log, view) = outcome(double, &inputs, 60.0);
    assert!(log.handling().starts_with("dry_fire cock fire fire"), "{}", log.handling());
    assert_eq!((view.fired, view.ejected), (4, 0));
}
