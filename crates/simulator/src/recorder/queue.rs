//! The head of a search's queue, which shows why a state comes next.
//!
//! A search does not let anyone look into its queue. So this keeps a copy, by the same rules.

use std::collections::HashMap;

use grid::Point;
use itertools::Itertools;
use search::Cost;
use sleigh::scene::{Method, Stage, StateId};

use crate::watch::rank;

/// How many states are shown.
const HEAD: usize = 3;

/// A state near the head of the queue.
#[derive(Clone, Debug)]
pub struct Queued {
    /// Where it is.
    pub at: Point,
    /// Its first fact, which tells it from other states there.
    pub fact: Option<String>,
    /// Its cost so far. Breadth-first search counts moves instead.
    pub cost: Cost,
    /// Its estimate.
    pub estimate: Cost,
}

pub struct Queue<'a> {
    stage: &'a dyn Stage,
    method: Method,
    /// The cost of each state that has been reached.
    costs: HashMap<StateId, Cost>,
    /// The states that wait, oldest first, each with its cost and its estimate.
    waiting: Vec<(StateId, Cost, Cost)>,
}

impl<'a> Queue<'a> {
    /// The queue before the first state is settled. The searches for a longest route have none.
    pub fn of(stage: &'a dyn Stage, method: Method) -> Option<Self> {
        let mut queue = Self { stage, method, costs: HashMap::new(), waiting: Vec::new() };
        stage.starts().into_iter().for_each(|start| queue.offer(stage.shared(start), 0));
        (!method.seeks_longest()).then_some(queue)
    }

    pub fn head(&self) -> Vec<Queued> {
        let place = |&(age, &(_, cost, estimate)): &(usize, &(StateId, Cost, Cost))| {
            (rank(self.method, cost, estimate), age)
        };
        let queued = |(_, &(state, cost, estimate))| {
            let fact = self.stage.facts(state).into_iter().next();
            let fact = fact.map(|(name, fact)| format!("{name}: {fact}"));
            Queued { at: self.stage.place(state), fact, cost, estimate }
        };
        self.waiting.iter().enumerate().k_smallest_by_key(HEAD, place).map(queued).collect()
    }

    pub fn settle(&mut self, state: StateId, cost: Cost) {
        self.waiting.retain(|&(other, ..)| other != state);
        let (stage, counts_moves) = (self.stage, self.method == Method::Bfs);
        stage.shared_moves(state, &mut |next, price| {
            self.offer(next, cost.saturating_add(if counts_moves { 1 } else { price }));
        });
    }

    fn offer(&mut self, state: StateId, cost: Cost) {
        let estimate = self.stage.estimate(state);
        let rank = |cost| rank(self.method, cost, estimate);
        if self.costs.get(&state).is_none_or(|&known| rank(cost) < rank(known)) {
            if self.costs.insert(state, cost).is_some() {
                self.waiting.retain(|&(other, ..)| other != state);
            }
            self.waiting.push((state, cost, estimate));
        }
    }
}
