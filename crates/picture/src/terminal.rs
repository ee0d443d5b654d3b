//! A route as text. The colours are ANSI codes; the text reads the same without them.

use anstyle::{AnsiColor, Style};
use grid::{Direction, Grid};
use itertools::Itertools;
use puzzle::scene::Paint;
use puzzle::stage::{Board, Trail};

use crate::palette::paints_by_glyph;

const WRAP_AT: usize = 100;
const TINTS: [AnsiColor; 3] =
    [AnsiColor::BrightYellow, AnsiColor::BrightMagenta, AnsiColor::BrightCyan];

/// The line through a cell, by a bit for each of [`Direction::ALL`] that it leaves by.
const LINES: [char; 16] =
    ['·', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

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
        let mut at = from.at;
        while let Some(way) = at.direction_to(to.at) {
            change(at, &|mark| mark.leave(way, from.pose.tint));
            at = at + way;
            change(at, &|mark| mark.leave(way.reverse(), from.pose.tint));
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
    exits: u8,
    tint: u8,
    letter: Option<char>,
}

impl Mark {
    fn leave(&mut self, way: Direction, tint: u8) {
        (self.exits, self.tint) = (self.exits | 1 << way as u8, tint);
    }

    fn over(self, glyph: u8, paint: Paint) -> (char, Style) {
        match (paint, self.letter, self.exits) {
            (Paint::Start | Paint::Goal, ..) => (glyph.into(), Style::new().bold().invert()),
            (_, Some(letter), _) => (letter, AnsiColor::BrightGreen.on_default().bold()),
            (_, _, 1..) => (LINES[usize::from(self.exits)], tint(self.tint)),
            // It was elsewhere by the time the route came by.
            (Paint::Weather, ..) => ('.', Style::new().dimmed()),
            _ => (glyph.into(), Style::new().dimmed()),
        }
    }
}
