//! How an input looks before any move or search, and whether it can be painted.

use sleigh::stage::{Board, Stage};
use sleigh::{Part, Result, Solver};

use crate::wire::{self, Opening, Scene};
use crate::{fits, size};

pub fn of(solver: &dyn Solver, text: &str) -> Opening {
    let mut opening = Opening { scenes: Vec::new(), undrawn: Vec::new() };
    for part in Part::BOTH {
        match solver.stage_of(part).map(|stage| scene(part, &*stage, text)) {
            Some(Ok(scene)) => opening.scenes.push(scene),
            Some(Err(error)) => opening.undrawn.push((part.number(), error.to_string())),
            None => {}
        }
    }
    opening
}

fn scene(part: Part, stage: &dyn Stage, text: &str) -> Result<Scene> {
    fits(stage.extent())?;
    let (board, style) = (stage.map(None)?, wire::Style::of(stage));
    let rows = rows(text, &board).filter(|_| !style.palette.is_empty());
    Ok(Scene { part: part.number(), board: wire::Board::from(&board), style, rows })
}

/// The rows of `text` without what an editor has added, if they lie cell for cell on `board`.
fn rows(text: &str, board: &Board) -> Option<Vec<String>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    // Leading spaces are cells in some maps and only an indent in others. The width tells which.
    let indent = lines.iter().map(|line| line.len() - line.trim_ascii_start().len()).min()?;
    let tabs = lines[0][..indent].rfind('\t').map_or(0, |last| last + 1);
    let (width, height) = size(board);
    [tabs, indent].into_iter().find_map(|skipped| {
        let rows = lines.iter().map(|line| &line[skipped..]);
        let is_on_board = rows.len() == height && rows.clone().map(str::len).max() == Some(width);
        is_on_board.then(|| rows.map(|row| format!("{row:width$}")).collect())
    })
}
