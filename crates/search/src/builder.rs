//! A search's settings, and its work limit.

use std::collections::TryReserveError;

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
    pub(crate) limit: u64,
    pub(crate) observer: O,
}

/// The highest limit. States are numbered in 31 bits, and this leaves room for one state's moves.
const MOST_STATES: u64 = 2_000_000_000;

impl<'a, P: Problem> Search<'a, P> {
    /// A search from the problem's starts, with no observer and a limit of two billion states.
    pub fn new(problem: &'a P) -> Self {
        let starts = problem.starts().into_iter().collect();
        Self { problem, starts, limit: MOST_STATES, observer: () }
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
        Self { limit: states.min(MOST_STATES), ..self }
    }

    /// Tells `observer` of every step.
    pub fn observer<Q: Observer<P::State>>(self, observer: Q) -> Search<'a, P, Q> {
        Search { problem: self.problem, starts: self.starts, limit: self.limit, observer }
    }

    /// Checks the limit and reports progress. Returns how many more states may be reached before
    /// the next check, so that the hot loops pay one comparison for all of this.
    #[cold]
    pub(crate) fn allowance(&mut self, reached: usize) -> Result<usize, Halt> {
        self.observer.progress(reached as u64);
        if !self.observer.wants_more() {
            return Err(Halt::Stopped);
        }
        let left = self.limit.checked_sub(reached as u64).ok_or(Halt::Limit(self.limit))?;
        Ok(reached.clamp(1 << 8, 1 << 16).min(left as usize))
    }
}
