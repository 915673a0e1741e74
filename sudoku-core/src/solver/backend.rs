//! The vector instruction sets that the 9x9 engines can run on.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;
use thiserror::Error;

/// A vector instruction set that this CPU has.
///
/// The names are `avx512`, `avx2`, `sse4.2` and `sse2` on x86, `neon` on ARM, `simd128` on
/// WebAssembly built with that feature, and `scalar` anywhere else. The default is the best one.
#[derive(Clone, Copy)]
pub struct Backend {
    name: &'static str,
    pub(super) level: Level,
}

/// A back end that this CPU does not have.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("no back end named {found:?} runs on this CPU; it has: {}", available.join(", "))]
#[non_exhaustive]
pub struct UnsupportedBackend {
    /// The name that was given.
    pub found: String,
    /// The names that would have worked.
    pub available: Vec<&'static str>,
}

impl Backend {
    /// The back ends of this CPU, best first. There is always at least one.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        let best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse2", best.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("simd128", best.as_wasm_simd128().map(Level::WasmSimd128)),
            ("scalar", best.is_fallback().then_some(best)),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? }))
    }

    /// The name, which `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

impl Default for Backend {
    #[inline]
    fn default() -> Self {
        Self::available().next().expect("every CPU has vectors or the scalar fallback")
    }
}

impl FromStr for Backend {
    type Err = UnsupportedBackend;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::available().find(|it| it.name.eq_ignore_ascii_case(text)).ok_or_else(|| {
            let available = Self::available().map(Self::name).collect();
            UnsupportedBackend { found: text.to_owned(), available }
        })
    }
}

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Backend {}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Backend").field(&self.name).finish()
    }
}

/// Calls a large kernel that has several callers. A release build inlines it into each. A debug
/// build has one copy, since unoptimised vector code is huge and slow to compile.
macro_rules! shared_kernel {
    ($simd:ident, $call:expr) => {
        if cfg!(debug_assertions) {
            $simd.vectorize(
                #[inline(always)]
                || $call,
            )
        } else {
            $call
        }
    };
}
pub(super) use shared_kernel;
