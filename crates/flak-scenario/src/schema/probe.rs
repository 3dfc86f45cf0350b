//! Finds each key's types by trying them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::listen::{self, Heard, Step};
use crate::{BuiltIn, Definitions, Error, Resolver, Scenario, built_in, define};

/// In a path, it stands for a name of the user's.
pub const ANY_NAME: &str = "*";

/// Each type of JSON, with the reader's words when it refuses one, and values to try. Some keys take only `false` or
/// `"none"` of their type.
pub const TYPES: [(&str, &str, &[&str]); 5] = [
    ("number", "a number", &["1"]),
    ("string", "a string", &["\"1\"", "\"none\""]),
    ("boolean", "a boolean", &["true", "false"]),
    ("array", "an array", &["[{}]", "[]"]),
    ("object", "a table", &["{}"]),
];

/// How many tables of one kind a key is tried in, since some keys have no place in some.
const TRIES: usize = 3;

/// By the keys that lead to a value.
pub type Findings = BTreeMap<Vec<String>, Found>;

#[derive(Default)]
pub struct Found {
    pub keys: BTreeSet<String>,
    pub named: bool,
    /// Whether its table may stand in a list.
    pub listed: bool,
    pub words: BTreeSet<&'static str>,
    pub refused: BTreeSet<&'static str>,
    /// The types that it has in files that are sound.
    taken: BTreeSet<&'static str>,
    tables: Vec<Table>,
}

/// A table in a sample, once the sample is changed.
#[derive(Clone)]
struct Table {
    sample: usize,
    changes: Vec<(String, &'static str)>,
    key: String,
    sound: bool,
}

struct Explorer {
    samples: Vec<Vec<u8>>,
    findings: Findings,
}

pub fn explore(samples: &[String]) -> Findings {
    // It is read on first use, which must not be while another file is being listened to.
    Definitions::catalogue();
    let built_in = Scenario::BUILT_IN.iter().map(|name| BuiltIn.read(Path::new(&format!("{name}.toml"))).unwrap());
    let mut samples: Vec<_> = samples.iter().map(|sample| sample.as_bytes().to_vec()).chain(built_in).collect();
    samples.push(built_in::CATALOGUE.into());
    samples.sort_by_key(Vec::len);
    let mut explorer = Explorer { samples, findings: Findings::new() };
    (0..explorer.samples.len()).for_each(|sample| _ = explorer.read(sample, Vec::new()));

    let mut done = BTreeSet::new();
    loop {
        let tables = explorer.findings.iter().filter(|(_, found)| !found.tables.is_empty());
        let Some(path) =
            tables.map(|(path, _)| path).filter(|path| !done.contains(*path)).min_by_key(|path| path.len()).cloned()
        else {
            break;
        };
        explorer.findings[&path].keys.clone().iter().for_each(|key| explorer.try_key(&path, key));
        done.insert(path);
    }
    for Found { refused, taken, .. } in explorer.findings.values_mut() {
        refused.retain(|kind| !taken.contains(kind));
    }
    explorer.findings
}

impl Explorer {
    fn try_key(&mut self, path: &[String], key: &str) {
        let mut tables = self.findings[path].tables.clone();
        tables.sort_by_key(|table| !table.sound);
        tables.truncate(TRIES);
        // Last, it is tried alone in its table, since it may be one of several to choose from.
        let alone = tables.first().filter(|table| !table.key.is_empty()).map(|table| (table, true));
        for (table, alone) in tables.iter().map(|table| (table, false)).chain(alone) {
            let mut refused = BTreeSet::new();
            for (kind, words, values) in TYPES {
                let refuses = |value: &&'static str| {
                    let mut changes = table.changes.clone();
                    changes.extend(alone.then(|| (table.key.trim_end_matches('.').to_owned(), "{}")));
                    changes.push((format!("{}{key}", table.key), value));
                    self.read(table.sample, changes).is_err_and(|error| {
                        error.cause().starts_with(&format!("`{key}` must be "))
                            && error.cause().ends_with(&format!(", not {words}"))
                    })
                };
                refused.extend(values.iter().all(refuses).then_some(kind));
            }
            if !refused.is_empty() {
                self.findings.entry([path, &[key.to_owned()]].concat()).or_default().refused = refused;
                return;
            }
        }
    }

    fn read(&mut self, sample: usize, changes: Vec<(String, &'static str)>) -> Result<(), Error> {
        let borrowed: Vec<_> = changes.iter().map(|(key, value)| (key.as_str(), *value)).collect();
        let read =
            || define::scenario(Path::new("sample.toml"), &self.samples[sample], &mut BuiltIn, &borrowed).map(drop);
        let (outcome, heard) = listen::during(read);

        // For each step of the value in hand, the keys that lead there and whether they lead to names.
        let mut above: Vec<(Vec<String>, bool)> = Vec::new();
        for Heard { path: steps, kind, keys, named, words } in heard {
            above.truncate(steps.len());
            let (mut path, in_names) = above.last().cloned().unwrap_or_default();
            let listed = matches!(steps.last(), Some(Step::Item(_)));
            if let Some(Step::Key(key)) = steps.last() {
                path.push(if in_names { ANY_NAME.to_owned() } else { key.clone() });
            }
            above.push((path.clone(), named && keys.is_empty()));
            let found = self.findings.entry(path).or_default();
            found.taken.extend((outcome.is_ok() && !listed).then_some(kind));
            found.words.extend(words);
            found.named |= named;
            found.listed |= listed && !keys.is_empty();
            let room = found.tables.iter().filter(|table| table.sound == outcome.is_ok()).count() < TRIES;
            let key = || {
                steps.iter().map(|step| match step {
                    Step::Key(key) => format!("'{key}'."),
                    Step::Item(n) => format!("{n}."),
                })
            };
            if kind == "object" && !keys.is_empty() && room && found.tables.iter().all(|table| table.sample != sample) {
                found.tables.push(Table {
                    sample,
                    changes: changes.clone(),
                    key: key().collect(),
                    sound: outcome.is_ok(),
                });
            }
            found.keys.extend(keys);
        }
        outcome
    }
}
