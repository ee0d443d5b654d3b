//! Clumsy Crucible (2023, day 17): a state that remembers how it came.
//!
//! A crucible crosses a city from top left to bottom right, and loses the heat of each block that
//! it enters. It moves in straight runs with a quarter turn after each: of 1 to 3 blocks in part 1,
//! and of 4 to 10 in part 2. Each part is the least loss.
//!
//! The idea is that a place alone does not decide which moves come next. So a state also holds the
//! heading and the length of the run, and then Dijkstra's search works as on any map. The parts
//! themselves call [`maps::cheapest_in_runs`], which works on many blocks at once.
//!
//! ```
//! let city = day17_2023::parse("11111\n99991\n")?;
//! assert_eq!(day17_2023::part1(&city)?, 13);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::Threads;
use sleigh::prelude::*;

use generate::generate;
pub use parse::{City, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2023 / 17, "Clumsy Crucible");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no runs of the allowed lengths lead to the far corner");

/// The least loss of heat in runs of 1 to 3.
pub fn part1(city: &City) -> Result<u64> {
    maps::cheapest_in_runs::<1, 3>(&city.losses).ok_or(NO_ROUTE)
}

/// The least loss of heat in runs of 4 to 10.
pub fn part2(city: &City) -> Result<u64> {
    maps::cheapest_in_runs::<4, 10>(&city.losses).ok_or(NO_ROUTE)
}

fn both(city: &City) -> (Result<u64>, Result<u64>) {
    let threads = Threads::only_if(city.losses.cells().len() >= 50_000);
    let answers = threads.map(&[part1, part2], |part| part(city));
    answers.into_iter().collect_tuple().expect("there are two parts")
}
