//! Every key that a file may have. The reader refuses any other, and the JSON Schema is written from the same lists.
//!
//! A field of one of flak's definitions is a key by itself, with its unit and its doc. A line here adds a key that
//! only files have, or says that a field is read by hand.

mod ammo;
mod bodies;
mod file;
mod guns;
#[cfg(test)]
mod schema;

use flak::fields::{Field, Kind};

pub(crate) use bodies::{MESH_OPTIONS, PHYSICS, SHAPE_KINDS, TRAITS};
pub(crate) use file::FILE;

/// The JSON types that a value may have, a bit for each.
pub(crate) type Types = u8;
const FLAG: Types = 1;
const TEXT: Types = 2;
/// A number may be written as text, with its unit.
const NUMBER: Types = 4 | TEXT;
const LIST: Types = 8;
const TABLE: Types = 16;

/// The keys of a table.
#[derive(Clone, Copy)]
pub(crate) enum Keys {
    /// Those read by hand, and then those of each of the others. The first of a name counts.
    Listed(&'static [Key], &'static [Keys]),
    /// The fields of a definition, other than those named.
    Fields(&'static [Field], &'static [&'static str]),
    /// Names of the user's own, each of a table with these keys.
    Named(&'static Keys),
}

#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the schema reads the types and the doc"))]
pub(crate) struct Key {
    pub name: &'static str,
    types: Types,
    /// If it is empty, the field of the same name gives it.
    doc: &'static str,
    /// The keys of its table, or of each in its list.
    pub inner: Keys,
    /// The words that it takes.
    pub words: &'static [&'static str],
    /// The field that it sets, if it is not read by hand.
    pub field: Option<&'static Field>,
}

/// Declares tables, each as `NAME = Definition - field + OTHER_TABLE { key: TYPES => INNER_TABLE, "doc"; }`.
///
/// `- field` leaves a field out. `["word", …]` after a key's types lists the words that it takes. A table does not
/// compile if it has a field that is neither left out, nor listed, nor of a type that can be read without help.
macro_rules! tables {
    ($($table:ident = $($definition:ident $(- $without:ident)*),* $(+ $other:ident)* {
        $($name:ident: $($types:ident)|+ $([$($word:literal),*])? $(=> $inner:expr)? $(, $doc:literal)?;)*
    })*) => {$(
        pub(crate) const $table: Keys = Keys::Listed(
            &[$(Key {
                name: stringify!($name),
                types: $($crate::grammar::$types)|+,
                doc: concat!($($doc)?),
                inner: [$($inner,)? Keys::NONE][0],
                words: &[$($($word),*)?],
                field: None,
            }),*],
            &[
                $(Keys::Fields(<flak::$definition as flak::fields::Definition>::FIELDS, &[$(stringify!($without)),*]),)*
                $($other,)*
            ],
        );
        const _: () = $table.check(&[]);
    )*};
}
use tables;

impl Key {
    fn of(field: &'static Field) -> Self {
        let (types, inner) = match field.kind {
            Kind::Number | Kind::Count | Kind::Whole => (NUMBER, Keys::NONE),
            Kind::Pair => (NUMBER | LIST, Keys::NONE),
            Kind::Flag => (FLAG, Keys::NONE),
            Kind::Text => (TEXT, Keys::NONE),
            Kind::Vector | Kind::Other => (LIST, Keys::NONE),
            Kind::Table(fields) => (TABLE, Keys::Fields(fields, &[])),
        };
        let types = if field.optional { types | FLAG } else { types };
        Self { name: field.name, types, doc: field.doc, inner, words: &[], field: Some(field) }
    }
}

impl Keys {
    pub const NONE: Self = Self::Listed(&[], &[]);

    /// The first key that is `wanted`.
    fn search(self, wanted: &mut impl FnMut(&'static str) -> bool) -> Option<Key> {
        match self {
            Self::Listed(own, others) => (own.iter().copied().find(|key| wanted(key.name)))
                .or_else(|| others.iter().find_map(|other| other.search(wanted))),
            Self::Fields(fields, without) => {
                fields.iter().find(|field| !without.contains(&field.name) && wanted(field.name)).map(Key::of)
            }
            Self::Named(_) => None,
        }
    }

    pub fn find(self, name: &str) -> Option<Key> {
        self.search(&mut |own| own == name)
    }

    pub fn names(self) -> Vec<&'static str> {
        let mut names = Vec::new();
        self.search(&mut |name| {
            names.extend((!names.contains(&name)).then_some(name));
            false
        });
        names
    }

    /// Stops the build at a field that nothing reads.
    const fn check(self, by_hand: &[Key]) {
        let mut place = 0;
        match self {
            Self::Listed(own, others) => {
                while place < others.len() {
                    others[place].check(own);
                    place += 1;
                }
            }
            Self::Fields(fields, without) => {
                while place < fields.len() {
                    let (Field { name, kind, .. }, mut other, mut is_known) = (&fields[place], 0, false);
                    while other < without.len() + by_hand.len() {
                        let known =
                            if other < without.len() { without[other] } else { by_hand[other - without.len()].name };
                        (is_known, other) =
                            (is_known || known.as_bytes().eq_ignore_ascii_case(name.as_bytes()), other + 1);
                    }
                    match kind {
                        Kind::Other if !is_known => panic!("{}", *name),
                        Kind::Table(inner) if !is_known => Self::Fields(inner, &[]).check(&[]),
                        _ => {}
                    }
                    place += 1;
                }
            }
            Self::Named(_) => {}
        }
    }
}
