//! Text to [`Office`].

use sleigh::parse::line;
use sleigh::prelude::*;

const MAX_NUMBER: u64 = 1_000_000_000;

/// An endless office, whose walls follow from one number.
#[derive(Clone, Copy, Debug)]
pub struct Office {
    pub(crate) number: u64,
}

/// Parses the office's number, which may be up to 1,000,000,000.
pub fn parse(text: &str) -> Result<Office> {
    whole(text, line(number(0..=MAX_NUMBER)).map(|number| Office { number }))
}
