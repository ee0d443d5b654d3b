//! What a search needs to know.

use std::hash::{Hash, Hasher};

use crate::Halt;

/// The price of a move or a route. A route whose cost does not fit is a [`Halt::Overflow`].
pub type Cost = u64;

/// Stands for every cost that does not fit. The maximum itself stands for a state that is not reached.
const OVERFLOWED: Cost = Cost::MAX - 1;

/// The cost after one more move. An overflow is no error yet, since a cheaper route may still win.
#[inline(always)]
pub(crate) fn add(cost: Cost, price: Cost) -> Cost {
    cost.saturating_add(price).min(OVERFLOWED)
}

/// Every cost that a search gives out must pass this check.
#[inline]
pub(crate) fn check_cost(cost: Cost) -> Result<(), Halt> {
    if cost == OVERFLOWED { Err(Halt::Overflow) } else { Ok(()) }
}

/// States, and the moves between them. The last three methods are optional, and only make a search
/// faster.
pub trait Problem {
    /// Everything that decides which moves come next.
    type State: Clone + Eq + Hash;

    /// Whether every move is known to cost 1, so that `reach` can do without a queue.
    #[doc(hidden)]
    const MOVES_COST_1: bool = false;

    /// Whether the moves come from an iterator, which Dijkstra's search had better run to its end first.
    #[doc(hidden)]
    const ITERATES_MOVES: bool = false;

    /// Where routes may begin, at no cost.
    fn starts(&self) -> impl IntoIterator<Item = Self::State>;

    /// Calls `go(next, cost)` for each move from `state`, always in the same order.
    fn moves(&self, state: &Self::State, go: impl FnMut(Self::State, Cost));

    /// Whether a route ends here. No route goes on past a goal, not even a longest one.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// A guess at the cost from `state` to a goal. It must never be too high.
    #[inline]
    fn estimate(&self, _state: &Self::State) -> Cost {
        0
    }

    /// A number that no other state has, which puts `state` in a flat array instead of a hash map.
    ///
    /// Keep the numbers dense: past 1 MiB, the array takes at most 64 bytes for each state that has been met.
    /// States beyond it are hashed, and so are those that have no number.
    #[inline]
    fn index(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// For a trip with checkpoints: how many of them `state` has passed.
    ///
    /// With this, a search for one best route skips states that are still short of a checkpoint
    /// when another state has already passed it at no higher cost. That is only right if the
    /// cheapest arrival at a checkpoint is as good as any later one, say because one can wait there.
    #[inline]
    fn leg(&self, _state: &Self::State) -> usize {
        0
    }
}

/// A field that a state has only to be drawn or described, such as which piece moved last. All its
/// values count as equal, so a search has no more states because of it.
///
/// ```
/// use search::ForShow;
///
/// assert_eq!((7, ForShow("by the left")), (7, ForShow("by the right")));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ForShow<T>(pub T);

impl<T> PartialEq for ForShow<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for ForShow<T> {}

impl<T> Hash for ForShow<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
