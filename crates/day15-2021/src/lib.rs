//! Chiton (2021, day 15): steps that cost different amounts.
//!
//! Each cell of a cavern has a risk, which a step onto it adds to the total. Part 1 is the lowest
//! total from top left to bottom right. Part 2 is the same on 5 x 5 copies of the cavern, whose
//! risks rise by one with each copy to the right or downwards, and go from 9 back to 1.
//!
//! The idea is Dijkstra's: always go on from the cheapest cell so far, and the first arrival
//! anywhere is the best. Adding up only rightwards and downwards is not enough, because the best
//! route may double back.
//!
//! ```
//! let cavern = day15_2021::parse("191\n111\n")?;
//! assert_eq!(day15_2021::part1(&cavern)?, 3);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Cavern, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2021 / 15, "Chiton");

const EXAMPLE: &str = include_str!("example.txt");

/// The lowest total risk.
pub fn part1(cavern: &Cavern) -> Result<u64> {
    Ok(fast::across_one(cavern))
}

/// The lowest total risk across 5 x 5 copies.
pub fn part2(cavern: &Cavern) -> Result<u64> {
    Ok(fast::across_copies(cavern))
}
