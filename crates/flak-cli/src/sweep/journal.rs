//! The file of runs: a line of JSON for the plan, and then one for each run as it ends. A stopped sweep resumes from it,
//! and shards are merged from theirs.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::score::Run;
use super::values::Shard;
use crate::failure::Failure;
use crate::layout::counted;
use crate::output;

const FORMAT: u32 = 1;
const OPENING: &[u8] = b"{\"flak_sweep\":";
const MAX_LINE: u64 = 1 << 27;

pub type Runs = BTreeMap<u64, Run>;

#[derive(Serialize, Deserialize)]
struct Header {
    flak_sweep: u32,
    shard: Shard,
    plan: Plan,
}

pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or makes a plan's file, and gives the runs that it has.
    pub fn open(path: &Path, plan: &Plan, shard: Shard) -> Result<(Self, Runs), Failure> {
        let refuse = |error| cannot("keep the runs in", path, &error);
        if Path::new("-") == path || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(refuse(io::Error::other("it is not a plain file")));
        }
        let file = File::options().read(true).append(true).create(true).open(path).map_err(refuse)?;
        // Some shared file systems have no locks, and a sweep must still run there.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(refuse(io::Error::other("another sweep is using it")));
        }
        let mut gathered = Gathered { plan: Some(plan.clone()), ..Gathered::default() };
        let whole = gathered.read(path, &file)?;
        file.set_len(whole).map_err(refuse)?;
        let mut journal = Self { path: path.to_owned(), file };
        if gathered.shard != Some(shard) {
            journal.add(&Header { flak_sweep: FORMAT, shard, plan: plan.clone() })?;
        }
        Ok((journal, gathered.runs))
    }

    pub fn add(&mut self, line: &impl Serialize) -> Result<(), Failure> {
        self.file.write_all(output::json_line(line).as_bytes()).map_err(|error| cannot("write", &self.path, &error))
    }

    pub fn discard(self) {
        drop(self.file);
        // If it stays, the next sweep of the same plan only ends sooner.
        _ = fs::remove_file(self.path);
    }
}

/// The plan and all the runs of a sweep, from the files of its shards.
pub fn merge(paths: &[PathBuf]) -> Result<(Plan, Runs), Failure> {
    let mut gathered = Gathered::default();
    for path in paths {
        gathered.read(path, &File::open(path).map_err(|error| cannot("read", path, &error))?)?;
    }
    let Gathered { plan: Some(plan), shard: Some(shard), runs } = gathered else {
        return Err(Failure::Input("those files hold no runs".into()));
    };
    let missing = (0..plan.runs()).filter(|run| !runs.contains_key(run));
    let shards: std::collections::BTreeSet<_> = missing.map(|run| shard.of_run(run)).collect();
    if !shards.is_empty() {
        let names: Vec<_> = shards.iter().take(20).map(|number| format!("{number}/{}", shard.of)).collect();
        let (names, more) = (names.join(", "), if shards.len() > 20 { ", …" } else { "" });
        let (lack, all) = (counted(plan.runs() - runs.len() as u64, "run is", "runs are"), plan.runs());
        return Err(Failure::Input(format!("{lack} missing, of {all}\n help: finish or add `--shard` {names}{more}")));
    }
    Ok((plan, runs))
}

#[derive(Default)]
struct Gathered {
    plan: Option<Plan>,
    /// That of the last header.
    shard: Option<Shard>,
    runs: Runs,
}

impl Gathered {
    /// Gives the length of the whole lines. A last one that was cut off as it was written is left out.
    fn read(&mut self, path: &Path, file: &File) -> Result<u64, Failure> {
        let (mut reader, mut line, mut whole) = (BufReader::new(file), Vec::new(), 0);
        for number in 1.. {
            line.clear();
            let length = (&mut reader).take(MAX_LINE).read_until(b'\n', &mut line);
            let length = length.map_err(|error| cannot("read", path, &error))?;
            if number == 1 && line.iter().zip(OPENING).any(|(a, b)| a != b) {
                return Err(Failure::Input(format!("`{}` is not a file of a sweep's runs", path.display())));
            }
            if !line.ends_with(b"\n") {
                break;
            }
            self.take(&line).map_err(|why| Failure::Input(format!("{}:{number}: {why}", path.display())))?;
            whole += length as u64;
        }
        Ok(whole)
    }

    fn take(&mut self, line: &[u8]) -> Result<(), String> {
        let damaged = || "this line is damaged".to_owned();
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        if let Some(rest) = line.strip_prefix(OPENING) {
            if !rest.starts_with(format!("{FORMAT},").as_bytes()) {
                return Err("a later version of flak wrote this".into());
            }
            let Header { shard, plan, .. } = serde_json::from_slice(line).map_err(|_| damaged())?;
            let sound =
                plan.expectations.iter().all(|bounds| bounds.group < plan.groups.len() && bounds.measure().is_some());
            if plan.check_size().is_err() || plan.groups.is_empty() || !sound {
                return Err(damaged());
            }
            self.shard = Some(shard);
            return difference(self.plan.get_or_insert_with(|| plan.clone()), &plan)
                .map_or(Ok(()), |what| Err(format!("these are the runs of another sweep, with {what}")));
        }
        let run: Run = serde_json::from_slice(line).map_err(|_| damaged())?;
        let fits = |plan: &Plan| {
            let scores = run.scores.iter().zip(&plan.groups).filter(|(score, names)| score.kills.len() <= names.len());
            run.run < plan.runs() && run.seed == plan.seed(run.run) && scores.count() == plan.groups.len()
        };
        if !self.plan.as_ref().is_some_and(fits) {
            return Err(damaged());
        }
        if *self.runs.entry(run.run).or_insert_with(|| run.clone()) != run {
            return Err(format!("run {} is given twice, with different results", run.run));
        }
        Ok(())
    }
}

fn difference(a: &Plan, b: &Plan) -> Option<&'static str> {
    let differences = [
        (a.version != b.version, "another version of flak"),
        (a.files != b.files, "a scenario that is not the same"),
        ((a.first_seed, a.seeds) != (b.first_seed, b.seeds), "other seeds"),
        (a.fingerprint() != b.fingerprint(), "other values or targets"),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}

fn cannot(what: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::Input(format!("cannot {what} `{}`: {error}", path.display()))
}
