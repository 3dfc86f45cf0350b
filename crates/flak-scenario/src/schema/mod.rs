//! Derives `schema.json` from the reader itself, so that the two cannot drift apart.
//!
//! The reader reads every sample that there is, and says which keys it allows in each table. Each key is then given a
//! value of each type in turn. That finds the types that it refuses, and the tables that no sample has.

mod listen;
mod manual;
mod probe;

use std::path::Path;

use serde_json::{Map, Value, json};

pub(crate) use listen::{Asked, follow, hear, stop};
use manual::Manual;
use probe::{ANY_NAME, Findings, TYPES};

struct Writer<'a> {
    findings: &'a Findings,
    manual: &'a Manual,
    /// The tables that may also stand in a list.
    definitions: Map<String, Value>,
}

impl Writer<'_> {
    fn value(&mut self, path: &[String]) -> Value {
        let Some(found) = self.findings.get(path) else { return json!({}) };
        let mut schema = self.table(path);
        if found.listed && schema != json!({}) {
            let twin = self.definitions.iter().find(|(_, other)| **other == schema).map(|(name, _)| name.clone());
            let name = twin.unwrap_or_else(|| path.join(".").replace(ANY_NAME, "NAME"));
            let table = json!({ "$ref": format!("#/definitions/{name}") });
            self.definitions.insert(name, schema);
            // Its rules are about objects alone, so a list passes them, and so does an item that is not a table.
            schema = json!({ "allOf": [table], "items": table });
        }
        if !found.refused.is_empty() {
            schema["type"] =
                TYPES.iter().map(|(name, ..)| *name).filter(|name| !found.refused.contains(name)).collect();
        }
        if !found.words.is_empty() {
            // Any case will do, so these are only offered.
            schema["anyOf"] = json!([{ "enum": found.words }, {}]);
        }
        schema
    }

    fn table(&mut self, path: &[String]) -> Value {
        let (found, below) = (&self.findings[path], |key: &str| [path, &[key.to_owned()]].concat());
        if found.keys.is_empty() {
            return if found.named {
                json!({ "additionalProperties": self.value(&below(ANY_NAME)) })
            } else {
                json!({})
            };
        }
        let mut properties = Map::new();
        for key in &found.keys {
            let mut schema = self.value(&below(key));
            if let Some(meaning) = self.manual.meaning(path, &found.keys, key) {
                schema["description"] = meaning.into();
            }
            properties.insert(key.clone(), schema);
        }
        json!({ "properties": properties, "additionalProperties": false })
    }
}

/// What a schema allows, one line for each key.
fn rules(schema: &Value, root: &Value, path: &str) -> Vec<String> {
    match schema {
        Value::Object(entries) => Vec::from_iter(entries.iter().flat_map(|(key, value)| match (key.as_str(), value) {
            ("$ref", Value::String(to)) => rules(root.pointer(&to[1..]).unwrap_or(&Value::Null), root, path),
            ("definitions", _) | ("description", Value::String(_)) => Vec::new(),
            ("properties" | "anyOf" | "allOf", _) => rules(value, root, path),
            ("type" | "enum", Value::Array(_)) => vec![format!("{path}: {value}")],
            _ => [vec![format!("{path}.{key}")], rules(value, root, &format!("{path}.{key}"))].concat(),
        })),
        Value::Array(items) => items.iter().flat_map(|item| rules(item, root, path)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn schema_has_every_key_and_type_that_the_reader_takes() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = Manual::read(&home.join("../../docs"));
    let findings = probe::explore(&manual.samples);
    let mut writer = Writer { findings: &findings, manual: &manual, definitions: Map::new() };
    let mut derived = writer.table(&[]);
    derived["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    (derived["title"], derived["type"]) = ("flak scenario".into(), "object".into());
    derived["definitions"] = writer.definitions.into();
    if std::env::var_os("FLAK_BLESS").is_some() {
        return std::fs::write(home.join("schema.json"), format!("{derived:#}\n")).unwrap();
    }
    let [derived, shipped] = [derived, serde_json::from_str(crate::Scenario::SCHEMA).unwrap()]
        .map(|schema| std::collections::BTreeSet::from_iter(rules(&schema, &schema, "")));
    let differences: Vec<_> = derived.symmetric_difference(&shipped).collect();
    assert!(
        differences.is_empty(),
        "run this test with FLAK_BLESS=1 to bring schema.json up to date: {differences:#?}"
    );
}
