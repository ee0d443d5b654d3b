//! Counting routes without listing them.
//!
//! The number of routes from a state is the sum of the numbers from the states that it leads to.
//! Each state's sum is worked out once, so the time does not depend on how many routes there are.

use crate::{Halt, Observer, Problem, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// How many routes have the lowest cost; 0 if there is no route. A route ends at the first
    /// goal that it meets, and two different moves between the same states make two routes.
    ///
    /// ```
    /// let streets = search::from([(0, 0)], |&(x, y)| [(x + 1, y), (x, y + 1)]);
    /// assert_eq!(search::Search::new(&streets.to(|&at| at == (2, 2))).count_best()?, 6);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, when the number overflows, or when moves that cost
    /// nothing form a cycle on a best route.
    pub fn count_best(self) -> Result<u64, Halt> {
        self.all_best()?.map_or(Ok(0), |best| best.count())
    }

    /// How many routes lead to a goal, whatever they cost. They are told apart as in
    /// [`count_best`](Self::count_best).
    ///
    /// ```
    /// // Climb ten stairs, one or two at a time.
    /// let stairs = search::from([0], |&n| [n + 1, n + 2].into_iter().filter(|&n| n <= 10));
    /// assert_eq!(search::Search::new(&stairs.to(|&n| n == 10)).count_routes()?, 89);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent, when the number overflows, or when the moves form a
    /// cycle.
    pub fn count_routes(mut self) -> Result<u64, Halt> {
        let problem = self.problem;
        let graph = self.graph(|state| problem.is_goal(state))?;
        let without_costs = |moves: Vec<(u32, _)>| moves.into_iter().map(|(to, _)| to).collect();
        let next: Vec<_> = graph.moves.into_iter().map(without_costs).collect();
        count_paths(&next, &graph.starts, |id| problem.is_goal(&graph.states[id as usize]))
    }
}

#[derive(Clone, Copy)]
enum Progress {
    Unmet,
    /// The nodes after this one are being counted. Meeting it again closes a cycle.
    Open,
    Counted(u64),
}

/// How many paths lead from one of `starts` along `next` to a node for which `is_end` holds.
pub fn count_paths(
    next: &[Vec<u32>],
    starts: &[u32],
    is_end: impl Fn(u32) -> bool,
) -> Result<u64, Halt> {
    let mut progress = vec![Progress::Unmet; next.len()];
    // This is a depth-first walk with a stack of its own, because a path may be millions of nodes
    // long. Each entry has the nodes that are yet to be added up, and their sum so far.
    let mut stack = vec![(starts, 0_u64)];
    loop {
        let (pending, sum) = stack.last_mut().expect("the first entry ends the loop");
        let Some((&node, rest)) = pending.split_first() else {
            let sum = *sum;
            stack.pop();
            let Some((pending, _)) = stack.last() else { return Ok(sum) };
            progress[pending[0] as usize] = Progress::Counted(sum);
            continue;
        };
        match progress[node as usize] {
            Progress::Unmet => {
                progress[node as usize] = Progress::Open;
                stack.push((&next[node as usize], is_end(node).into()));
            }
            Progress::Open => return Err(Halt::Cycle),
            Progress::Counted(paths) => {
                (*pending, *sum) = (rest, sum.checked_add(paths).ok_or(Halt::Overflow)?);
            }
        }
    }
}
