//! What a sweep is to play and measure, worked out and checked before any run.

use std::collections::BTreeSet;

use flak_scenario::{Measure, Scenario};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::args::Args;
use super::score::{self, Group};
use super::unit;
use super::values::{Axis, MAX_POINTS};
use crate::failure::Failure;
use crate::input::Source;
use crate::output;

const DEFAULT_SEEDS: u64 = 100;
const MAX_RUNS: u64 = 10_000_000;

/// All that the results need but the runs themselves. Run `n` is point `n / seeds`, and seed `n % seeds` from the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub scenario: String,
    /// The version of flak, since results may change with it.
    pub version: String,
    /// A hash of the scenario's files.
    pub files: String,
    pub first_seed: u64,
    pub seeds: u64,
    /// The keys that have one value throughout.
    pub set: Vec<(String, String)>,
    pub vary: Vec<Axis>,
    /// For each of those whose values are plain numbers, the unit that they are in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<Option<String>>,
    /// The names of the sweep's targets, and then of those that expectations have for themselves.
    pub groups: Vec<Vec<String>>,
    pub expectations: Vec<Bounds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub measure: String,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub group: usize,
}

impl Plan {
    pub fn new(args: &Args, title: String, source: &Source) -> Result<Self, Failure> {
        check_keys(args)?;
        let mut set = args.set.clone();
        if !args.target.is_empty() {
            set.push(("sweep.target".into(), output::json_line(&args.target).trim_end().into()));
        }
        // The first point, since a value that is varied may be one that its table needs, or what makes a target breakable.
        let first = args.vary.iter().filter_map(|axis| Some((axis.key.clone(), axis.values.first()?.clone())));
        let scenario = source.load_aloud(&set.iter().cloned().chain(first).collect::<Vec<_>>())?;
        let first_seed = args.seeds.and_then(|seeds| seeds.first).unwrap_or(scenario.seed);
        let seeds = args.seeds.map(|seeds| seeds.count).or(scenario.balance.seeds).unwrap_or(DEFAULT_SEEDS);
        let (version, vary) = (env!("CARGO_PKG_VERSION").into(), args.vary.clone());
        let (files, units, groups, expectations) = Default::default();
        let mut plan =
            Self { scenario: title, version, files, first_seed, seeds, set, vary, units, groups, expectations };
        plan.check_size()?;

        plan.choose_targets(&scenario)?;
        let tried = (0..plan.points()).into_par_iter().map(|point| {
            let scenario = source.load(&plan.changes(point))?;
            plan.groups(&scenario)?;
            Ok(crate::engine::player(&scenario).map(drop)?)
        });
        tried.find_first(Result::is_err).unwrap_or(Ok::<_, Failure>(()))?;
        let files: BTreeSet<_> = source.files().iter().map(|(_, bytes)| hash(bytes)).collect();
        plan.files = hash(output::json_line(&files).as_bytes());
        plan.units = plan.vary.iter().map(|axis| unit::of(axis, &plan.changes(0), source)).collect();
        Ok(plan)
    }

    fn choose_targets(&mut self, scenario: &Scenario) -> Result<(), Failure> {
        let (player, balance) = (crate::engine::player(scenario)?, &scenario.balance);
        let mut group = |named: &[usize]| {
            let names = score::targets(&player, if named.is_empty() { &balance.targets } else { named });
            let place = self.groups.iter().position(|group| *group == names).unwrap_or(self.groups.len());
            if place == self.groups.len() {
                score::warn_of_the_deathless(scenario, &names);
                self.groups.push(names);
            }
            place
        };
        group(&[]);
        for expected in &balance.expectations {
            let (measure, min, max) = (expected.measure.name().into(), expected.min, expected.max);
            self.expectations.push(Bounds { measure, min, max, group: group(&expected.targets) });
        }
        Ok(())
    }

    /// Refuses a plan that is past the limits, or that a damaged file has made senseless.
    pub fn check_size(&self) -> Result<(), Failure> {
        let (points, seeds) = (self.points(), self.seeds);
        if !(1..=MAX_POINTS as u64).contains(&points) {
            return Err(Failure::Input(format!(
                "the values make {points} combinations, and the limit is {MAX_POINTS}"
            )));
        }
        if !(1..=MAX_RUNS).contains(&points.saturating_mul(seeds)) {
            return Err(Failure::Input(format!(
                "{seeds} seeds for each of {points} is past the limit of {MAX_RUNS} runs"
            )));
        }
        Ok(())
    }

    pub fn points(&self) -> u64 {
        self.vary.iter().fold(1, |points, axis| points.saturating_mul(axis.values.len() as u64))
    }

    pub fn runs(&self) -> u64 {
        self.points() * self.seeds
    }

    pub fn seed(&self, run: u64) -> u64 {
        self.first_seed.wrapping_add(run % self.seeds)
    }

    /// The value of each varied key at a point. The last key changes fastest.
    pub fn values(&self, mut point: u64) -> Vec<&str> {
        let mut values = Vec::new();
        for axis in self.vary.iter().rev() {
            values.insert(0, axis.values[point as usize % axis.values.len()].as_str());
            point /= axis.values.len() as u64;
        }
        values
    }

    /// The point that is the same but for having the first value of one key.
    pub fn with_first_value(&self, point: usize, axis: usize) -> usize {
        let stride: usize = self.vary[axis + 1..].iter().map(|later| later.values.len()).product();
        point - point / stride % self.vary[axis].values.len() * stride
    }

    /// The name of a varied key, with the unit of its values if they give none.
    pub fn titled_key(&self, axis: usize) -> String {
        let key = &self.vary[axis].key;
        self.units.get(axis).and_then(Option::as_ref).map_or(key.clone(), |unit| format!("{key} ({unit})"))
    }

    pub fn changes(&self, point: u64) -> Vec<(String, String)> {
        let varied = self.vary.iter().zip(self.values(point)).map(|(axis, value)| (axis.key.clone(), value.to_owned()));
        self.set.iter().cloned().chain(varied).collect()
    }

    /// The groups of targets among the bodies of one point.
    pub fn groups(&self, scenario: &Scenario) -> Result<Vec<Group>, Failure> {
        self.groups.iter().map(|names| Group::new(scenario, names)).collect()
    }

    /// The same for plans whose runs are the same, whatever their files are called.
    pub fn fingerprint(&self) -> String {
        hash(output::json_line(&Self { scenario: String::new(), units: Vec::new(), ..self.clone() }).as_bytes())
    }
}

impl Bounds {
    pub fn measure(&self) -> Option<Measure> {
        Measure::ALL.iter().copied().find(|measure| measure.name() == self.measure)
    }
}

fn check_keys(args: &Args) -> Result<(), Failure> {
    let mut keys = BTreeSet::new();
    let varied = args.vary.iter().map(|axis| (&axis.key, true));
    for (key, varied) in args.set.iter().map(|(key, _)| (key, false)).chain(varied) {
        let why = match key.split(['.', '[']).next() {
            _ if !keys.insert(key) => "is given twice",
            Some("seed") if varied => "is not varied: use `--seeds`",
            Some("sweep" | "expect" | "threads") if varied => "changes no run, so it cannot be varied",
            _ => continue,
        };
        return Err(Failure::Input(format!("`{key}` {why}")));
    }
    Ok(())
}

/// 64-bit FNV-1a.
fn hash(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
