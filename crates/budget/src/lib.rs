//! Limits on a solver's work, and its progress.
//!
//! A solver counts its work with a [`Meter`]. Its caller can replace the meter's limit, and read
//! the count, with a [`Budget`]. The budget is not passed as an argument but set around the call,
//! so that `part1` and `part2` take nothing but their input.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use errors::{Error, Result};
use search::{Halt, Observer, Problem, Search};

/// The default limits of a search.
const STATES: u64 = 25_000_000;
const BYTES: u64 = 2 << 30;

thread_local! {
    static ON_THIS_THREAD: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

static ON_EVERY_THREAD: OnceLock<Budget> = OnceLock::new();

/// Lets a caller limit a solver's work, read its progress and stop it. Clones act as one.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    limit: Option<u64>,
    progress: Arc<Mutex<Option<(u64, &'static str)>>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// A budget that replaces each solver's own limit with `limit`, if there is one.
    pub fn new(limit: Option<u64>) -> Self {
        Self { limit, ..Self::default() }
    }

    /// The budget that applies on this thread, if there is one.
    pub fn current() -> Option<Self> {
        ON_THIS_THREAD.with_borrow(Clone::clone).or_else(|| ON_EVERY_THREAD.get().cloned())
    }

    /// Makes this the budget of every thread in the process that has no other, from now on. The
    /// commands do this, so their `--budget` also reaches the threads that a solver starts.
    ///
    /// Only the first call in a process has an effect, and only that one returns true.
    pub fn install(&self) -> bool {
        ON_EVERY_THREAD.set(self.clone()).is_ok()
    }

    /// Runs `job` on this thread under this budget. To cover threads that `job` starts, use
    /// [`install`](Self::install), or apply [`current`](Self::current) in each of them.
    pub fn apply<T>(&self, job: impl FnOnce() -> T) -> T {
        let earlier = ON_THIS_THREAD.replace(Some(self.clone()));
        let _restore = scopeguard::guard(earlier, |earlier| ON_THIS_THREAD.set(earlier));
        job()
    }

    /// The work that the running solver last reported, and its unit.
    pub fn progress(&self) -> Option<(u64, &'static str)> {
        *self.progress.lock().ok()?
    }

    /// The limit that replaces each solver's own, if there is one.
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// Makes the solver end with an error when it next reports its work.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Counts a solver's work against its limit.
#[derive(Debug)]
pub struct Meter {
    spent: u64,
    next_report: u64,
    limit: u64,
    unit: &'static str,
    /// The limit on a search's memory.
    bytes: u64,
    budget: Option<Budget>,
}

impl Meter {
    /// Allows `limit` of `unit`, unless the caller's [`Budget`] sets another limit.
    pub fn new(limit: u64, unit: &'static str) -> Self {
        let budget = Budget::current();
        let limit = budget.as_ref().and_then(|budget| budget.limit).unwrap_or(limit);
        Self { spent: 0, next_report: 0, limit, unit, bytes: u64::MAX, budget }
    }

    /// Adds `work` to the count. This is cheap enough for a hot loop.
    ///
    /// # Errors
    /// [`Error::Budget`], once the limit is passed, and another error if the budget is cancelled.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.next_report { self.report() } else { Ok(()) }
    }

    /// A search of `problem` whose states count against this meter.
    pub fn search<P: Problem>(self, problem: &P) -> Search<'_, P, Self> {
        Search::new(problem).limit(self.limit).memory(self.bytes).observer(self)
    }

    /// A meter with the default limits of 25 million states and 2 GiB. A [`Budget`] that sets
    /// another limit replaces both.
    pub fn states() -> Self {
        let meter = Self::new(STATES, "states");
        let is_replaced = meter.budget.as_ref().and_then(Budget::limit).is_some();
        Self { bytes: if is_replaced { u64::MAX } else { BYTES }, ..meter }
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        if self.spent > self.limit {
            return Err(Error::Budget { limit: self.limit, unit: self.unit });
        }
        if self.is_cancelled() {
            return Err(Halt::Stopped.into());
        }
        self.publish(self.spent);
        self.next_report = self.limit.min(self.spent.saturating_add(self.spent / 64 + (1 << 16)));
        Ok(())
    }

    fn is_cancelled(&self) -> bool {
        self.budget.as_ref().is_some_and(Budget::is_cancelled)
    }

    fn publish(&self, spent: u64) {
        if let Some(Ok(mut progress)) = self.budget.as_ref().map(|budget| budget.progress.lock()) {
            *progress = Some((spent, self.unit));
        }
    }
}

impl<State> Observer<State> for Meter {
    fn progress(&mut self, states: u64) {
        self.publish(states);
    }

    fn wants_more(&self) -> bool {
        !self.is_cancelled()
    }
}

/// A search of `problem` that shows progress, and stops at 25 million states or about 2 GiB.
pub fn search<P: Problem>(problem: &P) -> Search<'_, P, Meter> {
    Meter::states().search(problem)
}

/// Asks the system whether `bytes` more can be had. Call it before a large allocation, since one
/// that fails ends the process.
///
/// # Errors
/// If the system refuses.
pub fn check_room(bytes: usize) -> Result<()> {
    // A little is not worth the asking. The block is never touched, so it costs no real memory.
    let mut block = Vec::<u8>::new();
    if bytes >= 1 << 20 && block.try_reserve_exact(bytes).is_err() {
        return Err(Halt::Memory.into());
    }
    std::hint::black_box(block);
    Ok(())
}

/// Gives every [`Problem`] a [`search`](Searchable::search) method.
pub trait Searchable: Problem + Sized {
    /// A search of this problem that shows its progress and obeys `--budget`. Without that flag it
    /// stops at 25 million states or about 2 GiB.
    fn search(&self) -> Search<'_, Self, Meter> {
        search(self)
    }
}

impl<P: Problem> Searchable for P {}
