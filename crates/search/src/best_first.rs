//! Dijkstra's search and A*, which differ only in the estimate.

use crate::queue::Queue;
use crate::table::Table;
use crate::{Best, Cost, Halt, Observer, Problem, Route, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// A route of the lowest cost, found without [`Problem::estimate`].
    ///
    /// # Errors
    /// When the limit or the memory is spent.
    pub fn dijkstra(self) -> Result<Option<Route<P::State>>, Halt> {
        Ok(self.explore::<false, false>()?.route())
    }

    /// A route of the lowest cost, trying first the states that [`Problem::estimate`] favours.
    ///
    /// # Errors
    /// When the limit or the memory is spent.
    pub fn astar(self) -> Result<Option<Route<P::State>>, Halt> {
        Ok(self.explore::<true, false>()?.route())
    }

    /// Every state on any route of the lowest cost, by A*. The routes are never listed, so there
    /// may be any number of them.
    ///
    /// # Errors
    /// When the limit or the memory is spent.
    pub fn all_best(self) -> Result<Option<Best<P::State>>, Halt> {
        Ok(self.explore::<true, true>()?.best())
    }

    fn explore<const GUIDED: bool, const TIES: bool>(mut self) -> Result<Explored<P::State>, Halt> {
        let problem = self.problem;
        let mut frontier = Frontier::<P, GUIDED, TIES> {
            problem,
            ids: Table::new(),
            queue: Queue::new(),
            explored: Explored { nodes: Vec::new(), ties: Vec::new(), goals: Vec::new() },
        };
        for start in std::mem::take(&mut self.starts) {
            let itself = frontier.explored.nodes.len() as u32;
            if !frontier.knows(&start) {
                frontier.offer(start, 0, itself, &mut self.observer);
            }
        }

        let (mut best, mut leg, mut checked) = (Cost::MAX, 0, 0);
        while let Some((key, id)) = frontier.queue.pop() {
            if TIES && key > best {
                break;
            }
            let node = &mut frontier.explored.nodes[id as usize];
            if std::mem::replace(&mut node.settled, true) || problem.leg(&node.state) < leg {
                continue;
            }
            let (state, cost) = (node.state.clone(), node.cost);
            leg = problem.leg(&state);
            self.observer.settled(&state, cost);
            if problem.is_goal(&state) {
                frontier.explored.goals.push(id);
                best = cost;
                if TIES { continue } else { break }
            }
            let reached = frontier.explored.nodes.len();
            if reached > checked {
                let more = self.allowance(reached)?;
                checked = reached + more;
                frontier.reserve(more)?;
            }
            problem.moves(
                &state,
                #[inline(always)]
                |next, price| {
                    frontier.offer(next, cost.saturating_add(price), id, &mut self.observer);
                },
            );
        }
        Ok(frontier.explored)
    }
}

struct Node<State> {
    state: State,
    cost: Cost,
    parent: u32,
    settled: bool,
}

/// A second parent, as good as the first when the child's cost was `cost`.
struct Tie {
    child: u32,
    parent: u32,
    cost: Cost,
}

struct Frontier<'a, P: Problem, const GUIDED: bool, const TIES: bool> {
    problem: &'a P,
    /// Each state's place in `explored.nodes`, plus one.
    ids: Table<P::State>,
    queue: Queue,
    explored: Explored<P::State>,
}

impl<P: Problem, const GUIDED: bool, const TIES: bool> Frontier<'_, P, GUIDED, TIES> {
    fn knows(&mut self, state: &P::State) -> bool {
        *self.ids.word(self.problem.index(state), state) != 0
    }

    /// Queues `state` unless it is known at this cost or less.
    #[inline(always)]
    fn offer(
        &mut self,
        state: P::State,
        cost: Cost,
        parent: u32,
        observer: &mut impl Observer<P::State>,
    ) {
        let Explored { nodes, ties, .. } = &mut self.explored;
        let word = self.ids.word(self.problem.index(&state), &state);
        let known = word.checked_sub(1);
        if let Some(child) = known
            && cost >= nodes[child as usize].cost
        {
            if TIES && cost == nodes[child as usize].cost {
                ties.push(Tie { child, parent, cost });
            }
            return;
        }
        let estimate = if GUIDED { self.problem.estimate(&state) } else { 0 };
        let node = Node { state, cost, parent, settled: false };
        if let Some(id) = known {
            nodes[id as usize] = node;
        } else {
            observer.reached(&node.state, cost);
            nodes.push(node);
            *word = nodes.len() as u32;
        }
        self.queue.push(cost.saturating_add(estimate), *word - 1);
    }

    fn reserve(&mut self, more: usize) -> Result<(), Halt> {
        self.explored.nodes.try_reserve(2 * more)?;
        self.explored.ties.try_reserve(if TIES { more } else { 0 })?;
        self.queue.reserve(more)?;
        Ok(self.ids.reserve(more)?)
    }
}

struct Explored<State> {
    nodes: Vec<Node<State>>,
    ties: Vec<Tie>,
    goals: Vec<u32>,
}

impl<State: Clone> Explored<State> {
    fn route(&self) -> Option<Route<State>> {
        let &goal = self.goals.first()?;
        Some(Route::trace(goal, self.nodes[goal as usize].cost, |id| {
            (self.nodes[id].state.clone(), self.nodes[id].parent)
        }))
    }

    /// Walks back from the goals along parents, and along ties that no cheaper way has outdated.
    fn best(self) -> Option<Best<State>> {
        let mut best = Best { route: self.route()?, states: Vec::new(), moves: Vec::new() };
        let Self { nodes, mut ties, goals: mut pending } = self;
        ties.retain(|tie| tie.cost == nodes[tie.child as usize].cost);
        ties.sort_unstable_by_key(|tie| tie.child);
        let mut on_best = vec![false; nodes.len()];
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut on_best[id as usize], true) {
                continue;
            }
            let node = &nodes[id as usize];
            best.states.push(node.state.clone());
            let later = &ties[ties.partition_point(|tie| tie.child < id)..];
            let tied = later.iter().take_while(|tie| tie.child == id).map(|tie| tie.parent);
            for parent in tied.chain([node.parent]).filter(|&parent| parent != id) {
                best.moves.push((nodes[parent as usize].state.clone(), node.state.clone()));
                pending.push(parent);
            }
        }
        Some(best)
    }
}
