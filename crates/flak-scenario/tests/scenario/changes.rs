//! A change gives the scenario that editing the files would.

use std::io;
use std::path::Path;

use flak_scenario::{Player, Scenario};

const INCLUDED: &str = "environment.gravity = 3\nammo.ball = { mass = 0.01, diameter = 0.01, speed = 100 }\n\
    [[body]]\nname = 'old 1.5'\nat = [9, 0, 0]\nshape.sphere = 1\nhealth = 7\n";
const MAIN: &str = "include = 'b.toml'\nduration = 0.2\nenvironment.air = 'standard'\n\
    [[body]]\nname = 'ship'\npart = [{ name = 'gun', shape.sphere = 0.5 }]\n\
    turret = { part = 'gun', ammo = 'ball', rate = 11 }\nteam = 1\n\
    [[shot]]\nammo = '9mm'\nfrom = [0, 2, 0]\ntoward = [9, 0, 0]\n";

fn hash(edit: (&str, &str), changes: &[(&str, &str)]) -> u64 {
    let included = |_: &Path| io::Result::Ok(INCLUDED.replace(edit.0, edit.1).into_bytes());
    let scenario =
        Scenario::with_changes("a.toml", MAIN.replace(edit.0, edit.1).as_bytes(), included, changes).unwrap();
    let mut player = Player::new(&scenario).unwrap();
    while !player.done() {
        player.step().unwrap();
    }
    player.world().state_hash()
}

#[test]
fn a_change_is_the_same_as_an_edit() {
    for (key, value, from, to) in [
        ("duration", "100 ms", "duration = 0.2", "duration = 0.1"),
        ("environment.gravity", "[0, 0, 1]", "gravity = 3", "gravity = [0, 0, 1]"),
        ("environment.air.temperature", "40", "'standard'", "{ temperature = 40 }"),
        ("ammo.ball.speed", "150", "speed = 100", "speed = 150"),
        ("ammo.*.speed", "150", "speed = 100", "speed = 150"),
        ("ammo.ball.drag.cd", "1", "speed = 100", "speed = 100, drag.cd = 1"),
        ("ammo.9mm.speed", "200", "duration = 0.2", "duration = 0.2\nammo.9mm = { base = '9mm', speed = 200 }"),
        ("body.\"old 1.5\".at.z", "0.5", "at = [9, 0, 0]", "at = [9, 0, 0.5]"),
        ("body[0].health", "8", "health = 7", "health = 8"),
        ("body.1.part.gun.shape.sphere", "0.4", "sphere = 0.5", "sphere = 0.4"),
        ("body.*.turret.rate", "20", "rate = 11", "rate = 20"),
        ("body.ship.turret.0.rate", "20", "rate = 11", "rate = 20"),
        ("shot.ammo", "ball", "ammo = '9mm'", "ammo = 'ball'"),
    ] {
        let changed = hash(("", ""), &[(key, value)]);
        assert_eq!(changed, hash((from, to), &[]), "{key}");
        assert_ne!(changed, hash(("", ""), &[]), "{key}");
    }
}

#[test]
fn a_change_to_the_catalogue_reaches_what_has_it_as_a_base() {
    let file = b"ammo.mine.base = '9mm'";
    let scenario =
        Scenario::with_changes("a.toml", file, flak_scenario::FileSystem, &[("ammo.9mm.speed", "7")]).unwrap();
    assert_eq!(scenario.definitions().ammo("mine").unwrap().speed, 7.0);
}

#[test]
fn a_fault_of_the_files_own_is_blamed_on_its_line() {
    let error =
        Scenario::with_changes("a.toml", b"\nsed = 1", flak_scenario::FileSystem, &[("duration", "1")]).unwrap_err();
    assert_eq!((error.line(), error.cause()), (Some(2), "unknown key `sed`"));
}

#[test]
fn a_star_that_matches_nothing_is_refused() {
    let file = b"[[body]]\nname = 'rock'";
    let error = Scenario::with_changes("a.toml", file, flak_scenario::FileSystem, &[("body.*.pilot.evade", "1")]);
    assert_eq!(error.unwrap_err().cause(), "with `body.*.pilot.evade = 1`: nothing in the scenario has that key");
}
