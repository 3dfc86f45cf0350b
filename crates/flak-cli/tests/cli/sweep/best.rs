//! What a sweep says of its best setting.

use serde_json::json;

use super::NET;
use crate::folder::{Folder, assert_has};

#[test]
fn the_text_and_the_json_name_the_best_setting_and_those_as_good() {
    let (folder, sweep) = (Folder::with(NET), "sweep a.toml --seeds 60 --vary ammo.ball.speed=100,400,200");
    // Speed changes when the drone dies, and not whether.
    let best = &folder.json(&format!("{sweep} --json"))["best"];
    assert_eq!(best["time_to_kill"], json!({ "point": 1, "values": { "ammo.ball.speed": 400 }, "tied": [] }));
    assert!(best.get("kill_probability").is_none() && best.get("friendly_fire").is_none());
    let text = folder.stdout(sweep);
    let row = text.lines().find(|line| line.contains("lowest time to kill")).unwrap();
    assert!(row.contains("400 m/s") && row.contains("survive") && row.ends_with("none"), "{row}");
    assert_has(&text, "The time to kill leaves out survivors: up to ");

    let best = &folder.json("sweep a.toml --seeds 60 --vary material.net.chance=0.1,0.98,1 --json")["best"];
    assert_eq!((&best["kill_probability"]["point"], &best["kill_probability"]["tied"]), (&json!(1), &json!([2])));
}

#[test]
fn a_key_that_made_no_difference_is_said_to_and_has_no_best_value() {
    let (idle, speed) = ("--vary ammo.ball.trail=1,2,3", "--vary ammo.ball.speed=100,400");
    let folder = Folder::with(NET);
    for (keys, point) in [(format!("{idle} {speed}"), 1), (format!("{speed} {idle}"), 3)] {
        let sweep = format!("sweep a.toml --seeds 30 {keys}");
        let (text, json) =
            (folder.stdout(&format!("{sweep} --report a.html")), folder.json(&format!("{sweep} --json")));
        for said in [&text, &folder.read("a.html")] {
            assert_has(said, "ammo.ball.trail made no difference");
            assert_has(said, "Best ammo.ball.speed");
            assert!(!said.contains("speed made no") && !said.contains("Every value gave"));
        }
        assert_eq!(json["no_difference"], json!(["ammo.ball.trail"]));
        let best = json!({ "point": point, "values": { "ammo.ball.speed": 400 }, "tied": [] });
        assert_eq!(json["best"]["time_to_kill"], best);
    }
    let text = folder.stdout(&format!("sweep a.toml --seeds 30 {idle} --vary ammo.ball.lifetime=5,6"));
    assert!(text.contains("Every value gave the same result.") && !text.contains("Best"), "{text}");
    // With a net that nothing passes speed does not matter, but with another it does.
    let json = folder.json(&format!("sweep a.toml --seeds 9 --vary material.net.chance=0,1 {speed} --json"));
    assert_eq!(json["no_difference"], json!([]));
}

#[test]
fn survivors_are_not_spoken_of_where_there_are_none() {
    let text =
        Folder::with(NET).stdout("sweep a.toml --seeds 9 --set material.net.chance=1 --vary ammo.ball.speed=100,200");
    assert!(text.contains("lowest time to kill") && !text.contains("surviv"), "{text}");
}

#[test]
fn an_axis_has_the_unit_that_its_key_is_read_in() {
    let folder = Folder::with(NET);
    for (vary, title) in [
        ("shot.spread=1,2", ">shot.spread (degrees)<"),
        ("ammo.ball.mass=5g,9g", ">ammo.ball.mass (g)<"),
        ("body.drone.integrity=1,2", ">body.drone.integrity (N·s)<"),
        ("ammo.ball.burn.damage=1,2 --set ammo.ball.burn={damage=1,duration=1}", ">ammo.ball.burn.damage (per s)<"),
        ("body.drone.thrust.x=1,2 --set body.drone.thrust=[0,0,0]", ">body.drone.thrust.x (N)<"),
        ("shot.count=1,2", ">shot.count<"),
        ("body.drone.team=1,2", ">body.drone.team<"),
    ] {
        folder.stdout(&format!("sweep a.toml --seeds 1 --vary {vary} --report a.html"));
        assert_has(&folder.read("a.html"), title);
    }
}
