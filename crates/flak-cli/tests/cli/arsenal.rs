//! Payloads, fires, reflections, motors and shots that are shot down: in the summary, `flak check` and `flak table`.

use serde_json::{Value, json};

use crate::folder::{Folder, assert_has, assert_near};

/// A vacuum with no gravity, and a ball of 1 N·s at 100 m/s.
fn vacuum(rest: &str) -> Folder {
    Folder::with(&format!(
        "duration = 1\nenvironment = {{ gravity = 0, air = 'vacuum' }}
        ammo.ball = {{ mass = 0.01, diameter = 0.01, speed = 100 }}\n{rest}"
    ))
}

fn rows(summary: &Value, keys: &[&str]) -> Value {
    let row = |row: &Value| Value::from_iter(keys.iter().map(|&key| row[key].clone()));
    summary["hits"].as_array().unwrap().iter().map(row).collect()
}

/// Each shell throws a bomblet, which goes through a pane and bursts into one fragment, in a room.
const NESTED: &str = "material.pane = { response = 'thin', chance = 1, keep = 1 }
    ammo.bomblet = { base = 'ball', fuze = { kind = 'timed', after = 0.1 }, fragments = { count = 1, mass = 0.001, speed = 500 } }
    ammo.shell = { base = 'ball', fuze = { kind = 'timed', after = 0.1 }, payload = { ammo = 'bomblet' } }
    body = [
        { name = 'pane', at = [15, 0, 0], shape.box = [0.01, 0.1, 0.1], material = 'pane' },
        { name = 'room', at = [20, 0, 0], shape.sphere = 3, material = 'pane' },
    ]
    [[shot]]\nammo = 'shell'\nfrom = [0, 0, 0]\ndirection = [1, 0, 0]\n";

#[test]
fn a_payload_is_told_from_its_own_fragments_however_many_shells_there_are() {
    let summary = vacuum(&format!("{NESTED}count = 3000\ninterval = 0.0002")).json("run a.toml --json");
    let rows = rows(&summary, &["body", "ammo", "fragments", "entered"]);
    let rows = rows.as_array().unwrap();
    for row in [json!(["pane", "bomblet", false, 3000]), json!(["room", "bomblet", false, 3000])] {
        assert!(rows.contains(&row), "{row} is not in {rows:?}");
    }
    assert!(rows.contains(&json!(["room", "bomblet", true, 3000])), "{rows:?}");
}

#[test]
fn the_summary_of_the_arsenal_names_payloads_reflectors_and_what_was_shot_down() {
    let text = Folder::with("").stdout("run arsenal");
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for row in [
        "scout hornet 12 ",
        "bandit smart_shell fragments from flak gun ",
        "duellist plasma from knight 1 ",
        "lurker laser from mirror 1 ",
        "grenade_rocket in flight 12.7x99 from protected tank 1 ",
        "Shot down: 1 grenade_rocket",
    ] {
        assert_has(&words, row);
    }
}

#[test]
fn shots_of_one_kind_that_are_shot_down_share_a_row() {
    let folder = vacuum(
        "ammo.rocket = { base = 'ball', speed = 10, radius = 0.2, integrity = 0.1 }
        body = [{ name = 'red', team = 1, at = [0, 9, 0] }, { name = 'blue', team = 2, at = [0, -9, 0] }]
        shot = [
            { ammo = 'rocket', source = 'red', from = [20, 0, 0], direction = [-1, 0, 0], count = 3, interval = 0.25 },
            { ammo = 'ball', source = 'blue', from = [0, 0, 0], direction = [1, 0, 0], count = 3, interval = 0.25 },
        ]",
    );
    let summary = folder.json("run a.toml --json");
    assert_eq!(summary["shot_down"], json!({ "rocket": 3 }));
    assert_eq!(rows(&summary, &["body", "in_flight", "source", "entered"]), json!([["rocket", true, "blue", 3]]));
    assert_eq!(summary["kills"], json!([]));
    let downed = folder.events("").into_iter().find(|event| event["kind"] == "shot_down").unwrap();
    assert_eq!(json!([downed["ammo"], downed["source"], downed["killer"]]), json!(["rocket", "red", "blue"]));
}

#[test]
fn a_shooters_round_that_is_reflected_belongs_to_the_reflector() {
    let folder = vacuum(
        "material.riposte.reflects.back = true
        weapon.gun = { ammo = 'ball' }
        body = [
            { name = 'knight', at = [10, 0, 0], shape.sphere = 1, material = 'riposte' },
            { name = 'squire', at = [-5, 0, 0], shape.sphere = 1, health = 0.5 },
        ]
        shooter = [{ name = 'archer', weapon = 'gun', at = [0, 0, 0], direction = [1, 0, 0], input = [{ do = 'pull' }] }]",
    );
    let events = folder.events("");
    let of = |kind: &str| events.iter().find(|event| event["kind"] == kind).unwrap();
    assert_eq!(of("ricochet")["source"], "archer");
    assert_eq!(json!([of("out_of_action")["source"], of("out_of_action")["killer"]]), json!(["knight", "knight"]));
    assert_eq!(folder.json("run a.toml --json")["kills"][0]["killer"], "knight");
}

#[test]
fn a_turret_that_never_finishes_its_charge_says_so() {
    let folder = vacuum(
        "weapon.slow = { ammo = 'ball', charge.time = 5 }
        body = [
            { name = 'post', team = 1, shape.sphere = 1, turret = [{ weapon = 'slow' }] },
            { name = 'truck', team = 2, at = [50, 0, 0], shape.sphere = 1, health = 1 },
        ]",
    );
    assert_has(&folder.stdout("run a.toml"), "Turrets that never fired: post (charging)");
}

#[test]
fn check_describes_the_arsenal() {
    let said = Folder::with("").stdout("check arsenal");
    for words in [
        "takes energy × 1.5, kinetic × 0.1",
        "none: absorbs; takes fire × 2",
        "reflects light as a mirror, keep 0.9",
        "25 damage a hit; falls off to × 0.5 from 20 to 120 m",
        "fire damage; burns 20 a second for 3 s",
        "gravity × 0.1, motor 200 m/s² for 0.8 s from 0.1 s",
        "homes at 180°/s, and sees within 90° and 80 m",
        "throws 12 × hornet within 50°",
        "shot down by 3 damage",
        "a decoy of signature 10",
        "or on contact with a delay of 0 s, or after 4 s, ignores friends",
        "within 13 m: pulls 2000 m/s² at 5 m",
        "spins up in 0.8 s; heat 0.025 a shot, cools 0.3 a second, resumes at 0.4",
        "charges in 1.5 s to damage × 1 and speed × 3",
    ] {
        assert_has(&said, words);
    }
}

#[test]
fn a_table_goes_by_the_ammunitions_gravity_and_flies_a_shell_with_a_payload_whole() {
    let folder = vacuum(
        "ammo.shell = { base = 'ball', gravity = 0.5, fuze = { kind = 'timed', after = 0.1 }, payload.ammo = 'ball' }",
    );
    let row = &folder.json("table shell --file a.toml --gravity 10 --range 200 --step 200 --json")["rows"][1];
    assert_near(&row["time_s"], 2.0, 1e-6);
    assert_near(&row["drop_m"], 0.5 * 5.0 * 4.0, 1e-4);
}

#[test]
fn a_table_goes_by_the_motor_and_reaches_as_far_as_suits_its_top_speed() {
    let folder =
        vacuum("ammo.rocket = { base = 'ball', speed = 0, gravity = 0, motor = { acceleration = 200, duration = 1 } }");
    let rows = &folder.json("table rocket --file a.toml --json")["rows"];
    // It burns out after a·t²/2 = 100 m, at 200 m/s.
    assert_eq!(rows[10]["range_m"], 200.0);
    assert_near(&rows[2]["time_s"], 0.4f64.sqrt(), 1e-4);
    assert_near(&rows[10]["time_s"], 1.5, 1e-4);
    assert_near(&rows[10]["speed_m_s"], 200.0, 1e-3);
}

#[test]
fn a_sweep_varies_a_payload_and_counts_only_the_shell_as_a_round() {
    let sweep = vacuum(
        "ammo.shell = { base = 'ball', fuze = { kind = 'timed', after = 0.1 }, payload.ammo = 'ball' }
        body = [{ name = 'drone', at = [30, 0, 0], shape.sphere = 1, health = 2.5 }]
        shot = [{ ammo = 'shell', from = [0, 0, 0], direction = [1, 0, 0] }]",
    )
    .json("sweep a.toml --seeds 2 --vary ammo.shell.payload.count=2,3 --json");
    let [two, three] = [0, 1].map(|point| &sweep["points"][point]);
    assert_eq!(json!([two["kills"], three["kills"], three["rounds_per_kill"]["value"]]), json!([0, 2, 1.0]));
}
