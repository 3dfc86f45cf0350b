//! A file and all that it includes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::DeValue;
use typed_arena::Arena;

use crate::error::{Error, Result};
use crate::limits::INCLUDE_DEPTH;
use crate::read::{Source, Table, Value};
use crate::resolver::{Resolver, beside, fetch};

const FORMAT: u64 = 1;

/// Owns the text of the files.
pub(super) type Store = Arena<Source>;

/// The top table of each file, once, with every file after those that it includes.
pub(super) fn gather<'a>(
    path: &Path,
    bytes: &[u8],
    resolver: &mut dyn Resolver,
    store: &'a Store,
) -> Result<Files<'a>> {
    let mut gatherer = Gatherer { resolver, store, open: Vec::new(), seen: BTreeSet::new(), files: Vec::new() };
    gatherer.visit(path, bytes)?;
    Ok(Files(gatherer.files))
}

/// Parsed files.
pub(super) struct Files<'a>(Vec<(&'a Source, Spanned<DeValue<'a>>)>);

impl<'a> Files<'a> {
    pub fn change(&mut self, key: &str, value: &'a str) -> Result<()> {
        super::change::apply(self.0.iter_mut().map(|(_, root)| root).collect(), key, value)
    }

    pub fn tables(&self) -> Result<Vec<Table<'_>>> {
        self.0.iter().map(|(source, root)| top(source, root)).collect()
    }
}

/// A newer format is refused as that, before its keys can be called unknown.
fn top<'a>(source: &'a Source, root: &'a Spanned<DeValue<'a>>) -> Result<Table<'a>> {
    let root = Value::root(source, root);
    if let Some(format) = root.entries()?.into_iter().find(|entry| entry.key == "format") {
        let number = format.whole(u64::MAX)?;
        if number != FORMAT {
            return Err(format.refuse(format_args!("is {number}, but this version of flak reads format {FORMAT}")));
        }
    }
    root.table()
}

struct Gatherer<'a, 'r> {
    resolver: &'r mut dyn Resolver,
    store: &'a Store,
    /// The identity and path of each file that is still being read.
    open: Vec<(PathBuf, PathBuf)>,
    seen: BTreeSet<PathBuf>,
    files: Vec<(&'a Source, Spanned<DeValue<'a>>)>,
}

impl Gatherer<'_, '_> {
    fn visit(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let source = &*self.store.alloc(Source::new(path, bytes)?);
        let root = source.parse()?;
        self.open.push((self.resolver.identity(path), path.to_owned()));
        for include in top(source, &root)?.list("include") {
            let path = beside(path, include.string()?);
            let identity = self.resolver.identity(&path);
            if let Some(first) = self.open.iter().position(|(open, _)| *open == identity) {
                let chain = self.open[first..].iter().map(|(_, path)| path).chain([&path]);
                let chain: Vec<_> = chain.map(|path| path.display().to_string()).collect();
                return Err(include.locate(Error::new(format!("include cycle: {}", chain.join(" -> ")))));
            }
            if self.open.len() > INCLUDE_DEPTH {
                return Err(include.refuse(format_args!("goes more than {INCLUDE_DEPTH} files deep")));
            }
            if self.seen.insert(identity) {
                let bytes = fetch(self.resolver, &path).map_err(|error| include.locate(error))?;
                self.visit(&path, &bytes)?;
            }
        }
        self.open.pop();
        self.files.push((source, root));
        Ok(())
    }
}
