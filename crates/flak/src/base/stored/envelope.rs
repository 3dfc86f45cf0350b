//! A file's header and checksum. Their layout never changes, so any version can say why it cannot read a file.
//!
//! | bytes | what |
//! |---|---|
//! | 8 | `flaksnap`, `flakplay` or `flakweap` |
//! | 3 × 2 | the version of flak that wrote it |
//! | 8 | the length of the file |
//! | | three lists: the contents, the shapes, and the layouts of records |
//! | 4 | the CRC-32 of all before it |
//!
//! Numbers here are little-endian.

use std::ops::Range;
use std::sync::Arc;

use super::Asset;
use super::read::{Flaw, Names, Read, Reader, Token, Value, check_names, flaw};
use super::write::{Layout, Writer};
use crate::base::{Error, Fault, Result};

const HEADER: usize = 22;
const CHECKSUM: usize = 4;

const fn number(digits: &str) -> u16 {
    match u16::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("a version is three numbers"),
    }
}

pub(crate) const RELEASE: [u16; 3] = [
    number(env!("CARGO_PKG_VERSION_MAJOR")),
    number(env!("CARGO_PKG_VERSION_MINOR")),
    number(env!("CARGO_PKG_VERSION_PATCH")),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Snapshot,
    Replay,
    Weapon,
}

impl FileKind {
    pub fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Snapshot => b"flaksnap",
            Self::Replay => b"flakplay",
            Self::Weapon => b"flakweap",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Snapshot => "snapshot",
            Self::Replay => "replay",
            Self::Weapon => "saved weapon",
        }
    }

    fn refuse<T>(self, fault: Fault, problem: impl std::fmt::Display) -> Result<T> {
        Err(Error::Unreadable { fault, problem: format!("the {} {problem}", self.name()) })
    }

    pub fn corrupt(self, flaw: &Flaw) -> Error {
        Error::Unreadable { fault: Fault::Corrupt, problem: format!("the {} is corrupt: {flaw}", self.name()) }
    }
}

impl Writer {
    /// A file whose contents are the values written so far. It only names the shapes that are `shared`.
    pub fn finish(mut self, kind: FileKind, shared: impl Fn(u64) -> bool) -> Vec<u8> {
        let contents = std::mem::take(&mut self.bytes);
        self.bytes.reserve(contents.len() + 4096);
        self.bytes.extend(kind.magic().iter().copied().chain(RELEASE.into_iter().flat_map(u16::to_le_bytes)));
        self.bytes.resize(HEADER, 0);
        self.head(super::wire::LIST, contents.len() as u64);
        self.bytes.extend(contents);
        let shapes = std::mem::take(&mut self.shapes);
        self.list(|out| {
            for shape in &shapes {
                if shared(shape.fingerprint()) { _ = out.add(&shape.fingerprint()) } else { shape.write_contents(out) }
            }
        });
        let layouts = std::mem::take(&mut self.layouts);
        self.list(|out| {
            for layout in layouts {
                out.list(|out| [&layout.name].into_iter().chain(layout.fields).for_each(|name| out.text(name)));
            }
        });
        let mut bytes = self.bytes;
        let length = (bytes.len() + CHECKSUM) as u64;
        bytes[HEADER - 8..HEADER].copy_from_slice(&length.to_le_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

/// A file that has passed its checksum, with the tables that its values refer to.
#[derive(Debug, Default)]
pub(crate) struct File {
    /// The version of flak that wrote it, for a migration to go by.
    pub release: [u16; 3],
    /// Where its contents are among its bytes.
    pub contents: Range<usize>,
    pub(super) layouts: Vec<Names>,
    pub shapes: Vec<Arc<dyn Asset>>,
}

impl File {
    /// The tables for what has been written so far.
    pub(super) fn of(out: &Writer) -> Self {
        let names = |layout: &&Layout| Names {
            name: layout.name.to_owned(),
            fields: layout.fields.iter().map(|&field| field.to_owned()).collect(),
        };
        let layouts = out.layouts.iter().map(names).collect();
        Self { release: RELEASE, contents: 0..out.bytes.len(), layouts, shapes: out.shapes.clone() }
    }

    /// `shared` finds a shape that the file only names, by its fingerprint, and `whole` reads any other.
    pub fn open(
        kind: FileKind,
        bytes: &[u8],
        shared: impl Fn(u64) -> Option<Arc<dyn Asset>>,
        whole: fn(Value) -> Read<Arc<dyn Asset>>,
    ) -> Result<Self> {
        let mut file = Self { release: check(kind, bytes)?, ..Self::default() };
        let (body, blank) = (&bytes[HEADER..bytes.len() - CHECKSUM], Self::default());
        let (shapes, mut missing) = (file.index(&Reader::new(&blank), body).map_err(|flaw| kind.corrupt(&flaw))?, 0);
        let (reader, mut read) = (Reader::new(&file), Vec::new());
        let all = reader.next(&mut &body[shapes..]).and_then(|shapes| {
            shapes.each(|shape| {
                match shape.item {
                    Token::Whole(_) => shared(shape.read()?).map_or_else(|| missing += 1, |shape| read.push(shape)),
                    _ => read.push(whole(shape)?),
                }
                Ok(())
            })
        });
        all.map_err(|flaw| kind.corrupt(&flaw.under("shapes")))?;
        if missing > 0 {
            let problem = format_args!("leaves out {missing} of a level's shapes, and was not given that level");
            return kind.refuse(Fault::OtherLevel, problem);
        }
        Ok(Self { shapes: read, ..file })
    }

    /// Finds the contents and reads the layouts. Returns where in `body` the shapes start.
    fn index<'a>(&mut self, reader: &'a Reader<'a>, body: &'a [u8]) -> Read<usize> {
        let mut rest = body;
        let Token::List(contents) = reader.next(&mut rest)?.item else { return Err(flaw("it has no contents")) };
        let shapes = body.len() - rest.len();
        self.contents = HEADER + shapes - contents.len()..HEADER + shapes;
        reader.next(&mut rest)?;
        reader.next(&mut rest)?.each(|layout| {
            let names: Vec<String> = layout.read()?;
            let (name, fields) = names.split_at_checked(1).ok_or_else(|| flaw("a layout has no name"))?;
            check_names(name).and(check_names(fields))?;
            self.layouts.push(Names { name: name[0].clone(), fields: fields.to_vec() });
            Ok(())
        })?;
        Ok(shapes)
    }
}

/// The version that wrote a file, if it is whole and of this kind.
fn check(kind: FileKind, bytes: &[u8]) -> Result<[u16; 3]> {
    let held = bytes.len();
    if !kind.magic().starts_with(&bytes[..held.min(8)]) {
        let other = [FileKind::Snapshot, FileKind::Replay, FileKind::Weapon]
            .into_iter()
            .find(|other| bytes.starts_with(other.magic()));
        let problem = match other {
            Some(other) => format!("this is a {}, not a {}", other.name(), kind.name()),
            None => format!("this is not a flak {}", kind.name()),
        };
        return Err(Error::Unreadable { fault: Fault::Foreign, problem });
    } else if held < HEADER + CHECKSUM {
        return kind.refuse(Fault::CutOff, format_args!("is cut off after {held} bytes"));
    }
    let release = [8, 10, 12].map(|at| u16::from_le_bytes([bytes[at], bytes[at + 1]]));
    if release > RELEASE {
        let [theirs, ours] = [release, RELEASE].map(|[major, minor, patch]| format!("{major}.{minor}.{patch}"));
        return kind.refuse(Fault::Newer, format_args!("is from flak {theirs}, which is newer than this one, {ours}"));
    }
    let length = u64::from_le_bytes(std::array::from_fn(|index| bytes[HEADER - 8 + index]));
    let (summed, checksum) = bytes.split_at(held - CHECKSUM);
    if (held as u64) < length {
        kind.refuse(Fault::CutOff, format_args!("is cut off after {held} of its {length} bytes"))
    } else if held as u64 > length {
        kind.refuse(Fault::Corrupt, format_args!("is corrupt: it has {held} bytes, and should have {length}"))
    } else if crc32fast::hash(summed).to_le_bytes() != checksum {
        kind.refuse(Fault::Corrupt, "is corrupt: its checksum is wrong")
    } else {
        Ok(release)
    }
}
