//! Text to [`Input`].

use grid::{Grid, Point, rectangle};
use nom::Parser;
use puzzle::Result;
use puzzle::parse::{Parsed, only, whole};

/// The yard.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) cells: Grid<u8>,
    pub(crate) start: Point,
    pub(crate) end: Point,
}

/// Parses and validates `text`.
pub fn parse(text: &str) -> Result<Input> {
    whole(text, yard)
}

fn yard(text: &str) -> Parsed<'_, Input> {
    let (rest, rows) = rectangle(b".#~SE", 1000).parse(text)?;
    let (start, end) = (only(&rows, 'S')?, only(&rows, 'E')?);
    Ok((rest, Input { cells: rows.to_bytes(), start, end }))
}
