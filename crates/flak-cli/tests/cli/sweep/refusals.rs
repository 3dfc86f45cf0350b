use super::NET;
use crate::folder::{Folder, assert_has};

#[test]
fn a_bad_sweep_is_refused_before_any_run_starts() {
    let folder = Folder::with(NET);
    for (flags, words) in [
        ("--vary ammo.ball.sped=1..3", "did you mean `speed`?"),
        ("--vary ammo.bal.speed=1..3", "did you mean `ball`?"),
        ("--vary amo.ball.speed=1..3", "did you mean `ammo`?"),
        ("--vary material.nett.response=absorb", "did you mean `net`?"),
        ("--vary body.dron.integrity=1", "did you mean `drone`?"),
        ("--vary shot.4.count=1", "has no item `4`"),
        ("--vary durration=1", "did you mean `duration`?"),
        ("--vary ammo..speed=1", "names with dots between"),
        ("--vary ammo.ball.speed=10..1", "the range is empty"),
        ("--vary ammo.ball.speed=1..9:0", "must be positive"),
        ("--vary ammo.ball.speed=", "a value is missing"),
        ("--vary ammo.ball.speed=1..", "FIRST..LAST"),
        ("--vary ammo.ball.speed", "then `=`"),
        ("--vary ammo.ball.mass=1g..2kg", "one unit"),
        ("--vary ammo.ball.speed=1..999999999999", "limit of 10000"),
        ("--vary ammo.ball.speed=1..200 --vary shot.count=1..200", "40000 combinations"),
        ("--vary material.net.chance=0..1.5:0.5", "with `material.net.chance = 1.5`"),
        ("--vary shot.count=1 --vary shot.count=2", "given twice"),
        ("--vary seed=1..3", "use `--seeds`"),
        ("--vary body.drone.name=a,b", "is not there with every value"),
        ("--seeds 0", "at least one seed"),
        ("--seeds 9..1", "at least one seed"),
        ("--seeds 99999999999", "limit of 10000000 runs"),
        ("--shard 5/4", "I/N"),
        ("--target drome", "did you mean `drone`?"),
        ("--csv nowhere/out.csv", "no such folder"),
        ("--csv runs.jsonl", "cannot both go to"),
        ("--csv - --json", "cannot both go to"),
    ] {
        assert_has(&folder.refusal(&format!("sweep a.toml --runs runs.jsonl {flags}")), words);
        assert_eq!(folder.file_count(), 1, "{flags}");
    }
}

#[test]
fn a_bad_expectation_is_refused_at_its_line() {
    for (line, words) in [
        ("kill_probabilty = [0, 1]", "did you mean `kill_probability`?"),
        ("kill_probability = [60, 80]", "runs from 0 to 1"),
        ("time_to_kill = [3, 1]", "least above its most"),
        ("time_to_kill = 3", "[least, most]"),
        ("target = 'blue'", "unknown body or team `blue`"),
    ] {
        let refusal = Folder::with(&format!("{NET}[expect]\n{line}")).refusal("sweep a.toml");
        assert_has(&refusal, words);
        assert_has(&refusal, &format!("a.toml:{}:", NET.lines().count() + 2));
    }
}

#[test]
fn a_file_that_holds_anything_but_this_sweeps_runs_is_left_as_it_is() {
    let folder = Folder::with(NET);
    folder.stdout("sweep a.toml --seeds 4 --runs runs.jsonl");
    let runs = folder.read("runs.jsonl");
    assert_has(&folder.refusal("sweep a.toml --seeds 5 --runs runs.jsonl"), "with other seeds");
    assert_has(&folder.refusal("sweep a.toml --seeds 4 --set duration=2 --runs runs.jsonl"), "with other values");
    folder.write("a.toml", NET.replace("0.3", "0.4"));
    assert_has(&folder.refusal("sweep a.toml --seeds 4 --runs runs.jsonl"), "a scenario that is not the same");
    folder.write("notes.txt", "mine");
    assert_has(&folder.refusal("sweep a.toml --runs notes.txt"), "not a file of a sweep's runs");
    assert_eq!([folder.read("runs.jsonl"), folder.read("notes.txt")], [runs.clone(), "mine".into()]);

    for (from, to) in
        [("\"run\":3", "\"run\":4"), ("\"scores\":[{", "\"scores\":[],\"x\":[{"), ("\"seeds\":4", "\"seeds\":0")]
    {
        folder.write("bad.jsonl", runs.replace(from, to));
        assert_has(&folder.refusal("sweep --merge bad.jsonl"), "this line is damaged");
    }
    folder.write("bad.jsonl", runs.replace("\"rounds\":", "\"rounds\":1"));
    assert_has(&folder.refusal("sweep --merge runs.jsonl bad.jsonl"), "with different results");
}
