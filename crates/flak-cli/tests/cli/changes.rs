//! Scenarios whose bodies change.

use crate::folder::{Folder, assert_has};

const SCENARIO: &str = include_str!("changes.toml");

#[test]
fn parts_come_and_go_at_their_times_at_any_rate_and_under_rollback() {
    for rate in [10, 60, 240] {
        let events = Folder::with(SCENARIO).events(&format!("--tick-rate {rate} --rollback-check"));
        let told = events
            .iter()
            .filter(|event| ["stop", "hole", "crater", "detach"].contains(&event["kind"].as_str().unwrap()));
        let told =
            told.filter(|event| event["body"].as_str().unwrap().starts_with("drone") || event["kind"] == "crater");
        let told = told.map(|event| format!("{} {}/{}", event["kind"], event["body"], event["part"]).replace('"', ""));
        // The third and the fourth shot find the first one's hole in the hull.
        let expected = [
            "hole drone/hull",
            "stop drone/plate",
            "crater ground/ground",
            "hole drone/plate",
            "detach drone/wing",
            "stop drone wing/lamp",
        ];
        assert_eq!(Vec::from_iter(told), expected, "{rate} Hz");
    }
}

#[test]
fn a_run_with_changes_has_a_summary_a_report_and_a_replay() {
    let folder = Folder::with(SCENARIO);
    assert_has(&folder.stdout("run a.toml --record a.flakreplay --report a.html"), "drone");
    assert_has(&folder.read("a.html"), "drone wing");
    assert_eq!(folder.stdout("replay a.flakreplay --events -"), folder.stdout("run a.toml --events -"));
}

#[test]
fn a_change_to_a_part_that_is_not_there_is_refused() {
    for (from, to, cause) in [
        ("time = 0.45", "time = 1.2", "`plate`, which is not there"),
        ("remove = \"plate\"", "remove = \"plate\" }, { time = 2, remove = \"lamp\"", "`wing`, which is not there"),
        ("parent = \"wing\"", "parent = \"lamp\"", "ride on itself"),
        ("parent = \"wing\"", "parent = \"wnig\"", "wing"),
        ("[\"shots\"]", "[\"shot\"]", "shots"),
    ] {
        assert_has(&Folder::with(&SCENARIO.replace(from, to)).refusal("check a.toml"), cause);
    }
}
