use std::process::{Command, Stdio};

use super::NET;
use crate::folder::{Folder, assert_has, succeeded};

const SWEEP: &str = "sweep a.toml --seeds 25 --vary material.net.chance=0.1..0.3";

/// The JSON, the CSV and the page.
fn results(folder: &Folder, arguments: &str) -> [String; 3] {
    let json = folder.stdout(&format!("{arguments} --json --csv out.csv --report out.html"));
    [json, folder.read("out.csv"), folder.read("out.html")]
}

#[test]
fn shards_under_gnu_parallel_merge_to_the_bytes_of_one_machine() {
    let folder = Folder::with(NET);
    let mut parallel = Command::new("parallel");
    parallel.args(["--quote", env!("CARGO_BIN_EXE_flak")]).args(SWEEP.split(' '));
    parallel.args("--shard {}/4 --runs part{}.jsonl ::: 1 2 3 4".split(' ')).current_dir(folder.path(""));
    assert_has(&succeeded(parallel.output().expect("GNU parallel is installed")), "shard 4/4: 18 runs");

    let merged = results(&folder, "sweep --merge part3.jsonl part1.jsonl part4.jsonl part2.jsonl part1.jsonl");
    assert_eq!(merged, results(&folder, &format!("{SWEEP} --threads 1")));
    assert_eq!(merged, results(&folder, &format!("{SWEEP} --threads 5")));
    let refusal = folder.refusal("sweep --merge part1.jsonl part3.jsonl");
    assert_has(&refusal, "37 runs are missing, of 75");
    assert_has(&refusal, "2/4, 4/4");
}

#[test]
fn runs_whose_plan_has_no_units_as_in_0_1_0_are_resumed_and_merged() {
    let folder = Folder::with(NET);
    let expected = folder.stdout(&format!("{SWEEP} --runs new.jsonl --json"));
    let new = folder.read("new.jsonl");
    let old = new.replacen(r#""units":[null],"#, "", 1);
    assert_ne!(old, new);
    folder.write("old.jsonl", old);
    assert_eq!(folder.stdout("sweep --merge old.jsonl new.jsonl --json"), expected);
    assert_eq!(folder.stdout(&format!("{SWEEP} --runs old.jsonl --json")), expected);
}

#[test]
fn stored_runs_of_0_1_0_give_the_figures_that_they_were_played_with() {
    let folder = Folder::with("");
    folder.write("old.jsonl", include_str!("stored-0.1.0.jsonl"));
    let point = &folder.json("sweep --merge old.jsonl --json")["points"][0];
    assert_eq!((point["kills"].as_u64(), point["damage"]["value"].as_f64()), (Some(2), Some(8.53748504)));
}

/// They are of [`NET`] at two speeds, where a kill's damage is the ball's momentum.
#[test]
fn stored_runs_of_0_2_0_keep_their_values_and_figures() {
    let folder = Folder::with("");
    folder.write("old.jsonl", include_str!("stored-0.2.0.jsonl"));
    let merged = folder.json("sweep --merge old.jsonl --json");
    for (index, speed) in [200.0, 400.0].into_iter().enumerate() {
        let point = &merged["points"][index];
        assert_eq!(point["values"]["ammo.ball.speed"].as_f64(), Some(speed));
        assert_eq!((point["kills"].as_u64(), point["damage"]["value"].as_f64()), (Some(3), Some(0.01 * speed)));
    }
}

#[test]
fn shards_may_count_from_0_and_their_files_may_be_joined() {
    let folder = Folder::with(NET);
    (0..2).for_each(|shard| drop(folder.stdout(&format!("{SWEEP} --shard {shard}/2"))));
    folder.write("all.jsonl", folder.read("a.2-of-2.jsonl") + &folder.read("a.1-of-2.jsonl").replace('\n', "\r\n"));
    assert_eq!(results(&folder, "sweep --merge all.jsonl"), results(&folder, SWEEP));
}

#[test]
fn runs_cut_off_at_any_byte_resume_to_the_same_results() {
    let (folder, kept) = (Folder::with(NET), format!("{SWEEP} --runs runs.jsonl"));
    let whole = results(&folder, &kept);
    let runs = folder.read("runs.jsonl");
    for length in [0, 5, 100, runs.len() / 2, runs.len() - 1, runs.len()] {
        folder.write("runs.jsonl", &runs[..length]);
        assert_eq!(results(&folder, &kept), whole);
        assert_eq!(folder.read("runs.jsonl").lines().count(), 76, "no run is played twice");
    }
}

#[test]
fn a_killed_sweep_resumes_when_it_is_given_again_and_leaves_nothing_behind() {
    let (folder, sweep) = (Folder::with(NET), "sweep a.toml --seeds 300 --set duration=100 --threads 1 --csv out.csv");
    let mut child = folder.command(sweep).stdout(Stdio::null()).spawn().unwrap();
    let lines = || {
        let files = std::fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().path());
        let runs = files.filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        runs.map(|path| std::fs::read_to_string(path).unwrap().lines().count()).sum::<usize>()
    };
    while lines() < 3 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let output = folder.command(sweep).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "resuming: ");
    assert_eq!(folder.file_count(), 2);
    assert_eq!(folder.read("out.csv"), folder.stdout(&sweep.replace("out.csv", "-")));
}
