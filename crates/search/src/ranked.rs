//! Searches that rank states in the caller's own way, and take the oldest of those that rank alike.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::explored::{Explored, NONE, Node};
use crate::problem::{add, check_cost};
use crate::table::Table;
use crate::weight::kept;
use crate::{Cost, Halt, Observer, Problem, Route, Search};

/// What [`Search::most_valuable`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valuable<State, Value> {
    /// The highest value of any state.
    pub value: Value,
    /// A route to a state of that value. It need not be the cheapest.
    pub route: Route<State>,
}

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// A route to the goal that costs least. Of several such goals, it takes the one whose `key` is
    /// least. If every move costs 1, then of several routes to that goal it takes the first in the
    /// order of [`Problem::moves`].
    ///
    /// ```
    /// let line = search::from([0_i32], |&x| [x + 1, x - 1]).to(|x| x.abs() >= 2);
    /// let route = search::Search::new(&line).nearest(|&x| x)?;
    /// assert_eq!(route.expect("there is a route").states, [0, -1, -2]);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn nearest<Key: Ord>(
        mut self,
        key: impl Fn(&P::State) -> Key,
    ) -> Result<Option<Route<P::State>>, Halt> {
        let (problem, starts) = (self.problem, std::mem::take(&mut self.starts));
        let Some(mut ranking) = starts.first().map(Ranking::new) else { return Ok(None) };
        for start in starts {
            if ranking.cost_of(problem, &start) > 0 {
                self.offer(&mut ranking, start, 0, NONE, Reverse(0));
            }
        }
        let mut nearest: Option<(Cost, Key, u32)> = None;
        while let Some((Reverse(cost), id)) = ranking.pop() {
            if nearest.as_ref().is_some_and(|&(least, ..)| cost > least) {
                break;
            }
            let state = self.settle(&mut ranking, id)?;
            if problem.is_goal(&state) {
                let found = (cost, key(&state), id);
                if nearest.as_ref().is_none_or(|nearest| found < *nearest) {
                    nearest = Some(found);
                }
                continue;
            }
            problem.moves(&state, |next, price| {
                let cost = add(cost, price);
                if cost < ranking.cost_of(problem, &next) {
                    self.offer(&mut ranking, next, cost, id, Reverse(cost));
                }
            });
        }
        nearest.map(|(.., id)| ranking.route_to(id)).transpose()
    }

    /// A route to the first goal that is met by always going on from the state of the least `rank`,
    /// which is worked out from the cost so far and the [estimate](Problem::estimate). A state that is
    /// reached again at a lower rank joins the frontier again.
    ///
    /// The sum of the two gives A*, and the cost alone Dijkstra's search, though [`astar`](Self::astar) and
    /// [`dijkstra`](Self::dijkstra) are faster. The estimate alone gives *greedy best-first search*, whose
    /// route need not be the cheapest.
    ///
    /// ```
    /// let trip = search::weighted([0], |&n| [(n + 1, 1), (n + 4, 9)]).to(|&n| n == 4);
    /// let trip = trip.guided(|&n: &u64| n.abs_diff(4));
    /// let cost = |rank: fn(u64, u64) -> u64| search::Search::new(&trip).by_rank(rank).map(|r| r.map(|r| r.cost));
    /// assert_eq!((cost(|cost, left| cost + left)?, cost(|_, left| left)?), (Some(4), Some(9)));
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn by_rank<Rank: Ord>(
        mut self,
        rank: impl Fn(Cost, Cost) -> Rank,
    ) -> Result<Option<Route<P::State>>, Halt> {
        let problem = self.problem;
        let mut arrivals: Vec<_> = self.starts.drain(..).map(|start| (start, 0)).collect();
        let Some((first, _)) = arrivals.first() else { return Ok(None) };
        let (mut ranking, mut parent) = (Ranking::new(first), NONE);
        loop {
            for (state, cost) in arrivals.drain(..) {
                let known = ranking.cost_of(problem, &state);
                if cost >= known {
                    continue;
                }
                let estimate = problem.estimate(&state);
                if known == Cost::MAX || rank(cost, estimate) < rank(known, estimate) {
                    self.offer(&mut ranking, state, cost, parent, Reverse(rank(cost, estimate)));
                }
            }
            let Some((_, id)) = ranking.pop() else { return Ok(None) };
            let state = self.settle(&mut ranking, id)?;
            if problem.is_goal(&state) {
                return Ok(Some(ranking.route_to(id)?));
            }
            let cost = ranking.explored.node(id).cost;
            problem.moves(&state, |next, price| {
                arrivals.push((next, add(cost, price)));
            });
            parent = id;
        }
    }

    /// The state of the highest `value` that can be reached, by branch and bound. Goals play no part.
    ///
    /// `bound` says how high the value could be of any state that a state leads to. It must never be
    /// too low. The search goes on from the state with the highest bound, and ends once no bound is above
    /// the best value so far. So the lower the bounds are, the sooner it ends.
    ///
    /// ```
    /// // A state is the next item to take or leave, the room that is left, and the worth so far.
    /// let items = [(3, 40), (2, 25), (2, 20)];
    /// let packing = search::from([(0, 4_u32, 0)], |&(next, room, worth)| {
    ///     let choices = items.get(next).into_iter().flat_map(|&item| [item, (0, 0)]);
    ///     choices.filter_map(move |(size, gain)| Some((next + 1, room.checked_sub(size)?, worth + gain)))
    /// });
    /// let bound = |&(next, _, worth): &(usize, u32, u32)| worth + 40 * (3 - next as u32);
    /// let best = search::Search::new(&packing).most_valuable(|state| state.2, bound)?;
    /// assert_eq!(best.map(|best| best.value), Some(45));
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn most_valuable<Value: Ord>(
        mut self,
        value: impl Fn(&P::State) -> Value,
        bound: impl Fn(&P::State) -> Value,
    ) -> Result<Option<Valuable<P::State, Value>>, Halt> {
        let problem = self.problem;
        let mut arrivals: Vec<_> = self.starts.drain(..).map(|start| (start, 0)).collect();
        let Some((first, _)) = arrivals.first() else { return Ok(None) };
        // The first start will be node 1.
        let (mut ranking, mut best, mut best_id) = (Ranking::new(first), value(first), 1);
        let mut parent = NONE;
        loop {
            for (state, cost) in arrivals.drain(..) {
                let (own, bound) = (value(&state), bound(&state));
                let matters = parent == NONE || own > best || bound > best;
                if matters && ranking.cost_of(problem, &state) == Cost::MAX {
                    let id = self.offer(&mut ranking, state, cost, parent, bound);
                    if own > best {
                        (best, best_id) = (own, id);
                    }
                }
            }
            match ranking.pop() {
                Some((bound, id)) if bound > best => parent = id,
                _ => break,
            }
            let state = self.settle(&mut ranking, parent)?;
            let cost = ranking.explored.node(parent).cost;
            problem.moves(&state, |next, price| {
                arrivals.push((next, add(cost, price)));
            });
        }
        Ok(Some(Valuable { value: best, route: ranking.route_to(best_id)? }))
    }

    /// Queues `state`, in place of any earlier way to it, and returns the number of its node.
    fn offer<Rank: Ord>(
        &mut self,
        ranking: &mut Ranking<P::State, Rank>,
        state: P::State,
        cost: Cost,
        parent: u32,
        rank: Rank,
    ) -> u32 {
        let id = ranking.explored.len() as u32 + 1;
        let place = ranking.ids.place(self.problem, &state, ranking.explored.list());
        let old = place.number();
        place.set(id);
        if old == NONE {
            self.observer.reached(&state, cost);
        } else {
            self.observer.improved(&state, cost);
        }
        ranking.explored.replace(old, Node { state, cost, parent, next: NONE });
        ranking.queue.push((rank, Reverse(id)));
        id
    }

    /// Checks the limits before the moves of a node are tried, and gives its state.
    fn settle<Rank: Ord>(
        &mut self,
        ranking: &mut Ranking<P::State, Rank>,
        id: u32,
    ) -> Result<P::State, Halt> {
        let node = ranking.explored.node(id);
        let (state, reached) = (node.state.clone(), ranking.explored.len());
        self.observer.settled(&state, node.cost);
        if reached > ranking.checked {
            let bytes = kept(self.problem, &state) + size_of::<(Rank, u32)>();
            let more = self.allowance(reached, bytes)?;
            ranking.checked = reached + more;
            ranking.explored.reserve(more)?;
            ranking.queue.try_reserve(more)?;
            ranking.ids.reserve(more, self.problem, ranking.explored.list())?;
        }
        Ok(state)
    }
}

/// A frontier in which the highest rank comes first, and of equal ranks the oldest. The other searches
/// have a faster queue, which knows only costs and keeps no order among equal ones.
struct Ranking<State, Rank> {
    /// The number of each state's newest node.
    ids: Table,
    queue: BinaryHeap<(Rank, Reverse<u32>)>,
    explored: Explored<State>,
    /// How many nodes there may be before the limits are checked again.
    checked: usize,
}

impl<State: Clone + Eq + std::hash::Hash, Rank: Ord> Ranking<State, Rank> {
    fn new(any: &State) -> Self {
        let explored = Explored::new(any.clone());
        Self { ids: Table::default(), queue: BinaryHeap::new(), explored, checked: 0 }
    }

    /// The cost at which `state` has been reached, or the highest cost if it has not.
    fn cost_of(&self, problem: &impl Problem<State = State>, state: &State) -> Cost {
        self.explored.node(self.ids.get(problem, state, self.explored.list())).cost
    }

    fn route_to(&self, id: u32) -> Result<Route<State>, Halt> {
        check_cost(self.explored.node(id).cost)?;
        Ok(self.explored.route_to(id))
    }

    fn pop(&mut self) -> Option<(Rank, u32)> {
        loop {
            let (rank, Reverse(id)) = self.queue.pop()?;
            if !self.explored.node(id).is_outdated() {
                return Some((rank, id));
            }
        }
    }
}
