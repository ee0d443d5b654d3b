//! Breadth-first search.

use crate::table::{Table, make_room};
use crate::weight::kept;
use crate::{Cost, Halt, Observer, Problem, Route, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// The route with the fewest moves, whatever they cost. Of several, it is the first in the
    /// order of [`Problem::moves`].
    ///
    /// # Errors
    /// When the limit or the memory is spent.
    pub fn bfs(mut self) -> Result<Option<Route<P::State>>, Halt> {
        let problem = self.problem;
        let mut seen = Table::new();
        // Each state with its parent, in the order reached: this list is also the queue.
        let mut nodes: Vec<(P::State, u32)> = Vec::new();
        for start in std::mem::take(&mut self.starts) {
            if seen.insert(problem.index(&start), &start) {
                self.observer.reached(&start, 0);
                nodes.push((start, nodes.len() as u32));
            }
        }

        let (mut depth, mut depth_ends): (Cost, usize) = (0, nodes.len());
        let (mut leg, mut checked) = (0, 0);
        for id in 0.. {
            let Some((state, _)) = nodes.get(id) else { break };
            let state = state.clone();
            if id == depth_ends {
                (depth, depth_ends) = (depth + 1, nodes.len());
            }
            if problem.leg(&state) < leg {
                continue;
            }
            leg = problem.leg(&state);
            self.observer.settled(&state, depth);
            if problem.is_goal(&state) {
                let back = std::iter::successors(Some(id), |&id| Some(nodes[id].1 as usize));
                let states = back.take(depth as usize + 1).map(|id| &nodes[id].0);
                return Ok(Some(Route::backwards(depth, states)));
            }
            if nodes.len() > checked {
                let more = self.allowance(nodes.len(), kept(problem, &state))?;
                checked = nodes.len() + more;
                make_room(&mut nodes, more)?;
                seen.reserve(more)?;
            }
            problem.moves(
                &state,
                #[inline(always)]
                |next, _| {
                    // The state is always pushed, and taken back if it is not new. That is faster
                    // than a branch which the processor cannot predict.
                    let is_new = seen.insert(problem.index(&next), &next);
                    if is_new {
                        self.observer.reached(&next, depth + 1);
                    }
                    let length = nodes.len() + usize::from(is_new);
                    nodes.push((next, id as u32));
                    nodes.truncate(length);
                },
            );
        }
        Ok(None)
    }
}
