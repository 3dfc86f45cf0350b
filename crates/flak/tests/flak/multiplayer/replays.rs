use super::*;
use std::path::Path;

fn replay(world: &World) -> Replay {
    Replay::from_bytes(world.recording().unwrap()).unwrap()
}

/// Its events, and its hash at the end.
fn played(replay: &Replay) -> (Vec<Event>, u64) {
    let (mut playback, mut events) = (replay.play(), Vec::new());
    while playback.step() {
        assert_eq!(playback.events(), playback.world().events());
        events.extend_from_slice(playback.events());
    }
    assert_eq!((playback.divergence(), playback.tick()), (None, replay.ticks()));
    (events, playback.world().state_hash())
}

#[test]
fn a_battle_recorded_from_its_middle_plays_again_to_the_bit() {
    for seed in rounds(2) {
        let mut battle = Battle::new(seed);
        battle.run(10, 60.0);
        battle.world.start_recording();
        let mut events = battle.run(20, 60.0);
        battle.shift_origin(v(64.0, 0.0, 0.0));
        events.extend(battle.run(20, 25.0));
        battle.host.act(&mut battle.world);
        assert!(played(&replay(&battle.world)) == (events, battle.world.state_hash()));
    }
}

#[test]
fn recording_changes_nothing() {
    let [mut plain, mut recorded] = [3, 3].map(Battle::new);
    recorded.world.start_recording();
    assert!(plain.run(20, 60.0) == recorded.run(20, 60.0));
    assert_eq!(plain.world.state_hash(), recorded.world.state_hash());
    assert!(recorded.world.stop_recording().is_some() && recorded.world.recording().is_none());
}

#[test]
fn a_rollback_leaves_the_recording_that_a_straight_run_would() {
    let [mut straight, mut rolled] = [4, 4].map(Battle::new);
    [&mut straight, &mut rolled].into_iter().for_each(|battle| battle.world.start_recording());
    for _ in 0..6 {
        let (saved, host) = (rolled.world.snapshot(), rolled.host.clone());
        rolled.host.shots = 7;
        rolled.run(3, 60.0);
        rolled.world.restore(&saved);
        rolled.host = host;
        assert!(rolled.run(2, 60.0) == straight.run(2, 60.0));
    }
    assert_eq!(replay(&rolled.world).ticks(), 12);
    assert_eq!(replay(&rolled.world).compare(&replay(&straight.world)), None);
    assert_eq!(played(&replay(&rolled.world)).1, straight.world.state_hash());
}

#[test]
fn any_order_of_restores_plays_again() {
    for mut dice in rounds(20).map(Dice::new) {
        let mut rig = Rig::space();
        let (shot, mut saved) = (rig.shot(ball()).spread(0.1), vec![rig.world.snapshot()]);
        rig.world.start_recording();
        for _ in 0..60 {
            match dice.below(5) {
                0 => saved.push(rig.world.snapshot()),
                1 => rig.world.restore(&saved[dice.below(saved.len())]),
                2 => rig.world.step(dice.between(0.0, 0.02)).unwrap(),
                _ => _ = rig.world.fire(shot.speed(dice.between(1.0, 9.0))).unwrap(),
            }
        }
        assert_eq!(played(&replay(&rig.world)).1, rig.world.state_hash());
    }
}

#[test]
fn a_refused_call_is_left_out() {
    let mut rig = Rig::space();
    let shot = rig.shot(ball());
    rig.world.start_recording();
    let size = rig.world.recording_size();
    assert!(rig.world.fire(shot.spread(f64::NAN)).is_err() && rig.world.step(-1.0).is_err());
    assert_eq!(rig.world.recording_size(), size);
}

/// Shots at a plate, recorded from a tick, with a change before tick 5.
fn run(from: u32, change: impl Fn(&mut World, BodyId)) -> Replay {
    let mut rig = Rig::space();
    let (plate, shot) = (rig.plate(20.0, 0.05, pine()), rig.shot(ball()));
    for tick in 1..=10 {
        if tick == from {
            rig.world.start_recording();
        } else if tick == 5 {
            change(&mut rig.world, plate);
        }
        rig.world.fire(shot).unwrap();
        rig.world.step(TICK).unwrap();
    }
    replay(&rig.world)
}

#[test]
fn two_runs_that_differ_say_at_which_tick_and_in_what() {
    let moved = |from, x: f64| run(from, |world, plate| world.teleport(plate, [x, 0.0, 0.0]).unwrap());
    assert_eq!(moved(1, 20.5).compare(&moved(1, 20.5)), None);
    for (other, from) in [(moved(1, 20.25), 1), (moved(3, 20.25), 3)] {
        let Divergence { tick, time, what, .. } = moved(1, 20.5).compare(&other).unwrap();
        assert_eq!((tick, other.compare(&moved(1, 20.5)).unwrap().tick), (5, 6 - from));
        close(time, 5.0 * TICK, 1e-12);
        let lines: Vec<_> = what.lines().collect();
        assert_eq!(lines[0], "in call 1, `teleport`: `to.position[0]` is 20.5 in the first and 20.25 in the second");
        assert!(lines[1].starts_with("in event 2, enter: `time` is "), "{what}");
        assert!(lines[2].starts_with("in the state, `bodies.slots[0].motion.start.position[0]` is 20.5"), "{what}");
    }
    let what = run(1, |_, _| ()).compare(&run(1, |world, plate| world.set_layers(plate, 3).unwrap())).unwrap().what;
    assert!(what.starts_with("call 1 is `fire` in the first and `set_layers` in the second"), "{what}");
}

#[test]
fn runs_that_start_or_end_differently_say_so() {
    let steps = |seed, count| {
        let mut world = World::new(seed);
        world.start_recording();
        (0..count).for_each(|_| world.step(TICK).unwrap());
        replay(&world)
    };
    let said = |a: Replay, b| a.compare(&b).map(|it| (it.tick, it.what)).unwrap();
    assert_eq!(said(steps(1, 3), steps(2, 3)), (0, "`seed` is 1 in the first and 2 in the second".to_owned()));
    assert_eq!(said(steps(1, 3), steps(1, 2)), (3, "the second has ended".to_owned()));
}

fn methods(folder: &Path, found: &mut Vec<(String, bool)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            methods(&path, found);
            continue;
        }
        let source = std::fs::read_to_string(path).unwrap();
        let blocks = source.split("\nimpl World {\n").skip(1).map(|rest| rest.split("\n}\n").next().unwrap());
        for method in blocks.flat_map(|block| block.split("    pub fn ").skip(1)) {
            let (name, rest) = method.split_once(['(', '<']).unwrap();
            if rest.split_once(" {\n").unwrap().0.contains("&mut self") {
                found.push((name.to_owned(), rest.replace([' ', '\n'], "").contains(&format!("record!(self.{name}("))));
            }
        }
    }
}

#[test]
fn every_method_that_changes_a_world_is_recorded() {
    let (mut found, source) = (Vec::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    methods(&source, &mut found);
    let settings =
        ["set_lanes", "set_threads", "set_executor", "start_recording", "stop_recording", "label", "restore"];
    assert!(found.len() > 40);
    found.retain(|(name, is_recorded)| !is_recorded && !settings.contains(&name.as_str()));
    assert!(found.is_empty(), "start each with `record!`, and list it in replay/calls.rs: {found:?}");
}
