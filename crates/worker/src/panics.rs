//! Turns a panic in a puzzle's code into an error that says where it happened.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use protocol::{Failure, FailureKind};

/// The first panic on any thread since [`contain`] began. Later ones usually follow from it.
static FIRST: Mutex<Option<String>> = Mutex::new(None);

/// Notes every panic from now on. If `RUST_BACKTRACE` asks for it, one is also printed as usual.
pub fn watch() {
    let usual = panic::take_hook();
    let wants_backtrace = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    panic::set_hook(Box::new(move |panic| {
        if let Ok(mut first) = FIRST.lock() {
            first.get_or_insert_with(|| panic.to_string().replacen('\n', " ", 1));
        }
        if wants_backtrace {
            usual(panic);
        }
    }));
}

/// What `job` gives, with a panic in it as a failure.
pub fn contain<T>(job: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let take = || FIRST.lock().ok().and_then(|mut first| first.take());
    take();
    panic::catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|_| {
        Err(FailureKind::Panic
            .saying(format!("the solver {}", take().unwrap_or("panicked".into()))))
    })
}
