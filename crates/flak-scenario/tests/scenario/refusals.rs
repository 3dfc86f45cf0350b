use flak_scenario::{Player, Scenario};

use crate::fixtures::{archive, assert_says, load, try_load};

const AMMO: &str = "[ammo.a]\nmass = 1\ndiameter = 1\nspeed = 1\n";
const SHOT: &str = "duration = 1\n[[shot]]\nammo = '9mm'\nfrom = [0, 0, 0]\ntoward = [1, 0, 0]\n";
const BALL: &str = "[[body]]\nname = 'ball'\nshape = { sphere = 1 }\n";

/// In each case the fault is on the last line.
#[test]
fn each_fault_is_refused_at_its_line_with_its_cause() {
    for (before, fault, words) in [
        ("", "durration = 1", "did you mean `duration`?"),
        ("", "format = 2", "reads format 1"),
        ("", "duration = -1", "`duration` must be positive"),
        ("", "duration = 1e9", "limit of 10000000 ticks"),
        ("", "tick_rate = 0", "`tick_rate` must be from"),
        ("", "seed = -1", "whole number"),
        ("", "threads = 5000", "from 0 to 1024"),
        ("", "duration = 2 s", "goes in quotes: \"2 s\""),
        ("", "duration = “2 s”", "straight quotes"),
        ("seed = 1\n", "seed = 2", "duplicate key"),
        ("", "include = ['absent.toml']", "cannot read `absent.toml`: no such file"),
        ("[environment]\n", "air = 'vaccum'", "did you mean `vacuum`?"),
        ("[environment]\n", "air = { temperature = '-300 C' }", "`temperature` must be"),
        ("[environment]\n", "wind = [1, 2]", "must have 3 numbers, not 2"),
        ("[ammo.a]\nspeed = 1\ndiameter = 1\n", "mas = 1", "did you mean `mass`?"),
        ("[ammo.a]\nspeed = 1\ndiameter = 1\n", "mass = '8 mm'", "measures a length, not a mass"),
        ("[ammo.a]\nspeed = 1\ndiameter = 1\n", "mass = -1", "`mass` must be positive"),
        ("[ammo.a]\nspeed = 1\ndiameter = 1\n", "mass = nan", "must be a finite number, not NaN"),
        ("[ammo.a]\nspeed = 1\ndiameter = 1\n", "mass = true", "must be a mass, not a boolean"),
        ("\n", "[ammo.a]", "missing the key `mass`"),
        (AMMO, "calibre = 1", "did you mean `diameter`?"),
        (AMMO, "drag = { model = 'G8', bc = 1 }", "did you mean `G1`?"),
        (AMMO, "drag = { model = 'G1' }", "missing the key `bc`"),
        (AMMO, "drag = { model = 'G1', bc = 1, cd = 1 }", "must be one of"),
        (AMMO, "drag = { table = [[2, 1], [1, 1]] }", "drag"),
        (AMMO, "fuze = { kind = 'proximity', detonate_at = 5, arm_at = 3 }", "must be at least `detonate_at`"),
        (AMMO, "fuze = { kind = 'timed', after = 1, window = [4, 0.1] }", "before it starts"),
        (AMMO, "fuze = { kind = 'proximty' }", "did you mean `proximity`?"),
        (AMMO, "fuze = { kind = 'contact', after = 1 }", "belongs to a timed fuze"),
        (AMMO, "fuze = { detonate_at = 3 }", "missing the key `kind`"),
        (AMMO, "fragments = { count = 1e9, mass = 1, speed = 1 }", "`fragments.count` must be at most 1000000"),
        (AMMO, "fragments = { count = 9, mass = 1, speed = 1, inherit = 2 }", "must be at most 1"),
        (AMMO, "blast = { damage = 1 }", "missing the key `radius`"),
        (SHOT, "after = 1", "needs ammunition with a timed fuze"),
        (BALL, "burst = '9mm'", "needs ammunition with `fragments` or a `blast`"),
        (AMMO, "bounce = { restitution = 2 }", "must be at most 1"),
        ("[material.m]\n", "response = 'newtn'", "did you mean `newton`?"),
        ("[material.m]\nresponse = 'poncelet'\ndensity = 1\n", "strength = 0", "`strength` must be positive"),
        ("[material.m]\nresponse = 'thin'\nkeep = 1\n[material.m.ricochet]\nhalf_angle = 1\n", "keep = 2", "at most 1"),
        ("[[body]]\n", "shape = { box = [1, -1, 1] }", "must be positive, not -1"),
        ("[[body]]\n", "shape = { sphere = 0 }", "must be positive"),
        ("[[body]]\n", "shape = { capsule = { radius = 1, height = -2 } }", "`height` must be positive"),
        ("[[body]]\n", "shape = { spere = 1 }", "did you mean `sphere`?"),
        ("[[body]]\n", "shape = { sphere = 1, box = [1, 1, 1] }", "exactly one of"),
        ("[[body]]\n", "shape = { plane = [0, 0, 0] }", "must have a direction"),
        ("[[body]]\n", "shape = { hull = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]] }", "hull"),
        ("[[body]]\n", "shape = { heightfield = { heights = [[1, 2], [3]], size = 1 } }", "a row of 1"),
        ("[[body]]\n", "shape = { mesh = 'absent.glb' }", "cannot read `absent.glb`"),
        ("[[body]]\n", "name = ' '", "must not be empty"),
        ("[[body]]\n", "material = 'pine'", "needs a `shape`"),
        (BALL, "material = 'pien'", "did you mean `pine`?"),
        (BALL, "position = [0, 0, 0]", "did you mean `at`?"),
        (BALL, "at = [0, inf, 0]", "finite"),
        (BALL, "at = [0, 1e20, 0]", "at most"),
        (BALL, "skin = 1", "only for a mesh"),
        (BALL, "integrity = -5", "`integrity` must be positive"),
        (BALL, "recharge = 5", "needs an `integrity`"),
        (BALL, "jump = [{ time = -1, at = [0, 0, 0] }]", "must not be negative"),
        (BALL, "jump = [{ time = 1, at = [1e20, 0, 0] }]", "at most"),
        (BALL, "part = [{ shape = { sphere = 1 } }]", "make that shape a part too"),
        (&format!("{BALL}[[body]]\n"), "name = 'ball'", "another body is already named `ball`"),
        (SHOT, "source = 'nobody'", "unknown body `nobody`"),
        (SHOT, "count = 1.5", "whole number"),
        (SHOT, "count = 1_000_000_000_000", "limit of 20000000 shots"),
        (SHOT, "spread = -1", "`spread` must be"),
        (SHOT, "interval = -1", "must not be negative"),
        ("duration = 1\n[[shot]]\nammo = '9mm'\nfrom = [1, 2, 3]\n", "toward = [1, 2, 3]", "same point"),
        ("duration = 1\n[[shot]]\n", "ammo = '9 mm'", "did you mean `9mm`?"),
    ] {
        let text = format!("{before}{fault}");
        let error = try_load(&text, &[]).err().unwrap_or_else(|| panic!("accepted:\n{text}"));
        assert_says(&error, &format!("main.toml:{}:", text.lines().count()));
        assert_says(&error, words);
    }
}

#[test]
fn duration_is_needed_to_fire_or_to_play_but_not_to_load() {
    assert_says(&try_load(&SHOT.replace("duration = 1", ""), &[]).unwrap_err(), "needs a `duration`");
    assert_says(&Player::new(&load(BALL)).err().unwrap(), "main.toml: it has no `duration`");
}

/// Cutting the file short, or dropping one byte, reaches most of the reader's branches.
#[test]
fn damaged_copy_of_a_large_file_is_read_or_refused_at_a_line() {
    let whole = include_bytes!("../../built-in/range.toml");
    let files = [("hut.obj", &include_bytes!("../../built-in/hut.obj")[..])];
    for at in (0..whole.len()).step_by(23) {
        for damaged in [whole[..at].to_vec(), [&whole[..at], &whole[at + 1..]].concat()] {
            if let Err(error) = Scenario::from_bytes("range.toml", &damaged, archive(&files)) {
                assert!(error.line().is_some(), "{error}");
            }
        }
    }
}
