//! The cheapest route to every state that can be reached.

use std::cell::OnceCell;
use std::hash::Hash;

use crate::best_first::Until;
use crate::explored::Explored;
use crate::table::Hashed;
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
        let explored = self.explore::<false, false>(Until::Cost(cost))?;
        Ok(Reached { explored, ids: OnceCell::new() })
    }
}

/// The states that [`Search::reach`] or [`Search::within`] found, with their costs and routes.
#[derive(Debug)]
pub struct Reached<State> {
    /// Every settled node is among its goals. It is `None` if the problem has no start.
    explored: Option<Explored<State>>,
    /// The node of each state. It is built by the first look-up, since many callers make none.
    ids: OnceCell<Hashed<State, u32>>,
}

impl<State: Clone + Eq + Hash> Reached<State> {
    /// How many states were reached, the starts included.
    pub fn len(&self) -> usize {
        self.explored.as_ref().map_or(0, |explored| explored.goals.len())
    }

    /// Whether nothing was reached, which means that the problem has no start.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every state with its lowest cost, cheapest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&State, Cost)> {
        let nodes = self.explored.iter().flat_map(|all| all.goals.iter().map(|&id| all.node(id)));
        nodes.map(|node| (&node.state, node.cost))
    }

    /// The lowest cost of `state`, if it was reached.
    pub fn cost(&self, state: &State) -> Option<Cost> {
        self.find(state).map(|(explored, id)| explored.node(id).cost)
    }

    /// A cheapest route from a start to `state`, if it was reached.
    pub fn route(&self, state: &State) -> Option<Route<State>> {
        self.find(state).map(|(explored, id)| explored.route_to(id))
    }

    fn find(&self, state: &State) -> Option<(&Explored<State>, u32)> {
        let explored = self.explored.as_ref()?;
        let entry = |&id: &u32| (explored.node(id).state.clone(), id);
        let ids = self.ids.get_or_init(|| explored.goals.iter().map(entry).collect());
        Some((explored, *ids.get(state)?))
    }
}
