//! Text to [`Cavern`].

use sleigh::prelude::*;

const MAX_SIDE: usize = 1000;

/// A rectangle of risks from 1 to 9.
#[derive(Clone, Debug)]
pub struct Cavern {
    pub(crate) risks: Grid<u8>,
}

/// Parses a rectangle of the digits 1 to 9, of up to 1,000 x 1,000 cells.
pub fn parse(text: &str) -> Result<Cavern> {
    whole(text, map_of(b"123456789").digits().up_to(MAX_SIDE).map(|risks| Cavern { risks }))
}
