//! Records a search, so that pictures and the simulator can replay it.
//!
//! A search may settle millions of states, so only a limited number of moments are kept as *frames*.
//! Besides, the recording notes when a state in each cell was first settled.

mod queue;

use std::collections::BTreeSet;

use grid::{Grid, Point};
use search::{Cost, Observer};
use sleigh::scene::{Method, Pose, Stage, StateId};
use sleigh::{Error, Result};

use queue::Queue;
pub use queue::Queued;

use crate::board::covering;
use crate::{Board, Game, Trail};

/// A recording keeps between half this many frames and all of them.
const MAX_FRAMES: usize = 600;

/// On a map of up to this many cells it keeps more, so that a search can be followed state by state.
const SMALL_MAP: usize = 1000;
const MAX_FRAMES_ON_A_SMALL_MAP: usize = 4000;

/// It keeps fewer where the frontiers of all frames together would have more cells than this.
const MAX_FRONTIER_CELLS: usize = 1_000_000;

/// A map that changes is sent for each frame, and all of those together have at most this many cells.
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
    /// The moments that are kept; at least one.
    pub frames: Vec<Frame>,
    /// What was settled in each cell.
    pub visits: Grid<Visit>,
    /// The poses that those name.
    pub poses: Vec<Pose>,
    /// Whether the moves that it tried differ in cost.
    pub is_uneven: bool,
    /// The route that it found.
    pub trail: Option<Trail>,
    /// Why it stopped early, if it did.
    pub halt: Option<Error>,
}

/// One moment of a search.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// How many states have been settled.
    pub settled: u32,
    /// How many states wait.
    pub waiting: u32,
    /// Where the state is that was settled last.
    pub last: Option<Point>,
    /// That state's cost. Breadth-first search counts moves instead.
    pub cost: Cost,
    /// The cells in which states wait, in order, each with their number.
    pub frontier: Vec<(Point, u32)>,
    /// The states that are next, as long as there is a frame for each state.
    pub queue: Vec<Queued>,
}

/// What a search settled in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The place of its first state among all that were settled, from 1, or [`Visit::NEVER`].
    pub settled: u32,
    /// That state's cost, as far as 32 bits go.
    pub cost: u32,
    /// That state's pose, as its place in [`Recording::poses`].
    pub pose: u8,
    /// How many of its states were settled by the end.
    pub states: u32,
    waiting: u32,
    /// Whether the cell is in the recorder's list of those where a state may wait.
    is_listed: bool,
}

impl Visit {
    /// Later than any frame.
    pub const NEVER: u32 = u32::MAX;
    const NONE: Self =
        Self { settled: Self::NEVER, cost: 0, pose: 0, states: 0, waiting: 0, is_listed: false };
}

/// Runs `method` and records it. A search that spends its budget is recorded that far, and one on an
/// endless map ends where that would grow past `max_cells`.
///
/// # Errors
/// If the map is too large to draw.
pub fn record(stage: &dyn Stage, method: Method, max_cells: usize) -> Result<Recording> {
    let ((width, height), style) = (stage.size(), stage.style());
    Board::check((width, height))?;
    let is_small = width * height <= SMALL_MAP && !style.storyboard;
    let mut max_frames = if is_small { MAX_FRAMES_ON_A_SMALL_MAP } else { MAX_FRAMES };
    if style.fleeting {
        max_frames = (MAX_FLEETING_CELLS / (width * height)).clamp(2, max_frames);
    }
    let mut recorder = Recorder {
        stage,
        max_cells: style.endless.then_some(max_cells),
        is_full: false,
        corner: Point::new(width as i32 - 1, height as i32 - 1),
        poses: Vec::new(),
        prices: BTreeSet::new(),
        now: Frame::default(),
        frames: Vec::new(),
        max_frames,
        frontier_cells: 0,
        listed: Vec::new(),
        stride: 1,
        visits: Grid::new(width, height, Visit::NONE),
        queue: if is_small { Queue::of(stage, method) } else { None },
    };
    let game = Game::among(stage, stage.starts(), Some(method));
    let mut found = game.run(method, Some(&mut recorder));
    if recorder.is_full {
        found = Err(Error::Other(format!("it left the {max_cells} cells that can be drawn")));
    }
    recorder.queue = None;
    recorder.keep_frame();

    let Recorder { corner, frames, visits, poses, prices, .. } = recorder;
    let board = Board::of(stage, covering(stage, [corner], Board::MARGIN), 0, None)?;
    let visits = resized(visits, board.glyphs.width(), board.glyphs.height());
    let (trail, halt) = (found.clone().ok().flatten(), found.err());
    let (no_route, is_uneven) = (stage.searches().no_route, prices.len() > 1);
    Ok(Recording { method, no_route, board, frames, visits, poses, is_uneven, trail, halt })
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
    /// What moves have cost, until two are found to differ.
    prices: BTreeSet<Cost>,
    now: Frame,
    frames: Vec<Frame>,
    max_frames: usize,
    /// How many cells their frontiers have together.
    frontier_cells: usize,
    /// The cells where a state has waited since the last frame.
    listed: Vec<Point>,
    /// States settled from one frame to the next.
    stride: u32,
    visits: Grid<Visit>,
    queue: Option<Queue<'a>>,
}

impl Recorder<'_> {
    fn keep_frame(&mut self) {
        self.listed.retain(|&at| {
            let visit = &mut self.visits[at];
            visit.is_listed = visit.waiting > 0;
            visit.is_listed
        });
        self.listed.sort_unstable();
        self.frontier_cells += self.listed.len();
        let frontier = self.listed.iter().map(|&at| (at, self.visits[at].waiting)).collect();
        let queue = self.queue.as_ref().map(Queue::head).unwrap_or_default();
        self.frames.push(Frame { frontier, queue, ..self.now });
    }

    /// Drops every other frame if they take too much room.
    fn thin(&mut self) {
        let count = self.frames.len();
        if count > self.max_frames || (self.frontier_cells > MAX_FRONTIER_CELLS && count > 2) {
            (self.stride, self.queue) = (2 * self.stride, None);
            self.frames.retain(|frame| frame.settled.is_multiple_of(self.stride));
            self.frames.iter_mut().for_each(|frame| frame.queue.clear());
            self.frontier_cells = self.frames.iter().map(|frame| frame.frontier.len()).sum();
        }
    }

    /// A search tells only of the moves that it keeps, so the stage is asked for all of them.
    fn note_prices(&mut self, state: StateId) {
        let stage = self.stage;
        if self.prices.len() < 2 && !stage.searches().counts_moves && !stage.is_goal(state) {
            stage.shared_moves(state, &mut |_, price| self.prices.extend([price]));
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
        if !self.visits.contains(corner) {
            let grown = |side: usize, need: usize| if need > side { need + need / 4 } else { side };
            let visits = std::mem::replace(&mut self.visits, Grid::new(0, 0, Visit::NONE));
            let size = (grown(visits.width(), width), grown(visits.height(), height));
            self.visits = resized(visits, size.0, size.1);
        }
    }
}

impl Observer<StateId> for Recorder<'_> {
    fn reached(&mut self, &state: &StateId, cost: Cost) {
        let at = self.stage.place(state);
        self.include(at);
        if self.is_full {
            return;
        }
        if let Some(queue) = &mut self.queue {
            queue.add(state, cost);
        }
        self.now.waiting += 1;
        if let Some(visit) = self.visits.get_mut(at) {
            visit.waiting += 1;
            if !std::mem::replace(&mut visit.is_listed, true) {
                self.listed.push(at);
            }
        }
    }

    fn improved(&mut self, &state: &StateId, cost: Cost) {
        if let Some(queue) = &mut self.queue {
            queue.remove(state);
            queue.add(state, cost);
        }
    }

    fn settled(&mut self, &state: &StateId, cost: Cost) {
        let at = self.stage.place(state);
        if self.is_full {
            return;
        }
        if self.now.settled.is_multiple_of(self.stride) {
            self.keep_frame();
            self.thin();
        }
        if let Some(queue) = &mut self.queue {
            queue.remove(state);
        }
        self.note_prices(state);
        self.now.settled += 1;
        self.now.waiting = self.now.waiting.saturating_sub(1);
        (self.now.last, self.now.cost) = (Some(at), cost);
        if let Some(visit) = self.visits.get_mut(at) {
            if visit.states == 0 {
                visit.settled = self.now.settled;
                visit.cost = cost.try_into().unwrap_or(u32::MAX);
                visit.pose = number_of(self.stage.pose(state), &mut self.poses);
            }
            visit.states += 1;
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
