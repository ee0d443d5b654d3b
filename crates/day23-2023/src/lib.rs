//! A Long Walk (2023, day 23): the longest route.
//!
//! A walk goes through a forest from the gap at the top to the one at the bottom, and enters no
//! tile twice. Each part is the most steps that it can take. In part 1, the step off a slope must
//! go the slope's way. In part 2, slopes are plain ground.
//!
//! The idea is that longest is far harder than shortest. The best way to a tile no longer helps,
//! because it may use tiles that are needed later, so in general every route must be tried. What
//! helps is to shrink the forest to a [`maps::Network`] of its forks. Even so, a forest with many
//! forks spends the budget and gets no answer.
//!
//! ```
//! let forest = day23_2023::parse("#.###\n#.<.#\n#.#.#\n#...#\n#.###\n")?;
//! assert_eq!((day23_2023::part1(&forest)?, day23_2023::part2(&forest)?), (4, 8));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;
use sleigh::{Part, leave_to_rules};

use fast::Trails;
use generate::generate;
pub use parse::{Forest, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2023 / 23, "A Long Walk");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no walk leads from the top gap to the bottom one");

/// The most steps if slopes are slippery.
pub fn part1(forest: &Forest) -> Result<u64> {
    slippery(forest, &Trails::of(forest))
}

/// The most steps if slopes are plain ground.
pub fn part2(forest: &Forest) -> Result<u64> {
    dry(forest, &Trails::of(forest))
}

fn both(forest: &Forest) -> (Result<u64>, Result<u64>) {
    let trails = Trails::of(forest);
    (slippery(forest, &trails), dry(forest, &trails))
}

fn slippery(forest: &Forest, trails: &Trails) -> Result<u64> {
    fast::longest(trails, true).unwrap_or_else(|| leave_to_rules(Part::One, rules1(forest)))
}

fn dry(forest: &Forest, trails: &Trails) -> Result<u64> {
    fast::longest(trails, false).unwrap_or_else(|| leave_to_rules(Part::Two, rules2(forest)))
}
