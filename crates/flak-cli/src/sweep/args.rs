//! The flags of `flak sweep`.

use std::path::PathBuf;

use super::values::{self, Axis, Seeds, Shard};
use crate::input;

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
    pub scenario: Option<PathBuf>,
    /// How many seeds, counting up from the file's (100 by default), or which: FIRST..LAST
    #[arg(long, value_name = "N", value_parser = values::seeds)]
    pub seeds: Option<Seeds>,
    /// Give any key each of these values: 1..10, 5..20:2.5g, or a,b,c; with more keys, every combination
    #[arg(long, value_name = "KEY=VALUES", value_parser = values::axis)]
    pub vary: Vec<Axis>,
    /// Give any key one value, in place of the file's
    #[arg(long, value_name = "KEY=VALUE", value_parser = input::assignment)]
    pub set: Vec<(String, String)>,
    /// A body or a team whose deaths are the kills; by default, the enemies of the first body that shoots
    #[arg(long, value_name = "NAME")]
    pub target: Vec<String>,
    /// How many runs to play at once; by default, one to each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=flak::limits::THREADS as i64))]
    pub threads: Option<u16>,
    /// Write a row for each combination; with -, to standard output
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write one HTML page of plots, which works offline
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Give the results as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Keep each run's result in this file, and play only those that it lacks
    #[arg(long, value_name = "FILE.jsonl")]
    pub runs: Option<PathBuf>,
    /// Play only the I-th of N shares of the runs, and keep them in --runs, or else in NAME.I-of-N.jsonl
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    pub shard: Option<Shard>,
    /// Play nothing, and give the results of these files of runs together
    #[arg(long, value_name = "FILE.jsonl", num_args = 1..)]
    #[arg(conflicts_with_all = ["scenario", "seeds", "vary", "set", "target", "threads", "runs", "shard"])]
    pub merge: Vec<PathBuf>,
}
