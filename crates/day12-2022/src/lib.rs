//! Hill Climbing Algorithm (2022, day 12): breadth-first search.
//!
//! A map gives heights from `a` to `z`. A step may climb by one at most, and drop any way. Part 1
//! is the fewest steps from `S` to `E`, and part 2 the fewest from any cell of height `a`.
//!
//! The idea is to visit cells in rings: all that are one step away, then two, and so on. The rules
//! simply start part 2 from all low cells at once. The parts themselves search backwards from `E`,
//! because that one search gives the steps from every cell.
//!
//! ```
//! let hill = day12_2022::parse("SabcdefghijklmnopqrstuvwxyE\n")?;
//! assert_eq!((day12_2022::part1(&hill)?, day12_2022::part2(&hill)?), (26, 25));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod rules;

use maps::{UNREACHED, Ways};
use sleigh::parse::only;
use sleigh::prelude::*;

use generate::generate;
use rules::{height, may_step, rules1, rules2};

day!(2022 / 12, "Hill Climbing Algorithm");

const ABOUT: About = About {
    lesson: 1,
    summary: "Climb a hill on which a step may rise by one at most.",
    teaches: "Breadth-first search visits a map in rings.",
    asks: [
        "Find the fewest steps from the start to the summit.",
        "Find the fewest steps to the summit from any lowest cell.",
    ],
};
const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("every way up to E is too steep");

/// A map of heights.
#[derive(Clone, Debug)]
pub struct Hill {
    map: Grid<u8>,
    start: Point,
    end: Point,
}

/// Parses a rectangle of `a` to `z` with one `S` and one `E`, of up to 2,000 x 2,000 cells.
pub fn parse(text: &str) -> Result<Hill> {
    whole(text, |input| {
        let (rest, rows) = grid::rectangle(b"abcdefghijklmnopqrstuvwxyzSE", 2000).parse(input)?;
        Ok((rest, Hill { start: only(&rows, 'S')?, end: only(&rows, 'E')?, map: rows.to_bytes() }))
    })
}

/// The fewest steps from `S`.
pub fn part1(hill: &Hill) -> Result<u64> {
    both(hill).0
}

/// The fewest steps from any cell of height `a`.
pub fn part2(hill: &Hill) -> Result<u64> {
    both(hill).1
}

fn both(hill: &Hill) -> (Result<u64>, Result<u64>) {
    let heights = hill.map.map(|&cell| height(cell));
    let steps = Ways::between(&heights, |to, from| may_step(from, to)).steps_from([hill.end]);
    let if_low = |(&height, &steps)| if height == b'a' { steps } else { UNREACHED };
    let nearest = heights.cells().iter().zip(steps.cells()).map(if_low).fold(UNREACHED, u32::min);
    let answer = |steps: u32| (steps != UNREACHED).then_some(steps.into()).ok_or(NO_ROUTE);
    (answer(steps[hill.start]), answer(nearest))
}
