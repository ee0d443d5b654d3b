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
    /// Several moves may join the same two states. A longest route takes the dearest of them, so
    /// those count if they add up to the route's own cost. Otherwise the cheapest count.
    ///
    /// `None` means that it does not lead by legal moves from a start to a goal.
    pub fn replay(&self, problem: &impl Problem<State = State>) -> Option<Cost> {
        let (first, last) = (self.states.first()?, self.states.last()?);
        if !problem.starts().into_iter().any(|start| start == *first) || !problem.is_goal(last) {
            return None;
        }
        let (mut cheapest, mut dearest): (Cost, Cost) = (0, 0);
        for [from, to] in self.states.array_windows() {
            let mut costs = Vec::new();
            problem.moves(from, |next, cost| {
                if next == *to {
                    costs.push(cost);
                }
            });
            cheapest = cheapest.saturating_add(*costs.iter().min()?);
            dearest = dearest.saturating_add(*costs.iter().max()?);
        }
        Some(if dearest == self.cost { dearest } else { cheapest })
    }
}

impl<State: Clone> Route<State> {
    /// The route of `moves` moves to the state at `end`, in a list of states with the places of their parents.
    pub(crate) fn by_parents(list: &[(State, u32)], end: usize, moves: Cost) -> Self {
        let back = std::iter::successors(Some(end), |&id| Some(list[id].1 as usize));
        Self::backwards(moves, back.take(moves as usize + 1).map(|id| &list[id].0))
    }

    /// The route whose states are these, last first.
    pub(crate) fn backwards<'a>(cost: Cost, states: impl Iterator<Item = &'a State>) -> Self
    where
        State: 'a,
    {
        let mut states: Vec<State> = states.cloned().collect();
        states.reverse();
        Self { cost, states }
    }
}
