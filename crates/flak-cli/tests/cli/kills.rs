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

#[test]
fn every_kill_in_the_arsenal_has_its_chain_at_any_rate() {
    let expected = [
        "bandit by flak gun: shot smart_shell, burst smart_shell, fragment smart_shell, part bandit",
        "bunker by -: shot wire_guided, burst wire_guided, part bunker",
        "duellist by knight: shot plasma, reflection knight, part duellist",
        "dummy by -: shot arcade, part dummy",
        "haystack by -: shot flame, fire flame, part haystack",
        "infantryman by -: shot canister, burst canister, payload canister_ball, part infantryman",
        "lorry by -: shot rocket, burst rocket, part lorry",
        "lurker by mirror: shot laser, reflection mirror, part lurker",
        "plain tank by -: shot shaped_charge, burst shaped_charge, payload jet, part engine",
        "scout by -: shot swarm, burst swarm, payload hornet, burst hornet, part scout",
        "shielded drone by -: shot plasma, part hull",
        "sniper by railgunner: shot rail_slug, part sniper",
        "tent by -: shot cluster_bomb, burst cluster_bomb, payload bomblet, burst bomblet, part tent",
    ];
    for rate in [10, 60, 240] {
        let summary = Folder::with("").json(&format!("run arsenal --tick-rate {rate} --json"));
        let mut told = Vec::from_iter(summary["kills"].as_array().unwrap().iter().map(|kill| {
            format!("{} by {}: {}", kill["body"].as_str().unwrap(), kill["killer"].as_str().unwrap_or("-"), chain(kill))
        }));
        told.sort();
        assert_eq!(told, expected, "{rate} Hz");
    }
}

#[test]
fn a_fire_is_remembered_long_after_the_payload_that_lit_it() {
    let kills = kills(
        "ammo.ember = { base = 'ball', damage = 0, burn = { damage = 10, duration = 5 } }
        ammo.shell = { base = 'ball', fuze = { kind = 'timed', after = 0.01 }, payload.ammo = 'ember' }
        [[shot]]\nammo = 'shell'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]
        [[shot]]\nammo = 'shell'\nfrom = [0, 9, 0]\ntoward = [1, 9, 0]\ncount = 9000\ninterval = 0.0001
        [[body]]\nname = 'wall'\nat = [3, 9, 0]\nshape.sphere = 1
        [[body]]\nname = 'barn'\nat = [6, 0, 0]\nshape.sphere = 1\nhealth = 8.5",
    );
    assert_eq!(chain(&kills[0]), "shot shell, burst shell, payload ember, fire ember, part barn");
    for (link, time) in [0.0, 0.01, 0.01, 0.05, 0.95].into_iter().enumerate() {
        assert_near(&kills[0]["chain"][link]["time"], time, 1e-6);
    }
}

#[test]
fn a_hit_or_a_blast_that_kills_as_it_sets_alight_is_no_kill_by_fire() {
    let kills = kills(
        "ammo.tracer = { base = 'ball', burn = { damage = 1, duration = 5 } }
        ammo.napalm = { base = 'charge', burn = { damage = 1, duration = 5 }, fuze = { kind = 'timed', after = 0.2 } }
        shot = [{ ammo = 'tracer', from = [0, 0, 0], toward = [1, 0, 0] }, { ammo = 'napalm', from = [0, 9, 0], toward = [1, 9, 0] }]
        body = [
            { name = 'hut', at = [9, 0, 0], shape.sphere = 1, material = 'pine', health = 0.01 },
            { name = 'barn', at = [22, 9, 0], shape.sphere = 1, health = 1 },
        ]",
    );
    assert_eq!(
        Vec::from_iter(kills.iter().map(chain)),
        ["shot tracer, part hut", "shot napalm, burst napalm, part barn"]
    );
}

#[test]
fn payloads_that_all_burst_in_one_instant_keep_their_order() {
    let mut nested = "ammo.n0 = { base = 'charge', fuze = { kind = 'timed', after = 0 } }\n".to_owned();
    for n in 1..6 {
        let fuze = "fuze = { kind = 'timed', after = 0 }";
        writeln!(nested, "ammo.n{n} = {{ base = 'ball', {fuze}, payload.ammo = 'n{}' }}", n - 1).unwrap();
    }
    let kills = kills(&format!(
        "{nested}{}time = 0.01\n[[body]]\nname = 'hut'\nat = [2, 0, 0]\nshape.sphere = 1\nhealth = 1",
        SHOT.replace("ball", "n5")
    ));
    let middle: String = (0..5).rev().map(|n| format!("payload n{n}, burst n{n}, ")).collect();
    assert_eq!(chain(&kills[0]), format!("shot n5, burst n5, {middle}part hut"));
}

#[test]
fn a_turret_is_not_given_the_kill_of_its_own_reflected_round() {
    let kills = kills(
        "material.riposte.reflects.back = true
        body = [
            { name = 'post', team = 1, shape.sphere = 1, health = 0.5, turret = [{ ammo = 'ball', rate = 1 }] },
            { name = 'knight', team = 2, at = [20, 0, 0], shape.sphere = 1, material = 'riposte', health = 1 },
        ]",
    );
    assert_eq!(chain(&kills[0]), "shot ball, reflection knight, part post");
    assert_eq!(json!([kills[0]["killer"], kills[0]["turret"]]), json!(["knight", null]));
}

#[test]
fn a_launch_that_splits_a_tick_does_not_break_a_chain_reaction() {
    let level = "body = [
            { name = 'barrel', at = [10.2, 0, 0], shape.sphere = 0.5, integrity = 0.01, burst = 'charge' },
            { name = 'man', at = [10.2, 2.5, 0], shape.sphere = 0.5, health = 1 },
        ]
        missile.dart = { shape.sphere = 0.1, speed = 10, integrity = 1 }";
    for time in [0.098, 0.11, 0.5] {
        let launch = format!("launch = [{{ missile = 'dart', from = [500, 500, 0], target = 'man', time = {time} }}]");
        let kills = kills(&format!("{level}\n{launch}\n{SHOT}"));
        assert_eq!(chain(&kills[0]), "shot ball, part barrel, burst charge, part man", "at {time} s");
    }
}

#[test]
fn hits_on_the_wreck_do_not_change_why_it_died() {
    let kills = kills(
        "ammo.slug = { base = 'ball', hit_damage = 20 }
        shot = [{ ammo = 'slug', from = [0, 0, 0], direction = [1, 0, 0], count = 8, interval = 0.0005 }]
        [[body]]
        name = 'man'
        at = [10, 0, 0]
        health = 100
        vital = ['cockpit']
        part = [{ name = 'head', shape.sphere = 0.5, integrity = 10, role = 'cockpit' }]",
    );
    assert_eq!(kills[0]["reason"], "vital");
}
