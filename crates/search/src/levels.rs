//! Every state that can be reached where each move costs 1.
//!
//! The states of one cost make a *level*, and are all found from the level before. So they lie together in
//! the list, and need neither a queue nor a cost of their own.

use crate::table::{Table, make_room};
use crate::weight::kept;
use crate::{Cost, Halt, Observer, Problem, Route, Search};

#[derive(Debug)]
pub struct Levels<State> {
    /// Each state with the place of its parent.
    pub states: Vec<(State, u32)>,
    /// Where each level begins, and then where the last one ends.
    bounds: Vec<u32>,
}

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// The levels up to the cost `highest`.
    pub(crate) fn levels(mut self, highest: Cost) -> Result<(Levels<P::State>, Table<true>), Halt> {
        let problem = self.problem;
        let (mut seen, mut states) = (Table::default(), Vec::new());
        for start in std::mem::take(&mut self.starts) {
            if seen.insert(problem, &start, &states) {
                self.observer.reached(&start, 0);
                states.push((start, 0));
            }
        }

        let (mut bounds, mut checked) = (Vec::with_capacity(32), 0);
        bounds.push(0);
        for cost in 0.. {
            let level = bounds[cost as usize] as usize..states.len();
            if level.is_empty() {
                break;
            }
            bounds.try_reserve(1)?;
            bounds.push(level.end as u32);
            // The newest comes first, as in Dijkstra's search, so that both break ties alike.
            for id in level.rev() {
                let state = states[id].0.clone();
                self.observer.settled(&state, cost);
                if states.len() > checked {
                    let more = self.allowance(states.len(), kept(problem, &state))?;
                    checked = states.len() + more;
                    make_room(&mut states, more)?;
                    seen.reserve(more, problem, &states)?;
                }
                if cost == highest {
                    continue;
                }
                problem.moves(
                    &state,
                    #[inline(always)]
                    |next, _| {
                        if seen.insert(problem, &next, &states) {
                            self.observer.reached(&next, cost + 1);
                            states.push((next, id as u32));
                        }
                    },
                );
            }
        }
        Ok((Levels { states, bounds }, seen))
    }
}

impl<State: Clone> Levels<State> {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&State, Cost)> {
        self.bounds.array_windows().enumerate().flat_map(|(cost, &[start, end])| {
            self.states[start as usize..end as usize]
                .iter()
                .rev()
                .map(move |(state, _)| (state, cost as Cost))
        })
    }

    pub fn cost(&self, id: usize) -> Cost {
        self.bounds.partition_point(|&bound| bound as usize <= id) as Cost - 1
    }

    pub fn route(&self, id: usize) -> Route<State> {
        Route::by_parents(&self.states, id, self.cost(id))
    }
}
