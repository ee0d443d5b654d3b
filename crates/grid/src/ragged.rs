//! The parser for a map in which spaces are cells and rows differ in length.

use nom::Parser;
use nom::error::{FromExternalError, ParseError};

use crate::rows::{end_of_line, fail, is_blank, is_usable};
use crate::{Flaw, Grid};

/// Parses rows of spaces and the ASCII characters in `alphabet`, up to a blank line or the end.
///
/// Leading spaces are kept, and short rows are filled with spaces. So the grid is the same whether
/// or not an editor has removed trailing spaces. More than `limit` rows or columns are refused.
///
/// ```
/// use nom::Parser;
///
/// let mut parser = grid::ragged::<nom::error::Error<_>>(b"#.", 100);
/// let (_, map) = parser.parse("  #\n#.\n").unwrap();
/// assert_eq!(map.to_string(), "  #\n#. ");
/// ```
pub fn ragged<'a, E>(
    alphabet: &'static [u8],
    limit: usize,
) -> impl Parser<&'a str, Output = Grid<u8>, Error = E>
where
    E: ParseError<&'a str> + FromExternalError<&'a str, Flaw>,
{
    move |mut input: &'a str| {
        if !is_usable(alphabet) {
            return Err(fail(input, Flaw::Alphabet));
        }
        let mut is_cell = [false; 256];
        alphabet.iter().chain(b" ").for_each(|&cell| is_cell[usize::from(cell)] = true);
        // A tab has no width to count, so it can only end an indent that all rows share.
        let margin = &input[..input.len() - input.trim_start_matches(['\t', ' ']).len()];
        let indent = margin.trim_end_matches(' ');
        let mut rows = Vec::new();
        while !is_blank(input) {
            input = input.strip_prefix(indent).ok_or_else(|| fail(input, Flaw::Indent))?;
            let cells = input.bytes().take_while(|&cell| is_cell[usize::from(cell)]);
            let (row, after) = input.split_at(cells.count());
            let row = row.trim_end();
            let Ok((rest, ())) = end_of_line(after) else {
                let found = after.chars().next().unwrap_or_default();
                return Err(fail(after, Flaw::Foreign { found, alphabet }));
            };
            if row.len() > limit || rows.len() == limit {
                let column = if row.len() > limit { limit } else { 0 };
                return Err(fail(&input[column..], Flaw::TooLarge { limit }));
            }
            rows.push(row.as_bytes());
            input = rest;
        }
        let width = rows.iter().map(|row| row.len()).max();
        let width = width.ok_or_else(|| fail(input, Flaw::Empty))?;
        let mut cells = vec![b' '; width * rows.len()];
        for (cells, row) in cells.chunks_mut(width).zip(rows) {
            cells[..row.len()].copy_from_slice(row);
        }
        Ok((input, Grid::from_cells(width, cells)))
    }
}
