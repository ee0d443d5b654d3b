//! RAM Run (2024, day 18): a map that changes.
//!
//! Bytes fall one by one on a square of memory, and block the cells that they hit. Part 1 is the
//! fewest steps from corner to corner after some have fallen. Part 2 is the first byte that leaves
//! no route.
//!
//! The idea is that a blocked route stays blocked. So part 2 needs no search after every byte: the
//! rules halve the list until they have the one. [`maps::first_to_block`] does better still, by
//! running time backwards.
//!
//! ```
//! use day18_2024::{Parameters, parse, part1, part2};
//!
//! let (bytes, given) = (parse("1,1\n1,0\n1,2\n")?, Parameters { side: 3, fallen: 2 });
//! assert_eq!((part1(&bytes, &given)?, part2(&bytes, &given)?), (4, grid::Point::new(1, 2)));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod rules;
mod scene;

use sleigh::prelude::*;

use generate::{EXAMPLE, EXAMPLE_PARAMETERS, generate};
use rules::{BLOCKED, NEVER_BLOCKED, memory, rules1, rules2};
use scene::ABOUT;

day!(2024 / 18, "RAM Run", side = 71 in 1..=2000, fallen = 1024);

const PAGE_PARAMETERS: &[(&str, i64)] = &[("side", 7), ("fallen", 12)];

/// Parses a line of `x,y` for each byte.
pub fn parse(text: &str) -> Result<Vec<Point>> {
    whole(text, lines(point_up_to(',', 1999)))
}

/// Refuses parameters that are meant for another input: a byte must not fall outside the memory,
/// and there must be enough bytes to fall.
fn check_parameters(bytes: &[Point], given: &Parameters) -> Result<()> {
    let Parameters { side, fallen } = given.checked()?;
    let needed = bytes.iter().map(|byte| byte.x.max(byte.y) + 1).max().unwrap_or(0);
    if needed as usize > side {
        let cause = format!("some bytes fall outside a memory whose `side` is {side}");
        return Err(Error::Parameter { name: "side", fits: needed.into(), cause });
    }
    let count = bytes.len();
    if count < fallen {
        let cause = format!("`fallen` is {fallen}, but the input has only {count} bytes");
        return Err(Error::Parameter { name: "fallen", fits: count as i64, cause });
    }
    Ok(())
}

/// The fewest steps after the first bytes have `fallen`.
pub fn part1(bytes: &[Point], given: &Parameters) -> Result<u64> {
    check_parameters(bytes, given)?;
    let memory = memory(bytes, given.fallen, given.side);
    let corners = [Point::ORIGIN, memory.corner()];
    maps::steps_between(&memory, |cell| cell == b'.', &corners)[0][1].ok_or(BLOCKED)
}

/// The first byte after which there is no route.
pub fn part2(bytes: &[Point], given: &Parameters) -> Result<Point> {
    check_parameters(bytes, given)?;
    let side = given.side;
    let corners = [0, side as i32 - 1].map(|both| Point::new(both, both));
    Ok(bytes[maps::first_to_block(side, side, bytes, corners).ok_or(NEVER_BLOCKED)?])
}
