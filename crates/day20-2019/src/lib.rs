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
use sleigh::{Part, leave_to_rules};

use fast::Portals;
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
    without_levels(donut, Portals::of(donut).as_ref())
}

/// The fewest steps if portals change the level.
pub fn part2(donut: &Donut) -> Result<u64> {
    both(donut).1
}

fn both(donut: &Donut) -> (Result<u64>, Result<u64>) {
    let portals = Portals::of(donut);
    match without_levels(donut, portals.as_ref()) {
        // A route through the levels would also be one without them.
        Err(Error::NoAnswer(_)) => (Err(NO_ROUTE), Err(NO_WAY_UP)),
        flat => (flat, with_levels(donut, portals.as_ref())),
    }
}

fn without_levels(donut: &Donut, portals: Option<&Portals>) -> Result<u64> {
    let tuned = portals.and_then(|portals| portals.fewest_steps(0, NO_ROUTE));
    tuned.unwrap_or_else(|| leave_to_rules(Part::One, rules1(donut)))
}

fn with_levels(donut: &Donut, portals: Option<&Portals>) -> Result<u64> {
    let tuned = portals.and_then(|portals| portals.fewest_steps(1, NO_WAY_UP));
    tuned.unwrap_or_else(|| leave_to_rules(Part::Two, rules2(donut)))
}
