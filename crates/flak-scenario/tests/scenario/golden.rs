//! The golden hashes, which C, C#, WebAssembly and aarch64 are also held to.

use flak_scenario::{Player, Scenario};

/// Each line is a name, the hash at the end, and the number of events.
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden.txt");

#[test]
fn built_in_scenarios_give_the_golden_hashes() {
    let mut found = String::new();
    for name in Scenario::BUILT_IN {
        let scenario = Scenario::built_in(name).unwrap();
        if scenario.needs_engine() {
            continue;
        }
        let mut player = Player::new(&scenario).unwrap();
        let events = crate::fixtures::finish(&mut player).len();
        found += &format!("{name} {:016x} {events}\n", player.world().state_hash());
    }
    if std::env::var_os("FLAK_REFRESH").is_some() {
        std::fs::write(FILE, &found).unwrap();
    }
    let golden = std::fs::read_to_string(FILE).unwrap();
    assert_eq!(found, golden, "if the simulation was meant to change, run scripts/golden");
}
