//! Dijkstra's search and A*, which differ only in the estimate.
//!
//! Both keep a *frontier* of states that they have reached, and always *settle* the most promising
//! one next: they take it out of the frontier and try its moves.

use crate::explored::{Explored, NONE, Node, Tie};
use crate::problem::{add, check_cost};
use crate::queue::Queue;
use crate::table::Table;
use crate::weight::kept;
use crate::{Best, Cost, Halt, Observer, Problem, Route, Search};

/// The nodes of a search, and the table that finds each state's.
type Ended<State> = (Explored<State>, Table);

/// When a search ends.
#[derive(Clone, Copy)]
pub enum Until {
    /// At the first goal, or with ties at the last that is as cheap.
    Goal,
    /// When it has settled every state up to this cost. Each of them counts as a goal.
    Cost(Cost),
}

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// A route of the lowest cost, found without [`Problem::estimate`].
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn dijkstra(self) -> Result<Option<Route<P::State>>, Halt> {
        Ok(self.explore::<false, false>(Until::Goal)?.map(|(explored, _)| explored.route()))
    }

    /// A route of the lowest cost, trying first the states that [`Problem::estimate`] favours.
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    pub fn astar(self) -> Result<Option<Route<P::State>>, Halt> {
        Ok(self.explore::<true, false>(Until::Goal)?.map(|(explored, _)| explored.route()))
    }

    /// Every state on any route of the lowest cost, by A*. The routes are never listed, so there
    /// may be any number of them.
    ///
    /// # Errors
    /// When the limit or the memory is spent, or a cost overflows.
    #[inline(always)]
    pub fn all_best(self) -> Result<Option<Best<P::State>>, Halt> {
        Ok(self
            .explore::<true, true>(Until::Goal)?
            .map(|(explored, _)| Best::of(explored))
            .transpose()?)
    }

    /// `GUIDED` uses the estimate, and `TIES` keeps every equally cheap way to a state. The result
    /// is `None` if no goal was found.
    #[inline(always)]
    pub(crate) fn explore<const GUIDED: bool, const TIES: bool>(
        mut self,
        until: Until,
    ) -> Result<Option<Ended<P::State>>, Halt> {
        let (problem, starts) = (self.problem, std::mem::take(&mut self.starts));
        let Some(first) = starts.first() else { return Ok(None) };
        let mut frontier = Frontier::<P, GUIDED, TIES> {
            problem,
            ids: Table::default(),
            queue: Queue::new(),
            explored: Explored::new(first.clone()),
        };
        for start in starts {
            frontier.offer(start, 0, NONE, &mut self.observer);
        }

        let (ends_at_goal, highest) = match until {
            Until::Goal => (true, Cost::MAX),
            Until::Cost(highest) => (false, highest),
        };
        let (mut best, mut checked) = (Cost::MAX, 0);
        let (mut furthest_leg, mut arrival, mut moves) = (0, 0, Vec::new());
        while let Some((key, id)) = frontier.queue.pop(&mut frontier.explored) {
            if TIES && key > best {
                break;
            }
            let node = frontier.explored.node(id);
            if node.is_outdated() {
                continue;
            }
            // A later arrival at a checkpoint may tie with the first, so only a search for one
            // route may skip it. A* settles states out of cost order, so the cost must be compared.
            if ends_at_goal && !TIES {
                let leg = problem.leg(&node.state);
                if leg > furthest_leg {
                    (furthest_leg, arrival) = (leg, node.cost);
                } else if leg < furthest_leg && node.cost >= arrival {
                    continue;
                }
            }
            let (state, cost) = (node.state.clone(), node.cost);
            self.observer.settled(&state, cost);
            if !ends_at_goal {
                check_cost(cost)?;
                frontier.explored.goals.push(id);
            } else if problem.is_goal(&state) {
                check_cost(cost)?;
                frontier.explored.goals.push(id);
                best = cost;
                if TIES { continue } else { break }
            }
            let reached = frontier.explored.len();
            if reached > checked {
                let more = self.allowance(reached, kept(problem, &state))?;
                checked = reached + more;
                frontier.explored.reserve(more)?;
                frontier.queue.reserve(more)?;
                frontier.ids.reserve(more, problem, frontier.explored.list())?;
            }
            let mut offer = {
                #[inline(always)]
                |next, price| {
                    let cost = add(cost, price);
                    if cost <= highest {
                        frontier.offer(next, cost, id, &mut self.observer);
                    }
                }
            };
            if P::ITERATES_MOVES {
                // Two small loops compile far better than one large, and the look-ups can then overlap.
                problem.moves(&state, |next, price| moves.push((next, price)));
                for (next, price) in moves.drain(..) {
                    offer(next, price);
                }
            } else {
                problem.moves(&state, offer);
            }
        }
        Ok(Some((frontier.explored, frontier.ids))
            .filter(|(explored, _)| !explored.goals.is_empty()))
    }
}

struct Frontier<'a, P: Problem, const GUIDED: bool, const TIES: bool> {
    problem: &'a P,
    /// The number of each state's newest node.
    ids: Table,
    queue: Queue,
    explored: Explored<P::State>,
}

impl<P: Problem, const GUIDED: bool, const TIES: bool> Frontier<'_, P, GUIDED, TIES> {
    /// Queues `state` unless it is known at this cost or less.
    #[inline(always)]
    fn offer(
        &mut self,
        state: P::State,
        cost: Cost,
        parent: u32,
        observer: &mut impl Observer<P::State>,
    ) {
        let newest = self.ids.place(self.problem, &state, self.explored.list());
        let old = newest.number();
        let known = self.explored.node(old).cost;
        if cost < known {
            if old == NONE {
                observer.reached(&state, cost);
            } else {
                observer.improved(&state, cost);
            }
            let estimate = if GUIDED { self.problem.estimate(&state) } else { 0 };
            let id = self.explored.len() as u32 + 1;
            newest.set(id);
            let next = self.queue.push(cost.saturating_add(estimate), id);
            self.explored.replace(old, Node { state, cost, parent, next });
        } else if TIES && cost == known && parent != NONE {
            self.explored.ties.push(Tie { child: old, parent });
        }
    }
}
