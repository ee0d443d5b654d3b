//! One breadth-first search, backwards from `E`, answers both parts.
//!
//! # Why it is exact
//! The search takes a step backwards exactly where a climber may take it forwards. So the steps
//! that it counts to a cell are the fewest from that cell to `E`.

use maps::{UNREACHED, Ways};
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Hill;

pub fn both(hill: &Hill) -> (Result<u64>, Result<u64>) {
    let mut heights = hill.map.clone();
    heights[hill.start] = b'a';
    heights[hill.end] = b'z';
    let backwards = Ways::between(&heights, |to, from| to.saturating_sub(from) <= 1);
    let steps = backwards.steps_from([hill.end]);

    // This loop has no branch, so the compiler makes vector code of it.
    let mut nearest = UNREACHED;
    for (&height, &steps) in heights.cells().iter().zip(steps.cells()) {
        nearest = nearest.min(if height == b'a' { steps } else { UNREACHED });
    }
    let answer = |steps: u32| if steps == UNREACHED { Err(NO_ROUTE) } else { Ok(steps.into()) };
    (answer(steps[hill.start]), answer(nearest))
}
