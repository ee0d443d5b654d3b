//! Mode Maze (2018, day 22): a tool in hand, on a map without end.
//!
//! A depth and a target fix an endless cave of rocky, wet and narrow regions, each of which
//! forbids one choice of tool. Part 1 adds up the risk between the mouth and the target. Part 2 is
//! the fewest minutes to the target, where a step takes 1 and a change of tool 7.
//!
//! The idea is A*. Its estimate keeps the search close to the target, although the cave has no
//! edge.
//!
//! ```
//! let answers = day22::solve("depth: 3066\ntarget: 7,30\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(246), Some(55)));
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
pub use parse::{Scan, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2018 / 22, "Mode Maze");

const EXAMPLE: &str = "depth: 4650\ntarget: 7,14\n";
const WET_MOUTH: Error = Error::NoAnswer("no route: the mouth is wet, so the torch cannot be held");

/// The total risk of the rectangle from the mouth to the target.
pub fn part1(scan: &Scan) -> Result<u64> {
    Ok(fast::Survey::of(scan)?.risk())
}

/// The fewest minutes from the mouth to the target.
pub fn part2(scan: &Scan) -> Result<u64> {
    fast::Survey::of(scan)?.fewest_minutes()
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers> {
    Answers::of(both(&parse(text)?))
}

/// The rules of the scanned cave, for any search.
pub fn rules(scan: &Scan) -> impl Problem + use<> {
    rules::Rescue::new(scan)
}

fn both(scan: &Scan) -> (Result<u64>, Result<u64>) {
    match fast::Survey::of(scan) {
        Ok(survey) => (Ok(survey.risk()), survey.fewest_minutes()),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}
