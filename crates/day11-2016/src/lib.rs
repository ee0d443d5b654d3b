//! Radioisotope Thermoelectric Generators (2016, day 11): a search with no map.
//!
//! Generators and microchips lie on four floors, one of each for every element. A lift carries one
//! or two items a floor at a time. A chip is fried if it shares a floor with a generator and its
//! own is not there. Part 1 is the fewest steps that bring all to the top, and part 2 adds two
//! pairs at the bottom.
//!
//! The idea is symmetry. The elements differ only in name, so two arrangements are the same state
//! if one becomes the other by renaming. That shrinks millions of states to thousands.
//!
//! ```
//! let facility = day11_2016::parse(
//!     "The first floor contains a tin generator and a tin-compatible microchip.
//!      The second floor contains nothing relevant.
//!      The third floor contains nothing relevant.
//!      The fourth floor contains nothing relevant.",
//! )?;
//! assert_eq!(day11_2016::part1(&facility)?, 3);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Facility, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2016 / 11, "Radioisotope Thermoelectric Generators");

const EXAMPLE: &str = include_str!("example.txt");
const FRIED: Error = Error::NoAnswer("a chip is fried from the start");
const NO_ROUTE: Error = Error::NoAnswer("no safe trips of the lift bring everything up");

/// The fewest steps that bring everything to the fourth floor.
pub fn part1(facility: &Facility) -> Result<u64> {
    fast::fewest_steps(&facility.floors)
}

/// The same with two more pairs on the first floor.
pub fn part2(facility: &Facility) -> Result<u64> {
    fast::fewest_steps(&facility.with_more_pairs().floors)
}
