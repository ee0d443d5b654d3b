//! Inputs to try: random maps, saved forms and bad texts.

use std::ops::Range;

use grid::Grid;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sleigh::Entry;

use crate::{agreed_with, refusal};

/// Random maps. Each cell is one of `cells`, where a repeat makes it likelier. Then each of
/// `landmarks` is put on a cell of its own, so there must be room for them.
pub fn maps(
    widths: Range<usize>,
    heights: Range<usize>,
    cells: &'static [u8],
    landmarks: &'static [u8],
) -> impl Strategy<Value = String> {
    (widths, heights).prop_flat_map(move |(width, height)| {
        let places = vec(any::<Index>(), landmarks.len());
        (vec(select(cells), width * height), places).prop_map(move |(mut cells, places)| {
            let mut free: Vec<_> = (0..cells.len()).collect();
            for (&landmark, place) in landmarks.iter().zip(places) {
                cells[free.swap_remove(place.index(free.len()))] = landmark;
            }
            Grid::from_cells(width, cells).to_string()
        })
    })
}

/// Checks that the example gives the same answers however an editor has saved it.
pub fn saved(puzzle: &Entry) {
    let text = puzzle.example.expect("the puzzle has an example");
    let each_line = |before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{}{after}", line.trim_end())).collect()
    };
    let agreed = |text: &str| agreed_with(puzzle, text, puzzle.example_parameters);
    let expected = agreed(text);
    for saved in [
        each_line("", "\r\n"),
        each_line("", " \t\n"),
        each_line("    ", "\n"),
        each_line("\t", "\n"),
        each_line("  \t", "\n"),
        each_line("", "\n").trim_end().into(),
        format!("\u{feff}\n \n{text}\n\n"),
    ] {
        assert_eq!(agreed(&saved), expected, "{saved:?}");
    }
}

/// Checks that each text is refused with a message that starts as given.
#[track_caller]
pub fn refuses(puzzle: &Entry, cases: &[(&str, &str)]) {
    for (text, start) in cases.iter().chain(&[("", "line 1, column 1: the input is empty")]) {
        let message = refusal(puzzle, text);
        assert!(message.starts_with(start), "{message}, on\n{text}");
    }
}
