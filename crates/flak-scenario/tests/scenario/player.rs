use flak::{EventKind, Shot};
use flak_scenario::{Player, RollbackCheck};

use crate::fixtures::{SPACE, assert_near, finish, load, of_kind, play};

const RATES: [f64; 6] = [0.4, 1.0, 7.0, 30.0, 60.0, 997.0];

fn shot(keys: &str) -> String {
    format!("[[shot]]\nammo = 'slug'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]\n{keys}\n")
}

fn play_at(text: &str, rate: f64) -> (Player, Vec<flak::Event>) {
    let mut scenario = load(&format!("{SPACE}{text}"));
    scenario.tick_rate = rate;
    play(&scenario)
}

#[test]
fn shots_leave_at_their_own_times_in_time_order_then_file_order() {
    let text = shot("time = 0.5\nuser = 1")
        + &shot("count = 3\ninterval = 0.25\nuser = 2")
        + &shot("time = 0.1\ncount = 2\nuser = 3");
    for rate in RATES {
        let fired = of_kind(&play_at(&text, rate).1, "fire");
        let expected = [(0.0, 2), (0.1, 3), (0.1, 3), (0.25, 2), (0.5, 1), (0.5, 2)];
        assert_eq!(fired.len(), expected.len());
        for ((fire, (time, user)), id) in fired.iter().zip(expected).zip(1..) {
            assert_near(fire.time, time, 1e-15);
            assert_eq!(fire.projectile.map(|origin| (origin.id.to_bits(), origin.user)), Some((id, user)));
        }
    }
}

#[test]
fn run_ends_exactly_at_its_duration() {
    for (duration, rate, ticks) in
        [(1.0, 60.0, 60), (0.55, 100.0, 55), (1.01, 60.0, 61), (0.001, 60.0, 1), (1.0, 0.4, 1)]
    {
        let mut scenario = load(&format!("{SPACE}{}", shot("")));
        (scenario.duration, scenario.tick_rate) = (Some(duration), rate);
        let (player, _) = play(&scenario);
        assert_eq!((player.tick(), player.world().time()), (ticks, duration));
        assert_near(player.world().projectiles().next().unwrap().position.x, 100.0 * duration, 1e-9);
    }
}

#[test]
fn endless_stream_costs_only_the_shots_that_fit() {
    let (player, events) = play_at(&shot("count = 9_000_000_000_000_000_000\ninterval = 0.125"), 60.0);
    assert_eq!((of_kind(&events, "fire").len(), player.scenario().shot_count()), (8, 8));
}

#[test]
fn jump_happens_at_its_own_time_and_sweeps_nothing() {
    // Shots cross x = 10 at 0.1 s, 0.11 s and so on. The wall is across their path from 0.205 s to 0.255 s.
    let jumps = "jump = [{ time = 0.255, at = [10.5, -9, 0] }, { time = 0.205, at = [10.5, 0, 0] }]";
    let text =
        format!("[[body]]\nat = [10.5, 9, 0]\nshape.box = [1, 1, 1]\n{jumps}\n{}", shot("count = 50\ninterval = 0.01"));
    for rate in RATES {
        let entered = of_kind(&play_at(&text, rate).1, "enter");
        let at_face: Vec<_> = entered.iter().filter(|enter| (enter.position.x - 10.0).abs() < 1e-9).collect();
        let ids: Vec<_> = at_face.iter().map(|enter| enter.projectile.unwrap().id.to_bits()).collect();
        assert_eq!(ids, [12, 13, 14, 15, 16], "at {rate} Hz");
        assert!(entered.iter().all(|enter| (0.2049..0.2551).contains(&enter.time)), "at {rate} Hz");
    }
}

#[test]
fn body_coasts_on_after_a_jump_and_its_shots_inherit_its_velocity() {
    let jumps = "jump = [{ time = 0.25, at = [0, 5, 0] }, { time = 0.75, velocity = [0, 0, -4] }]";
    let text =
        format!("[[body]]\nname = 'ship'\nvelocity = [0, 0, 8]\n{jumps}\n{}", shot("source = 'ship'\ntime = 0.25"));
    for rate in RATES {
        let (player, events) = play_at(&text, rate);
        let position = player.world().body(player.bodies().next().unwrap().0).unwrap().pose.position;
        assert_near((position - [0.0, 5.0, 3.0].into()).length(), 0.0, 1e-9);
        let EventKind::Fire { velocity, .. } = events[0].kind else { panic!() };
        assert_near((velocity - [100.0, 0.0, 8.0].into()).length(), 0.0, 1e-9);
    }
}

#[test]
fn spread_and_ricochets_are_the_same_at_any_tick_rate() {
    let wall = "[[body]]\nat = [20, 0, 0]\nrotation = [0, 65, 0]\nshape.box = [0.5, 90, 90]\nmaterial = 'steel'\n";
    let text = wall.to_owned()
        + &shot("count = 40\ninterval = 0.013\nspread = 3")
        + &shot("count = 9\ninterval = 0.05\nspread = 1");
    let expected = of_kind(&play_at(&text, 60.0).1, "ricochet");
    assert!((10..45).contains(&expected.len()), "{}", expected.len());
    for rate in RATES {
        let bounces = of_kind(&play_at(&text, rate).1, "ricochet");
        assert_eq!(bounces.len(), expected.len());
        for (bounce, expected) in bounces.iter().zip(&expected) {
            assert_eq!(bounce.projectile, expected.projectile);
            assert_near((bounce.position - expected.position).length(), 0.0, 1e-9);
        }
    }
}

fn with_jump_and_volley() -> Player {
    let body = "[[body]]\nshape.sphere = 1\nat = [9, 9, 0]\njump = [{ time = 0.305, at = [9, 0, 0] }]\n";
    Player::new(&load(&format!("{SPACE}{body}{}", shot("count = 30\ninterval = 0.03")))).unwrap()
}

#[test]
fn restored_player_fires_and_jumps_again() {
    let mut player = with_jump_and_volley();
    (0..10).for_each(|_| player.step().unwrap());
    let snapshot = player.snapshot();
    let first = (finish(&mut player), player.world().state_hash());
    player.restore(&snapshot);
    assert_eq!((finish(&mut player), player.world().state_hash()), first);
    assert!(!of_kind(&first.0, "stop").is_empty());
}

#[test]
fn rollback_check_passes_across_a_jump_and_finds_a_shot_that_is_not_fired_again() {
    let (mut player, mut check) = (with_jump_and_volley(), RollbackCheck::new(5));
    for _ in 0..30 {
        assert_eq!(check.step(&mut player).unwrap(), None);
    }
    let ammo = player.world().projectiles().next().unwrap().ammo;
    player.world_mut().fire(Shot::new(ammo, [0.0; 3], [0.0, 1.0, 0.0])).unwrap();
    let difference = check.step(&mut player).unwrap().unwrap();
    assert_eq!((difference.tick, difference.rolled_back_to), (31, 26));
    assert!(difference.what.contains("Fire"), "{difference}");
}
