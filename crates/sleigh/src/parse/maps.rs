//! Maps of one-character cells.

use std::fmt::Display;

use grid::{Grid, Point};
use nom::{OutputMode, PResult, Parser};

use crate::parse::alphabet::{Alphabet, listed};
use crate::parse::fault::{Fault, Parsed, refuse};
use crate::parse::layout::{after_char, end_of_line, is_blank, split_indent};
use crate::parse::margins::skipped_rows;

/// The most cells of a map that has no limit on its side.
const MAX_CELLS: usize = 25_000_000;

/// A rectangle of the ASCII characters in `alphabet`, which may be [`ANY`](super::ANY).
///
/// If `alphabet` has a space, every space is a cell, so none is taken for an indent, and a line of
/// spaces as wide as the map is a row. If the map may have lost its trailing spaces, use [`ragged_map`].
pub fn map_of(alphabet: &'static [u8]) -> MapParser {
    let format = Format { alphabet, max_side: None, is_ragged: false, has_digits: false };
    MapParser { format, landmarks: () }
}

/// Like [`map_of`], and also finds the `landmarks`, each of which must stand there exactly once.
///
/// ```
/// use sleigh::parse::{map_with, whole};
///
/// let (map, [start, end]) = whole("S.\n#E\n", map_with(b"#.SE", b"SE"))?;
/// assert_eq!((map[start], end), (b'S', map.corner()));
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn map_with<const N: usize>(
    alphabet: &'static [u8],
    landmarks: &[u8; N],
) -> MapParser<[u8; N]> {
    MapParser { format: map_of(alphabet).format, landmarks: *landmarks }
}

/// A rectangle of digits, as the values 0 to 9.
pub fn digit_map(input: &str) -> Parsed<'_, Grid<u8>> {
    map_of(b"0123456789").digits().parse(input)
}

/// A map of spaces and the characters in `alphabet`, whose rows may differ in length. Short rows
/// are filled with spaces, so the map is the same if an editor has removed trailing spaces. For the
/// same reason a line of spaces alone is a blank line, and no row.
pub fn ragged_map(alphabet: &'static [u8]) -> MapParser {
    MapParser { format: Format { is_ragged: true, ..map_of(alphabet).format }, landmarks: () }
}

/// Ends parsing for `cause`, pointing at the cell `at` of the `map` that was parsed from `input`.
#[cold]
pub fn refuse_cell<'a>(
    input: &'a str,
    map: &Grid<u8>,
    at: Point,
    cause: impl Display,
) -> nom::Err<Fault<'a>> {
    let spaces_are_cells = map.cells().contains(&b' ');
    let (indent, _) = split_indent(input, spaces_are_cells);
    let above = if spaces_are_cells { skipped_rows(input, indent.len() + map.width()) } else { 0 };
    let line = input.lines().nth((at.y as usize).saturating_sub(above)).unwrap_or(input);
    let column = indent.len() + at.x as usize;
    refuse(line.get(column..).unwrap_or(line), cause)
}

/// The parser of a map, which ends at a blank line or the end of the text. Its rows may share an
/// indent, and it may have 25 million cells unless [`up_to`](Self::up_to) sets another limit.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct MapParser<Landmarks = ()> {
    format: Format,
    landmarks: Landmarks,
}

impl<Landmarks> MapParser<Landmarks> {
    /// Refuses a map with more than `max_side` rows or columns.
    pub fn up_to(mut self, max_side: usize) -> Self {
        self.format.max_side = Some(max_side);
        self
    }
}

impl MapParser {
    /// Gives each digit as its value, 0 to 9. Other cells, such as `b'.'`, stay as they are.
    pub fn digits(mut self) -> Self {
        self.format.has_digits = true;
        self
    }
}

impl<'a> Parser<&'a str> for MapParser {
    type Output = Grid<u8>;
    type Error = Fault<'a>;

    fn process<M: OutputMode>(
        &mut self,
        input: &'a str,
    ) -> PResult<M, &'a str, Grid<u8>, Fault<'a>> {
        (|input| self.format.map(input)).process::<M>(input)
    }
}

impl<'a, const N: usize> Parser<&'a str> for MapParser<[u8; N]> {
    type Output = (Grid<u8>, [Point; N]);
    type Error = Fault<'a>;

    fn process<M: OutputMode>(
        &mut self,
        input: &'a str,
    ) -> PResult<M, &'a str, Self::Output, Fault<'a>> {
        let mut with_landmarks = |input| {
            let (rest, map) = self.format.map(input)?;
            let mut places = [Point::ORIGIN; N];
            for (place, landmark) in places.iter_mut().zip(self.landmarks) {
                *place = find_once(input, &map, landmark)?;
            }
            Ok((rest, (map, places)))
        };
        with_landmarks.process::<M>(input)
    }
}

/// The place of `landmark`. It is an error if the map has none, or a second.
fn find_once<'a>(
    input: &'a str,
    map: &Grid<u8>,
    landmark: u8,
) -> Result<Point, nom::Err<Fault<'a>>> {
    let mut places = memchr::memchr_iter(landmark, map.cells()).map(|index| map.point_of(index));
    let name = char::from(landmark);
    match (places.next(), places.next()) {
        (Some(place), None) => Ok(place),
        (None, _) => Err(refuse_cell(input, map, Point::ORIGIN, format!("there is no {name}"))),
        (_, Some(second)) => {
            Err(refuse_cell(input, map, second, format!("a second {name}; there must be just one")))
        }
    }
}

/// What a map may look like. Nothing here is generic, so all puzzles share one copy of its code.
#[derive(Clone, Copy, Debug)]
struct Format {
    alphabet: &'static [u8],
    max_side: Option<usize>,
    is_ragged: bool,
    has_digits: bool,
}

impl Format {
    fn map<'a>(&self, input: &'a str) -> Parsed<'a, Grid<u8>> {
        let (rest, rows) = self.rows(input)?;
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut cells = Vec::with_capacity(width * rows.len());
        for row in rows {
            cells.extend_from_slice(row.as_bytes());
            if row.len() < width {
                cells.resize(cells.len() + width - row.len(), b' ');
            }
        }
        if self.has_digits {
            for cell in &mut cells {
                *cell -= if cell.is_ascii_digit() { b'0' } else { 0 };
            }
        }
        Ok((rest, Grid::from_cells(width, cells)))
    }

    /// The rows without their indent and line ends. A map that is too large is refused as soon as
    /// that is seen.
    fn rows<'a>(&self, mut input: &'a str) -> Parsed<'a, Vec<&'a str>> {
        let is_ragged = self.is_ragged;
        let cells = self.alphabet.iter().copied().chain(is_ragged.then_some(b' '));
        let Some(alphabet) = Alphabet::of(cells) else {
            let cause =
                "the parser's alphabet may hold only visible ASCII characters and the space";
            return Err(refuse(input, cause));
        };
        let spaces_are_cells = alphabet.contains(b' ');
        let (indent, _) = split_indent(input, spaces_are_cells);
        // In a rectangle whose cells may be spaces, a blank line as wide as the map is a row too.
        let has_rows_of_spaces = spaces_are_cells && !is_ragged;
        let is_row_of_spaces = |line: &str, width: usize| {
            let spaces = line.bytes().skip(indent.len()).take_while(|&cell| cell == b' ');
            has_rows_of_spaces && spaces.count() == width
        };

        let (mut rows, mut width) = (Vec::new(), 0);
        while !is_blank(input) || (width > 0 && is_row_of_spaces(input, width)) {
            let (rest, mut row) = self.row(input, indent, &alphabet)?;
            let from = |column: usize| &input[indent.len() + column..];
            if is_ragged {
                row = row.trim_ascii_end();
            } else if !rows.is_empty() && row.len() != width {
                let found = row.len();
                let cause = format!("this row is {found} wide, but the first row is {width} wide");
                return Err(refuse(from(found.min(width)), cause));
            }
            if rows.is_empty() {
                rows.reserve((input.len() / (row.len() + 1) + 1).min(1 << 12));
                if has_rows_of_spaces {
                    rows.resize(skipped_rows(input, indent.len() + row.len()), "");
                }
            }
            rows.push(row);
            width = width.max(row.len());
            match self.max_side {
                Some(side) if width.max(rows.len()) > side => {
                    let cause = format!("the grid is past the limit of {side} x {side} cells");
                    return Err(refuse(from(if width > side { side } else { 0 }), cause));
                }
                None if width.saturating_mul(rows.len()) > MAX_CELLS => {
                    return Err(refuse(from(0), "the grid is past the limit of 25 million cells"));
                }
                _ => {}
            }
            input = rest;
        }
        if rows.is_empty() {
            return Err(refuse(input, "expected a row of cells"));
        }
        Ok((input, rows))
    }

    /// Parses one line, and gives its cells.
    #[inline]
    fn row<'a>(&self, input: &'a str, indent: &str, alphabet: &Alphabet) -> Parsed<'a, &'a str> {
        let misaligned = |at| refuse(at, "this row is not indented like the first row");
        // Most maps have no indent, and comparing even an empty one takes a call.
        let text = match indent {
            "" => input,
            _ => input.strip_prefix(indent).ok_or_else(|| misaligned(input))?,
        };
        let (cells, after) = text.split_at(alphabet.count_leading(text.as_bytes()));
        if let Some(rest) = after_char(after, '\n') {
            return Ok((rest, cells));
        }
        if let Ok((rest, ())) = end_of_line(after) {
            return Ok((rest, cells));
        }
        let found = after.chars().next().unwrap_or_default();
        if cells.is_empty() && matches!(found, ' ' | '\t') {
            return Err(misaligned(after));
        }
        let cause = format!("{found:?} is not a cell; expected one of {}", listed(self.alphabet));
        Err(refuse(after, cause))
    }
}
