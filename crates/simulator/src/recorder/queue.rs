//! The head of a search's queue, which shows why a state comes next.
//!
//! A search does not let anyone look into its queue, but it tells of each state that joins or leaves it.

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
    /// The states that wait, oldest first, each with its cost and its estimate.
    waiting: Vec<(StateId, Cost, Cost)>,
}

impl<'a> Queue<'a> {
    /// An empty queue. The searches for a longest route have none.
    pub fn of(stage: &'a dyn Stage, method: Method) -> Option<Self> {
        (!method.seeks_longest()).then_some(Self { stage, method, waiting: Vec::new() })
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

    pub fn add(&mut self, state: StateId, cost: Cost) {
        self.waiting.push((state, cost, self.stage.estimate(state)));
    }

    pub fn remove(&mut self, state: StateId) {
        self.waiting.retain(|&(other, ..)| other != state);
    }
}
