//! One table of what `flak check` prints.

/// A table's header and its rows.
pub type Section = (&'static [&'static str], Vec<Vec<String>>);

pub fn origin(built_in: bool) -> String {
    if built_in { "catalogue" } else { "file" }.to_owned()
}
