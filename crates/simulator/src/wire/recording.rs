//! A recorded search as bytes.

use serde::Serialize;
use sleigh::Error;
use worker::Reply;

use super::packing::headed;
use super::{Board, Point, Trail, point};
use crate::recorder::{Frame, Recording, Spread};

/// The JSON at the start of a recording.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Header {
    board: Board,
    /// The glyphs that the board's pieces hide.
    hidden: Vec<(Point, char)>,
    /// Cells that are floor at first, in the order in which they are filled.
    build_up: Vec<Point>,
    frames: Vec<Frame>,
    /// For each frame of a lasting search, the numbers of the cells in which a state waits. Each is
    /// given as its distance from the one before.
    frontiers: Vec<Vec<usize>>,
    /// How many 32-bit numbers follow.
    numbers: usize,
    poses: Option<Poses>,
    trail: Option<Trail>,
    halt: Option<String>,
}

/// How the player looks who reaches each cell at its least cost, if that varies.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Poses {
    names: Vec<&'static str>,
    /// A digit in base 36 for each cell, which is a place in the names.
    cells: String,
}

/// A recording as bytes: a [`Header`], 32-bit numbers, and then glyphs.
///
/// The numbers are two for each cell (when it was reached, and at what cost), or for a
/// fleeting search one for each cell in each frame. The glyphs are one map, or one for each frame.
pub fn recording(recording: &Recording) -> Reply {
    let (numbers, boards): (Vec<u32>, Vec<&crate::Board>) = match &recording.spread {
        Spread::Lasting(visits) => {
            let cells = visits.cells().iter();
            let numbers = cells.flat_map(|visit| [visit.reached, visit.cost]);
            (numbers.collect(), vec![&recording.board])
        }
        Spread::Fleeting(maps) => {
            let counts = maps.iter().flat_map(|(_, counts)| counts.cells());
            (counts.copied().collect(), maps.iter().map(|(board, _)| board).collect())
        }
    };
    let mut bytes = headed(&header(recording, &boards, numbers.len()))?;
    bytes.extend(numbers.into_iter().flat_map(u32::to_ne_bytes));
    boards.iter().for_each(|board| bytes.extend(board.glyphs.cells()));
    Ok(bytes)
}

fn header(recording: &Recording, boards: &[&crate::Board], numbers: usize) -> Header {
    let Recording { board, frames, trail, halt, .. } = recording;
    let bare = board.clone().with(&[]);
    let hidden = bare.glyphs.points().filter(|&at| bare.glyphs[at] != board.glyphs[at]);
    let pieces = trail.iter().flat_map(|trail| &trail.steps).flat_map(|step| &step.pieces);
    let on_boards = boards.iter().copied().chain([&bare]).flat_map(|board| board.legend.clone());
    let mut legend: Vec<_> = on_boards.chain(pieces.map(|piece| piece.tile)).collect();
    legend.sort_by_key(|tile| tile.glyph);
    legend.dedup();
    Header {
        board: Board::outline(board, &legend),
        hidden: hidden.map(|at| (point(at), bare.glyphs[at].into())).collect(),
        build_up: board.build_up.iter().copied().map(point).collect(),
        frames: frames.clone(),
        frontiers: recording.frontiers.iter().map(|cells| gaps(cells, board)).collect(),
        numbers,
        poses: poses(recording),
        trail: trail.as_ref().map(Trail::in_full),
        halt: halt.as_ref().map(Error::to_string),
    }
}

fn gaps(cells: &[grid::Point], board: &crate::Board) -> Vec<usize> {
    let mut numbers: Vec<_> = cells.iter().filter_map(|&at| board.glyphs.index_of(at)).collect();
    numbers.sort_unstable();
    let mut last = 0;
    numbers.into_iter().map(|number| number - std::mem::replace(&mut last, number)).collect()
}

fn poses(Recording { spread, poses, .. }: &Recording) -> Option<Poses> {
    let (Spread::Lasting(visits), [_, _, ..]) = (spread, &poses[..]) else { return None };
    let cells = visits.cells().iter().map(|visit| char::from_digit(visit.pose.into(), 36));
    let names = poses.iter().map(|pose| pose.name).collect();
    Some(Poses { names, cells: cells.collect::<Option<_>>()? })
}
