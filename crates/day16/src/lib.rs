//! Reindeer Maze (2024, day 16).
//!
//! A reindeer stands on `S` facing east and wants to reach `E`. A step forward scores 1 and a
//! quarter turn 1000. Part 1 is the lowest score. Part 2 counts the tiles that lie on any route
//! with that score.
//!
//! ```
//! let answers = day16::solve("S..\n.#.\n..E\n")?;
//! assert_eq!((answers.part1, answers.part2), (Some(1004), Some(5)));
//! # Ok::<(), puzzle::Error>(())
//! ```

mod fast;
mod generate;
mod maze;
mod parse;
mod rules;
mod scene;

use puzzle::stage::Stage;
use puzzle::{Answers, Date, Entry, Error, Part, Puzzle, Result, Worked};

pub use maze::Maze;
pub use parse::parse;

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
pub fn rules(maze: &Maze) -> impl search::Problem + '_ {
    rules::Race(maze)
}

fn both(maze: &Maze) -> (Result<u64>, Result<u64>) {
    match fast::score_and_tiles(maze) {
        Ok((score, tiles)) => (Ok(score), Ok(tiles)),
        Err(error) => (Err(error.clone()), Err(error)),
    }
}

/// This puzzle, for a list of puzzles.
pub static PUZZLE: Entry = Entry::of::<ReindeerMaze>();

struct ReindeerMaze;

impl Puzzle for ReindeerMaze {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const DATE: Date = Date { year: 2024, day: 16 };
    const TITLE: &str = "Reindeer Maze";
    const EXAMPLE: Option<&str> = Some(include_str!("example.txt"));
    type Input = Maze;

    fn parse(text: &str) -> Result<Maze> {
        parse(text)
    }

    fn part1(maze: &Maze) -> Result<impl ToString> {
        part1(maze)
    }

    fn part2(maze: &Maze) -> Result<impl ToString> {
        part2(maze)
    }

    fn both(maze: &Maze) -> (Result<impl ToString>, Result<impl ToString>) {
        both(maze)
    }

    fn by_rules(maze: &Maze, part: Part) -> Result<Worked> {
        rules::Race(maze).work(part)
    }

    fn scene(maze: &Maze) -> Option<Box<dyn Stage + '_>> {
        Some(Box::new(rules::Race(maze)))
    }

    fn generate(seed: u64, scale: usize) -> Result<String> {
        generate::maze(seed, scale)
    }
}
