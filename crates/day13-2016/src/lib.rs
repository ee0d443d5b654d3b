//! A Maze of Twisty Little Cubicles (2016, day 13): a map without end.
//!
//! One number and a formula decide which cells of an office are walls. Part 1 is the fewest steps
//! from 1,1 to a target. Part 2 counts the cells within some number of steps.
//!
//! The idea is that a search needs no map. It only asks what lies beside the cells that it reaches,
//! so the office can go on for ever and no size has to be guessed.
//!
//! ```
//! use day13_2016::{Parameters, parse, part2};
//!
//! assert_eq!(part2(&parse("15\n")?, &Parameters { steps: 0, ..Parameters::default() })?, 1);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Office, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(
    2016 / 13,
    "A Maze of Twisty Little Cubicles",
    target_x: i32 = 31 in 0..=1_000_000,
    target_y: i32 = 39 in 0..=1_000_000,
    steps: u64 = 50,
);

const EXAMPLE: &str = "341\n";
const EXAMPLE_PARAMETERS: &[(&str, i64)] = &[("target-x", 12), ("target-y", 8), ("steps", 15)];
const PAGE_PARAMETERS: &[(&str, i64)] = &[("target-x", 7), ("target-y", 4)];
const START_IS_WALL: Error = Error::NoAnswer("the start is a wall");
const TARGET_IS_WALL: Error = Error::NoAnswer("the target is a wall");
const CUT_OFF: Error = Error::NoAnswer("walls cut the start off from the target");

/// The fewest steps to the target.
pub fn part1(office: &Office, given: &Parameters) -> Result<u64> {
    let Parameters { target_x, target_y, .. } = given.checked()?;
    fast::fewest_steps(office, target_x as u64, target_y as u64)
}

/// How many cells lie within `steps` of the start, which is one of them.
pub fn part2(office: &Office, given: &Parameters) -> Result<u64> {
    fast::cells_within(office, given.steps)
}

fn both(office: &Office, given: &Parameters) -> (Result<u64>, Result<u64>) {
    match given.checked() {
        Ok(given) => fast::both(office, given.target_x as u64, given.target_y as u64, given.steps),
        Err(error) => (Err(error), part2(office, given)),
    }
}
