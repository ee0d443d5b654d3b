//! Connected components, by the union-find method.
//!
//! Each state points to an earlier state of its group, and the group's first state points to
//! itself. A move joins two groups by pointing the first state of one at that of the other.

use crate::table::{Table, make_room};
use crate::weight::kept;
use crate::{Halt, Observer, Problem, Search};

impl<P: Problem, O: Observer<P::State>> Search<'_, P, O> {
    /// The starts and all that they reach, in groups that no move connects. A move connects its
    /// two states even if it goes only one way. Goals play no part.
    ///
    /// To split a whole map, make every cell a start. Groups and their states come in the order in
    /// which they were met, which begins with the order of the starts.
    ///
    /// ```
    /// let clock = search::from(0..6, |&hour| [(hour + 2) % 6]);
    /// assert_eq!(search::Search::new(&clock).components()?, [[0, 2, 4], [1, 3, 5]]);
    /// # Ok::<(), search::Halt>(())
    /// ```
    ///
    /// # Errors
    /// When the limit or the memory is spent.
    pub fn components(mut self) -> Result<Vec<Vec<P::State>>, Halt> {
        let problem = self.problem;
        // Each state comes with the place of an earlier one.
        let (mut states, mut ids) = (Vec::with_capacity(self.starts.len()), Table::default());
        let add = |state, states: &mut Vec<_>, ids: &mut Table| {
            ids.add(problem, state, states.len() as u32, states)
        };
        for start in std::mem::take(&mut self.starts) {
            add(start, &mut states, &mut ids);
        }
        let (mut from, mut checked) = (0, 0);
        while let Some((state, _)) = states.get(from).cloned() {
            if states.len() > checked {
                let more = self.allowance(states.len(), kept(problem, &state))?;
                checked = states.len() + more;
                make_room(&mut states, more)?;
                ids.reserve(more, problem, &states)?;
            }
            let mut first = first_of(&mut states, from);
            problem.moves(&state, |next, _| {
                let to = add(next, &mut states, &mut ids);
                let other = first_of(&mut states, to);
                states[first.max(other)].1 = first.min(other) as u32;
                first = first.min(other);
            });
            from += 1;
        }

        // Now each state gets the number of its group in place of the earlier state.
        let mut sizes = Vec::new();
        for id in 0..states.len() {
            let earlier = states[id].1 as usize;
            if earlier == id {
                sizes.push(0);
            }
            states[id].1 = if earlier == id { sizes.len() as u32 - 1 } else { states[earlier].1 };
            sizes[states[id].1 as usize] += 1;
        }
        let mut groups: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
        for (state, group) in states {
            groups[group as usize].push(state);
        }
        Ok(groups)
    }
}

/// The first state in the group of `id`. The way there is halved, so the next call is quicker.
#[inline(always)]
fn first_of<State>(states: &mut [(State, u32)], mut id: usize) -> usize {
    // Most states point straight to the first, so one step is taken without a test.
    id = states[id].1 as usize;
    while states[id].1 as usize != id {
        states[id].1 = states[states[id].1 as usize].1;
        id = states[id].1 as usize;
    }
    id
}
