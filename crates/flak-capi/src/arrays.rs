//! The host's memory. Its structs must have the sizes that this library was built with.
//!
//! Any bytes are a value of each type that crosses, and none is taken to be aligned.

use crate::api::Status;
use crate::cross::{Give, Take};
use crate::error::{Error, Result};
use std::borrow::Borrow;

/// `length` items.
struct Span<T> {
    name: &'static str,
    first: *mut T,
    length: usize,
}

impl<T: Copy + Default> Span<T> {
    /// # Safety
    /// Unless `first` is null, it has those items for as long as this lives. It is only written if they may be.
    #[inline]
    unsafe fn new(name: &'static str, first: *const T, length: usize, size: usize) -> Result<Self> {
        check(name, first.is_null(), length, size, size_of::<T>())?;
        Ok(Self { name, first: first.cast_mut(), length })
    }

    #[inline]
    fn place(&self, index: usize) -> *mut T {
        assert!(index < self.length);
        self.first.wrapping_add(index)
    }

    #[inline]
    fn get(&self, index: usize) -> T {
        // SAFETY: It is one of the items.
        unsafe { self.place(index).read_unaligned() }
    }

    #[inline]
    fn set(&self, index: usize, value: T) {
        // SAFETY: It is one of the items.
        unsafe { self.place(index).write_unaligned(value) };
    }
}

/// Refuses an array that cannot be `length` items of `own_size` bytes. It is not generic, so that all types share it.
#[inline]
fn check(name: &str, is_null: bool, length: usize, size: usize, own_size: usize) -> Result {
    if size != own_size {
        let problem = format_args!("{size} bytes, where this library has {own_size}: is flak.h older or newer?");
        return Err(Error::new(Status::NewerHeader, problem).under(name));
    }
    if is_null && length > 0 {
        return Err(Error::null(name));
    }
    // This catches a negative number that was taken for a length.
    match length.checked_mul(size).map(isize::try_from) {
        Some(Ok(_)) => Ok(()),
        _ => Err(Error::invalid(format_args!("no array has {length} items")).under(name)),
    }
}

/// # Safety
/// `item` is null, or has `size` bytes.
#[inline]
pub unsafe fn read<T: Copy + Default>(name: &'static str, item: *const T, size: usize) -> Result<T> {
    // SAFETY: As above.
    Ok(unsafe { Span::new(name, item, 1, size) }?.get(0))
}

/// Where a result goes. It is checked before the call does anything.
pub struct Slot<T>(Span<T>);

impl<T: Copy + Default> Slot<T> {
    /// # Safety
    /// `place` is null, or has room for `size` bytes.
    #[inline]
    pub unsafe fn new(name: &'static str, place: *mut T, size: usize) -> Result<Self> {
        // SAFETY: As above.
        unsafe { Span::new(name, place, 1, size) }.map(Self)
    }

    /// # Safety
    /// As for [`Self::new`].
    #[inline]
    pub unsafe fn new_or_null(name: &'static str, place: *mut T, size: usize) -> Result<Self> {
        // SAFETY: As above.
        unsafe { Span::new(name, place, usize::from(!place.is_null()), size) }.map(Self)
    }

    #[inline]
    pub fn put(self, value: T) {
        if self.0.length > 0 {
            self.0.set(0, value);
        }
    }
}

/// An array to read.
pub struct Many<T>(Span<T>);

impl<T: Copy + Default> Many<T> {
    /// # Safety
    /// `first` is null, or has `length` items of `size` bytes.
    pub unsafe fn new(name: &'static str, first: *const T, length: usize, size: usize) -> Result<Self> {
        // SAFETY: As above.
        unsafe { Span::new(name, first, length, size) }.map(Self)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = T> {
        (0..self.0.length).map(|index| self.0.get(index))
    }

    /// Tries every item, so that one stale handle does not lose a frame, and returns the first error.
    #[inline]
    pub fn each(&self, mut act: impl FnMut(usize, &T) -> Result) -> Result {
        let mut outcome = Ok(());
        for index in 0..self.0.length {
            if let Err(error) = act(index, &self.0.get(index)) {
                outcome = outcome.and(Err(error.at(index).under(self.0.name)));
            }
        }
        outcome
    }
}

impl Many<u8> {
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: It has so many bytes.
        if self.0.length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0.first, self.0.length) } }
    }
}

impl<T: Take + Copy + Default> Take for Many<T> {
    type Core = Vec<T::Core>;

    fn take(&self) -> Result<Self::Core> {
        self.iter().enumerate().map(|(index, item)| item.take().map_err(|error| error.at(index))).collect()
    }
}

/// An array to change in place.
pub struct Edit<T>(Span<T>);

impl<T: Copy + Default> Edit<T> {
    /// # Safety
    /// `first` is null, or has `length` items of `size` bytes that may be written.
    pub unsafe fn new(name: &'static str, first: *mut T, length: usize, size: usize) -> Result<Self> {
        // SAFETY: As above.
        unsafe { Span::new(name, first, length, size) }.map(Self)
    }

    /// Sets an item, if the array is that long.
    #[inline]
    pub fn offer(&self, index: usize, value: T) {
        if index < self.0.length {
            self.0.set(index, value);
        }
    }

    pub fn map(&self, change: impl Fn(T) -> T) {
        (0..self.0.length).for_each(|index| self.0.set(index, change(self.0.get(index))));
    }
}

/// An array to fill, and the place for the number of items that there are.
pub struct Out<T>(Span<T>, Slot<usize>);

impl<T: Copy + Default> Out<T> {
    /// # Safety
    /// `first` is null, or has room for `room` items of `size` bytes. `count` is null, or has room for one.
    pub unsafe fn new(name: &'static str, first: *mut T, room: usize, count: *mut usize, size: usize) -> Result<Self> {
        // SAFETY: As above.
        unsafe { Ok(Self(Span::new(name, first, room, size)?, Slot::new("count", count, size_of::<usize>())?)) }
    }

    /// Converts only the items that there is room for.
    #[inline]
    pub fn fill_with<I>(self, items: impl IntoIterator<Item = I>, convert: impl Fn(I) -> T) -> Result {
        let (Self(span, slot), mut count) = (self, 0);
        items.into_iter().for_each(|item| {
            if count < span.length {
                span.set(count, convert(item));
            }
            count += 1;
        });
        slot.put(count);
        if count <= span.length || span.first.is_null() {
            return Ok(());
        }
        Err(Error::new(Status::NoRoom, format_args!("there are {count}, and room for {}", span.length))
            .under(span.name))
    }

    #[inline]
    pub fn fill<'a>(self, items: impl IntoIterator<Item: Borrow<T::Core<'a>>>) -> Result
    where
        T: Give,
    {
        self.fill_with(items, |item| T::give(item.borrow()))
    }
}
