//! Which vector instructions a world uses.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

use crate::base::{Error, Result, error};

/// A set of vector instructions. Each gives the same bits, so this only matters for speed and for testing.
///
/// ```
/// use flak::{Lanes, World};
///
/// let mut world = World::new(0);
/// for lanes in Lanes::available() {
///     world.set_lanes(lanes)?;
/// }
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lanes {
    /// One projectile at a time.
    Scalar,
    /// Two at a time, on any x86-64.
    Sse2,
    /// Two at a time, on x86-64-v2.
    Sse42,
    /// Four at a time, on x86-64-v3.
    Avx2,
    /// Eight at a time, on Ice Lake, Zen 4 and later.
    Avx512,
    /// Two at a time, on aarch64.
    Neon,
    /// Two at a time, in WebAssembly that is built with the target feature `simd128`.
    Simd128,
}

impl Lanes {
    const NAMES: [(Self, &str); 7] = [
        (Self::Scalar, "scalar"),
        (Self::Sse2, "sse2"),
        (Self::Sse42, "sse4.2"),
        (Self::Avx2, "avx2"),
        (Self::Avx512, "avx512"),
        (Self::Neon, "neon"),
        (Self::Simd128, "simd128"),
    ];

    /// Those that this processor has, from the narrowest to the widest.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().map(|(lanes, _)| lanes).filter(|lanes| lanes.level().is_ok())
    }

    /// The widest that this processor has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }

    /// Those named by the environment variable `FLAK_SIMD`, or the [`best`](Self::best) if it is unset or empty.
    /// A new world uses these, and the best if this fails.
    pub fn from_env() -> Result<Self> {
        let name = std::env::var_os("FLAK_SIMD").unwrap_or_default();
        let lanes = if name.is_empty() { Self::best() } else { name.to_string_lossy().parse()? };
        lanes.level().map(|_| lanes)
    }

    pub(crate) fn level(self) -> Result<Level> {
        let level = match self {
            Self::Scalar => Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => Level::new().as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Level::new().as_wasm_simd128().map(Level::WasmSimd128),
            _ => None,
        };
        level.ok_or_else(|| error::invalid("FLAK_SIMD", format_args!("cannot be {self}: this processor lacks it")))
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::NAMES.iter().filter(|(lanes, _)| lanes == self).try_for_each(|(_, name)| f.write_str(name))
    }
}

/// Case and punctuation do not matter: `AVX-512` is `avx512`.
impl FromStr for Lanes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let bare = |name: &str| name.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
        if matches!(bare(text).as_str(), "auto" | "native" | "best") {
            return Ok(Self::best());
        }
        let found = Self::NAMES.into_iter().find(|(_, name)| bare(name) == bare(text));
        found.map(|(lanes, _)| lanes).ok_or_else(|| {
            let names = Self::NAMES.map(|(_, name)| name).join(", ");
            error::invalid("FLAK_SIMD", format_args!("must be one of {names}, not {text:?}"))
        })
    }
}
