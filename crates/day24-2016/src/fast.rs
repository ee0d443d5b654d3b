//! Works out the steps between each two digits, and then searches from digit to digit.
//!
//! A state is the last digit and the set of those that are still to be visited. A usual maze has a
//! few hundred such states, where the rules have a few hundred for every cell.
//!
//! # Why it is exact
//! A best tour visits the digits in some order, and takes a shortest way from each to the next. The
//! search tries every order.

use sleigh::each_bit;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Ducts;

/// The fewest steps without the way back, and with it.
pub fn shortest_tours(Ducts { map, digits }: &Ducts) -> Result<(u64, u64)> {
    let steps = &maps::steps_between(map, |cell| cell != b'#', digits);
    let reached = Tour { steps }.search().reach()?;

    let ends = reached.iter().filter(|((_, left), _)| *left == 0);
    let tours = ends.filter_map(|(&(last, _), out)| Some((out, out + steps[last][0]?)));
    tours.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).ok_or(NO_ROUTE)
}

struct Tour<'a> {
    steps: &'a [Vec<Option<Cost>>],
}

impl Problem for Tour<'_> {
    type State = (usize, usize);

    fn starts(&self) -> impl IntoIterator<Item = (usize, usize)> {
        let all_but_the_first = (1 << self.steps.len()) - 2;
        [(0, all_but_the_first)]
    }

    #[inline]
    fn moves(&self, &(from, left): &(usize, usize), mut go: impl FnMut((usize, usize), Cost)) {
        for to in each_bit(left as u64) {
            if let Some(steps) = self.steps[from][to] {
                go((to, left ^ 1 << to), steps);
            }
        }
    }

    /// `reach` visits every state.
    fn is_goal(&self, _: &(usize, usize)) -> bool {
        false
    }

    #[inline]
    fn index(&self, &(last, left): &(usize, usize)) -> Option<usize> {
        Some(left / 2 * self.steps.len() + last)
    }
}
