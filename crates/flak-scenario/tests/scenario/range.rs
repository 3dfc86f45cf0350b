//! The built-in scenarios, as samples and as tests of determinism.

use std::collections::BTreeSet;

use flak::Lanes;
use flak_scenario::{Player, RollbackCheck, Scenario};

use crate::fixtures::{finish, play};

#[test]
fn range_is_the_same_on_any_threads_and_lanes() {
    let mut scenario = Scenario::built_in("range").unwrap();
    let (player, expected) = play(&scenario);
    for (threads, lanes) in
        [1, 2, 8].into_iter().flat_map(|threads| Lanes::available().map(move |lanes| (threads, lanes)))
    {
        scenario.threads = threads;
        let mut other = Player::new(&scenario).unwrap();
        other.world_mut().set_lanes(lanes).unwrap();
        assert!(finish(&mut other) == expected, "{threads} threads, {lanes}");
        assert_eq!(other.world().state_hash(), player.world().state_hash());
    }
}

#[test]
fn every_built_in_scenario_is_free_of_warnings_and_survives_rollback() {
    for name in Scenario::BUILT_IN {
        let scenario = Scenario::built_in(name).unwrap();
        assert_eq!(scenario.warnings(), [""; 0]);
        if scenario.needs_engine() {
            continue;
        }
        let (mut player, mut check) = (Player::new(&scenario).unwrap(), RollbackCheck::new(8));
        while !player.done() {
            assert_eq!(check.step(&mut player).unwrap(), None);
        }
        assert_eq!(player.world().state_hash(), play(&scenario).0.world().state_hash());
    }
}

#[test]
fn range_shows_what_each_of_its_lanes_is_for() {
    let (player, events) = play(&Scenario::built_in("range").unwrap());
    let happened: BTreeSet<_> = events
        .iter()
        .filter_map(|event| {
            let ammo = player.ammo_name(event.projectile?.ammo).unwrap_or("spall");
            Some((ammo, event.kind.name(), player.part_name(event.kind.target()?.part)?))
        })
        .collect();
    for sight in [
        ("pistol", "exit", "second board"),
        ("pistol", "stop", "log"),
        ("pistol", "ricochet", "steel plate"),
        ("pistol", "stop", "gong"),
        ("spall", "stop", "liner"),
        ("rifle", "exit", "barricade"),
        ("rifle", "destroy", "gun"),
        ("rifle", "destroy", "reactor"),
        ("pistol", "stop", "vane 1"),
        ("railgun", "exit", "hut/pine"),
        ("grenade", "ricochet", "hut/aluminium"),
        ("grenade", "stop", "ground"),
        ("arrow", "stop", "target"),
        ("bolt", "stop", "shield"),
        ("bolt", "enter", "energy bench"),
        ("laser", "destroy", "shield"),
        ("laser", "damage", "core"),
    ] {
        assert!(happened.contains(&sight), "{sight:?}");
    }
    assert!(events.iter().any(|event| event.kind.name() == "out_of_action"));
}
