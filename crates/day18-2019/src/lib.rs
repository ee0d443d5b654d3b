//! Many-Worlds Interpretation (2019, day 18): keys, doors and several robots.
//!
//! Robots collect the keys `a` to `z` in a vault, where each door `A` to `Z` is a wall until its
//! key is held. Part 1 is the fewest steps to hold every key. In part 2 the vault is split into
//! four around its one robot, and each quarter gets a robot of its own.
//!
//! The idea is to choose larger moves. Nothing happens between one key and the next, so a move is a
//! whole walk to a key, and a state is only where the robots stand and which keys they hold.
//!
//! ```
//! let vault = day18_2019::parse("b.A.@.a\n")?;
//! assert_eq!(day18_2019::part1(&vault)?, 8);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod explore;
mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;
use sleigh::{Part, leave_to_rules};

use generate::generate;
pub use parse::{Vault, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2019 / 18, "Many-Worlds Interpretation");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("a key is behind walls, or doors that cannot be opened");

/// The fewest steps to hold every key.
pub fn part1(vault: &Vault) -> Result<u64> {
    match fast::fewest_steps(vault)? {
        Some(steps) => Ok(steps),
        None => leave_to_rules(Part::One, rules1(vault)),
    }
}

/// The same in the split vault. One that has several robots already stays as it is.
pub fn part2(vault: &Vault) -> Result<u64> {
    match fast::fewest_steps(&vault.split()?)? {
        Some(steps) => Ok(steps),
        None => leave_to_rules(Part::Two, rules2(vault)),
    }
}
