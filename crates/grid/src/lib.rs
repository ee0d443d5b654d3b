//! Points, directions, a flat grid, and [nom] parsers for maps.
//!
//! `x` grows to the right and `y` downwards, everywhere.
//!
//! ```
//! use grid::{Direction, Point, rectangle};
//! use nom::Parser;
//!
//! let mut parser = rectangle::<nom::error::Error<_>, _>(b"#.", 100);
//! let (_, rows) = parser.parse("#..\n##.\n").unwrap();
//! let open = rows.to_grid(|cell| cell == b'.');
//!
//! let here = Point::new(1, 0);
//! assert!(open[here + Direction::Right]);
//! assert_eq!(open.get(here + Direction::Up), None);
//! ```

mod flat;
mod point;
mod ragged;
mod rows;

pub use flat::Grid;
pub use point::{Direction, Point};
pub use ragged::ragged;
pub use rows::{Flaw, Rows, rectangle};
