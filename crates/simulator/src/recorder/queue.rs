//! The head of a search's queue, which shows why a state comes next.
//!
//! A search does not let anyone look into its queue, but it tells of each state that joins or leaves it.

use std::collections::HashMap;

use grid::Point;
use itertools::Itertools;
use search::Cost;
use sleigh::scene::{Method, Stage, StateId};

use crate::watch::rank;

/// How many states are shown.
const HEAD: usize = 3;

/// A state near the head of the queue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queued {
    /// Where it is.
    pub at: Point,
    /// Its first fact, which tells it from other states there. If that is not enough, a number follows.
    pub fact: Option<String>,
    /// Its cost so far. Breadth-first search counts moves instead.
    pub cost: Cost,
    /// Its estimate.
    pub estimate: Cost,
}

pub struct Queue<'a> {
    stage: &'a dyn Stage,
    method: Method,
    /// The states that wait, oldest first.
    waiting: Vec<(StateId, Queued)>,
    /// How many states have looked like each of these.
    alike: HashMap<Queued, u32>,
}

impl<'a> Queue<'a> {
    /// An empty queue. The searches for a longest route have none.
    pub fn of(stage: &'a dyn Stage, method: Method) -> Option<Self> {
        (!method.seeks_longest()).then_some(Self {
            stage,
            method,
            waiting: Vec::new(),
            alike: HashMap::new(),
        })
    }

    pub fn head(&self) -> Vec<Queued> {
        let rows = self.waiting.iter().map(|(_, row)| row).enumerate();
        let place =
            |&(age, row): &(usize, &Queued)| (rank(self.method, row.cost, row.estimate), age);
        rows.k_smallest_by_key(HEAD, place).map(|(_, row)| row.clone()).collect()
    }

    pub fn add(&mut self, state: StateId, cost: Cost) {
        let (at, estimate) = (self.stage.place(state), self.stage.estimate(state));
        let fact = self.stage.facts(state).first().map(|(name, fact)| format!("{name}: {fact}"));
        let mut row = Queued { at, fact, cost, estimate };
        let count = self.alike.entry(row.clone()).or_default();
        *count += 1;
        if *count > 1 {
            row.fact = Some(row.fact.into_iter().chain([format!("variant {count}")]).join(", "));
        }
        self.waiting.push((state, row));
    }

    pub fn remove(&mut self, state: StateId) {
        self.waiting.retain(|&(other, _)| other != state);
    }
}
