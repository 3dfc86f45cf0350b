//! The `flak` program.

mod audit;
mod check;
mod completions;
mod engine;
mod failure;
mod firer;
mod groups;
mod html;
mod input;
mod kills;
mod layout;
mod new;
mod output;
mod payloads;
mod progress;
mod replay;
mod report;
mod run;
mod sweep;
mod table;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// The combat layer for games.
#[derive(Parser)]
#[command(name = "flak", version, after_help = "Exit status: 0 done, 1 a check failed, 2 bad input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Replay(replay::Args),
    Diff(replay::DiffArgs),
    Check(check::Args),
    Table(table::Args),
    Sweep(sweep::Args),
    Audit(audit::Args),
    New(new::Args),
    /// Print the JSON Schema of scenario files, for an editor
    Schema,
    Completions(completions::Args),
}

fn main() -> ExitCode {
    match Cli::parse().command {
        Command::Run(args) => output::exit_status(run::run(&args)),
        Command::Replay(args) => output::exit_status(replay::run(&args)),
        Command::Diff(args) => output::exit_status(replay::diff(&args)),
        Command::Check(args) => output::exit_status(check::run(&args)),
        Command::Table(args) => output::exit_status(table::run(&args)),
        Command::Sweep(args) => output::exit_status(sweep::run(&args)),
        Command::Audit(args) => audit::run(&args),
        Command::New(args) => output::exit_status(new::run(&args)),
        Command::Schema => output::exit_status(output::print(flak_scenario::Scenario::SCHEMA)),
        Command::Completions(args) => output::exit_status(completions::run(&args, Cli::command())),
    }
}
