//! Blizzard Basin (2022, day 24).
//!
//! Blizzards sweep a walled valley in straight lines, wrapping round. Each minute the expedition
//! steps or waits, and may never share a cell with one. Part 1 is the fewest minutes to the exit.
//! Part 2 is the fewest to the exit, back to the entrance, and to the exit again.
//!
//! ```
//! let answers = day24::solve("#.###\n#.>.#\n#<..#\n###.#\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(6), Some(19)));
//! # Ok::<(), puzzle::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;
mod valley;
mod weather;

use puzzle::stage::Stage;
use puzzle::{Answers, Date, Entry, Error, Part, Puzzle, Result, Worked};

pub use parse::parse;
pub use valley::Valley;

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

fn legs(part: Part) -> u8 {
    match part {
        Part::One => 1,
        Part::Two => 3,
    }
}

fn both(valley: &Valley) -> (Result<u64>, Result<u64>) {
    fast::arrivals(valley, legs(Part::Two))
}

/// This puzzle, for a list of puzzles.
pub static PUZZLE: Entry = Entry::of::<BlizzardBasin>();

struct BlizzardBasin;

impl Puzzle for BlizzardBasin {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const DATE: Date = Date { year: 2022, day: 24 };
    const TITLE: &str = "Blizzard Basin";
    const EXAMPLE: Option<&str> = Some(include_str!("example.txt"));
    type Input = Valley;

    fn parse(text: &str) -> Result<Valley> {
        parse(text)
    }

    fn part1(valley: &Valley) -> Result<impl ToString> {
        part1(valley)
    }

    fn part2(valley: &Valley) -> Result<impl ToString> {
        part2(valley)
    }

    fn both(valley: &Valley) -> (Result<impl ToString>, Result<impl ToString>) {
        both(valley)
    }

    fn by_rules(valley: &Valley, part: Part) -> Result<Worked> {
        rules::Trip::new(valley, legs(part)).work()
    }

    fn scene(valley: &Valley) -> Option<Box<dyn Stage + '_>> {
        Some(Box::new(rules::Trip::new(valley, legs(Part::Two))))
    }

    fn generate(seed: u64, scale: usize) -> Result<String> {
        generate::valley(seed, scale)
    }
}
