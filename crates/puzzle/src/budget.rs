//! Limits on work, and progress through it.
//!
//! The caller's [`Budget`] reaches a solver's [`Meter`] through the thread, so that `part1` and
//! `part2` take nothing but their input.

use std::cell::RefCell;
use std::sync::{Arc, Mutex};

use search::{Observer, Problem, Search};

use crate::{Error, Result};

/// With their table, between one and two gigabytes.
const STATES: u64 = 25_000_000;

thread_local! {
    static CURRENT: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

/// A caller's say over the solvers that it runs. Clones share their progress.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    limit: Option<u64>,
    progress: Arc<Mutex<Option<(u64, &'static str)>>>,
}

impl Budget {
    /// A budget that replaces each solver's own limit with `limit`, if there is one.
    pub fn new(limit: Option<u64>) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Runs `job` on this thread under this budget.
    pub fn apply<T>(&self, job: impl FnOnce() -> T) -> T {
        struct Restore(Option<Budget>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        job()
    }

    /// The work that the running solver last reported, and its unit.
    pub fn progress(&self) -> Option<(u64, &'static str)> {
        *self.progress.lock().ok()?
    }
}

/// Counts a solver's work against its limit.
#[derive(Debug)]
pub struct Meter {
    spent: u64,
    next_report: u64,
    limit: u64,
    unit: &'static str,
    budget: Option<Budget>,
}

impl Meter {
    /// Allows `limit` of `unit`, unless the caller's [`Budget`] sets another limit.
    pub fn new(limit: u64, unit: &'static str) -> Self {
        let budget = CURRENT.with_borrow(Clone::clone);
        let limit = budget.as_ref().and_then(|budget| budget.limit).unwrap_or(limit);
        Self { spent: 0, next_report: 0, limit, unit, budget }
    }

    /// Counts `work`. Cheap enough for a hot loop.
    ///
    /// # Errors
    /// [`Error::Budget`], once the limit is passed.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.spent += work;
        if self.spent > self.next_report { self.report() } else { Ok(()) }
    }

    /// A search of `problem` whose states count against this meter.
    pub fn search<P: Problem>(self, problem: &P) -> Search<'_, P, Self> {
        Search::new(problem).limit(self.limit).observer(self)
    }

    pub(crate) fn states() -> Self {
        Self::new(STATES, "states")
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        if self.spent > self.limit {
            return Err(Error::Budget { limit: self.limit, unit: self.unit });
        }
        self.publish(self.spent);
        self.next_report = self.limit.min(self.spent.saturating_add(self.spent / 64 + (1 << 16)));
        Ok(())
    }

    pub(crate) fn publish(&self, spent: u64) {
        if let Some(Ok(mut progress)) = self.budget.as_ref().map(|budget| budget.progress.lock()) {
            *progress = Some((spent, self.unit));
        }
    }
}

impl<State> Observer<State> for Meter {
    fn progress(&mut self, states: u64) {
        self.publish(states);
    }
}

/// A search of `problem` that shows progress, and stops at 25 million states, before it can
/// exhaust memory.
pub fn search<P: Problem>(problem: &P) -> Search<'_, P, Meter> {
    Meter::states().search(problem)
}
