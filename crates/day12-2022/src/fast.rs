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

pub fn from_start(hill: &Hill) -> Result<u64> {
    steps_of(climbs(hill, &heights(hill), &[hill.start]).first())
}

pub fn both(hill: &Hill) -> (Result<u64>, Result<u64>) {
    let (heights, mut starts) = (heights(hill), vec![hill.start]);
    for at in heights.find_all(b'b') {
        starts.extend(heights.neighbours(at).filter(|&beside| heights[beside] == b'a'));
    }
    let climbs = climbs(hill, &heights, &starts);
    (steps_of(climbs.iter().find(|&&(at, _)| at == hill.start)), steps_of(climbs.first()))
}

fn heights(hill: &Hill) -> Grid<u8> {
    let mut heights = hill.map.clone();
    heights[hill.start] = b'a';
    heights[hill.end] = b'z';
    heights
}

/// Those of `starts` from which `E` can be reached, nearest first and with the steps.
fn climbs(hill: &Hill, heights: &Grid<u8>, starts: &[Point]) -> Vec<(Point, u64)> {
    let backwards = Ways::between(heights, |to, from| to.saturating_sub(from) <= 1);
    backwards.reach(hill.end, starts)
}

fn steps_of(climb: Option<&(Point, u64)>) -> Result<u64> {
    climb.map(|&(_, steps)| steps).ok_or(NO_ROUTE)
}
