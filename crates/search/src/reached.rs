//! The cheapest route to every state that can be reached.

use std::cell::OnceCell;
use std::hash::Hash;

use either::Either;

use crate::best_first::Until;
use crate::explored::Explored;
use crate::levels::Levels;
use crate::slots::Slots;
use crate::table::Holds;
use crate::{Cost, Halt, Observer, Problem, Route, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// The lowest cost, and a route, to every state that can be reached. Goals play no part.
    ///
    /// ```
    /// let clock = search::from([0], |&hour| [(hour + 5) % 12]);
    /// let reached = search::Search::new(&clock).reach()?;
    /// assert_eq!((reached.len(), reached.cost(&3)), (12, Some(3)));
    /// assert_eq!(reached.route(&3).expect("3 was reached").states, [0, 5, 10, 3]);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn reach(self) -> Result<Reached<P::State>, Halt> {
        self.within(Cost::MAX)
    }

    /// Like [`reach`](Self::reach), but only for the states that cost at most `cost`. This works
    /// on an endless map too.
    ///
    /// ```
    /// let line = search::from([0], |&x| [x - 1, x + 1]);
    /// assert_eq!(search::Search::new(&line).within(50)?.len(), 101);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn within(self, cost: Cost) -> Result<Reached<P::State>, Halt> {
        let kept = |slots: Option<Slots>| slots.map_or_else(OnceCell::new, OnceCell::from);
        if P::MOVES_COST_1 || self.starts.is_empty() {
            let (levels, ids) = self.levels(cost)?;
            return Ok(Reached { found: Found::Levels(levels), ids: kept(ids.into_slots()) });
        }
        let explored = self.explore::<false, false>(Until::Cost(cost))?;
        let (explored, ids) = explored.expect("a start is always reached");
        Ok(Reached { found: Found::Weighted(explored), ids: kept(ids.into_slots()) })
    }
}

/// The states that [`Search::reach`] or [`Search::within`] found, with their costs and routes.
#[derive(Debug)]
pub struct Reached<State> {
    found: Found<State>,
    /// The search's own table if that can be used without the problem. Otherwise the first look-up makes one.
    ids: OnceCell<Slots>,
}

#[derive(Debug)]
enum Found<State> {
    Levels(Levels<State>),
    /// Every settled node is among its goals.
    Weighted(Explored<State>),
}

impl<State: Clone + Eq + Hash> Reached<State> {
    /// How many states were reached, the starts included.
    pub fn len(&self) -> usize {
        match &self.found {
            Found::Levels(levels) => levels.states.len(),
            Found::Weighted(explored) => explored.goals.len(),
        }
    }

    /// Whether nothing was reached, which means that the problem has no start.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every state with its lowest cost, cheapest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&State, Cost)> {
        match &self.found {
            Found::Levels(levels) => Either::Left(levels.iter()),
            Found::Weighted(explored) => {
                let nodes = explored.goals.iter().map(|&id| explored.node(id));
                Either::Right(nodes.map(|node| (&node.state, node.cost)))
            }
        }
    }

    /// The lowest cost of `state`, if it was reached.
    pub fn cost(&self, state: &State) -> Option<Cost> {
        Some(match &self.found {
            Found::Levels(levels) => levels.cost(self.number(state, &levels.states)? as usize - 1),
            Found::Weighted(explored) => explored.node(self.number(state, explored.list())?).cost,
        })
    }

    /// A cheapest route from a start to `state`, if it was reached.
    pub fn route(&self, state: &State) -> Option<Route<State>> {
        Some(match &self.found {
            Found::Levels(levels) => levels.route(self.number(state, &levels.states)? as usize - 1),
            Found::Weighted(explored) => explored.route_to(self.number(state, explored.list())?),
        })
    }

    fn number(&self, state: &State, list: &[impl Holds<State>]) -> Option<u32> {
        let ids = self.ids.get_or_init(|| Slots::of(list));
        Some(ids.get(state, list)).filter(|&number| number != 0)
    }
}
