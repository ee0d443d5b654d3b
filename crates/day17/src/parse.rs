//! Text to [`Passcode`].

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::{multispace0, space0};
use nom::sequence::preceded;
use sleigh::Result;
use sleigh::parse::{Parsed, refuse, whole};

const MOST_LETTERS: usize = 1024;

/// One word of printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passcode(pub(crate) String);

/// Parses a passcode of up to 1,024 letters.
pub fn parse(text: &str) -> Result<Passcode> {
    whole(text, passcode)
}

fn passcode(input: &str) -> Parsed<'_, Passcode> {
    let (after, word) =
        preceded(space0, take_while(|c: char| c.is_ascii_graphic())).parse(input)?;
    if word.len() > MOST_LETTERS {
        let cause = format!("the passcode is past the limit of {MOST_LETTERS} letters");
        return Err(refuse(&word[MOST_LETTERS..], cause));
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
