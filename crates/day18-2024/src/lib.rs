//! RAM Run (2024, day 18): a map that changes.
//!
//! Bytes fall one by one on a square of memory, and block the cells that they hit. Part 1 is the
//! fewest steps from corner to corner after some have fallen. Part 2 is the first byte that leaves
//! no route.
//!
//! The idea is that a blocked route stays blocked. So part 2 needs no search after every byte: the
//! rules halve the list until they have the one. The tuned solver does better still, by running time
//! backwards.
//!
//! ```
//! use day18_2024::{Parameters, parse, part1, part2};
//! use sleigh::prelude::Point;
//!
//! let (bytes, given) = (parse("1,1\n1,0\n1,2\n")?, Parameters { side: 3, fallen: 2 });
//! assert_eq!((part1(&bytes, &given)?, part2(&bytes, &given)?), (4, Point::new(1, 2)));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::generate;
pub use parse::{Bytes, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2024 / 18, "RAM Run", side = 71 in 1..=2000, fallen = 1024);

const EXAMPLE: &str = include_str!("example.txt");
const EXAMPLE_PARAMETERS: &[(&str, i64)] = &[("side", 9), ("fallen", 24)];
const PAGE_PARAMETERS: &[(&str, i64)] = &[("side", 7), ("fallen", 12)];
const BLOCKED: Error = Error::NoAnswer("the fallen bytes leave no route to the exit");
const NEVER_BLOCKED: Error = Error::NoAnswer("no byte blocks the last route");

/// Refuses parameters that are meant for another input: a byte must not fall outside the memory,
/// and there must be enough bytes to fall.
fn check_parameters(bytes: &Bytes, given: &Parameters) -> Result<()> {
    let Parameters { side, fallen } = given.checked()?;
    if bytes.min_side > side {
        let cause = format!("some bytes fall outside a memory whose `side` is {side}");
        return Err(Error::Parameter { name: "side", fits: bytes.min_side as i64, cause });
    }
    let count = bytes.places.len();
    if count < fallen {
        let cause = format!("`fallen` is {fallen}, but the input has only {count} bytes");
        return Err(Error::Parameter { name: "fallen", fits: count as i64, cause });
    }
    Ok(())
}

/// If no byte falls in the last tenth of the rows or columns, the memory is most likely smaller.
fn check_defaults(bytes: &Bytes, &Parameters { side, .. }: &Parameters) -> Result<()> {
    if bytes.min_side < side - side / 10 {
        let cause = format!("no byte falls near the far edges of a memory whose `side` is {side}");
        return Err(Error::Parameter { name: "side", fits: bytes.min_side as i64, cause });
    }
    Ok(())
}

/// The fewest steps after the first bytes have `fallen`.
pub fn part1(bytes: &Bytes, given: &Parameters) -> Result<u64> {
    check_parameters(bytes, given)?;
    fast::fewest_steps(&bytes.places[..given.fallen], given.side).ok_or(BLOCKED)
}

/// The first byte after which there is no route.
pub fn part2(bytes: &Bytes, given: &Parameters) -> Result<Point> {
    check_parameters(bytes, given)?;
    fast::first_to_block(&bytes.places, given.side).ok_or(NEVER_BLOCKED)
}
