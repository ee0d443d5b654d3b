//! The paths of Sleigh's first release, for the crates that use them. New puzzles use [`sleigh`].
//!
//! This crate has no code of its own. Its types are those of the crates that it re-exports, so both
//! kinds of puzzle work together. A puzzle of this kind implements [`Puzzle`]:
//!
//! ```
//! use puzzle::parse::{lines, number, whole};
//! use puzzle::{Date, Entry, Part, Puzzle, Result};
//!
//! struct Sum;
//!
//! impl Puzzle for Sum {
//!     const NAME: &str = "day01";
//!     const DATE: Date = Date { year: 2015, day: 1 };
//!     const TITLE: &str = "Sum";
//!     type Input = Vec<u64>;
//!
//!     fn parse(text: &str) -> Result<Vec<u64>> {
//!         whole(text, lines(number(0..=999)))
//!     }
//!
//!     fn part1(numbers: &Vec<u64>) -> Result<impl ToString> {
//!         Ok(numbers.iter().sum::<u64>())
//!     }
//! }
//!
//! let sum = Entry::of::<Sum>();
//! assert_eq!(sum.parse("1\r\n2\r\n")?.part(Part::One)?, "3");
//! let error = sum.parse("1\nx\n").err().unwrap();
//! assert_eq!(error.to_string(), "line 2, column 1: expected a number from 0 to 999");
//! # Ok::<(), puzzle::Error>(())
//! ```

pub use budget::search;
pub use sleigh::{
    Answers, BadInput, Budget, Date, Entry, Error, Meter, Part, Puzzle, Random, Result, Solver,
    Vectors, Worked, check_scale, day, parse, scene,
};

/// A scene as plain data, which pictures and the simulator show.
pub mod stage {
    pub use recorder::{Frame, Recording, Spread, Visit};
    pub use sleigh::stage::*;
}
