//! Records a search, so that pictures and the simulator can replay it.
//!
//! A search may settle millions of states, so only a limited number of moments are kept as *frames*.
//! On a map that stays the same, the recording notes when each cell was first met. On one that
//! changes (see `Style::fleeting`), it keeps a map for each frame.

use std::collections::BTreeMap;

use errors::{Error, Result};
use grid::{Grid, Point};
use scene::{Board, Footage, Method, Subject, Trail};
use search::{Cost, Observer};

/// On a map that stays the same, a recording keeps between half this many frames and all of them.
const MOST_FRAMES: usize = 600;

/// On a map that changes, the maps of all frames together have at most this many cells.
const MOST_FLEETING_CELLS: usize = 4_000_000;

/// A search from start to finish.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// Which search it was.
    pub method: Method,
    /// The map at the start, large enough for all that the search met.
    pub board: Board,
    /// The counts at each moment kept; at least one.
    pub frames: Vec<Frame>,
    /// Where the search was at those moments.
    pub spread: Spread,
    /// The route that it found.
    pub trail: Option<Trail>,
    /// Why it stopped early, if it did.
    pub halt: Option<Error>,
}

/// The counts at one moment of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Visit {
    /// When a state in it joined the frontier, or [`Visit::NEVER`].
    pub reached: u32,
    /// When the last of them left it, or [`Visit::NEVER`].
    pub settled: u32,
    /// The cost of the first that was settled, as far as 32 bits go.
    pub cost: u32,
    waiting: u32,
}

impl Visit {
    /// Later than any frame.
    pub const NEVER: u32 = u32::MAX;
    const NONE: Self =
        Self { reached: Self::NEVER, settled: Self::NEVER, cost: u32::MAX, waiting: 0 };
}

/// Runs `method` and records it. A search that spends its budget is recorded that far.
///
/// # Errors
/// If the map is too large to draw.
pub fn record(footage: Footage, method: Method) -> Result<Recording> {
    let scene = match footage {
        Footage::Live(scene) => scene,
        Footage::Recorded(any) => return Ok(*any?.downcast().expect("a stage makes a recording")),
    };
    let (size, style) = scene.outline();
    Board::check(size)?;
    let (width, height) = if style.fleeting { (0, 0) } else { size };
    let mut recorder = Recorder {
        endless: style.endless,
        corner: Point::ORIGIN,
        now: Frame::default(),
        frames: Vec::new(),
        stride: 1,
        visits: Grid::new(width, height, Visit::NONE),
        by_cost: style.fleeting.then(BTreeMap::new),
    };
    let found = scene.watch(method, &mut recorder);

    let board = scene.board(recorder.corner, 0)?;
    let (width, height) = (board.glyphs.width(), board.glyphs.height());
    let (frames, spread) = match recorder.by_cost {
        Some(by_cost) => fleeting(scene, recorder.corner, &board, &by_cost)?,
        None => {
            if recorder.frames.last() != Some(&recorder.now) {
                recorder.frames.push(recorder.now);
            }
            (recorder.frames, Spread::Lasting(resized(recorder.visits, width, height)))
        }
    };
    let (trail, halt) = (found.clone().ok().flatten(), found.err());
    Ok(Recording { method, board, frames, spread, trail, halt })
}

struct Recorder {
    endless: bool,
    /// The largest x and y met.
    corner: Point,
    now: Frame,
    frames: Vec<Frame>,
    /// States settled from one frame to the next.
    stride: u32,
    visits: Grid<Visit>,
    /// For a fleeting scene, the places settled at each cost.
    by_cost: Option<BTreeMap<Cost, Vec<Point>>>,
}

impl Observer<Point> for Recorder {
    fn reached(&mut self, &at: &Point, _: Cost) {
        self.now.frontier += 1;
        self.corner = Point::new(self.corner.x.max(at.x), self.corner.y.max(at.y));
        if self.endless && self.by_cost.is_none() && self.visits.get(at).is_none() {
            let grown = |side: usize, need: i32| match need.max(0) as usize {
                need if need < side => side,
                need => need + need / 2 + 1,
            };
            let size = (grown(self.visits.width(), at.x), grown(self.visits.height(), at.y));
            if Board::check((size.0 / 2 + 1, size.1)).is_ok() {
                let visits = std::mem::replace(&mut self.visits, Grid::new(0, 0, Visit::NONE));
                self.visits = resized(visits, size.0, size.1);
            }
        }
        if let Some(visit) = self.visits.get_mut(at) {
            visit.reached = visit.reached.min(self.now.settled);
            (visit.settled, visit.waiting) = (Visit::NEVER, visit.waiting + 1);
        }
    }

    fn settled(&mut self, &at: &Point, cost: Cost) {
        if let Some(by_cost) = &mut self.by_cost {
            return by_cost.entry(cost).or_default().push(at);
        }
        if self.now.settled.is_multiple_of(self.stride) {
            self.frames.push(self.now);
            if self.frames.len() > MOST_FRAMES {
                self.stride *= 2;
                self.frames.retain(|frame| frame.settled.is_multiple_of(self.stride));
            }
        }
        let Frame { settled, frontier, cost: highest } = self.now;
        let frontier = frontier.saturating_sub(1);
        self.now = Frame { settled: settled + 1, frontier, cost: highest.max(cost) };
        if let Some(visit) = self.visits.get_mut(at) {
            visit.cost = visit.cost.min(cost.try_into().unwrap_or(u32::MAX));
            visit.waiting = visit.waiting.saturating_sub(1);
            if visit.waiting == 0 {
                visit.settled = self.now.settled;
            }
        }
    }
}

fn resized(visits: Grid<Visit>, width: usize, height: usize) -> Grid<Visit> {
    if (visits.width(), visits.height()) == (width, height) {
        return visits;
    }
    Grid::from_fn(width, height, |at| visits.get(at).copied().unwrap_or(Visit::NONE))
}

/// A frame for each cost, or for evenly spaced ones and the last where that would be too many.
fn fleeting(
    scene: &dyn Subject,
    corner: Point,
    start: &Board,
    by_cost: &BTreeMap<Cost, Vec<Point>>,
) -> Result<(Vec<Frame>, Spread)> {
    let (width, height) = (start.glyphs.width(), start.glyphs.height());
    let most_frames = (MOST_FLEETING_CELLS / (width * height)).clamp(2, 4 * MOST_FRAMES);
    let stride = by_cost.len().div_ceil(most_frames);
    let (mut frames, mut maps, mut settled) = (Vec::new(), Vec::new(), 0);
    for (index, (&cost, places)) in by_cost.iter().enumerate() {
        settled += places.len() as u32;
        if index % stride == 0 || index + 1 == by_cost.len() {
            let mut counts = Grid::new(width, height, 0);
            for &at in places {
                counts.get_mut(at).into_iter().for_each(|count| *count += 1);
            }
            frames.push(Frame { settled, frontier: places.len() as u32, cost });
            maps.push((scene.board(corner, cost)?, counts));
        }
    }
    if frames.is_empty() {
        return Err(Error::NoAnswer("there is no way to begin"));
    }
    Ok((frames, Spread::Fleeting(maps)))
}
