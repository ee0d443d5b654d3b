//! A walk of every route, for problems whose routes never meet.

use crate::problem::{add, check_cost};
use crate::{Cost, Halt, Observer, Problem, Route, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// Calls `found(states, cost)` for every route to a goal, depth first.
    ///
    /// No state is remembered, so memory grows only with the depth. Where moves can form a loop,
    /// the walk ends at its limit.
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn walk(mut self, mut found: impl FnMut(&[P::State], Cost)) -> Result<(), Halt> {
        let problem = self.problem;
        let mut pending: Vec<(P::State, Cost, usize)> = Vec::new();
        for start in std::mem::take(&mut self.starts).into_iter().rev() {
            self.observer.reached(&start, 0);
            pending.push((start, 0, 0));
        }

        let mut route = Vec::new();
        let (mut reached, mut checked) = (pending.len(), 0);
        while let Some((state, cost, depth)) = pending.pop() {
            self.observer.settled(&state, cost);
            route.truncate(depth);
            route.push(state);
            if problem.is_goal(&route[depth]) {
                check_cost(cost)?;
                found(&route, cost);
                continue;
            }
            if reached > checked {
                let more = self.allowance(reached, 0)?;
                checked = reached + more;
                route.try_reserve(2 * more)?;
                pending.try_reserve(2 * more)?;
            }
            let siblings = pending.len();
            problem.moves(&route[depth], |next, price| {
                let cost = add(cost, price);
                self.observer.reached(&next, cost);
                pending.push((next, cost, depth + 1));
            });
            reached += pending.len() - siblings;
            pending[siblings..].reverse();
        }
        Ok(())
    }

    /// The route of the highest cost, by a [`walk`](Self::walk) of them all. If moves can form a
    /// loop, use [`longest_simple`](Self::longest_simple).
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn longest(self) -> Result<Option<Route<P::State>>, Halt> {
        let mut longest: Option<Route<P::State>> = None;
        self.walk(|states, cost| {
            if longest.as_ref().is_none_or(|route| cost > route.cost) {
                longest = Some(Route { cost, states: states.to_vec() });
            }
        })?;
        Ok(longest)
    }
}
