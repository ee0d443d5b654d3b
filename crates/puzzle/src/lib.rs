//! What every puzzle offers.
//!
//! A puzzle implements [`Puzzle`], which needs only a parser and the two parts. If it also states
//! its rules as a [`search::Problem`] with a [`scene::Scene`], it can be played, watched and drawn.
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

mod answers;
mod budget;
mod entry;
mod error;
pub mod parse;
mod random;
pub mod scene;
pub mod stage;
mod vectors;

pub use answers::{Answers, Part, Worked};
pub use budget::{Budget, Meter, search};
pub use entry::{Date, Entry, Puzzle, Solver};
pub use error::{BadInput, Error, Result};
pub use random::{Random, check_scale};
pub use vectors::Vectors;
