//! The frames of a recorded search: first the search, then its route.

use std::io;

use grid::Point;
use itertools::Itertools;
use sleigh::scene::{Method, Paint, Stage, Style, Tile};

use crate::picture::canvas::{Canvas, LETTER};
use crate::picture::encode;
use crate::picture::layout::Layout;
use crate::picture::line::{changes_pose, pose_of, walked};
use crate::picture::palette::{self, Colour, FAINT, FRONTIER, INK, MARKED, PAPER};
use crate::picture::sheet::Sheet;
use crate::recorder::Recording;
use crate::{Board, Step};

const SEARCH_FRAMES: usize = 90;
const ROUTE_FRAMES: usize = 24;
const BUILD_UP_FRAMES: usize = 24;
/// A storyboard has a frame for each move, up to this many.
const STORYBOARD_FRAMES: usize = 120;
/// In hundredths of a second, the least time for which such a frame is shown.
const STORYBOARD_DELAY: u16 = 60;

const SMALLEST_LANDMARK: i32 = 10;

/// How far past its route an endless map is shown.
const BEYOND: i32 = 6;

/// A recording, laid out for pictures.
pub struct Replay<'a> {
    /// Whether only the result is drawn.
    is_still: bool,
    stage: &'a dyn Stage,
    style: Style,
    recording: &'a Recording,
    steps: &'a [Step],
    layout: Layout,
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
    /// Lays out `recording` of `stage`.
    pub fn new(stage: &'a dyn Stage, recording: &'a Recording, is_animated: bool) -> Self {
        let style = stage.style();
        let steps = recording.trail.as_ref().map_or(&[][..], |trail| &trail.steps);
        let glyphs = &recording.board.glyphs;
        let mut cells = Point::new(glyphs.width() as i32, glyphs.height() as i32);
        if style.endless && !steps.is_empty() {
            let past = |axis: fn(&Step) -> i32| steps.iter().map(axis).max().unwrap_or(0) + BEYOND;
            cells = Point::new(
                cells.x.min(past(|step| step.at.x)),
                cells.y.min(past(|step| step.at.y)),
            );
        }
        Self { is_still: !is_animated, stage, style, recording, steps, layout: Layout::new(cells) }
    }

    /// The search and then its route as a GIF, or the result alone as a PNG.
    pub fn picture(&self, title: &str) -> io::Result<Vec<u8>> {
        let sheet_of = |replay: &Self| Sheet::new(title, self.layout.size(), &replay.legend());
        // A still has a shorter legend, but keeps the size of the animation.
        let mut sheet = sheet_of(self);
        sheet.grow_to(&sheet_of(&Self::new(self.stage, self.recording, true)));
        let draw = |shot| {
            let mut canvas = sheet.captioned(&self.caption(shot));
            self.draw(&mut canvas, shot);
            canvas
        };
        if self.is_still {
            return encode::png(&draw(self.still()), &palette::rgb());
        }
        let least_delay = if self.style.storyboard { STORYBOARD_DELAY } else { 0 };
        encode::gif(self.shots().into_iter().map(draw), &palette::rgb(), least_delay)
    }

    /// The result alone. The pieces stay where they began, so that all which the route takes is seen.
    /// A storyboard shows the middle of its route instead, as its end is always the same.
    fn still(&self) -> Shot {
        let steps =
            if self.style.storyboard { self.steps.len().div_ceil(2) } else { self.steps.len() };
        Shot { frame: self.recording.frames.len() - 1, steps, unbuilt: 0 }
    }

    fn moves_pieces(&self) -> bool {
        !self.is_still || self.style.storyboard
    }

    /// Evenly spaced moments of the search, then of the route. The last is the result.
    fn shots(&self) -> Vec<Shot> {
        let spaced = |last: usize, most: usize| (0..=most).map(move |n| n * last / most).dedup();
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

    fn draw(&self, canvas: &mut Canvas, shot: Shot) {
        let steps = &self.steps[..shot.steps];
        let board = self.board(shot);
        let (paints, colours) =
            (palette::paints_by_glyph(&board), palette::colours_by_glyph(&board));
        let mut landmarks = Vec::new();
        for at in self.layout.points() {
            let glyph = board.glyphs[at];
            let (paint, (is_waiting, is_settled)) =
                (paints[usize::from(glyph)], self.search_at(shot, at));
            let colour = colours[usize::from(glyph)];
            let colour = if is_settled { palette::settled(colour) } else { colour };
            let mut buffer = [0; 4];
            let letter = &*char::from(glyph).encode_utf8(&mut buffer);
            match paint {
                _ if palette::is_landmark(paint) => landmarks.push((at, glyph, paint)),
                Paint::Floor | Paint::Wall if is_waiting => {
                    self.cell(canvas, at, FRONTIER, ("", PAPER));
                }
                _ if is_waiting => self.cell(canvas, at, FRONTIER, (letter, PAPER)),
                Paint::Floor | Paint::Wall => self.cell(canvas, at, colour, ("", FAINT)),
                Paint::Shaded => self.cell(canvas, at, colour, (letter, INK)),
                _ => self.cell(canvas, at, colour, (letter, FAINT)),
            }
        }
        if let Some(trail) =
            self.recording.trail.as_ref().filter(|_| shot.steps == self.steps.len())
        {
            trail.marked.iter().for_each(|&at| self.dot(canvas, at, self.layout.cell, MARKED));
        }
        let drawn_from = if self.style.storyboard { steps.len().saturating_sub(2) } else { 0 };
        self.draw_route(canvas, &steps[drawn_from..]);
        for (at, glyph, paint) in landmarks {
            let colour = palette::paint(paint);
            let is_end = matches!(paint, Paint::Start | Paint::Goal);
            self.dot(canvas, at, SMALLEST_LANDMARK / if is_end { 1 } else { 2 }, colour);
            self.cell(canvas, at, colour, (&char::from(glyph).to_string(), PAPER));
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

    /// Fills a cell, and writes in it if there is room.
    fn cell(&self, canvas: &mut Canvas, at: Point, colour: Colour, (text, ink): (&str, Colour)) {
        let cell = self.layout.cell;
        self.dot(canvas, at, cell, colour);
        // A landmark's letter tells which it is, so it is written even where it only just fits.
        let smallest = if ink == PAPER && text.len() == 1 { LETTER } else { 2 * LETTER };
        if let Some(corner) =
            self.layout.corner(at).filter(|_| cell >= smallest && !text.is_empty())
        {
            canvas.label(corner, cell, text, ink);
        }
    }

    fn draw_route(&self, canvas: &mut Canvas, steps: &[Step]) {
        let cell = self.layout.cell;
        let thickness =
            (cell / 4).max(2) + i32::from(cell > 4 && cell % 2 != (cell / 4).max(2) % 2);
        let inset = Point::new(1, 1) * ((cell - thickness) / 2);
        for [from, to] in steps.array_windows() {
            let colour = palette::tint(pose_of(from, to).tint);
            if to.path.is_none() {
                self.dot(canvas, to.at, thickness, colour);
            }
            for (at, next) in walked(from, to) {
                // Cells in different panels are not joined.
                if let [Some(a), Some(b)] = [at, next].map(|at| self.layout.corner(at))
                    && (a.x - b.x).abs().max((a.y - b.y).abs()) <= cell
                {
                    for pixel in a.line_to(b).into_iter().flatten().chain([a]) {
                        canvas.fill(pixel + inset, Point::new(1, 1) * thickness, colour);
                    }
                }
            }
        }
        for [from, to] in steps.array_windows().filter(|[_, to]| to.is_jump) {
            for end in [from.at, to.at] {
                self.dot(canvas, end, 2 * thickness + 2, palette::tint(from.pose.tint));
                self.dot(canvas, end, thickness, PAPER);
            }
        }
        for [_, to] in steps.array_windows().filter(|[from, to]| changes_pose(from, to)) {
            self.dot(canvas, to.at, 2 * thickness + 2, palette::tint(to.pose.tint));
        }
    }

    /// A square of `side` pixels in the middle of a cell.
    fn dot(&self, canvas: &mut Canvas, at: Point, side: i32, colour: Colour) {
        if let Some(corner) = self.layout.corner(at) {
            let inset = Point::new(1, 1) * ((self.layout.cell - side) / 2);
            canvas.fill(corner + inset, Point::new(side, side), colour);
        }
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
                    let stage = if self.is_still { "Halfway along the best route: " } else { "" };
                    return format!("{stage}{} of {whole}.{}", head.cost, fact.unwrap_or_default());
                }
                format!("route of {}", style.counted(head.cost))
            }
            (None, Some(_)) => "stopped at a limit".into(),
            (None, None) => return format!("{method}: {}", self.recording.no_route),
        };
        format!("{method}: {} states settled, {outcome}", frame.settled)
    }

    fn legend(&self) -> Vec<(&'static str, Colour)> {
        let pieces = self
            .steps
            .iter()
            .filter(|_| self.moves_pieces())
            .flat_map(|step| &step.pieces)
            .map(|piece| &piece.tile);
        let tiles =
            self.recording.board.legend.iter().chain(pieces).unique_by(|tile| tile.paint as u8);
        let mut legend = tiles.map(|tile| (tile.name, palette::paint(tile.paint))).collect_vec();
        if (!self.is_still || self.steps.is_empty()) && !self.style.storyboard {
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
