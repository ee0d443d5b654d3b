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
        let mut seen = Table::<true>::default();
        // Each state with its parent, in the order reached: this list is also the queue.
        let mut nodes: Vec<(P::State, u32)> = Vec::new();
        for start in std::mem::take(&mut self.starts) {
            if seen.insert(problem, &start, &nodes) {
                self.observer.reached(&start, 0);
                nodes.push((start, nodes.len() as u32));
            }
        }

        let (mut depth, mut depth_ends): (Cost, usize) = (0, nodes.len());
        let (mut leg, mut checked) = (0, 0);
        // How many states are known to be no goal, and the furthest leg among them.
        let (mut tested, mut furthest_leg) = (0, 0);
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
            if id >= tested && problem.is_goal(&state) {
                return Ok(Some(Route::by_parents(&nodes, id, depth)));
            }
            // The last level is often by far the largest. A goal that is found while it still waits in a long
            // queue spares the search that level's moves.
            tested = tested.max(id + 1);
            if nodes.len() > tested + 256 && !self.observer.hears_states() {
                for (goal, (state, _)) in nodes.iter().enumerate().skip(tested) {
                    furthest_leg = furthest_leg.max(leg).max(problem.leg(state));
                    if problem.leg(state) == furthest_leg && problem.is_goal(state) {
                        let moves = depth + Cost::from(goal >= depth_ends);
                        return Ok(Some(Route::by_parents(&nodes, goal, moves)));
                    }
                }
                tested = nodes.len();
            }
            if nodes.len() > checked {
                let more = self.allowance(nodes.len(), kept(problem, &state))?;
                checked = nodes.len() + more;
                make_room(&mut nodes, more)?;
                seen.reserve(more, problem, &nodes)?;
            }
            problem.moves(
                &state,
                #[inline(always)]
                |next, _| {
                    // The state is always pushed, and taken back if it is not new. That is faster
                    // than a branch which the processor cannot predict.
                    let is_new = seen.insert(problem, &next, &nodes);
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
