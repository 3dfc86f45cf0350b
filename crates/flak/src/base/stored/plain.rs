//! The stored form of numbers, text and containers.

use std::collections::{BTreeMap, VecDeque};
use std::num::{NonZeroU32, NonZeroU64};
use std::sync::Arc;

use super::read::{Read, Token, Value, flaw};
use super::write::Writer;
use super::{Stored, bounds, wire};
use crate::base::{Rotation, Vec3};

/// The most memory that the empty slots of one list may take. Each is a byte in a file, and up to hundreds when read.
const EMPTY_SLOT_BYTES: u64 = 4 << 30;

impl Stored for bool {
    fn write(&self, out: &mut Writer) {
        out.plain(if *self { wire::TRUE } else { wire::FALSE }, &[]);
    }

    fn read(value: Value) -> Read<Self> {
        if let Token::Bool(is) = value.item { Ok(is) } else { value.is_not("true or false") }
    }
}

/// Any width reads any other, if the number fits.
macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn write(&self, out: &mut Writer) {
                match *self as i128 {
                    number @ ..0 => out.head(wire::NEGATIVE, (-1 - number) as u64),
                    number if number >> 53 == 0 => out.head(wire::WHOLE, number as u64),
                    number => out.plain(wire::U64, &(number as u64).to_le_bytes()),
                }
            }

            fn read(value: Value) -> Read<Self> {
                let Token::Whole(number) = value.item else { return value.is_not("a whole number") };
                Self::try_from(number).map_err(|_| flaw(format_args!("{number} is out of range")))
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i32);

impl Stored for f64 {
    fn write(&self, out: &mut Writer) {
        match *self as f32 {
            _ if self.to_bits() == 0 => out.plain(wire::ZERO, &[]),
            short if f64::from(short) == *self => out.plain(wire::F32, &short.to_le_bytes()),
            _ => out.plain(wire::F64, &self.to_le_bytes()),
        }
    }

    fn read(value: Value) -> Read<Self> {
        match value.item {
            Token::Float(number) if value.reader.lax.get() || !number.is_nan() => Ok(number),
            Token::Whole(number) => Ok(number as f64),
            _ => value.is_not("a number"),
        }
    }
}

impl Stored for String {
    fn write(&self, out: &mut Writer) {
        out.text(self);
    }

    fn read(value: Value) -> Read<Self> {
        if let Token::Text(text) = value.item { Ok(text.to_owned()) } else { value.is_not("text") }
    }
}

impl<T: Stored> Stored for Option<T> {
    const OPTIONAL: bool = true;

    fn write(&self, out: &mut Writer) {
        match self {
            None => out.plain(wire::NOTHING, &[]),
            Some(item) if T::OPTIONAL => out.each([item]),
            Some(item) => item.write(out),
        }
    }

    fn read(value: Value) -> Read<Self> {
        match value.item {
            Token::Nothing => Ok(None),
            _ if T::OPTIONAL => value.read().map(|[item]: [T; 1]| Some(item)),
            _ => value.read().map(Some),
        }
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, out: &mut Writer) {
        out.each(self);
    }

    fn read(value: Value) -> Read<Self> {
        if T::OPTIONAL {
            let empty = value.items()?.flatten().filter(|item| matches!(item.item, Token::Nothing)).count();
            if empty as u64 * size_of::<T>() as u64 > EMPTY_SLOT_BYTES {
                return Err(flaw(format_args!("{empty} empty slots are more than a world can have")));
            }
        }
        let mut items = Self::new();
        value.each(|item| {
            items.try_reserve(1).map_err(|_| flaw("a list is too long for this machine's memory"))?;
            item.read().map(|item| items.push(item))
        })?;
        Ok(items)
    }

    fn absent() -> Option<Self> {
        Some(Self::new())
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn write(&self, out: &mut Writer) {
        out.each(self);
    }

    fn read(value: Value) -> Read<Self> {
        let (mut items, mut places) = (value.items()?, [const { None }; N]);
        for place in &mut places {
            *place = Some(items.next().map_or_else(|| value.is_not("an item of a list"), |item| item?.read())?);
        }
        match items.next() {
            None => Ok(places.map(|item| item.expect("each place was filled"))),
            Some(_) => Err(flaw(format_args!("a list has more than {N} items"))),
        }
    }
}

macro_rules! tuples {
    ($(($($type:ident $index:tt),*))*) => {$(
        impl<$($type: Stored),*> Stored for ($($type,)*) {
            fn write(&self, out: &mut Writer) {
                out.list(|out| {$(self.$index.write(out);)*});
            }

            fn read(value: Value) -> Read<Self> {
                let mut items = value.items()?;
                let mut next = || items.next().unwrap_or_else(|| value.is_not("an item of a list"));
                Ok(($(next()?.read::<$type>()?,)*))
            }
        }
    )*};
}
tuples!((A 0, B 1)(A 0, B 1, C 2));

/// Stores each type as another. `$value` is that other when it is read.
macro_rules! stored_as {
    ($([$($generics:tt)*] $type:ty as $other:ty: |$own:ident, $out:ident| $write:expr, |$value:pat_param| $read:expr;)*) => {$(
        impl<$($generics)*> Stored for $type {
            fn write(&self, $out: &mut Writer) {
                let $own = self;
                $write;
            }

            fn read(value: Value) -> Read<Self> {
                let $value = value.read::<$other>()?;
                $read
            }

            fn absent() -> Option<Self> {
                let $value = <$other>::absent()?;
                Read::<Self>::ok($read)
            }
        }
    )*};
}

stored_as! {
    [] NonZeroU32 as u32: |own, out| own.get().write(out), |number| number.try_into().map_err(flaw);
    [] NonZeroU64 as u64: |own, out| own.get().write(out), |number| number.try_into().map_err(flaw);
    [] f32 as f64: |own, out| f64::from(*own).write(out), |number| Ok(number as f32);
    [] Rotation as [f64; 4]: |own, out| own.to_array().write(out), |numbers| Ok(numbers.into());
    [] Arc<str> as String: |own, out| out.text(own), |text| Ok(text.into());
    [T: Stored] Arc<T> as T: |own, out| T::write(own, out), |item| Ok(Self::new(item));
    [T: Stored] Box<T> as T: |own, out| T::write(own, out), |item| Ok(Self::new(item));
    [T: Stored] VecDeque<T> as Vec<T>: |own, out| out.each(own), |items| Ok(items.into());
    [K: Stored + Ord, T: Stored] BTreeMap<K, T> as Vec<(K, T)>:
        |own, out| out.list(|out| own.iter().for_each(|(key, item)| out.list(|out| _ = out.add(key).add(item)))),
        |items| Ok(items.into_iter().collect());
}

impl Stored for Vec3 {
    fn write(&self, out: &mut Writer) {
        self.to_array().write(out);
    }

    fn read(value: Value) -> Read<Self> {
        let numbers: [f64; 3] = value.read()?;
        let is_finite = value.reader.lax.get() || numbers.iter().all(|number| bounds::FINITE.contains(number));
        if is_finite { Ok(numbers.into()) } else { value.is_not("a finite vector") }
    }
}
