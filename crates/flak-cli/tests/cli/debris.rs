use serde_json::Value;

use crate::folder::{Folder, assert_has, assert_near};

const GROUND: &str = "[[body]]\nname = 'ground'\nshape.plane = [0, 1, 0]\n";

fn events_of(scenario: &str) -> Vec<Value> {
    let lines = Folder::with("").stdout(&format!("run {scenario} --events -"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn story(events: &[Value], body: &str) -> Vec<(String, f64)> {
    let own = events.iter().filter(|event| event["body"] == body && event["part"].is_null());
    own.map(|event| (event["kind"].as_str().unwrap().to_owned(), event["time"].as_f64().unwrap())).collect()
}

fn kinds(events: &[Value], body: &str) -> String {
    story(events, body).into_iter().map(|(kind, _)| kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn lumber_splits_its_trees_and_leaves_nothing_awake() {
    let events = events_of("lumber");
    for (tree, logs) in [("pine", 5), ("spruce", 3), ("oak", 5)] {
        let split = events.iter().find(|event| event["kind"] == "split" && event["body"] == tree).unwrap();
        assert_eq!(split["logs"], logs);
        for log in 1..=logs {
            let (_, time) = story(&events, &format!("{tree} log {log}"))[0];
            assert!(time <= split["time"].as_f64().unwrap() + 10.0);
        }
    }
    assert_eq!(kinds(&events, "stack 1"), "freeze pick_up");
    assert_eq!(kinds(&events, "stack 6"), "freeze wake freeze");
    assert_eq!(kinds(&events, "crate"), "freeze wake freeze");
    let carried = events.iter().find(|event| event["carrier"] == "carrier").unwrap();
    assert_eq!(kinds(&events, carried["body"].as_str().unwrap()), "freeze pick_up drop freeze");

    let summary = Folder::with("").json("run lumber --json");
    assert!(summary["dynamic_bodies"].as_array().unwrap().iter().all(|body| body["status"] != "awake"));
    assert_has(&Folder::with("").stdout("run lumber"), "split into 5 logs");
}

#[test]
fn in_knockback_the_dodger_is_untouched_and_the_sentry_dies_in_five_seconds() {
    let events = events_of("knockback");
    assert!(events.iter().all(|event| event["body"] != "dodger"));
    assert_eq!(kinds(&events, "sentry"), "out_of_action ragdoll dead");
    let sentry = story(&events, "sentry");
    assert!((sentry[2].1 - sentry[0].1 - 5.0).abs() < 1e-9);
    assert_eq!(kinds(&events, "tumbler"), "ragdoll get_up ragdoll get_up");
    for unit in ["kicked", "near", "far"] {
        assert_eq!(kinds(&events, unit), "ragdoll get_up");
    }
}

#[test]
fn a_dynamic_crate_gains_a_bullet_s_momentum_at_any_tick_rate() {
    let folder = Folder::with(
        "duration = 2
        environment = { gravity = 0, air = 'vacuum' }
        ammo.ball = { mass = '10 g', diameter = '9 mm', speed = 400 }
        body = [{ name = 'crate', at = [1, 0, 0], shape.box = [0.5, 0.5, 0.5], mass = '8 kg' }]
        shot = [{ ammo = 'ball', from = [0, 0, 0], toward = [1, 0, 0] }]",
    );
    for rate in [2.0, 60.0, 240.0] {
        // The impulse acts from the end of the first tick.
        let summary = folder.json(&format!("run a.toml --json --tick-rate {rate}"));
        assert_near(&summary["bodies"][0]["position"][0], 1.0 + 0.01 * 400.0 / 8.0 * (2.0 - 1.0 / rate), 1e-3);
    }
}

#[test]
fn an_item_rides_a_platform_that_flak_moves_and_falls_through_a_part_that_is_shot_away() {
    let folder = Folder::with(&format!(
        "duration = 4
        shot = [{{ ammo = '9mm', time = 2, from = [0, 1, 3], toward = [0, 1, 0] }}]
        {GROUND}
        [[body]]
        name = 'shelf'
        at = [0, 1, 0]
        shape.box = [1, 0.2, 1]
        integrity = 0.1
        falls_off = true
        [[body]]
        name = 'vase'
        at = [0, 1.3, 0]
        shape.box = [0.2, 0.4, 0.2]
        item = true
        [[body]]
        name = 'lift'
        at = [9, 1, 0]
        velocity = [0, 0.5, 0]
        shape.box = [2, 0.2, 2]
        [[body]]
        name = 'cargo'
        base = 'vase'
        at = [9, 1.3, 0]"
    ));
    assert_eq!(kinds(&folder.events(""), "vase"), "freeze wake freeze");
    let bodies = &folder.json("run a.toml --json")["dynamic_bodies"];
    assert_near(&bodies[0]["position"][1], 0.2, 0.11);
    assert_near(&bodies[1]["position"][1], 3.3, 0.02);
}

#[test]
#[ignore = "needs FLAK_TEST_DATA"]
fn a_third_party_knight_from_a_gltf_skin_is_kicked_and_gets_up() {
    let folder = Folder::with(&format!(
        "duration = 6\n{GROUND}
        [[body]]
        name = 'knight'
        at = [0, 0.9, 0]
        unit = {{ skeleton = 'Knight.glb', height = 1.8 }}
        part = [{{ name = 'head', damage = 4 }}]
        knock_back = {{ time = 0.2, part = 'spine', impulse = [0, 200, -400] }}"
    ));
    folder.write("Knight.glb", std::fs::read(crate::folder::test_data("meshes/Knight.glb")).unwrap());
    assert_eq!(kinds(&folder.events(""), "knight"), "ragdoll get_up");
    assert_near(&folder.json("run a.toml --json")["bodies"][1]["position"][1], 0.9, 0.05);
}

#[test]
fn what_cannot_be_simulated_is_refused_with_its_cause() {
    for (keys, words) in [
        ("shape.plane = [0, 1, 0]\nitem = true", "needs a shape other than a plane"),
        ("mass = 5", "needs a shape other than a plane"),
        ("shape.sphere = 1\nmass = -5", "positive"),
        ("shape.sphere = 1\nunit = true", "whose limbs are its shape"),
        ("shape.sphere = 1\nitem = true\ndynamic = false", "must be true for an item"),
        ("shape.sphere = 1\nknock_back = { impulse = [1, 0, 0] }", "unit = true"),
        ("shape.box = [1, 9, 1]\nfell = { log_length = '1 mm' }", "at most 1000"),
        ("unit = { heigth = 2 }", "did you mean `height`"),
        ("unit = { radius = 2 }", "`height`"),
        ("unit = { skeleton = 'box.obj' }", "no skin"),
        ("unit = true\nknock_back = { impulse = [1, 0, 0], part = 'haed' }", "did you mean `head`"),
        ("unit = true\npick_up = { item = 'ground' }", "item"),
    ] {
        let folder = Folder::with(&format!("duration = 1\n{GROUND}[[body]]\n{keys}"));
        folder.write("box.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        let refusal = folder.refusal("run a.toml");
        assert_has(&refusal, words);
        assert_has(&refusal, "a.toml:");
    }
}

#[test]
fn logs_are_listed_tree_by_tree_and_in_number_order() {
    let summary = Folder::with("").json("run lumber --json --set duration=7 --set body.oak.fell.log_length=0.5");
    let names = summary["dynamic_bodies"].as_array().unwrap().iter().map(|body| body["name"].as_str().unwrap());
    let yields = [("oak", 12), ("pine", 5), ("spruce", 3)];
    let logs = yields.into_iter().flat_map(|(tree, logs)| (1..=logs).map(move |n| format!("{tree} log {n}")));
    assert_eq!(Vec::from_iter(names.filter(|name| name.contains(" log "))), Vec::from_iter(logs));
}
