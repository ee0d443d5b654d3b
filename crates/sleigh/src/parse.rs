//! [nom] parsers for ordinary puzzle inputs. They forgive how a file was saved, and their errors
//! say where and why.
//!
//! Run a parser on the input with [`whole`], and build it from these and any of nom's own:
//!
//! | Input | Parser |
//! |---|---|
//! | A number | [`integer`], or [`number`] for one in a range |
//! | Every number in a line, whatever stands between them | [`integers`], or [`integers_if_any`] |
//! | Exactly so many numbers, in a line or in a block | [`integer_array`], [`integer_block`] |
//! | A run of digits, each on its own | [`digits`] |
//! | A line's words; all of its text | [`words`]; [`rest_of_line`] |
//! | `3,4`; `U` or `^`; a run of those over several lines | [`point`]; [`direction`]; [`direction_block`] |
//! | One line; one item in each line | [`line()`]; [`lines`] |
//! | Blocks with blank lines between them | [`sections`], [`blank_line`], [`headed`] |
//! | A map | [`map_of`], [`map_with`], [`digit_map`], [`ragged_map`]; [`ANY`] allows any character |
//! | Lines in which every space matters | [`exact_lines`], without `whole` |
//!
//! Wrap a step in [`nom::error::context`] to name what it expects:
//!
//! ```
//! use nom::{bytes::complete::tag, error::context, sequence::preceded};
//! use sleigh::parse::{lines, number, whole};
//!
//! let line = || preceded(context("`up `", tag("up ")), number(1..=9));
//! assert_eq!(whole("\n  up 1 \r\n  up 2\r\n", lines(line()))?, [1, 2]);
//!
//! let error = whole("up 1\ndown 2", lines(line())).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 1: expected `up `");
//! # Ok::<(), sleigh::Error>(())
//! ```

mod alphabet;
mod fault;
mod layout;
mod maps;
mod margins;
mod values;

pub use alphabet::ANY;
pub use fault::{Fault, Parsed, refuse, whole};
pub use layout::{blank_line, end_of_line, exact_lines, headed, line, lines, sections};
pub use maps::{MapParser, digit_map, map_of, map_with, ragged_map, refuse_cell};
pub use values::{
    Integer, digits, direction, direction_block, integer, integer_array, integer_block, integers,
    integers_if_any, number, point, rest_of_line, words,
};
