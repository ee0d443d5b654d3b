//! Sharing a solver's work among the processor's cores.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::{Budget, Vectors};

thread_local! {
    static FORCED: Cell<Option<Threads>> = const { Cell::new(None) };
}

/// Asking the system reads several files, which takes longer than some puzzles do.
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, Into::into));

/// How many threads may work at once. Starting one takes tens of microseconds, so give each at
/// least a millisecond of work.
///
/// ```
/// assert_eq!(sleigh::Threads::current().map(&[1, 2, 3], |n| n * n), [1, 4, 9]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads(usize);

impl Threads {
    /// This many, and at least one.
    pub fn new(count: usize) -> Self {
        Self(count.max(1))
    }

    /// One for each core, unless [`apply`](Self::apply) chose another number. WebAssembly has one.
    pub fn current() -> Self {
        FORCED.get().unwrap_or_else(|| Self(*CORES))
    }

    /// The current threads if the work `is_worth` starting them, and otherwise one.
    pub fn only_if(is_worth: bool) -> Self {
        if is_worth { Self::current() } else { Self(1) }
    }

    /// How many they are.
    pub fn count(self) -> usize {
        self.0
    }

    /// Runs `job` on this thread, with this number as the current one.
    pub fn apply<T>(self, job: impl FnOnce() -> T) -> T {
        let _restore = scopeguard::guard(FORCED.replace(Some(self)), |earlier| FORCED.set(earlier));
        job()
    }

    /// What `job` gives for each of `items`, in their order. Every thread has the caller's budget
    /// and vector level. The caller's own thread works too, and does it all if no other can start.
    pub fn map<T: Sync, R: Send>(self, items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let helpers = self.0.min(items.len()).saturating_sub(1);
        if helpers == 0 {
            return items.iter().map(job).collect();
        }
        let (next, vectors) = (AtomicUsize::new(0), Vectors::current());
        let budget = Budget::current().unwrap_or_default();
        let take_next = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            Some((index, job(items.get(index)?)))
        };
        let work = || Vec::from_iter(std::iter::from_fn(take_next));
        let help = || budget.apply(|| vectors.apply(work));
        let mut done = thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let started: Vec<_> = (0..helpers).map_while(start).collect();
            let mut done = work();
            for helper in started {
                done.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            done
        });
        done.sort_unstable_by_key(|(index, _)| *index);
        done.into_iter().map(|(_, result)| result).collect()
    }
}
