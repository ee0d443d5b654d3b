//! Limits on a solver's work, and its progress.
//!
//! A solver counts its work with a [`Meter`]. Its caller can replace the meter's limit, and read
//! the count, with a [`Budget`]. The budget is not passed as an argument but set around the call,
//! so that `part1` and `part2` take nothing but their input.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, OnceLock};

use search::{Halt, Observer, Problem, Search};

use crate::{Error, Result};

/// The default limits of a search.
const MAX_STATES: u64 = 25_000_000;
const MAX_BYTES: u64 = 2 << 30;

thread_local! {
    static ON_THIS_THREAD: RefCell<Option<Budget>> = const { RefCell::new(None) };
}

static ON_ALL_THREADS: OnceLock<Budget> = OnceLock::new();

/// Lets a caller limit a solver's work, and read its progress. Clones act as one.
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

    /// The budget that applies on this thread, if there is one.
    pub fn current() -> Option<Self> {
        ON_THIS_THREAD.with_borrow(Clone::clone).or_else(|| ON_ALL_THREADS.get().cloned())
    }

    /// Runs `job` on this thread under this budget.
    pub fn apply<T>(&self, job: impl FnOnce() -> T) -> T {
        let earlier = ON_THIS_THREAD.replace(Some(self.clone()));
        let _restore = scopeguard::guard(earlier, |earlier| ON_THIS_THREAD.set(earlier));
        job()
    }

    /// Makes this the budget of every thread that has none of its own, until the process ends. That is
    /// how `--budget` reaches the threads that a solver starts. Only the first call counts.
    ///
    /// ```
    /// use sleigh::{Budget, Meter};
    ///
    /// Budget::new(Some(9)).apply_to_process();
    /// let limit = || Meter::new(1000, "steps").limit();
    /// assert_eq!(std::thread::spawn(limit).join().unwrap(), 9);
    /// assert_eq!(Budget::new(Some(7)).apply(limit), 7);
    /// ```
    pub fn apply_to_process(self) {
        ON_ALL_THREADS.get_or_init(|| self);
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
        let budget = Budget::current();
        let limit = budget.as_ref().and_then(|budget| budget.limit).unwrap_or(limit);
        Self { spent: 0, next_report: 0, limit, unit, budget }
    }

    /// A meter with a search's default limit of 25 million states.
    pub fn states() -> Self {
        Self::new(MAX_STATES, "states")
    }

    /// The work that it allows.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// The memory that a search may take: 2 GiB, unless a [`Budget`] allows more states than usual.
    ///
    /// ```
    /// let max_bytes = |limit| sleigh::Budget::new(limit).apply(|| sleigh::Meter::states().max_bytes());
    /// assert_eq!([None, Some(100), Some(1 << 30)].map(max_bytes), [2 << 30, 2 << 30, u64::MAX]);
    /// ```
    pub fn max_bytes(&self) -> u64 {
        let given = self.budget.as_ref().and_then(|budget| budget.limit);
        if given.is_some_and(|limit| limit > MAX_STATES) { u64::MAX } else { MAX_BYTES }
    }

    /// Adds `work` to the count. This is cheap enough for a hot loop.
    ///
    /// # Errors
    /// [`Error::Budget`], once the limit is passed.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.next_report { self.report() } else { Ok(()) }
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

    fn publish(&self, spent: u64) {
        if let Some(Ok(mut progress)) = self.budget.as_ref().map(|budget| budget.progress.lock()) {
            *progress = Some((spent, self.unit));
        }
    }
}

impl<State> Observer<State> for Meter {
    fn hears_states(&self) -> bool {
        false
    }

    fn progress(&mut self, states: u64) {
        self.publish(states);
    }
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
        let meter = Meter::states();
        Search::new(self).limit(meter.limit).memory(meter.max_bytes()).observer(meter)
    }
}

impl<P: Problem> Searchable for P {}
