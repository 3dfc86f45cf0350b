use serde_json::{Value, json};

use super::NET;
use crate::folder::{Folder, assert_has, assert_near};

fn holds(estimate: &Value, truth: f64) {
    // Twice the 95% interval, which a right answer leaves once in 10,000 times.
    let reach = estimate["high"].as_f64().unwrap() - estimate["low"].as_f64().unwrap();
    assert!(reach < 0.3 * truth, "{estimate}");
    assert_near(&estimate["value"], truth, reach);
}

#[test]
fn measures_agree_with_the_geometric_distribution() {
    let sweep = Folder::with(NET).json("sweep a.toml --seeds 1000 --vary material.net.chance=0.2..0.8:0.3 --json");
    assert_eq!(sweep["targets"], json!(["drone"]));
    assert_eq!(sweep["points"].as_array().unwrap().len(), 3);
    for (point, p) in sweep["points"].as_array().unwrap().iter().zip([0.2_f64, 0.5, 0.8]) {
        let (q, kill) = (1.0 - p, 1.0 - (1.0 - p).powi(3));
        assert_eq!((&point["values"], &point["runs"]), (&json!({ "material.net.chance": p }), &json!(1000)));
        holds(&point["kill_probability"], kill);
        holds(&point["time_to_kill"], 0.1 + 0.25 * (q * p + 2.0 * q * q * p) / kill);
        holds(&point["rounds_per_kill"], 1.0 / p);
        holds(&point["damage"], kill * 2.0);
    }
}

#[test]
fn each_run_is_the_one_that_flak_run_plays_with_that_seed_and_value() {
    let folder = Folder::with(NET);
    let kill = |seed| {
        let events = folder.events(&format!("--seed {seed} --set ammo.ball.speed=100m/s --set ammo.ball.damage=2"));
        events.iter().find(|event| event["kind"] == "out_of_action").map(|event| event["time"].as_f64().unwrap())
    };
    let times: Vec<_> = (5..15).filter_map(kill).collect();
    let sweep = folder.json("sweep a.toml --seeds 5..14 --vary ammo.ball.speed=100 --set ammo.ball.damage=2 --json");
    let point = &sweep["points"][0];
    assert_eq!(point["kills"], times.len());
    assert_near(&point["time_to_kill"]["value"], times.iter().sum::<f64>() / times.len() as f64, 1e-8);

    // Wilson's bounds are the two chances from which the count lies 1.96 standard deviations away.
    for end in ["low", "high"] {
        let p = point["kill_probability"][end].as_f64().unwrap();
        assert_near(&json!((times.len() as f64 - 10.0 * p).abs() / (10.0 * p * (1.0 - p)).sqrt()), 1.959_964, 1e-5);
    }
}

#[test]
fn friendly_fire_is_the_damage_to_the_shooters_own_side() {
    let friend = "source = 'gun'\n[[body]]\nname = 'gun'\nteam = 'blue'\n[[body]]\nname = 'friend'\nteam = 'blue'\nat = [5, 0, 0]\nshape.sphere = 1\nhealth = 5";
    let sweep =
        Folder::with(&format!("{NET}{friend}")).json("sweep a.toml --seeds 4 --vary body.friend.at.y=0,9 --json");
    let value = |point: usize, measure: &str| sweep["points"][point][measure]["value"].clone();
    assert_eq!(sweep["targets"], json!(["drone"]));
    assert_near(&value(0, "friendly_fire"), 3.0 * 0.01 * 200.0, 1e-6);
    assert_eq!(
        [value(0, "friendly_fire_share"), value(0, "friendly_kills"), value(0, "time_to_kill")],
        [json!(1.0), json!(1.0), Value::Null]
    );
    assert_eq!(value(1, "friendly_fire"), 0.0);
}

#[test]
fn friendly_fire_leaves_out_hits_on_a_friends_wreck() {
    // Each of the three balls does 2.
    let friend = "source = 'gun'\n[[body]]\nname = 'gun'\nteam = 'blue'\n[[body]]\nname = 'friend'\nteam = 'blue'\nat = [5, 0, 0]\nshape.sphere = 1";
    let sweep =
        Folder::with(&format!("{NET}{friend}")).json("sweep a.toml --seeds 2 --vary body.friend.health=1,3,99 --json");
    for (point, damage) in [2.0, 4.0, 6.0].into_iter().enumerate() {
        assert_near(&sweep["points"][point]["friendly_fire"]["value"], damage, 1e-6);
        assert_eq!(sweep["points"][point]["friendly_fire_share"]["value"], 1.0);
    }
}

#[test]
fn one_key_of_a_new_table_may_be_set_while_another_that_it_needs_is_varied() {
    let sweep = Folder::with(NET)
        .json("sweep a.toml --seeds 2 --set ammo.ball.motor.duration=1 --vary ammo.ball.motor.acceleration=0,9 --json");
    assert_eq!(sweep["points"][1]["values"], json!({ "ammo.ball.motor.acceleration": 9 }));
}

#[test]
fn damage_is_counted_up_to_the_kill_and_not_on_the_wreck() {
    // Each of the three balls does 2.
    let folder = Folder::with(&NET.replace("integrity = 1", "health = 1"));
    let sweep =
        folder.json("sweep a.toml --seeds 2 --set material.net.chance=1 --vary body.drone.health=1,3,99 --json");
    for (point, damage) in [2.0, 4.0, 6.0].into_iter().enumerate() {
        assert_near(&sweep["points"][point]["damage"]["value"], damage, 1e-9);
    }
}

#[test]
fn the_arsenals_targets_are_those_that_its_weapons_kill() {
    let sweep = Folder::with("").json("sweep arsenal --seeds 1 --json");
    assert_eq!((sweep["targets"].as_array().unwrap().len(), &sweep["points"][0]["kills"]), (13, &json!(13)));
}

#[test]
fn a_cartridge_of_pellets_is_one_round() {
    let shotgun = "duration = 1\nammo.buck = { base = '9mm', pellets = { count = 9, spread = 1 } }\n\
        weapon.gun = { ammo = 'buck', action = 'automatic', rate = 0.5 }\n\
        body = [{ at = [5, 0, 0], shape.sphere = 1, health = 1 }]\n\
        shooter = [{ weapon = 'gun', toward = [5, 0, 0], input = [{ time = 0, do = 'pull' }] }]";
    let sweep = Folder::with(shotgun).json("sweep a.toml --seeds 3 --json");
    assert_eq!(sweep["points"][0]["rounds_per_kill"]["value"], 1.0);
}

#[test]
fn a_target_with_no_vital_part_is_killed_when_its_parts_are_broken() {
    let kills =
        |scenario: &str| Folder::with(scenario).json("sweep a.toml --seeds 30 --json")["points"][0]["kills"].clone();
    assert_eq!(kills(&NET.replace("role = \"power\"", "")), kills(NET));
}

#[test]
fn a_target_that_no_shot_can_kill_is_warned_of_and_one_that_only_survives_is_not() {
    let said = |scenario: &str, flags: &str| {
        let output = Folder::with(scenario).command(&format!("sweep a.toml --seeds 8{flags}")).output().unwrap();
        [output.stderr.clone(), crate::folder::succeeded(output).into()].map(|text| String::from_utf8(text).unwrap())
    };
    let ghost = format!("{NET}[[body]]\nname = 'ghost'\nhealth = 1");
    for (scenario, flags, words) in [
        (&*NET.replace("integrity = 1", ""), "", "`integrity`. Nor can 1 more be killed"),
        (NET, " --target net", "the target `net`: it has no `health`"),
        (&ghost, " --target ghost", "the target `ghost`: it has no shape"),
        ("duration = 1", "", "there is no target"),
    ] {
        assert_has(&said(scenario, flags)[0], words);
    }
    for (flags, note) in
        [("body.drone.integrity=1e9", "before the scenario ended"), ("body.drone.at.y=9", "or even hurt")]
    {
        let [warnings, results] = said(NET, &format!(" --set {flags}"));
        assert_eq!(warnings, "");
        assert_has(&results, note);
    }
}

#[test]
fn balance_that_drifts_from_the_expectations_exits_with_1_and_still_writes_its_results() {
    let expect = "[sweep]\nseeds = 200\n[[expect]]\nkill_probability = ['55%', 0.75]\ntime_to_kill.max = '400 ms'\n\
        [[expect]]\ntarget = 'net'\nkill_probability.max = 0";
    let folder = Folder::with(&format!("{NET}{expect}"));
    assert_has(&folder.stdout("sweep a.toml"), "3 expectations met");
    assert_has(&folder.stdout("sweep a.toml"), "200 runs");

    let output = folder.command("sweep a.toml --vary material.net.chance=0,0.3,1 --csv out.csv").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!((output.status.code(), folder.read("out.csv").lines().count()), (Some(1), 4));
    assert_has(&text, "3 of 9 expectations not met");
    assert_has(
        &text,
        "kill_probability is 100% (98.1 to 100%) with material.net.chance = 1, and should be from 55% to 75%",
    );
    assert_has(&text, "time_to_kill is unknown (no kills) with material.net.chance = 0");
}

#[test]
fn csv_has_a_row_for_each_combination_and_the_figures_of_the_json() {
    let (folder, sweep) =
        (Folder::with(NET), "sweep a.toml --seeds 20 --vary shot.count=1..2 --vary body.drone.at.y=-0.5,3");
    let (csv, json) = (folder.stdout(&format!("{sweep} --csv -")), folder.json(&format!("{sweep} --json")));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let points: Vec<_> = rows.iter().map(|row| row[..3].join(" ")).collect();
    assert_eq!(points, ["shot.count body.drone.at.y runs", "1 -0.5 20", "1 3 20", "2 -0.5 20", "2 3 20"]);
    for (row, point) in rows[1..].iter().zip(json["points"].as_array().unwrap()) {
        for (column, cell) in rows[0].iter().zip(row).skip(4) {
            let (measure, end) =
                column.rsplit_once('_').filter(|(_, end)| ["low", "high"].contains(end)).unwrap_or((column, "value"));
            assert_eq!(cell.parse().ok(), point[measure][end].as_f64(), "{column}");
        }
    }
}

#[test]
fn names_and_values_stay_text_in_the_page_and_the_csv() {
    let folder = Folder::with(&NET.replace("drone", "<img>"));
    folder.stdout(
        "sweep a.toml --seeds 3 --vary body.<img>.team==SUM(A1),<script>,\"a,b\" --csv out.csv --report out.html",
    );
    let (page, csv) = (folder.read("out.html"), folder.read("out.csv"));
    assert!(!page.contains("<img") && !page.contains("<script") && !page.contains("NaN") && !page.contains("http"));
    assert_has(&page, "&lt;script&gt;");
    assert_has(&csv, "\n'=SUM(A1),3,");
    assert_has(&csv, "\n\"\"\"a,b\"\"\",3,");
}
