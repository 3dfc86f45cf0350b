//! One number, or one in each lane of a vector register. Code written for [`Real`] gives the same bits at any width.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use fearless_simd::Simd;
use fearless_simd::prelude::*;

pub(crate) trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    const WIDTH: usize;
    /// A yes or no for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask>;

    /// `value` in every lane. Having a vector already is the proof that the processor has such vectors.
    fn splat(self, value: f64) -> Self;
    fn load(self, column: &[f64], lane: usize) -> Self;
    fn store(self, column: &mut [f64], lane: usize);
    fn store_rounded(self, column: &mut [f32], lane: usize);
    fn sqrt(self) -> Self;
    /// Of two that are not NaN. Of two zeros it may be either.
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    /// False for NaN.
    fn at_most(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// A bit for each lane, the first lowest.
    fn bits(mask: Self::Mask) -> u64;
}

impl Real for f64 {
    const WIDTH: usize = 1;
    type Mask = bool;

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        value
    }
    #[inline(always)]
    fn load(self, column: &[f64], lane: usize) -> Self {
        column[lane]
    }
    #[inline(always)]
    fn store(self, column: &mut [f64], lane: usize) {
        column[lane] = self;
    }
    #[inline(always)]
    fn store_rounded(self, column: &mut [f32], lane: usize) {
        column[lane] = self as f32;
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        self.sqrt()
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        super::min(self, other)
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        super::max(self, other)
    }
    #[inline(always)]
    fn at_most(self, other: Self) -> bool {
        self <= other
    }
    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }
    #[inline(always)]
    fn bits(mask: bool) -> u64 {
        mask.into()
    }
}

/// As many numbers as the processor's widest register holds.
#[derive(Clone, Copy)]
pub(crate) struct Register<S: Simd>(S::f64s);

impl<S: Simd> Register<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(S::f64s::splat(simd, 0.0))
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident),*) => {$(
        impl<S: Simd> $trait for Register<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl<S: Simd> $trait<f64> for Register<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                Self(self.0.$method(other))
            }
        }
    )*};
}
operators!(Add::add, Sub::sub, Mul::mul, Div::div);

impl<S: Simd> Real for Register<S> {
    const WIDTH: usize = S::f64s::LEN;
    type Mask = S::mask64s;

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        Self(S::f64s::splat(self.0.token(), value))
    }
    #[inline(always)]
    fn load(self, column: &[f64], lane: usize) -> Self {
        Self(S::f64s::from_slice(self.0.token(), &column[lane..][..Self::WIDTH]))
    }
    #[inline(always)]
    fn store(self, column: &mut [f64], lane: usize) {
        self.0.store_slice(&mut column[lane..][..Self::WIDTH]);
    }
    #[inline(always)]
    fn store_rounded(self, column: &mut [f32], lane: usize) {
        column[lane..][..Self::WIDTH].copy_from_slice(&self.0.narrow(self.0).as_slice()[..Self::WIDTH]);
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        // WebAssembly's own `min` looks for NaN, which takes an x86 eight instructions.
        Self(if cfg!(target_arch = "wasm32") {
            other.0.simd_lt(self.0).select(other.0, self.0)
        } else {
            self.0.min(other.0)
        })
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(if cfg!(target_arch = "wasm32") {
            self.0.simd_lt(other.0).select(other.0, self.0)
        } else {
            self.0.max(other.0)
        })
    }
    #[inline(always)]
    fn at_most(self, other: Self) -> S::mask64s {
        self.0.simd_le(other.0)
    }
    #[inline(always)]
    fn select(mask: S::mask64s, yes: Self, no: Self) -> Self {
        Self(mask.select(yes.0, no.0))
    }
    #[inline(always)]
    fn bits(mask: S::mask64s) -> u64 {
        mask.to_bitmask()
    }
}

/// A polynomial by Estrin's scheme, whose halves do not wait for each other.
#[inline(always)]
pub(crate) fn polynomial<R: Real>([a, b, c, d, e, f]: [f64; 6], x: R) -> R {
    (x * b + a) + x * x * ((x * d + c) + x * x * (x * f + e))
}

/// Adding this to a number leaves the nearest whole number in the low bits of the sum: 1.5·2⁵².
pub(crate) const WHOLE: f64 = 6_755_399_441_055_744.0;

/// Writes `[f(0), f(1), f(2)]` out in full. A closure would be compiled without the kernel's vector instructions
/// wherever it was not inlined.
macro_rules! each_axis {
    (|$axis:ident| $value:expr) => {
        [each_axis!($axis = 0, $value), each_axis!($axis = 1, $value), each_axis!($axis = 2, $value)]
    };
    ($axis:ident = $index:literal, $value:expr) => {{
        let $axis: usize = $index;
        $value
    }};
}
pub(crate) use each_axis;

/// Asks for the cache line at `offset` bytes into `value`, ahead of its use.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T, offset: usize) {
    prefetch_at(value, offset);
}

/// The same for memory that may hold no value yet.
#[inline(always)]
#[allow(unsafe_code, reason = "the standard library has no safe prefetch")]
pub(crate) fn prefetch_at<T>(start: *const T, offset: usize) {
    let address = start.cast::<i8>().wrapping_add(offset);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, which is only a hint: it reads nothing and cannot fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address);
    }
    // WebAssembly has no such hint. A load whose value nothing waits for lets the processor overlap misses as well.
    #[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
    if address.addr() >> 16 < std::arch::wasm32::memory_size::<0>() {
        let byte = std::ptr::with_exposed_provenance::<std::mem::MaybeUninit<u8>>(address.expose_provenance());
        // SAFETY: any address inside the memory can be read, no other thread can write it, and the byte is not used.
        unsafe { byte.read_volatile() };
    }
    let _ = address;
}

/// Asks for the first few cache lines of `value`.
#[inline(always)]
pub(crate) fn prefetch_lines<T>(value: &T, lines: usize) {
    (0..lines).for_each(|line| prefetch(value, 64 * line));
}

#[inline(always)]
pub(crate) fn dot<R: Real>(a: [R; 3], b: [R; 3]) -> R {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
