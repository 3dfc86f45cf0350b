//! `flak replay` and `flak diff`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flak::{Fault, Lanes, Replay, Snapshot};
use flak_scenario::Player;

use crate::failure::Failure;
use crate::output;
use crate::run::{self, Results};

/// A file is read into memory whole.
const MAX_BYTES: u64 = 1 << 32;

/// Play a recording from a game or from `flak run --record`, and say what happened
#[derive(clap::Args)]
pub struct Args {
    /// The recording, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    results: Results,
    /// Exit with 1 if the simulation does not do what was recorded
    #[arg(long)]
    check: bool,
}

/// Say at which tick and in what two recordings first differ, or in what two snapshots do; exit with 1 if they do
#[derive(clap::Args)]
pub struct DiffArgs {
    /// A recording or a snapshot
    first: PathBuf,
    /// Another of the same kind
    second: PathBuf,
    /// Give the answer as one JSON object
    #[arg(long)]
    json: bool,
}

fn refuse(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("cannot read `{}`: {cause}", path.display()))
}

/// Stops after a few bytes at what is no file of flak's, which may be endless.
fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = || -> io::Result<Vec<u8>> {
        let mut source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.by_ref().take(64).read_to_end(&mut bytes)?;
        if bytes.starts_with(b"flak") {
            source.take(MAX_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    let bytes = read().map_err(|error| refuse(path, error))?;
    if bytes.len() as u64 > MAX_BYTES { Err(refuse(path, "it is over the limit of 4 GiB")) } else { Ok(bytes) }
}

fn replay(path: &Path, bytes: Vec<u8>) -> Result<Replay, Failure> {
    Replay::from_bytes(bytes).map_err(|error| match error {
        flak::Error::Unreadable { fault: Fault::Foreign, .. } => {
            refuse(path, format_args!("{error}\n help: make one with `flak run SCENARIO --record FILE`"))
        }
        _ => refuse(path, error),
    })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    Lanes::from_env()?;
    let replay = replay(&args.file, read(&args.file)?)?;
    let mut player = Player::replay(&replay)?;
    run::watch(&mut player, &args.file, std::slice::from_ref(&args.file), &args.results, None, false)?;
    let Some(divergence) = player.divergence() else { return Ok(()) };
    let [major, minor, patch] = replay.version();
    let message = format!("the simulation parts from this recording of flak {major}.{minor}.{patch} {divergence}");
    if args.check {
        return Err(Failure::Check(message));
    }
    output::warn(&format!("{message}\nThe events shown are the recorded ones."));
    Ok(())
}

pub fn diff(args: &DiffArgs) -> Result<(), Failure> {
    Lanes::from_env()?;
    let (first, second) = (read(&args.first)?, read(&args.second)?);
    let is_snapshot =
        !matches!(Snapshot::from_bytes(&first), Err(flak::Error::Unreadable { fault: Fault::Foreign, .. }));
    let (found, same) = if is_snapshot {
        let load = |path, bytes| Snapshot::from_bytes(bytes).map_err(|error| refuse(path, error));
        let (first, second) = (load(&args.first, &first)?, load(&args.second, &second)?);
        (first.difference(&second).map(|what| (None, first.time(), what)), "The snapshots are the same.".to_owned())
    } else {
        let (first, second) = (replay(&args.first, first)?, replay(&args.second, second)?);
        let same = format!("The runs are the same, to tick {}.", first.ticks());
        (first.compare(&second).map(|found| (Some(found.tick), found.time, found.what)), same)
    };
    if args.json {
        let describe =
            |(tick, time, what): &(_, _, String)| serde_json::json!({ "tick": tick, "time": time, "what": what });
        let answer = serde_json::json!({ "same": found.is_none(), "difference": found.as_ref().map(describe) });
        output::print(&output::json_line(&answer))?;
    }
    let Some((tick, time, what)) = found else { return if args.json { Ok(()) } else { output::print(&(same + "\n")) } };
    let heading = match tick {
        None => "the snapshots differ".to_owned(),
        Some(0) => "the runs differ from their start".to_owned(),
        Some(tick) => format!("the runs first differ at tick {tick}, which ends at {time:.4} s"),
    };
    Err(Failure::Check(format!("{heading}:\n  {}", what.replace('\n', "\n  "))))
}
