//! Which vector instructions the tuned solvers use.

use std::cell::Cell;

use fearless_simd::Level;

thread_local! {
    static FORCED: Cell<Option<Vectors>> = const { Cell::new(None) };
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Level);

impl Vectors {
    /// The best that the processor has, unless [`apply`](Self::apply) chose another.
    #[inline]
    pub fn current() -> Self {
        FORCED.get().unwrap_or_else(|| Self(Level::new()))
    }

    /// All that can run here, plainest first. The `portable` feature adds the scalar path.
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

    /// Runs `job` on this thread with these instructions.
    pub fn apply<T>(self, job: impl FnOnce() -> T) -> T {
        let before = FORCED.replace(Some(self));
        let result = job();
        FORCED.set(before);
        result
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
            _ => "portable",
        }
    }

    /// What [`fearless_simd::dispatch!`] takes.
    #[inline]
    pub fn level(self) -> Level {
        self.0
    }
}
