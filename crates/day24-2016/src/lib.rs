//! Air Duct Spelunking (2016, day 24): a tour of several places.
//!
//! A robot starts on `0` in a maze of ducts, and must visit every digit. Part 1 is the fewest
//! steps. In part 2 it must also come back.
//!
//! The idea is that a state holds the *set* of digits visited, as their order no longer matters.
//! The rules walk cell by cell with such a state. The parts first work out the steps between each
//! two digits, and then search from digit to digit, which takes a few hundred states.
//!
//! ```
//! let ducts = day24_2016::parse("1..0.2\n")?;
//! assert_eq!((day24_2016::part1(&ducts)?, day24_2016::part2(&ducts)?), (7, 10));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod rules;

use sleigh::each_bit;
use sleigh::parse::{marks, only};
use sleigh::prelude::*;

use generate::generate;
use rules::{rules1, rules2};

day!(2016 / 24, "Air Duct Spelunking");

const ABOUT: About = About {
    lesson: 11,
    summary: "Lead a robot to every digit in a maze of air ducts.",
    teaches: "A state can hold the set of places visited.",
    asks: [
        "Find the fewest steps that visit every digit.",
        "Find the fewest steps that visit every digit and end at the start.",
    ],
};
const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("a digit is walled off from 0");

/// A maze of ducts.
#[derive(Clone, Debug)]
pub struct Ducts {
    map: Grid<u8>,
    /// Where the digits are, with `0` first.
    sites: Vec<Point>,
}

/// Parses a rectangle of `#`, `.` and digits, of up to 2,000 x 2,000 cells. There must be a `0`,
/// and no digit twice.
pub fn parse(text: &str) -> Result<Ducts> {
    whole(text, |input| {
        let (rest, rows) = grid::rectangle(b"#.0123456789", 2000).parse(input)?;
        let mut sites = vec![only(&rows, '0')?];
        for digit in '1'..='9' {
            sites.extend(marks(&rows, digit, 0..=1)?);
        }
        Ok((rest, Ducts { map: rows.to_bytes(), sites }))
    })
}

/// The fewest steps that visit every digit.
pub fn part1(ducts: &Ducts) -> Result<u64> {
    Ok(tours(ducts)?.0)
}

/// The fewest steps that visit every digit and end on `0`.
pub fn part2(ducts: &Ducts) -> Result<u64> {
    Ok(tours(ducts)?.1)
}

fn both(ducts: &Ducts) -> (Result<u64>, Result<u64>) {
    let tours = tours(ducts);
    (tours.clone().map(|tours| tours.0), tours.map(|tours| tours.1))
}

/// The fewest steps without the way back, and with it.
fn tours(Ducts { map, sites }: &Ducts) -> Result<(u64, u64)> {
    let steps = &maps::steps_between(map, |cell| cell != b'#', sites);
    // A state is the last site, and a bit for each site that is still to be visited.
    let moves = |&(from, left): &(usize, usize)| {
        each_bit(left as u64).filter_map(move |to| Some(((to, left ^ 1 << to), steps[from][to]?)))
    };
    let tour = search::weighted([(0, (1 << sites.len()) - 2)], moves)
        .indexed(|&(site, left)| Some(left / 2 * sites.len() + site));
    let reached = tour.search().reach()?;
    let ends = reached.iter().filter(|((_, left), _)| *left == 0);
    let tours = ends.filter_map(|(&(last, _), out)| Some((out, out + steps[last][0]?)));
    tours.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).ok_or(NO_ROUTE)
}
