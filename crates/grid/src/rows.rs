//! The parser for a rectangle of one-character cells.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x32, u8x32};
use nom::bytes::complete::tag;
use nom::character::complete::{char, line_ending, space0};
use nom::combinator::eof;
use nom::error::{ErrorKind, FromExternalError, ParseError};
use nom::{IResult, Parser};

use crate::{Grid, Point};

/// Why a text is no rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error("{found:?} is not a cell; expected one of {}", spaced(alphabet))]
    Foreign { found: char, alphabet: &'static [u8] },
    #[error("this row is {found} wide, but the first row is {expected} wide")]
    Ragged { found: usize, expected: usize },
    #[error("this row is not indented like the first row")]
    Indent,
    #[error("the grid is past the limit of {limit} x {limit} cells")]
    TooLarge { limit: usize },
    #[error("expected a row of cells")]
    Empty,
    #[error("the parser's alphabet may hold only visible ASCII characters and the space")]
    Alphabet,
}

/// The characters in quotes. A long run of them, such as all letters, is given by its ends.
fn spaced(alphabet: &[u8]) -> String {
    let quoted = |&cell: &u8| format!("{:?}", char::from(cell));
    let runs = alphabet.chunk_by(|a, b| a.wrapping_add(1) == *b).flat_map(|run| match run {
        [first, .., last] if run.len() > 10 => {
            vec![format!("{} to {}", quoted(first), quoted(last))]
        }
        _ => run.iter().map(quoted).collect(),
    });
    runs.collect::<Vec<_>>().join(" ")
}

/// The rows of a rectangle, as slices of the parsed text. There is at least one cell.
#[derive(Clone, Debug)]
pub struct Rows<'a>(Vec<&'a str>);

impl<'a> Rows<'a> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0[0].len()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// The rows, top first, without indent or line end.
    pub fn lines(&self) -> &[&'a str] {
        &self.0
    }

    /// Every place where `mark` stands, in reading order.
    pub fn find(&self, mark: char) -> impl Iterator<Item = Point> {
        // Rows are ASCII, so they do not have the byte that stands in for any other character.
        let byte = u8::try_from(mark).unwrap_or(u8::MAX);
        self.0.iter().zip(0..).flat_map(move |(row, y)| {
            memchr::memchr_iter(byte, row.as_bytes()).map(move |x| Point::new(x as i32, y))
        })
    }

    /// A grid of the characters themselves.
    pub fn to_bytes(&self) -> Grid<u8> {
        Grid { width: self.width(), height: self.height(), cells: self.0.concat().into_bytes() }
    }

    /// A grid of what `cell` makes of each character.
    pub fn to_grid<T>(&self, mut cell: impl FnMut(u8) -> T) -> Grid<T> {
        let (width, height) = (self.width(), self.height());
        let mut cells = Vec::with_capacity(width * height);
        for row in &self.0 {
            cells.extend(row.as_bytes().iter().map(|&byte| cell(byte)));
        }
        Grid { width, height, cells }
    }
}

/// Parses equally long rows of the ASCII characters in `alphabet`, up to a blank line or the end.
///
/// Rows may end in CRLF, trail spaces and share an indent. More than `limit` rows or columns are
/// refused as soon as they are seen. Errors are [`nom::Err::Failure`]s made from a [`Flaw`].
///
/// If `alphabet` has a space, every space is a cell, so none is taken for an indent. If such a map
/// may have lost its trailing spaces, use [`ragged`](crate::ragged).
pub fn rectangle<'a, E, const N: usize>(
    alphabet: &'static [u8; N],
    limit: usize,
) -> impl Parser<&'a str, Output = Rows<'a>, Error = E>
where
    E: ParseError<&'a str> + FromExternalError<&'a str, Flaw>,
{
    let (is_usable, spaces_are_cells) = (is_usable(alphabet), alphabet.contains(&b' '));
    move |mut input: &'a str| {
        if !is_usable {
            return Err(fail(input, Flaw::Alphabet));
        }
        let indent = if spaces_are_cells { "" } else { space0(input)?.1 };
        let mut rows: Vec<&str> = Vec::new();
        // Where spaces are cells, a line of them that is as wide as the map is a row too.
        let is_row_of_spaces = |line: &str, rows: &[&str]| {
            spaces_are_cells
                && rows
                    .first()
                    .is_some_and(|first| count_cells(line.as_bytes(), b" ") == first.len())
        };
        while !is_blank(input) || is_row_of_spaces(input, &rows) {
            let (rest, cells) = row(input, indent, alphabet)?;
            let (found, expected) = (cells.len(), rows.first().unwrap_or(&cells).len());
            let from = |column: usize| &input[indent.len() + column..];
            if found != expected {
                return Err(fail(from(found.min(expected)), Flaw::Ragged { found, expected }));
            }
            if found > limit || rows.len() == limit {
                let column = if found > limit { limit } else { 0 };
                return Err(fail(from(column), Flaw::TooLarge { limit }));
            }
            if rows.is_empty() {
                rows.reserve(limit.min(input.len() / (found + 1) + 1));
            }
            rows.push(cells);
            input = rest;
        }
        if rows.is_empty() { Err(fail(input, Flaw::Empty)) } else { Ok((input, Rows(rows))) }
    }
}

/// Whether every cell in `alphabet` is one byte that can stand inside a line.
pub(crate) fn is_usable(alphabet: &[u8]) -> bool {
    alphabet.iter().all(|&cell| cell == b' ' || cell.is_ascii_graphic())
}

/// Parses one row and its line end, and returns the cells.
#[inline]
fn row<'a, E, const N: usize>(
    input: &'a str,
    indent: &str,
    alphabet: &'static [u8; N],
) -> IResult<&'a str, &'a str, E>
where
    E: FromExternalError<&'a str, Flaw>,
{
    let (input, _) = tag::<_, _, ()>(indent)(input).map_err(|_| fail(input, Flaw::Indent))?;
    let (cells, after) = input.split_at(count_cells(input.as_bytes(), alphabet));
    if let Ok((rest, ())) = end_of_line(after) {
        return Ok((rest, cells));
    }
    Err(match after.chars().next() {
        Some(found) if !cells.is_empty() || !matches!(found, ' ' | '\t') => {
            fail(after, Flaw::Foreign { found, alphabet })
        }
        _ => fail(after, Flaw::Indent),
    })
}

#[inline]
pub(crate) fn is_blank(line: &str) -> bool {
    !line.starts_with(|first: char| first.is_ascii_graphic()) && end_of_line(line).is_ok()
}

#[inline]
pub(crate) fn end_of_line(input: &str) -> IResult<&str, (), ()> {
    // The plain newline comes first only because it is by far the most common.
    char('\n').map(drop).or((space0, line_ending.or(eof)).map(drop)).parse_complete(input)
}

/// How many leading bytes are in `alphabet`, tested a vector at a time.
#[inline]
fn count_cells<const N: usize>(bytes: &[u8], alphabet: &[u8; N]) -> usize {
    dispatch!(Level::new(), simd => count_with(simd, bytes, alphabet))
}

#[inline(always)]
fn count_with<S: Simd, const N: usize>(simd: S, bytes: &[u8], alphabet: &[u8; N]) -> usize {
    let (chunks, tail) = bytes.as_chunks::<32>();
    for (index, chunk) in chunks.iter().enumerate() {
        let (chunk, mut known) = (u8x32::load_array_ref(simd, chunk), mask8x32::splat(simd, false));
        for &cell in alphabet {
            known |= chunk.simd_eq(cell);
        }
        if known.any_false() {
            return index * 32 + known.to_bitmask().trailing_ones() as usize;
        }
    }
    chunks.len() * 32 + tail.iter().take_while(|byte| alphabet.contains(byte)).count()
}

#[cold]
pub(crate) fn fail<'a, E: FromExternalError<&'a str, Flaw>>(
    at: &'a str,
    flaw: Flaw,
) -> nom::Err<E> {
    nom::Err::Failure(E::from_external_error(at, ErrorKind::Verify, flaw))
}
