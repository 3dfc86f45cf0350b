//! The state hash: the same for equal states on every machine.

use std::collections::{BTreeMap, VecDeque};
use std::num::{NonZeroU32, NonZeroU64};

use crate::base::{Rotation, Vec3, mix};

#[derive(Clone, Copy, Default)]
pub(crate) struct Hasher(u64);

impl Hasher {
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn add(&mut self, value: &(impl Digest + ?Sized)) -> &mut Self {
        value.digest(self);
        self
    }

    pub fn finish(&self) -> u64 {
        mix(self.0)
    }
}

/// Unlike `std::hash::Hash`, this covers floats and does not depend on the width of a pointer.
pub(crate) trait Digest {
    fn digest(&self, hasher: &mut Hasher);

    /// Visits the name and the hash of each field of a struct.
    fn digest_each(&self, _visit: &mut dyn FnMut(&'static str, u64)) {}
}

/// The FNV-1a hash of a name.
pub(crate) const fn of_name(name: &str) -> u64 {
    let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325, name.as_bytes());
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}

/// Implements [`Digest`] through a value that stands for the type. It does not save the type.
macro_rules! digest_as {
    ($($type:ty: |$value:ident| $stand_in:expr;)*) => {$(
        impl $crate::base::digest::Digest for $type {
            #[cfg_attr(not(target_family = "wasm"), inline)]
            fn digest(&self, hasher: &mut $crate::base::digest::Hasher) {
                let $value = self;
                hasher.add(&$stand_in);
            }
        }
    )*};
}
pub(crate) use digest_as;

impl Digest for u64 {
    #[inline]
    fn digest(&self, hasher: &mut Hasher) {
        let bits = (hasher.0 ^ self).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hasher.0 = bits ^ (bits >> 32);
    }
}

digest_as! {
    // Adding +0 turns −0 into +0.
    f64: |value| (value + 0.0).to_bits();
    f32: |value| f64::from(*value);
    bool: |value| u64::from(*value);
    u16: |value| u64::from(*value);
    u32: |value| u64::from(*value);
    usize: |value| (*value as u64);
    Vec3: |value| value.to_array();
    Rotation: |value| value.to_array();
    u8: |value| u64::from(*value);
    i32: |value| value.cast_unsigned();
    NonZeroU32: |value| value.get();
    NonZeroU64: |value| value.get();
    str: |value| of_name(value);
    String: |value| of_name(value);
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    #[cfg_attr(not(target_family = "wasm"), inline)]
    fn digest(&self, hasher: &mut Hasher) {
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.len());
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest> Digest for Vec<T> {
    fn digest(&self, hasher: &mut Hasher) {
        self.as_slice().digest(hasher);
    }
}

impl<T: Digest> Digest for VecDeque<T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.len());
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<K: Digest, T: Digest> Digest for BTreeMap<K, T> {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.len());
        self.iter().for_each(|(key, item)| _ = hasher.add(key).add(item));
    }
}

impl<T: Digest> Digest for Box<T> {
    fn digest(&self, hasher: &mut Hasher) {
        T::digest(self, hasher);
    }
}

impl<T: Digest + ?Sized> Digest for std::sync::Arc<T> {
    fn digest(&self, hasher: &mut Hasher) {
        T::digest(self, hasher);
    }
}

impl<T: Digest> Digest for Option<T> {
    #[cfg_attr(not(target_family = "wasm"), inline)]
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.is_some());
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<A: Digest, B: Digest> Digest for (A, B) {
    #[cfg_attr(not(target_family = "wasm"), inline)]
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.0).add(&self.1);
    }
}

impl<A: Digest, B: Digest, C: Digest> Digest for (A, B, C) {
    #[cfg_attr(not(target_family = "wasm"), inline)]
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.0).add(&self.1).add(&self.2);
    }
}
