//! Connected components, by the union-find method.
//!
//! Each state points to an earlier state of its group, and the group's first state points to
//! itself. A move joins two groups by pointing the first state of one at that of the other.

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
        let graph = self.graph(|_| false)?;
        let mut earlier: Vec<usize> = (0..graph.states.len()).collect();
        for (from, moves) in graph.moves.iter().enumerate() {
            for &(to, _) in moves {
                let (a, b) = (first_of(&mut earlier, from), first_of(&mut earlier, to as usize));
                earlier[a.max(b)] = a.min(b);
            }
        }

        let (mut groups, mut group_of) = (Vec::new(), Vec::with_capacity(earlier.len()));
        for (id, state) in graph.states.into_iter().enumerate() {
            if earlier[id] == id {
                group_of.push(groups.len());
                groups.push(Vec::new());
            } else {
                group_of.push(group_of[earlier[id]]);
            }
            groups[group_of[id]].push(state);
        }
        Ok(groups)
    }
}

/// The first state in the group of `id`. The way there is halved, so the next call is quicker.
fn first_of(earlier: &mut [usize], mut id: usize) -> usize {
    while earlier[id] != id {
        earlier[id] = earlier[earlier[id]];
        id = earlier[id];
    }
    id
}
