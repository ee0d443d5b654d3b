//! Shrinks the forest to the [`trails`] between its forks, and finds the longest route along those.
//!
//! Two methods can do that, and each is hopeless on some forests that are easy for the other. The
//! dynamic programming in [`frontier`] suits a narrow network, however many routes it has. Trying
//! them all, in [`backtrack`], suits one with few routes, however wide it is. So the first gets a
//! head start that is enough for a usual forest, and then they take turns until one has finished.
//!
//! # Why it is exact
//! A walk cannot turn back, so one that enters a corridor must follow it to its other end. A walk
//! through the forest is therefore a route along trails, with the same number of steps.

mod backtrack;
mod frontier;
mod trails;

use std::ops::ControlFlow;

use sleigh::prelude::*;

use crate::NO_ROUTE;
use backtrack::Backtrack;
use frontier::Frontier;
pub use trails::Trails;

/// The work that [`frontier`] may do alone. Its unit is a *pattern*, which that module explains.
const HEAD_START: u64 = 20_000;

/// About how many forks backtracking enters in the time that one pattern takes.
const FORKS_PER_PATTERN: u64 = 2;

/// A turn is a `Break` with the most steps once a method has finished, and before that a `Continue`
/// with the work that it has just done.
type Turn = Result<ControlFlow<Option<Cost>, u64>>;

pub fn longest(trails: &Trails, is_slippery: bool) -> Result<u64> {
    let (mut backtrack, mut patterns) = (None, 0);
    let mut backtrack_for =
        |forks| backtrack.get_or_insert_with(|| Backtrack::of(trails, is_slippery)).advance(forks);
    if let Some(mut frontier) = Frontier::of(trails, is_slippery) {
        // A method that has spent its budget leaves the other to go on alone.
        while let Ok(turn) = frontier.advance() {
            let work = match turn {
                ControlFlow::Break(steps) => return steps.ok_or(NO_ROUTE),
                ControlFlow::Continue(work) => work,
            };
            patterns += work;
            if patterns > HEAD_START
                && let Ok(ControlFlow::Break(steps)) = backtrack_for(FORKS_PER_PATTERN * work)
            {
                return steps.ok_or(NO_ROUTE);
            }
        }
    }
    backtrack_for(u64::MAX)?.break_value().flatten().ok_or(NO_ROUTE)
}
