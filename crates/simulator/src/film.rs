//! A puzzle's film, thinned to what can be shown.
//!
//! A `frame!` cannot know whether it is the last. So a part is run twice: once to count its frames, and once to
//! work out evenly spaced ones and the last. A function `frames` is run only once, since its last item can be
//! kept until it is known to be the last.

mod clock;
mod looks;
mod selection;
mod shoot;

use std::time::Duration;

use grid::Point;
use protocol::Failure;
use sleigh::film::Frame;
use sleigh::{Entry, Error, Part, Solver};

pub use looks::{FLOOR, Look, Looks, Patch};
use selection::Selection;
use shoot::shoot;

/// The frames of a film that is cut.
const FRAMES_OF_A_CUT: usize = 300;

/// The most cells that a film may span, either way.
const MAX_SPAN: u32 = 1 << 30;

/// What makes a film.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The puzzle's function `frames`.
    Frames,
    /// Each `frame!` in a part.
    Part(Part),
}

impl Source {
    /// Every source, in the order in which they are tried if none is chosen.
    pub const ALL: [Self; 3] = [Self::Frames, Self::Part(Part::Two), Self::Part(Part::One)];

    /// Its part, if it is one.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Frames => None,
            Self::Part(part) => Some(part),
        }
    }

    /// Whether it may give frames. Only running it can tell for sure.
    pub fn is_in(self, puzzle: &Entry, solver: &dyn Solver) -> bool {
        match self {
            Self::Frames => solver.frames().is_some(),
            Self::Part(part) => {
                puzzle.date.parts().contains(&part) && sleigh::film::is_in_reach_of(puzzle.name)
            }
        }
    }
}

/// How much of a film can be shown.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most frames that are kept. If it is 1, that is the last.
    pub frames: usize,
    /// The most runs of equal cells in all of those.
    pub runs: usize,
    /// A film that goes on for longer counts as endless.
    pub time: Duration,
}

impl Limits {
    /// The usual limits, with room for this many `frames`.
    pub fn keeping(frames: usize) -> Self {
        Self { frames, runs: 8_000_000, time: Duration::from_secs(30) }
    }
}

/// The frames that are shown of a puzzle's film.
pub struct Film {
    /// What has made it.
    pub source: Source,
    /// Each frame with its place among all of them, from 0. There is at least one.
    pub frames: Vec<(usize, Frame)>,
    /// The top left cell of the rectangle that holds every frame.
    pub corner: Point,
    /// That rectangle's width and height.
    pub size: Point,
    /// How its cells look.
    pub looks: Looks,
    /// What the user should know of it, such as how it was cut or thinned.
    pub notes: Vec<String>,
    /// Why it stops early, if the puzzle's code failed.
    pub failure: Option<Failure>,
}

impl Film {
    /// The film of the first of `sources` that has one.
    ///
    /// # Errors
    /// If there is no film to show, and one of them failed.
    pub fn first_of(
        puzzle: &Entry,
        solver: &dyn Solver,
        sources: &[Source],
        limits: Limits,
    ) -> Result<Option<Self>, Failure> {
        let mut failure = None;
        for &source in sources.iter().filter(|source| source.is_in(puzzle, solver)) {
            let (selection, notes) = select(solver, source, limits)?;
            if selection.count == 0 {
                failure = failure.or(selection.failure);
                continue;
            }
            let (frames, failure) = selection.end();
            if frames.is_empty() {
                return failure.map_or(Ok(None), Err);
            }
            let (corner, size) = bounds(&frames)?;
            let runs = frames.iter().flat_map(|(_, frame)| &frame.runs);
            let looks = Looks::of(runs.map(|run| run.cell), puzzle.frame_tiles);
            return Ok(Some(Self { source, frames, corner, size, looks, notes, failure }));
        }
        failure.map_or(Ok(None), Err)
    }

    /// What is to be drawn of one of its frames on the [`FLOOR`], in order.
    pub fn patches(&self, frame: &Frame) -> Vec<Patch> {
        self.looks.patches(frame, self.corner, self.size)
    }
}

/// Runs `source` as often as it takes to have the right frames. Also gives the notes on what was left out.
fn select(
    solver: &dyn Solver,
    source: Source,
    limits: Limits,
) -> sleigh::Result<(Selection, Vec<String>)> {
    let run = |selection| shoot(solver, source, selection);
    let refusal = |why: &str| Error::Other(format!("the film cannot be shown, as {why}"));
    let mut notes = Vec::new();
    let mut selection = run(match source {
        Source::Frames => Selection::of_unknown_length(limits),
        Source::Part(_) => Selection::only_counting(limits),
    });
    let counted = selection.count;
    if source != Source::Frames && counted > 0 && selection.stop.is_none() {
        selection = with_ending(run, counted, limits);
    }

    let (kept, count) = (selection.kept(), selection.count);
    if let Some(limit) = &selection.stop {
        let length = count.min(FRAMES_OF_A_CUT);
        let cut = (length > 0).then(|| run(Selection::of_first(length, limits)));
        let cut = cut.filter(|cut| cut.count == length).ok_or_else(|| refusal(limit))?;
        return Ok((
            cut,
            vec![format!("the film is cut to its first {length} frames, as {limit}")],
        ));
    }
    if count != counted && (count == 0 || selection.failure.is_none()) {
        let change =
            format!("the part gave {counted} frames when it was first run, and then {count}");
        if count == 0 {
            return Err(refusal(&format!("{change}; it must not read stdin, nor remember a run")));
        }
        notes.push(change);
    }
    if selection.is_thinned() {
        notes.push(format!("the film is thinned to {kept} of its {count} frames"));
    }
    Ok((selection, notes))
}

/// Draws a part that has given `counted` frames before. If its course depends on chance, or on the order of a
/// hash map, it may end sooner this time. It is then run again, with more frames worked out near its end.
fn with_ending(run: impl Fn(Selection) -> Selection, counted: usize, limits: Limits) -> Selection {
    let mut endings = 1;
    loop {
        let selection = run(Selection::of_length(counted, endings, limits));
        let missing = counted.saturating_sub(selection.count);
        if missing < endings
            || endings == counted
            || selection.is_over()
            || selection.failure.is_some()
        {
            return selection;
        }
        endings = missing.saturating_mul(4).min(counted);
    }
}

/// The corner and the size of the rectangle that holds all `frames`.
fn bounds(frames: &[(usize, Frame)]) -> sleigh::Result<(Point, Point)> {
    let runs = frames.iter().flat_map(|(_, frame)| &frame.runs);
    let ends = runs.flat_map(|run| [run.at, run.at + Point::new(run.length - 1, 0)]);
    let (least, most) = Point::bounds(ends).unwrap_or((Point::ORIGIN, Point::ORIGIN));
    if most.x.abs_diff(least.x).max(most.y.abs_diff(least.y)) >= MAX_SPAN {
        let reach = format!("the film reaches from {least} to {most}");
        return Err(Error::Other(format!("{reach}, past the limit of {MAX_SPAN} cells a side")));
    }
    Ok((least, most - least + Point::new(1, 1)))
}
