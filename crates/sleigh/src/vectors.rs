//! Which vector instructions the tuned solvers use.

use std::cell::Cell;

use fearless_simd::{Level, Simd, SimdBase};

thread_local! {
    static FORCED: Cell<Option<Vectors>> = const { Cell::new(None) };
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Level);

impl Vectors {
    /// The best instruction set that the processor has, unless [`apply`](Self::apply) chose another.
    #[inline]
    pub fn current() -> Self {
        FORCED.get().unwrap_or_else(|| Self(Level::new()))
    }

    /// Every instruction set that this processor can run, plainest first. The `portable` feature adds the scalar path.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(feature = "portable")]
            Some(Level::fallback()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_sse2().map(fearless_simd::Simd::level),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_sse4_2().map(fearless_simd::Simd::level),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_avx2().map(fearless_simd::Simd::level),
            Some(best),
        ];
        let mut all: Vec<Self> = levels.into_iter().flatten().map(Self).collect();
        all.dedup_by_key(|vectors| vectors.name());
        all
    }

    /// Runs `job` on this thread with these instructions. The earlier choice returns afterwards,
    /// even if `job` panics.
    pub fn apply<T>(self, job: impl FnOnce() -> T) -> T {
        let _restore = scopeguard::guard(FORCED.replace(Some(self)), |earlier| FORCED.set(earlier));
        job()
    }

    /// Its usual name, such as `AVX2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "SIMD128",
            _ => "portable",
        }
    }

    /// What [`fearless_simd::dispatch!`] takes.
    #[inline]
    pub fn level(self) -> Level {
        self.0
    }
}

/// `vector` moved up a lane, with the last lane of `previous` as its first.
#[inline(always)]
pub fn slide_in_last<S: Simd, V: SimdBase<S>>(previous: V, vector: V) -> V {
    // The distance must be a literal, so each width has an arm.
    match const { V::LEN } {
        2 => previous.slide::<1>(vector),
        4 => previous.slide::<3>(vector),
        8 => previous.slide::<7>(vector),
        16 => previous.slide::<15>(vector),
        32 => previous.slide::<31>(vector),
        _ => previous.slide::<63>(vector),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_does_not_leave_its_level_behind() {
        let plainest = Vectors::available()[0];
        let result = std::panic::catch_unwind(|| plainest.apply(|| panic!("in the solver")));
        assert!(result.is_err() && FORCED.get().is_none());
    }
}
