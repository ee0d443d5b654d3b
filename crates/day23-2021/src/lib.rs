//! Amphipod (2021, day 23): many pieces that are in each other's way.
//!
//! Amphipods of four kinds must be sorted into four rooms, by way of a hallway in which none can
//! pass another. A step costs 1, 10, 100 or 1000 by the kind. Each part is the least energy, and in
//! part 2 the rooms are twice as deep.
//!
//! The idea is that a state can be a whole arrangement of pieces instead of a place on a map. A
//! move takes one amphipod out of a room, or into its own.
//!
//! ```
//! let burrow = "#############\n#...........#\n###B#A#C#D###\n  #A#B#C#D#\n  #########\n";
//! assert_eq!(day23_2021::part1(&day23_2021::parse(burrow)?)?, 46);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Burrow, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2021 / 23, "Amphipod");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("whatever they do, the amphipods block each other");

/// The least energy that sorts the burrow.
pub fn part1(burrow: &Burrow) -> Result<u64> {
    fast::least_energy(burrow)
}

/// The least energy that sorts the burrow once it has two more rows.
pub fn part2(burrow: &Burrow) -> Result<u64> {
    fast::least_energy(&burrow.unfolded())
}
