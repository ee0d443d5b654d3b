//! A route as text. The colours are ANSI codes; the text reads the same without them.

use std::collections::HashSet;
use std::iter::once;

use anstyle::{Ansi256Color, AnsiColor, Style};
use grid::{Grid, Point};
use itertools::Itertools;
use sleigh::scene::{Paint, Tile};

use crate::picture::line::{changes_pose, pose_of, walked};
use crate::picture::palette::{is_landmark, paints_by_glyph};
use crate::{Board, Step, Trail};

const WRAP_AT: usize = 100;
const TINTS: [AnsiColor; 3] =
    [AnsiColor::BrightYellow, AnsiColor::BrightMagenta, AnsiColor::BrightCyan];

/// Shades use the terminal's greys from this one on. They can be read on both black and white.
const DARKEST_GREY: u8 = 239;
const GREYS: f32 = 11.0;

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
    for (name, stretch) in
        &trail.steps.array_windows().chunk_by(|[from, to]| pose_of(from, to).name)
    {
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

/// The numbered moves of a route that has no map, each with the facts of the state after it.
pub fn list(trail: &Trail) -> String {
    let mut text = String::new();
    for (number, Step { label, cost, facts, .. }) in trail.steps.iter().enumerate() {
        let (heading, label) = match number {
            0 => ("    ".into(), "start".into()),
            _ => (format!("{number:>3}."), format!("{label} ({cost} so far)")),
        };
        // A move that has no name of its own is named by its first fact.
        let facts = facts.iter().filter(|(_, fact)| *fact != trail.steps[number].label);
        let entry =
            once(label).chain(facts.map(|(name, fact)| format!("{name}: {fact}"))).join("\n");
        // The words may quote the input, whose control codes must not reach the terminal.
        let mut lines = entry.lines().map(|line| line.replace(char::is_control, " "));
        text += &format!("{heading} {}\n", lines.join("\n       "));
    }
    text
}

/// The map with the route as a line and other marked places as `O`, then a legend.
pub fn map(board: &Board, trail: &Trail) -> String {
    let (rows, drawn) = draw(board, &trail.steps, &trail.marked);
    format!("{}\n{}\n", rows.join("\n"), legend(board.legend.iter(), trail, &drawn))
}

/// The map after each move, side by side and numbered, then the moves in words and a legend.
pub fn storyboard(board: &Board, trail: &Trail) -> String {
    let width = board.glyphs.width().max(3);
    let (mut text, mut drawn, mut tiles) = (String::new(), HashSet::new(), Vec::new());
    for numbers in &(0..trail.steps.len()).chunks((WRAP_AT / (width + 2)).max(1)) {
        let mut lines = vec![String::new(); board.glyphs.height() + 1];
        for number in numbers {
            let board = board.clone().with(&trail.steps[number].pieces);
            let (rows, symbols) =
                draw(&board, &trail.steps[number.saturating_sub(1)..=number], &[]);
            let gap = " ".repeat(width + 2 - board.glyphs.width());
            let panel =
                once(format!("{number:<width$}  ")).chain(rows.into_iter().map(|row| row + &gap));
            lines.iter_mut().zip(panel).for_each(|(line, row)| *line += &row);
            drawn.extend(symbols);
            tiles.extend(board.legend);
        }
        text += &(lines.iter().map(|line| line.trim_end()).join("\n") + "\n\n");
    }
    for (number, step) in trail.steps.iter().enumerate().skip(1) {
        text += &format!("{number:>3}. {} ({} so far)\n", step.label, step.cost);
    }
    text + &legend(tiles.iter(), trail, &drawn) + "\n"
}

/// The rows of the map with the route on it, and the characters that they hold.
fn draw(board: &Board, steps: &[Step], marked: &[Point]) -> (Vec<String>, HashSet<char>) {
    let paints = paints_by_glyph(board);
    let (width, height) = (board.glyphs.width(), board.glyphs.height());

    let mut marks = Grid::new(width, height, Mark::default());
    let mut change = |at, change: &dyn Fn(&mut Mark)| marks.get_mut(at).map(change);
    for &at in marked {
        change(at, &|mark| mark.letter = Some('O'));
    }
    for step in steps {
        change(step.at, &|mark| mark.letter = None);
    }
    for [from, to] in steps.array_windows() {
        for (at, next) in walked(from, to) {
            change(at, &|mark| mark.leave(next - at, pose_of(from, to).tint));
            change(next, &|mark| mark.leave(at - next, pose_of(from, to).tint));
        }
        for end in [from.at, to.at].into_iter().filter(|_| to.is_jump) {
            change(end, &|mark| mark.letter = Some(JUMP));
        }
        if changes_pose(from, to) {
            change(to.at, &|mark| mark.letter = Some(to.pose.glyph));
        }
    }

    let (mut rows, mut drawn) = (Vec::new(), HashSet::new());
    for (glyphs, marks) in board.glyphs.rows().zip(marks.rows()) {
        let cells = glyphs
            .iter()
            .zip(marks)
            .map(|(&glyph, mark)| mark.over(glyph, paints[usize::from(glyph)], board));
        let runs = cells.inspect(|cell| _ = drawn.insert(cell.0)).chunk_by(|cell| cell.1);
        let styled = runs.into_iter().map(|(style, run)| {
            format!("{style}{}{style:#}", run.map(|cell| cell.0).collect::<String>())
        });
        rows.push(styled.collect());
    }
    (rows, drawn)
}

/// Names what has been `drawn`. Tiles that share a name share an entry.
fn legend<'a>(
    tiles: impl Iterator<Item = &'a Tile>,
    trail: &Trail,
    drawn: &HashSet<char>,
) -> String {
    let is_shown = |tile: &&Tile| tile.glyph != b' ' && drawn.contains(&tile.glyph.into());
    let tiles = tiles.filter(is_shown).sorted_by_key(|tile| tile.glyph).dedup().collect_vec();
    let has_line = LINES.iter().chain(&DIAGONALS).any(|line| drawn.contains(line));
    let mut entries = Vec::from_iter(has_line.then(|| "─ route".to_owned()));
    for name in tiles.iter().map(|tile| tile.name).unique() {
        let glyphs =
            tiles.iter().filter(|tile| tile.name == name).map(|tile| char::from(tile.glyph));
        entries.push(match &glyphs.collect_vec()[..] {
            [first, _, _, _, .., last] => format!("{first}-{last} {name}"),
            few => format!("{} {name}", String::from_iter(few)),
        });
    }
    if drawn.contains(&JUMP) {
        entries.push(format!("{JUMP} jump"));
    }
    if !trail.marked.is_empty() && drawn.contains(&'O') {
        entries.push(format!("O on another best route ({} tiles on any)", trail.marked.len()));
    }
    let changes = trail.steps.array_windows().filter(|[a, b]| changes_pose(a, b));
    let changes = changes.filter(|[from, to]| from.at == to.at || drawn.contains(&to.pose.glyph));
    let entry = |[from, to]: &[Step; 2]| match from.at == to.at {
        true => format!("{} {}", to.pose.glyph, to.label),
        false => format!("{} {} from here", to.pose.glyph, to.pose.name),
    };
    entries.extend(changes.map(entry).unique());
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

    fn over(self, glyph: u8, paint: Paint, board: &Board) -> (char, Style) {
        match (paint, self.letter, self.exits) {
            (Paint::Start | Paint::Goal, ..) => (glyph.into(), Style::new().bold().invert()),
            _ if is_landmark(paint) => (glyph.into(), Style::new().bold()),
            (_, Some(letter), _) => (letter, AnsiColor::BrightGreen.on_default().bold()),
            _ if self.diagonals > 0 && self.exits.count_ones() < 2 => {
                (DIAGONALS[self.diagonals], tint(self.tint))
            }
            (_, _, 1..) => (LINES[self.exits], tint(self.tint)),
            (Paint::Shaded, ..) => {
                let grey = DARKEST_GREY + (board.shade(glyph) * GREYS) as u8;
                (glyph.into(), Ansi256Color(grey).on_default())
            }
            _ => (glyph.into(), Style::new().dimmed()),
        }
    }
}
