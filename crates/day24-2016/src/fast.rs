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
    let moves = |&(from, left): &(usize, usize)| {
        each_bit(left as u64).filter_map(move |to| Some(((to, left ^ 1 << to), steps[from][to]?)))
    };
    let all_but_the_first = (1 << digits.len()) - 2;
    let tour = search::weighted([(0, all_but_the_first)], moves)
        .indexed(|&(last, left)| Some(left / 2 * digits.len() + last));
    let reached = tour.search().reach()?;

    let ends = reached.iter().filter(|((_, left), _)| *left == 0);
    let tours = ends.filter_map(|(&(last, _), out)| Some((out, out + steps[last][0]?)));
    tours.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).ok_or(NO_ROUTE)
}
