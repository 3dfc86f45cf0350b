//! Bytes into values. Nothing in them is trusted.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use super::envelope::File;
use super::{Bounded, Stored, wire};
use crate::base::{Error, PartId, limits};

/// What is wrong with a file, and where in it.
#[derive(Debug)]
pub(crate) struct Flaw {
    /// Such as `.bodies.slots[3].health`.
    path: String,
    problem: String,
}

pub(crate) type Read<T = ()> = Result<T, Box<Flaw>>;

#[cold]
pub(crate) fn flaw(problem: impl fmt::Display) -> Box<Flaw> {
    Box::new(Flaw { path: String::new(), problem: problem.to_string() })
}

impl Flaw {
    /// The same flaw, seen from one step farther out.
    #[cold]
    pub fn under(mut self: Box<Self>, step: impl fmt::Display) -> Box<Self> {
        self.path = format!("{step}{}", self.path);
        self
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.trim_start_matches('.') {
            "" => f.write_str(&self.problem),
            path => write!(f, "in `{path}`, {}", self.problem),
        }
    }
}

impl From<Error> for Box<Flaw> {
    fn from(error: Error) -> Self {
        flaw(error)
    }
}

/// The field names of a record, as a file gives them.
#[derive(Debug, Default)]
pub(crate) struct Names {
    pub name: String,
    pub fields: Vec<String>,
}

/// For names that values are found by. Looking for one goes through them all, and one that stood twice would be found
/// twice, which doubles the work of a comparison at every depth.
pub(crate) fn check_names(names: &[String]) -> Read {
    const MOST: usize = 1000;
    let mut seen = BTreeSet::new();
    if names.len() <= MOST && names.iter().all(|name| name.len() <= limits::NAME && seen.insert(name)) {
        return Ok(());
    }
    Err(flaw("fields are too many, or a name is too long or stands twice"))
}

/// What must exist for the handles read so far to be valid. The state's own check verifies it.
#[derive(Clone, Default)]
pub(crate) struct Needs {
    /// How many of each there must be.
    pub materials: usize,
    pub ammo: usize,
    pub versions: usize,
    pub parts: Vec<PartId>,
}

/// Reads one value of a file.
pub(crate) struct Reader<'a> {
    pub file: &'a File,
    /// The world's time, once its clock has been read.
    pub now: Cell<f64>,
    pub needs: RefCell<Needs>,
    /// What is read is only shown, so its numbers may be anything.
    pub lax: Cell<bool>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Token<'a> {
    Nothing,
    Bool(bool),
    Whole(i128),
    Float(f64),
    Text(&'a str),
    List(&'a [u8]),
    Record(&'a Names, &'a [u8]),
    Shape(u64),
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub reader: &'a Reader<'a>,
    pub item: Token<'a>,
}

fn take<'a>(bytes: &mut &'a [u8], len: u64) -> Read<&'a [u8]> {
    let taken = usize::try_from(len).ok().and_then(|len| bytes.split_off(..len));
    taken.ok_or_else(|| flaw("a value runs past its end"))
}

fn fixed<const N: usize>(bytes: &mut &[u8]) -> Read<[u8; N]> {
    take(bytes, N as u64).map(|bytes| std::array::from_fn(|index| bytes[index]))
}

fn varint(bytes: &mut &[u8]) -> Read<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let [byte] = fixed(bytes)?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(flaw("a number is too long"))
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a File) -> Self {
        Self { file, now: Cell::new(0.0), needs: RefCell::default(), lax: Cell::new(false) }
    }

    /// Takes the first value off `bytes`. Whatever it holds, that takes no time.
    pub fn next(&'a self, bytes: &mut &'a [u8]) -> Read<Value<'a>> {
        let head = varint(bytes)?;
        let item = match (head & 7, head >> 3) {
            (wire::PLAIN, wire::NOTHING) => Token::Nothing,
            (wire::PLAIN, wire::FALSE) => Token::Bool(false),
            (wire::PLAIN, wire::TRUE) => Token::Bool(true),
            (wire::PLAIN, wire::ZERO) => Token::Float(0.0),
            (wire::PLAIN, wire::F32) => Token::Float(f32::from_le_bytes(fixed(bytes)?).into()),
            (wire::PLAIN, wire::F64) => Token::Float(f64::from_le_bytes(fixed(bytes)?)),
            (wire::PLAIN, wire::U64) => Token::Whole(u64::from_le_bytes(fixed(bytes)?).into()),
            (wire::WHOLE, n) => Token::Whole(n.into()),
            (wire::NEGATIVE, n) => Token::Whole(-1 - i128::from(n)),
            (wire::TEXT, n) => Token::Text(str::from_utf8(take(bytes, n)?).map_err(flaw)?),
            (wire::LIST, n) => Token::List(take(bytes, n)?),
            (wire::RECORD, n) => {
                let mut fields = take(bytes, n)?;
                let names = usize::try_from(varint(&mut fields)?).ok().and_then(|number| self.file.layouts.get(number));
                Token::Record(names.ok_or_else(|| flaw("a record has no layout"))?, fields)
            }
            (wire::SHAPE, n) => Token::Shape(n),
            _ => return Err(flaw("a value is of no known kind")),
        };
        Ok(Value { reader: self, item })
    }

    /// The values in `bytes`, up to the first that is flawed.
    pub fn values(&'a self, mut bytes: &'a [u8]) -> impl Iterator<Item = Read<Value<'a>>> + Clone {
        std::iter::from_fn(move || (!bytes.is_empty()).then(|| self.next(&mut bytes).inspect_err(|_| bytes = &[])))
    }
}

impl<'a> Value<'a> {
    pub fn read<T: Stored>(self) -> Read<T> {
        T::read(self)
    }

    #[cold]
    pub fn is_not<T>(self, wanted: &str) -> Read<T> {
        Err(flaw(format_args!("{wanted} is missing")))
    }

    pub fn items(self) -> Read<impl Iterator<Item = Read<Value<'a>>> + Clone> {
        if let Token::List(bytes) = self.item { Ok(self.reader.values(bytes)) } else { self.is_not("a list") }
    }

    /// Reads each item of a list in turn.
    pub fn each(self, mut read: impl FnMut(Value<'a>) -> Read) -> Read {
        (self.items()?.enumerate()).try_for_each(|(index, item)| {
            item.and_then(&mut read).map_err(|flaw| flaw.under(format_args!("[{index}]")))
        })
    }

    pub fn record(self) -> Read<Record<'a>> {
        let Token::Record(names, bytes) = self.item else { return self.is_not("a record") };
        Ok(Record { reader: self.reader, names, bytes, next: 0, rest: bytes })
    }
}

/// The fields of a struct or a variant. Looking them up is fastest in the order in which they were written.
pub(crate) struct Record<'a> {
    reader: &'a Reader<'a>,
    pub names: &'a Names,
    bytes: &'a [u8],
    /// The field after the last that was asked for, and the bytes from there.
    next: usize,
    rest: &'a [u8],
}

impl<'a> Record<'a> {
    pub fn find(&mut self, field: &str) -> Read<Option<Value<'a>>> {
        if self.names.fields.get(self.next).is_none_or(|next| next != field) {
            let Some(place) = self.names.fields.iter().position(|name| name == field) else { return Ok(None) };
            (self.next, self.rest) = (place, self.bytes);
            (0..place).try_for_each(|_| self.reader.next(&mut self.rest).map(drop))?;
        }
        self.next += 1;
        self.reader.next(&mut self.rest).map(Some)
    }

    /// A field, or `default` if the file is from before there was one.
    pub fn get_or<T: Stored>(&mut self, field: &str, default: impl FnOnce() -> Option<T>) -> Read<T> {
        match self.find(field)? {
            Some(value) => T::read(value).map_err(|flaw| flaw.under(format_args!(".{field}"))),
            None => default().or_else(T::absent).ok_or_else(|| flaw(format_args!("`{field}` is missing"))),
        }
    }

    pub fn get<T: Stored>(&mut self, field: &str) -> Read<T> {
        self.get_or(field, || None)
    }

    pub fn hold(&self, field: &str, value: &impl Bounded, range: RangeInclusive<f64>) -> Read {
        if self.reader.lax.get() || value.is_within(&range) {
            return Ok(());
        }
        Err(flaw(format_args!("`{field}` must be from {:e} to {:e}", range.start(), range.end())))
    }

    #[cold]
    pub fn is_unknown<T>(&self, of: &str) -> Read<T> {
        Err(flaw(format_args!("{:?} is no kind of {of}", self.names.name)))
    }
}
