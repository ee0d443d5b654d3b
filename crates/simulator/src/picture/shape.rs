//! The characters that stand for shapes, such as mirrors, pipes and boxes. They are drawn as strokes, so that they
//! join up, and can be told apart in cells too small for letters.

use grid::Point;

const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);
const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);

/// Strokes with round ends, from the middle of a cell to its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The way of each stroke. One that goes nowhere is a disc.
    pub ways: &'static [Point],
}

impl Shape {
    /// The shape of `symbol`, if it has one.
    pub fn of(symbol: char) -> Option<Self> {
        let ways: &[Point] = match symbol {
            'o' | 'O' | '@' => &[Point::ORIGIN],
            '[' => &[RIGHT],
            ']' => &[LEFT],
            '/' | '╱' => &const { [Point::new(1, -1), Point::new(-1, 1)] },
            '\\' | '╲' => &const { [Point::new(-1, -1), Point::new(1, 1)] },
            '|' | '│' | '┃' | '║' => &[UP, DOWN],
            '-' | '─' | '━' | '═' => &[LEFT, RIGHT],
            '+' | '┼' | '╋' | '╬' => &[UP, DOWN, LEFT, RIGHT],
            '┌' | '┏' | '╔' | '╭' => &[DOWN, RIGHT],
            '┐' | '┓' | '╗' | '╮' => &[DOWN, LEFT],
            '└' | '┗' | '╚' | '╰' => &[UP, RIGHT],
            '┘' | '┛' | '╝' | '╯' => &[UP, LEFT],
            _ => return None,
        };
        Some(Self { ways })
    }

    /// Whether it is a thin line, and not a disc or half a box.
    pub fn is_line(self) -> bool {
        self.ways.len() > 1
    }

    /// The width of its strokes, as a share of the cell.
    pub fn width(self) -> f32 {
        if self.is_line() { 0.28 } else { 0.92 }
    }

    /// Whether it covers a place in its cell, which runs from 0 to 1 either way.
    pub(super) fn covers(self, x: f32, y: f32) -> bool {
        let (x, y) = (x - 0.5, y - 0.5);
        self.ways.iter().any(|way| {
            let (dx, dy) = (way.x as f32, way.y as f32);
            let along = (x * dx + y * dy).max(0.0) / (dx * dx + dy * dy).max(1.0);
            (x - along * dx).hypot(y - along * dy) < self.width() / 2.0
        })
    }
}
