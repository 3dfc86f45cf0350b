//! What `flak run --report` records. `tests/page` checks what a browser makes of it.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::folder::{FENCE, Folder, assert_has, assert_near};

/// No page here may be larger.
const MOST_BYTES: usize = 10_000_000;

/// A scenario in a vacuum with no gravity, and a ball of 10 g at 100 m/s: 1 N·s.
fn vacuum(duration: f64, rest: &str) -> Folder {
    Folder::with(&format!(
        "format = 1\nduration = {duration}\n[environment]\ngravity = 0\nair = \"vacuum\"\n\
         [ammo.ball]\nmass = 0.01\ndiameter = 0.01\nspeed = 100\n{rest}"
    ))
}

const SHOT: &str = "[[shot]]\nammo = \"ball\"\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]\n";
/// Its face is at x = 10.
const WALL: &str = "[[body]]\nname = \"wall\"\nat = [10.5, 0, 0]\nshape = { box = [1, 9, 9] }\n";

fn recording(folder: &Folder) -> Value {
    folder.stdout("run a.toml --report a.html");
    recording_in(&folder.read("a.html"))
}

fn recording_in(page: &str) -> Value {
    assert!(page.len() < MOST_BYTES, "{}", page.len());
    let (_, json) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(json.split_once('<').unwrap().0).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_report_changes_no_result_and_is_the_same_however_the_run_is_made() {
    let folder = Folder::with("");
    let plain = folder.json("run range --json");
    assert_eq!(folder.json("run range --json --report a.html"), plain);
    let page = folder.stdout("run range --report - --threads 2 --rollback-check");
    assert!(page == folder.read("a.html"));
}

#[test]
fn a_small_run_keeps_every_event_and_has_a_corner_at_each_contact() {
    let folder = Folder::with(FENCE);
    let (events, recording) = (folder.events(""), recording(&folder));
    assert_eq!(recording["notes"], json!([]));
    assert_eq!(list(&recording["events"]).len(), events.len());
    for (kept, event) in list(&recording["events"]).iter().zip(&events) {
        assert_eq!(kept["kind"], event["kind"]);
        assert_near(&kept["time"], number(&event["time"]), 1e-9);
        assert!(
            list(&recording["tracks"][0]["knots"]).iter().any(|knot| knot[0] == kept["time"] && knot[1] == kept["at"])
        );
    }
    let inside: Vec<_> = list(&recording["tracks"][0]["knots"]).iter().filter(|knot| knot[3] == 1).collect();
    assert_eq!((inside.len(), &inside[0][1][0]), (1, &json!(19.975)));
}

#[test]
fn spall_starts_at_the_exit_that_threw_it() {
    let plate = |x| {
        format!("[[body]]\nname = \"{x}\"\nat = [{x}, 0, 0]\nshape = {{ box = [0.002, 9, 9] }}\nmaterial = \"tin\"\n")
    };
    let tin = "[material.tin]\nresponse = \"newton\"\ndensity = 2000\nspall = { count = 500, lifetime = 0.5 }\n";
    let recording = recording(&vacuum(0.2, &format!("{tin}{}{}{SHOT}", plate(0.2), plate(0.4))));
    let starts = |x: f64| {
        list(&recording["tracks"])
            .iter()
            .filter(|track| track["parent"] == 0 && track["knots"][0][1] == json!([x, 0.0, 0.0]))
            .count()
    };
    let thrown = list(&recording["tracks"]).iter().filter(|track| track["parent"] == 0).count();
    assert!(starts(0.201) >= 5 && starts(0.401) >= 5 && starts(0.201) + starts(0.401) == thrown, "{thrown}");
}

#[test]
fn a_coasting_body_costs_one_key_and_a_jump_another_at_its_own_time() {
    let body =
        format!("{WALL}velocity = [3, 0, 0]\nspin = [10, 200, 30]\njump = [{{ time = 50.004, at = [1e7, 0, 0] }}]\n");
    let recording = recording(&vacuum(100.0, &body));
    let keys: Vec<_> =
        list(&recording["bodies"][0]["motion"]).iter().map(|key| json!([key["time"], key["at"]])).collect();
    assert_eq!(keys, [json!([0.0, [10.5, 0.0, 0.0]]), json!([50.004, [1e7, 0.0, 0.0]])]);
}

#[test]
fn a_part_wears_down_at_each_hit_and_then_falls_off() {
    let scenario = format!("{WALL}integrity = 2\nfalls_off = true\n{SHOT}time = 0.005\ncount = 3\ninterval = 0.1\n");
    let part = &recording(&vacuum(1.0, &scenario))["bodies"][0]["parts"][0];
    assert_eq!(part["conditions"], json!([[0.105, 0.5, true], [0.205, 0.0, true], [0.216666667, 0.0, false]]));
    assert_eq!((&part["hits"], &part["damage"]), (&json!(2), &json!(2.0)));
}

#[test]
fn a_stuck_arrow_flies_on_when_its_part_falls_off() {
    // The wall's face is at x = 10 + 10·t. The arrow rides with it, and keeps that speed once the ball destroys it.
    let arrow = "[ammo.arrow]\nbase = \"ball\"\nstick = true\n".to_owned() + &SHOT.replace("ball", "arrow");
    let wall = format!("{WALL}velocity = [10, 0, 0]\nintegrity = 1.5\nfalls_off = true\n");
    let recording = recording(&vacuum(1.0, &format!("{wall}{arrow}{SHOT}time = 0.2\n")));
    let last = list(&recording["tracks"][0]["knots"]).last().unwrap();
    assert_eq!(
        (last, &recording["tracks"][0]["end"]),
        (&json!([1.0, [20.0, 0.0, 0.0], [10.0, 0.0, 0.0], 0]), &Value::Null)
    );
}

#[test]
fn a_shield_goes_down_under_a_beam_and_comes_back() {
    let laser = "[ammo.laser]\nbeam = 10\nrange = 50\nlifetime = 1\n";
    let shield = format!("{WALL}integrity = 5\nrecharge = {{ rate = 5, delay = 1 }}\n");
    let recording = recording(&vacuum(4.0, &format!("{laser}{shield}{}", SHOT.replace("ball", "laser"))));
    let ends: Vec<_> = list(&recording["tracks"][0]["rays"]).iter().map(|ray| number(&ray[1][1][0])).collect();
    assert_eq!(ends, [10.0, 50.0]);
    let harm: Vec<_> = list(&recording["events"]).iter().filter(|event| event["kind"] == "damage").collect();
    assert_eq!(harm.len(), 1);
    assert_near(&harm[0]["amount"], 5.0, 0.2);
    let conditions = list(&recording["bodies"][0]["parts"][0]["conditions"]);
    assert_near(&conditions.iter().find(|step| step[2] == false).unwrap()[0], 0.5, 0.02);
    let last = conditions.last().unwrap();
    assert_near(&last[0], 2.5, 0.04);
    assert_eq!((&last[1], &last[2]), (&json!(1.0), &json!(true)));
}

#[test]
fn a_large_battle_is_sampled_over_its_whole_length_and_counted_in_full() {
    let scenario = format!("{WALL}{SHOT}count = 100000\n{SHOT}count = 8000\ninterval = 0.001\n{SHOT}time = 9.5\n");
    let recording = recording(&vacuum(10.0, &scenario));
    let starts: Vec<f64> = list(&recording["tracks"]).iter().map(|track| number(&track["knots"][0][0])).collect();
    assert_eq!((starts.len(), starts.last()), (1000, Some(&9.5)));
    for second in 0..8 {
        let count = starts.iter().filter(|start| start.floor() == f64::from(second)).count();
        assert!((100..=150).contains(&count), "{count} in second {second}");
    }
    assert_has(&recording["notes"].to_string(), "1,000 of 108,001 shots");
    assert_eq!((&recording["counts"]["stop"], &recording["bodies"][0]["hits"]), (&json!(108_001), &json!(108_001)));
    assert_near(&recording["bodies"][0]["damage"], 108_001.0, 1e-3);
}

#[test]
fn shots_trapped_between_mirrors_are_cut_short_and_fewer_are_kept() {
    let mut scenario =
        "[material.mirror]\nricochet = { half_angle = 90, drop_off = 0.001, scatter = 0, keep = 1 }\n".to_owned();
    for side in [-1.0, 1.0] {
        let (at, normal) = (0.001 * side, -side);
        write!(scenario, "[[body]]\nname = \"{side}\"\nat = [0, {at}, 0]\nshape = {{ plane = [0, {normal}, 0] }}\nmaterial = \"mirror\"\n").unwrap();
    }
    let shots = "[[shot]]\nammo = \"ball\"\nfrom = [0, 0, 0]\ntoward = [1, 0.02, 0]\ncount = 200\n";
    let recording = recording(&vacuum(1.0, &(scenario + shots)));
    assert!((10_000..60_000).contains(&list(&recording["events"]).len()));
    assert_has(&recording["notes"].to_string(), "first 500 events");
    assert_has(&recording["notes"].to_string(), "of 200 shots");
}

#[test]
fn of_thousands_of_bodies_the_ground_and_those_hit_are_drawn() {
    let mut scenario = String::new();
    for i in 0..5000 {
        write!(scenario, "[[body]]\nname = \"{i}\"\nat = [{i}, 50, 0]\nshape = {{ sphere = 0.4 }}\n").unwrap();
    }
    let ground = "[[body]]\nname = \"ground\"\nat = [0, -20, 0]\nshape = { plane = [0, 1, 0] }\n";
    let recording = recording(&vacuum(0.2, &format!("{scenario}{WALL}{ground}{SHOT}")));
    let bodies = list(&recording["bodies"]);
    assert_eq!((bodies.len(), &bodies[3998]["name"], &bodies[3999]["name"]), (4000, &json!("wall"), &json!("ground")));
    assert_eq!(recording["events"][1]["body"], 3998);
    assert_has(&recording["notes"].to_string(), "4,000 of 5,002 bodies");
}

#[test]
fn a_large_mesh_is_simplified_and_stored_once_for_all_its_uses() {
    let side = 301;
    let mut obj = String::new();
    (0..side * side).for_each(|i| writeln!(obj, "v {} {} {}", i % side, i % 7, i / side).unwrap());
    for i in (1..side * (side - 1)).filter(|i| i % side != 0) {
        writeln!(obj, "f {i} {} {} {}", i + side, i + side + 1, i + 1).unwrap();
    }
    let body = |name| format!("[[body]]\nname = \"{name}\"\nshape = {{ mesh = \"a.obj\" }}\n");
    let folder = vacuum(0.1, &(body("one") + &body("two")));
    folder.write("a.obj", obj);
    let recording = recording(&folder);
    assert_eq!(list(&recording["shapes"]).len(), 1);
    assert!((30_000..=150_000).contains(&(list(&recording["shapes"][0]["triangles"]).len() / 3)));
    assert_has(&recording["notes"].to_string(), "1 mesh is drawn with fewer triangles");
}

#[test]
fn a_name_cannot_end_the_script_and_a_long_one_is_cut() {
    let name = format!("</script><!--{}", "é".repeat(100));
    let recording = recording(&Folder::with(&FENCE.replace("\"fence\"", &format!("\"{name}\""))));
    assert_eq!(recording["bodies"][0]["name"], name.chars().take(80).chain(['…']).collect::<String>());
}

#[test]
fn a_report_that_cannot_be_written_is_refused_and_leaves_no_file() {
    let folder = Folder::with(FENCE);
    assert_has(&folder.refusal("run a.toml --events e.jsonl --report none/a.html"), "cannot write `none/a.html`");
    assert_has(&folder.refusal("run a.toml --events a.html --report ./a.html"), "cannot both go to");
    assert_has(&folder.refusal("run a.toml --events - --report -"), "cannot both go to");
    assert_eq!(folder.file_count(), 1);
}

const SHELL: &str = "[ammo.shell]\nbase = \"ball\"\nfuze = { kind = \"timed\", after = 0.08 }\n\
                     fragments = { count = 20, mass = \"3 g\", speed = 1000, range = 10 }\n";

fn of_kind<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["kind"] == kind).collect()
}

#[test]
fn a_burst_keeps_its_cause_and_only_the_fragments_that_hit() {
    let folder = vacuum(0.2, &format!("{SHELL}{WALL}{}", SHOT.replace("ball", "shell")));
    let (hits, recording) = (of_kind(&folder.events(""), "enter").len(), recording(&folder));
    assert_eq!((&recording["notes"], &recording["causes"]), (&json!([]), &json!({ "timed": 1 })));
    assert_eq!(of_kind(list(&recording["events"]), "detonate")[0]["cause"], "timed");
    let [shell, fragments @ ..] = list(&recording["tracks"]) else { panic!("nothing is followed") };
    assert!(hits > 0);
    assert_eq!((&shell["end"], fragments.len(), &recording["fragmentHits"]), (&json!(0.08), hits, &json!(hits)));
    for fragment in fragments {
        let start = &fragment["knots"][0];
        assert_eq!((&start[0], &start[1]), (&json!(0.08), &json!([8.0, 0.0, 0.0])));
        assert_eq!(fragment["knots"][1][1][0], 10.0);
    }
}

#[test]
fn the_few_bursts_that_hit_outlast_a_hail_of_bullets_and_of_bursts_that_miss() {
    let (hitting, bullets) = (SHOT.replace("ball", "shell"), SHOT.replace("[1, 0, 0]", "[-1, 0, 0]"));
    let missing = bullets.replace("ball", "shell");
    let scenario = format!("{SHELL}{WALL}{bullets}count = 20000\n{missing}count = 10000\n{hitting}count = 30\n");
    let recording = recording(&vacuum(0.2, &scenario));
    let events = list(&recording["events"]);
    let bursts = of_kind(events, "detonate");
    assert_eq!(bursts.iter().filter(|burst| burst["at"][0] == 8.0).count(), 30);
    assert!((500..=530).contains(&bursts.len()), "{}", bursts.len());
    assert_eq!(recording["bodies"][0]["hits"], of_kind(events, "enter").len());
    assert_has(&recording["notes"].to_string(), "of 10,030 bursts");
}

#[test]
fn the_built_in_battles_keep_every_burst_cloud_and_missile_and_each_ship_is_where_it_was_hurt() {
    for name in ["destroyer", "umbrella"] {
        let folder = Folder::with("");
        let lines = folder.stdout(&format!("run {name} --events - --report a.html"));
        let events: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let recording = recording_in(&folder.read("a.html"));
        for kind in ["launch", "arm", "detonate", "cloud", "bomblets", "enter", "destroy"] {
            assert_eq!(of_kind(list(&recording["events"]), kind).len(), of_kind(&events, kind).len(), "{name} {kind}");
        }
        let body =
            |event: &Value| list(&recording["bodies"]).iter().find(|body| body["name"] == event["body"]).unwrap();
        for launch in of_kind(&events, "launch") {
            assert_near(&body(launch)["added"], number(&launch["time"]), 1e-9);
        }
        for end in of_kind(&events, "out_of_action").into_iter().filter(|end| !body(end)["added"].is_null()) {
            assert_near(&body(end)["removed"], number(&end["time"]), 1e-9);
        }
        // A cloud's damage is at the middle of a part.
        for harm in of_kind(&events, "damage").into_iter().filter(|harm| harm["ammo"] == "umbrella") {
            let time = number(&harm["time"]);
            let key = list(&body(harm)["motion"]).iter().rfind(|key| number(&key["time"]) <= time).unwrap();
            let part = list(&body(harm)["parts"]).iter().find(|part| part["name"] == harm["part"]).unwrap();
            let length = |side: &dyn Fn(usize) -> f64| (0..3).map(|axis| side(axis).powi(2)).sum::<f64>().sqrt();
            let from_origin = length(&|axis| {
                let moved = key["velocity"][axis].as_f64().unwrap_or(0.0) * (time - number(&key["time"]));
                number(&harm["position"][axis]) - number(&key["at"][axis]) - moved
            });
            let vertices = recording["shapes"][number(&part["shape"]) as usize]["vertices"].as_array();
            let middle = |axis: usize| {
                let along = || vertices.into_iter().flatten().skip(axis).step_by(3).map(number);
                along().reduce(f64::min).zip(along().reduce(f64::max)).map_or(0.0, |(low, high)| (low + high) / 2.0)
            };
            let expected = length(&|axis| part["pose"]["at"][axis].as_f64().unwrap_or(0.0) + middle(axis));
            assert_near(&from_origin.into(), expected, 0.5);
        }
    }
}
