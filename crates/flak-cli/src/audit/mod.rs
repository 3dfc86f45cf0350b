//! `flak audit`: checks a recording against the flash limits.

mod args;
mod check;
mod evidence;
mod json;
mod outcome;
mod report;
mod source;
mod text;
mod variants;
mod words;

use std::process::ExitCode;

use crate::failure::Failure;
use crate::output::{self, Output};
pub use args::Args;

/// Runs the command, and prints its own errors.
pub fn run(args: &Args) -> ExitCode {
    match audit(args) {
        Ok(failed) => ExitCode::from(u8::from(failed)),
        Err(failure) => output::exit_status(Err(failure)),
    }
}

/// Returns whether the clip failed.
fn audit(args: &Args) -> Result<bool, Failure> {
    // A report that could not be written is refused before the clip is read.
    let files = [("--report", args.report.as_deref())];
    output::keep_apart(&files, std::slice::from_ref(&args.video))?;
    let page = args.report.as_deref().map(Output::create).transpose()?;
    let named = |cause| Failure::Input(crate::layout::printable(&format!("{}: {cause}", args.video.display())));
    let outcome = check::check(args).map_err(named)?;
    output::summarise(&files, &if args.json { json::summary(args, &outcome) } else { text::summary(args, &outcome) })?;
    page.map(|file| file.fill(report::page(args, &outcome).as_bytes())).transpose()?;
    Ok(outcome.verdict.failed())
}
