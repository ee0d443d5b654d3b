//! Records a search, so that pictures and the simulator can replay it.
//!
//! A search may settle millions of states, so only a limited number of moments are kept as *frames*.
//! On a map that stays the same, the recording notes when each cell was first met. On one that
//! changes (see `Style::fleeting`), it keeps a map for each frame.

use std::collections::BTreeMap;

use grid::{Grid, Point};
use search::{Cost, Observer};
use serde::Serialize;
use sleigh::scene::{Method, Pose, Stage, StateId};
use sleigh::{Error, Result};

use crate::board::covering;
use crate::{Board, Game, Trail};

/// On a map that stays the same, a recording keeps between half this many frames and all of them.
const MAX_FRAMES: usize = 600;

/// It keeps fewer where the frontiers of all frames together would have more cells than this.
const MAX_FRONTIER_CELLS: usize = 1_000_000;

/// On a map that changes, the maps of all frames together have at most this many cells.
const MAX_FLEETING_CELLS: usize = 4_000_000;

/// A search from start to finish.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Which search it was.
    pub method: Method,
    /// Why there is no route, if it found none.
    pub no_route: &'static str,
    /// The map at the start, large enough for all that the search met.
    pub board: Board,
    /// The counts at each moment kept; at least one.
    pub frames: Vec<Frame>,
    /// Where the search was at those moments.
    pub spread: Spread,
    /// On a map that stays the same, the cells in which a state waits, for each frame and sorted.
    pub frontiers: Vec<Vec<Point>>,
    /// The poses that its visits name.
    pub poses: Vec<Pose>,
    /// The route that it found.
    pub trail: Option<Trail>,
    /// Why it stopped early, if it did.
    pub halt: Option<Error>,
}

/// The counts at one moment of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// States settled so far.
    pub settled: u32,
    /// States waiting; in a fleeting search, those at this frame's cost.
    pub frontier: u32,
    /// The highest cost settled so far.
    pub cost: Cost,
}

/// Where a search was.
#[derive(Clone, Debug)]
pub enum Spread {
    /// When each cell was first met.
    Lasting(Grid<Visit>),
    /// For each frame, the map and how many states stand in each cell.
    Fleeting(Vec<(Board, Grid<u32>)>),
}

/// When a cell was first met. Moments are given as the number of states settled by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// When a state in it joined the frontier, or [`Visit::NEVER`].
    pub reached: u32,
    /// The cost of the cheapest that was settled, as far as 32 bits go.
    pub cost: u32,
    /// That state's pose, as its place in [`Recording::poses`].
    pub pose: u8,
    waiting: u32,
    /// Whether the cell is in the recorder's list of those where a state may wait.
    is_listed: bool,
}

impl Visit {
    /// Later than any frame.
    pub const NEVER: u32 = u32::MAX;
    const NONE: Self =
        Self { reached: Self::NEVER, cost: u32::MAX, pose: 0, waiting: 0, is_listed: false };
}

/// Runs `method` and records it. A search that spends its budget is recorded that far, and one on an
/// endless map ends where that would grow past `max_cells`.
///
/// # Errors
/// If the map is too large to draw.
pub fn record(stage: &dyn Stage, method: Method, max_cells: usize) -> Result<Recording> {
    let (size, style) = (stage.size(), stage.style());
    Board::check(size)?;
    let (width, height) = if style.fleeting { (0, 0) } else { size };
    let mut recorder = Recorder {
        stage,
        max_cells: style.endless.then_some(max_cells),
        is_full: false,
        corner: Point::new(size.0 as i32 - 1, size.1 as i32 - 1),
        poses: Vec::new(),
        now: Frame::default(),
        frames: Vec::new(),
        listed: Vec::new(),
        stride: 1,
        visits: Grid::new(width, height, Visit::NONE),
        by_cost: style.fleeting.then(BTreeMap::new),
    };
    let mut found = Game::among(stage, stage.starts(), Some(method)).watch(method, &mut recorder);
    if recorder.is_full {
        found = Err(Error::Other(format!("it left the {max_cells} cells that can be drawn")));
    }

    let board = board_at(stage, recorder.corner, 0)?;
    let (width, height) = (board.glyphs.width(), board.glyphs.height());
    let (frames, spread, frontiers) = match &recorder.by_cost {
        Some(by_cost) => {
            let (frames, spread) = fleeting(stage, recorder.corner, &board, by_cost)?;
            (frames, spread, Vec::new())
        }
        None => {
            recorder.keep_frame();
            let (frames, frontiers) = recorder.frames.into_iter().unzip();
            (frames, Spread::Lasting(resized(recorder.visits, width, height)), frontiers)
        }
    };
    let (trail, halt) = (found.clone().ok().flatten(), found.err());
    let no_route = stage.searches().no_route;
    Ok(Recording {
        method,
        no_route,
        board,
        frames,
        spread,
        frontiers,
        poses: recorder.poses,
        trail,
        halt,
    })
}

/// The map at `cost`. If it is endless, it is made large enough to hold `corner`.
fn board_at(stage: &dyn Stage, corner: Point, cost: Cost) -> Result<Board> {
    Board::of(stage, covering(stage, [corner], Board::MARGIN), cost, None)
}

struct Recorder<'a> {
    stage: &'a dyn Stage,
    /// How far the map may grow, if it is endless.
    max_cells: Option<usize>,
    /// Whether the search has gone past that. Nothing more is recorded then.
    is_full: bool,
    /// The last cell of the map, which is grown to hold all that was met.
    corner: Point,
    poses: Vec<Pose>,
    now: Frame,
    /// Each with its frontier.
    frames: Vec<(Frame, Vec<Point>)>,
    /// The cells where a state has waited since the last frame.
    listed: Vec<Point>,
    /// States settled from one frame to the next.
    stride: u32,
    visits: Grid<Visit>,
    /// For a fleeting scene, the places settled at each cost.
    by_cost: Option<BTreeMap<Cost, Vec<Point>>>,
}

impl Recorder<'_> {
    fn keep_frame(&mut self) {
        self.listed.retain(|&at| {
            let visit = &mut self.visits[at];
            visit.is_listed = visit.waiting > 0;
            visit.is_listed
        });
        self.listed.sort_unstable();
        self.frames.push((self.now, self.listed.clone()));
    }

    /// Drops every other frame if they take too much room.
    fn thin(&mut self) {
        let cells: usize = self.frames.iter().map(|(_, frontier)| frontier.len()).sum();
        if self.frames.len() > MAX_FRAMES || (cells > MAX_FRONTIER_CELLS && self.frames.len() > 2) {
            self.stride *= 2;
            self.frames.retain(|(frame, _)| frame.settled.is_multiple_of(self.stride));
        }
    }

    /// Grows an endless map so that it holds `at`, or notes that it is full.
    fn include(&mut self, at: Point) {
        let corner = Point::new(self.corner.x.max(at.x), self.corner.y.max(at.y));
        let Some(max_cells) = self.max_cells.filter(|_| corner != self.corner) else { return };
        let (width, height) = (corner.x as usize + 1, corner.y as usize + 1);
        if (width + Board::MARGIN).saturating_mul(height + Board::MARGIN) > max_cells {
            self.is_full = true;
            return;
        }
        self.corner = corner;
        if self.by_cost.is_none() && !self.visits.contains(corner) {
            let grown = |side: usize, need: usize| if need > side { need + need / 4 } else { side };
            let visits = std::mem::replace(&mut self.visits, Grid::new(0, 0, Visit::NONE));
            let size = (grown(visits.width(), width), grown(visits.height(), height));
            self.visits = resized(visits, size.0, size.1);
        }
    }
}

impl Observer<StateId> for Recorder<'_> {
    fn reached(&mut self, &state: &StateId, _: Cost) {
        let at = self.stage.place(state);
        self.include(at);
        if self.is_full {
            return;
        }
        self.now.frontier += 1;
        if let Some(visit) = self.visits.get_mut(at) {
            visit.reached = visit.reached.min(self.now.settled);
            visit.waiting += 1;
            if !std::mem::replace(&mut visit.is_listed, true) {
                self.listed.push(at);
            }
        }
    }

    fn settled(&mut self, &state: &StateId, cost: Cost) {
        let at = self.stage.place(state);
        if self.is_full {
            return;
        }
        if let Some(by_cost) = &mut self.by_cost {
            return by_cost.entry(cost).or_default().push(at);
        }
        if self.now.settled.is_multiple_of(self.stride) {
            self.keep_frame();
            self.thin();
        }
        let Frame { settled, frontier, cost: highest } = self.now;
        let frontier = frontier.saturating_sub(1);
        self.now = Frame { settled: settled + 1, frontier, cost: highest.max(cost) };
        if let Some(visit) = self.visits.get_mut(at) {
            if cost < visit.cost.into() {
                (visit.cost, visit.pose) =
                    (cost as u32, number_of(self.stage.pose(state), &mut self.poses));
            }
            visit.waiting = visit.waiting.saturating_sub(1);
        }
    }

    fn wants_more(&self) -> bool {
        !self.is_full
    }
}

/// The place of the pose with this name in `poses`, to which it is added if it is new.
fn number_of(pose: Pose, poses: &mut Vec<Pose>) -> u8 {
    let place = poses.iter().position(|known| known.name == pose.name).unwrap_or_else(|| {
        poses.push(pose);
        poses.len() - 1
    });
    place.try_into().unwrap_or(u8::MAX)
}

fn resized(visits: Grid<Visit>, width: usize, height: usize) -> Grid<Visit> {
    if (visits.width(), visits.height()) == (width, height) {
        return visits;
    }
    Grid::from_fn(width, height, |at| visits.get(at).copied().unwrap_or(Visit::NONE))
}

/// A frame for each cost, or for evenly spaced ones and the last where that would be too many.
fn fleeting(
    stage: &dyn Stage,
    corner: Point,
    start: &Board,
    by_cost: &BTreeMap<Cost, Vec<Point>>,
) -> Result<(Vec<Frame>, Spread)> {
    let (width, height) = (start.glyphs.width(), start.glyphs.height());
    let max_frames = (MAX_FLEETING_CELLS / (width * height)).clamp(2, 4 * MAX_FRAMES);
    let stride = by_cost.len().div_ceil(max_frames);
    let (mut frames, mut maps, mut settled) = (Vec::new(), Vec::new(), 0);
    for (index, (&cost, places)) in by_cost.iter().enumerate() {
        settled += places.len() as u32;
        if index % stride == 0 || index + 1 == by_cost.len() {
            let mut counts = Grid::new(width, height, 0);
            for &at in places {
                counts.get_mut(at).into_iter().for_each(|count| *count += 1);
            }
            frames.push(Frame { settled, frontier: places.len() as u32, cost });
            maps.push((board_at(stage, corner, cost)?, counts));
        }
    }
    if frames.is_empty() {
        return Err(Error::NoAnswer("there is no way to begin"));
    }
    Ok((frames, Spread::Fleeting(maps)))
}
