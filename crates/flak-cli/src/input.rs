//! What a scenario's name on the command line stands for.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use flak_scenario::{BuiltIn, FileSystem, Resolver, Scenario};

use crate::failure::Failure;
use crate::output;

/// More than a scenario file may hold.
const MAX_PIPED_BYTES: u64 = 1 << 27;

/// Loads a file, standard input for `-`, or else a built-in scenario, and prints its warnings.
pub fn scenario(name: &Path) -> Result<Scenario, Failure> {
    Source::open(name)?.load_aloud(&[])
}

/// A scenario's name in a report. That gets passed around, so it does not name the folders of whoever made it.
pub fn title(name: &Path) -> String {
    name.file_name().filter(|&name| name != "-").map_or("scenario".into(), |name| name.to_string_lossy().into())
}

/// Splits `KEY=VALUE`.
pub fn assignment(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("it must be a key, then `=`, then what to set it to")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

/// A scenario's files. Each is read once, so an edit during a sweep changes nothing.
pub struct Source {
    path: PathBuf,
    bytes: Vec<u8>,
    built_in: bool,
    /// The includes and meshes so far.
    named: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Source {
    pub fn open(name: &Path) -> Result<Self, Failure> {
        match name.to_str().filter(|name| !name.contains(['.', '/', '\\'])) {
            Some("-") => {
                let mut bytes = Vec::new();
                let read = io::stdin().take(MAX_PIPED_BYTES).read_to_end(&mut bytes);
                read.map_err(|error| Failure::Input(format!("cannot read standard input: {error}")))?;
                Ok(Self { path: "<stdin>".into(), bytes, built_in: false, named: Mutex::default() })
            }
            Some(word) if !name.is_file() => {
                let file = Some(format!("{word}.toml")).filter(|file| Path::new(file).is_file());
                let source = Self::built_in(word).map_err(|error| {
                    let hint = file.as_ref().map(|file| format!("did you mean `{file}`?"));
                    let hint = hint.as_deref().or(error.hint()).unwrap_or("");
                    Failure::Input(format!("`{word}` is neither a file nor a built-in scenario\n help: {hint}"))
                })?;
                file.inspect(|file| {
                    output::warn(&format!("`{word}` is the built-in scenario; for your own, write `{file}`"))
                });
                Ok(source)
            }
            _ => {
                let bytes = FileSystem.read(name).map_err(|error| {
                    let why =
                        if error.kind() == io::ErrorKind::NotFound { "no such file".into() } else { error.to_string() };
                    Failure::Input(format!("cannot read `{}`: {why}", name.display()))
                })?;
                if bytes.starts_with(b"flakplay") {
                    let name = name.display();
                    return Err(Failure::Input(format!(
                        "`{name}` is a recording\n help: play it with `flak replay {name}`"
                    )));
                }
                Ok(Self { path: name.to_owned(), bytes, built_in: false, named: Mutex::default() })
            }
        }
    }

    pub fn built_in(name: &str) -> Result<Self, flak_scenario::Error> {
        if !Scenario::BUILT_IN.contains(&name) {
            Scenario::built_in(name)?;
        }
        let path = PathBuf::from(format!("{name}.toml"));
        let bytes = BuiltIn.read(&path).unwrap_or_default();
        Ok(Self { path, bytes, built_in: true, named: Mutex::default() })
    }

    /// The scenario, with other values for some of its keys.
    pub fn load(&self, changes: &[(String, String)]) -> Result<Scenario, Failure> {
        let changes: Vec<_> = changes.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        Ok(Scenario::with_changes(&self.path, &self.bytes, self, &changes)?)
    }

    /// As [`load`](Self::load), and prints its warnings.
    pub fn load_aloud(&self, changes: &[(String, String)]) -> Result<Scenario, Failure> {
        let scenario = self.load(changes)?;
        scenario.warnings().iter().for_each(|warning| output::warn(warning));
        Ok(scenario)
    }

    /// The files on disk that it has read so far.
    pub fn paths(&self) -> Vec<PathBuf> {
        let named = self.named.lock().expect("no reader panics");
        std::iter::once(&self.path).chain(named.keys()).filter(|_| !self.built_in).cloned().collect()
    }

    /// Its own file, and then each that it has named so far.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let named = self.named.lock().expect("no reader panics").clone();
        std::iter::once((self.path.clone(), self.bytes.clone())).chain(named).collect()
    }
}

impl Resolver for &Source {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let mut named = self.named.lock().expect("no reader panics");
        if !named.contains_key(path) {
            named.insert(path.to_owned(), if self.built_in { BuiltIn.read(path) } else { FileSystem.read(path) }?);
        }
        Ok(named[path].clone())
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        if self.built_in { BuiltIn.identity(path) } else { FileSystem.identity(path) }
    }
}
