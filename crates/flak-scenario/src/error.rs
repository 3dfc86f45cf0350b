use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a file or a value was refused, and where.
///
/// It prints as `file:line:column: cause`, then the line itself and any hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Details {
    cause: String,
    hint: Option<String>,
    file: Option<PathBuf>,
    excerpt: Option<Excerpt>,
}

/// The part of a line that is at fault, with what stands on either side of it.
#[derive(Clone, Debug, PartialEq)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    fault: String,
    after: String,
}

/// The most characters of a long line that are shown before the fault, of it, and after it.
const SHOWN: usize = 60;

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), ..Details::default() }))
    }

    pub(crate) fn long_name() -> Self {
        Self::new(format!("a name or a path is longer than the limit of {} bytes", crate::limits::NAME))
    }

    /// For a `cause` that comes of a file with no `duration`.
    pub(crate) fn no_duration(cause: &str) -> Self {
        Self::new(cause).with_hint("add one at the top of the file, such as `duration = 2`".to_owned())
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Option<String>>) -> Self {
        self.0.hint = hint.into();
        self
    }

    /// Puts what was being read in front of the cause.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.cause = format!("{subject}: {}", self.0.cause);
        self
    }

    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.0.file = Some(file.to_owned());
        self
    }

    /// Points at the bytes `span` of `text`.
    pub(crate) fn at(mut self, text: &str, span: Range<usize>) -> Self {
        let (head, rest) = text.split_at(text.floor_char_boundary(span.start));
        let before: Vec<char> = head.rsplit('\n').next().unwrap_or("").chars().collect();
        let rest = rest.lines().next().unwrap_or("");
        let (fault, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cut = |part: &str| part.chars().take(SHOWN).map(printable).collect::<String>();
        self.0.excerpt = Some(Excerpt {
            line: head.matches('\n').count() + 1,
            column: before.len() + 1,
            before: before[before.len().saturating_sub(SHOWN)..].iter().copied().map(printable).collect(),
            fault: cut(fault),
            after: if fault.chars().count() > SHOWN { String::new() } else { cut(after) },
        });
        self
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What would mend it, such as the key that was probably meant.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, hint, file, excerpt } = &*self.0;
        match (file, excerpt) {
            (Some(file), Some(at)) => write!(f, "{}:{}:{}: ", file.display(), at.line, at.column)?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, _) => {}
        }
        f.write_str(cause)?;
        if let Some(Excerpt { line, before, fault, after, .. }) = excerpt {
            let indent = " ".repeat(before.chars().count());
            let marks = "^".repeat(fault.chars().count().max(1));
            write!(f, "\n{line:>5} | {before}{fault}{after}\n      | {indent}{marks}")?;
        }
        if let Some(hint) = hint {
            write!(f, "\n help: {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<flak::Error> for Error {
    fn from(error: flak::Error) -> Self {
        Self::new(error.to_string())
    }
}
