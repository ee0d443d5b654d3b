//! Running a puzzle's code: under the user's budget, with progress shown and a panic contained.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use puzzle::{Budget, Entry, Error};

use crate::console;

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

pub fn supervise<T>(
    puzzle: &Entry,
    limit: Option<u64>,
    job: impl FnOnce() -> puzzle::Result<T>,
) -> puzzle::Result<T> {
    let budget = Budget::new(limit);
    let status = |time: std::time::Duration| {
        let work = budget.progress().map(|(spent, unit)| format!(", {spent} {unit} so far"));
        format!("{}: working for {} s{}", puzzle.name, time.as_secs(), work.unwrap_or_default())
    };
    console::with_progress(status, || budget.apply(|| contain(job)))
}

/// Turns a panic in `job` into an error that says where it happened.
pub fn contain<T>(job: impl FnOnce() -> puzzle::Result<T>) -> puzzle::Result<T> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| LAST_PANIC.set(panic.to_string().replacen('\n', " ", 1))));
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    panic::set_hook(usual);
    result.unwrap_or_else(|_| Err(Error::Other(format!("the solver {}", LAST_PANIC.take()))))
}
