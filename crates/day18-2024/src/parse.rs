//! Text to [`Bytes`].

use sleigh::prelude::*;

const MAX_COORDINATE: i32 = 1999;

/// The bytes that will fall.
#[derive(Clone, Debug)]
pub struct Bytes {
    /// Where each lands, in the order in which they fall.
    pub(crate) places: Vec<Point>,
    /// The side of the smallest memory that they all land in.
    pub(crate) min_side: usize,
}

/// Parses a line of `x,y` for each byte, with coordinates of up to 1,999.
pub fn parse(text: &str) -> Result<Bytes> {
    let places = whole(text, point_lines(',', MAX_COORDINATE))?;
    // The parser has limited the coordinates to 16 bits, whose maximum is quicker to find.
    let furthest = places.iter().fold(0, |max, at| max.max(at.x as i16).max(at.y as i16));
    Ok(Bytes { places, min_side: furthest as usize + 1 })
}
