//! The keys, words and built-in names of each release, which every later version must still take.
//!
//! A list is never written again once released. Before a release, `FLAK_STORE=1` writes that version's.

use std::collections::{BTreeMap, BTreeSet};

use flak_scenario::{Definitions, Scenario};
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

/// For each key, the types and the words that it takes. A `&` leads to a table that is listed under its own name.
type Vocabulary = BTreeMap<String, BTreeSet<String>>;

fn collect(schema: &Value, path: &str, into: &mut Vocabulary) {
    let items =
        |key: &str| schema.get(key).into_iter().flat_map(|it| it.as_array().cloned().unwrap_or(vec![it.clone()]));
    let words = into.entry(path.to_owned()).or_default();
    words.extend(items("type").map(|name| name.as_str().unwrap().to_owned()));
    words.extend(items("enum").map(|word| word.to_string()));
    words.extend(items("$ref").map(|to| to.as_str().unwrap().replace("#/definitions/", "&")));
    ["anyOf", "allOf"].into_iter().flat_map(items).for_each(|choice| collect(&choice, path, into));
    for (key, step) in [("items", "[]"), ("additionalProperties", ".NAME")] {
        items(key).filter(Value::is_object).for_each(|inner| collect(&inner, &format!("{path}{step}"), into));
    }
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        collect(inner, &format!("{path}.{key}"), into);
    }
}

/// Follows every `&`, so that it does not matter which tables a schema shares.
fn expand(all: &Vocabulary, key: &str, path: &str, into: &mut Vocabulary) {
    let (tables, words): (BTreeSet<_>, _) = all[key].iter().map(String::as_str).partition(|word| word.starts_with('&'));
    into.entry(path.to_owned()).or_default().extend(words.into_iter().map(str::to_owned));
    for table in tables.into_iter().chain([key]).collect::<BTreeSet<_>>() {
        for (inner, step) in all.keys().filter_map(|inner| Some((inner, inner.strip_prefix(table)?))) {
            if (step == "[]" && table == key) || step.strip_prefix('.').is_some_and(|name| !name.contains(['.', '['])) {
                expand(all, inner, &format!("{path}{step}"), into);
            }
        }
    }
}

fn expanded(all: &Vocabulary) -> Vocabulary {
    let mut paths = Vocabulary::new();
    all.keys()
        .filter(|key| *key == "file" || key.starts_with("built-in"))
        .for_each(|key| expand(all, key, key, &mut paths));
    paths
}

fn vocabulary() -> Vocabulary {
    let (schema, mut all): (Value, _) = (serde_json::from_str(Scenario::SCHEMA).unwrap(), Vocabulary::new());
    collect(&schema, "file", &mut all);
    for (name, table) in schema["definitions"].as_object().unwrap() {
        collect(table, &format!("&{name}"), &mut all);
    }
    let catalogue = Definitions::catalogue();
    let names: [(&str, Vec<&str>); 5] = [
        ("materials", catalogue.all_materials().map(|(name, _)| name).collect()),
        ("ammo", catalogue.all_ammo().map(|(name, _)| name).collect()),
        ("weapons", catalogue.all_weapons().map(|(name, _)| name).collect()),
        ("attachments", catalogue.all_attachments().map(|(name, _)| name).collect()),
        ("scenarios", Scenario::BUILT_IN.to_vec()),
    ];
    all.extend(names.map(|(kind, names)| (format!("built-in.{kind}"), names.into_iter().map(str::to_owned).collect())));
    all
}

#[test]
fn all_that_a_stored_scenario_could_say_is_still_taken() {
    let (now, own) = (vocabulary(), format!("{FOLDER}/{}.txt", env!("CARGO_PKG_VERSION")));
    if std::env::var_os("FLAK_STORE").is_some() {
        let line =
            |(key, words): (&String, &BTreeSet<String>)| words.iter().fold(key.clone(), |line, it| line + " " + it);
        std::fs::write(&own, now.iter().map(|entry| line(entry) + "\n").collect::<String>()).unwrap();
    }
    assert!(std::fs::exists(own).unwrap(), "store this version's list");
    let now = expanded(&now);
    for file in std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        let entry = |line: &str| {
            let mut words = line.split_whitespace().map(str::to_owned);
            (words.next().unwrap(), words.collect())
        };
        let then = expanded(&std::fs::read_to_string(&file).unwrap().lines().map(entry).collect());
        let lost = then.iter().filter(|(key, words)| !now.get(*key).is_some_and(|own| own.is_superset(words)));
        assert!(then.len() > 500);
        assert_eq!(Vec::from_iter(lost), [], "{}", file.display());
    }
}
