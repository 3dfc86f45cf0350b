//! `flak new`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use flak_scenario::Scenario;

use crate::failure::Failure;
use crate::input::Source;
use crate::output;

const SCHEMA: &str = "flak.schema.json";

/// Start a scenario of your own, as a copy of a built-in one
#[derive(clap::Args)]
pub struct Args {
    /// The built-in scenario to copy
    #[arg(value_parser = PossibleValuesParser::new(Scenario::BUILT_IN), default_value = "duel")]
    scenario: String,
    /// The file to make, or a folder for it; by default, the scenario's name in this folder
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let source = Source::built_in(&args.scenario)?;
    source.load(&[])?;
    let mut files = source.files();
    let (own_name, _) = &files[0];
    let path = match &args.file {
        None => own_name.clone(),
        Some(path) if path == Path::new("-") => return output::print(&String::from_utf8_lossy(&files[0].1)),
        Some(path) if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) => path.join(own_name),
        Some(path) if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) => path.clone(),
        Some(path) => path.with_added_extension("toml"),
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    files.iter_mut().for_each(|(name, _)| *name = folder.join(&name));
    files[0].0.clone_from(&path);
    files[0].1.splice(..0, format!("#:schema ./{SCHEMA}\n").into_bytes());
    if folder.join(SCHEMA).symlink_metadata().is_err() {
        files.push((folder.join(SCHEMA), Scenario::SCHEMA.into()));
    }

    // A mesh that an earlier copy left will serve this one too.
    files.retain(|(name, bytes)| *name == path || !fs::read(name).is_ok_and(|found| found == *bytes));
    if let Some((name, _)) = files.iter().find(|(name, _)| name.symlink_metadata().is_ok()) {
        let help = format!("give another name or folder, as in `flak new {0} new/{0}.toml`", args.scenario);
        return Err(Failure::Input(format!(
            "`{}` is there already, and is left as it is\n help: {help}",
            name.display()
        )));
    }
    for (name, bytes) in files.iter().rev() {
        create(name, bytes).map_err(|error| Failure::Input(format!("cannot write `{}`: {error}", name.display())))?;
    }
    let names: Vec<_> = files.iter().map(|(name, _)| name.display().to_string()).collect();
    let word = if names[0].contains(' ') { format!("\"{}\"", names[0]) } else { names[0].clone() };
    output::print(&format!("Made {}. Edit it, and then:\n  flak run {word} --report run.html\n", names.join(", ")))
}

/// Makes a file whole or not at all, and never in the place of another.
fn create(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut draft = output::draft_in(folder)?;
    draft.write_all(bytes)?;
    draft.persist_noclobber(&path).map(drop).map_err(|error| error.error)
}
