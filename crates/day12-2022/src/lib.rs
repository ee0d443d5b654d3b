//! Hill Climbing Algorithm (2022, day 12): breadth-first search.
//!
//! A map gives heights from `a` to `z`. A step may climb by one at most, and drop any way. Part 1
//! is the fewest steps from `S` to `E`, and part 2 the fewest from any cell of height `a`.
//!
//! The idea is to visit cells in rings: all that are one step away, then two, and so on. The rules
//! simply start part 2 from all low cells at once. The tuned solver searches backwards from `E`,
//! because that one search gives the steps from every cell.
//!
//! ```
//! let hill = day12_2022::parse("SabcdefghijklmnopqrstuvwxyE\n")?;
//! assert_eq!((day12_2022::part1(&hill)?, day12_2022::part2(&hill)?), (26, 25));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use fast::both;
use generate::generate;
pub use parse::{Hill, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2022 / 12, "Hill Climbing Algorithm");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("every way up to E is too steep");

/// The fewest steps from `S`.
pub fn part1(hill: &Hill) -> Result<u64> {
    fast::from_start(hill)
}

/// The fewest steps from any cell of height `a`.
pub fn part2(hill: &Hill) -> Result<u64> {
    both(hill).1
}
