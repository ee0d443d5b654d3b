//! What a best-first search leaves behind, and the best routes in it.

use std::collections::TryReserveError;

use crate::lists::Lists;
use crate::queue::Links;
use crate::table::{Holds, make_room};
use crate::{Cost, Halt, Route, Search};

/// The node of a state that has not been met, and the parent of a start.
pub const NONE: u32 = 0;

/// A further parent of a node, through which the node costs the same as through its first.
#[derive(Debug)]
pub struct Tie {
    pub child: u32,
    pub parent: u32,
}

/// This bit is set in the `parent` field of a node that a cheaper one has replaced.
const OUTDATED: u32 = 1 << 31;

/// A state and one way to it. A cheaper way makes a new node, and outdates this one.
#[derive(Debug)]
pub struct Node<State> {
    pub state: State,
    pub cost: Cost,
    pub parent: u32,
    /// The next node in the same bucket of the queue. Keeping it here saves a cache miss.
    pub next: u32,
}

impl<State> Holds<State> for Node<State> {
    #[inline(always)]
    fn state(&self) -> &State {
        &self.state
    }
}

impl<State> Node<State> {
    #[inline(always)]
    pub fn is_outdated(&self) -> bool {
        self.parent >= OUTDATED
    }
}

#[derive(Debug)]
pub struct Explored<State> {
    /// Node 0 costs more than any other, which spares the search a case for new states.
    nodes: Vec<Node<State>>,
    pub ties: Vec<Tie>,
    pub goals: Vec<u32>,
}

impl<State: Clone> Explored<State> {
    /// Node 0 needs a state that is never read, and `any` serves as that.
    pub fn new(any: State) -> Self {
        let none = Node { state: any, cost: Cost::MAX, parent: NONE, next: NONE };
        Self { nodes: vec![none], ties: Vec::new(), goals: Vec::new() }
    }

    /// The number of the last node.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The nodes from number 1 on.
    #[inline(always)]
    pub fn list(&self) -> &[Node<State>] {
        &self.nodes[1..]
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        make_room(&mut self.nodes, more)?;
        self.ties.try_reserve(more.min(self.ties.len()))
    }

    /// Adds `node`, in place of `old`.
    #[inline(always)]
    pub fn replace(&mut self, old: u32, node: Node<State>) {
        self.nodes[old as usize].parent |= OUTDATED;
        self.nodes.push(node);
    }

    #[inline(always)]
    pub fn node(&self, id: u32) -> &Node<State> {
        &self.nodes[id as usize]
    }

    fn parent(&self, id: u32) -> Option<u32> {
        Some(self.node(id).parent & !OUTDATED).filter(|&parent| parent != NONE)
    }

    /// The route to the first goal, of which there must be one.
    pub fn route(&self) -> Route<State> {
        self.route_to(self.goals[0])
    }

    pub fn route_to(&self, end: u32) -> Route<State> {
        let back = std::iter::successors(Some(end), |&id| self.parent(id));
        Route::backwards(self.node(end).cost, back.map(|id| &self.node(id).state))
    }
}

impl<State> Links for Explored<State> {
    #[inline(always)]
    fn link(&mut self, node: u32) -> &mut u32 {
        &mut self.nodes[node as usize].next
    }
}

/// All lowest-cost routes at once.
#[derive(Debug)]
pub struct Best<State> {
    /// The search, keeping only the ties that lie on best routes.
    explored: Explored<State>,
    on_best: Vec<u32>,
}

impl<State: Clone> Best<State> {
    /// Walks back from the goals along parents and ties.
    pub(crate) fn of(mut explored: Explored<State>) -> Result<Self, TryReserveError> {
        explored.ties.sort_unstable_by_key(|tie| tie.child);
        let ties = &explored.ties;
        let (nodes, mut flags) = (explored.len() + 1, Vec::new());
        flags.try_reserve_exact(2 * nodes)?;
        flags.resize(2 * nodes, false);
        let (is_tied, met) = flags.split_at_mut(nodes);
        ties.iter().for_each(|tie| is_tied[tie.child as usize] = true);

        let (mut on_best, mut pending) = (Vec::new(), explored.goals.clone());
        while let Some(end) = pending.pop() {
            let back = std::iter::successors(Some(end), |&id| explored.parent(id));
            for id in back.take_while(|&id| !std::mem::replace(&mut met[id as usize], true)) {
                on_best.try_reserve(1)?;
                on_best.push(id);
                if is_tied[id as usize] {
                    let later = ties[ties.partition_point(|tie| tie.child < id)..].iter();
                    pending.extend(later.take_while(|tie| tie.child == id).map(|tie| tie.parent));
                }
            }
        }
        explored.ties.retain(|tie| met[tie.child as usize]);
        Ok(Self { explored, on_best })
    }

    /// The cost that all best routes share.
    pub fn cost(&self) -> Cost {
        self.explored.node(self.explored.goals[0]).cost
    }

    /// One of the best routes.
    pub fn route(&self) -> Route<State> {
        self.explored.route()
    }

    /// Every state on any best route, once each, in no set order.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> {
        self.on_best.iter().map(|&id| &self.explored.node(id).state)
    }

    /// Every move on any best route, as the states before and after it.
    pub fn moves(&self) -> impl Iterator<Item = (&State, &State)> {
        let state = |id| &self.explored.node(id).state;
        self.links().map(move |(from, to)| (state(from), state(to)))
    }

    /// How many best routes there are. See [`Search::count_best`](crate::Search::count_best).
    ///
    /// # Errors
    /// If the number overflows, or moves that cost nothing form a cycle on a best route.
    pub fn count(&self) -> Result<u64, Halt> {
        let backwards = self.links().map(|(from, to)| (to, from)).collect();
        let parents = Lists::grouping(self.explored.len() + 1, backwards);
        // A route may go on back through a start, so a last move from there to `NONE` ends it.
        let back = |&id: &u32| {
            let end = self.explored.parent(id).is_none().then_some(NONE);
            parents[id as usize].iter().copied().chain(end)
        };
        let routes = crate::from(self.explored.goals.clone(), back).to(|&id| id == NONE);
        Search::new(&routes.indexed(|&id| Some(id as usize))).count_routes()
    }

    /// The moves on best routes, as the numbers of the nodes before and after each.
    fn links(&self) -> impl Iterator<Item = (u32, u32)> {
        let first = self.on_best.iter().filter_map(|&id| Some((self.explored.parent(id)?, id)));
        first.chain(self.explored.ties.iter().map(|tie| (tie.parent, tie.child)))
    }
}
