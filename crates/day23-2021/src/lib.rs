//! Amphipod (2021, day 23): many pieces that are in each other's way.
//!
//! Amphipods of four kinds must be sorted into four rooms, by way of a hallway in which none can
//! pass another. A step costs 1, 10, 100 or 1000 by the kind. Each part is the least energy, and in
//! part 2 the rooms are twice as deep.
//!
//! The idea is that a state can be a whole arrangement. The search does not care that it is no
//! longer a place on a map: a move takes one amphipod out of a room, or into its own.
//!
//! ```
//! let burrow = "#############\n#...........#\n###B#A#C#D###\n  #A#B#C#D#\n  #########\n";
//! assert_eq!(day23_2021::part1(&day23_2021::parse(burrow)?)?, 46);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod burrow;
mod fast;
mod rules;
mod scene;

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

pub use burrow::{Burrow, parse};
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

/// Shuffles until both parts have an answer. A burrow has no size to scale.
fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 1)?;
    let (mut random, mut kinds) = (Random::new(seed), ['A', 'A', 'B', 'B', 'C', 'C', 'D', 'D']);
    loop {
        random.shuffle(&mut kinds);
        let [front, back] = [&kinds[..4], &kinds[4..]].map(|row| row.iter().join("#"));
        let text =
            format!("#############\n#...........#\n###{front}###\n  #{back}#\n  #########\n");
        let burrow = parse(&text)?;
        match part2(&burrow).and(part1(&burrow)) {
            Err(Error::NoAnswer(_)) => {}
            energy => return energy.map(|_| text),
        }
    }
}
