//! Text to [`Maze`].

use sleigh::prelude::*;

pub const MAX_SIDE: usize = 5000;

/// A maze with one start and one end.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) map: Grid<u8>,
    pub(crate) start: Point,
    pub(crate) end: Point,
}

/// Parses a rectangle of `#` and `.` with one `S` and one `E`, of up to 5,000 x 5,000 tiles.
pub fn parse(text: &str) -> Result<Maze> {
    let map = map_with(b"#.SE", b"SE").up_to(MAX_SIDE);
    whole(text, map.map(|(map, [start, end])| Maze { map, start, end }))
}
