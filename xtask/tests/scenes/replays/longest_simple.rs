//! The search for the longest route that repeats no state, written out plainly.

use std::collections::{HashMap, HashSet};

use sleigh::scene::{Stage, StateId};

/// States, each with a cost.
type Priced = Vec<(StateId, u64)>;

/// The forks that the search enters, in order, each with its cost.
pub fn entered(stage: &dyn Stage, starts: Priced, moves: impl Fn(StateId) -> Priced) -> Priced {
    let moves = |state| if stage.is_goal(state) { Vec::new() } else { moves(state) };
    let mut passages = passages(stage, &starts, moves);
    keep_best_passages(stage, &mut passages);
    let mut walk = Walk { stage, passages, route: Vec::new(), best: None, entered: Vec::new() };
    for (start, cost) in starts {
        walk.enter(start, cost);
    }
    walk.entered
}

/// For each fork, the next ones. A fork is a start, a goal, or a state with over two neighbours.
fn passages(
    stage: &dyn Stage,
    starts: &Priced,
    moves: impl Fn(StateId) -> Priced,
) -> HashMap<StateId, Priced> {
    let starts: Vec<_> = starts.iter().map(|&(start, _)| start).collect();
    let mut neighbours = HashMap::<StateId, HashSet<StateId>>::new();
    let (mut pending, mut seen) = (starts.clone(), HashSet::new());
    while let Some(state) = pending.pop() {
        if seen.insert(state) {
            for (next, _) in moves(state) {
                neighbours.entry(state).or_default().insert(next);
                neighbours.entry(next).or_default().insert(state);
                pending.push(next);
            }
        }
    }
    let is_fork =
        |state| starts.contains(&state) || stage.is_goal(state) || neighbours[&state].len() > 2;
    let follow = |fork, (mut here, mut cost)| {
        let mut behind = fork;
        while !is_fork(here) {
            let (next, price) = moves(here).into_iter().find(|&(next, _)| next != behind)?;
            (behind, here, cost) = (here, next, cost + price);
        }
        (here != fork).then_some((here, cost))
    };
    let from = |fork| moves(fork).into_iter().filter_map(|first| follow(fork, first)).collect();
    seen.into_iter().filter(|&state| is_fork(state)).map(|fork| (fork, from(fork))).collect()
}

/// Leaves each fork that leads to no cycle with the first passage of a longest way to a goal.
fn keep_best_passages(stage: &dyn Stage, passages: &mut HashMap<StateId, Priced>) {
    let mut to_goal = HashMap::<StateId, Option<u64>>::new();
    while let Some((&fork, onward)) = passages.iter_mut().find(|(fork, onward)| {
        !to_goal.contains_key(fork) && onward.iter().all(|(to, _)| to_goal.contains_key(to))
    }) {
        let length = |&(to, cost): &(StateId, u64)| Some(cost + to_goal[&to]?);
        let longest = onward.iter().filter_map(length).max();
        onward.retain(|passage| longest.is_some() && length(passage) == longest);
        onward.truncate(1);
        to_goal.insert(fork, if stage.is_goal(fork) { Some(0) } else { longest });
    }
}

struct Walk<'a> {
    stage: &'a dyn Stage,
    passages: HashMap<StateId, Priced>,
    route: Vec<StateId>,
    best: Option<u64>,
    entered: Priced,
}

impl Walk<'_> {
    fn enter(&mut self, fork: StateId, cost: u64) {
        let Some(more) = self.most_after(fork) else { return };
        if self.route.contains(&fork) || self.best.is_some_and(|best| cost + more <= best) {
            return;
        }
        self.entered.push((fork, cost));
        if self.stage.is_goal(fork) {
            self.best = Some(cost);
        }
        self.route.push(fork);
        for (next, price) in self.passages[&fork].clone() {
            self.enter(next, cost + price);
        }
        self.route.pop();
    }

    /// The most that the route could gain after `fork`. It is `None` once every way to a goal is used.
    fn most_after(&self, fork: StateId) -> Option<u64> {
        if self.stage.is_goal(fork) {
            return Some(0);
        }
        let unused = || self.passages.keys().filter(|other| !self.route.contains(other));
        let leads_to_goal =
            |from| self.passages[from].iter().any(|&(to, _)| self.stage.is_goal(to));
        let longest_to = |&end: &StateId| {
            let passages = self.passages.values().flatten().filter(|&&(to, _)| to == end);
            passages.map(|&(_, cost)| cost).max()
        };
        let most = unused().filter(|&&other| other != fork).filter_map(longest_to).sum();
        unused().any(leads_to_goal).then_some(most)
    }
}
