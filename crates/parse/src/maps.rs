//! Maps of one-character cells.

use std::fmt::Display;
use std::ops::RangeInclusive;

use grid::{Grid, Point, Rows, ragged, rectangle};
use nom::Parser;

use crate::{Fault, Parsed, refuse};

/// The most rows or columns in a map. [`grid::rectangle`] and [`grid::ragged`] take any limit.
const LARGEST_SIDE: usize = 5000;

/// A rectangle of the characters in `alphabet`, of up to 5,000 x 5,000 cells.
pub fn map_of<'a, const N: usize>(
    alphabet: &'static [u8; N],
) -> impl Parser<&'a str, Output = Grid<u8>, Error = Fault<'a>> {
    rectangle(alphabet, LARGEST_SIDE).map(|rows| rows.to_bytes())
}

/// Like [`map_of`], and also finds the `landmarks`, each of which must stand there exactly once.
///
/// ```
/// use parse::{map_with, whole};
///
/// let (map, [start, end]) = whole("S.\n#E\n", map_with(b"#.SE", b"SE"))?;
/// assert_eq!((map[start], end), (b'S', map.corner()));
/// # Ok::<(), errors::Error>(())
/// ```
pub fn map_with<'a, const N: usize, const M: usize>(
    alphabet: &'static [u8; N],
    landmarks: &'static [u8; M],
) -> impl Parser<&'a str, Output = (Grid<u8>, [Point; M]), Error = Fault<'a>> {
    move |input| {
        let (rest, rows) = rectangle(alphabet, LARGEST_SIDE).parse(input)?;
        let mut places = [Point::ORIGIN; M];
        for (place, &landmark) in places.iter_mut().zip(landmarks) {
            *place = only(&rows, landmark.into())?;
        }
        Ok((rest, (rows.to_bytes(), places)))
    }
}

/// A rectangle of digits, as the values 0 to 9. It may have up to 5,000 x 5,000 cells.
pub fn digit_map(input: &str) -> Parsed<'_, Grid<u8>> {
    let values = |rows: Rows| rows.to_grid(|digit| digit - b'0');
    rectangle(b"0123456789", LARGEST_SIDE).map(values).parse(input)
}

/// A map of spaces and the characters in `alphabet`, whose rows may differ in length. Short rows
/// are filled with spaces. It may have up to 5,000 x 5,000 cells.
pub fn ragged_map<'a>(
    alphabet: &'static [u8],
) -> impl Parser<&'a str, Output = Grid<u8>, Error = Fault<'a>> {
    ragged(alphabet, LARGEST_SIDE)
}

/// Ends parsing for `cause`, pointing at the cell `at` of the map with which `input` begins. That
/// map must have been parsed by [`ragged_map`].
pub fn refuse_cell(input: &str, at: Point, cause: impl Display) -> nom::Err<Fault<'_>> {
    let line = input.lines().nth(at.y as usize).unwrap_or(input).trim_start_matches('\t');
    refuse(line.get(at.x as usize..).unwrap_or(line), cause)
}

/// The places of `mark` in `rows`. It is an error if there are fewer or more than `count` allows.
pub fn marks<'a>(
    rows: &Rows<'a>,
    mark: char,
    count: RangeInclusive<usize>,
) -> Result<Vec<Point>, nom::Err<Fault<'a>>> {
    let (least, most) = count.into_inner();
    let places: Vec<_> = rows.find(mark).take(most.saturating_add(1)).collect();
    match places.get(most) {
        Some(extra) => {
            let text = &rows.lines()[extra.y as usize][extra.x as usize..];
            Err(refuse(text, format!("one {mark} too many; there may be at most {most}")))
        }
        None if places.len() < least => {
            Err(refuse(rows.lines()[0], format!("a {mark} is missing")))
        }
        None => Ok(places),
    }
}

/// The place of the one `mark` in `rows`. It is an error if there is none, or a second.
pub fn only<'a>(rows: &Rows<'a>, mark: char) -> Result<Point, nom::Err<Fault<'a>>> {
    let mut places = rows.find(mark);
    let first =
        places.next().ok_or_else(|| refuse(rows.lines()[0], format!("there is no {mark}")))?;
    let Some(second) = places.next() else { return Ok(first) };
    let text = &rows.lines()[second.y as usize][second.x as usize..];
    Err(refuse(text, format!("a second {mark}; there must be just one")))
}
