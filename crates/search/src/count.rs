//! Counting routes without listing them.
//!
//! The number of routes from a state is the sum of the numbers from the states that it leads to.
//! Each state's sum is worked out once, so the time does not depend on how many routes there are.

use crate::table::{Table, make_room};
use crate::weight::kept;
use crate::{Halt, Observer, Problem, Search};

// Each state has its count of routes, or one of these two marks. An enum would take twice the memory.
const UNMET: u64 = u64::MAX;
/// The states after this one are being counted. Meeting it again closes a cycle.
const OPEN: u64 = u64::MAX - 1;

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
        let (mut ids, mut states, mut checked) = (Table::default(), Vec::new(), 0);
        for start in std::mem::take(&mut self.starts) {
            ids.add(problem, start, UNMET, &mut states);
        }
        let mut pending = Vec::from_iter(0..states.len());

        // This is a depth-first walk with a stack of its own, because a route may be millions of
        // states long. Each entry has a state's number, where its moves begin in `pending`, and
        // their sum so far. The first stands for the starts.
        let mut stack = vec![(0, 0, 0_u64)];
        loop {
            let (id, first, sum) = *stack.last().expect("the first entry ends the loop");
            let routes = match pending.len().checked_sub(first + 1).and_then(|_| pending.pop()) {
                None if stack.len() == 1 => return Ok(sum),
                None => {
                    (states[id].1, _) = (sum, stack.pop());
                    sum
                }
                Some(id) => match &states[id] {
                    &(_, routes @ ..OPEN) => routes,
                    (_, OPEN) => return Err(Halt::Cycle),
                    (state, UNMET) if problem.is_goal(state) => 1,
                    (state, UNMET) => {
                        let state = state.clone();
                        if states.len() > checked {
                            let more = self.allowance(states.len(), kept(problem, &state))?;
                            checked = states.len() + more;
                            make_room(&mut states, more)?;
                            ids.reserve(more, problem, &states)?;
                        }
                        stack.try_reserve(1)?;
                        stack.push((id, pending.len(), 0));
                        states[id].1 = OPEN;
                        problem.moves(&state, |next, _| {
                            pending.push(ids.add(problem, next, UNMET, &mut states));
                        });
                        continue;
                    }
                },
            };
            let (_, _, sum) = stack.last_mut().expect("the first entry ends the loop");
            *sum = sum.checked_add(routes).filter(|&sum| sum < OPEN).ok_or(Halt::Overflow)?;
        }
    }
}
