//! Text to [`Scan`].

use grid::Point;
use nom::Parser;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{multispace0, space0};
use nom::combinator::consumed;
use nom::error::context;
use nom::sequence::{delimited, preceded, separated_pair};
use sleigh::Result;
use sleigh::parse::{Fault, Parsed, end_of_line, number, refuse, whole};

const MOST_DEPTH: u32 = 1_000_000_000;
pub const FURTHEST_TARGET: i32 = 20_000;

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
    let depth = delimited(label("depth", "`depth:`"), number(0..=MOST_DEPTH), end_of_line);
    let target = preceded(label("target", "`target:`"), target);
    (depth, target).map(|(depth, target)| Scan { depth, target }).parse(input)
}

fn label<'a>(
    word: &'static str,
    expected: &'static str,
) -> impl Parser<&'a str, Output = (), Error = Fault<'a>> {
    let label = context(expected, (tag_no_case(word), space0, tag(":"), space0));
    (multispace0, label).map(|_| ())
}

fn target(input: &str) -> Parsed<'_, Point> {
    let coordinate = || number(0..=FURTHEST_TARGET);
    let comma = (space0, context("a comma, as in `target: X,Y`", tag(",")), space0);
    let (rest, (text, (x, y))) =
        consumed(separated_pair(coordinate(), comma, coordinate())).parse(input)?;
    if x + y > FURTHEST_TARGET {
        return Err(refuse(text, format!("X + Y is past the limit of {FURTHEST_TARGET}")));
    }
    Ok((rest, Point::new(x, y)))
}
