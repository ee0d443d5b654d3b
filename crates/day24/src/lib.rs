//! Blizzard Basin (2022, day 24): time as part of the state.
//!
//! Blizzards sweep a walled valley in straight lines, wrapping round. Each minute the expedition
//! steps or waits, and may never share a cell with one. Part 1 is the fewest minutes to the exit.
//! Part 2 is the fewest to the exit, back to the entrance, and to the exit again.
//!
//! The idea is that the minute is one more number in the state. The weather repeats, so there are
//! only finitely many states.
//!
//! ```
//! let answers = day24::solve("#.###\n#.>.#\n#<..#\n###.#\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(6), Some(19)));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;
use sleigh::{Answers, Part};

use generate::generate;
pub use parse::{Valley, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2022 / 24, "Blizzard Basin");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no route: the blizzards never leave a way through");

/// The fewest minutes from the entrance to the exit.
pub fn part1(valley: &Valley) -> Result<u64> {
    fast::arrivals(valley, 1).0
}

/// The fewest minutes to the exit, back, and to the exit again.
pub fn part2(valley: &Valley) -> Result<u64> {
    both(valley).1
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers> {
    Answers::of(both(&parse(text)?))
}

/// The rules of one part in `valley`, for any search.
pub fn rules(valley: &Valley, part: Part) -> impl Problem + '_ {
    rules::Trip::new(valley, part)
}

fn both(valley: &Valley) -> (Result<u64>, Result<u64>) {
    fast::arrivals(valley, 3)
}
