//! The built-in `arsenal`, its page of recipes, and the keys that they use.

use flak::{EventKind, Trigger, World};
use flak_scenario::{BuiltIn, Definitions, Error, Player, Scenario};

fn read(text: &str) -> Result<Definitions, Error> {
    Definitions::from_bytes("test.toml", text.as_bytes(), BuiltIn)
}

#[test]
fn each_recipe_does_what_it_says_at_any_tick_rate() {
    for rate in [10.0, 30.0, 60.0, 240.0] {
        let mut scenario = Scenario::built_in("arsenal").unwrap();
        scenario.tick_rate = rate;
        let (mut player, mut lost, mut kinds) = (Player::new(&scenario).unwrap(), Vec::new(), Vec::new());
        while !player.done() {
            player.step().unwrap();
            for event in player.events() {
                kinds.push(event.kind.name());
                if let EventKind::OutOfAction { body, killer, .. } = event.kind {
                    let by = killer
                        .and_then(|killer| player.body_name(killer))
                        .map_or(String::new(), |name| format!(" by {name}"));
                    lost.push(format!("{}{by}", player.body_name(body).unwrap()));
                }
            }
        }
        lost.sort();
        let expected = "bandit by flak gun, bunker, duellist by knight, dummy, haystack, infantryman, lorry, lurker by mirror, \
                        plain tank, scout, shielded drone, sniper, tent";
        assert_eq!(lost.join(", "), expected, "at {rate} Hz");
        assert_eq!(["shot_down", "overheat"].map(|kind| kinds.iter().filter(|&&it| it == kind).count()), [1, 1]);
    }
}

#[test]
fn the_manuals_twenty_recipes_are_the_scenarios() {
    let (page, scenario) = (include_str!("../../../../docs/recipes.md"), include_str!("../../built-in/arsenal.toml"));
    let recipes: Vec<_> = page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(recipes.len(), 20);
    for table in recipes.iter().flat_map(|recipe| recipe.split("\n\n")) {
        assert!(scenario.contains(table), "{table}");
    }
}

const SHELL: &str = "base = '9mm'\nfuze = { kind = 'timed', after = 1 }";

#[test]
fn a_payload_may_name_later_ammunition_or_the_catalogues_and_is_inherited() {
    let text = format!(
        "[ammo.a]\n{SHELL}\npayload = {{ ammo = 'z', count = 3, cone = 90 }}\n[ammo.b]\nbase = 'a'\npayload.count = 5\n\
         [ammo.c]\nbase = 'a'\npayload = false\n[ammo.z]\n{SHELL}\npayload.ammo = 'arrow'"
    );
    let (definitions, mut world) = (read(&text).unwrap(), World::new(0));
    assert!(world.add_ammo(definitions.ammo("a").unwrap().clone()).is_err());
    let handles = definitions.add_to(&mut world).unwrap();
    let payload = |name| world.ammo(handles.ammo(name).unwrap()).unwrap().payload.map(|it| (it.ammo, it.count));
    let [z, arrow] = ["z", "arrow"].map(|name| handles.ammo(name).unwrap());
    assert_eq!(["a", "b", "c", "z"].map(payload), [Some((z, 3)), Some((z, 5)), None, Some((arrow, 1))]);
}

#[test]
fn a_bad_payload_is_refused_at_its_line() {
    let cases = [
        ("ammo = 'b'", "itself"),
        ("ammo = 'a'", "itself"),
        ("ammo = 'arow'", "arrow"),
        ("ammo = '9mm', count = 200", "20100"),
        ("count = 2", "`ammo`"),
    ];
    for (keys, words) in cases {
        let text = format!(
            "[ammo.a]\n{SHELL}\npayload = {{ ammo = 'b', count = 100 }}\n[ammo.b]\n{SHELL}\npayload = {{ {keys} }}"
        );
        let error = read(&text).unwrap_err();
        assert!(error.to_string().contains(words) && error.line() == Some(8), "{error}");
    }
}

#[test]
fn a_fuze_takes_a_list_of_kinds_in_any_order() {
    let text = "[ammo.a]\nbase = '9mm'\nfuze = { kind = ['timed', 'proximity', 'contact'], after = 3, detonate_at = 2 }\n\
                [ammo.b]\nbase = 'a'\nfuze.delay = 0.5";
    let fuze = read(text).unwrap().ammo("b").unwrap().fuze.unwrap();
    assert!(matches!(fuze.trigger, Trigger::Proximity { detonate_at: 2.0, .. }));
    assert_eq!((fuze.or_contact, fuze.or_timed, fuze.or_barometric), (Some(0.5), Some(3.0), None));
    assert!(read(&text.replace("delay", "altitude")).unwrap_err().to_string().contains("barometric"));
}

#[test]
fn a_misspelt_kind_gets_a_warning() {
    let text = "[material.m]\nreflects.kind = 'lazer'\ntakes = { acid = 2, laser = 0 }\n[ammo.a]\nbase = '9mm'\nkind = 'laser'\n\
            [[body]]\nshape.sphere = 1\ntakes.kinetik = 2";
    let scenario = Scenario::from_bytes("test.toml", text.as_bytes(), BuiltIn).unwrap();
    let hints: Vec<_> = scenario.warnings().iter().map(|warning| warning.rsplit('`').nth(1).unwrap()).collect();
    assert_eq!(hints, ["laser", "kinetic"]);
}
