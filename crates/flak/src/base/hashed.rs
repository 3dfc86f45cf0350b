//! Copy-on-write state with a cached hash. Until it changes, snapshots share it and it is hashed only once.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::base::{Digest, Hasher, Read, Stored, Value, Writer, prefetch_at};

#[derive(Clone, Debug, Default)]
pub(crate) struct Hashed<T>(Arc<Inner<T>>);

/// The value comes first, so that the hash is not among what a step reads.
#[derive(Clone, Debug, Default)]
#[repr(C)]
struct Inner<T> {
    value: T,
    hash: OnceLock<u64>,
}

impl<T> Hashed<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Inner { value, hash: OnceLock::new() }))
    }

    /// The only way to change it. It is copied first if it is shared.
    #[inline]
    pub fn edit(&mut self) -> &mut T
    where
        T: Clone,
    {
        let inner = Arc::make_mut(&mut self.0);
        inner.hash.take();
        &mut inner.value
    }

    /// Asks for all that [`Self::edit`] touches. An `Arc` keeps its counts just before its value.
    #[inline]
    pub fn prefetch(&self) {
        let counts = Arc::as_ptr(&self.0).cast::<usize>().wrapping_sub(2);
        (0..=size_of::<Inner<T>>().div_ceil(64)).for_each(|line| prefetch_at(counts, 64 * line));
    }

    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Hashed<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T: Digest> Digest for Hashed<T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(self.0.hash.get_or_init(|| Hasher::default().add(&self.0.value).finish()));
    }
}

impl<T: Stored> Stored for Hashed<T> {
    const OPTIONAL: bool = T::OPTIONAL;

    fn write(&self, out: &mut Writer) {
        self.0.value.write(out);
    }

    fn read(value: Value) -> Read<Self> {
        value.read().map(Self::new)
    }

    fn absent() -> Option<Self> {
        T::absent().map(Self::new)
    }
}
