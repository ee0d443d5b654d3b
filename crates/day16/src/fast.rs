//! The tuned solver: count turns with bit tricks, then let that count lead A* straight to the end.
//!
//! Turns dominate the score. So a first pass, [`turns`], spreads from the end one straight
//! corridor at a time and learns the fewest turns that remain from each. It stores no scores.
//! A* then runs from the start with 1000 times that, plus the distance, as its estimate. In a
//! usual maze it hardly strays from the routes with the fewest turns.
//!
//! # Why it is exact
//! - The estimate is never too high, so A* finds the lowest score even where a route with more
//!   turns wins. No state is settled twice, whatever the maze.
//! - A best route turns only where corridors cross, or at the start, so A* hops between those.
//! - A state holds an axis, not a facing, which makes turning back free. But that only ever leads
//!   to a state already passed, so no best route does it. The exception is the start: going west
//!   from there costs its two turns, and no move leads back onto it.

mod corridors;
mod turns;

use fearless_simd::dispatch;
use puzzle::{Meter, Result, Vectors};
use search::{Cost, Problem};

use self::corridors::{Corridors, Spot};
use self::turns::TurnsLeft;
use crate::rules::{STEP, TURN};
use crate::{Maze, NO_ROUTE};

pub fn score_and_tiles(maze: &Maze) -> Result<(u64, u64)> {
    let (start, end) = (Spot::in_row(maze.start), Spot::in_row(maze.end));
    // Not for vectors alone: each level also brings its instructions for counting bits.
    let (corridors, turns) = dispatch!(Vectors::current().level(), _ => {
        let corridors = Corridors::of(maze);
        let turns = TurnsLeft::count(&corridors, start, end);
        (corridors, turns)
    });
    let hops = Hops { turns: turns.ok_or(NO_ROUTE)?, corridors, start, end };
    // The size limit bounds this search, so it needs no budget of its own.
    let best = Meter::new(u64::MAX, "states").search(&hops).all_best()?.ok_or(NO_ROUTE)?;

    // Hops share no tiles but their ends, and a crossing may be on best routes along both axes.
    let between: u64 = best.moves().map(|(a, b)| a.spot.distance(b.spot).saturating_sub(1)).sum();
    let mut counted = vec![false; hops.corridors.crossings()];
    let crossings = best.states().map(|stop| hops.corridors.number(stop.spot.tile()));
    let ends = crossings.filter(|&number| !std::mem::replace(&mut counted[number], true)).count();
    Ok((best.cost(), between + ends as u64))
}

/// The maze as hops from crossing to crossing.
struct Hops {
    corridors: Corridors,
    turns: TurnsLeft,
    start: Spot,
    end: Spot,
}

/// A crossing, with what is known of it. Along a corridor that needs no new look-up.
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
