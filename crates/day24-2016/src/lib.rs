//! Air Duct Spelunking (2016, day 24): a tour of several places.
//!
//! A robot starts on `0` in a maze of ducts, and must visit every digit. Part 1 is the fewest
//! steps. In part 2 it must also come back.
//!
//! The idea is that a state holds the *set* of digits visited, as their order no longer matters.
//! The rules walk cell by cell with such a state. The tuned solver goes from digit to digit.
//!
//! ```
//! let ducts = day24_2016::parse("1..0.2\n")?;
//! assert_eq!((day24_2016::part1(&ducts)?, day24_2016::part2(&ducts)?), (7, 10));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Ducts, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2016 / 24, "Air Duct Spelunking");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("a digit is walled off from 0");

/// The fewest steps that visit every digit.
pub fn part1(ducts: &Ducts) -> Result<u64> {
    both(ducts).0
}

/// The fewest steps that visit every digit and end on `0`.
pub fn part2(ducts: &Ducts) -> Result<u64> {
    both(ducts).1
}

fn both(ducts: &Ducts) -> (Result<u64>, Result<u64>) {
    match fast::shortest_tours(ducts) {
        Ok((one_way, round_trip)) => (Ok(one_way), Ok(round_trip)),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}
