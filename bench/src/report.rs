//! What a benchmark found, as JSON or as text.

use serde_json::Value;
use std::fmt;

pub struct Report {
    /// A JSON object of numbers, strings, and objects of those.
    pub fields: Value,
    /// Where the methods disagree, so that the figures cannot be trusted.
    pub faults: Vec<String>,
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => format!("{:.2}", number.as_f64().unwrap_or_default()),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name} {}", plain(value))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", plain(&self.fields["scene"]))?;
        let mut fields = self.fields.as_object().into_iter().flatten().filter(|(name, _)| *name != "scene");
        fields.try_for_each(|(name, value)| writeln!(f, "  {:32}{}", name.replace('_', " "), plain(value)))
    }
}
