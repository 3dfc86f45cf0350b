//! What the manual has for the schema: samples, and the meaning of each key.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

#[derive(Default)]
pub struct Manual {
    pub samples: Vec<String>,
    tables: Vec<Keys>,
}

/// The rows of a table of keys that start in the same way, as `ricochet.keep` and `ricochet.scatter` do.
struct Keys {
    /// The last word of that start, or else of the heading.
    about: String,
    meanings: BTreeMap<String, String>,
}

impl Manual {
    pub fn read(folder: &Path) -> Self {
        let pages: BTreeSet<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        let mut manual = Self::default();
        for page in pages.iter().filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
            let text = std::fs::read_to_string(page).unwrap();
            let samples = text.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
            manual.samples.extend(samples.map(str::to_owned));
            let mut heading = "";
            for paragraph in text.split("\n\n") {
                if paragraph.starts_with('#') {
                    heading = paragraph;
                } else if paragraph.starts_with('|') && paragraph.split('|').nth(2) == Some(" default ") {
                    manual.add(heading, paragraph);
                }
            }
        }
        manual
    }

    fn add(&mut self, heading: &str, table: &str) {
        let mut groups = BTreeMap::<_, BTreeMap<_, _>>::new();
        let heading = table.split('|').nth(1).filter(|first| first.contains('`')).unwrap_or(heading);
        for row in table.lines().skip(2) {
            let cells: Vec<_> = row.trim_matches('|').split('|').map(|cell| unlinked(cell.trim())).collect();
            let default = match cells.get(1).map(String::as_str) {
                None | Some("") => String::new(),
                Some("needed") => "(needed)".to_owned(),
                Some(default) => format!("(default: {default})"),
            };
            let meaning = format!("{} {default}", cells[cells.len() - 1]).trim().to_owned();
            for key in cells[0].split('`').skip(1).step_by(2).filter(|_| !meaning.is_empty()) {
                let (about, key) = key.rsplit_once('.').unwrap_or((heading, key));
                let about =
                    about.split(|c: char| !c.is_alphabetic() && c != '_').rfind(|word| !["", "NAME"].contains(word));
                groups.entry(about.unwrap_or("").to_lowercase()).or_default().insert(key.to_owned(), meaning.clone());
            }
        }
        self.tables.extend(groups.into_iter().map(|(about, meanings)| Keys { about, meanings }));
    }

    /// From the manual's table that is most like the file's, which has these `keys` and lies at `path`.
    pub fn meaning(&self, path: &[String], keys: &BTreeSet<String>, key: &str) -> Option<&str> {
        let name = path.iter().rfind(|step| *step != super::ANY_NAME);
        let likeness = |table: &Keys| {
            let shared = table.meanings.keys().filter(|key| keys.contains(*key)).count();
            let is_about = name.is_some_and(|name| table.about.trim_end_matches('s') == name.trim_end_matches('s'));
            (is_about || shared > 1 && shared * 10 >= table.meanings.len() * 7).then_some((is_about, shared))
        };
        let tables = self.tables.iter().filter_map(|table| Some((likeness(table)?, table.meanings.get(key)?)));
        tables.max().map(|(_, meaning)| meaning.as_str())
    }
}

/// `[text](address)` becomes `text`.
fn unlinked(text: &str) -> String {
    let Some((before, after)) = text.split_once("](") else { return text.to_owned() };
    let (start, label) = before.rsplit_once('[').unwrap_or((before, ""));
    format!("{start}{label}{}", unlinked(after.split_once(')').map_or("", |(_, rest)| rest)))
}
