use flak::{Action, Aim, Event, EventKind, FireMode, Input, Refit, Shooter, Vec3, World};
use flak_scenario::{Definitions, Player, RollbackCheck, Scenario};

use crate::fixtures::{SPACE, assert_near, assert_says, load, of_kind, play, try_load};

const GUN: &str = "[weapon.gun]\nammo = 'slug'\naction = 'automatic'\nrate = 10\nrecoil = 0\n";
const SHOOTER: &str = "[[shooter]]\nweapon = 'gun'\ntoward = [1, 0, 0]\n";

fn velocities(events: &[Event]) -> Vec<Vec3> {
    let velocity =
        |event: &Event| if let EventKind::Fire { velocity, .. } = event.kind { Some(velocity) } else { None };
    events.iter().filter_map(velocity).collect()
}

/// In each case the fault is on the last line.
#[test]
fn each_fault_is_refused_at_its_line_with_its_cause() {
    let shooter = format!("{GUN}{SHOOTER}");
    let cycle = format!(
        "attachment.a = {{ fits = 'x', mounts = ['y'] }}\nattachment.b = {{ fits = 'y', mounts = ['x'] }}\n{shooter}"
    );
    let turret = "[[body]]\nshape.sphere = 1\n[[body.turret]]\n";
    for (before, fault, words) in [
        ("[weapon.gun]\nammo = 'slug'\n", "rate = 0", "`rate` must be positive"),
        ("[weapon.gun]\nammo = 'slug'\n", "action = 'auto'", "did you mean `automatic`?"),
        ("[weapon.gun]\n", "ammo = 'slog'", "did you mean `slug`?"),
        ("", "weapon.gun = { rate = 3 }", "missing the key `ammo`"),
        (&shooter, "attachments = ['suppressor']", "fit `thread_adapter` first"),
        (GUN, "chambers = 0", "`chambers` must be positive"),
        (GUN, "magazine = -1", "whole number"),
        (GUN, "compensation = 2", "at most 1"),
        (GUN, "modes = [0]", "burst of 0"),
        (GUN, "hand = { kd = 0 }", "`hand.kd` must be positive"),
        (GUN, "sight = { zero = '100 km' }", "cannot reach"),
        (GUN, "attachments = ['scope']", "fit `rail` first"),
        ("[attachment.a]\nfits = 'rail'\n", "mass = -1", "must not be negative"),
        ("[ammo.b]\nbase = 'slug'\n", "pellets = 0", "`pellets.count` must be positive"),
        (&shooter, "attachments = ['suppressor']", "fits a `thread` mount, and the weapon has none free: fit `"),
        (&cycle, "attachments = ['a', 'b']", "cycle of mounts: `a` on `b` on `a`"),
        (&shooter, "zero = 1e6", "cannot reach"),
        (&shooter, "mode = 3", "not a burst of 3"),
        (&shooter, "name = ' '", "must not be empty"),
        (&shooter, "input = [{ time = 0, do = 'pul' }]", "did you mean `pull`?"),
        (&shooter, "input = [{ time = -1, do = 'pull' }]", "must not be negative"),
        (&shooter, "input = [{ do = 'pull', rounds = 3 }]", "means nothing for `pull`"),
        (&shooter, "input = [{ do = 'pull', count = 2e6 }]", "limit of 1000000 inputs"),
        (&shooter, "input = [{ do = 'attach', attachment = 'scope' }]", "fit `rail` first"),
        (&shooter, "input = [{ do = 'grip', attachment = 'bipod' }]", "not a grip on the weapon"),
        (&format!("{shooter}name = 'a'\n{SHOOTER}"), "name = 'a'", "another shooter"),
        (&format!("{turret}weapon = 'smg'\n"), "rate = 3", "cannot be given with `weapon`"),
    ] {
        let text = format!("{SPACE}{before}{fault}");
        let error = try_load(&text, &[]).err().unwrap_or_else(|| panic!("accepted: {fault}"));
        assert_says(&error, words);
        assert_eq!(error.line(), Some(text.lines().count()), "{error}");
    }
}

#[test]
fn attachments_and_aim_change_at_their_own_times_at_any_tick_rate() {
    let mut scenario = load(&format!(
        "{SPACE}attachment.booster = {{ fits = 'muzzle', impulse = 2 }}\n{GUN}{SHOOTER}input = [
            {{ time = 0.43, do = 'detach', attachment = 'booster' }},
            {{ time = 0.15, do = 'attach', attachment = 'booster' }},
            {{ time = 0.25, do = 'aim', toward = [0, 0, 5] }},
            {{ time = 0, do = 'pull' }}, {{ time = 0.6, do = 'release' }}]"
    ));
    let expected =
        [Vec3::X * 100.0, Vec3::X * 100.0, Vec3::X * 200.0, Vec3::Z * 200.0, Vec3::Z * 200.0, Vec3::Z * 100.0];
    for rate in [1.0, 10.0, 240.0] {
        scenario.tick_rate = rate;
        let velocities = velocities(&play(&scenario).1);
        assert_eq!(velocities.len(), expected.len());
        velocities
            .iter()
            .zip(expected)
            .for_each(|(&actual, expected)| assert_near((actual - expected).length(), 0.0, 1e-9));
    }
}

#[test]
fn shooter_rides_its_source_from_where_the_file_puts_it() {
    let truck =
        "[[body]]\nname = 'truck'\nat = [5, 0, 0]\nrotation = [0, 90, 0]\nvelocity = [0, 0, 10]\nshape.sphere = 3\n";
    let shooter = "[[shooter]]\nweapon = 'gun'\nsource = 'truck'\nat = [5, 2, 0]\ntoward = [9, 2, 0]\n";
    let (_, events) = play(&load(&format!("{SPACE}{GUN}{truck}{shooter}input = {{ time = 0.95, do = 'pull' }}")));
    assert_near((of_kind(&events, "fire")[0].position - Vec3::new(5.0, 2.0, 9.5)).length(), 0.0, 1e-9);
    assert_near((velocities(&events)[0] - Vec3::new(100.0, 0.0, 10.0)).length(), 0.0, 1e-9);
}

#[test]
fn turret_fires_a_named_weapon_until_its_reserve_is_gone() {
    let ship = "[[body]]\nshape.sphere = 1\nturret = { weapon = 'gun', reserve = 2, aim = [1, 0, 0] }";
    let (_, events) = play(&load(&format!("{SPACE}{GUN}magazine = 3\n{ship}")));
    assert_eq!([of_kind(&events, "fire").len(), of_kind(&events, "reload").len()], [6, 1]);
}

#[test]
fn forgotten_cock_is_warned_of() {
    let scenario = load(&format!("{SPACE}{GUN}needs_cocking = true\n{SHOOTER}input = {{ do = 'pull' }}"));
    assert!(scenario.warnings()[0].contains("needs cocking"));
}

#[test]
fn likely_slips_are_warned_of_and_their_corrections_are_not() {
    let ship = "[[body]]\nshape.sphere = 1\n";
    let launch = "[missile.dart]\nshape.sphere = 1\nspeed = 9\n[[launch]]\nmissile = 'dart'\nfrom = [9, 0, 0]\n";
    for (text, slip, meant, warning) in [
        ("[weapon.a]\nammo = '9mm'\nrate = @".to_owned(), "800", "'800 rpm'", "write \"800 rpm\""),
        (format!("{ship}turret = {{ ammo = '9mm', rate = @ }}"), "3000", "50", "write \"3000 rpm\""),
        (format!("{ship}defeat = @"), "7", "0.5", "set for 7 s is not done"),
        (format!("{launch}@"), "", "direction = [0, 1, 0]", "leaves along +X"),
    ] {
        let warnings = |word| load(&format!("duration = 1\n{}", text.replace('@', word))).warnings().join("\n");
        assert!(warnings(slip).contains(warning), "{}", warnings(slip));
        assert_eq!(warnings(meant), "");
    }
}

#[test]
fn every_weapon_in_the_catalogue_hits_at_its_zero_and_every_attachment_fits_the_smg() {
    let (catalogue, mut world) = (Definitions::catalogue(), World::new(0));
    let handles = catalogue.add_to(&mut world).unwrap();
    let weapons = || catalogue.all_weapons().map(|(_, named)| &named.weapon);
    for (action, cocking) in
        [Action::Manual, Action::Semi, Action::Automatic].into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        assert!(weapons().any(|weapon| (weapon.action, weapon.needs_cocking) == (action, cocking)));
    }
    assert!(
        weapons().any(|weapon| weapon.chambers == 2)
            && weapons().any(|weapon| weapon.modes.contains(&FireMode::Burst(3)))
    );

    for (name, named) in catalogue.all_weapons() {
        let range = named.weapon.sight.and_then(|sight| sight.zero).unwrap_or(5.0);
        let (_, events) = play(&load(&format!(
            "duration = 3\nbody = {{ at = [{range}, 0, 0], shape.sphere = {} }}\n[[shooter]]\nweapon = '{name}'
            toward = [1, 0, 0]\ninput = [{{ do = 'cock' }}, {{ time = 1.5, do = 'pull' }}, {{ time = 1.51, do = 'release' }}]",
            0.02 * range
        )));
        assert!(!of_kind(&events, "enter").is_empty(), "{name}");
    }

    let adapters = ["rail", "under_rail", "thread_adapter"].map(|name| handles.attachment(name).unwrap());
    for (name, _) in catalogue.all_attachments() {
        let shooter = world.add_shooter(Shooter::new(handles.weapon("smg").unwrap(), Aim::default())).unwrap();
        let attach = Refit::Attach(handles.attachment(name).unwrap());
        if world.refit(shooter, attach).is_err() {
            adapters.iter().for_each(|&adapter| world.refit(shooter, Refit::Attach(adapter)).unwrap());
            world.refit(shooter, attach).unwrap();
        }
        world.operate(shooter, Input::Cock, 0.0).unwrap();
    }
    assert!(catalogue.all_attachments().count() >= 10);
}

#[test]
fn gunsmith_survives_a_rollback_on_every_tick() {
    let (mut player, mut check) =
        (Player::new(&Scenario::built_in("gunsmith").unwrap()).unwrap(), RollbackCheck::new(4));
    while !player.done() {
        assert_eq!(check.step(&mut player).unwrap(), None);
    }
    assert!(player.world().shooters().all(|shooter| shooter.fired == 30));
}

#[test]
fn first_example_of_the_manual_puts_a_second_of_fire_on_its_board() {
    let example = include_str!("../../../../docs/firearms.md").split("```").nth(1).unwrap();
    assert_eq!(of_kind(&play(&load(example.trim_start_matches("toml"))).1, "stop").len(), 14);
}
