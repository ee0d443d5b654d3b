//! 2099, day 1. Say here, in your own words, what the puzzle asks.

mod parse;
mod rules;
mod scene;

use puzzle::stage::Stage;
use puzzle::{Answers, Date, Entry, Error, Part, Puzzle, Result, Worked};

pub use parse::{Input, parse};

/// The answer to part 1.
pub fn part1(yard: &Input) -> Result<u64> {
    Ok(best_route(&rules::Walk { yard, drift: 1 })?.cost)
}

/// The answer to part 2.
pub fn part2(yard: &Input) -> Result<u64> {
    Ok(best_route(&rules::Walk { yard, drift: 5 })?.cost)
}

fn best_route(walk: &rules::Walk) -> Result<search::Route<grid::Point>> {
    puzzle::search(walk).astar()?.ok_or(Error::NoAnswer("no route leads to E"))
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers> {
    let input = parse(text)?;
    Answers::of((part1(&input), part2(&input)))
}

/// This puzzle, for a list of puzzles.
pub static PUZZLE: Entry = Entry::of::<Day>();

struct Day;

impl Puzzle for Day {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const DATE: Date = Date { year: 2099, day: 1 };
    const TITLE: &str = "Day 1";
    type Input = Input;

    fn scene(yard: &Input) -> Option<Box<dyn Stage + '_>> {
        Some(Box::new(rules::Walk { yard, drift: 5 }))
    }

    fn by_rules(yard: &Input, part: Part) -> Result<Worked> {
        let walk = rules::Walk { yard, drift: if part == Part::One { 1 } else { 5 } };
        let route = best_route(&walk)?;
        Worked::new(route.cost).along(&walk, &route)
    }

    fn parse(text: &str) -> Result<Input> {
        parse(text)
    }

    fn part1(input: &Input) -> Result<impl ToString> {
        part1(input)
    }

    fn part2(input: &Input) -> Result<impl ToString> {
        part2(input)
    }
}
