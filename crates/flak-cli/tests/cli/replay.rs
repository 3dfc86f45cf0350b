//! `flak run --record`, `flak replay` and `flak diff`

use flak::{Ammo, Body, Material, Shape, Shot, World};
use serde_json::{Value, json};

use crate::folder::{Folder, assert_has};

fn failed_check(folder: &Folder, arguments: &str) -> String {
    let output = folder.command(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_built_in_plays_again_from_its_recording_with_the_same_events_names_and_hash() {
    let folder = Folder::with("");
    for name in flak_scenario::Scenario::BUILT_IN {
        let run =
            folder.json(&format!("run {name} --set duration=2.5 --json --events run.jsonl --record it.flakreplay"));
        let again = folder.json("replay it.flakreplay --check --json --events again.jsonl");
        assert!(folder.read("run.jsonl") == folder.read("again.jsonl"), "{name}");
        for key in ["state_hash", "seed", "duration", "events", "hits", "missiles", "shooters"] {
            assert_eq!(run[key], again[key], "{key} of {name}");
        }
    }
}

#[test]
fn diff_says_at_which_tick_and_in_what_two_runs_differ() {
    let scenario =
        "format = 1\nduration = 1\n[[shot]]\nammo = '9mm'\nfrom = [0, 0, 0]\ntoward = [9, 0, 0]\ntime = 0.505\n";
    let folder = Folder::with("");
    folder.write("a.toml", scenario);
    folder.write("b.toml", scenario.replace("[9, 0, 0]", "[9, 1, 0]"));
    for run in ["a.toml --record a", "a.toml --record again --rollback-check --threads 2", "b.toml --record b"] {
        folder.stdout(&format!("run {run}"));
    }
    assert_eq!(folder.stdout("diff a again"), "The runs are the same, to tick 60.\n");
    assert_eq!(folder.json("diff a again --json"), json!({ "same": true, "difference": null }));
    let said = failed_check(&folder, "diff a b");
    assert_has(&said, "the runs first differ at tick 31, which ends at 0.5167 s");
    assert_has(&said, "in call 1, `fire`: `shot.direction[1]` is 0.0 in the first and 1.0 in the second");
    assert_has(&said, "in the state, `flying.projectiles[0].point.position[0]`");

    [("one", 1), ("two", 2)]
        .into_iter()
        .for_each(|(name, seed)| folder.write(name, World::new(seed).snapshot().to_bytes()));
    assert_has(&failed_check(&folder, "diff one two"), "`seed` is 1 in the first and 2 in the second");
    assert_has(&folder.refusal("diff a one"), "this is a snapshot, not a replay");
}

#[test]
fn a_games_recording_from_its_middle_is_shown_with_the_bodies_that_came_and_went() {
    let mut world = World::new(3);
    let (wood, ball) = (world.add_material(Material::absorb()).unwrap(), world.add_ammo(Ammo::default()).unwrap());
    world.step(100.0).unwrap();
    world.start_recording();
    for user in [7, 8] {
        world.step(0.1).unwrap();
        let board = Body::solid(Shape::cuboid([0.1, 2.0, 2.0]).unwrap(), wood).pose([9.0, 0.0, 0.0]);
        let board = world.add_body(board.user(user)).unwrap();
        (user == 8).then(|| world.label(board, "<door>"));
        world.fire(Shot::new(ball, [0.0; 3], [1.0, 0.0, 0.0]).rewind(1.0)).unwrap();
        world.step(0.1).unwrap();
        world.remove_body(board).unwrap();
    }
    let folder = Folder::with("");
    folder.write("bug", world.recording().unwrap());
    let summary = folder.json("replay bug --check --json --report bug.html --events bug.jsonl");
    let hit: Vec<&Value> = summary["hits"].as_array().unwrap().iter().map(|row| &row["body"]).collect();
    assert_eq!((json!(hit), &summary["duration"]), (json!(["#7", "<door>"]), &json!(0.4)));
    assert_eq!(summary["events"]["clamped"], 2);
    assert_has(&folder.read("bug.jsonl"), r#""asked":1.0,"allowed":0.0"#);
    assert_has(&folder.read("bug.html"), r#""start":100"#);
}

#[test]
fn a_stored_replay_plays_and_shows_its_recorded_events() {
    let (folder, bytes) =
        (Folder::with(""), include_bytes!("../../../flak/tests/flak/multiplayer/stored/0.1.0.flakreplay"));
    folder.write("old", bytes);
    assert!(folder.command("replay old --report old.html --events old.jsonl").output().unwrap().status.success());
    let (mut playback, mut count) = (flak::Replay::from_bytes(bytes).unwrap().play(), 0);
    while playback.step() {
        count += playback.events().len();
    }
    assert!(count > 100 && folder.read("old.jsonl").lines().count() == count);
    assert_has(&folder.read("old.html"), "\"cart\"");
}

#[test]
fn a_bad_recording_is_refused_with_its_cause_and_nothing_is_written_or_lost() {
    let folder = Folder::with("");
    folder.stdout("run range --record whole");
    let bytes = std::fs::read(folder.path("whole")).unwrap();
    let changed = |place: usize| [&bytes[..place], &[bytes[place] ^ 0x40], &bytes[place + 1..]].concat();
    let cases = [
        (bytes[..999].to_vec(), "cut off after 999"),
        (changed(500), "checksum"),
        (changed(8), "newer"),
        (b"a = 1".to_vec(), "not a flak replay"),
    ];
    for (bytes, cause) in cases {
        folder.write("bad", bytes);
        let count = folder.file_count();
        assert_has(&folder.refusal("replay bad --report out.html"), cause);
        assert_has(&folder.refusal("diff whole bad"), cause);
        assert_eq!(folder.file_count(), count);
    }
    assert_has(&folder.refusal("replay missing"), "cannot read `missing`");
    assert_has(&folder.refusal("run whole"), "play it with `flak replay whole`");
    assert_has(&folder.refusal("replay whole --events whole"), "would overwrite");
    assert_has(&folder.refusal("run range --events same --record same"), "cannot both go to");
    assert!(std::fs::read(folder.path("whole")).unwrap() == bytes);
}
