//! `flak sweep`

mod args;
mod best;
mod estimate;
mod figures;
mod journal;
mod page;
mod plan;
mod plot;
mod print;
mod results;
mod score;
mod unit;
mod values;
mod verdicts;
mod work;

use std::path::{Path, PathBuf};

use flak::Lanes;

use crate::failure::Failure;
use crate::input::{self, Source};
use crate::output::{self, Output};
use crate::progress::Progress;
pub use args::Args;
use journal::{Journal, Runs};
use plan::Plan;
use results::Results;
use values::Shard;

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
