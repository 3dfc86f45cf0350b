//! Where results go. A file appears whole or not at all, and a reader that stops reading is no error.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::failure::Failure;

/// The extensions of what flak reads, which a slip on the command line must not destroy.
const INPUTS: [&str; 16] = [
    "toml", "glb", "gltf", "obj", "mp4", "mkv", "mov", "webm", "avi", "gif", "png", "jpg", "jpeg", "bmp", "tga", "ppm",
];

/// The flags that name a file to write, each with the file if it was given.
pub type Wanted<'a> = [(&'static str, Option<&'a Path>)];

/// Refuses results that would go to one place, over one of the `inputs`, or under the name of one.
pub fn keep_apart(wanted: &Wanted, inputs: &[PathBuf]) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for (flag, path) in wanted.iter().filter_map(|&(flag, path)| Some((flag, path?))) {
        let (place, kind) = (place(path), path.extension().unwrap_or_default());
        let cause = if let Some((other, _)) = taken.iter().find(|(_, other)| *other == place) {
            format!("`{other}` and `{flag}` cannot both go to it")
        } else if place.is_some() && inputs.iter().any(|input| self::place(input) == place) {
            format!("`{flag}` would overwrite what is being read")
        } else if INPUTS.iter().any(|input| kind.eq_ignore_ascii_case(input)) {
            format!("`{flag}` never writes under the name of a scenario, a mesh, a video or an image")
        } else {
            taken.push((flag, place));
            continue;
        };
        return Err(refuse(path, &io::Error::other(cause)));
    }
    Ok(())
}

/// Writes a summary to standard output, or to standard error if a result has gone there.
pub fn summarise(wanted: &Wanted, summary: &str) -> Result<(), Failure> {
    if wanted.iter().any(|(_, path)| path.is_some_and(Output::is_stdout)) {
        remark(summary);
        return Ok(());
    }
    print(summary)
}

/// Writes to standard output.
pub fn print(text: &str) -> Result<(), Failure> {
    Output::create(Path::new("-"))?.fill(text.as_bytes())
}

/// Writes to standard error, without the control characters that a name from a file might hold.
pub fn remark(text: &str) {
    let text = text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    // There is nowhere left to report a failure here.
    _ = io::stderr().write_all(text.as_bytes());
}

/// Says what went wrong, if anything did, and gives the exit status.
pub fn exit_status(outcome: Result<(), Failure>) -> ExitCode {
    let (message, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Check(message)) => (message, 1),
        Err(Failure::Input(message)) => (message, 2),
    };
    remark(&format!("error: {message}\n"));
    ExitCode::from(status)
}

pub fn warn(warning: &str) {
    remark(&format!("warning: {warning}\n"));
}

/// One line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string") + "\n"
}

/// A file that is being written, or standard output for `-`.
pub struct Output {
    path: PathBuf,
    /// `None` once a pipe's reader has gone.
    writer: Option<BufWriter<Box<dyn Write>>>,
    /// The file that is really being written, and the name that it is to take. Until then it has none, so the system
    /// deletes it however the program ends.
    draft: Option<(File, PathBuf)>,
}

impl Output {
    pub fn create(path: &Path) -> Result<Self, Failure> {
        let (writer, draft) = open(path).map_err(|error| refuse(path, &error))?;
        Ok(Self { path: path.to_owned(), writer: Some(BufWriter::with_capacity(1 << 16, writer)), draft })
    }

    /// Whether `path` leads to standard output.
    pub fn is_stdout(path: &Path) -> bool {
        matches!(path.to_str(), Some("-" | "/dev/stdout"))
    }

    pub fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match self.writer.as_mut().map_or(Ok(()), write) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.writer = None,
            other => other.map_err(|error| refuse(&self.path, &error))?,
        }
        Ok(())
    }

    /// Writes all that it is to hold, and finishes it.
    pub fn fill(mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(|writer| writer.write_all(bytes))?;
        self.finish()
    }

    /// Gives the file its name. Until then, any older file of that name is untouched.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.write(Write::flush)?;
        drop(self.writer);
        let Some((draft, name)) = self.draft else { return Ok(()) };
        publish(draft, &name).map_err(|error| refuse(&self.path, &error))
    }
}

type Opened = (Box<dyn Write>, Option<(File, PathBuf)>);

fn open(path: &Path) -> io::Result<Opened> {
    if Output::is_stdout(path) {
        return Ok((Box::new(io::stdout()), None));
    }
    let older = fs::metadata(path).ok();
    // A device or a pipe is written to, not replaced. A folder is refused here.
    if older.as_ref().is_some_and(|older| !older.is_file()) {
        return Ok((Box::new(File::create(path)?), None));
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("it names a folder"));
    }
    if older.as_ref().is_some_and(|older| older.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    // A link stays a link.
    let name = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = name.parent().filter(|folder| folder.is_dir()).ok_or_else(|| io::Error::other("no such folder"))?;
    let draft = tempfile::tempfile_in(folder)?;
    Ok((Box::new(draft.try_clone()?), Some((draft, name))))
}

/// Puts a file that has no name in the place of `name`, with the permissions of any that was there.
fn publish(mut draft: File, name: &Path) -> io::Result<()> {
    let (folder, older) = (name.parent().unwrap_or(name), fs::metadata(name).ok());
    // A rename replaces a file in one step, but needs a name to start from. Only Linux can give one without a copy.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, linkat};
        older.iter().try_for_each(|older| draft.set_permissions(older.permissions()))?;
        let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&draft));
        let link = |path: &Path| Ok(linkat(CWD, &open, CWD, path, AtFlags::SYMLINK_FOLLOW)?);
        if let Ok(linked) = tempfile::Builder::new().prefix(".flak-").make_in(folder, link) {
            return Ok(linked.persist(name)?);
        }
    }
    let mut copy = draft_in(folder)?;
    older.iter().try_for_each(|older| copy.as_file().set_permissions(older.permissions()))?;
    draft.rewind()?;
    io::copy(&mut draft, copy.as_file_mut())?;
    Ok(copy.persist(name).map(drop)?)
}

/// A file that is deleted unless it is given a name.
pub fn draft_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(".flak-").make_in(folder, |path| File::create_new(path))
}

/// The same for paths that lead to the same place.
fn place(path: &Path) -> Option<PathBuf> {
    let unmade = || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    (!Output::is_stdout(path)).then(|| path.canonicalize().ok().or_else(unmade).unwrap_or_else(|| path.to_owned()))
}

fn refuse(path: &Path, error: &io::Error) -> Failure {
    let name = if Output::is_stdout(path) { "standard output".to_owned() } else { format!("`{}`", path.display()) };
    Failure::Input(format!("cannot write {name}: {error}"))
}
