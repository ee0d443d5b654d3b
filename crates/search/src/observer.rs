//! Watching a search at work.

use crate::Cost;

/// Hears what a search does. The default, `()`, compiles to nothing.
///
/// ```
/// # use search::{Cost, Observer, Problem, Search};
/// # struct CountTo(u32);
/// # impl Problem for CountTo {
/// #     type State = u32;
/// #     fn starts(&self) -> impl IntoIterator<Item = u32> { [1] }
/// #     fn moves(&self, n: &u32, mut go: impl FnMut(u32, Cost)) { go(n + 1, 1) }
/// #     fn is_goal(&self, n: &u32) -> bool { *n == self.0 }
/// # }
/// struct Order(Vec<u32>);
///
/// impl Observer<u32> for Order {
///     fn settled(&mut self, state: &u32, _cost: Cost) {
///         self.0.push(*state);
///     }
/// }
///
/// let mut order = Order(Vec::new());
/// Search::new(&CountTo(3)).observer(&mut order).astar()?;
/// assert_eq!(order.0, [1, 2, 3]);
/// # Ok::<(), search::Halt>(())
/// ```
pub trait Observer<State> {
    /// Whether it wants to hear of every state. If not, a search may end as soon as it knows its answer.
    #[inline]
    fn hears_states(&self) -> bool {
        true
    }

    /// `state` was met for the first time, and joins the frontier.
    #[inline]
    fn reached(&mut self, _state: &State, _cost: Cost) {}

    /// `state` was met again by a better way. It joins the frontier anew, and its earlier way is dropped.
    #[inline]
    fn improved(&mut self, _state: &State, _cost: Cost) {}

    /// `state` leaves the frontier, and its moves are tried next.
    #[inline]
    fn settled(&mut self, _state: &State, _cost: Cost) {}

    /// Called now and then with the number of states reached so far.
    #[inline]
    fn progress(&mut self, _states: u64) {}

    /// Asked as often as progress is reported. If it says no, the search ends with
    /// [`Halt::Stopped`](crate::Halt::Stopped).
    #[inline]
    fn wants_more(&self) -> bool {
        true
    }
}

impl<State> Observer<State> for () {
    #[inline]
    fn hears_states(&self) -> bool {
        false
    }
}

impl<State, O: Observer<State>> Observer<State> for &mut O {
    #[inline]
    fn reached(&mut self, state: &State, cost: Cost) {
        (**self).reached(state, cost);
    }

    #[inline]
    fn improved(&mut self, state: &State, cost: Cost) {
        (**self).improved(state, cost);
    }

    #[inline]
    fn settled(&mut self, state: &State, cost: Cost) {
        (**self).settled(state, cost);
    }

    #[inline]
    fn progress(&mut self, states: u64) {
        (**self).progress(states);
    }

    #[inline]
    fn wants_more(&self) -> bool {
        (**self).wants_more()
    }
}
