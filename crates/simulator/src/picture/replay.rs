//! The frames of a recorded search: first the search, then its route.

use grid::Point;
use itertools::Itertools;
use protocol::{Format, Output};
use sleigh::scene::{Method, Paint, Stage, Style, Tile};

use crate::picture::encode::{Encoded, encode, frames_in};
use crate::picture::line::pose_of;
use crate::picture::palette::{self, FAINT, FRONTIER, INK, MARKED, PAPER};
use crate::picture::pen::Pen;
use crate::picture::sheet::{Legend, Sheet, Title};
use crate::recorder::Recording;
use crate::{Board, Step};

/// The most frames of each stage. If a length is chosen, they share its frames in these proportions.
const SEARCH_FRAMES: usize = 90;
const ROUTE_FRAMES: usize = 24;
const BUILD_UP_FRAMES: usize = 24;
/// A storyboard has a frame for each move, up to this many.
const STORYBOARD_FRAMES: usize = 120;
/// In seconds, the least time for which such a frame is shown.
const STORYBOARD_STEP: f64 = 0.6;

/// The least side in pixels of a cell whose letter is written. A landmark's is written at half that.
const LETTERED: i32 = 16;

const SMALLEST_LANDMARK: i32 = 10;

/// How far past its route an endless map is shown.
const BEYOND: i32 = 6;

/// A recording, laid out for pictures.
pub struct Replay<'a> {
    output: Output,
    stage: &'a dyn Stage,
    style: Style,
    recording: &'a Recording,
    steps: &'a [Step],
}

/// One picture: a frame of the recording, and how many steps of the route are drawn on it.
#[derive(Clone, Copy)]
struct Shot {
    frame: usize,
    steps: usize,
    /// How many cells of the map's build-up are still to come.
    unbuilt: usize,
}

impl<'a> Replay<'a> {
    /// The replay of `recording` of `stage`, for this `output`.
    pub fn new(stage: &'a dyn Stage, recording: &'a Recording, output: Output) -> Self {
        let steps = recording.trail.as_ref().map_or(&[][..], |trail| &trail.steps);
        Self { output, stage, style: stage.style(), recording, steps }
    }

    /// The search and then its route as an animation, or the result alone as a still.
    pub fn picture(&self, title: Title) -> Encoded {
        // A still has less to say, but keeps the size of the animation.
        let animation =
            Self::new(self.stage, self.recording, Output { format: Format::Gif, ..self.output });
        let shots = if self.is_still() { vec![self.still()] } else { self.shots() };
        let captions = shots.iter().map(|&shot| self.caption(shot));
        let captions =
            captions.chain(animation.shots().into_iter().map(|shot| animation.caption(shot)));
        let longest = captions.map(|caption| caption.chars().count()).max().unwrap_or(0);
        let sheet_of =
            |replay: &Self| Sheet::new(self.output, self.cells(), title, longest, &replay.legend());
        let mut sheet = sheet_of(self);
        sheet.grow_to(&sheet_of(&animation));
        let frames = shots.into_iter().map(|shot| {
            let mut canvas = sheet.captioned(&self.caption(shot));
            self.draw(&mut Pen { canvas: &mut canvas, layout: &sheet.layout }, shot);
            canvas
        });
        encode(frames, self.output, if self.style.storyboard { STORYBOARD_STEP } else { 0.0 })
    }

    /// The width and the height of what is shown of the map.
    fn cells(&self) -> Point {
        let cells = self.recording.board.glyphs.corner() + Point::new(1, 1);
        let route = Point::bounds(self.steps.iter().map(|step| step.at));
        match route.filter(|_| self.style.endless) {
            Some((_, far)) => Point::new(cells.x.min(far.x + BEYOND), cells.y.min(far.y + BEYOND)),
            None => cells,
        }
    }

    /// Whether only the result is drawn.
    fn is_still(&self) -> bool {
        self.output.format == Format::Png
    }

    /// The result alone. The pieces stay where they began, so that all which the route takes is seen.
    /// A storyboard shows the middle of its route instead, as its end is always the same.
    fn still(&self) -> Shot {
        let steps =
            if self.style.storyboard { self.steps.len().div_ceil(2) } else { self.steps.len() };
        Shot { frame: self.recording.frames.len() - 1, steps, unbuilt: 0 }
    }

    fn moves_pieces(&self) -> bool {
        !self.is_still() || self.style.storyboard
    }

    /// Evenly spaced moments of the search, then of the route. The last is the result.
    fn shots(&self) -> Vec<Shot> {
        let usual = BUILD_UP_FRAMES + SEARCH_FRAMES + ROUTE_FRAMES;
        let room = self.output.seconds.map_or(usual, |_| frames_in(self.output));
        let spaced = |last: usize, share: usize| {
            let most = (share * room / usual).max(1);
            (0..=most).map(move |n| n * last / most).dedup()
        };
        let last = self.recording.frames.len() - 1;
        let cells = self.recording.board.build_up.len();
        let build_up =
            spaced(cells, BUILD_UP_FRAMES).map(|built| cells - built).filter(|&left| left > 0);
        let build_up = build_up.map(|unbuilt| Shot { frame: 0, steps: 0, unbuilt });
        // A storyboard's pieces do not show where its search is, so the moves get most of the time.
        let (search, route) = match self.style.storyboard {
            true => (SEARCH_FRAMES / 10, STORYBOARD_FRAMES),
            false => (SEARCH_FRAMES, ROUTE_FRAMES),
        };
        let search = spaced(last, search).map(|frame| Shot { frame, steps: 0, unbuilt: 0 });
        let route = spaced(self.steps.len(), route).filter(|&steps| steps > 0);
        build_up
            .chain(search)
            .chain(route.map(|steps| Shot { frame: last, steps, unbuilt: 0 }))
            .collect()
    }

    /// The map in a shot. The route walks through the map as it was at each step.
    fn board(&self, shot: Shot) -> Board {
        let head = self.steps[..shot.steps].last();
        let Recording { board, frames, .. } = self.recording;
        let cost = head.map_or(frames[shot.frame].cost, |head| head.cost);
        let changed = self.style.fleeting.then(|| Board::of(self.stage, board.size(), cost, None));
        let mut board = changed.and_then(Result::ok).unwrap_or_else(|| board.clone());
        for &at in board.build_up.iter().rev().take(shot.unbuilt) {
            if let Some(glyph) = board.glyphs.get_mut(at) {
                *glyph = Tile::FLOOR.glyph;
            }
        }
        match head {
            Some(head) if self.moves_pieces() => board.with(&head.pieces),
            _ => board,
        }
    }

    fn draw(&self, pen: &mut Pen, shot: Shot) {
        let steps = &self.steps[..shot.steps];
        let board = self.board(shot);
        let (paints, colours) =
            (palette::paints_by_glyph(&board), palette::colours_by_glyph(&board));
        let (side, mut landmarks) = (pen.layout.cell(), Vec::new());
        for at in pen.layout.points() {
            let glyph = board.glyphs[at];
            let (paint, (is_waiting, is_settled)) =
                (paints[usize::from(glyph)], self.search_at(shot, at));
            let colour = colours[usize::from(glyph)];
            let (colour, ink) = match paint {
                _ if palette::is_landmark(paint) => {
                    landmarks.push((at, glyph, paint));
                    continue;
                }
                _ if is_waiting => (FRONTIER, PAPER),
                _ if is_settled => (palette::settled(colour), INK),
                Paint::Shaded => (colour, INK),
                _ => (colour, FAINT),
            };
            let is_lettered = side >= LETTERED && !matches!(paint, Paint::Floor | Paint::Wall);
            pen.cell(at, colour, is_lettered.then_some((glyph, ink)));
        }
        if let Some(trail) =
            self.recording.trail.as_ref().filter(|_| shot.steps == self.steps.len())
        {
            trail.marked.iter().for_each(|&at| pen.dot(at, side, MARKED));
        }
        let drawn_from = if self.style.storyboard { steps.len().saturating_sub(2) } else { 0 };
        pen.route(&steps[drawn_from..]);
        for (at, glyph, paint) in landmarks {
            let colour = palette::paint(paint);
            let is_end = matches!(paint, Paint::Start | Paint::Goal);
            pen.dot(at, SMALLEST_LANDMARK / if is_end { 1 } else { 2 }, colour);
            pen.cell(at, colour, (side >= LETTERED / 2).then_some((glyph, PAPER)));
        }
    }

    /// Whether a state waits at `at`, and whether one is settled there. The route is shown on a clean map.
    fn search_at(&self, shot: Shot, at: Point) -> (bool, bool) {
        if shot.steps > 0 || shot.unbuilt > 0 || self.style.storyboard {
            return (false, false);
        }
        let frame = &self.recording.frames[shot.frame];
        let is_waiting = frame.frontier.binary_search_by_key(&at, |&(cell, _)| cell).is_ok();
        (is_waiting, self.recording.visits[at].settled <= frame.settled)
    }

    fn caption(&self, shot: Shot) -> String {
        let Recording { method, frames, trail, halt, board, .. } = self.recording;
        let (frame, style) = (&frames[shot.frame], &self.style);
        let so_far = match method {
            Method::Bfs => format!("move {}", frame.cost),
            _ => style.counted(frame.cost),
        };
        let method = method.title();
        let outcome = match (trail, halt) {
            _ if shot.unbuilt > 0 => {
                let cells = board.build_up.len();
                return format!(
                    "Before the search: {} of {cells} cells filled",
                    cells - shot.unbuilt
                );
            }
            _ if shot.steps == 0 && (shot.frame + 1 < frames.len() || trail.is_some()) => {
                format!("{} in the frontier, at {so_far}", frame.waiting)
            }
            (Some(_), _) => {
                let head = &self.steps[shot.steps - 1];
                if shot.steps < self.steps.len() {
                    let whole = style.counted(self.steps[self.steps.len() - 1].cost);
                    let fact = head.facts.first().map(|(name, fact)| format!(" {name}: {fact}"));
                    let stage = if self.is_still() { "Halfway along the best route: " } else { "" };
                    return format!("{stage}{} of {whole}.{}", head.cost, fact.unwrap_or_default());
                }
                format!("route of {}", style.counted(head.cost))
            }
            (None, Some(_)) => "stopped at a limit".into(),
            (None, None) => return format!("{method}: {}", self.recording.no_route),
        };
        format!("{method}: {} states settled, {outcome}", frame.settled)
    }

    fn legend(&self) -> Legend {
        let pieces = self
            .steps
            .iter()
            .filter(|_| self.moves_pieces())
            .flat_map(|step| &step.pieces)
            .map(|piece| &piece.tile);
        let tiles = self
            .recording
            .board
            .legend
            .iter()
            .chain(pieces)
            .unique_by(|tile| palette::paint(tile.paint));
        let mut legend = tiles.map(|tile| (tile.name, palette::paint(tile.paint))).collect_vec();
        if (!self.is_still() || self.steps.is_empty()) && !self.style.storyboard {
            legend.push(("frontier", FRONTIER));
            legend.push(("settled", palette::settled(palette::paint(Paint::Floor))));
        }
        let poses = self.steps.array_windows().map(|[from, to]| pose_of(from, to));
        legend.extend(
            poses.map(|pose| (pose.name, palette::tint(pose.tint))).unique_by(|entry| entry.0),
        );
        if self.recording.trail.as_ref().is_some_and(|trail| !trail.marked.is_empty()) {
            legend.push(("on a best route", MARKED));
        }
        legend
    }
}
