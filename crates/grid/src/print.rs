//! Grids as text.

use std::any::type_name;
use std::cell::Cell;
use std::fmt::{self, Debug, Display, Formatter, Write};

use crate::{Grid, Point};

thread_local! {
    static LAST_OFFSET: Cell<Point> = const { Cell::new(Point::ORIGIN) };
}

/// What `value` prints, and the [offset](Grid::offset) of the last grid in that. A film has no other way to
/// learn where a grid lies that is hidden in some other type.
#[doc(hidden)]
pub fn print_with_offset(value: &dyn Display) -> (String, Point) {
    LAST_OFFSET.set(Point::ORIGIN);
    (value.to_string(), LAST_OFFSET.get())
}

impl<T> Grid<T> {
    /// Writes a character for each cell, with a line break between rows. A control code would
    /// break the rows or drive a terminal, so it becomes `�`.
    fn draw(&self, f: &mut Formatter<'_>, symbol: impl Fn(&T) -> char) -> fmt::Result {
        LAST_OFFSET.set(self.offset);
        let mut line = String::with_capacity(self.width() + 1);
        for (y, row) in self.rows().enumerate() {
            line.clear();
            if y > 0 {
                line.push('\n');
            }
            line.extend(row.iter().map(&symbol).map(|c| if c.is_control() { '�' } else { c }));
            f.write_str(&line)?;
        }
        Ok(())
    }
}

/// Prints `#` for true and `.` for false.
impl Display for Grid<bool> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.draw(f, |&lit| if lit { '#' } else { '.' })
    }
}

/// Prints each byte as its character. The values 0 to 9 print as digits, and 10 to 31 as `a` to `v`.
/// To see larger numbers, print the grid with `{:?}`.
impl Display for Grid<u8> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.draw(f, |&byte| char::from_digit(byte.into(), 32).unwrap_or(byte.into()))
    }
}

/// Prints the characters. To print any other grid, [`map`](Grid::map) it to characters first.
impl Display for Grid<char> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.draw(f, |&symbol| symbol)
    }
}

/// Prints the size and then the rows, so that `dbg!` and a failed `assert_eq!` show a map as a map.
/// Cells that are no characters stand in columns.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Grid of {} x {}:", self.width(), self.height())?;
        let texts = self.map(|cell| format!("{cell:?}"));
        // Generic code cannot treat one type apart, but it can ask for the type's name.
        let symbols = texts.cells().iter().map(|text| symbol(type_name::<T>(), text));
        if let Some(symbols) = symbols.collect::<Option<Vec<char>>>() {
            return write!(f, "\n{}", Grid::from_cells(self.width(), symbols));
        }
        let width = texts.cells().iter().map(|text| text.chars().count()).max().unwrap_or(0);
        for row in texts.rows() {
            f.write_char('\n')?;
            for text in row {
                write!(f, " {text:>width$}")?;
            }
        }
        Ok(())
    }
}

/// The character on a map for a cell of this type that prints as `text`, if there is one.
fn symbol(cell_type: &str, text: &str) -> Option<char> {
    match cell_type {
        "bool" => Some(if text == "true" { '#' } else { '.' }),
        "char" => match text.chars().collect::<Vec<_>>()[..] {
            [_, symbol, _] | [_, '\\', symbol @ ('\\' | '\''), _] => Some(symbol),
            _ => None,
        },
        "u8" => match text.parse().ok()? {
            digit @ 0..=9 => Some(char::from(b'0' + digit)),
            byte @ b' '..=b'~' => Some(char::from(byte)),
            _ => None,
        },
        _ => None,
    }
}
