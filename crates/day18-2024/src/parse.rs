//! Text to [`Bytes`].

use sleigh::parse::refuse;
use sleigh::prelude::*;

use crate::fast::plain_points;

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
    // Reading is most of this puzzle's work, so the tuned solver reads a list that has no oddity.
    let places = match plain_points(text) {
        Some(places) => places,
        None => whole(text, lines(place))?,
    };
    let furthest = places.iter().fold(0, |max, at| max.max(at.x).max(at.y));
    Ok(Bytes { places, min_side: furthest as usize + 1 })
}

fn place(input: &str) -> Parsed<'_, Point> {
    let (rest, at) = point(',').parse(input)?;
    if at.x.min(at.y) < 0 || at.x.max(at.y) > MAX_COORDINATE {
        return Err(refuse(input, format!("out of range: x and y go from 0 to {MAX_COORDINATE}")));
    }
    Ok((rest, at))
}
