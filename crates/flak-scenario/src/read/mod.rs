//! TOML, read key by key so that every error can point at its line.

mod fill;
pub(crate) mod near_miss;
mod table;
mod value;

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result};
pub(crate) use table::Table;
pub(crate) use value::Value;

/// A TOML file's path and text.
pub(crate) struct Source {
    pub path: PathBuf,
    text: String,
}

impl Source {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        if path.extension().is_some_and(|it| ["glb", "gltf", "obj"].iter().any(|mesh| it.eq_ignore_ascii_case(mesh))) {
            let hint = "name it in a scenario, as a body's `shape = { mesh = \"FILE\" }`".to_owned();
            return Err(Error::new("this is a mesh, and not TOML").with_hint(hint).in_file(path));
        }
        if bytes.len() > crate::limits::TOML_BYTES {
            return Err(Error::new("the file is larger than the limit of 64 MiB").in_file(path));
        }
        // A byte-order mark makes this read UTF-16.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        // TOML allows neither a lone carriage return nor the Ctrl-Z with which DOS tools end a file.
        let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
        let source = Self { path: path.to_owned(), text };
        // UTF-16 without its mark is valid UTF-8 that is full of zeros.
        match source.text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
            None => Ok(source),
            Some(at) => {
                let error = Error::new("this line is not UTF-8 text").with_hint("save the file as UTF-8".to_owned());
                Err(source.locate(error, at..at))
            }
        }
    }

    pub fn parse(&self) -> Result<Spanned<DeValue<'_>>> {
        match DeTable::parse(&self.text) {
            Ok(root) => Ok(Spanned::new(0..0, DeValue::Table(root.into_inner()))),
            Err(error) => {
                let span = error.span().unwrap_or(0..0);
                let hint = self.syntax_hint(span.clone());
                Err(self.locate(Error::new(format!("not valid TOML: {}", error.message())).with_hint(hint), span))
            }
        }
    }

    /// The mend for the slips that people make most, judged from the line at fault.
    fn syntax_hint(&self, span: Range<usize>) -> Option<String> {
        let (head, tail) = self.text.split_at(self.text.floor_char_boundary(span.start));
        let line = format!("{}{}", head.rsplit('\n').next()?, tail.split('\n').next()?);
        let value = line.split_once('=').map_or("", |(_, value)| value.split('#').next().unwrap_or("").trim());
        let number_first = value.starts_with(|c: char| c.is_ascii_digit());
        let hint = if line.contains(['“', '”', '‘', '’']) {
            "use straight quotes (\"), not curly ones".into()
        } else if line.starts_with("```") {
            "take out the Markdown fence".into()
        } else if line.contains('\u{a0}') {
            "the line has a no-break space: type a plain one".into()
        } else if value.contains('\\') {
            "write a path with / or put it in 'single quotes'".into()
        } else if number_first && value.ends_with(|c: char| c.is_alphabetic()) {
            format!("a number with a unit goes in quotes: \"{value}\"")
        } else if number_first && value.contains(',') {
            "write a number with a decimal point and no commas, and a vector in [square brackets]".into()
        } else if value.starts_with('.') {
            format!("a number starts with a digit: 0{value}")
        } else {
            return None;
        };
        Some(hint)
    }

    pub fn locate(&self, error: Error, span: Range<usize>) -> Error {
        error.in_file(&self.path).at(&self.text, span)
    }
}
