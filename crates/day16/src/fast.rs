//! The tuned solver: count turns with bit tricks, then let that count lead A* straight to the end.
//!
//! # The method
//! A turn costs as much as a thousand steps, so the best route nearly always has the fewest turns.
//! Plain A* does not know where the turns are needed, and so explores most of the maze. This solver
//! finds that out first, in a pass that is much cheaper than a search.
//!
//! 1. [`corridors`] stores the maze as bits, once by rows and once by columns. A *corridor* is a
//!    straight run of open tiles, and a *crossing* is a tile that lies on two of them.
//! 2. [`turns`] gives the corridors through the end the count 0, those that cross them the count 1,
//!    and so on. That count is the fewest turns from a corridor to the end. A few bit operations
//!    handle a whole corridor at once.
//!
//! ```text
//!   the maze     count along rows     count along columns
//!   #...E            #0000                  #1--0
//!   #.##.            #-##-                  #1##0
//!   S....            11111                  -1--0
//! ```
//!
//! A `-` is an open tile that has no corridor in that direction.
//!
//! 3. A* then runs from the start, hopping from crossing to crossing. Its estimate is 1000 times
//!    the count, plus the distance. In a usual maze it hardly strays from the routes with the
//!    fewest turns. It keeps all ties, which gives the tiles for part 2.
//!
//! # Why it is exact
//! - The estimate is never too high, so A* finds the lowest score even where a route with more
//!   turns wins. No state is settled twice, whatever the maze.
//! - A best route turns only at crossings or at the start, so hopping between those misses nothing.
//! - A state says whether the reindeer moves along a row or a column, but not which way, so turning
//!   back is free. That only ever leads to a state already passed, so no best route does it. The
//!   exception is the start: going west from there costs its two turns, and no move leads back to
//!   it.

mod corridors;
mod turns;

use fearless_simd::{Simd, dispatch};
use sleigh::prelude::*;
use sleigh::{Meter, Vectors, check_room};

use self::corridors::{Corridors, Spot};
use self::turns::TurnsLeft;
use crate::NO_ROUTE;
use crate::parse::Maze;

const STEP: Cost = 1;
const TURN: Cost = 1000;

pub fn score_and_tiles(maze: &Maze) -> Result<(u64, u64)> {
    dispatch!(Vectors::current().level(), simd => solve(simd, maze))
}

#[inline(always)]
fn solve(simd: impl Simd, maze: &Maze) -> Result<(u64, u64)> {
    let (start, end) = (Spot::in_row(maze.start), Spot::in_row(maze.end));
    check_room(Corridors::bytes(maze))?;
    let corridors = Corridors::of(simd, maze);
    check_room(TurnsLeft::bytes(&corridors))?;
    let turns = TurnsLeft::count(&corridors, start, end);
    let hops = Hops { turns: turns.ok_or(NO_ROUTE)?, corridors, start, end };
    // The size limit bounds this search, so only a caller's budget may stop it.
    let limit = Meter::new(u64::MAX, "states").limit();
    let best = hops.search().limit(limit).memory(u64::MAX).all_best()?.ok_or(NO_ROUTE)?;

    // Hops share no tiles but their ends, and a crossing may be on best routes along both axes.
    let between: u64 = best.moves().map(|(a, b)| a.spot.distance(b.spot).saturating_sub(1)).sum();
    check_room(hops.corridors.crossings())?;
    let mut counted = vec![false; hops.corridors.crossings()];
    let mut ends = 0;
    for stop in best.states() {
        let crossing = hops.corridors.number(stop.spot.tile());
        ends += u64::from(!counted[crossing]);
        counted[crossing] = true;
    }
    Ok((best.cost(), between + ends))
}

/// The maze as hops from crossing to crossing.
struct Hops {
    corridors: Corridors,
    turns: TurnsLeft,
    start: Spot,
    end: Spot,
}

/// A crossing, with its number and its count of turns. Carrying those along saves looking them up
/// again at the next crossing of the same corridor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stop {
    spot: Spot,
    number: u32,
    turns_left: u16,
}

impl Hops {
    #[inline(always)]
    fn stop(&self, spot: Spot) -> Stop {
        let number = self.corridors.number(spot) as u32;
        Stop { spot, number, turns_left: self.turns.from(&self.corridors, spot) }
    }
}

impl Problem for Hops {
    type State = Stop;

    fn starts(&self) -> impl IntoIterator<Item = Stop> {
        [self.stop(self.start)]
    }

    #[inline(always)]
    fn moves(&self, &here: &Stop, mut go: impl FnMut(Stop, Cost)) {
        let is_elsewhere = |spot: &Spot| spot.tile() != self.start;
        let steps = |spot: Spot| Cost::from(spot.offset().abs_diff(here.spot.offset())) * STEP;
        if let Some(spot) = self.corridors.after(here.spot).filter(is_elsewhere) {
            go(Stop { spot, number: here.number + 1, ..here }, steps(spot));
        }
        if let Some(spot) = self.corridors.before(here.spot).filter(is_elsewhere) {
            let half_turn = if here.spot == self.start { 2 * TURN } else { 0 };
            go(Stop { spot, number: here.number - 1, ..here }, half_turn + steps(spot));
        }
        go(self.stop(here.spot.turned()), TURN);
    }

    #[inline(always)]
    fn is_goal(&self, stop: &Stop) -> bool {
        stop.spot.tile() == self.end
    }

    #[inline(always)]
    fn estimate(&self, stop: &Stop) -> Cost {
        Cost::from(stop.turns_left) * TURN + stop.spot.distance(self.end) * STEP
    }

    #[inline(always)]
    fn index(&self, stop: &Stop) -> Option<usize> {
        Some(stop.number as usize)
    }
}
