//! Reindeer Maze (2024, day 16): a state with a heading.
//!
//! A reindeer stands on `S` facing east and wants to reach `E`. A step forward scores 1 and a
//! quarter turn 1000. Part 1 is the lowest score. Part 2 counts the tiles that lie on any route
//! with that score.
//!
//! The idea is that a state is more than a place. The cost of a move depends on where the reindeer
//! faces, so each tile has four states.
//!
//! ```
//! let answers = day16::solve("S..\n.#.\n..E\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(1004), Some(5)));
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
pub use parse::{Maze, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2024 / 16, "Reindeer Maze");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no route leads from S to E");

/// The lowest score.
pub fn part1(maze: &Maze) -> Result<u64> {
    both(maze).0
}

/// How many tiles lie on a route with the lowest score.
pub fn part2(maze: &Maze) -> Result<u64> {
    both(maze).1
}

/// Parses `text` and solves both parts.
pub fn solve(text: &str) -> Result<Answers> {
    Answers::of(both(&parse(text)?))
}

/// The rules of `maze`, for any search.
pub fn rules(maze: &Maze) -> impl Problem + '_ {
    rules::Race(maze)
}

fn both(maze: &Maze) -> (Result<u64>, Result<u64>) {
    match fast::score_and_tiles(maze) {
        Ok((score, tiles)) => (Ok(score), Ok(tiles)),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}
