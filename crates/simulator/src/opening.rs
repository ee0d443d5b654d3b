//! How an input looks before any move or search, and whether it can be painted.

use sleigh::scene::Stage;
use sleigh::{Entry, Error, Part, Result, Solver};

use crate::wire::{self, Opening, Scene};
use crate::{Board, Source};

/// The most cells that the page draws.
pub const MAX_CELLS: usize = 4_000_000;

/// Refuses a map that is too large for the page.
pub fn fits((width, height): (usize, usize)) -> Result<()> {
    if width.saturating_mul(height) > MAX_CELLS {
        let size = format!("a map of {width} x {height}");
        return Err(Error::Other(format!(
            "{size} is past the simulator's limit of {MAX_CELLS} cells"
        )));
    }
    Ok(())
}

pub fn of(puzzle: &Entry, solver: &dyn Solver, text: &str) -> Opening {
    let sources = Source::ALL.into_iter().filter(|source| source.is_in(puzzle, solver));
    let films = sources.map(|source| source.part().map(Part::number)).collect();
    let mut opening = Opening { scenes: Vec::new(), undrawn: Vec::new(), films };
    for part in Part::BOTH {
        match solver.stage(part).map(|stage| scene(part, &*stage, text)) {
            Some(Ok(scene)) => opening.scenes.push(scene),
            Some(Err(error)) => opening.undrawn.push((part.number(), error.to_string())),
            None => {}
        }
    }
    opening
}

fn scene(part: Part, stage: &dyn Stage, text: &str) -> Result<Scene> {
    fits(stage.size())?;
    let (board, style) = (Board::under(stage, None)?, wire::Style::of(stage));
    let rows = rows(text, &board).filter(|_| !style.palette.is_empty());
    let build_up = board.build_up.iter().copied().map(wire::point).collect();
    Ok(Scene { part: part.number(), board: wire::Board::from(&board), style, build_up, rows })
}

/// The rows of `text` without what an editor has added, if they lie cell for cell on `board`.
fn rows(text: &str, board: &Board) -> Option<Vec<String>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    // Leading spaces are cells in some maps and only an indent in others. The width tells which.
    let indent = lines.iter().map(|line| line.len() - line.trim_ascii_start().len()).min()?;
    let tabs = lines[0][..indent].rfind('\t').map_or(0, |last| last + 1);
    let (width, height) = board.size();
    [tabs, indent].into_iter().find_map(|skipped| {
        let rows = lines.iter().map(|line| &line[skipped..]);
        let is_on_board = rows.len() == height && rows.clone().map(str::len).max() == Some(width);
        is_on_board.then(|| rows.map(|row| format!("{row:width$}")).collect())
    })
}
