//! Text to [`Hill`].

use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// A map of heights, with one start and one end.
#[derive(Clone, Debug)]
pub struct Hill {
    pub(crate) map: Grid<u8>,
    pub(crate) start: Point,
    pub(crate) end: Point,
}

/// Parses a rectangle of `a` to `z` with one `S` and one `E`, of up to 2,000 x 2,000 cells.
pub fn parse(text: &str) -> Result<Hill> {
    let map = map_with(b"abcdefghijklmnopqrstuvwxyzSE", b"SE").up_to(MAX_SIDE);
    whole(text, map.map(|(map, [start, end])| Hill { map, start, end }))
}
