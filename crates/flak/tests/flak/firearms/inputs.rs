//! Random weapons under random inputs.

use super::*;

struct Case {
    rig: Rig,
    shooter: ShooterId,
    weapon: Weapon,
    inputs: Vec<(f64, Input)>,
}

const SECONDS: f64 = 4.0;

fn case(seed: u64) -> Case {
    let (mut dice, mut rig) = (Dice::new(seed), Rig::space());
    let action = [Action::Manual, Action::Semi, Action::Automatic][dice.below(3)];
    let modes = [FireMode::Single, FireMode::Burst(3), FireMode::Automatic];
    let mut weapon = with_action(rig.smg(), action, [2.0, 13.3, 20.0, 100.0][dice.below(4)]).accuracy(0.002);
    (weapon.magazine, weapon.chambers) = ([0, 1, 5, 30][dice.below(4)], [1, 1, 2, 6][dice.below(4)]);
    (weapon.needs_cocking, weapon.tube) = (dice.chance(0.5), dice.chance(0.3));
    [weapon.cock_time, weapon.reload_time, weapon.load_time] = [(); 3].map(|()| [0.0, 0.05, 0.13][dice.below(3)]);
    weapon.modes = (0..3).map(|place| modes[(place + seed as usize) % 3]).collect();
    let shooter = rig.arm(weapon.clone(), |shooter| shooter.reserve(dice.below(60) as u32));

    let mut inputs = Vec::new();
    for _ in 0..80 {
        // Many fall on the ends of ticks, and on one another.
        let time = if dice.chance(0.5) { dice.below(70) as f64 / 20.0 } else { dice.between(0.0, 3.5) };
        let input = match dice.below(16) {
            0..5 => Input::Pull,
            5..8 => Input::Release,
            8 | 9 => Input::Cock,
            10 => Input::Reload,
            11 => Input::RemoveMagazine,
            12 => Input::InsertMagazine { ammo: None, rounds: dice.chance(0.5).then(|| dice.below(40) as u32) },
            13 => Input::LoadRound(None),
            14 => Input::Cancel,
            _ => Input::Mode(modes[dice.below(3)]),
        };
        inputs.push((time, input));
    }
    inputs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Case { rig, shooter, weapon, inputs }
}

fn all_rounds(view: ShooterView) -> u64 {
    view.reserve.unwrap() + u64::from(view.magazine.unwrap_or(0) + view.chambered) + view.fired + view.ejected
}

#[test]
fn rounds_are_conserved_the_rate_is_never_beaten_and_an_empty_or_uncocked_gun_never_fires() {
    let mut fired = 0;
    for seed in rounds(1000) {
        let Case { mut rig, shooter, weapon, inputs } = case(seed);
        let start = rig.view(shooter);
        inputs.iter().for_each(|&(time, input)| rig.world.operate(shooter, input, time).unwrap());
        // A ledger kept from the events alone.
        let (mut in_gun, mut last) = (i64::from(start.magazine.unwrap() + start.chambered), f64::NEG_INFINITY);
        let (mut shots_left, manual) = (start.chambered, weapon.action == Action::Manual && weapon.magazine > 0);
        let mut cocked = !weapon.needs_cocking;
        for _ in 0..(SECONDS * 20.0) as u32 {
            rig.world.step(0.05).unwrap();
            for event in rig.world.events() {
                match event.kind {
                    EventKind::Fire { .. } => {
                        assert!(in_gun > 0 && cocked && (shots_left > 0 || !manual), "seed {seed} at {}", event.time);
                        assert!(event.time - last > 1.0 / weapon.rate - 1.1e-9, "seed {seed} at {}", event.time);
                        (in_gun, last, fired) = (in_gun - 1, event.time, fired + 1);
                        (cocked, shots_left) = (!weapon.needs_cocking || in_gun > 0, shots_left.saturating_sub(1));
                    }
                    EventKind::Cock { .. } => (cocked, shots_left) = (true, weapon.chambers),
                    EventKind::Eject { live: true, .. } => in_gun -= 1,
                    EventKind::Reload { rounds, .. } => in_gun += i64::from(rounds),
                    EventKind::Unload { rounds, .. } => in_gun -= i64::from(rounds),
                    _ => {}
                }
            }
            let view = rig.view(shooter);
            assert_eq!(all_rounds(view), all_rounds(start), "seed {seed}");
            assert_eq!(i64::from(view.magazine.unwrap_or(0) + view.chambered), in_gun, "seed {seed}");
            assert!(view.magazine <= Some(weapon.magazine) && view.chambered + view.spent <= weapon.chambers);
        }
    }
    assert!(fired > 5000, "only {fired} shots");
}

#[test]
fn any_inputs_give_the_same_events_and_pattern_at_any_tick_rate() {
    for seed in rounds(200) {
        let logs = RATES.map(|rate| {
            let Case { mut rig, shooter, inputs, .. } = case(seed);
            rig.play(shooter, &inputs, SECONDS, rate)
        });
        for log in &logs[1..] {
            assert_eq!(log.handling(), logs[0].handling(), "seed {seed}");
            for (shot, first) in log.shots().iter().zip(logs[0].shots()) {
                close(shot.time, first.time, 1e-9);
                near(shot.velocity, first.velocity, 360.0 * 1e-9);
            }
        }
    }
}

#[test]
fn guns_go_on_alike_from_a_snapshot_and_from_its_bytes() {
    for seed in rounds(50) {
        let Case { mut rig, shooter, inputs, .. } = case(seed);
        inputs.iter().for_each(|&(time, input)| rig.world.operate(shooter, input, time).unwrap());
        rig.run(1.5, 60.0);
        let saved = rig.world.snapshot();
        let (log, hash) = (rig.run(2.0, 60.0), rig.world.state_hash());
        for snapshot in [Snapshot::from_bytes(&saved.to_bytes()).unwrap(), saved] {
            rig.world.restore(&snapshot);
            assert!(rig.run(2.0, 60.0) == log && rig.world.state_hash() == hash, "seed {seed}");
        }
    }
}
