//! Text to [`City`].

use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// A rectangle of blocks, each with the heat that is lost on entering it.
#[derive(Clone, Debug)]
pub struct City {
    pub(crate) losses: Grid<u8>,
}

/// Parses a rectangle of the digits 1 to 9, of up to 2,000 x 2,000 blocks.
pub fn parse(text: &str) -> Result<City> {
    whole(text, map_of(b"123456789").digits().up_to(MAX_SIDE).map(|losses| City { losses }))
}
