//! A recorded search as bytes.

use itertools::Itertools;
use serde::Serialize;
use sleigh::Error;
use sleigh::scene::Stage;
use worker::Reply;

use super::packing::headed;
use super::{Board, Point, Trail, point};
use crate::recorder::{self, Recording};

/// The JSON at the start of a recording.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Header {
    board: Board,
    /// The glyphs that the board's pieces hide.
    hidden: Vec<(Point, char)>,
    frames: Vec<Frame>,
    /// The cost at which each of the maps that follow is drawn.
    maps: Vec<u64>,
    /// How many 32-bit numbers follow.
    numbers: usize,
    poses: Option<Poses>,
    /// The least estimate of any start.
    estimate: u64,
    /// Whether the moves that were tried differ in cost.
    is_uneven: bool,
    trail: Option<Trail>,
    halt: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    settled: u32,
    waiting: u32,
    /// The place and the cost of the state that was settled last.
    last: Option<Point>,
    cost: u64,
    /// For each cell in which states wait: how far its number is past that of the cell before, and then
    /// how many they are.
    frontier: Vec<usize>,
    /// The place, the first fact, the cost and the estimate of the states that are next.
    queue: Vec<(Point, Option<String>, u64, u64)>,
}

/// How the player looks in the first state that is settled in each cell, if that varies.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Poses {
    names: Vec<&'static str>,
    /// A digit in base 36 for each cell, which is a place in the names.
    cells: String,
}

/// A recording as bytes: a [`Header`], 32-bit numbers, and then glyphs.
///
/// The numbers are three for each cell: when its first state was settled, at what cost, and how many of its
/// states were settled by the end. The glyphs are one map, or several if that changes with time.
pub fn recording(stage: &dyn Stage, recording: &Recording) -> Reply {
    let Recording { board, frames, visits, trail, halt, .. } = recording;
    let maps = match stage.style().fleeting {
        true => frames.iter().map(|frame| frame.cost).sorted().dedup().collect(),
        false => vec![0],
    };
    let later = maps[1..].iter().map(|&cost| crate::Board::of(stage, board.size(), cost, None));
    let later: Vec<_> = later.try_collect()?;

    let bare = board.clone().with(&[]);
    let hidden = bare.glyphs.points().filter(|&at| bare.glyphs[at] != board.glyphs[at]);
    let pieces = trail.iter().flat_map(|trail| &trail.steps).flat_map(|step| &step.pieces);
    let on_boards = later.iter().chain([board, &bare]).flat_map(|board| board.legend.clone());
    let legend = on_boards.chain(pieces.map(|piece| piece.tile)).sorted_by_key(|tile| tile.glyph);
    let mut bytes = headed(&Header {
        board: Board::outline(board, &legend.dedup().collect_vec()),
        hidden: hidden.map(|at| (point(at), bare.glyphs[at].into())).collect(),
        frames: frames.iter().map(|one| frame(one, board)).collect(),
        maps,
        numbers: 3 * visits.cells().len(),
        poses: poses(recording),
        estimate: stage.starts().into_iter().map(|start| stage.estimate(start)).min().unwrap_or(0),
        is_uneven: recording.is_uneven,
        trail: trail.as_ref().map(Trail::in_full),
        halt: halt.as_ref().map(Error::to_string),
    })?;
    let numbers = visits.cells().iter().flat_map(|visit| [visit.settled, visit.cost, visit.states]);
    bytes.extend(numbers.flat_map(u32::to_ne_bytes));
    [board].into_iter().chain(&later).for_each(|board| bytes.extend(board.glyphs.cells()));
    Ok(bytes)
}

fn frame(frame: &recorder::Frame, board: &crate::Board) -> Frame {
    let numbered = |&(at, count)| Some((board.glyphs.index_of(at)?, count));
    let (mut frontier, mut before) = (Vec::new(), 0);
    for (number, count) in frame.frontier.iter().filter_map(numbered).sorted() {
        frontier.extend([number - before, count as usize]);
        before = number;
    }
    let queue =
        frame.queue.iter().map(|one| (point(one.at), one.fact.clone(), one.cost, one.estimate));
    let &recorder::Frame { settled, waiting, last, cost, .. } = frame;
    Frame { settled, waiting, last: last.map(point), cost, frontier, queue: queue.collect() }
}

fn poses(Recording { visits, poses, .. }: &Recording) -> Option<Poses> {
    if poses.len() < 2 {
        return None;
    }
    let cells = visits.cells().iter().map(|visit| char::from_digit(visit.pose.into(), 36));
    let names = poses.iter().map(|pose| pose.name).collect();
    Some(Poses { names, cells: cells.collect::<Option<_>>()? })
}
