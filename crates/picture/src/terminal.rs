//! A route as text. The colours are ANSI codes; the text reads the same without them.

use anstyle::{AnsiColor, Style};
use grid::{Grid, Point};
use itertools::Itertools;
use sleigh::scene::Paint;
use sleigh::stage::{Board, Trail};

use crate::line::walked;
use crate::palette::paints_by_glyph;

const WRAP_AT: usize = 100;
const TINTS: [AnsiColor; 3] =
    [AnsiColor::BrightYellow, AnsiColor::BrightMagenta, AnsiColor::BrightCyan];

/// The mark at both ends of a jump.
const JUMP: char = '◊';

/// The line through a cell. The index has a bit for each of `Direction::ALL` that it leaves by.
const LINES: [char; 16] =
    ['·', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The same for diagonals, with a bit for a falling line and a bit for a rising one.
const DIAGONALS: [char; 4] = ['·', '╲', '╱', '╳'];

fn tint(tint: u8) -> Style {
    TINTS[usize::from(tint) % TINTS.len()].on_default().bold()
}

/// The moves in words, repeats counted, with a paragraph for each tool or leg.
pub fn moves(trail: &Trail) -> String {
    let mut text = String::new();
    for (name, stretch) in &trail.steps.array_windows().chunk_by(|[from, _]| from.pose.name) {
        let labels = stretch.map(|[_, to]| &to.label).dedup_with_count();
        let words =
            labels.map(|(n, label)| if n > 1 { format!("{label} x{n}") } else { label.clone() });
        let mut line = format!("{name}:");
        for (index, word) in words.enumerate() {
            if index > 0 {
                line.push(',');
            }
            if line.len() + word.len() + 2 > WRAP_AT {
                text += &(std::mem::replace(&mut line, "  ".into()) + "\n");
            }
            line += &format!(" {word}");
        }
        text += &(line + "\n");
    }
    text
}

/// The map with the route as a line and other marked places as `O`, then a legend.
pub fn map(board: &Board, trail: &Trail) -> String {
    let paints = paints_by_glyph(board);
    let (width, height) = (board.glyphs.width(), board.glyphs.height());

    let mut marks = Grid::new(width, height, Mark::default());
    let mut change = |at, change: &dyn Fn(&mut Mark)| marks.get_mut(at).map(change);
    for &at in &trail.marked {
        change(at, &|mark| mark.letter = Some('O'));
    }
    for step in &trail.steps {
        change(step.at, &|mark| mark.letter = None);
    }
    for [from, to] in trail.steps.array_windows() {
        for (at, next) in walked(from, to) {
            change(at, &|mark| mark.leave(next - at, from.pose.tint));
            change(next, &|mark| mark.leave(at - next, from.pose.tint));
        }
        for end in [from.at, to.at].into_iter().filter(|_| to.is_jump) {
            change(end, &|mark| mark.letter = Some(JUMP));
        }
        if from.pose.tint != to.pose.tint {
            change(to.at, &|mark| mark.letter = Some(to.pose.glyph));
        }
    }

    let mut text = String::new();
    for (glyphs, marks) in board.glyphs.rows().zip(marks.rows()) {
        let cells = glyphs.iter().zip(marks).map(|(&g, mark)| mark.over(g, paints[usize::from(g)]));
        for (style, run) in &cells.chunk_by(|cell| cell.1) {
            text += &format!("{style}{}{style:#}", run.map(|cell| cell.0).collect::<String>());
        }
        text.push('\n');
    }
    text + &legend(board, trail) + "\n"
}

fn legend(board: &Board, trail: &Trail) -> String {
    let tiles = board.legend.iter().filter(|tile| tile.paint != Paint::Weather);
    let mut entries = vec!["─ route".to_owned()];
    entries.extend(tiles.map(|tile| format!("{} {}", char::from(tile.glyph), tile.name)));
    if trail.steps.iter().any(|step| step.is_jump) {
        entries.push(format!("{JUMP} jump"));
    }
    if !trail.marked.is_empty() {
        entries.push(format!("O on another best route ({} tiles on any)", trail.marked.len()));
    }
    let changes =
        trail.steps.array_windows().filter(|[a, b]| a.pose.tint != b.pose.tint && a.at == b.at);
    entries.extend(changes.map(|[_, to]| format!("{} {}", to.pose.glyph, to.label)).unique());
    entries.join("   ")
}

/// What the route leaves in a cell.
#[derive(Clone, Copy, Default)]
struct Mark {
    exits: usize,
    diagonals: usize,
    tint: u8,
    letter: Option<char>,
}

impl Mark {
    /// Adds a line from this cell to the one that is `step` away.
    fn leave(&mut self, step: Point, tint: u8) {
        match Point::ORIGIN.direction_to(step) {
            Some(way) => self.exits |= 1 << way as u8,
            None => self.diagonals |= if step.x == step.y { 1 } else { 2 },
        }
        self.tint = tint;
    }

    fn over(self, glyph: u8, paint: Paint) -> (char, Style) {
        match (paint, self.letter, self.exits) {
            (Paint::Start | Paint::Goal, ..) => (glyph.into(), Style::new().bold().invert()),
            (_, Some(letter), _) => (letter, AnsiColor::BrightGreen.on_default().bold()),
            _ if self.diagonals > 0 && self.exits.count_ones() < 2 => {
                (DIAGONALS[self.diagonals], tint(self.tint))
            }
            (_, _, 1..) => (LINES[self.exits], tint(self.tint)),
            // Weather moves, so showing it where it began would mislead.
            (Paint::Weather, ..) => ('.', Style::new().dimmed()),
            _ => (glyph.into(), Style::new().dimmed()),
        }
    }
}
