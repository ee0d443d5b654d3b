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

mod rules;
mod scene;

use nom::character::complete::space0;
use nom::sequence::preceded;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

use rules::{Office, rules1, rules2};
use scene::ABOUT;

day!(
    2016 / 13,
    "A Maze of Twisty Little Cubicles",
    target_x: i32 = 31 in 0..=1_000_000,
    target_y: i32 = 39 in 0..=1_000_000,
    steps: u64 = 50,
);

const EXAMPLE: &str = "15\n";
const EXAMPLE_PARAMETERS: &[(&str, i64)] = &[("target-x", 13), ("target-y", 9), ("steps", 15)];
const PAGE_PARAMETERS: &[(&str, i64)] = &[("target-x", 7), ("target-y", 4)];

/// Parses the office's number, which may be up to 1,000,000,000.
pub fn parse(text: &str) -> Result<u64> {
    whole(text, preceded(space0, number(0..=1_000_000_000)))
}

/// The fewest steps to the target.
pub fn part1(&number: &u64, given: &Parameters) -> Result<u64> {
    let office = Office::new(number, &given.checked()?);
    Ok(office.search().bfs()?.ok_or(office.no_route())?.cost)
}

/// How many cells lie within `steps` of the start, which is one of them.
pub fn part2(&number: &u64, given: &Parameters) -> Result<u64> {
    let office = Office::new(number, given);
    let cells = office.search().within(given.steps)?.len() as u64;
    (cells > 0).then_some(cells).ok_or(office.no_route())
}

/// Tries numbers until one has a route. An office has no size to scale.
fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 1)?;
    let mut random = Random::new(seed);
    loop {
        let number = random.within(1000..100_000) as u64;
        match part1(&number, &Parameters::default()) {
            Err(Error::NoAnswer(_)) => {}
            steps => return steps.map(|_| format!("{number}\n")),
        }
    }
}
