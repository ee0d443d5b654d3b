//! Problems made from closures, for rules that are too short to need a type of their own.

use std::hash::Hash;
use std::iter::{Repeat, Zip, repeat};

use crate::{Cost, Problem};

/// A problem in which every move costs 1. `next` lists the states one move away from a state.
///
/// The problem has no goal until [`Closures::to`] gives it one.
///
/// ```
/// let knight = search::from([(0, 0)], |&(x, y)| [(x + 1, y + 2), (x + 2, y + 1)]);
/// let route = search::Search::new(&knight.to(|&at| at == (3, 3))).limit(1000).bfs()?;
/// assert_eq!(route.map(|route| route.cost), Some(2));
/// # Ok::<(), search::Halt>(())
/// ```
pub fn from<State, Next: IntoIterator<Item = State>>(
    starts: impl IntoIterator<Item = State>,
    next: impl Fn(&State) -> Next,
) -> Closures<State, impl Fn(&State) -> Zip<Next::IntoIter, Repeat<Cost>>> {
    weighted(starts, move |state| next(state).into_iter().zip(repeat(1)))
}

/// A problem whose `moves` lists each state one move away, together with the cost of that move.
///
/// ```
/// let counting = search::weighted([1], |&n| [(n + 1, 1), (n * 2, 3)]).to(|&n| n == 10);
/// let route = search::Search::new(&counting).dijkstra()?;
/// assert_eq!(route.map(|route| route.cost), Some(7));
/// # Ok::<(), search::Halt>(())
/// ```
pub fn weighted<State, Next, Moves>(
    starts: impl IntoIterator<Item = State>,
    moves: Moves,
) -> Closures<State, Moves>
where
    Next: IntoIterator<Item = (State, Cost)>,
    Moves: Fn(&State) -> Next,
{
    let starts = starts.into_iter().collect();
    Closures { starts, moves, goal: Unset, estimate: Unset, index: Unset }
}

/// A [`Problem`] made by [`from`] or [`weighted`].
#[must_use]
pub struct Closures<State, Moves, Goal = Unset, Estimate = Unset, Index = Unset> {
    starts: Vec<State>,
    moves: Moves,
    goal: Goal,
    estimate: Estimate,
    index: Index,
}

/// Stands in for a closure that has not been given.
pub struct Unset;

/// A closure that says something of a state. If it is [`Unset`], it says `false`, 0 or `None`.
pub trait Optional<State, T> {
    fn of(&self, state: &State) -> T;
}

impl<State, T: Default> Optional<State, T> for Unset {
    #[inline]
    fn of(&self, _: &State) -> T {
        T::default()
    }
}

impl<State, T, F: Fn(&State) -> T> Optional<State, T> for F {
    #[inline]
    fn of(&self, state: &State) -> T {
        self(state)
    }
}

impl<State, Moves, Goal, Estimate, Index> Closures<State, Moves, Goal, Estimate, Index> {
    /// Says where routes end. See [`Problem::is_goal`].
    pub fn to<F: Fn(&State) -> bool>(self, goal: F) -> Closures<State, Moves, F, Estimate, Index> {
        let Self { starts, moves, estimate, index, .. } = self;
        Closures { starts, moves, goal, estimate, index }
    }

    /// Guides A* with a guess at the remaining cost. See [`Problem::estimate`].
    pub fn guided<F>(self, estimate: F) -> Closures<State, Moves, Goal, F, Index>
    where
        F: Fn(&State) -> Cost,
    {
        let Self { starts, moves, goal, index, .. } = self;
        Closures { starts, moves, goal, estimate, index }
    }

    /// Numbers the states, which is faster than hashing them. See [`Problem::index`].
    pub fn indexed<F>(self, index: F) -> Closures<State, Moves, Goal, Estimate, F>
    where
        F: Fn(&State) -> Option<usize>,
    {
        let Self { starts, moves, goal, estimate, .. } = self;
        Closures { starts, moves, goal, estimate, index }
    }
}

impl<State, Next, Moves, Goal, Estimate, Index> Problem
    for Closures<State, Moves, Goal, Estimate, Index>
where
    State: Clone + Eq + Hash,
    Next: IntoIterator<Item = (State, Cost)>,
    Moves: Fn(&State) -> Next,
    Goal: Optional<State, bool>,
    Estimate: Optional<State, Cost>,
    Index: Optional<State, Option<usize>>,
{
    type State = State;

    fn starts(&self) -> impl IntoIterator<Item = State> {
        self.starts.iter().cloned()
    }

    #[inline]
    fn moves(&self, state: &State, mut go: impl FnMut(State, Cost)) {
        (self.moves)(state).into_iter().for_each(|(next, cost)| go(next, cost));
    }

    #[inline]
    fn is_goal(&self, state: &State) -> bool {
        self.goal.of(state)
    }

    #[inline]
    fn estimate(&self, state: &State) -> Cost {
        self.estimate.of(state)
    }

    #[inline]
    fn index(&self, state: &State) -> Option<usize> {
        self.index.of(state)
    }
}
