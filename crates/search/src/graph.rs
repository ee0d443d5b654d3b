//! A problem written out as a list of numbered states, for searches that need all of it at once.

use crate::lists::Lists;
use crate::table::{Table, make_room};
use crate::weight::kept;
use crate::{Cost, Halt, Observer, Problem, Search};

/// Every state that can be reached. A state's number is its place in `states`.
pub struct Graph<State> {
    pub states: Vec<State>,
    /// The numbers of the starts, each once.
    pub starts: Vec<u32>,
    /// For each state, the number of the state that each move leads to, and the move's cost.
    pub moves: Lists<(u32, Cost)>,
}

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// Lists the states and moves. A state for which `is_end` holds is given no moves.
    pub(crate) fn graph(
        &mut self,
        is_end: impl Fn(&P::State) -> bool,
    ) -> Result<Graph<P::State>, Halt> {
        let problem = self.problem;
        let (mut states, mut ids) = (Vec::with_capacity(self.starts.len()), Table::default());
        for start in std::mem::take(&mut self.starts) {
            ids.add(problem, start, (), &mut states);
        }
        let starts = (0..states.len() as u32).collect();

        let (mut moves, mut checked) = (Lists::new(), 0);
        while let Some((state, ())) = states.get(moves.len()).cloned() {
            if states.len() > checked {
                let more =
                    self.allowance(states.len(), kept(problem, &state) + moves.bytes_each())?;
                checked = states.len() + more;
                make_room(&mut states, more)?;
                moves.reserve(more)?;
                ids.reserve(more, problem, &states)?;
            }
            if !is_end(&state) {
                problem.moves(&state, |next, cost| {
                    moves.push((ids.add(problem, next, (), &mut states) as u32, cost));
                });
            }
            moves.close();
        }
        let states = states.into_iter().map(|(state, ())| state).collect();
        Ok(Graph { states, starts, moves })
    }
}
