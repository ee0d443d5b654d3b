//! Blizzard Basin (2022, day 24).
//!
//! Blizzards sweep a walled valley in straight lines, wrapping round. Each minute the expedition
//! steps or waits, and may never share a cell with one. Part 1 is the fewest minutes to the exit.
//! Part 2 is the fewest to the exit, back to the entrance, and to the exit again.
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
mod valley;

use sleigh::{Answers, Error, Part, Result, day};

use generate::generate;
pub use parse::parse;
use rules::{rules1, rules2};
use scene::ABOUT;
pub use valley::Valley;

day!(2022 / 24, "Blizzard Basin");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no route: the blizzards never leave a way through");

/// The fewest minutes from the entrance to the exit.
pub fn part1(valley: &Valley) -> Result<u64> {
    fast::arrivals(valley, legs(Part::One)).0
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
pub fn rules(valley: &Valley, part: Part) -> impl search::Problem + '_ {
    rules::Trip::new(valley, legs(part))
}

/// How many times a part crosses the valley. Each crossing is a *leg* of the trip.
fn legs(part: Part) -> u8 {
    match part {
        Part::One => 1,
        Part::Two => 3,
    }
}

fn both(valley: &Valley) -> (Result<u64>, Result<u64>) {
    fast::arrivals(valley, legs(Part::Two))
}
