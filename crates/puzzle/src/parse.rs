//! What every puzzle's [nom] parser shares: forgiveness for how files get saved, and errors that
//! say where and why.
//!
//! Wrap a step in [`nom::error::context`] to name what it expects:
//!
//! ```
//! use nom::{bytes::complete::tag, error::context, sequence::preceded};
//! use puzzle::parse::{lines, number, whole};
//!
//! let line = || preceded(context("`up `", tag("up ")), number(1..=9));
//! assert_eq!(whole("\n  up 1 \r\n  up 2\r\n", lines(line()))?, [1, 2]);
//!
//! let error = whole("up 1\ndown 2", lines(line())).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 1: expected `up `");
//! # Ok::<(), puzzle::Error>(())
//! ```

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use grid::{Point, Rows};
use nom::character::complete::{char, digit1, line_ending, multispace0, space0};
use nom::combinator::{cut, eof, opt, recognize};
use nom::error::{ContextError, ErrorKind, FromExternalError, ParseError, context};
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{Finish, IResult, Offset, Parser};

use crate::{BadInput, Error, Result};

/// What a parser function returns.
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// A parser's error: a place in the text, and the cause once it is known.
#[derive(Debug)]
pub struct Fault<'a> {
    at: &'a str,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Unknown,
    Expected(&'static str),
    Given(String),
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, cause: Cause::Unknown }
    }

    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

impl<'a> ContextError<&'a str> for Fault<'a> {
    /// The innermost cause is the most exact, so it stays.
    fn add_context(at: &'a str, expected: &'static str, inner: Self) -> Self {
        match inner.cause {
            Cause::Unknown => Self { at, cause: Cause::Expected(expected) },
            _ => inner,
        }
    }
}

impl<'a, E: Display> FromExternalError<&'a str, E> for Fault<'a> {
    fn from_external_error(at: &'a str, _: ErrorKind, error: E) -> Self {
        Self { at, cause: Cause::Given(error.to_string()) }
    }
}

/// Ends parsing for `cause`, pointing at the start of `at`, which is a slice of the input.
#[cold]
pub fn refuse<'a>(at: &'a str, cause: impl Display) -> nom::Err<Fault<'a>> {
    nom::Err::Failure(Fault::from_external_error(at, ErrorKind::Verify, cause))
}

/// Runs `parser` on all of `text` but a byte-order mark and blank lines before and after.
///
/// # Errors
/// [`Error::Input`] if the parser fails or leaves text over, or if there is no input at all.
pub fn whole<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let blank_lines = many0_count((space0, line_ending));
    let end = (multispace0, context("the end of the input", eof));
    let parsed = delimited((is_an_input, blank_lines), parser, end).parse_complete(text);
    parsed.finish().map(|(_, parsed)| parsed).map_err(|Fault { at, cause }| {
        let cause = match cause {
            _ if at.starts_with('\r') && !at.starts_with("\r\n") => {
                "a carriage return on its own; save the file with LF or CRLF line ends".into()
            }
            Cause::Unknown if at.is_empty() => "the input ends too soon".into(),
            Cause::Unknown => "unexpected text".into(),
            Cause::Expected(what) => format!("expected {what}"),
            Cause::Given(cause) => cause,
        };
        // A fault that points at some other string is put at the start.
        let inside = text.as_bytes().as_ptr_range();
        let offset =
            if (inside.start..=inside.end).contains(&at.as_ptr()) { text.offset(at) } else { 0 };
        Error::Input(Box::new(BadInput::new(text, offset, cause)))
    })
}

fn is_an_input(text: &str) -> Parsed<'_, ()> {
    match text.trim_ascii_start() {
        "" => Err(refuse(text, "the input is empty")),
        reply if reply.starts_with("Puzzle inputs differ by user") => Err(refuse(
            reply,
            "this is the site's \"please log in\" reply, not an input; log in and download it again",
        )),
        _ => Ok((text, ())),
    }
}

/// Applies `line` to each line up to a blank line or the end, forgiving spaces around it.
pub fn lines<'a, T>(
    line: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Fault<'a>> {
    let mut line = cut(delimited(space0, line, end_of_line));
    move |mut input: &'a str| {
        let mut parsed = Vec::new();
        while parsed.is_empty() || end_of_line(input).is_err() {
            let (rest, one) = line.parse_complete(input)?;
            parsed.push(one);
            input = rest;
        }
        Ok((input, parsed))
    }
}

/// Any spaces, then a line end or the end of the text. After [`lines`], it takes the blank line.
pub fn end_of_line(input: &str) -> Parsed<'_, ()> {
    (space0, context("the end of the line", line_ending.or(eof))).map(|_| ()).parse(input)
}

/// The place of the one `mark` in `rows`; none or a second is refused.
pub fn only<'a>(rows: &Rows<'a>, mark: char) -> std::result::Result<Point, nom::Err<Fault<'a>>> {
    let mut places = rows.find(mark);
    let first =
        places.next().ok_or_else(|| refuse(rows.lines()[0], format!("there is no {mark}")))?;
    let Some(second) = places.next() else { return Ok(first) };
    let text = &rows.lines()[second.y as usize][second.x as usize..];
    Err(refuse(text, format!("a second {mark}; there must be just one")))
}

/// A whole number within `range`, of any integer type.
pub fn number<'a, N>(
    range: RangeInclusive<N>,
) -> impl Parser<&'a str, Output = N, Error = Fault<'a>>
where
    N: FromStr + PartialOrd + Display,
{
    move |input: &'a str| {
        let expected = || format!("expected a number from {} to {}", range.start(), range.end());
        let digits: Parsed<&str> = recognize((opt(char('-')), digit1)).parse(input);
        match digits.map(|(rest, digits)| (rest, digits.parse())) {
            Ok((rest, Ok(number))) if range.contains(&number) => Ok((rest, number)),
            Ok(_) => Err(refuse(input, format_args!("out of range: {}", expected()))),
            Err(_) => Err(nom::Err::Error(Fault { at: input, cause: Cause::Given(expected()) })),
        }
    }
}
