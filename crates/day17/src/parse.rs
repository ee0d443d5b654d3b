//! Text to [`Passcode`].

use nom::bytes::complete::take_while;
use nom::character::complete::multispace0;
use sleigh::parse::{line, refuse};
use sleigh::prelude::*;

const MAX_LETTERS: usize = 1024;

/// One word of printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passcode(pub(crate) String);

/// Parses a passcode of up to 1,024 letters.
pub fn parse(text: &str) -> Result<Passcode> {
    whole(text, line(passcode))
}

fn passcode(input: &str) -> Parsed<'_, Passcode> {
    let (after, word) = take_while(|c: char| c.is_ascii_graphic()).parse(input)?;
    if word.len() > MAX_LETTERS {
        let cause = format!("the passcode is past the limit of {MAX_LETTERS} letters");
        return Err(refuse(&word[MAX_LETTERS..], cause));
    }
    let (rest, _) = multispace0(after)?;
    match rest.chars().next() {
        None => Ok((rest, Passcode(word.into()))),
        Some(found) if found.is_ascii_graphic() => {
            Err(refuse(rest, "a second word; a passcode is one word on one line"))
        }
        Some(found) => Err(refuse(rest, format!("{found:?} is not printable ASCII"))),
    }
}
