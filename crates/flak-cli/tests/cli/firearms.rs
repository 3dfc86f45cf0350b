use serde_json::{Value, json};

use crate::folder::{Folder, assert_has, assert_near};

const SMG: &str = r#"duration = 4

[ammo.ball]
mass = "8 g"
diameter = "9 mm"
speed = 360

[weapon.smg]
action = "automatic"
rate = 13.3
magazine = 30
chambers = 1
needs_cocking = true
accuracy = "4 MOA"
mass = 2.5
ammo = "ball"

[[shooter]]
name = "range"
weapon = "smg"
at = [0, 1.6, 0]
toward = [25, 1.6, 0]
input = [{ time = 0, do = "cock" }, { time = 1, do = "pull" }, { time = 2, do = "release" }, { time = 3, do = "reload" }]

[[body]]
name = "wall"
at = [25.5, 0, 0]
shape = { box = [1, 50, 50] }
"#;

fn of_kind<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["kind"] == kind).collect()
}

#[test]
fn events_name_the_shooter_the_weapon_and_its_flash_and_sound() {
    let events = Folder::with(&SMG.replace("mass = 2.5", "flash = 'star'\nsound = 'bang'")).events("");
    let shots = of_kind(&events, "fire");
    assert_eq!(shots.len(), 14);
    (0..).zip(&shots).for_each(|(k, shot)| assert_near(&shot["time"], 1.0 + f64::from(k) / 13.3, 1e-12));
    let said = |event: &Value, keys: &[&str]| keys.iter().map(|key| event[key].clone()).collect::<Value>();
    let keys = ["source", "shooter", "weapon", "flash", "sound", "position", "user"];
    assert_eq!(said(shots[0], &keys), json!(["range", "range", "smg", "star", "bang", [0.0, 1.6, 0.0], null]));
    assert_eq!(said(&events[0], &["kind", "shooter", "weapon"]), json!(["cock", "range", "smg"]));
    assert_eq!(said(of_kind(&events, "eject")[13], &["ammo", "live"]), json!(["ball", false]));
    assert_eq!(said(of_kind(&events, "reload")[0], &["time", "rounds"]), json!([3.0, 15]));
    assert_eq!(of_kind(&events, "damage")[0]["source"], "range");
}

#[test]
fn summary_gives_the_group_and_the_climb_that_the_events_show() {
    let folder = Folder::with(SMG);
    let (events, summary) = (folder.events(""), folder.json("run a.toml --json"));
    let mean = |kind: &str, of: &dyn Fn(&Value) -> f64| of_kind(&events, kind).into_iter().map(of).sum::<f64>() / 14.0;
    let at = |event: &Value, axis: usize| event["position"][axis].as_f64().unwrap();
    let [y, z] = [1, 2].map(|axis| mean("enter", &|event| at(event, axis)));
    let shooter = &summary["shooters"][0];
    assert_eq!([&shooter["fired"], &shooter["hits"], &shooter["magazine"], &shooter["chambered"]], [14, 14, 30, 1]);
    assert_near(&shooter["centre"][0], z, 1e-9);
    assert_near(&shooter["centre"][1], y - 1.6, 1e-9);
    let squared = mean("enter", &|event| (at(event, 1) - y).powi(2) + (at(event, 2) - z).powi(2));
    assert_near(&shooter["radius"], squared.sqrt(), 1e-9);
    assert_near(&shooter["climb"], mean("fire", &|event| event["recoil"][0].as_f64().unwrap()), 1e-9);
}

#[test]
fn gunsmiths_stock_and_foregrip_each_tighten_the_group_whatever_the_seed() {
    for seed in 0..10 {
        let summary = Folder::with("").json(&format!("run gunsmith --json --seed {seed}"));
        let [bare, stock, both] = [0, 1, 2].map(|place| summary["shooters"][place]["radius"].as_f64().unwrap());
        assert!(bare > stock && stock > both, "seed {seed}: {bare}, {stock}, {both}");
    }
}

#[test]
fn a_shooter_that_rides_no_body_is_named_for_its_hits_and_its_kills() {
    let summary = Folder::with(&format!("{SMG}health = 1")).json("run a.toml --json");
    assert_eq!([&summary["hits"][0]["source"], &summary["bodies"][0]["killer"]], ["range", "range"]);
}

#[test]
fn a_mode_that_a_manual_action_cannot_feed_is_warned_of() {
    for (modes, chambers, warned) in
        [("'automatic'", 1, true), ("'single', 3", 2, true), ("'automatic', 2", 2, false), ("'single'", 1, false)]
    {
        let gun = SMG.replace("\"automatic\"", &format!("'manual'\nmodes = [{modes}]"));
        let folder = Folder::with(&gun.replace("chambers = 1", &format!("chambers = {chambers}")));
        let said = String::from_utf8(folder.command("check a.toml").output().unwrap().stderr).unwrap();
        assert_eq!(said.contains("`smg` has a manual action"), warned, "{modes}: {said}");
        assert!(folder.json("run a.toml --json")["shooters"][0]["fired"].as_u64().unwrap() <= chambers);
    }
}

#[test]
fn check_says_when_the_integral_gain_is_capped() {
    assert!(!Folder::with(SMG).stdout("check a.toml").contains("capped"));
    let said = Folder::with(&SMG.replace("mass = 2.5", "hand = { ki = 5000 }")).stdout("check a.toml");
    assert_has(&said, "Ki is capped: it adds up to 5000");
    assert_has(&said, "1 body and 1 shooter");
}

#[test]
fn check_lists_turrets_umbrellas_and_pilots() {
    let said = Folder::with("").stdout("check destroyer");
    let line = |words: &str| said.lines().rfind(|line| line.contains(words)).unwrap();
    assert_has(line("destroyer: keel turret"), "3 a second, spread 0.35°; to 1300 m");
    assert_has(line("perimeter of 140 m"), "destroyer");
    assert_has(line("red 1"), "8000 kg at 220 m/s");
}
