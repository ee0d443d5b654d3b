//! The time, also in WebAssembly, where the standard library has no clock. Without one, an endless film could
//! not be told from a long one.

use std::time::Duration;

/// The time since some fixed moment.
#[cfg(not(target_family = "wasm"))]
pub fn now() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

/// The time since some fixed moment.
#[cfg(target_family = "wasm")]
pub fn now() -> Duration {
    // An import counts as unsafe because its signature might be wrong. This one passes only a number, and the
    // page's `worker.js` supplies it.
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }
    Duration::from_millis(milliseconds() as u64)
}
