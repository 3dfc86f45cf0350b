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
    for file in std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        for mut line in std::fs::read_to_string(&file).unwrap().lines().map(str::split_whitespace) {
            let key = line.next().unwrap();
            let words = now.get(key).unwrap_or_else(|| panic!("{} has `{key}`, which is gone", file.display()));
            line.for_each(|word| assert!(words.contains(word), "`{key}` took {word} in {}", file.display()));
        }
    }
}
