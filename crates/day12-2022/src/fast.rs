//! One breadth-first search, backwards from `E`, answers both parts.
//!
//! # Why it is exact
//! The search takes a step backwards exactly where a climber may take it forwards. So the steps
//! that it counts to a cell are the fewest from that cell to `E`. The best start for part 2 lies
//! beside a `b`, because a route that steps from one `a` to another could start a step later.

use maps::Ways;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Hill;

pub fn both(hill: &Hill) -> (Result<u64>, Result<u64>) {
    let mut heights = hill.map.clone();
    heights[hill.start] = b'a';
    heights[hill.end] = b'z';
    let mut starts = vec![hill.start];
    for at in heights.find_all(b'b') {
        starts.extend(heights.neighbours(at).filter(|&beside| heights[beside] == b'a'));
    }

    let backwards = Ways::between(&heights, |to, from| to.saturating_sub(from) <= 1);
    let reached = backwards.reach(hill.end, &starts);
    let answer = |found: Option<&(Point, u64)>| found.map(|&(_, steps)| steps).ok_or(NO_ROUTE);
    (answer(reached.iter().find(|&&(at, _)| at == hill.start)), answer(reached.first()))
}
