//! Running a parser, and turning its fault into an error that has a place and a cause.

use std::fmt::Display;

use nom::error::{ContextError, ErrorKind, FromExternalError, ParseError};
use nom::sequence::{delimited, preceded};
use nom::{Finish, IResult, Offset, Parser};

use crate::parse::margins::{self, skip_blank_lines};
use crate::{BadInput, Error, Result};

/// What a parser function returns.
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// A parser's error: a place in the text, and the cause once it is known.
#[derive(Debug)]
pub struct Fault<'a> {
    pub(crate) at: &'a str,
    pub(crate) cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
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
    run(text, delimited(skip_blank_lines, parser, |rest| end_of_input(text, rest)))
}

/// Refuses a `rest` of `text` that is not blank.
fn end_of_input<'a>(text: &str, rest: &'a str) -> Parsed<'a, ()> {
    let rest = rest.trim_ascii_start();
    if rest.is_empty() {
        return Ok((rest, ()));
    }
    let before = text.strip_suffix(rest).unwrap_or_default();
    let gap = &before[before.trim_ascii_end().len()..];
    let cause = match gap.matches('\n').count() {
        0 | 1 => "expected the end of the input",
        _ => {
            "expected the end of the input at the blank line above; \
             a parser needs `sections` or `blank_line` to read past one"
        }
    };
    Err(refuse(rest, cause))
}

/// Runs `parser` from the start of `text`, and turns its fault into an error with a position.
pub(crate) fn run<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let parsed = margins::around(text, || preceded(is_an_input, parser).parse_complete(text));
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
