//! `flak sweep`

mod estimate;
mod journal;
mod page;
mod plan;
mod plot;
mod print;
mod results;
mod score;
mod values;
mod work;

use std::path::{Path, PathBuf};

use flak::Lanes;

use crate::failure::Failure;
use crate::input::{self, Source};
use crate::output::{self, Output};
use crate::progress::Progress;
use journal::{Journal, Runs};
use plan::Plan;
use results::Results;
use values::{Axis, Seeds, Shard};

const EXAMPLES: &str = "Examples:
  flak sweep duel.toml --seeds 200 --vary ammo.aa.fuze.detonate_at=1..10 --report sweep.html
  parallel flak sweep duel.toml --seeds 200 --shard {}/8 --runs part{}.jsonl ::: $(seq 8)
  flak sweep --merge part*.jsonl --csv sweep.csv

A stopped sweep resumes when the same command is given again.
Exit status: 0 done, 1 an [[expect]] of the scenario was not met, 2 bad input.";

/// Play a scenario over many seeds and values, and measure its balance
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub struct Args {
    /// A scenario file, a built-in scenario, or - for standard input
    #[arg(required_unless_present = "merge")]
    scenario: Option<PathBuf>,
    /// How many seeds, counting up from the file's (100 by default), or which: FIRST..LAST
    #[arg(long, value_name = "N", value_parser = values::seeds)]
    seeds: Option<Seeds>,
    /// Give any key each of these values: 1..10, 5..20:2.5g, or a,b,c; with more keys, every combination
    #[arg(long, value_name = "KEY=VALUES", value_parser = values::axis)]
    vary: Vec<Axis>,
    /// Give any key one value, in place of the file's
    #[arg(long, value_name = "KEY=VALUE", value_parser = input::assignment)]
    set: Vec<(String, String)>,
    /// A body or a team whose deaths are the kills; by default, the enemies of the first body that shoots
    #[arg(long, value_name = "NAME")]
    target: Vec<String>,
    /// How many runs to play at once; by default, one to each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=flak::limits::THREADS as i64))]
    threads: Option<u16>,
    /// Write a row for each combination; with -, to standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write one HTML page of plots, which works offline
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Give the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Keep each run's result in this file, and play only those that it lacks
    #[arg(long, value_name = "FILE.jsonl")]
    runs: Option<PathBuf>,
    /// Play only the I-th of N shares of the runs, and keep them in --runs, or else in NAME.I-of-N.jsonl
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<Shard>,
    /// Play nothing, and give the results of these files of runs together
    #[arg(long, value_name = "FILE.jsonl", num_args = 1..)]
    #[arg(conflicts_with_all = ["scenario", "seeds", "vary", "set", "target", "threads", "runs", "shard"])]
    merge: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Some(name) = &args.scenario else {
        check_files(args, None, &args.merge)?;
        let (plan, runs) = journal::merge(&args.merge)?;
        return judge(publish(args, &plan, Shard::WHOLE, runs)?);
    };
    Lanes::from_env()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let pool = pool.map_err(|error| Failure::Input(format!("cannot start the threads: {error}")))?;
    let source = Source::open(name)?;
    let plan = pool.install(|| Plan::new(args, input::title(name), &source))?;
    let shard = args.shard.unwrap_or(Shard::WHOLE);

    let kept = args.runs.clone().or(args.shard.map(|Shard { number, of }| {
        format!("{}.{number}-of-{of}.jsonl", Path::new(&plan.scenario).with_extension("").display()).into()
    }));
    check_files(args, kept.as_deref(), &source.paths())?;
    let (mut journal, mut runs) = match &kept {
        Some(path) => Journal::open(path, &plan, shard).map(|(journal, runs)| (Some(journal), runs))?,
        None => scratch_journal(args, &plan),
    };
    runs.retain(|&run, _| shard.of_run(run) == shard.number);
    let left: Vec<_> =
        (0..plan.runs()).filter(|&run| shard.of_run(run) == shard.number && !runs.contains_key(&run)).collect();
    let all = (runs.len() + left.len()) as u64;
    if !runs.is_empty() {
        output::remark(&format!("resuming: {} of {all} runs are done\n", runs.len()));
    }
    let mut progress = Progress::new(Some(all), "run").logged(runs.len() as u64);
    work::play(&plan, &source, &pool, &left, |run| {
        journal.iter_mut().try_for_each(|journal| journal.add(&run))?;
        runs.insert(run.run, run);
        progress.reach(runs.len() as u64);
        Ok(())
    })?;
    drop(progress);

    let unmet = match &kept {
        Some(path) if shard.of > 1 && args.csv.is_none() && args.report.is_none() && !args.json => {
            output::print(&format!("shard {}/{}: {all} runs are in {}\n", shard.number, shard.of, path.display()))?;
            None
        }
        _ => publish(args, &plan, shard, runs)?,
    };
    journal.into_iter().filter(|_| kept.is_none()).for_each(Journal::discard);
    judge(unmet)
}

fn wanted(args: &Args) -> [(&'static str, Option<&Path>); 2] {
    [("--csv", args.csv.as_deref()), ("--report", args.report.as_deref())]
}

fn outputs(args: &Args) -> impl Iterator<Item = &Path> {
    wanted(args).into_iter().filter_map(|(_, path)| path)
}

/// Tries the files before the runs, so that a bad path costs no wait.
fn check_files(args: &Args, runs: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Failure> {
    let others = [("--runs", runs), ("--json", args.json.then_some(Path::new("-")))];
    output::keep_apart(&[wanted(args), others].concat(), inputs)?;
    // A pipe's reader would take the trial for the whole.
    let is_plain = |path: &&Path| path.metadata().ok().is_none_or(|found| found.is_file() || found.is_dir());
    outputs(args).filter(is_plain).try_for_each(|path| Output::create(path).map(drop))
}

/// A file of runs that lasts only until the results are written, beside them or else in the current folder.
fn scratch_journal(args: &Args, plan: &Plan) -> (Option<Journal>, Runs) {
    let beside = outputs(args).find(|path| !Output::is_stdout(path) && !path.starts_with("/dev"));
    let path = beside.unwrap_or(Path::new("")).with_file_name(format!(".flak-sweep-{}.jsonl", plan.fingerprint()));
    match Journal::open(&path, plan, Shard::WHOLE) {
        Ok((journal, runs)) => (Some(journal), runs),
        Err(Failure::Input(why) | Failure::Check(why)) => {
            output::warn(&format!("this sweep will not resume if it is stopped: {why}"));
            (None, Runs::new())
        }
    }
}

/// Writes the results, and gives the verdict if an expectation was not met.
fn publish(args: &Args, plan: &Plan, shard: Shard, runs: Runs) -> Result<Option<String>, Failure> {
    let runs: Vec<_> = runs.into_values().collect();
    let results = Results::new(plan, shard, &runs);
    for (path, text) in [(&args.csv, print::csv as fn(&Results) -> String), (&args.report, page::page)] {
        let Some(path) = path else { continue };
        Output::create(path)?.fill(text(&results).as_bytes())?;
    }
    output::summarise(&wanted(args), &if args.json { print::json(&results) } else { print::text(&results) })?;
    Ok(results.unmet().next().and(results.verdict()))
}

fn judge(unmet: Option<String>) -> Result<(), Failure> {
    unmet.map_or(Ok(()), |verdict| Err(Failure::Check(verdict)))
}
