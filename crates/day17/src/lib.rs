//! Two Steps Forward (2016, day 17): a tree of routes.
//!
//! Sixteen rooms lie four by four, with the vault in the far corner. Which doors are open depends
//! on the MD5 hash of a passcode and the moves so far. Part 1 is the shortest route to the vault,
//! as its letters. Part 2 is the length of the longest.
//!
//! The idea is that the route itself is the state. No two routes ever meet, so a search is a walk
//! of a tree, and it can find the longest route as well as the shortest.
//!
//! ```
//! let answers = day17::solve("candle")?;
//! assert_eq!((answers.part1.as_deref(), answers.part2), (Some("DRDDRR"), Some(34)));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::Answers;
use sleigh::prelude::*;

use generate::generate;
pub use parse::{Passcode, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2016 / 17, "Two Steps Forward");

const EXAMPLE: &str = "candle\n";
const NO_ROUTE: Error = Error::NoAnswer("no route leads to the vault");

/// The shortest route; of several, the first in the order `U`, `D`, `L`, `R`.
pub fn part1(passcode: &Passcode) -> Result<String> {
    fast::shortest(passcode)
}

/// The length of the longest route.
pub fn part2(passcode: &Passcode) -> Result<u64> {
    fast::walk(passcode)?.longest.ok_or(NO_ROUTE)
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers<String, u64>> {
    let passcode = parse(text)?;
    Answers::of((part1(&passcode), part2(&passcode)))
}

#[doc(hidden)]
pub use fast::hash_only;
