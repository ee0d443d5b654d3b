//! Aligned columns.

use std::fmt::Display;
use std::ops::Range;

use anyhow::Result;
use console::measure_text_width;
use itertools::Itertools;

use super::{STRONG, Style, harmless, print};

/// One line of text in a table.
pub struct Cell {
    text: String,
    style: Style,
}

pub fn cell(text: impl Display) -> Cell {
    // What follows a line end could pass for a row of its own.
    Cell { text: harmless(text).replace('\n', " "), style: Style::new() }
}

impl Cell {
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

/// Prints aligned columns. Those among `numbers` are aligned to the right.
pub fn table<const N: usize>(
    heading: [&str; N],
    numbers: Range<usize>,
    rows: impl IntoIterator<Item = [Cell; N]>,
) -> Result<()> {
    let heading = heading.map(|name| cell(name).styled(STRONG));
    let rows = std::iter::once(heading).chain(rows).collect_vec();
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..N {
        let width = rows.iter().map(|row| measure_text_width(&row[column].text)).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let Cell { text, style } = &row[column];
            let padding = " ".repeat(width - measure_text_width(text));
            let text =
                if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") };
            *line += &if numbers.contains(&column) { padding + &text } else { text + &padding };
            *line += "  ";
        }
    }
    print(lines.iter().map(|line| line.trim_end()).join("\n"))
}
