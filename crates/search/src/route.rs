//! What a search finds.

use crate::{Cost, Problem};

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<State> {
    /// The sum of its moves' costs; from [`bfs`](crate::Search::bfs), their number.
    pub cost: Cost,
    /// Its states in order, both ends included.
    pub states: Vec<State>,
}

impl<State: Eq> Route<State> {
    /// Plays the route by the rules, and returns what it cost.
    ///
    /// `None` means that it does not lead by legal moves from a start to a goal.
    pub fn replay(&self, problem: &impl Problem<State = State>) -> Option<Cost> {
        let (first, last) = (self.states.first()?, self.states.last()?);
        if !problem.starts().into_iter().any(|start| start == *first) || !problem.is_goal(last) {
            return None;
        }
        self.states.array_windows().try_fold(0, |total: Cost, [from, to]| {
            let mut cheapest: Option<Cost> = None;
            problem.moves(from, |next, cost| {
                if next == *to {
                    cheapest = Some(cheapest.map_or(cost, |other| other.min(cost)));
                }
            });
            Some(total.saturating_add(cheapest?))
        })
    }
}

impl<State> Route<State> {
    /// The route to `last`, where `node` gives each node's state and parent. A start is its own.
    pub(crate) fn trace(last: u32, cost: Cost, node: impl Fn(usize) -> (State, u32)) -> Self {
        let mut states = Vec::new();
        let mut id = last;
        loop {
            let (state, parent) = node(id as usize);
            states.push(state);
            if parent == id {
                states.reverse();
                return Self { cost, states };
            }
            id = parent;
        }
    }
}

/// All lowest-cost routes at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best<State> {
    /// One of them.
    pub route: Route<State>,
    /// Every state on any of them, once each, in no set order.
    pub states: Vec<State>,
    /// Every move on any of them, as the states before and after it.
    pub moves: Vec<(State, State)>,
}
