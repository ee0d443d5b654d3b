//! Text to [`Track`].

use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// A racetrack, which may fork.
#[derive(Clone, Debug)]
pub struct Track {
    pub(crate) map: Grid<u8>,
    pub(crate) start: Point,
    pub(crate) end: Point,
}

/// Parses a rectangle of `#` and `.` with one `S` and one `E`, of up to 2,000 x 2,000 tiles.
pub fn parse(text: &str) -> Result<Track> {
    let map = map_with(b"#.SE", b"SE").up_to(MAX_SIDE);
    whole(text, map.map(|(map, [start, end])| Track { map, start, end }))
}
