use toml::Spanned;
use toml::de::DeValue;

use super::{Source, Table, near_miss};
use crate::error::{Error, Result};
use crate::grammar::{FILE, Keys};
use crate::limits;
use crate::units::{self, Quantity, Written};

/// A value in a file, with the key that it stands under.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub source: &'a Source,
    pub key: &'a str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
    /// What the grammar allows here: the keys of a table, and words.
    pub(super) inner: Keys,
    words: &'static [&'static str],
}

impl<'a> Value<'a> {
    pub fn root(source: &'a Source, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, key: "the file", value, inner: FILE, words: &[] }
    }

    /// The value under one of its keys.
    pub(super) fn child(self, key: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        let (inner, words) = match self.inner {
            Keys::Named(&each) => (each, &[][..]),
            keys => keys.find(key).map_or((Keys::NONE, &[][..]), |key| (key.inner, key.words)),
        };
        Self { source: self.source, key, value, inner, words }
    }

    /// Points `error` at this value.
    pub fn locate(self, error: Error) -> Error {
        self.source.locate(error, self.value.span())
    }

    /// An error that starts with this value's key, as in "`mass` must be positive".
    pub fn refuse(self, cause: impl std::fmt::Display) -> Error {
        self.locate(Error::new(format!("`{}` {cause}", self.key)))
    }

    /// Points an error of the library's at the key that it names, however deep that lies in this value.
    pub fn blame(self, error: flak::Error) -> Error {
        let keys = error.field().into_iter().flat_map(|field| field.split('.')).map(|field| match field {
            "position" | "pose" => "at",
            "attachment" if self.find("attachment").is_none() => "attachments",
            key => key,
        });
        let value = keys.fold(self, |value, key| value.find(key).unwrap_or(value));
        let (is_named, error) = (error.field() == Some(self.key), Error::from(error));
        value.locate(if is_named { error } else { error.about(format_args!("`{}`", self.key)) })
    }

    /// The shallowest value under `key`.
    fn find(self, key: &str) -> Option<Self> {
        let entries = self.entries().ok()?;
        entries
            .iter()
            .copied()
            .find(|entry| entry.key == key)
            .or_else(|| entries.iter().find_map(|entry| entry.find(key)))
    }

    pub fn expected(self, wanted: &str) -> Error {
        let found = match self.value.get_ref() {
            DeValue::String(_) => "a string",
            DeValue::Integer(_) => "a number",
            DeValue::Float(_) => "a decimal number",
            DeValue::Boolean(_) => "a boolean",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "an array",
            DeValue::Table(_) => "a table",
        };
        self.refuse(format_args!("must be {wanted}, not {found}"))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_array(self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    pub fn string(self) -> Result<&'a str> {
        match self.as_str().ok_or_else(|| self.expected("a string in quotes"))? {
            text if text.len() > limits::NAME => Err(self.locate(Error::long_name())),
            text => Ok(text),
        }
    }

    pub fn boolean(self) -> Result<bool> {
        self.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    /// One of its words, in any case.
    pub fn word(self) -> Result<&'static str> {
        let (word, words) = (self.string()?, self.words);
        let found = words.iter().copied().find(|known| known.eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| self.locate(near_miss::unknown(self.key, word, words.iter().copied())))
    }

    /// A whole number from 0 to `max`. `1e5` is one, and so is `"7"`.
    pub fn whole(self, max: u64) -> Result<u64> {
        let whole = match self.value.get_ref() {
            DeValue::Integer(integer) => u64::from_str_radix(integer.as_str(), integer.radix()).ok(),
            DeValue::String(digits) if digits.parse::<u64>().is_ok() => digits.parse().ok(),
            DeValue::Float(_) | DeValue::String(_) => {
                let number = self.number(Quantity::Number)?;
                Some(number as u64).filter(|&whole| whole as f64 == number && whole < 1 << 53)
            }
            _ => return Err(self.expected("a whole number")),
        };
        whole
            .filter(|&whole| whole <= max)
            .ok_or_else(|| self.refuse(format_args!("must be a whole number from 0 to {max}")))
    }

    pub fn count(self) -> Result<u32> {
        Ok(self.whole(u32::MAX.into())? as u32)
    }

    /// Refuses this value if, with it, the scenario has more than `limit` of something.
    pub fn keeps_within(self, total: u64, limit: usize, what: &str) -> Result<()> {
        if total > limit as u64 {
            return Err(self.refuse(format_args!("takes the scenario past its limit of {limit} {what}")));
        }
        Ok(())
    }

    /// A finite number, or a string with a unit, in SI units and radians.
    pub fn number(self, quantity: Quantity) -> Result<f64> {
        let plain = match self.value.get_ref() {
            DeValue::Integer(integer) if integer.radix() != 10 => {
                self.whole(u64::MAX).map(|whole| Some(whole as f64))?
            }
            DeValue::Integer(integer) => integer.as_str().parse().ok(),
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::String(text) => {
                return units::parse(text, quantity)
                    .map_err(|error| self.locate(error.about(format_args!("`{}`", self.key))));
            }
            _ => return Err(self.expected(quantity.name())),
        };
        match plain {
            Some(number) if f64::is_finite(number) => Ok(quantity.plain(number)),
            Some(number) => Err(self.refuse(format_args!("must be a finite number, not {number}"))),
            None => Err(self.expected(quantity.name())),
        }
    }

    pub fn positive(self, quantity: Quantity) -> Result<f64> {
        Some(self.number(quantity)?).filter(|&number| number > 0.0).ok_or_else(|| self.refuse("must be positive"))
    }

    pub fn not_negative(self, quantity: Quantity) -> Result<f64> {
        // Adding 0 turns −0 into 0.
        Some(self.number(quantity)? + 0.0)
            .filter(|&number| number >= 0.0)
            .ok_or_else(|| self.refuse("must not be negative"))
    }

    /// An array of exactly `N` numbers.
    pub fn numbers<const N: usize>(self, quantity: Quantity) -> Result<[f64; N]> {
        let items =
            self.value.get_ref().as_array().ok_or_else(|| self.expected(&format!("an array of {N} numbers")))?;
        if items.len() != N {
            return Err(self.refuse(format_args!("must have {N} numbers, not {}", items.len())));
        }
        let mut numbers = [0.0; N];
        for (number, value) in numbers.iter_mut().zip(items.iter()) {
            *number = Self { value, ..self }.number(quantity)?;
        }
        Ok(numbers)
    }

    /// Two numbers, or one that is both.
    pub fn pair(self, quantity: Quantity) -> Result<[f64; 2]> {
        if self.is_array() { self.numbers(quantity) } else { self.number(quantity).map(|both| [both; 2]) }
    }

    pub fn vector(self, quantity: Quantity) -> Result<flak::Vec3> {
        self.numbers::<3>(quantity).map(Into::into)
    }

    /// The items of an array. Anything else is a list of one.
    pub fn items(self) -> impl ExactSizeIterator<Item = Self> {
        let items = self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |items| items);
        items.iter().map(move |value| Self { value, ..self })
    }

    /// A table whose keys are names of the user's, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.expected("a table of names"))?;
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        if let Some((key, _)) = entries.iter().find(|(key, _)| key.get_ref().len() > limits::NAME) {
            return Err(self.source.locate(Error::long_name(), key.span()));
        }
        Ok(entries.into_iter().map(|(key, value)| self.child(key.get_ref(), value)).collect())
    }

    /// A table that has no keys but those of the grammar.
    pub fn table(self) -> Result<Table<'a>> {
        Table::new(self)
    }
}
