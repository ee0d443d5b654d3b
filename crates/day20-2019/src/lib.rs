//! Donut Maze (2019, day 20): portals, and levels without end.
//!
//! In a ring-shaped maze, two tiles with the same label are one step apart. Part 1 is the fewest
//! steps from `AA` to `ZZ`. In part 2 an inner portal also leads one level down and an outer one
//! up, and the route must end on the level where it began, which is the top.
//!
//! The idea is that the level is one more number in the state.
//!
//! # Why the levels can end
//! On the way down to its deepest level and back, a route has for each level a labelled tile where
//! it last enters the level and one where it next leaves. With more levels than there are pairs of
//! such tiles, two levels have the same pair. Cutting out what lies between them leaves a shorter
//! route. So a best route never goes deeper than the square of the number of labelled tiles.
//!
//! ```
//! let donut = day20_2019::parse("AA..BC\n  ##\nZZ..BC\n")?;
//! assert_eq!(day20_2019::part1(&donut)?, 3);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use fast::Maze;
use generate::generate;
pub use parse::{Donut, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2019 / 20, "Donut Maze");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no route leads from AA to ZZ");
const NO_WAY_UP: Error = Error::NoAnswer("no route reaches ZZ on the top level");

/// The fewest steps.
pub fn part1(donut: &Donut) -> Result<u64> {
    Maze::of(donut).fewest_steps(0)?.ok_or(NO_ROUTE)
}

/// The fewest steps if portals change the level.
pub fn part2(donut: &Donut) -> Result<u64> {
    both(donut).1
}

fn both(donut: &Donut) -> (Result<u64>, Result<u64>) {
    let maze = Maze::of(donut);
    let steps = |descent, no_route| maze.fewest_steps(descent)?.ok_or(no_route);
    match steps(0, NO_ROUTE) {
        // A route through the levels would also be one without them.
        Err(Error::NoAnswer(_)) => (Err(NO_ROUTE), Err(NO_WAY_UP)),
        flat => (flat, steps(1, NO_WAY_UP)),
    }
}
