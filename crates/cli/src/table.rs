//! Aligned columns.

use std::fmt::Display;
use std::ops::Range;

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;
use terminal::{STRONG, Style, harmless};

/// One line of text in a table.
pub struct Cell {
    text: String,
    style: Option<Style>,
}

pub fn cell(text: impl Display) -> Cell {
    // What follows a line end could pass for a row of its own.
    Cell { text: harmless(text).replace('\n', " "), style: None }
}

impl Cell {
    /// Colours the cell. A row may have one such.
    pub fn styled(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }
}

/// Prints aligned columns. Those among `numbers` are aligned to the right.
pub fn table<const N: usize>(
    heading: [&str; N],
    numbers: Range<usize>,
    rows: impl IntoIterator<Item = [Cell; N]>,
) -> Result<()> {
    let (rows, mut table) = (Vec::from_iter(rows), Table::new());
    table.load_style(presets::NOTHING).set_header(heading);
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| &cell.text)));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numbers.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    // The library's own colours would lose their text in a pipe on Windows, so they are added here.
    let plain = table.trim_fmt();
    let mut lines = plain.lines();
    let heading = format!("{STRONG}{}{STRONG:#}", lines.next().unwrap_or_default());
    let rows = lines.zip(&rows).map(|(line, row)| coloured(line, row).unwrap_or(line.into()));
    terminal::print(std::iter::once(heading).chain(rows).join("\n"))
}

fn coloured(line: &str, row: &[Cell]) -> Option<String> {
    let (text, style) = row.iter().find_map(|cell| Some((&cell.text, cell.style?)))?;
    let (before, after) = line.rsplit_once(text)?;
    Some(format!("{before}{style}{text}{style:#}{after}"))
}
