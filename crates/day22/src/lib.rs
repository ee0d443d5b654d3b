//! Mode Maze (2018, day 22).
//!
//! A depth and a target fix an endless cave of rocky, wet and narrow regions, each of which
//! forbids one choice of tool. Part 1 adds up the risk between the mouth and the target. Part 2 is
//! the fewest minutes to the target, where a step takes 1 and a change of tool 7.
//!
//! ```
//! let answers = day22::solve("depth: 3066\ntarget: 7,30\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(246), Some(55)));
//! # Ok::<(), puzzle::Error>(())
//! ```

mod cave;
mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use puzzle::stage::Stage;
use puzzle::{Answers, Date, Entry, Error, Part, Puzzle, Result, Worked};

pub use parse::{Scan, parse};

const WET_MOUTH: Error = Error::NoAnswer("no route: the mouth is wet, so the torch cannot be held");

/// The total risk of the rectangle from the mouth to the target.
pub fn part1(scan: &Scan) -> Result<u64> {
    Ok(fast::Survey::of(scan).risk())
}

/// The fewest minutes from the mouth to the target.
pub fn part2(scan: &Scan) -> Result<u64> {
    fast::Survey::of(scan).fewest_minutes()
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers> {
    Answers::of(both(&parse(text)?))
}

/// The rules of the scanned cave, for any search.
pub fn rules(scan: &Scan) -> impl search::Problem + use<> {
    rules::Rescue::new(scan)
}

fn both(scan: &Scan) -> (Result<u64>, Result<u64>) {
    let survey = fast::Survey::of(scan);
    (Ok(survey.risk()), survey.fewest_minutes())
}

/// This puzzle, for a list of puzzles.
pub static PUZZLE: Entry = Entry::of::<ModeMaze>();

struct ModeMaze;

impl Puzzle for ModeMaze {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const DATE: Date = Date { year: 2018, day: 22 };
    const TITLE: &str = "Mode Maze";
    const EXAMPLE: Option<&str> = Some("depth: 4650\ntarget: 7,14\n");
    type Input = Scan;

    fn parse(text: &str) -> Result<Scan> {
        parse(text)
    }

    fn part1(scan: &Scan) -> Result<impl ToString> {
        part1(scan)
    }

    fn part2(scan: &Scan) -> Result<impl ToString> {
        part2(scan)
    }

    fn both(scan: &Scan) -> (Result<impl ToString>, Result<impl ToString>) {
        both(scan)
    }

    fn by_rules(scan: &Scan, part: Part) -> Result<Worked> {
        rules::Rescue::new(scan).work(part)
    }

    fn scene(scan: &Scan) -> Option<Box<dyn Stage + '_>> {
        Some(Box::new(rules::Rescue::new(scan)))
    }

    fn generate(seed: u64, scale: usize) -> Result<String> {
        generate::scan(seed, scale)
    }
}
