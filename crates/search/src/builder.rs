//! A search's settings, and its work limit.

use std::collections::TryReserveError;
use std::fmt;

use crate::{Observer, Problem};

/// Why a search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// It reached more states than [`Search::limit`] allows.
    #[error("the search passed its limit of {0} states")]
    Limit(u64),
    /// The system refused memory for more states.
    #[error("there is not enough memory for the search")]
    Memory,
    /// Its states took more bytes than [`Search::memory`] allows.
    #[error("the search was stopped at its limit of {} MiB", .0 >> 20)]
    Bytes(u64),
    /// A cost or a number of routes does not fit in 64 bits.
    #[error("the result of the search overflows 64 bits")]
    Overflow,
    /// Routes were to be counted, but moves form a cycle that a route could repeat for ever.
    #[error("the routes cannot be counted, because the moves form a cycle")]
    Cycle,
    /// Its observer [wanted no more](Observer::wants_more).
    #[error("the search was stopped")]
    Stopped,
}

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

/// A search that is ready to run. A search for a route gives `Ok(None)` if no route exists.
#[must_use]
pub struct Search<'a, P: Problem, O = ()> {
    pub(crate) problem: &'a P,
    pub(crate) starts: Vec<P::State>,
    limit: u64,
    memory: Memory,
    pub(crate) observer: O,
}

impl<P: Problem, O> fmt::Debug for Search<'_, P, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("limit", &self.limit).finish_non_exhaustive()
    }
}

/// The count of bytes. It is brought up to date whenever the limit on states is checked.
#[derive(Clone, Copy)]
struct Memory {
    most: u64,
    spent: u64,
    /// How many states that includes.
    states: usize,
}

/// The highest limit. States are numbered in 31 bits, and this leaves room for one state's moves.
const MAX_STATES: u64 = 2_000_000_000;

impl<'a, P: Problem> Search<'a, P> {
    /// A search from the problem's starts, with no observer and a limit of two billion states.
    pub fn new(problem: &'a P) -> Self {
        let starts = problem.starts().into_iter().collect();
        let memory = Memory { most: u64::MAX, spent: 0, states: 0 };
        Self { problem, starts, limit: MAX_STATES, memory, observer: () }
    }
}

impl<'a, P: Problem, O: Observer<P::State>> Search<'a, P, O> {
    /// Begins at these states instead of the problem's own.
    pub fn starting_at(self, starts: impl IntoIterator<Item = P::State>) -> Self {
        Self { starts: starts.into_iter().collect(), ..self }
    }

    /// Gives up with [`Halt::Limit`] once more than `states` states have been reached. One that
    /// is reached again more cheaply counts again.
    pub fn limit(self, states: u64) -> Self {
        Self { limit: states.min(MAX_STATES), ..self }
    }

    /// Gives up with [`Halt::Bytes`] once its states take about this many bytes. What they own, such
    /// as the letters of a `String`, is estimated from a sample of them.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Memory { most: bytes, ..self.memory }, ..self }
    }

    /// Tells `observer` of every step.
    pub fn observer<Q: Observer<P::State>>(self, observer: Q) -> Search<'a, P, Q> {
        let Self { problem, starts, limit, memory, .. } = self;
        Search { problem, starts, limit, memory, observer }
    }

    /// Checks the limits and reports progress. A new state takes about `bytes`. Returns how many more
    /// may be reached before the next check, so that the hot loops pay one comparison for all this.
    #[cold]
    pub(crate) fn allowance(&mut self, reached: usize, bytes: usize) -> Result<usize, Halt> {
        self.observer.progress(reached as u64);
        if !self.observer.wants_more() {
            return Err(Halt::Stopped);
        }
        let left = self.limit.checked_sub(reached as u64).ok_or(Halt::Limit(self.limit))?;
        let (Memory { most, spent, states }, bytes) = (&mut self.memory, bytes as u64);
        *spent += reached.saturating_sub(std::mem::replace(states, reached)) as u64 * bytes;
        let room = most.checked_sub(*spent).ok_or(Halt::Bytes(*most))? / bytes.max(1);
        Ok(reached.clamp(1 << 8, 1 << 16).min(left.min(room) as usize))
    }
}
