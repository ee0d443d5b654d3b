//! Text to [`Scan`].

use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::space0;
use nom::combinator::{consumed, opt};
use nom::error::context;
use nom::sequence::{preceded, separated_pair};
use sleigh::parse::{Fault, line, refuse};
use sleigh::prelude::*;

const MAX_DEPTH: u32 = 1_000_000_000;
pub const MAX_DISTANCE: i32 = 20_000;

/// The two facts that fix a cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan {
    pub(crate) depth: u32,
    pub(crate) target: Point,
}

/// Parses `depth: D` and `target: X,Y`, with D up to 10<sup>9</sup> and X + Y up to 20,000.
pub fn parse(text: &str) -> Result<Scan> {
    whole(text, scan)
}

fn scan(input: &str) -> Parsed<'_, Scan> {
    let depth = line(preceded(label("depth", "`depth:`"), number(0..=MAX_DEPTH)));
    let target = line(preceded(label("target", "`target:`"), target));
    let lines = separated_pair(depth, opt(blank_line), target);
    lines.map(|(depth, target)| Scan { depth, target }).parse(input)
}

fn label<'a>(
    word: &'static str,
    expected: &'static str,
) -> impl Parser<&'a str, Output = (), Error = Fault<'a>> {
    context(expected, (tag_no_case(word), space0, tag(":"), space0)).map(|_| ())
}

fn target(input: &str) -> Parsed<'_, Point> {
    let coordinate = || number(0..=MAX_DISTANCE);
    let comma = (space0, context("a comma, as in `target: X,Y`", tag(",")), space0);
    let (rest, (text, (x, y))) =
        consumed(separated_pair(coordinate(), comma, coordinate())).parse(input)?;
    if x + y > MAX_DISTANCE {
        return Err(refuse(text, format!("X + Y is past the limit of {MAX_DISTANCE}")));
    }
    Ok((rest, Point::new(x, y)))
}
