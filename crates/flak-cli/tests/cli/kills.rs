//! The chain of each kill in `flak run --json`.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::folder::{Folder, assert_near};

/// A vacuum with no gravity, a ball of 1 N·s at 100 m/s, and a charge whose blast reaches 3 m.
fn kills(rest: &str) -> Vec<Value> {
    let folder = Folder::with(&format!(
        "duration = 1\nenvironment = {{ gravity = 0, air = 'vacuum' }}
        ammo.ball = {{ mass = 0.01, diameter = 0.01, speed = 100 }}
        ammo.charge = {{ base = 'ball', blast = {{ radius = 3, damage = 1000 }} }}\n{rest}"
    ));
    folder.json("run a.toml --json")["kills"].as_array().unwrap().clone()
}

/// Each link's kind, with its part, its body or its ammunition.
fn chain(kill: &Value) -> String {
    let link = |link: &Value| {
        let name = ["part", "body", "ammo", "count"].iter().find_map(|key| link.get(key)).unwrap();
        format!("{} {}", link["kind"].as_str().unwrap(), name.to_string().trim_matches('"'))
    };
    Vec::from_iter(kill["chain"].as_array().unwrap().iter().map(link)).join(", ")
}

const SHOT: &str = "[[shot]]\nammo = 'ball'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]\n";

#[test]
fn the_turret_that_fired_is_told_from_its_twin() {
    let kills = kills(
        "[[body]]
        name = 'ship'
        team = 1
        velocity = [0, 30, 0]
        part = [{ name = 'bow', at = [2, 0, 0], shape.sphere = 0.5 }, { name = 'stern', at = [-2, 0, 0], shape.sphere = 0.5 }]
        turret = [{ parts = ['bow', 'stern'], ammo = 'ball', rate = 9, slew = 100000 }]
        [[body]]
        name = 'ahead'
        team = 2
        at = [20, 0, 0]
        velocity = [0, 30, 0]
        shape.sphere = 1
        health = 0.5
        [[body]]
        name = 'astern'
        base = 'ahead'
        at = [-40, 0, 0]",
    );
    let told = kills.iter().map(|kill| json!([kill["body"], kill["killer"], kill["turret"], kill["reason"]]));
    assert_eq!(
        Vec::from_iter(told),
        [json!(["ahead", "ship", "bow", "health"]), json!(["astern", "ship", "stern", "health"])]
    );
    assert_near(&kills[0]["chain"][1]["damage"], 1.0, 1e-6);
}

#[test]
fn a_chain_reaction_leads_back_to_the_shot_that_began_it() {
    let mut barrels = SHOT.to_owned();
    for n in 0..8 {
        let part = "shape.sphere = 0.4\nrole = 'power'\nintegrity = 0.5\nburst = 'charge'";
        writeln!(barrels, "[[body]]\nname = 'b{n}'\nat = [10, {}, 0]\n{part}", 2 * n).unwrap();
    }
    let kills = kills(&barrels);
    assert_eq!((chain(&kills[0]).as_str(), &kills[0]["reason"]), ("shot ball, part b0", &json!("vital")));
    assert_eq!(chain(&kills[2]), "shot ball, part b0, burst charge, part b1, burst charge, part b2");
    assert_eq!(
        chain(&kills[7]),
        "shot ball, part b0, skipped 3, burst charge, part b4, burst charge, part b5, burst charge, part b6, \
         burst charge, part b7"
    );
}

#[test]
fn a_slow_shot_is_remembered_while_thousands_of_others_come_and_go() {
    let kills = kills(&format!(
        "{SHOT}[[shot]]\nammo = 'ball'\nfrom = [0, 9, 0]\ntoward = [1, 9, 0]\ncount = 9000\ninterval = 0.0001
        [[body]]\nname = 'wall'\nat = [2, 9, 0]\nshape.sphere = 1
        [[body]]\nname = 'drone'\nat = [91, 0, 0]\nshape.sphere = 1\nhealth = 0.5
        [[body]]\nname = 'quitter'\nat = [0, -9, 0]\ndefeat = 0.5"
    ));
    assert_eq!((&kills[0]["reason"], &kills[0]["chain"]), (&json!("declared"), &json!([])));
    assert_eq!((chain(&kills[1]).as_str(), &kills[1]["chain"][0]["time"]), ("shot ball, part drone", &json!(0.0)));
    assert_near(&kills[1]["time"], 0.9, 1e-6);
}

#[test]
fn spall_leads_back_to_the_round_that_threw_it() {
    let kills = kills(
        "material.plate = { base = 'steel', spall = { count = 50 } }
        [[shot]]\nammo = '12.7x99'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]
        [[body]]\nname = 'hull'\nat = [5, 0, 0]\nshape.box = [0.008, 4, 4]\nmaterial = 'plate'
        [[body]]\nname = 'crew'\nat = [7, 1.05, 0]\nshape.box = [1, 2, 4]\nhealth = 0.001",
    );
    assert_eq!(chain(&kills[0]), "shot 12.7x99, spall spall, part crew");
}
