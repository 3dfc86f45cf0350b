//! Each key lands in the field that the library has for it.

use flak::{Air, Ammo, Bounce, Drag, Geometry, Material, OneWay, Recharge, Ricochet, Role, Spall, Travel, Vec3};
use flak_scenario::Definitions;

use crate::fixtures::{assert_near, load, of_kind, play};

fn ammo(keys: &str) -> Ammo {
    load(&format!("[ammo.a]\nmass = 2\ndiameter = 0.5\nspeed = 9\n{keys}")).definitions().ammo("a").unwrap().clone()
}

fn material(keys: &str) -> Material {
    load(&format!("[material.m]\n{keys}")).definitions().material("m").unwrap().clone()
}

#[test]
fn ammunition_keys_set_their_fields() {
    let plain = || Ammo::new(2.0, 0.5, 9.0);
    let mach = || Drag::Table(vec![[0.0, 0.2], [1.0, 0.4]]);
    for (keys, expected) in [
        ("", plain()),
        ("length = '15 mm'\ndensity = 11340\nnose = 0.5", plain().length(0.015).density(11340.0).nose(0.5)),
        ("damage = 3\nlifetime = '500 ms'\nradius = 1", plain().damage(3.0).lifetime(0.5).radius(1.0)),
        ("trail = 2\nmask = 6\nstick = true", plain().trail(2.0).mask(6).sticks(true)),
        ("mask = [2, 3]", plain().mask(6)),
        ("drag = { model = 'g7', bc = 0.2 }", plain().drag(Drag::G7(0.2))),
        ("drag = { cd = 0.47 }", plain().drag(Drag::Constant(0.47))),
        ("drag = { model = 'constant', cd = 0.47 }", plain().drag(Drag::Constant(0.47))),
        ("drag = { table = [[0, 0.2], [1, 0.4]] }", plain().drag(mach())),
        ("drag = { mach = [0, 1], cd = [0.2, 0.4] }", plain().drag(mach())),
        ("instant = true\nrange = '2 km'", plain().travel(Travel::Instant).range(2000.0)),
        ("beam = 40", plain().travel(Travel::Beam(40.0))),
        ("beam = true\ndamage = 40", plain().travel(Travel::Beam(40.0))),
        ("bounce = { restitution = 0.3, friction = 0 }", plain().bounce(Bounce::new(0.3, 0.0))),
        ("base = 'arrow'\nstick = false\nlength = 1\ndensity = 5\ndrag = 'none'", plain().length(1.0).density(5.0)),
    ] {
        assert_eq!(ammo(keys), expected, "{keys}");
    }
}

#[test]
fn material_keys_set_their_fields() {
    let degrees = f64::to_radians;
    let glancing = Ricochet::new(degrees(8.0));
    for (keys, expected) in [
        ("", Material::absorb()),
        ("response = 'thin'\nchance = '70%'", Material::thin(0.7, 1.0)),
        ("response = 'Newton'\ndensity = 500", Material::newton(500.0)),
        ("response = 'poncelet'\ndensity = 7850\nstrength = '1.5 GPa'", Material::poncelet(7850.0, 1.5e9)),
        ("ricochet = { half_angle = 8 }", Material::absorb().ricochet(glancing)),
        (
            "ricochet = { half_angle = 8, drop_off = 0, scatter = 3, keep = 0 }",
            Material::absorb().ricochet(glancing.drop_off(0.0).scatter(degrees(3.0)).keep(0.0)),
        ),
        (
            "spall = { count = 5, mass = '2 g', cone = 10, speed = 0.5, lifetime = 1 }",
            Material::absorb().spall(Spall::new(5, 0.002).cone(degrees(10.0)).speed(0.5).lifetime(1.0)),
        ),
        ("base = 'steel'\nstrength = 5\nricochet = false\nspall = false", Material::poncelet(7850.0, 5.0)),
    ] {
        assert_eq!(material(keys), expected, "{keys}");
    }
}

#[test]
fn environment_keys_set_their_fields() {
    let air = "air = { temperature = '35 C', pressure = '850 hPa' }";
    let environment =
        load(&format!("[environment]\ngravity = 2\n{air}\nwind = [1, 0, '36 km/h']\nsea_level = -5")).environment;
    assert_eq!(environment.air, Air::Dry { temperature: 308.15, pressure: 85_000.0 });
    assert_eq!((environment.gravity, environment.sea_level), (Vec3::new(0.0, -2.0, 0.0), -5.0));
    assert_near(environment.wind.z, 10.0, 1e-12);
    assert_eq!(load("environment.gravity = [1, 2, 3]").environment.gravity, Vec3::new(1.0, 2.0, 3.0));
}

#[test]
fn body_and_part_keys_set_their_fields() {
    let scenario = load(
        "[[body]]
        name = 'ship'
        at = ['1 km', 2, 3.5]
        velocity = [4, 0, 0]
        spin = [0, 180, 0]
        team = 'red'
        layers = ['default', 'ships']
        health = 70
        vital = ['crew', 'Power']
        size = 3
        user = 9
        material = 'steel'
        part = [
            { name = 'plate', shape.box = [1, 2, 3], role = 'armor', integrity = 5, falls_off = true, at = [0, 1, 0] },
            { name = 'pilot', shape = { sphere = 1 }, role = 'crew', damage = 4, material = 'water', user = 8 },
            { name = 'jet', shape = { sphere = 1 }, role = 'armour', thrust = [0, 0, '2 kN'], enabled = false },
            { name = 'bubble', shape.sphere = 9, one_way = true, integrity = 1, recharge = { rate = 2, delay = 3 } },
            { name = 'screen', shape = { sphere = 9 }, one_way = [1, 0, 0], integrity = 1, recharge = 7 },
        ]",
    );
    let (ship, definitions) = (&scenario.bodies()[0], scenario.definitions());
    let (body, [plate, pilot, jet, bubble, screen]) = (&ship.body, &ship.body.parts[..]) else { panic!() };
    assert_eq!((body.pose.position, body.velocity), (Vec3::new(1000.0, 2.0, 3.5), Vec3::new(4.0, 0.0, 0.0)));
    assert_eq!((body.spin.y, body.health, body.size, body.user), (std::f64::consts::PI, Some(70.0), 3.0, 9));
    assert_eq!(definitions.team_name(body.team), Some("red"));
    assert_eq!(body.layers, 1 | definitions.layer("ships").unwrap());
    assert_eq!(body.vital, [pilot.role.unwrap(), Role::Power]);
    assert_eq!(definitions.role_name(body.vital[0]), Some("crew"));
    assert_eq!((plate.role, jet.role), (Some(Role::Armour), Some(Role::Armour)));
    assert_eq!((plate.integrity, plate.falls_off, plate.pose.position), (Some(5.0), true, Vec3::Y));
    assert_eq!((pilot.damage, pilot.user, jet.thrust.z, jet.enabled), (4.0, 8, 2000.0, false));
    assert_eq!((bubble.one_way, bubble.recharge), (Some(OneWay::Outward), Some(Recharge::new(2.0, 3.0))));
    assert_eq!((screen.one_way, screen.recharge), (Some(OneWay::Along(Vec3::X)), Some(Recharge::new(7.0, 0.0))));
    assert_eq!([0, 1].map(|part| ship.parts[part].material.as_deref()), [Some("steel"), Some("water")]);
}

#[test]
fn whole_number_may_be_a_float_or_a_string() {
    for (seed, expected) in [("1e5", 100_000), ("0xff", 255), ("'7'", 7), ("'18446744073709551615'", u64::MAX)] {
        assert_eq!(load(&format!("seed = {seed}")).seed, expected);
    }
}

#[test]
fn rotation_turns_about_world_x_then_y_then_z() {
    let turn = load("[[body]]\nrotation = [90, 90, 0]").bodies()[0].body.pose.rotation;
    // About X, +Y goes to +Z. About Y, +Z goes to +X.
    assert_near((turn * Vec3::Y - Vec3::X).length(), 0.0, 1e-15);
}

#[test]
fn heightfield_is_the_same_from_rows_or_a_flat_list() {
    for field in [
        "heights = [[1, 2, 3], [4, 5, '600 cm']], size = [4, 2]",
        "heights = [1, 2, 3, 4, 5, 6], columns = 3, spacing = 2",
    ] {
        let scenario = load(&format!("[[body]]\nshape.heightfield = {{ {field} }}"));
        let geometry = scenario.bodies()[0].body.parts[0].shape.geometry();
        let Geometry::Heightfield { columns, heights, size, .. } = geometry else { panic!() };
        assert_eq!((columns, heights, size), (3, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0][..], [4.0, 2.0]));
    }
}

#[test]
fn likely_slips_that_are_allowed_draw_a_warning() {
    let late = "duration = 1\n[[shot]]\nammo = '9mm'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]\ncount = 5\ninterval = 0.5";
    let shell = |fuze: &str| {
        let shot = "shot = { ammo = 'aa', from = [0, 0, 0], toward = [1, 0, 0] }";
        format!("duration = 1\nammo.aa = {{ base = '40mm', fuze = {fuze} }}\n{shot}")
    };
    for (text, words) in [
        ("environment.gravity = -9.81", "main.toml:1: a number for `gravity` pulls along -Y"),
        ("environment.air.pressure = 850", "\"850 hPa\""),
        ("[material.m]\nresponse = 'absorb'\ndensity = 5", "main.toml:3: `density` has no effect"),
        ("[[body]]\nshape = { sphere = 1 }\nrole = 'powr'", "did you mean `power`?"),
        (&shell("{ kind = 'timed', after = 5, window = [0.1, 4] }"), "outside the `window` of 0.1 to 4 s"),
        (&shell("{ kind = 'timed', after = 5 }, lifetime = 4"), "waits 5 s, and its `lifetime` is 4 s"),
        (&shell("false"), "never bursts: its ammunition has no `fuze`"),
        (late, "3 of 5 shots are not fired"),
    ] {
        let scenario = load(text);
        assert!(matches!(scenario.warnings(), [warning] if warning.contains(words)), "{:?}", scenario.warnings());
    }
}

#[test]
fn first_example_of_the_manual_puts_its_drone_out_of_action() {
    let example = include_str!("../../../../docs/scenarios.md").split("```").nth(1).unwrap();
    assert_eq!(of_kind(&play(&load(example.trim_start_matches("toml"))).1, "out_of_action").len(), 1);
}

#[test]
fn catalogue_is_listed_whole_in_its_page_of_sources() {
    let (page, catalogue) = (include_str!("../../../../docs/catalogue.md"), Definitions::catalogue());
    let guns = catalogue.all_weapons().map(|(name, _)| name).chain(catalogue.all_attachments().map(|(name, _)| name));
    let ammo = catalogue.all_ammo().map(|(name, _)| name);
    for name in catalogue.all_materials().map(|(name, _)| name).chain(ammo).chain(guns) {
        assert!(page.contains(&format!("| `{name}` |")), "{name}");
    }
}
