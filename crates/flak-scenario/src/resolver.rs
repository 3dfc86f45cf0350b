use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::limits::FILE_BYTES;

/// Fetches the files that a scenario names: includes, meshes and their buffers.
///
/// A closure is a resolver, so a game can serve files from its own archive:
///
/// ```
/// use std::{io, path::Path};
///
/// let archive = |path: &Path| match path.to_str() {
///     Some("arsenal.toml") => Ok(b"[ammo.bolt]\nmass = 1\ndiameter = 0.1\nspeed = 50".to_vec()),
///     _ => Err(io::ErrorKind::NotFound.into()),
/// };
/// let definitions = flak_scenario::Definitions::load("arsenal.toml", archive)?;
/// assert_eq!(definitions.ammo("bolt")?.speed, 50.0);
/// # Ok::<(), flak_scenario::Error>(())
/// ```
pub trait Resolver {
    /// The bytes of a file. `path` is already joined to the folder of the file that names it.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// One spelling for all the paths that lead to the same file. By default, `path` without its `.` and `..`.
    fn identity(&mut self, path: &Path) -> PathBuf {
        tidy(path)
    }
}

impl<F: FnMut(&Path) -> io::Result<Vec<u8>>> Resolver for F {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self(&tidy(path))
    }
}

/// The resolver that reads from disk, files of up to 1 GiB.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileSystem;

impl Resolver for FileSystem {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let too_large = || io::Error::other("it is larger than the limit of 1 GiB");
        let file = File::open(path)?;
        if file.metadata()?.len() > FILE_BYTES as u64 {
            return Err(too_large());
        }
        // A pipe has no length to check.
        let mut bytes = Vec::new();
        file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| tidy(path))
    }
}

/// The resolver for the files that are compiled in: `NAME.toml` for each of
/// [`Scenario::BUILT_IN`](crate::Scenario::BUILT_IN), and those that they name.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn;

impl Resolver for BuiltIn {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        crate::built_in::read(&tidy(path))
    }
}

/// The path that `file` means by `name`, which may be written with either kind of slash.
pub(crate) fn beside(file: &Path, name: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"))
}

/// Reads a file, with an error that names it.
pub(crate) fn fetch(resolver: &mut dyn Resolver, path: &Path) -> crate::error::Result<Vec<u8>> {
    resolver.read(path).map_err(|error| {
        let why = if error.kind() == io::ErrorKind::NotFound { "no such file".into() } else { error.to_string() };
        crate::Error::new(format!("cannot read `{}`: {why}", path.display()))
    })
}

fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            other => tidy.push(other),
        }
    }
    tidy
}
