//! What a puzzle is written with.
//!
//! A puzzle's crate has a parser and two parts, and names itself with [`day!`]:
//!
//! ```
//! use sleigh::prelude::*;
//!
//! day!(2015 / 1, "Sum");
//!
//! pub fn parse(text: &str) -> Result<Vec<i64>> {
//!     whole(text, lines(integer))
//! }
//!
//! pub fn part1(numbers: &[i64]) -> i64 {
//!     numbers.iter().sum()
//! }
//!
//! pub fn part2(numbers: &[i64]) -> String {
//!     numbers.iter().sorted().join(",")
//! }
//!
//! fn main() -> Result<()> {
//!     let answers = solve("5\n-2\n")?;
//!     assert_eq!((answers.part1, answers.part2), (Some("3".into()), Some("-2,5".into())));
//!     Ok(())
//! }
//! ```
//!
//! A part that is a search can return its [`Rules`] instead of a value. From those Sleigh works out
//! the answer, and also the route, a cross-check, pictures and a game.

#![warn(missing_debug_implementations)]

mod answers;
mod bits;
mod budget;
mod colour;
mod cycle;
mod entry;
mod error;
#[doc(hidden)]
pub mod film;
mod hand_over;
mod letters;
mod loaded;
pub mod maps;
mod on_grid;
pub mod parse;
mod random;
mod returned;
mod rules;
pub mod scene;
mod threads;
mod vectors;
#[doc(hidden)]
pub mod wiring;

pub use answers::{Answer, Answers};
pub use budget::{Budget, Meter, Searchable};
pub use colour::Colour;
pub use cycle::{state_after, total_after};
pub use entry::{About, Entry, Solver};
pub use error::{Error, Result};
pub use on_grid::{GridState, OnGrid};
pub use protocol::{BadInput, Date, Part};
pub use random::{Random, check_scale};
pub use rules::Rules;
pub use threads::Threads;
pub use vectors::Vectors;
// Only Sleigh's tools and tuned solvers use these, so they may change in any release.
#[doc(hidden)]
pub use {
    answers::ByRules,
    bits::each_bit,
    budget::check_room,
    entry::{Frames, Generator, Parameter},
    hand_over::{leave_to_rules, noting_hand_overs},
    letters::is_picture,
    vectors::slide_in_last,
};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/cookbook.md")]
mod cookbook {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tour.md")]
mod tour {}

/// The names that most puzzles need.
pub mod prelude {
    pub use std::collections::{HashMap, HashSet, VecDeque};
    pub use std::fmt::Display;
    pub use std::iter::successors;

    pub use grid::{Direction, Grid, Point};
    pub use itertools::Itertools;
    pub use nom::Parser;
    pub use search::{Cost, FastMap, FastSet, ForShow, Problem};
    // With these, a puzzle needs no dependency but `sleigh`.
    pub use {::colorous, ::nom, ::search};

    pub use crate::parse::{
        ANY, Parsed, blank_line, digit_map, digits, direction, direction_block, exact_lines,
        headed, integer, integer_array, integer_block, integers, integers_if_any, lines, map_of,
        map_with, number, point, ragged_map, rest_of_line, sections, whole, words,
    };
    pub use crate::scene::{Now, Paint, Player, Scene, Style, Tile};
    pub use crate::{
        About, Answer, Colour, Error, GridState, OnGrid, Result, Rules, Searchable, day, frame,
        maps, state_after, total_after,
    };
}
