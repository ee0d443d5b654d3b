//! Points, directions and a flat grid.
//!
//! `x` grows to the right and `y` downwards, everywhere.
//!
//! ```
//! use grid::{Direction, Grid, Point};
//!
//! let open = Grid::from_cells(3, b"#..##.".to_vec()).map(|&cell| cell == b'.');
//!
//! let here = Point::new(1, 0);
//! assert!(open[here + Direction::Right]);
//! assert_eq!(open.get(here + Direction::Up), None);
//! ```

#![warn(missing_debug_implementations)]

mod flat;
mod point;
mod print;
mod scattered;
mod turn;

pub use flat::Grid;
pub use point::{Direction, Point};
pub use print::print_with_offset;
