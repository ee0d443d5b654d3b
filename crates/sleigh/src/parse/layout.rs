//! Lines, and blocks of lines.

use nom::Parser;
use nom::bytes::complete::take_till;
use nom::character::complete::{char, line_ending, space0};
use nom::combinator::{cut, eof, opt};
use nom::error::context;
use nom::multi::{many_till, many0_count};
use nom::sequence::{preceded, terminated};

use crate::Result;
use crate::parse::fault::{Fault, Parsed, run};
use crate::parse::margins::{indent_of, shared_indent, skip_blank_lines};

/// Splits a map's `line` into its indent and the rest.
///
/// An indent is the leading spaces and tabs. If `spaces_are_cells` of a map, it ends with its last
/// tab, because a tab can never be a cell.
#[inline]
pub(crate) fn split_indent(line: &str, spaces_are_cells: bool) -> (&str, &str) {
    if starts_with_text(line) {
        return ("", line);
    }
    let margin = &line[..indent_of(line)];
    let indent = if spaces_are_cells { margin.trim_end_matches(' ') } else { margin };
    line.split_at(indent.len())
}

/// Most lines start with a visible character, and this quick test spares them the search for
/// spaces.
#[inline]
fn starts_with_text(line: &str) -> bool {
    line.as_bytes().first().is_some_and(u8::is_ascii_graphic)
}

/// The text after `first`, if it starts with that. `strip_prefix` would call a general comparison.
#[inline]
pub(crate) fn after_char(input: &str, first: char) -> Option<&str> {
    let mut chars = input.chars();
    (chars.next() == Some(first)).then_some(chars.as_str())
}

/// Whether `input` starts with a blank line, or is empty.
#[inline]
pub(crate) fn is_blank(input: &str) -> bool {
    !starts_with_text(input) && end_of_line(input).is_ok()
}

/// Applies `parser` to one line, and takes any spaces after that and the line's end.
///
/// An indent that all lines of the text share is removed. Further leading spaces are kept for a parser
/// that takes them, such as [`rest_of_line`](super::rest_of_line), and are skipped for any other.
///
/// ```
/// use sleigh::parse::{integer, lines, rest_of_line, whole};
///
/// assert_eq!(whole("   7\n  31\n", lines(rest_of_line))?, [" 7", "31"]);
/// assert_eq!(whole("   7\n  31\n", lines(integer::<u8>))?, [7, 31]);
/// # Ok::<(), sleigh::Error>(())
/// ```
#[inline]
pub fn line<'a, T>(
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Fault<'a>> {
    let mut to_the_end = move |text: &'a str| {
        let (rest, parsed) = parser.parse_complete(text)?;
        let next = match after_char(rest, '\n') {
            Some(next) => next,
            None => cut(end_of_line).parse(rest)?.0,
        };
        Ok((next, parsed))
    };
    move |input: &'a str| {
        let indent = indent_of(input);
        if indent > shared_indent()
            && let Ok(with_spaces) = to_the_end(&input[shared_indent()..])
        {
            return Ok(with_spaces);
        }
        to_the_end(&input[indent..])
    }
}

/// Applies `parser` to each [`line()`] up to a blank line or the end.
pub fn lines<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Fault<'a>> {
    let mut line = line(cut(parser));
    move |mut input: &'a str| {
        let mut parsed = Vec::new();
        while parsed.is_empty() || !is_blank(input) {
            let (rest, one) = line.parse_complete(input)?;
            parsed.push(one);
            input = rest;
        }
        Ok((input, parsed))
    }
}

/// Any spaces, then a line end or the end of the text. After [`lines`], it takes the blank line.
pub fn end_of_line(input: &str) -> Parsed<'_, ()> {
    // A file with CRLF line ends may have lost only its last LF.
    let end_of_text = preceded(opt(char('\r')), eof);
    (space0, context("the end of the line", line_ending.or(end_of_text))).map(|_| ()).parse(input)
}

/// One or more blank lines. Put it between two blocks of different kinds.
///
/// ```
/// use nom::sequence::separated_pair;
/// use sleigh::parse::{blank_line, direction, integer, lines, whole};
///
/// let blocks = separated_pair(lines(integer::<i32>), blank_line, lines(direction));
/// let (numbers, moves) = whole("1\n-2\n\nU\n", blocks)?;
/// assert_eq!((numbers, moves), (vec![1, -2], vec![grid::Direction::Up]));
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn blank_line(input: &str) -> Parsed<'_, ()> {
    preceded(context("a blank line", (space0, line_ending)), skip_blank_lines).parse(input)
}

/// Applies `section` to each block of lines up to the end of the text. Blank lines separate the
/// blocks.
///
/// ```
/// use sleigh::parse::{integer, lines, sections, whole};
///
/// let groups: Vec<Vec<u32>> = whole("1\n2\n\n3\n", sections(lines(integer)))?;
/// assert_eq!(groups, [vec![1, 2], vec![3]]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn sections<'a, T>(
    section: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Fault<'a>> {
    let mut section = cut(section);
    move |mut input: &'a str| {
        let mut parsed = Vec::new();
        loop {
            let (rest, one) = section.parse_complete(input)?;
            parsed.push(one);
            if rest.trim_ascii_start().is_empty() {
                return Ok((rest, parsed));
            }
            // Some parsers take the end of their last line, and some stop before it.
            let has_ended_line = input[..input.len() - rest.len()].ends_with('\n');
            let rest = if has_ended_line { rest } else { cut(end_of_line).parse(rest)?.0 };
            input = cut(blank_line).parse(rest)?.0;
        }
    }
}

/// A section whose first line is its `heading`.
///
/// ```
/// use sleigh::parse::{headed, integer, lines, rest_of_line, sections, whole};
///
/// let decks = whole("Ann:\n9\n2\n\nBo:\n5\n", sections(headed(rest_of_line, lines(integer))))?;
/// assert_eq!(decks, [("Ann:", vec![9, 2]), ("Bo:", vec![5])]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn headed<'a, Heading, Body>(
    heading: impl Parser<&'a str, Output = Heading, Error = Fault<'a>>,
    body: impl Parser<&'a str, Output = Body, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = (Heading, Body), Error = Fault<'a>> {
    (line(heading), body)
}

/// The lines of `text` with every space kept, for puzzles in which columns matter.
///
/// Only the line ends, a byte-order mark, and empty lines before the first and after the last are
/// removed.
///
/// ```
/// assert_eq!(sleigh::parse::exact_lines("  12 3\r\n *   +  \r\n")?, ["  12 3", " *   +  "]);
/// # Ok::<(), sleigh::Error>(())
/// ```
///
/// # Errors
/// If there is no input, or a line ends in a carriage return alone.
pub fn exact_lines(text: &str) -> Result<Vec<String>> {
    let line = terminated(take_till(|c| c == '\r' || c == '\n'), line_ending.or(eof));
    let (mut lines, _) = run(text, preceded(many0_count(line_ending), many_till(line, eof)))?;
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    Ok(lines.into_iter().map(String::from).collect())
}
