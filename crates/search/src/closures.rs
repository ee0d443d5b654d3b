//! Problems made from closures, for rules that are too short to need a type of their own.

use std::fmt;
use std::hash::Hash;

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
pub fn from<State, Next, F>(
    starts: impl IntoIterator<Item = State>,
    next: F,
) -> Closures<State, Steps<F>>
where
    Next: IntoIterator<Item = State>,
    F: Fn(&State) -> Next,
{
    Closures::new(starts, Steps(next))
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
    Closures::new(starts, moves)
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

impl<State, Moves, Goal, Estimate, Index> fmt::Debug
    for Closures<State, Moves, Goal, Estimate, Index>
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Closures").finish_non_exhaustive()
    }
}

impl<State, Moves> Closures<State, Moves> {
    fn new(starts: impl IntoIterator<Item = State>, moves: Moves) -> Self {
        let starts = starts.into_iter().collect();
        Self { starts, moves, goal: Unset, estimate: Unset, index: Unset }
    }
}

/// A closure that lists moves which each cost 1. Were this an `impl Fn`, the compiler would keep all that
/// the closure borrows until the problem is dropped, and a map could not change after a search.
#[derive(Debug)]
pub struct Steps<F>(F);

/// A closure that lists a state's moves.
pub trait ListsMoves<State> {
    const COST_1: bool = false;

    fn each(&self, state: &State, go: impl FnMut(State, Cost));
}

impl<State, Next: IntoIterator<Item = State>, F: Fn(&State) -> Next> ListsMoves<State>
    for Steps<F>
{
    const COST_1: bool = true;

    #[inline]
    fn each(&self, state: &State, mut go: impl FnMut(State, Cost)) {
        for next in self.0(state) {
            go(next, 1);
        }
    }
}

impl<State, Next: IntoIterator<Item = (State, Cost)>, F: Fn(&State) -> Next> ListsMoves<State>
    for F
{
    #[inline]
    fn each(&self, state: &State, mut go: impl FnMut(State, Cost)) {
        self(state).into_iter().for_each(|(next, cost)| go(next, cost));
    }
}

/// Stands in for a closure that has not been given.
#[derive(Debug)]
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

    /// Numbers the states, which is faster than hashing them. See [`Problem::index`]. For states on a grid,
    /// `sleigh` has `.on_grid(&map)`, which works the numbers out.
    pub fn indexed<F>(self, index: F) -> Closures<State, Moves, Goal, Estimate, F>
    where
        F: Fn(&State) -> Option<usize>,
    {
        let Self { starts, moves, goal, estimate, .. } = self;
        Closures { starts, moves, goal, estimate, index }
    }
}

impl<State, Moves, Goal, Estimate, Index> Problem for Closures<State, Moves, Goal, Estimate, Index>
where
    State: Clone + Eq + Hash,
    Moves: ListsMoves<State>,
    Goal: Optional<State, bool>,
    Estimate: Optional<State, Cost>,
    Index: Optional<State, Option<usize>>,
{
    type State = State;

    const MOVES_COST_1: bool = Moves::COST_1;
    const ITERATES_MOVES: bool = true;

    fn starts(&self) -> impl IntoIterator<Item = State> {
        self.starts.iter().cloned()
    }

    #[inline]
    fn moves(&self, state: &State, go: impl FnMut(State, Cost)) {
        self.moves.each(state, go);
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
