//! Values into bytes.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Asset, Needs, Stored, wire};

/// The name of a struct or a variant, and of its fields. A file lists each once.
pub(crate) struct Layout {
    pub name: &'static str,
    pub fields: &'static [&'static str],
}

/// A `&'static Layout` with an address of its own.
macro_rules! layout {
    ($name:ident: $($field:ident)*) => {{
        static LAYOUT: $crate::base::stored::Layout =
            $crate::base::stored::Layout { name: stringify!($name), fields: &[$(stringify!($field)),*] };
        &LAYOUT
    }};
}
pub(crate) use layout;

#[derive(Clone, Default)]
pub(crate) struct Writer {
    pub bytes: Vec<u8>,
    /// In order of first use, and their numbers in order of address.
    pub(super) layouts: Vec<&'static Layout>,
    numbers: Vec<(usize, u64)>,
    /// In order of first use, and their numbers by fingerprint.
    pub(super) shapes: Vec<Arc<dyn Asset>>,
    shape_numbers: HashMap<u64, u64>,
    /// The ammunition and materials that it has named.
    pub(super) needs: Needs,
}

/// Seven bits to a byte, lowest first. Returns how many bytes that takes.
fn varint(mut number: u64, bytes: &mut [u8; 10]) -> usize {
    let mut len = 0;
    while number >= 0x80 {
        (bytes[len], number, len) = (number as u8 | 0x80, number >> 7, len + 1);
    }
    bytes[len] = number as u8;
    len + 1
}

impl Writer {
    pub fn add(&mut self, value: &impl Stored) -> &mut Self {
        value.write(self);
        self
    }

    fn number(&mut self, number: u64) {
        if number < 0x80 {
            return self.bytes.push(number as u8);
        }
        let mut bytes = [0; 10];
        let len = varint(number, &mut bytes);
        self.bytes.extend_from_slice(&bytes[..len]);
    }

    pub(super) fn head(&mut self, kind: u64, n: u64) {
        self.number(n << 3 | kind);
    }

    pub(super) fn plain(&mut self, which: u64, bytes: &[u8]) {
        self.head(wire::PLAIN, which);
        self.bytes.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.head(wire::TEXT, text.len() as u64);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Puts the head before all that has been written since the byte at `start`, which was left for it.
    fn close(&mut self, kind: u64, start: usize) {
        let mut head = [0; 10];
        let len = varint(((self.bytes.len() - start - 1) as u64) << 3 | kind, &mut head);
        if len > 1 {
            let end = self.bytes.len();
            self.bytes.resize(end + len - 1, 0);
            self.bytes.copy_within(start + 1..end, start + len);
        }
        self.bytes[start..start + len].copy_from_slice(&head[..len]);
    }

    fn open(&mut self) -> usize {
        self.bytes.push(0);
        self.bytes.len() - 1
    }

    fn open_record(&mut self, layout: &'static Layout) -> usize {
        let (start, address) = (self.open(), std::ptr::from_ref(layout).addr());
        let place = self.numbers.binary_search_by_key(&address, |&(address, _)| address).unwrap_or_else(|place| {
            self.numbers.insert(place, (address, self.layouts.len() as u64));
            self.layouts.push(layout);
            place
        });
        self.number(self.numbers[place].1);
        start
    }

    /// A list of whatever `items` writes.
    pub fn list(&mut self, items: impl FnOnce(&mut Self)) {
        let start = self.open();
        items(self);
        self.close(wire::LIST, start);
    }

    pub fn each<'a, T: Stored + 'a>(&mut self, items: impl IntoIterator<Item = &'a T>) {
        self.list(|out| items.into_iter().for_each(|item| item.write(out)));
    }

    /// A record. `fields` writes one value for each field of the layout.
    pub fn record(&mut self, layout: &'static Layout, fields: impl FnOnce(&mut Self)) {
        let start = self.open_record(layout);
        fields(self);
        self.close(wire::RECORD, start);
    }

    /// The number of a shape. The file holds each once, however many parts have it.
    pub fn shape(&mut self, shape: &Arc<impl Asset>) {
        let number = *self.shape_numbers.entry(shape.fingerprint()).or_insert_with(|| {
            self.shapes.push(shape.clone());
            self.shapes.len() as u64 - 1
        });
        self.head(wire::SHAPE, number);
    }
}
