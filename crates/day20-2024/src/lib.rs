//! Race Condition (2024, day 20): counting with two tables of distances.
//!
//! A racer goes from `S` to `E`, and may cheat once by going straight through walls. Each part
//! counts the cheats that save at least `saving` steps: those of up to 2 steps in part 1, and of up
//! to 20 in part 2.
//!
//! The idea is that no cheat needs a search of its own. One search from `S` and one from `E` give
//! the steps before and after any cheat, so its race is a sum of three numbers.
//!
//! ```
//! use day20_2024::{Parameters, parse, part1};
//!
//! assert_eq!(part1(&parse("S#E\n.#.\n...\n")?, &Parameters { saving: 2 })?, 2);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod fast;
mod generate;
mod parse;
mod rules;
mod scene;

use sleigh::prelude::*;
use sleigh::{Part, leave_to_rules};

use fast::Lap;
use generate::generate;
pub use parse::{Track, parse};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2024 / 20, "Race Condition", saving: u32 = 100 in 1..=u32::MAX);

const EXAMPLE: &str = include_str!("example.txt");
const EXAMPLE_PARAMETERS: &[(&str, i64)] = &[("saving", 10)];
const PAGE_PARAMETERS: &[(&str, i64)] = &[("saving", 50)];
const NO_ROUTE: Error = Error::NoAnswer("no honest route leads from S to E");

/// How many cheats of up to 2 steps save enough.
pub fn part1(track: &Track, given: &Parameters) -> Result<u64> {
    cheats(track, given, Lap::of(track, given.saving).as_ref(), Part::One)
}

/// How many cheats of up to 20 steps save enough.
pub fn part2(track: &Track, given: &Parameters) -> Result<u64> {
    cheats(track, given, Lap::of(track, given.saving).as_ref(), Part::Two)
}

fn both(track: &Track, given: &Parameters) -> (Result<u64>, Result<u64>) {
    let lap = Lap::of(track, given.saving);
    Part::BOTH.map(|part| cheats(track, given, lap.as_ref(), part)).into()
}

fn cheats(track: &Track, given: &Parameters, lap: Option<&Lap>, part: Part) -> Result<u64> {
    let (saving, reach) = (given.checked()?.saving, if part == Part::One { 2 } else { 20 });
    match lap {
        Some(lap) => Ok(lap.cheats(reach)),
        None => leave_to_rules(part, rules::cheats(track, reach as i32, saving)),
    }
}
