//! Buffering messages, so that those of jobs which run side by side come in a fixed order.

use std::cell::RefCell;
use std::io::Write;

thread_local! {
    static LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// A job's result, with the messages that it has not shown yet.
pub struct Buffered<T>(T, Vec<String>);

impl<T> Buffered<T> {
    /// Runs `job`, and keeps what it says on this thread.
    pub fn of(job: impl FnOnce() -> T) -> Self {
        let outer = LINES.replace(Some(Vec::new()));
        let result = job();
        Self(result, LINES.replace(outer).unwrap_or_default())
    }

    /// Shows the messages, and gives the result.
    pub fn release(self) -> T {
        self.1.into_iter().for_each(emit);
        self.0
    }
}

/// Writes a line to stderr, unless it is to be buffered. If that fails there is nobody left to tell.
pub fn emit(line: String) {
    LINES.with_borrow_mut(|buffered| match buffered {
        Some(lines) => lines.push(line),
        None => drop(writeln!(anstream::stderr(), "{line}")),
    });
}
