//! Writes `schema.json` from the tables, and checks that it is up to date.

use serde_json::{Map, Value, json};

use super::{FILE, Key, Keys, LIST};

const TYPES: [(&str, u8); 5] = [("number", 4), ("string", 2), ("boolean", 1), ("array", 8), ("object", 16)];

/// The doc of the field that a key stands for, as a file would have it: with no links, and angles in degrees.
fn field_doc(keys: Keys, name: &str) -> Option<String> {
    match keys {
        Keys::Listed(_, others) => others.iter().find_map(|&other| field_doc(other, name)),
        Keys::Fields(fields, _) => {
            let doc = fields.iter().find(|field| field.name == name)?.doc;
            let text = doc
                .split("](")
                .enumerate()
                .map(|(nth, piece)| if nth == 0 { piece } else { piece.split_once(')').map_or("", |it| it.1) });
            Some(
                text.collect::<String>()
                    .replace("[`", "`")
                    .replace("`]", "`")
                    .replace("radians", "degrees")
                    .replace("rad/s", "deg/s"),
            )
        }
        Keys::Named(_) => None,
    }
}

/// A table that may stand in a list goes among the `definitions`, under the first path that leads to it.
fn value(key: Key, path: &str, definitions: &mut Map<String, Value>) -> Value {
    let mut schema = table(key.inner, path, definitions);
    if key.types & LIST != 0 && key.types & super::FLAG == 0 && schema != json!({}) && !path.starts_with("expect.") {
        let twin = definitions.iter().find(|(_, other)| **other == schema).map(|(name, _)| name.clone());
        let name = twin.unwrap_or_else(|| path.to_owned());
        let reference = json!({ "$ref": format!("#/definitions/{name}") });
        definitions.insert(name, schema);
        schema = json!({ "allOf": [reference], "items": reference });
    }
    schema["type"] = TYPES.iter().filter(|(_, bit)| key.types & bit != 0).map(|&(name, _)| name).collect();
    if !key.words.is_empty() {
        // Words may be in any case, so these are only offered.
        schema["anyOf"] = json!([{ "enum": key.words }, {}]);
    }
    schema
}

fn table(keys: Keys, path: &str, definitions: &mut Map<String, Value>) -> Value {
    if let Keys::Named(each) = keys {
        let mut each = table(*each, &format!("{path}.NAME"), definitions);
        each["type"] = json!([if each == json!({}) { "string" } else { "object" }]);
        return json!({ "additionalProperties": each });
    }
    let mut names = keys.names();
    names.sort_unstable();
    let mut properties = Map::new();
    for key in names.into_iter().filter_map(|name| keys.find(name)) {
        let mut schema = value(key, format!("{path}.{}", key.name).trim_start_matches('.'), definitions);
        let own = (key.field.is_none() && !key.doc.is_empty()).then(|| key.doc.to_owned());
        schema["description"] =
            own.or_else(|| field_doc(keys, key.name)).unwrap_or_else(|| panic!("`{}` has no doc", key.name)).into();
        properties.insert(key.name.to_owned(), schema);
    }
    if properties.is_empty() { json!({}) } else { json!({ "properties": properties, "additionalProperties": false }) }
}

#[test]
fn schema_is_written_from_the_tables() {
    let mut definitions = Map::new();
    let mut schema = table(FILE, "", &mut definitions);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    (schema["title"], schema["type"], schema["definitions"]) =
        ("flak scenario".into(), "object".into(), definitions.into());
    if std::env::var_os("FLAK_BLESS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/schema.json"), format!("{schema:#}\n")).unwrap();
    }
    let shipped: Value = serde_json::from_str(crate::Scenario::SCHEMA).unwrap();
    assert!(schema == shipped, "run this test with FLAK_BLESS=1 to bring schema.json up to date");
}
