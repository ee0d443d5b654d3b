//! Chiton (2021, day 15): steps that cost different amounts.
//!
//! Each cell of a cavern has a risk, which a step onto it adds to the total. Part 1 is the lowest
//! total from top left to bottom right. Part 2 is the same on 5 x 5 copies of the cavern, whose
//! risks rise by one with each copy to the right or downwards, and go from 9 back to 1.
//!
//! The idea is Dijkstra's: always go on from the cheapest cell so far, and the first arrival
//! anywhere is the best. Adding up only rightwards and downwards is not enough, because the best
//! route may double back. The parts themselves call [`maps::cheapest_crossing`], which relaxes many
//! cells at once.
//!
//! ```
//! let cavern = day15_2021::parse("191\n111\n")?;
//! assert_eq!(day15_2021::part1(&cavern)?, 3);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod rules;

use sleigh::prelude::*;

use generate::generate;
use rules::{rules1, rules2};

day!(2021 / 15, "Chiton");

const ABOUT: About = About {
    lesson: 5,
    summary: "Cross a cave in which every cell has its own risk.",
    teaches: "Dijkstra's search and A* handle steps that cost different amounts.",
    asks: [
        "Find the lowest total risk from corner to corner.",
        "Find the lowest total risk across 5 x 5 copies of the cave, each riskier than the last.",
    ],
};
const EXAMPLE: &str = include_str!("example.txt");

/// Parses a rectangle of the digits 1 to 9, of up to 1,000 x 1,000, into their values.
pub fn parse(text: &str) -> Result<Grid<u8>> {
    whole(text, grid::rectangle(b"123456789", 1000).map(|rows| rows.to_grid(|digit| digit - b'0')))
}

/// The lowest total risk.
pub fn part1(cavern: &Grid<u8>) -> Result<u64> {
    Ok(maps::cheapest_crossing(cavern))
}

/// The lowest total risk across 5 x 5 copies.
pub fn part2(cavern: &Grid<u8>) -> Result<u64> {
    // This is `rules::whole_cave`, worked out a row at a time and without division.
    let mut cells = Vec::with_capacity(25 * cavern.cells().len());
    for (down, row) in (0..5).flat_map(|down| cavern.rows().map(move |row| (down, row))) {
        for rise in down..down + 5 {
            cells.extend(row.iter().map(|risk| risk + rise - if risk + rise > 9 { 9 } else { 0 }));
        }
    }
    part1(&Grid::from_cells(5 * cavern.width(), cells))
}
