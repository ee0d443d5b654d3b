//! The longest route that repeats no state, which graph theory calls the longest simple path.
//!
//! No fast method is known, so this tries every route, depth first. Four things save work:
//!
//! - A state with just two neighbours offers no choice, so a chain of them becomes one *passage*
//!   between two *forks*. Starts and goals count as forks.
//! - From a fork that leads to no cycle, the best way on is the same whatever came before. Such a
//!   fork keeps only that passage. So where passages form no cycle at all, just one route is tried.
//! - A route is given up when it cannot beat the best so far, even if it entered every remaining
//!   fork by that fork's longest passage.
//! - A route is given up when it has used every fork that leads to a goal.
//!
//! A route that may end anywhere loses nothing by going on, so it ends only where it is stuck. That
//! is at a fork, or at the last state of a chain. Those states then count as goals that it may pass.

use crate::graph::Graph;
use crate::lists::Lists;
use crate::{Cost, Halt, Observer, Problem, Route, Search};

/// The way from one fork to the next.
#[derive(Clone, Copy)]
struct Passage {
    /// The state after the first move.
    first: u32,
    /// The fork at the far end.
    to: u32,
    /// Sums are wider than a [`Cost`], so that they cannot overflow during the search.
    cost: u128,
}

#[derive(Clone, Default)]
struct Fork {
    passages: Vec<Passage>,
    /// The cost of the longest passage that ends here.
    longest_in: u128,
    is_goal: bool,
    leads_to_goal: bool,
}

/// A fork on the route that is being tried.
#[derive(Clone, Copy)]
struct Stop {
    fork: u32,
    /// How many of its passages have been tried. The route goes on by the last of them.
    tried: usize,
    cost: u128,
    /// The most that the forks which are not on the route could add to its cost.
    spare: u128,
    /// How many forks that lead to a goal are not on the route.
    exits: usize,
}

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// The route of the highest cost among those that repeat no state. It ends at the first goal that
    /// it meets. For a route that may end anywhere, use [`longest_anywhere`](Self::longest_anywhere).
    ///
    /// Where moves form cycles, the time can grow exponentially with the number of forks. The [limit](Self::limit) applies
    /// to the number of states, and also to the number of times that a route enters a fork.
    ///
    /// ```
    /// // On a ring of five, the long way from 0 to 1 goes round the back.
    /// let ring = search::from([0], |&n| [(n + 1) % 5, (n + 4) % 5]).to(|&n| n == 1);
    /// let route = search::Search::new(&ring).longest_simple()?;
    /// assert_eq!(route.expect("there is a route").states, [0, 4, 3, 2, 1]);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or the cost overflows.
    pub fn longest_simple(mut self) -> Result<Option<Route<P::State>>, Halt> {
        let problem = self.problem;
        let graph = self.graph(|state| problem.is_goal(state))?;
        let is_goal: Vec<_> = graph.states.iter().map(|state| problem.is_goal(state)).collect();
        self.longest_to(&is_goal, &graph, &Chains::of(&graph, is_goal.clone()))
    }

    /// Like [`longest_simple`](Self::longest_simple), but the route may end at any state. Goals play no part.
    ///
    /// ```
    /// let line = search::from([2], |&n| [n - 1, n + 1].into_iter().filter(|n| (0..6).contains(n)));
    /// let route = search::Search::new(&line).longest_anywhere()?;
    /// assert_eq!(route.expect("there is a start").states, [2, 3, 4, 5]);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or the cost overflows.
    pub fn longest_anywhere(mut self) -> Result<Option<Route<P::State>>, Halt> {
        let graph = self.graph(|_| false)?;
        let mut chains = Chains::of(&graph, vec![false; graph.states.len()]);
        for id in chains.last_states() {
            chains.is_fork[id as usize] = true;
        }
        self.longest_to(&chains.is_fork, &graph, &chains)
    }

    fn longest_to(
        &mut self,
        is_goal: &[bool],
        graph: &Graph<P::State>,
        chains: &Chains,
    ) -> Result<Option<Route<P::State>>, Halt> {
        let forks = chains.forks(is_goal);
        let stops = self.try_routes(graph, &forks)?;
        let Some(last) = stops.last() else { return Ok(None) };
        let mut ids = vec![stops[0].fork];
        for stop in &stops[..stops.len() - 1] {
            let passage = forks[stop.fork as usize].passages[stop.tried - 1];
            ids.extend(chains.follow(stop.fork, (passage.first, 0)).map(|(id, _)| id));
        }
        let cost = Cost::try_from(last.cost).map_err(|_| Halt::Overflow)?;
        let states = ids.into_iter().map(|id| graph.states[id as usize].clone()).collect();
        Ok(Some(Route { cost, states }))
    }

    /// The stops of the longest route; none if there is no route.
    fn try_routes(&mut self, graph: &Graph<P::State>, forks: &[Fork]) -> Result<Vec<Stop>, Halt> {
        let spare = forks.iter().map(|fork| fork.longest_in).sum();
        let exits = forks.iter().filter(|fork| fork.leads_to_goal).count();
        // Every start is one free passage away from a place outside the graph.
        let outside = Stop { fork: 0, tried: 0, cost: 0, spare, exits };
        let mut starts = graph.starts.iter().map(|&to| Passage { first: to, to, cost: 0 });

        let (mut route, mut best) = (Vec::<Stop>::new(), Vec::<Stop>::new());
        let mut on_route = vec![false; forks.len()];
        let (mut entered, mut checked) = (0, 0);
        loop {
            let (from, passage) = match route.last_mut() {
                None => match starts.next() {
                    Some(passage) => (outside, passage),
                    None => return Ok(best),
                },
                Some(stop) => {
                    let Some(&passage) = forks[stop.fork as usize].passages.get(stop.tried) else {
                        on_route[stop.fork as usize] = false;
                        route.pop();
                        continue;
                    };
                    stop.tried += 1;
                    (*stop, passage)
                }
            };
            let fork = &forks[passage.to as usize];
            if on_route[passage.to as usize] || (from.exits == 0 && !fork.is_goal) {
                continue;
            }
            let stop = Stop {
                fork: passage.to,
                tried: 0,
                cost: from.cost + passage.cost,
                spare: from.spare - fork.longest_in,
                exits: from.exits - usize::from(fork.leads_to_goal),
            };
            let is_end = fork.is_goal && fork.passages.iter().all(|on| on_route[on.to as usize]);
            let at_most = if is_end { stop.cost } else { stop.cost + stop.spare };
            if best.last().is_some_and(|best| at_most <= best.cost) {
                continue;
            }

            entered += 1;
            if entered > checked {
                checked = entered + self.allowance(entered, 0)?;
            }
            let (state, cost) = (&graph.states[stop.fork as usize], stop.cost as Cost);
            self.observer.reached(state, cost);
            self.observer.settled(state, cost);
            on_route[stop.fork as usize] = true;
            route.push(stop);
            if is_end {
                best.clone_from(&route);
            }
        }
    }
}

/// A graph, and which of its states are forks.
struct Chains<'a> {
    moves: &'a Lists<(u32, Cost)>,
    is_fork: Vec<bool>,
}

impl<'a> Chains<'a> {
    /// `is_fork` marks the states that count as forks however few neighbours they have.
    fn of<State>(graph: &'a Graph<State>, mut is_fork: Vec<bool>) -> Self {
        // Neighbours count in both directions, so that only one route can use a chain at a time.
        let mut neighbours = vec![[None; 2]; graph.states.len()];
        for (moves, from) in graph.moves.iter().zip(0..) {
            for (here, there) in moves.iter().flat_map(|&(to, _)| [(from, to), (to, from)]) {
                let mut slots = neighbours[here as usize].iter_mut();
                let fits = slots.any(|slot| *slot.get_or_insert(there) == there);
                is_fork[here as usize] |= !fits || here == there;
            }
        }
        graph.starts.iter().for_each(|&start| is_fork[start as usize] = true);
        Self { moves: &graph.moves, is_fork }
    }

    /// The moves that begin with `first` from the fork `from`, up to the next fork or a dead end.
    fn follow(&self, mut from: u32, first: (u32, Cost)) -> impl Iterator<Item = (u32, Cost)> {
        std::iter::successors(Some(first), move |&(here, _)| {
            let behind = std::mem::replace(&mut from, here);
            let onward = self.moves[here as usize].iter().filter(|&&(to, _)| to != behind);
            let in_chain = !self.is_fork[here as usize];
            in_chain.then(|| onward.max_by_key(|&&(_, cost)| cost).copied())?
        })
    }

    /// The last state of each chain, in each direction that it can be followed.
    fn last_states(&self) -> Vec<u32> {
        let mut last_states = Vec::new();
        for from in (0..self.moves.len()).filter(|&id| self.is_fork[id]) {
            for &first in &self.moves[from] {
                let states = self.follow(from as u32, first).map(|(id, _)| id);
                last_states.extend(states.filter(|&id| !self.is_fork[id as usize]).last());
            }
        }
        last_states
    }

    /// A [`Fork`] for each state. Those of the states inside chains stay empty.
    fn forks(&self, is_goal: &[bool]) -> Vec<Fork> {
        let mut forks = vec![Fork::default(); self.moves.len()];
        for from in (0..forks.len()).filter(|&id| self.is_fork[id]) {
            forks[from].is_goal = is_goal[from];
            for &first in &self.moves[from] {
                let add = |(_, sum), (to, cost)| (to, sum + u128::from(cost));
                let (to, cost) = self.follow(from as u32, first).fold((0, 0), add);
                if self.is_fork[to as usize] && to as usize != from {
                    forks[from].passages.push(Passage { first: first.0, to, cost });
                }
            }
        }
        keep_best_passages(&mut forks);
        for from in 0..forks.len() {
            for Passage { to, cost, .. } in forks[from].passages.clone() {
                forks[from].leads_to_goal |= is_goal[to as usize];
                forks[to as usize].longest_in = cost.max(forks[to as usize].longest_in);
            }
        }
        forks
    }
}

/// Leaves each fork that leads to no cycle with its best passage alone, or with none if it leads to
/// no goal. A fork is ready for that once all the forks after it are done, which is a topological order.
fn keep_best_passages(forks: &mut [Fork]) {
    let mut backwards = Vec::new();
    for (from, fork) in forks.iter().enumerate() {
        backwards.extend(fork.passages.iter().map(|passage| (passage.to, from)));
    }
    let before = Lists::grouping(forks.len(), backwards);
    let mut waits_for: Vec<_> = forks.iter().map(|fork| fork.passages.len()).collect();
    let mut ready: Vec<_> = (0..forks.len()).filter(|&id| waits_for[id] == 0).collect();
    let mut to_goal: Vec<_> = forks.iter().map(|fork| fork.is_goal.then_some(0)).collect();
    while let Some(id) = ready.pop() {
        let mut best = None;
        for passage in std::mem::take(&mut forks[id].passages) {
            let longest = to_goal[passage.to as usize].map(|rest| passage.cost + rest);
            if longest > to_goal[id] {
                (best, to_goal[id]) = (Some(passage), longest);
            }
        }
        forks[id].passages.extend(best);
        for &from in &before[id] {
            waits_for[from] -= 1;
            if waits_for[from] == 0 {
                ready.push(from);
            }
        }
    }
}
